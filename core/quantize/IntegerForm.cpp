#include "core/quantize/IntegerForm.h"

#include "core/ir/Schema.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Ranges.h"
#include "core/quantize/WeightRounding.h"

namespace tac {
namespace {

constexpr float weightLevels = 127;

/// The least scale for each channel of the weights at which the kernel's arithmetic works (rule 6).
std::vector<float> scaleFloors(Operation *op, int64_t channels, float inputScale, float outputScale,
                               bool wideBias) {
  // Kernels scale their accumulators by at least 2^-32.
  std::vector<float> floors(channels,
                            std::max(outputScale / inputScale * 0x1p-30F, 0x1p-100F / inputScale));
  if (const Value bias = operandFor(op, Role::Bias)) {
    const Numbers<float> values(constantBytes(bias));
    for (const auto [index, value] : llvm::enumerate(values)) {
      float &floor = floors[channels == 1 ? 0 : index];
      floor = std::max(floor, std::abs(value) / inputScale * (wideBias ? 0x1p-45F : 0x1p-30F));
    }
  }
  return floors;
}

Type weightsType(Operation *op, Value weights, Variant variant, Type input, Type output,
                 bool readsWeights) {
  const Type type = weights.getType();
  const bool unsignedWeights = variant.precision == Precision::Uint8;
  const auto axis = static_cast<int32_t>(channelAxisOf(op, type));
  const Channels channels(
      type, variant.perChannel && !unsignedWeights ? std::optional<int64_t>(axis) : std::nullopt);
  const Storage storage = unsignedWeights           ? Storage::UINT8
                          : variant.weightBits == 4 ? Storage::INT4
                                                    : Storage::INT8;
  Quantization quantization{SmallVector<float, 1>(channels.count, 1),
                            SmallVector<int64_t, 1>(channels.count, 0), axis,
                            storage == Storage::INT8};
  if (!readsWeights)
    return withElements(type, storage, quantization);

  const Numbers<float> values(constantBytes(weights));
  const std::vector<float> floors =
      scaleFloors(op, channels.count, quantizationOf(input).scales[0],
                  quantizationOf(output).scales[0], variant.precision == Precision::Int16x8);
  if (unsignedWeights) {
    quantization = parametersFor(rangeOfValues(values), storage);
    quantization.scales[0] = std::max(quantization.scales[0], floors[0]);
  } else {
    for (auto [scale, range, floor] :
         llvm::zip(quantization.scales, rangesOfChannels(values, channels), floors))
      scale = std::max(scaleToFit(range, variant.storedBits()), floor);
  }
  return withElements(type, storage, quantization);
}

} // namespace

IntegerForm integerFormOf(Operation *op, Variant variant, ParametersOf parametersOf,
                          bool readsWeights) {
  const Operator &row = *operatorOf(op);
  const Storage storage = activationStorage(variant.precision);
  const auto quantized = [&](Value tensor) {
    return withElements(tensor.getType(), storage, parametersOf(tensor));
  };
  IntegerForm form;
  for (OpOperand &operand : op->getOpOperands())
    form.operands.push_back(isFloatActivation(operand) ? quantized(operand.get())
                                                       : operand.get().getType());
  for (const Value result : op->getResults())
    form.results.push_back(isFloat32(result.getType()) ? quantized(result) : result.getType());

  if (const std::optional<unsigned> weights = row.operandWith(Role::Weights)) {
    const Type input = form.operands[row.operandWith(Role::Activation).value_or(0)];
    form.operands[*weights] =
        weightsType(op, op->getOperand(*weights), variant, input, form.results[0], readsWeights);
    if (const std::optional<unsigned> position = row.operandWith(Role::Bias);
        position && operandAt(op, position)) {
      Type &bias = form.operands[*position];
      bias = biasType(withShape(bias, elementCount(bias)), input, form.operands[*weights]);
    }
  } else if (row.work == Work::MatMul && isConstant(op->getOperand(1)) &&
             storage == Storage::INT8) {
    // A constant right-hand side counts as weights, which kernels require to be symmetric.
    const float reach = std::max(rangeOf(op->getOperand(1)).value_or(Range()).reach(), 0x1p-40F);
    form.operands[1] =
        withElements(form.operands[1], storage, {{reach / weightLevels}, {0}, 0, /*narrow=*/true});
  }
  return form;
}

std::string Variant::name() const {
  const bool isWeightOnly = precision == Precision::F32 && weightBits != 0;
  return (isWeightOnly ? "weight-only" : nameOf(precision).str()) +
         (weightBits == 4                                   ? "-w4"
          : precision == Precision::Fp16 && weightBits == 8 ? "-w8"
                                                            : "");
}

Type roundedType(Value weights, unsigned bits, std::optional<int64_t> axis, bool readsWeights) {
  const Channels channels(weights.getType(), axis);
  Quantization quantization{SmallVector<float, 1>(channels.count, 1),
                            SmallVector<int64_t, 1>(channels.count, 0),
                            static_cast<int32_t>(axis.value_or(0)), /*narrow=*/bits == 8};
  if (readsWeights)
    for (auto [scale, range] :
         llvm::zip(quantization.scales,
                   rangesOfChannels(Numbers<float>(constantBytes(weights)), channels)))
      scale = std::max(scaleToFit(range, bits), 0x1p-100F);
  return withElements(weights.getType(), bits == 4 ? Storage::INT4 : Storage::INT8, quantization);
}

IntegerForm hybridFormOf(Operation *op, unsigned weightBits, bool readsWeights) {
  IntegerForm form{SmallVector<Type, 3>(op->getOperandTypes()),
                   SmallVector<Type, 1>(op->getResultTypes())};
  const bool isPerTensor = operatorOf(op)->weights.hybrid == HybridKernel::PerTensor;
  for (OpOperand *operand : floatWeightsOf(op)) {
    const Value weights = operand->get();
    form.operands[operand->getOperandNumber()] = roundedType(
        weights, weightBits,
        isPerTensor ? std::nullopt : std::optional(channelAxisOf(op, weights.getType())),
        readsWeights);
  }
  return form;
}

void adoptForm(Operation *op, const IntegerForm &form) {
  for (auto [result, type] : llvm::zip(op->getResults(), form.results))
    result.setType(type);
  op->removeAttr(option::version);
  op->removeAttr("quantized_bias_type");
  if (isFloat32(form.results[0]))
    useAsymmetricInputs(op);
  if (is(op, OpCode::FULLY_CONNECTED) && !operandFor(op, Role::Bias))
    use64BitAccumulator(op);
  // Left at its default, this option would demand scales that are powers of two.
  if ((is(op, OpCode::ADD) || is(op, OpCode::SUB)) &&
      storageOf(form.results[0]) == Storage::INT16) {
    op->setAttr("pot_scale_int16", mlir::BoolAttr::get(op->getContext(), false));
  }
}

Value unroundedCopy(OpBuilder &builder, Value constant, Type type) {
  return createPseudo(builder, constant.getLoc(), Pseudo::Unrounded, type,
                      builder.getNamedAttr("value", constantAttribute(constant)));
}

void useAsymmetricInputs(Operation *op) {
  if (const Table *table = optionsTableOf(op); table && table->find("asymmetric_quantize_inputs"))
    op->setAttr("asymmetric_quantize_inputs", mlir::BoolAttr::get(op->getContext(), true));
}

} // namespace tac
