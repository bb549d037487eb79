#include "core/devices/patterns/Trial.h"

#include "core/formats/mlir/MlirText.h"
#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/ir/Slices.h"
#include "core/ir/Verifier.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Rewrite/PatternApplicator.h"

namespace tac {
namespace {

constexpr int maxSteps = 32;

/// Leaves what a pattern erases in place, since it may become a decomposition.
class Recorder final : public mlir::PatternRewriter, mlir::RewriterBase::Listener {
public:
  explicit Recorder(Operation *root) : PatternRewriter(root->getContext()), root(root) {
    setListener(this);
  }

  void eraseOp(Operation *) override {}
  void replaceOp(Operation *op, Operation *with) override { replaceOp(op, with->getResults()); }
  void replaceOp(Operation *op, ValueRange with) override {
    if (op == root)
      replacements.assign(with.begin(), with.end());
  }
  void notifyOperationInserted(Operation *op, InsertPoint) override { made.push_back(op); }

  Operation *root;
  SmallVector<Operation *> made;
  SmallVector<Value> replacements;
};

SmallVector<Operation *> feedersOf(Operation *root, size_t depth,
                                   llvm::function_ref<bool(Operation *)> mayAbsorb) {
  llvm::SetVector<Operation *> ops;
  ops.insert(root);
  for (size_t start = 0; depth > 0; --depth)
    for (const size_t end = ops.size(); start < end; ++start)
      for (const Value operand : ops[start]->getOperands())
        if (Operation *feeder = operand.getDefiningOp();
            operatorOf(feeder) && !hasEffects(feeder) && mayAbsorb(feeder))
          ops.insert(feeder);
  SmallVector<Operation *> ordered(ops.begin(), ops.end());
  llvm::sort(ordered, std::mem_fn(&Operation::isBeforeInBlock));
  return ordered;
}

} // namespace

Trial::Trial(const VendorPattern &pattern, Operation *root,
             llvm::function_ref<bool(Operation *)> mayAbsorb)
    : pattern(pattern), root(root) {
  const SmallVector<Operation *> ops = feedersOf(root, pattern.depth, mayAbsorb);
  // Tensors that other ops read must stay outputs. The root's results come first.
  llvm::SetVector<Value> outputs(llvm::from_range, root->getResults());
  outputs.insert_range(outputsOf(ops));
  inputs = inputsOf(ops);
  copy = copyAsFunction(ops, inputs, outputs.getArrayRef(), "trial", *root->getContext(), copies);
  for (Operation *op : ops)
    originalOps[copies.lookup(op)] = op;
}

Expected<bool> Trial::applyAt(Operation *op, const VendorPattern &step,
                              SmallVector<Operation *> &pending) {
  mlir::PatternApplicator applicator(step.compiled);
  applicator.applyDefaultCostModel();
  Recorder recorder(op);
  if (failed(applicator.matchAndRewrite(op, recorder)))
    return false;
  const ValueRange results(recorder.replacements);
  if (!llvm::equal(results.getTypes(), op->getResultTypes()) ||
      llvm::is_contained(results, op->getResult(0)) ||
      llvm::any_of(op->getUsers(),
                   [&](Operation *user) { return llvm::is_contained(recorder.made, user); }))
    return fail("it must replace its root with other values of the same types");
  op->replaceAllUsesWith(results);
  for (Operation *each : recorder.made) {
    if (isa<TflDialect>(each->getDialect())) {
      TAC_TRY(within("it makes a " + displayName(each) + " that", verifyOp(each)));
      if (operatorOf(each) && hasEffects(each))
        return fail("it makes {0}, which has effects", displayName(each));
      if (operatorOf(each))
        pending.push_back(each);
      continue;
    }
    if (!llvm::equal(each->getResults(), results))
      return fail("{0} must replace the root, so that the matched ops can stand in for it",
                  each->getName());
    isAllowed = isAllowed && !llvm::errorToBool(withDiagnostics(*op->getContext(), [&] {
                  return each->getName().verifyInvariants(each);
                }));
    TAC_ASSIGN(vendorOps.emplace_back(), makeComposite(each, op));
  }
  return true;
}

/// Removes dead ops, and returns whether every absorbed op is a copy of one in the model.
bool Trial::sortOut(const DenseSet<Operation *> &before) {
  bool absorbsOnlyOriginals = true;
  for (Operation &op : llvm::make_early_inc_range(llvm::drop_begin(llvm::reverse(copy->front())))) {
    if (!op.use_empty()) {
      if (operatorOf(&op) && !before.contains(&op))
        made.insert(made.begin(), &op);
      continue;
    }
    if (Operation *original = originalOf(&op))
      absorbed.insert(absorbed.begin(), original);
    else if (operatorOf(&op) && before.contains(&op) && op.getNumOperands() > 0 &&
             !foldsToConstant(op.getResult(0)))
      absorbsOnlyOriginals = false;
    std::erase_if(vendorOps, [&](const VendorOp &each) { return each.composite == &op; });
    originalOps.erase(&op);
    op.erase();
  }
  return absorbsOnlyOriginals;
}

Expected<bool> Trial::apply(const Transformations &all) {
  const DenseSet<Operation *> before(llvm::from_range, llvm::make_pointer_range(copy->getOps()));
  SmallVector<Operation *> pending;
  TAC_ASSIGN(const bool matches,
             within(pattern.str(), applyAt(copies.lookup(root), pattern, pending)));
  if (!matches)
    return false;
  for (int steps = 0; !pending.empty();) {
    Operation *op = pending.pop_back_val();
    for (const VendorPattern &next : all.patterns) {
      if (next.device != pattern.device || !is(op, next.root) || op->use_empty())
        continue;
      TAC_ASSIGN(const bool applied, within(next.str(), applyAt(op, next, pending)));
      if (applied && ++steps == maxSteps)
        return fail("{0} does not end: it still applies after {1} rewrites of one op", next.str(),
                    maxSteps);
    }
  }
  return sortOut(before) && isAllowed;
}

void Trial::commit(mlir::SymbolTable &symbols) && {
  // Copies of constants stay copies.
  mlir::IRMapping back;
  back.map(copy->getArguments(), inputs);
  OpBuilder builder(root);
  int count = 0;
  for (Operation &op : copy->front().without_terminator()) {
    if (Operation *original = originalOf(&op)) {
      back.map(op.getResults(), original->getResults());
      continue;
    }
    Operation *placed = builder.clone(op, back);
    if (!operatorOf(placed))
      continue;
    mlir::NamedAttrList marks(root->getDiscardableAttrDictionary());
    for (const StringRef key : {mark::pattern, mark::ranges, mark::ranges8Bit})
      marks.erase(key);
    marks.set(mark::rewrite, builder.getStringAttr(pattern.name));
    if (const Attribute vendorOp = op.getDiscardableAttr(mark::vendorOp))
      marks.set(mark::vendorOp, vendorOp);
    placed->setDiscardableAttrs(marks.getDictionary(builder.getContext()));
    const std::string name = llvm::formatv("{0}/part_{1}", tensorName(root->getResult(0)), count++);
    placed->setLoc(locationFor(builder.getContext(), StringRef(name)));
  }
  for (auto [old, result] :
       llvm::zip(root->getResults(), copy->front().getTerminator()->getOperands())) {
    const Value value = back.lookup(result);
    if (llvm::is_contained(made, result.getDefiningOp()))
      setTensorName(value, tensorName(old));
    old.replaceAllUsesWith(value);
  }
  for (VendorOp &op : vendorOps) {
    op.composite = back.lookup(op.composite);
    addDecomposition(std::move(op), symbols);
  }
  for (Operation *op : llvm::reverse(absorbed))
    op->erase();
}

} // namespace tac
