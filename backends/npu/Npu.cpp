// Arm's Ethos-U55, U65 and U85. Each is a spec of this one plugin.

#include "litert/Executor.h"
#include "npu/Limits.h"

#include <algorithm>
#include <cmath>

namespace {

using tac::OpView;
using tac::TensorView;

/// Returns the utilization when `size` elements are padded to whole blocks.
double fill(int64_t size, double block) {
  const auto used = static_cast<double>(std::max<int64_t>(size, 1));
  return used / (std::ceil(used / block) * block);
}

class Npu : public tac::TargetHardware {
public:
  void init(const tac::SpecView &spec) override {
    const std::string_view name = spec.option("generation").value_or("u55");
    if (name != "u55" && name != "u85")
      throw std::invalid_argument("the option generation must be u55 or u85");
    generation = name == "u85" ? ethos::Generation::U85 : ethos::Generation::U55;
    blockDepth = spec.positiveOption("block_depth", 8);
    sramBytes = spec.positiveOption("sram_bytes", INFINITY);
    weightBytesPerUs = 1000 * spec.positiveOption("weights_gb_per_s", INFINITY);
    commandUs = spec.positiveOption("command_us", 1);
    sramBytesPerUs = 1000 * spec.positiveOption("sram_gb_per_s", INFINITY);
    spillBytesPerUs = 1000 * spec.positiveOption("spill_gb_per_s", INFINITY);
  }

  tac::Refusal checkOp(const OpView &op) const override {
    return ethos::checkLimits(op, generation);
  }

  /// Arithmetic, SRAM traffic and the stream of weights overlap, so the slowest one counts.
  double opCostUs(const OpView &op, const TacSpecCost &bySpec) const override {
    double arrayUse = 1;
    double weightsUs = 0;
    if (op.is({"CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "FULLY_CONNECTED"})) {
      // Each cycle works on 2 by 2 positions, a block of output channels and 8 input channels.
      const TensorView output = op.output();
      arrayUse = fill(output.dimension(-1), blockDepth) * fill(output.dimension(-2), 2) *
                 fill(output.dimension(-3), 2) *
                 (op.is({"DEPTHWISE_CONV_2D"}) ? 1 : fill(op.input(1).dimension(-1), 8));
      weightsUs = static_cast<double>(op.input(1).bytes()) / weightBytesPerUs;
    }
    return bySpec.fixed_us + std::max({bySpec.compute_us / arrayUse, bySpec.memory_us, weightsUs});
  }

  double functionCostUs(const tac::SubgraphView &subgraph, double sumUs) const override {
    return sumUs + spillsUs(subgraph) + copiesUs(subgraph);
  }

  /// No hardware is attached, so LiteRT's reference kernels stand in for it.
  std::unique_ptr<tac::Executable> load(const TacModel &model) const override {
    return tac::litert::load(model, "reference");
  }
  bool isSimulated() const override { return true; }

private:
  /// The cost of spilling activations that do not fit in SRAM to slower memory, and reading them
  /// back.
  double spillsUs(const tac::SubgraphView &subgraph) const {
    const std::vector<int64_t> live = subgraph.liveBytes();
    double totalUs = 0;
    for (size_t index = 0; index < live.size(); ++index)
      if (const double excess = static_cast<double>(live[index]) - sramBytes; excess > 0)
        totalUs += std::min(2 * excess, subgraph.op(index).raw->traffic_bytes) / spillBytesPerUs;
    return totalUs;
  }

  /// A slice may be a free view of its input, but one that leaves the partition must be copied.
  double copiesUs(const tac::SubgraphView &subgraph) const {
    std::vector<bool> leaves(subgraph.tensorCount());
    for (const int32_t tensor : subgraph.outputs())
      leaves[tensor] = true;
    double totalUs = 0;
    for (size_t index = 0; index < subgraph.opCount(); ++index) {
      const OpView op = subgraph.op(index);
      if (!op.is({"SLICE", "STRIDED_SLICE", "SPLIT", "SPLIT_V", "UNPACK"}))
        continue;
      double copyUs = 0;
      for (size_t result = 0; result < op.outputCount(); ++result)
        if (leaves[subgraph.outputsOf(index)[result]])
          copyUs += commandUs + 2 * static_cast<double>(op.output(result).bytes()) / sramBytesPerUs;
      totalUs += std::max(copyUs - subgraph.opCostUs(index), 0.0);
    }
    return totalUs;
  }
  ethos::Generation generation = ethos::Generation::U55;
  double blockDepth = 0, sramBytes = 0, weightBytesPerUs = 0, spillBytesPerUs = 0;
  double commandUs = 0, sramBytesPerUs = 0;
};

} // namespace

TAC_PLUGIN("npu", Npu)
