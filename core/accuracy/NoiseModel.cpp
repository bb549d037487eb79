#include "core/accuracy/NoiseModel.h"

#include "core/quantize/Eligibility.h"

namespace tac {
namespace {

/// The noise of 16-bit activations, as a share of that of 8-bit ones. Kernels that interpolate a
/// table gain less.
constexpr double int16Share = 1e-4, int16TableShare = 1e-2;
/// Bias correction removes about half of the weights' noise. Per-tensor scales increase the noise.
constexpr double correctedShare = 0.5, perTensorFactor = 4;

} // namespace

void NoiseModel::addOps(ModuleOp module) {
  for (const FuncOp function : module.getOps<FuncOp>()) {
    for (Operation *op : operatorsOf(function)) {
      const Operator &row = *operatorOf(op);
      Op &own = ops[keyOf(op)] = {llvm::formatv("op {0} ({1})", keyOf(op).origin, displayName(op)),
                                  {},
                                  {},
                                  row.scales == Scales::Shared,
                                  row.scales != Scales::Free && row.scales != Scales::Shared};
      for (OpOperand &operand : op->getOpOperands())
        if (isFloatActivation(operand) && !isConstant(operand.get()) &&
            !llvm::is_contained(own.inputs, keyOf(operand.get())))
          own.inputs.push_back(keyOf(operand.get()));
      for (const Value result : op->getResults())
        own.results.push_back(ownKeyOf(result));
    }
  }
}

void NoiseModel::add(Change change, const OpKey &key, int64_t first, const Noise &noise) {
  trials.try_emplace({change, key}, zero).first->second.segment(first, noise.size()) += noise;
}

const Noise &NoiseModel::measured(Change change, const OpKey &key) const {
  const auto found = trials.find({change, key});
  return found == trials.end() ? zero : found->second;
}

Noise NoiseModel::ofWeights(const OpKey &key, const Variant &variant) const {
  if (variant.storedBits() == 32)
    return zero;
  const Noise &eight = measured(Change::Weights, key);
  if (variant.storedBits() != 4)
    return eight;
  // A 4-bit quantization step is 18 times as large as an 8-bit one.
  return trials.contains({Change::FourBits, key}) ? measured(Change::FourBits, key)
                                                  : Noise(eight * 18 * 18);
}

Noise NoiseModel::ofOp(const OpKey &key, const Variant &variant) const {
  const auto op = ops.find(key);
  if (op == ops.end())
    return zero;
  const Noise weights = ofWeights(key, variant);
  if (variant.isFloat())
    return variant.precision == Precision::Fp16 ? Noise(weights + measured(Change::Half, key))
                                                : weights;
  if (variant.precision == Precision::Hybrid)
    return weights + (measured(Change::Hybrid, key) - measured(Change::Weights, key)).max(0);
  Noise results = zero;
  for (const OpKey &result : op->second.isCopy ? ArrayRef<OpKey>() : ArrayRef(op->second.results))
    results += measured(Change::Tensor, result);
  Noise own = measured(Change::Integer, key);
  for (const OpKey &input : op->second.inputs)
    own -= measured(Change::Tensor, input);
  const double share = variant.precision != Precision::Int16x8 ? 1
                       : op->second.usesTable                  ? int16TableShare
                                                               : int16Share;
  return weights * correctedShare *
             (variant.perChannel && variant.precision != Precision::Uint8 ? 1 : perTensorFactor) +
         own.max(results) * share;
}

Noise NoiseModel::ofConversion(const OpKey &tensor, Precision precision) const {
  return measured(Change::Tensor, tensor) * (precision == Precision::Int16x8 ? int16Share : 1);
}

Noise NoiseModel::alone(const OpKey &key, const Variant &variant) const {
  Noise sum = ofOp(key, variant);
  for (const OpKey &input : isInteger(variant.precision) && ops.contains(key)
                                ? ArrayRef(ops.at(key).inputs)
                                : ArrayRef<OpKey>())
    sum += ofConversion(input, variant.precision);
  return sum;
}

Noise NoiseModel::of(const Selection &selection) const {
  Noise sum = zero;
  for (const auto &[key, variant] : selection.variants)
    sum += ofOp(key, variant);
  for (const auto &[tensor, precision] : selection.conversions)
    sum += ofConversion(tensor, precision);
  return sum;
}

} // namespace tac
