#include "core/quantize/ApplyPrecisions.h"

#include "core/ir/Names.h"
#include "core/quantize/Algorithm.h"
#include "core/quantize/CompensatedRounding.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Ends.h"
#include "core/quantize/ScaleGroups.h"
#include "core/support/Parallel.h"
#include "core/transforms/NarrowForms.h"

namespace tac {
namespace {

std::string nameWithType(Value tensor, Type type) {
  return (tensorName(tensor) + "_" + shortName(storageOf(type))).str();
}

/// An algorithm rounds a constant only if it has marked the ops that read it.
Bytes roundConstant(Operation *unrounded) {
  for (const QuantizationAlgorithm *algorithm : algorithmsOf(Algorithm::Accurate))
    if (std::optional<Bytes> data = algorithm->round(unrounded))
      return std::move(*data);
  return roundTo(unrounded->getResult(0).getType(),
                 Numbers<float>(bytesOf(unrounded->getAttr("value"))));
}

/// The unrounded constants, by their data and type.
using RoundingJobs = llvm::MapVector<std::pair<Attribute, Type>, SmallVector<Operation *, 1>>;

void addWeightOnlyJobs(ModuleOp module, mlir::Block &block, RoundingJobs &jobs) {
  OpBuilder builder(module.getContext());
  builder.setInsertionPointToEnd(&block);
  module.walk([&](Operation *op) {
    const int64_t bits = integerMark(op, mark::weightBits).value_or(32);
    for (const OpOperand *operand :
         bits < 32 ? floatWeightsOf(op) : SmallVector<OpOperand *, 1>()) {
      const Value weights = operand->get();
      const Type type =
          roundedType(weights, bits, channelAxisOf(op, weights.getType()), /*readsWeights=*/true);
      jobs[{constantAttribute(weights), type}].push_back(
          unroundedCopy(builder, weights, type).getDefiningOp());
    }
  });
}

Bytes roundCompensated(Operation *unrounded, const CompensatedRounding &rounding) {
  const Type type = unrounded->getResult(0).getType();
  const auto scales = quantizationOf(type).scales;
  std::vector<int8_t> stored(elementCount(type));
  const bool isFourBits = storageOf(type) == Storage::INT4;
  rounding.round(Numbers<float>(bytesOf(unrounded->getAttr("value"))), scales,
                 std::ssize(stored) / std::ssize(scales),
                 isFourBits ? std::pair(-8.0F, 7.0F) : std::pair(-127.0F, 127.0F), stored);
  return isFourBits ? Bytes::own(packBits(stored, 4)) : Bytes::own(std::move(stored));
}

class Applier {
public:
  Applier(FuncOp function, const PrecisionChoices &choices)
      : function(function), choices(choices), builder(function.getContext()) {}

  void apply() {
    // All forms are worked out while the whole function is still float.
    std::vector<std::pair<Operation *, Variant>> changed;
    for (Operation *op : operatorsOf(function)) {
      const std::optional<Variant> variant = choices.variantOf(op);
      if (variant && variant->precision == Precision::Fp16)
        op->setDiscardableAttr(mark::fp16, builder.getUnitAttr());
      if (variant && variant->weightBits != 0)
        op->setDiscardableAttr(
            mark::weightBits, builder.getI32IntegerAttr(static_cast<int32_t>(variant->weightBits)));
      if (variant && !variant->isFloat() &&
          isInteger(changed.emplace_back(op, *variant).second.precision))
        groupsAt(variant->precision).add(op);
    }
    for (ScaleGroups &each : llvm::make_second_range(groups))
      each.settle();
    DenseMap<Operation *, IntegerForm> forms;
    for (const auto &[op, variant] : changed)
      forms[op] = variant.precision == Precision::Hybrid
                      ? hybridFormOf(op, variant.storedBits(), /*readsWeights=*/true)
                      : integerFormOf(
                            op, variant,
                            [&](Value tensor) {
                              return groupsAt(variant.precision).parametersOf(tensor, op);
                            },
                            /*readsWeights=*/true);

    std::vector<Use> uses;
    for (Operation &op : function.front()) {
      const auto form = forms.find(&op);
      for (OpOperand &operand : op.getOpOperands()) {
        const Type wanted = form != forms.end() ? form->second.operands[operand.getOperandNumber()]
                            : &op == &function.front().back() ? outputType(operand.get())
                                                              : operand.get().getType();
        if (isFloat32(operand.get().getType()))
          uses.push_back({&operand, wanted});
      }
    }
    for (Value input : function.getArguments())
      input.setType(inputType(input));
    for (const auto &[op, variant] : changed)
      adoptForm(op, forms[op]);
    const llvm::SetVector<Value> outputs(llvm::from_range,
                                         function.front().getTerminator()->getOperands());
    for (const Use &use : uses)
      if (use.operand->get().getType() != use.wanted)
        use.operand->set(isConstant(use.operand->get()) ? constantFor(use) : conversionFor(use));
    // The float copy of an output takes its name in the file.
    for (const Value output : outputs)
      if (forms.contains(output.getDefiningOp()) && isQuantized(output.getType()))
        setTensorName(output, nameWithType(output, output.getType()));
    refreshType(function);
  }

private:
  struct Use {
    OpOperand *operand;
    Type wanted;
  };

