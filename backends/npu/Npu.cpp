// Arm's Ethos-U. The limits are those that its compiler, Vela, documents.

#include "tac/TargetHardware.h"

#include <algorithm>
#include <cmath>

namespace {

using tac::OpView;
using tac::Refusal;
using tac::TensorView;

Refusal checkStrides(const OpView &op) {
  const bool dilated =
      op.integer("dilation_h_factor", 1) > 1 || op.integer("dilation_w_factor", 1) > 1;
  if (std::max(op.integer("stride_h"), op.integer("stride_w")) > 3 &&
      (op.text("padding") != "VALID" || dilated))
    return "a stride above 3 needs VALID padding and no dilation";
  return std::nullopt;
}

Refusal checkPool(const OpView &op) {
  const int64_t height = op.integer("filter_height");
  const int64_t width = op.integer("filter_width");
  if (op.is({"AVERAGE_POOL_2D"}) && op.text("padding") != "VALID" && std::max(height, width) > 8)
    return "a window above 8 by 8 needs VALID padding";
  if (height > 256 || height * width > 65536)
    return "the window may be 256 high and hold 65,536 elements";
  return checkStrides(op);
}

Refusal checkResize(const OpView &op) {
  const int64_t corner = op.integer("align_corners");
  const auto scales = [&](int64_t factor) {
    const auto along = [&](int64_t axis) {
      return (op.input(0).dimension(axis) - corner) * factor ==
             op.output().dimension(axis) - corner;
    };
    return along(1) && along(2);
  };
  if (scales(1) || scales(2) || op.input(0).dimension(1) * op.input(0).dimension(2) == 1)
    return std::nullopt;
  if (op.is({"RESIZE_BILINEAR"}) && op.integer("half_pixel_centers") != 0)
    return "with half-pixel centres it scales only by 2";
  return scales(4) || scales(8) ? Refusal() : "it scales only by 2, 4 or 8";
}

bool sameQuantization(const TensorView &left, const TensorView &right) {
  return std::ranges::equal(left.scales(), right.scales()) &&
         std::ranges::equal(left.zeroPoints(), right.zeroPoints());
}

/// The share of a block of this size that real elements fill.
double fill(int64_t size, double block) {
  const auto used = static_cast<double>(std::max<int64_t>(size, 1));
  return used / (std::ceil(used / block) * block);
}

class Npu : public tac::TargetHardware {
public:
  void init(const tac::SpecView &spec) override {
    sramBytes = spec.positiveOption("sram_bytes", INFINITY);
    weightBytesPerUs = 1000 * spec.positiveOption("weights_gb_per_s", INFINITY);
    spillBytesPerUs = 1000 * spec.positiveOption("spill_gb_per_s", INFINITY);
  }

  Refusal checkOp(const OpView &op) const override {
    if (op.is({"CONV_2D"}))
      return checkStrides(op);
    if (op.is({"AVERAGE_POOL_2D", "MAX_POOL_2D"}))
      return checkPool(op);
    if (op.is({"RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR"}))
      return checkResize(op);
    if (op.is({"MAXIMUM", "MINIMUM"}) &&
        !(sameQuantization(op.input(0), op.output()) && sameQuantization(op.input(1), op.output())))
      return "inputs and output must have the same quantization";
    if (op.is({"ARG_MAX"}) && op.input(0).dimension(-1) > 127)
      return "the depth is above 127";
    if (op.is({"MEAN"}) && op.input(0).rank() == 4 && op.input(0).dimension(0) != 1)
      return "the batch must be 1";
    if (op.is({"SOFTMAX"}) && op.input(0).dimension(-2) * op.input(0).dimension(-3) >= 65536)
      return "width times height must be below 65,536";
    return std::nullopt;
  }

  /// Arithmetic, SRAM traffic and the stream of weights overlap, so the slowest one counts.
  double opCostUs(const OpView &op, const TacSpecCost &bySpec) const override {
    double arrayUse = 1;
    double weightsUs = 0;
    if (op.is({"CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "FULLY_CONNECTED"})) {
      // Each cycle works on 2 by 2 positions, 8 output channels and 8 input channels.
      const TensorView output = op.output();
      arrayUse = fill(output.dimension(-1), 8) * fill(output.dimension(-2), 2) *
                 fill(output.dimension(-3), 2) *
                 (op.is({"DEPTHWISE_CONV_2D"}) ? 1 : fill(op.input(1).dimension(-1), 8));
      weightsUs = static_cast<double>(op.input(1).bytes()) / weightBytesPerUs;
    }
    return bySpec.fixed_us + std::max({bySpec.compute_us / arrayUse, bySpec.memory_us, weightsUs});
  }

  /// What does not fit in SRAM goes out to slower memory and comes back.
  double functionCostUs(const tac::SubgraphView &subgraph, double sumUs) const override {
    const std::vector<int64_t> live = subgraph.liveBytes();
    for (size_t index = 0; index < live.size(); ++index)
      if (const double excess = static_cast<double>(live[index]) - sramBytes; excess > 0)
        sumUs += std::min(2 * excess, subgraph.op(index).raw->traffic_bytes) / spillBytesPerUs;
    return sumUs;
  }

private:
  double sramBytes = 0, weightBytesPerUs = 0, spillBytesPerUs = 0;
};

} // namespace

TAC_PLUGIN("npu", Npu)
