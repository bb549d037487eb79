// An 8-bit vector DSP of the Hexagon class.

#include "litert/Executor.h"

#include <algorithm>
#include <cmath>

namespace {

using tac::OpView;
using tac::Refusal;

Refusal checkDepthwise(const OpView &op) {
  const bool dilated = op.integer("dilation_h_factor") > 1 || op.integer("dilation_w_factor") > 1;
  if (op.input(1).dimension(1) < 2)
    return "the filter must be at least 2 high";
  if (dilated && (op.integer("stride_h") > 1 || op.integer("stride_w") > 1))
    return "dilation needs a stride of 1";
  if (op.input(0).dimension(-1) != 1 && op.input(0).dimension(-1) != op.output().dimension(-1))
    return "a depth multiplier needs an input of depth 1";
  return std::nullopt;
}

class Dsp : public tac::TargetHardware {
public:
  void init(const tac::SpecView &spec) override {
    depthLanes = spec.positiveOption("depth_lanes", 32);
    localBytes = spec.positiveOption("local_memory_bytes", INFINITY);
    spillSlowdown = spec.positiveOption("spill_slowdown", 1);
  }

  Refusal checkOp(const OpView &op) const override {
    if (op.is({"DEPTHWISE_CONV_2D"}))
      return checkDepthwise(op);
    if (op.is({"RESIZE_BILINEAR"}) &&
        std::max(op.output().dimension(1), op.output().dimension(2)) > 65)
      return "it resizes to at most 65 by 65";
    return std::nullopt;
  }

  /// A vector holds a fixed number of channels, used or not, and an op that does not fit in local
  /// memory streams from the slower system memory.
  double opCostUs(const OpView &op, const TacSpecCost &bySpec) const override {
    const auto channels = static_cast<double>(
        op.outputCount() > 0 ? std::max<int64_t>(op.output().dimension(-1), 1) : 1);
    const double laneUse = channels / (std::ceil(channels / depthLanes) * depthLanes);
    const double slowdown = op.raw->traffic_bytes > localBytes ? spillSlowdown : 1;
    return bySpec.fixed_us + std::max(bySpec.compute_us / laneUse, bySpec.memory_us * slowdown);
  }

  /// No hardware is attached, so LiteRT's reference kernels stand in for it.
  std::unique_ptr<tac::Executable> load(const TacModel &model) const override {
    return tac::litert::load(model, "reference");
  }
  bool isSimulated() const override { return true; }

private:
  double depthLanes = 0, localBytes = 0, spillSlowdown = 0;
};

} // namespace

TAC_PLUGIN("dsp", Dsp)
