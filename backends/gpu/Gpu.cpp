// A mobile GPU behind TensorFlow Lite's GPU delegate.

#include "litert/Executor.h"

#include <algorithm>
#include <cmath>

namespace {

using tac::OpView;
using tac::Refusal;

/// Tensors are stored in slices of four channels, and the work is done on whole slices.
double paddingOf(const tac::TensorView &tensor) {
  const auto channels = static_cast<double>(std::max<int64_t>(tensor.dimension(-1), 1));
  return std::ceil(channels / 4) * 4 / channels;
}

bool isElementwise(const OpView &op) {
  return op.is({"ABS",      "ADD",     "COS",        "DIV",        "ELU",
                "EXP",      "GELU",    "HARD_SWISH", "LEAKY_RELU", "LOG",
                "LOGISTIC", "MAXIMUM", "MINIMUM",    "MUL",        "NEG",
                "POW",      "PRELU",   "RELU",       "RELU6",      "RELU_N1_TO_1",
                "RSQRT",    "SIN",     "SQRT",       "SQUARE",     "SQUARED_DIFFERENCE",
                "SUB",      "TANH"});
}

bool canCast(int32_t from, int32_t to) {
  const auto isFloat = [](int32_t type) { return type == TAC_FLOAT32 || type == TAC_FLOAT16; };
  // An op that is planned at fp16 shows its f32 tensors as f16.
  const auto isPartner = [](int32_t type) { return type == TAC_BOOL || type == TAC_INT32; };
  // The driver prices a change between f32 and fp16 ops as a CAST.
  return (isFloat(from) && isFloat(to) && from != to) || (isFloat(from) && isPartner(to)) ||
         (isPartner(from) && isFloat(to));
}

/// Refuses the ops that LiteRT's GPU accelerator rejects or computes wrongly.
Refusal checkAccelerator(const OpView &op) {
  if (op.is({"SELECT_V2"}) && op.input(0).isConstant())
    return "the condition must not be constant";
  if (op.is({"DYNAMIC_UPDATE_SLICE"}) && op.input(2).isConstant())
    return "the position must not be constant";
  if (op.is({"REVERSE_V2"}) && op.input(0).dimension(-1) % 4 != 0)
    for (const int32_t axis : op.input(1).values<int32_t>())
      if (axis == -1 || axis == op.input(0).rank() - 1)
        return "it reverses channels together with their padding to four";
  if (op.is({"TRANSPOSE_CONV"}) && op.text("padding") == "SAME" && op.integer("stride_w") == 2 &&
      op.input(1).dimension(1) == 3 && op.input(1).dimension(2) == 3)
    return "it pads a 3 by 3 filter with a stride of 2 otherwise than the CPU does";
  return std::nullopt;
}

class Gpu : public tac::TargetHardware {
public:
  void init(const tac::SpecView &spec) override {
    const std::string_view adapter = spec.option("adapter").value_or("hardware");
    if (adapter != "hardware" && adapter != "software")
      throw std::invalid_argument("the option adapter must be hardware or software");
    allowsSoftware = adapter == "software";
  }

  Refusal checkOp(const OpView &op) const override {
    if (op.is({"GATHER"}) && (op.input(1).rank() != 1 || op.input(1).type() != TAC_INT32))
      return "indices must be a vector of int32";
    if (op.is({"FULLY_CONNECTED"}) && op.input(0).isConstant())
      return "the input must not be constant";
    if (op.is({"ADD_N"}) && op.inputCount() != 2)
      return "it adds only two tensors";
    if (op.is({"DEQUANTIZE"}) && op.input(0).type() == TAC_INT16)
      return "it cannot dequantize int16";
    if (op.is({"CAST"}) && !canCast(op.input(0).type(), op.output().type()))
      return "it casts only between bool and float, and between f32 and i32";
    return checkAccelerator(op);
  }

  double opCostUs(const OpView &op, const TacSpecCost &bySpec) const override {
    // The delegate widens and densifies constants once, when it loads the model.
    if (op.is({"DEQUANTIZE", "DENSIFY"}) && op.input(0).isConstant())
      return 0;
    const double output = op.outputCount() > 0 ? paddingOf(op.output()) : 1;
    const double input = op.is({"CONV_2D", "FULLY_CONNECTED"}) ? paddingOf(op.input(0)) : 1;
    return bySpec.fixed_us + output * std::max(bySpec.compute_us * input, bySpec.memory_us);
  }

  /// An element-wise op is fused into the shader of the op that feeds it, if nothing else reads
  /// that tensor.
  double functionCostUs(const tac::SubgraphView &subgraph, double sumUs) const override {
    std::vector<int> readers(subgraph.tensorCount());
    for (const int32_t tensor : subgraph.outputs())
      ++readers[tensor];
    for (size_t index = 0; index < subgraph.opCount(); ++index)
      for (const int32_t tensor : subgraph.inputsOf(index))
        if (tensor >= 0)
          ++readers[tensor];

    std::vector<bool> isOpen(subgraph.tensorCount());
    double savedUs = 0;
    for (size_t index = 0; index < subgraph.opCount(); ++index) {
      const auto joins = [&](int32_t tensor) { return tensor >= 0 && isOpen[tensor]; };
      if (std::ranges::any_of(subgraph.inputsOf(index), joins) && isElementwise(subgraph.op(index)))
        savedUs += subgraph.opCostUs(index);
      if (const auto outputs = subgraph.outputsOf(index);
          outputs.size() == 1 && subgraph.opCostUs(index) > 0)
        isOpen[outputs[0]] = readers[outputs[0]] == 1;
    }
    return std::max(sumUs - savedUs, 0.0);
  }

  std::unique_ptr<tac::Executable> load(const TacModel &model) const override {
    return tac::litert::loadOnGpu(model, allowsSoftware);
  }
  bool isSimulated() const override { return allowsSoftware; }

private:
  bool allowsSoftware = false;
};

} // namespace

TAC_PLUGIN("gpu", Gpu)
