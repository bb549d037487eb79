#include "core/accuracy/Trials.h"

#include "core/execute/HalfSimulation.h"
#include "core/quantize/ApplyPrecisions.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Guards.h"
#include "core/quantize/Ranges.h"
#include "core/quantize/ScaleGroups.h"

namespace tac {
namespace {

bool canRound(Value tensor) {
  const std::optional<Range> range =
      isFloat32(tensor.getType()) && !foldsToConstant(tensor) ? rangeOf(tensor) : std::nullopt;
  return range && range->isFinite() && !tensor.use_empty();
}

bool hasSafeInt8Form(Operation *op) {
  ScaleGroups groups(Precision::Int8);
  if (precisionOf(op) != Precision::F32 || whyNotQuantizable(op) ||
      !hasKernel(*operatorOf(op), Precision::Int8) || !groups.add(op))
    return false;
  groups.settle();
  return !groups.whyUnsafe(op);
}

void roundTensor(Value tensor) {
  OpBuilder builder(tensor.getContext());
  builder.setInsertionPointAfterValue(tensor);
  const Type narrow = withElements(tensor.getType(), Storage::INT8,
                                   parametersFor(rangeAt(tensor, Precision::Int8), Storage::INT8));
  const Value rounded = createConversion(builder, tensor.getLoc(), tensor, narrow);
  tensor.replaceAllUsesExcept(createConversion(builder, tensor.getLoc(), rounded, tensor.getType()),
                              rounded.getDefiningOp());
}

Error roundWeightsOf(ModuleOp module, const DenseSet<Operation *> &ops, Change change,
                     const TrialOptions &options) {
  const Method method = change == Change::Hybrid        ? Method::Drq
                        : options.method == Method::Ptq ? Method::WeightOnly
                                                        : options.method;
  const auto objection = [&](Operation *op) {
    return ops.contains(op) ? "" : std::string("it is not on trial");
  };
  return quantizeWeights(module, method, {change == Change::FourBits ? 4U : 8U, options.blockSize},
                         1, {objection, nullptr})
      .takeError();
}

} // namespace

bool needsOwnTrial(Operation *op) {
  const Operator &row = *operatorOf(op);
  const auto inputs =
      llvm::filter_to_vector(llvm::make_pointer_range(op->getOpOperands()),
                             [](OpOperand *operand) { return isFloatActivation(*operand); });
  if (llvm::any_of(inputs, [](const OpOperand *input) { return isConstant(input->get()); }))
    return true;
  return row.scales != Scales::Free &&
         (row.scales != Scales::Shared || row.work != Work::Copy || inputs.size() > 1);
}

std::vector<Trial> trialsOf(ArrayRef<Operation *> ops, const TrialOptions &options) {
  const bool isPtq = options.method == Method::Ptq;
  std::vector<Trial> trials;
  llvm::SetVector<Value> tensors;
  for (Operation *op : ops) {
    const auto add = [&](Change change, bool applies) {
      if (applies && keyOf(op).origin != OpKey::unknown)
        trials.push_back({change, op});
    };
    const bool hasWeights = roundedElements(op, isPtq ? Method::WeightOnly : options.method) > 0;
    add(Change::Weights, hasWeights);
    add(Change::FourBits, hasWeights && options.triesFourBits);
    add(Change::Hybrid,
        hasWeights && isPtq && hasHybridKernel(op, 8) && operatorOf(op)->work != Work::Copy);
    add(Change::Half, options.triesHalves && precisionOf(op) == Precision::F32 && !hasEffects(op) &&
                          operatorOf(op)->work != Work::Copy);
    // Small weights are rounded only in an integer op.
    add(Change::Integer,
        isPtq && (needsOwnTrial(op) || (!hasWeights && operandFor(op, Role::Weights))) &&
            hasSafeInt8Form(op));
    tensors.insert_range(
        llvm::make_filter_range(op->getOperands(), llvm::IsaPred<mlir::BlockArgument>));
    tensors.insert_range(op->getResults());
  }
  for (const Value tensor : tensors)
    if (isPtq && canRound(tensor) && keyOf(tensor) == ownKeyOf(tensor) &&
        keyOf(tensor).origin != OpKey::unknown)
      trials.push_back({Change::Tensor, nullptr, tensor});
  std::map<Change, std::vector<Trial>> byChange;
  for (const Trial &trial : std::exchange(trials, {}))
    byChange[trial.change].push_back(trial);
  for (const std::vector<Trial> &alike : llvm::make_second_range(byChange))
    llvm::append_range(trials, alike);
  return trials;
}

Error applyTrials(ModuleOp module, ArrayRef<Trial> trials, const TrialOptions &options) {
  const Change change = trials[0].change;
  const DenseSet<Operation *> ops(llvm::from_range,
                                  llvm::map_range(trials, std::mem_fn(&Trial::op)));
  if (change == Change::Tensor) {
    for (const Trial &trial : trials)
      roundTensor(trial.tensor);
  } else if (change == Change::Integer || change == Change::Half) {
    const Variant variant{change == Change::Half ? Precision::Fp16 : Precision::Int8};
    for (const FuncOp function : module.getOps<FuncOp>()) {
      applyPrecisions(function, {[&](Operation *op) {
                        return ops.contains(op) ? std::optional(variant) : std::nullopt;
                      }});
      guardDomains(function);
    }
    simulateHalves(module);
  } else {
    TAC_TRY(roundWeightsOf(module, ops, change, options));
  }
  return roundConstants(module, 1);
}

} // namespace tac
