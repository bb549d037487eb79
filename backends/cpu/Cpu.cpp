// The host: LiteRT's own kernels, with XNNPACK for the ops that it takes.

#include "litert/Executor.h"

namespace {

using tac::OpView;

/// From the node checks of LiteRT's XNNPACK delegate. Ops that only move data are left out, since
/// they cost the same either way.
bool xnnpackTakes(const OpView &op) {
  if (op.precision() == "int16x8" || op.precision() == "plain")
    return false;
  if (op.is({"CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "Convolution2DTransposeBias"}))
    return op.input(1).isConstant();
  if (op.is({"ABS", "ADD", "BATCH_MATMUL", "DEQUANTIZE", "ELU", "FULLY_CONNECTED", "LEAKY_RELU",
             "LOGISTIC", "MAX_POOL_2D", "MEAN", "MUL", "QUANTIZE", "RESIZE_BILINEAR", "SUB",
             "TANH"}))
    return true;
  return op.precision() == "f32" && op.is({"AVERAGE_POOL_2D",
                                           "CEIL",
                                           "COS",
                                           "DIV",
                                           "EXP",
                                           "FLOOR",
                                           "GELU",
                                           "HARD_SWISH",
                                           "MAXIMUM",
                                           "MINIMUM",
                                           "NEG",
                                           "PRELU",
                                           "REDUCE_MAX",
                                           "REDUCE_MIN",
                                           "RELU",
                                           "RELU6",
                                           "RELU_N1_TO_1",
                                           "ROUND",
                                           "RSQRT",
                                           "SIN",
                                           "SOFTMAX",
                                           "SQRT",
                                           "SQUARE",
                                           "SQUARED_DIFFERENCE",
                                           "SUM"});
}

class Cpu : public tac::TargetHardware {
public:
  void init(const tac::SpecView &spec) override {
    fallbackSlowdown = spec.positiveOption("fallback_slowdown", 1);
    kernels = spec.option("kernels").value_or("xnnpack");
    if (kernels != "xnnpack" && kernels != "builtin" && kernels != "reference")
      throw std::invalid_argument("the option kernels must be xnnpack, builtin or reference");
  }

  double opCostUs(const OpView &op, const TacSpecCost &bySpec) const override {
    // The runtime widens and densifies constants once, when it loads the model.
    if (op.is({"DEQUANTIZE", "DENSIFY"}) && op.input(0).isConstant())
      return 0;
    const bool fast = kernels == "xnnpack" && xnnpackTakes(op);
    return bySpec.fixed_us + bySpec.compute_us * (fast ? 1 : fallbackSlowdown) + bySpec.memory_us;
  }

  std::unique_ptr<tac::Executable> load(const TacModel &model) const override {
    return tac::litert::load(model, kernels);
  }

private:
  double fallbackSlowdown = 1;
  std::string kernels;
};

} // namespace

TAC_PLUGIN("cpu", Cpu)
