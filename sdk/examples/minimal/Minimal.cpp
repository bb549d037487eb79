// A backend for an int8 accelerator with a line buffer and a MAC array of some lanes.
// minimal.yaml lists its ops and rates. This file adds the two things that YAML cannot say.

#include <tac/TargetHardware.h>

#include <cmath>

namespace {

class Minimal : public tac::TargetHardware {
public:
  /// Called once for each spec that names this plugin.
  void init(const tac::SpecView &spec) override {
    lanes = spec.positiveOption("lanes", 16);
    bufferBytes = spec.positiveOption("line_buffer_bytes", 65536);
  }

  /// Asked only about ops that the spec admits. Users see the reason.
  tac::Refusal checkOp(const tac::OpView &op) const override {
    if (!op.is({"CONV_2D", "DEPTHWISE_CONV_2D"}))
      return std::nullopt;
    // The buffer holds as many lines of the input as the filter is high.
    const tac::TensorView input = op.input(0);
    const int64_t needed = op.input(1).dimension(1) * input.dimension(2) * input.dimension(3);
    if (static_cast<double>(needed) > bufferBytes)
      return "its lines need " + std::to_string(needed) + " bytes, more than the buffer has";
    return std::nullopt;
  }

  /// Each lane computes one output channel, so lanes beyond the last channel stand idle.
  double opCostUs(const tac::OpView &op, const TacSpecCost &bySpec) const override {
    const double channels = std::max(static_cast<double>(op.output().dimension(-1)), 1.0);
    const double padding = std::ceil(channels / lanes) * lanes / channels;
    return bySpec.fixed_us + bySpec.compute_us * padding + bySpec.memory_us;
  }

private:
  double lanes = 0;
  double bufferBytes = 0;
};

} // namespace

TAC_PLUGIN("minimal", Minimal)
