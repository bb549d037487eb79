// A Cortex-M on TFLite Micro. The spec has the ops and types; these are the kernels' other limits.

#include "litert/Executor.h"

namespace {

using tac::OpView;
using tac::Refusal;
using tac::TensorView;

Refusal checkDequantize(const TensorView &input) {
  if (input.type() != TAC_INT8 && input.type() != TAC_UINT8 && input.type() != TAC_INT16)
    return "TFLite Micro dequantizes only 8-bit and 16-bit integers, so it has no fp16 or 4-bit "
           "weight-only form";
  if (input.scales().size() != 1)
    return "TFLite Micro reads only the first scale, so weight-only forms need one for each tensor";
  return std::nullopt;
}

Refusal checkQuantize(const TensorView &input, const TensorView &output) {
  const bool isUnsigned = input.type() == TAC_UINT8 || output.type() == TAC_UINT8;
  if (isUnsigned && input.type() != TAC_INT8 && output.type() != TAC_INT8)
    return "TFLite Micro quantizes to and from uint8 only by way of int8";
  return std::nullopt;
}

Refusal checkWeights(const OpView &op) {
  const TensorView weights = op.input(1);
  if ((weights.raw->flags & TAC_TENSOR_SPARSE) != 0)
    return "TFLite Micro has no sparse weights";
  if (op.precision() == "int16x8" && weights.type() != TAC_INT8)
    return "16-bit activations need 8-bit weights";
  if (op.is({"FULLY_CONNECTED"}) && op.precision() == "int16x8" && weights.scales().size() > 1)
    return "CMSIS-NN has scales per channel in FULLY_CONNECTED only for int8 inputs";
  return std::nullopt;
}

class Micro : public tac::TargetHardware {
public:
  void init(const tac::SpecView &spec) override {
    kernels = spec.option("kernels").value_or("reference");
    if (kernels != "builtin" && kernels != "reference")
      throw std::invalid_argument("the option kernels must be builtin or reference");
  }

  Refusal checkOp(const OpView &op) const override {
    if (op.is({"DEQUANTIZE"}))
      return checkDequantize(op.input(0));
    if (op.is({"QUANTIZE"}))
      return checkQuantize(op.input(0), op.output());
    if (op.is({"CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED", "TRANSPOSE_CONV"}))
      return checkWeights(op);
    if (op.is({"ADD", "MUL", "DIV", "FILL", "SQUARED_DIFFERENCE"}) && op.precision() == "plain" &&
        op.output().type() != TAC_INT32)
      return "integers that are not quantized must be int32";
    if (op.is({"CONCATENATION"}) && op.inputCount() > 10)
      return "TFLite Micro concatenates at most 10 tensors";
    return std::nullopt;
  }

  /// No board is attached. LiteRT's reference kernels round as those of TFLite Micro do.
  std::unique_ptr<tac::Executable> load(const TacModel &model) const override {
    try {
      return tac::litert::load(model, kernels);
    } catch (const std::exception &) {
      // The reference kernels lack a few ops.
      return tac::litert::load(model, "builtin");
    }
  }
  bool isSimulated() const override { return true; }

private:
  std::string kernels;
};

} // namespace

TAC_PLUGIN("micro", Micro)