  ScaleGroups &groupsAt(Precision precision) {
    return groups.try_emplace(precision, precision).first->second;
  }

  Type endType(Value end, Precision precision, std::optional<Quantization> (*fixed)(Value)) {
    if (!choices.convertsEnds || !isInteger(precision) || !isFloat32(end.getType()))
      return end.getType();
    return withElements(end.getType(), activationStorage(precision),
                        fixed(end).value_or(groupsAt(precision).parametersOf(end, nullptr)));
  }
  Type inputType(Value end) { return endType(end, inputPrecision(end), fixedInputParameters); }
  Type outputType(Value end) { return endType(end, outputPrecision(end), fixedOutputParameters); }

  Value constantFor(const Use &use) {
    const Value source = use.operand->get();
    Value &copy = copies[{source, use.wanted, 0}];
    builder.setInsertionPointAfterValue(source);
    return copy = copy ? copy : unroundedCopy(builder, source, use.wanted);
  }

  Value conversionFor(const Use &use) {
    const Value source = use.operand->get();
    const int site = choices.siteOf ? choices.siteOf(*use.operand) : 0;
    Operation *floatEnd = isFloat32(use.wanted) ? use.operand->getOwner() : source.getDefiningOp();
    const bool half = isHalf(floatEnd);
    Value &copy = copies[{source, use.wanted, 2 * site + (half ? 1 : 0)}];
    if (copy)
      return copy;
    builder.setInsertionPoint(use.operand->getOwner());
    copy = source;
    const auto convertTo = [&](Type type) {
      const std::string name = nameWithType(source, type);
      copy =
          createConversion(builder, locationFor(builder.getContext(), StringRef(name)), copy, type);
      if (half)
        copy.getDefiningOp()->setDiscardableAttr(mark::fp16, builder.getUnitAttr());
      if (choices.onConversion)
        choices.onConversion(copy.getDefiningOp(), site);
    };
    if (convertsThroughFloat(storageOf(source.getType()), storageOf(use.wanted)))
      convertTo(withElements(source.getType(), Storage::FLOAT32));
    convertTo(use.wanted);
    return copy;
  }

  FuncOp function;
  const PrecisionChoices &choices;
  OpBuilder builder;
  std::map<Precision, ScaleGroups> groups;
  DenseMap<std::tuple<Value, Type, int>, Value> copies;
};

} // namespace

void applyPrecisions(FuncOp function, const PrecisionChoices &choices) {
  Applier(function, choices).apply();
}

Error roundConstants(ModuleOp module, unsigned threads,
                     llvm::function_ref<bool(Operation *)> spared,
                     llvm::function_ref<const CompensatedRounding *(Operation *)> roundingOf) {
  // Functions that share weights keep sharing them.
  RoundingJobs jobs;
  module.walk([&](Operation *op) {
    if (isPseudo(op) && op->getNumResults() == 1 && op->use_empty())
      op->erase();
    else if (is(op, Pseudo::Unrounded) && !(spared && spared(op)))
      jobs[{op->getAttr("value"), op->getResult(0).getType()}].push_back(op);
  });
  // Only the file holds the weights of a weight-only op rounded, so no op reads these constants.
  mlir::Block unread;
  if (!spared)
    addWeightOnlyJobs(module, unread, jobs);
  std::vector<Bytes> rounded(jobs.size());
  TAC_TRY(parallelFor(jobs.size(), threads, [&](size_t index) {
    const ArrayRef<Operation *> copies = (jobs.begin() + static_cast<ptrdiff_t>(index))->second;
    const CompensatedRounding *rounding = roundingOf && copies.size() == 1 && copies[0]->hasOneUse()
                                              ? roundingOf(*copies[0]->user_begin())
                                              : nullptr;
    rounded[index] = rounding && bitWidth(storageOf(copies[0]->getResult(0).getType())) <= 8
                         ? roundCompensated(copies[0], *rounding)
                         : roundConstant(copies[0]);
    return Error::success();
  }));
  std::vector<NarrowForm> forms;
  for (const auto [job, data] : llvm::zip(jobs, rounded)) {
    const Type type = job.first.second;
    TAC_ASSIGN(const Attribute value, valueAttribute(type, data));
    if (bitWidth(storageOf(type)) <= 8)
      forms.push_back({job.first.first, type, value, /*isRounded=*/true});
    for (Operation *op : job.second) {
      OpBuilder builder(op);
      op->getResult(0).replaceAllUsesWith(createConstant(builder, op->getLoc(), type, value));
      op->erase();
    }
  }
  addNarrowForms(module, forms);
  return Error::success();
}

} // namespace tac
