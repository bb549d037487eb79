#include "core/quantize/LayerInputs.h"

#include "core/execute/Instrument.h"
#include "core/ir/Schema.h"
#include "core/quantize/Eligibility.h"
#include "core/support/Parallel.h"

#include <random>

namespace tac {
namespace {

constexpr int64_t widestBlock = 512, narrowestBlock = 64, mostMoments = int64_t{1} << 26;
/// Over all samples, for each input.
constexpr int64_t mostRows = 2048, mostExamples = 128;

/// The taps of a filter along its height and width, and the steps between them.
using Window = std::tuple<int64_t, int64_t, int64_t, int64_t>;

Type weightsTypeOf(const LayerInput &input) {
  return operandFor(input.layers[0], Role::Weights).getType();
}

int64_t widthOf(const LayerInput &input) {
  return elementCount(weightsTypeOf(input)) / dimension(weightsTypeOf(input), 0);
}

Window windowOf(Operation *op) {
  const Type weights = operandFor(op, Role::Weights).getType();
  if (!is(op, OpCode::CONV_2D))
    return {1, 1, 0, 0};
  return {dimension(weights, 1), dimension(weights, 2),
          std::max<int64_t>(intOption(op, "dilation_h_factor"), 1),
          std::max<int64_t>(intOption(op, "dilation_w_factor"), 1)};
}

std::vector<LayerInput> inputsOfLayers(FuncOp function) {
  llvm::MapVector<std::pair<Value, Window>, LayerInput> found;
  for (Operation *op : operatorsOf(function)) {
    if ((!is(op, OpCode::FULLY_CONNECTED) && !is(op, OpCode::CONV_2D)) ||
        floatWeightsOf(op).empty())
      continue;
    const Value tensor = operandFor(op, Role::Activation);
    if (!isFloat32(tensor.getType()) || foldsToConstant(tensor) ||
        !isObservable(tensor.getType()) || rankOf(tensor.getType()) < 1 ||
        dimension(tensor.getType(), -1) != dimension(operandFor(op, Role::Weights).getType(), -1))
      continue;
    LayerInput &input = found[{tensor, windowOf(op)}];
    input.tensor = tensor;
    input.layers.push_back(op);
  }
  std::vector<LayerInput> inputs;
  llvm::move(llvm::make_second_range(found), std::back_inserter(inputs));
  return inputs;
}

/// A block has all taps of a range of channels.
void startBlocks(LayerInput &input, int64_t widest) {
  const int64_t depth = dimension(weightsTypeOf(input), -1);
  const int64_t width = widthOf(input);
  const int64_t count = std::min<int64_t>(llvm::divideCeilSigned(width, widest), depth);
  input.blocks.resize(count);
  for (const int64_t column : llvm::seq(width))
    input.blocks[column % depth * count / depth].columns.push_back(column);
  for (MomentBlock &block : input.blocks)
    block.moments.setZero(std::ssize(block.columns), std::ssize(block.columns));
  input.peaks.setZero(depth);
}

/// One column for each of `count` evenly spread places of the tensor: what the filter sees there.
Eigen::MatrixXf patchesOf(const LayerInput &input, const TacBuffer &tensor, int64_t count,
                          int64_t seed) {
  const auto [height, width, rowStep, columnStep] = windowOf(input.layers[0]);
  const int64_t depth = input.peaks.size();
  const Eigen::Map<const Eigen::MatrixXf> values(
      static_cast<const float *>(tensor.data), depth,
      static_cast<int64_t>(tensor.bytes / sizeof(float)) / depth);
  const int64_t rows = rowStep > 0 ? tensor.shape[1] : 1;
  const int64_t columns = rowStep > 0 ? tensor.shape[2] : 1;
  Eigen::MatrixXf patches =
      Eigen::MatrixXf::Zero(widthOf(input), std::min<int64_t>(count, values.cols()));
  std::mt19937_64 random(seed);
  for (const int64_t patch : llvm::seq<int64_t>(patches.cols())) {
    const int64_t place =
        (patch * values.cols() + static_cast<int64_t>(random() % values.cols())) / patches.cols();
    for (const int64_t tap : llvm::seq(height * width)) {
      const int64_t down = (tap / width - height / 2) * rowStep;
      const int64_t across = (tap % width - width / 2) * columnStep;
      const int64_t row = place / columns % rows + down;
      const int64_t column = place % columns + across;
      if (row >= 0 && row < rows && column >= 0 && column < columns)
        patches.col(patch).segment(tap * depth, depth) =
            values.col(place + down * columns + across);
    }
  }
  return patches;
}

void addSample(LayerInput &input, const TacBuffer &tensor, int64_t sample, int64_t samples) {
  if (!tensor.data || tensor.bytes == 0)
    return;
  const Eigen::MatrixXf patches =
      patchesOf(input, tensor, llvm::divideCeilSigned(mostRows, samples), sample);
  for (MomentBlock &block : input.blocks)
    block.moments.selfadjointView<Eigen::Lower>().rankUpdate(
        Eigen::MatrixXf(patches(block.columns, Eigen::all)));
  input.rows += patches.cols();
  if (!is(input.layers[0], OpCode::FULLY_CONNECTED))
    return;
  input.peaks = input.peaks.max(patches.array().abs().rowwise().maxCoeff());
  const int64_t step = std::max<int64_t>(patches.cols() * samples / mostExamples, 1);
  for (int64_t patch = sample % step; patch < patches.cols(); patch += step)
    input.examples.emplace_back(patches.col(patch));
}

} // namespace

Expected<std::vector<LayerInput>> observeLayerInputs(ModuleOp module, const Samples &samples,
                                                     const DeviceSet &devices, unsigned threads) {
  std::vector<LayerInput> inputs =
      inputsOfLayers(module.lookupSymbol<FuncOp>(samples.entry.function));
  if (inputs.empty())
    return inputs;
  int64_t columns = 0;
  for (const LayerInput &input : inputs)
    columns += widthOf(input);
  for (LayerInput &input : inputs)
    startBlocks(input, std::clamp(mostMoments / columns, narrowestBlock, widestBlock));
  const llvm::SetVector<Value> observed(llvm::from_range,
                                        llvm::map_range(inputs, std::mem_fn(&LayerInput::tensor)));
  TAC_ASSIGN(const auto file, instrumentedModel(module, samples.entry, observed.getArrayRef()));
  // In order, so that the sums do not depend on threads.
  const RunRequest request{devices,
                           {{{file->getBuffer(), "observing layers"}, samples.entry}},
                           samples,
                           /*keepsState=*/true,
                           threads};
  TAC_TRY(runSamples(request, [&](unsigned, int64_t sample, ArrayRef<Outputs> outputs) {
    return parallelFor(inputs.size(), threads, [&](size_t index) {
      addSample(inputs[index],
                *outputs[0][llvm::find(observed, inputs[index].tensor) - observed.begin()], sample,
                samples.count());
      return Error::success();
    });
  }));
  llvm::erase_if(inputs, [](const LayerInput &input) {
    return input.rows == 0 || llvm::any_of(input.blocks, [](const MomentBlock &block) {
             return !block.moments.diagonal().allFinite();
           });
  });
  return inputs;
}

} // namespace tac
