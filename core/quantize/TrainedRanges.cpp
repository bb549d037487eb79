#include "core/quantize/TrainedRanges.h"

#include "core/ir/Masks.h"
#include "core/ir/Schema.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Guards.h"
#include "core/quantize/IntegerForm.h"
#include "core/quantize/Ranges.h"
#include "core/quantize/ScaleGroups.h"
#include "core/transforms/Folding.h"

namespace tac {
namespace {

/// The op's grid, with zero moved onto it as TensorFlow does, as int8 parameters. Nothing if int8
/// would not saturate where the op does, which matters only for activations.
std::optional<Quantization> gridOf(Operation *op, bool isWeights) {
  const auto bound = [&](StringRef name) {
    return static_cast<float>(numberOf(op->getAttr(name)).value_or(0));
  };
  const int64_t bits = intOption(op, "num_bits");
  const int64_t lowest = intOption(op, "narrow_range");
  if (bits < 2 || bits > 8 || (!isWeights && (bits != 8 || lowest != 0)) ||
      !(bound("min") < bound("max")) || !std::isfinite(bound("max") - bound("min")))
    return std::nullopt;
  const int64_t highest = (int64_t{1} << bits) - 1;
  const float scale = (bound("max") - bound("min")) / static_cast<float>(highest - lowest);
  const float zero = std::clamp(static_cast<float>(lowest) - bound("min") / scale,
                                static_cast<float>(lowest), static_cast<float>(highest));
  return Quantization{{scale}, {std::lround(zero) - (int64_t{1} << (bits - 1))}, 0, lowest != 0};
}

void replaceFakeQuant(Operation *op) {
  const Value input = op->getOperand(0);
  const std::optional<Bytes> weights =
      isFloat32(input.getType()) ? realValues(input) : std::nullopt;
  const std::optional<Quantization> grid = gridOf(op, weights.has_value());
  if (!grid || !isFloat32(input.getType()) || !std::isnormal(grid->scales[0]))
    return;
  OpBuilder builder(op);
  const Type type = withElements(input.getType(), Storage::INT8, *grid);
  Value stored;
  if (weights) {
    const auto half = static_cast<float>(1 << (intOption(op, "num_bits") - 1));
    const auto real = [&](float value) {
      return (value - static_cast<float>(grid->zeroPoints[0])) * grid->scales[0];
    };
    const auto clamped = llvm::map_to_vector<0>(Numbers<float>(*weights), [&](float value) {
      return std::clamp(value, real(grid->narrow ? 1 - half : -half), real(half - 1));
    });
    stored = createConstant(builder, input.getLoc(), type, roundTo(type, clamped));
  } else {
    stored = createConversion(builder, input.getLoc(), input, type);
  }
  op->getResult(0).replaceAllUsesWith(
      createConversion(builder, op->getLoc(), stored, op->getResult(0).getType()));
  op->erase();
}

/// The quantized tensor behind a DEQUANTIZE, or null.
Value sourceOf(Value tensor) {
  Operation *op = tensor.getDefiningOp();
  return is(op, OpCode::DEQUANTIZE) && !quantizationOf(op->getOperand(0).getType()).scales.empty()
             ? op->getOperand(0)
             : nullptr;
}

/// The type that every reader quantizes the tensor to, or null.
Type targetOf(Value tensor) {
  const auto types = llvm::map_to_vector(tensor.getUsers(), [](Operation *user) {
    return is(user, OpCode::QUANTIZE) ? user->getResult(0).getType() : Type();
  });
  return !types.empty() && llvm::all_equal(types) && types[0] &&
                 quantizationOf(types[0]).scales.size() == 1
             ? types[0]
             : nullptr;
}

class Absorber {
public:
  explicit Absorber(Operation *op) : op(op), row(*operatorOf(op)), builder(op) {}

