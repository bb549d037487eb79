#include "core/quantize/Smoothing.h"

#include "core/ir/Names.h"
#include "core/ir/Schema.h"
#include "core/quantize/ChannelScaling.h"
#include "core/quantize/Ranges.h"

namespace tac {
namespace {

/// The least fall in a layer's noise that is worth a change, and that is worth one more op.
constexpr double leastGain = 1.1, leastGainForOp = 1.6;
/// Other inputs may wake a channel that the samples left quiet.
constexpr float leastShareOfMean = 0.25;

/// One column for each output channel.
Eigen::Map<const Eigen::ArrayXXf> weightsOf(Operation *layer) {
  const Value weights = operandFor(layer, Role::Weights);
  return {reinterpret_cast<const float *>(constantBytes(weights).data.data()),
          dimension(weights.getType(), 1), dimension(weights.getType(), 0)};
}

class NoiseOfLayers {
public:
  NoiseOfLayers(const LayerInput &input, Method method, const WeightOptions &options)
      : input(input), method(method), options(options) {
    inputSquares = weightSquares = Eigen::ArrayXf::Zero(input.peaks.size());
    for (const MomentBlock &block : input.blocks)
      inputSquares(block.columns) = block.moments.diagonal() / static_cast<float>(input.rows);
    for (Operation *layer : input.layers)
      weightSquares += weightsOf(layer).square().rowwise().sum();
  }

  /// The squared error of one row of results, if each rounding error is spread evenly over its
  /// step.
  double with(const Eigen::ArrayXf &factors) const {
    constexpr int64_t mostChannels = 64;
    const int64_t run = options.blockSize && factors.size() % *options.blockSize == 0
                            ? *options.blockSize
                            : factors.size();
    const Eigen::ArrayXf energies =
        (inputSquares / factors.square()).reshaped(run, Eigen::AutoSize).colwise().sum();
    const double levels = options.bits == 4 ? 7.5 : 127;
    double noise = 0;
    for (Operation *layer : input.layers) {
      const auto weights = weightsOf(layer);
      const int64_t step = weights.cols() / mostChannels + 1;
      for (int64_t channel = 0; channel < weights.cols(); channel += step) {
        const Eigen::ArrayXf scaled = (weights.col(channel) * factors).square();
        noise += static_cast<double>(step) *
                 (scaled.reshaped(run, Eigen::AutoSize).colwise().maxCoeff().transpose() * energies)
                     .sum() /
                 (levels * levels);
      }
    }
    for (const Eigen::ArrayXf &row :
         method != Method::WeightOnly ? ArrayRef(input.examples) : ArrayRef<Eigen::ArrayXf>())
      noise += std::pow(((row / factors).maxCoeff() - (row / factors).minCoeff()) / 255, 2) *
               (weightSquares * factors.square()).sum() /
               static_cast<double>(input.examples.size());
    return noise;
  }

  /// The best factors, and by how much they divide the noise.
  std::pair<Eigen::ArrayXf, double> best() const {
    const auto floored = [](const Eigen::ArrayXf &sizes) -> Eigen::ArrayXf {
      return (sizes / sizes.mean()).max(leastShareOfMean);
    };
    std::pair<Eigen::ArrayXf, double> found{Eigen::ArrayXf::Ones(input.peaks.size()), 1};
    const double before = with(found.first);
    for (const Eigen::ArrayXf &sizes : {floored(input.peaks), floored(inputSquares.sqrt())}) {
      for (const float strength : {0.3F, 0.5F, 0.7F}) {
        const Eigen::ArrayXf factors =
            sizes.pow(strength) / floored(weightSquares.sqrt()).pow(1 - strength);
        if (const double gain = before / with(factors);
            factors.allFinite() && std::isfinite(gain) && gain > found.second)
          found = {factors, gain};
      }
    }
    return found;
  }

private:
  const LayerInput &input;
  Method method;
  const WeightOptions &options;
  Eigen::ArrayXf inputSquares, weightSquares;
};

/// The constants that scale the tensor's channels and nothing else: a norm's gain, and its offset.
SmallVector<OpOperand *, 2> gainsOf(const LayerInput &input) {
  SmallVector<OpOperand *, 2> constants;
  if (input.tensor.getNumUses() != input.layers.size())
    return {};
  for (Operation *op = input.tensor.getDefiningOp();
       operatorOf(op) && intOption(op, "fused_activation_function") == 0;) {
    const bool scales = is(op, OpCode::MUL) || is(op, OpCode::ADD);
    const unsigned varying = scales && isConstant(op->getOperand(0)) ? 1 : 0;
    if ((!scales && !is(op, OpCode::RESHAPE)) ||
        !llvm::all_of(op->getOperands().take_front(scales ? 2 : 1), [&](Value each) {
          return rankOf(each.getType()) > 0 && dimension(each.getType(), -1) == input.peaks.size();
        }))
      break;
    if (scales && !hasFloatData(constants.emplace_back(&op->getOpOperand(1 - varying))->get()))
      break;
    if (is(op, OpCode::MUL))
      return constants;
    op = op->getOperand(varying).hasOneUse() ? op->getOperand(varying).getDefiningOp() : nullptr;
  }
  return {};
}

void multiplyBefore(const LayerInput &input, const Eigen::ArrayXf &factors) {
  OpBuilder builder(input.layers[0]);
  const std::string name = (tensorName(input.tensor) + "_smoothed").str();
  const Location location = locationFor(builder.getContext(), StringRef(name));
  const Value constant = createConstant(builder, builder.getUnknownLoc(),
                                        RankedTensorType::get(factors.size(), builder.getF32Type()),
                                        Bytes::own(std::vector(factors.begin(), factors.end())));
  const Value product =
      createOp(builder, location, OpCode::MUL, input.tensor.getType(), {input.tensor, constant})
          ->getResult(0);
  if (const std::optional<Range> range = rangeOf(input.tensor))
    setRange(product, {range->min * factors.maxCoeff(), range->max * factors.maxCoeff()});
  for (Operation *layer : input.layers)
    layer->setOperand(0, product);
}

} // namespace

void smoothLayers(ModuleOp module, llvm::MutableArrayRef<LayerInput> inputs, Method method,
                  const WeightOptions &options) {
  const DenseSet<const char *> fixed = fixedWeights(module);
  const auto canChange = [&](Operation *layer) {
    const Value weights = operandFor(layer, Role::Weights);
    return weights.hasOneUse() && rankOf(weights.getType()) == 2 &&
           !fixed.contains(constantBytes(weights).data.data());
  };
  for (LayerInput &input : inputs) {
    if (input.examples.empty() || !llvm::all_of(input.layers, canChange))
      continue;
    const auto [factors, gain] = NoiseOfLayers(input, method, options).best();
    const SmallVector<OpOperand *, 2> constants = gainsOf(input);
    if (gain < (constants.empty() ? leastGainForOp : leastGain))
      continue;
    const Eigen::ArrayXf inverses = factors.inverse();
    for (const OpOperand *constant : constants)
      scaleOperand(constant->getOwner(), constant->get(), -1, inverses);
    if (constants.empty())
      multiplyBefore(input, inverses);
    for (Operation *layer : input.layers)
      scaleOperand(layer, operandFor(layer, Role::Weights), -1, factors);
    for (MomentBlock &block : input.blocks) {
      const Eigen::VectorXf own = inverses(block.columns);
      block.moments = own.asDiagonal() * block.moments * own.asDiagonal();
    }
  }
}

} // namespace tac
