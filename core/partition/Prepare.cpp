#include "core/partition/Prepare.h"

#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/ir/Verifier.h"
#include "core/partition/Raise.h"

#include "mlir/IR/Dominance.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Transforms/CSE.h"

namespace tac {
namespace {

/// Calls can double a function at each level, so their size is checked before they are inlined.
constexpr uint64_t maxInlinedOps = 16'000'000;

uint64_t inlinedSize(FuncOp function, const mlir::SymbolTable &symbols,
                     DenseMap<Operation *, uint64_t> &sizes) {
  if (const auto known = sizes.find(function); known != sizes.end())
    return known->second;
  uint64_t size = 0;
  for (Operation &op : function.getOps()) {
    auto call = dyn_cast<mlir::func::CallOp>(op);
    size = std::min(
        size + (call ? inlinedSize(symbols.lookup<FuncOp>(call.getCallee()), symbols, sizes) : 1),
        2 * maxInlinedOps);
  }
  return sizes[function] = size;
}

Error checkInlinedSize(ModuleOp module) {
  const mlir::SymbolTable symbols(module);
  DenseMap<Operation *, uint64_t> sizes;
  uint64_t total = 0;
  for (const FuncOp function : module.getOps<FuncOp>())
    if (!FuncOp(function).getOps<mlir::func::CallOp>().empty())
      total += inlinedSize(function, symbols, sizes);
  return total > maxInlinedOps
             ? fail("with its calls inlined, the model would have over {0:N} ops", maxInlinedOps)
             : Error::success();
}

Expected<FuncOp> mainFunction(ModuleOp module) {
  if (auto named = module.lookupSymbol<FuncOp>("main"))
    return named;
  for (const auto test : {+[](FuncOp each) { return isEntryPoint(each); },
                          +[](FuncOp each) { return each.isPublic(); }})
    for (const FuncOp function : module.getOps<FuncOp>())
      if (test(function))
        return function;
  return fail("the module has no public function");
}

/// Text need not name its inputs and outputs, but a runtime tells them apart by name.
void nameEnds(FuncOp function) {
  if (isEntryPoint(function))
    return;
  EndNames names = endNamesOf(function);
  for (const auto &[list, stem] :
       {std::pair(&names.inputs, "input_"), std::pair(&names.outputs, "output_")})
    for (auto [index, name] : llvm::enumerate(*list))
      name = name.empty() ? stem + std::to_string(index) : name;
  setEndNames(function, names);
}

} // namespace

void removeDeadOps(ModuleOp module) {
  for (FuncOp function : module.getOps<FuncOp>())
    for (Operation &op : llvm::make_early_inc_range(llvm::reverse(function.front())))
      if (op.use_empty() && !hasEffects(&op))
        op.erase();
}

void cleanUp(ModuleOp module) {
  constexpr llvm::StringLiteral keepApart = "tac.output";
  mlir::IRRewriter rewriter(module.getContext());
  removeDeadOps(module);
  for (FuncOp function : module.getOps<FuncOp>()) {
    // Two outputs that became one tensor could not both keep their names.
    llvm::SetVector<Operation *> givers;
    for (const Value output : function.front().getTerminator()->getOperands())
      if (Operation *giver = output.getDefiningOp(); giver && givers.insert(giver))
        giver->setDiscardableAttr(keepApart, rewriter.getI64IntegerAttr(std::ssize(givers)));
    mlir::DominanceInfo dominance;
    mlir::eliminateCommonSubExpressions(rewriter, dominance, function);
    for (Operation *giver : givers)
      giver->removeDiscardableAttr(keepApart);
  }
}

Error prepare(ModuleOp module) {
  TAC_ASSIGN(FuncOp main, mainFunction(module));
  if (main != &module.getBody()->front())
    main->moveBefore(&module.getBody()->front());
  nameEnds(main);
  TAC_ASSIGN(const std::vector<Signature> signatures, signaturesOf(module));
  for (const mlir::SymbolTable symbols(module); const Signature &signature : signatures)
    nameEnds(symbols.lookup<FuncOp>(signature.function));
  TAC_TRY(checkInlinedSize(module));
  inlineCalls(module);

  // Indices would keep equal ops apart, so they are set once those are merged.
  DenseMap<Operation *, int32_t> indices;
  for (FuncOp function : module.getOps<FuncOp>()) {
    if (llvm::is_contained(
            llvm::concat<const Type>(function.getArgumentTypes(), function.getResultTypes()),
            mlir::NoneType::get(module.getContext())))
      return fail("@{0} takes or returns `none`, which a subgraph cannot", function.getName());
    for (const auto [index, op] : llvm::enumerate(operatorsOf(function))) {
      indices[op] = static_cast<int32_t>(index);
      if (!op->getDiscardableAttrDictionary().empty())
        for (const StringRef key : {mark::device, mark::inferenceType, mark::cost, mark::origin,
                                    mark::rewrite, mark::fp16})
          op->removeDiscardableAttr(key);
    }
  }
  cleanUp(module);
  mlir::Builder builder(module.getContext());
  const StringAttr key = builder.getStringAttr(mark::origin);
  for (const FuncOp function : module.getOps<FuncOp>())
    for (Operation *op : operatorsOf(function))
      op->setDiscardableAttr(key, builder.getI32IntegerAttr(indices.at(op)));
  return Error::success();
}

} // namespace tac