  /// Gives the reason if the op stays float.
  std::string absorb() {
    if (std::string reason = findParameters(); !reason.empty())
      return reason;
    // Check and type the op as if it had float weights, then put its trained weights back.
    const SmallVector<Value> before(op->getOperands());
    for (OpOperand &operand : op->getOpOperands())
      if (const Value stored = sourceOf(operand.get());
          stored && !parameters.contains(operand.get()))
        if (std::optional<Bytes> real = realValues(stored))
          operand.set(createConstant(builder, stored.getLoc(), operand.get().getType(), *real));
    if (std::optional<std::string> reason = whyNot()) {
      op->setOperands(before);
      return *reason;
    }
    IntegerForm form = integerFormOf(
        op, {precision}, [&](Value tensor) { return parametersOf(tensor); }, /*readsWeights=*/true);
    keepTrainedWeights(before, form);
    rewire(form);
    return "";
  }

private:
  std::optional<std::string> whyNot() const {
    if (std::optional<std::string> reason = whyNoIntegerForm(op))
      return reason;
    for (const Value tensor : floatTensorsOf(op))
      if (isConstant(tensor) && !rangeOf(tensor).value_or(Range()).isFinite())
        return "it reads a NaN or an infinity";
    const auto trained = [&](Value tensor) { return parametersOf(tensor); };
    const Value result = op->getResult(0);
    if (const float least = leastResultScale(op, precision, trained);
        least > 0 && least > parametersOf(result).scales[0])
      return "its result's trained range is too narrow for its integer kernel";
    if (const Type target = targetOf(result);
        target && row.scales == Scales::LogSoftmax &&
        representableRange(storageOf(target), quantizationOf(target)).min < -16.5)
      return "its result's trained range is wider than that of its integer kernel";
    return whyKernelFails(op, precision, trained);
  }

  std::string findParameters() {
    Type first;
    for (OpOperand &operand : op->getOpOperands()) {
      const Value stored = sourceOf(operand.get());
      if (!isFloatActivation(operand) || constantAttribute(stored ? stored : operand.get()))
        continue;
      if (!stored || quantizationOf(stored.getType()).isPerChannel() ||
          (first && storageOf(first) != storageOf(stored.getType())))
        return "an input has no trained range";
      first = first ? first : stored.getType();
      parameters[operand.get()] = quantizationOf(stored.getType());
    }
    const auto *found = llvm::find_if(allPrecisions, [&](Precision each) {
      return first && isInteger(each) && activationStorage(each) == storageOf(first);
    });
    if (found == allPrecisions.end() || !hasKernel(row, *found))
      return first ? "LiteRT has no integer kernel for it" : "an input has no trained range";

    precision = *found;
    const bool inputsAgree = llvm::all_equal(llvm::make_second_range(parameters));
    for (const Value result : op->getResults()) {
      if (!isFloat32(result.getType()))
        continue;
      const Type target = targetOf(result);
      if (const std::optional<Quantization> fixed = fixedParameters(row.scales, precision))
        parameters[result] = *fixed;
      else if (row.scales == Scales::Shared && inputsAgree &&
               llvm::none_of(op->getOpOperands(), isLooseConstant))
        parameters[result] = quantizationOf(first);
      else if (target && storageOf(target) == storageOf(first) && op->getNumResults() == 1)
        parameters[result] = quantizationOf(target);
      else
        return "its result has no trained range";
    }
    return "";
  }

  static bool isLooseConstant(OpOperand &operand) {
    return isFloatActivation(operand) && foldsToConstant(operand.get());
  }

  Quantization parametersOf(Value tensor) const {
    if (row.scales == Scales::Shared)
      tensor = op->getResult(0);
    const auto known = parameters.find(tensor);
    return known != parameters.end()
               ? known->second
               : parametersFor(rangeOf(tensor).value_or(Range()), activationStorage(precision));
  }

  void keepTrainedWeights(ArrayRef<Value> before, IntegerForm &form) const {
    const std::optional<unsigned> position = row.operandWith(Role::Weights);
    const Value trained = position ? sourceOf(before[*position]) : nullptr;
    if (!trained || storageOf(trained.getType()) != storageOf(form.operands[*position]))
      return;
    const Quantization own = quantizationOf(trained.getType());
    const bool fitsKernel =
        precision == Precision::Uint8
            ? !own.isPerChannel()
            : llvm::all_of(own.zeroPoints, std::logical_not()) &&
                  (!own.isPerChannel() || own.axis == channelAxisOf(op, trained.getType()));
    // Scales that were widened to fit the bias stay widened.
    const Quantization safe = quantizationOf(form.operands[*position]);
    const auto isTooFine = [&](size_t channel) {
      return own.scales[own.isPerChannel() ? channel : 0] < safe.scales[channel] / 2;
    };
    if (!fitsKernel || llvm::any_of(llvm::seq(safe.scales.size()), isTooFine))
      return;
    form.operands[*position] = trained.getType();
    if (const std::optional<unsigned> bias = row.operandWith(Role::Bias);
        bias && operandAt(op, bias))
      form.operands[*bias] =
          biasType(form.operands[*bias],
                   form.operands[row.operandWith(Role::Activation).value_or(0)], trained.getType());
  }

  void rewire(const IntegerForm &form) {
    for (auto [operand, type] : llvm::zip(op->getOpOperands(), form.operands)) {
      if (operand.get().getType() == type)
        continue;
      const Value stored = sourceOf(operand.get());
      operand.set(!stored ? unroundedCopy(builder, operand.get(), type)
                  : quantizationOf(stored.getType()) == quantizationOf(type)
                      ? stored
                      : createConversion(builder, stored.getLoc(), stored, type));
    }
    const SmallVector<Type> floats(op->getResultTypes());
    adoptForm(op, form);
    builder.setInsertionPointAfter(op);
    for (auto [result, type] : llvm::zip(op->getResults(), floats)) {
      if (result.getType() == type)
        continue;
      const Value real = createConversion(builder, builder.getUnknownLoc(), result, type);
      result.replaceAllUsesExcept(real, real.getDefiningOp());
    }
  }

  Operation *op;
  const Operator &row;
  OpBuilder builder;
  Precision precision = Precision::Int8;
  llvm::MapVector<Value, Quantization> parameters;
};

/// A trained range does not bound the float values before it, which may hold a mask. Only a model
/// input is assumed to be within 2^31 quantization steps, unless it is added to logits.
bool mayBeHuge(Operation *quantize, const DenseSet<Value> &logits) {
  const Value source = quantize->getOperand(0);
  if (!isFloat32(source.getType()) || sourceOf(source) || isConstant(source) ||
      quantizationOf(quantize->getResult(0).getType()).scales.size() != 1)
    return false;
  return source.getDefiningOp() || logits.contains(source);
}

/// A QUANTIZE of a DEQUANTIZE needs no float in between, and at the same parameters no op at all.
void skipFloat(Operation *op) {
  const Value stored = sourceOf(op->getOperand(0));
  const Type type = op->getResult(0).getType();
  if (!stored || quantizationOf(stored.getType()).isPerChannel() ||
      quantizationOf(type).isPerChannel())
    return;
  if (storageOf(type) == storageOf(stored.getType()) &&
      quantizationOf(type) == quantizationOf(stored.getType()) &&
      llvm::none_of(op->getUsers(), llvm::IsaPred<mlir::func::ReturnOp>))
    op->getResult(0).replaceAllUsesWith(stored);
  else if (storageOf(type) == storageOf(stored.getType()))
    op->setOperand(0, stored);
}

} // namespace

bool useTrainedRanges(FuncOp function, llvm::function_ref<std::string(Operation *)> objection) {
  for (Operation *op : llvm::to_vector(operatorsOf(function))) {
    if (is(op, OpCode::FAKE_QUANT))
      replaceFakeQuant(op);
    else if (is(op, OpCode::QUANTIZE))
      foldIfConstant(op);
  }
  const DenseSet<Value> logits = logitTensors(function);
  bool hasRanges = false;
  for (Operation *op : llvm::to_vector(operatorsOf(function))) {
    hasRanges = hasRanges || is(op, OpCode::QUANTIZE) || is(op, OpCode::DEQUANTIZE);
    if (is(op, OpCode::QUANTIZE))
      skipFloat(op);
    if (is(op, OpCode::QUANTIZE) || is(op, OpCode::DEQUANTIZE) || precisionOf(op) != Precision::F32)
      continue;
    std::string reason = objection(op);
    if (reason.empty())
      reason = Absorber(op).absorb();
    if (!reason.empty())
      op->setDiscardableAttr(mark::whyFloat, StringAttr::get(op->getContext(), reason));
  }

  for (Operation *op : llvm::to_vector(operatorsOf(function)))
    if (is(op, OpCode::QUANTIZE) && !op->use_empty() && mayBeHuge(op, logits))
      guardQuantize(op);
  guardDomains(function);
  return hasRanges;
}

} // namespace tac
