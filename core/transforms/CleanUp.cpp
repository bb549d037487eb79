#include "core/transforms/CleanUp.h"

#include "core/ir/Names.h"
#include "core/ir/Verifier.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/TinyPtrVector.h"

namespace tac {
namespace {

using mlir::func::CallOp;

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

void inlineInto(FuncOp function, const mlir::SymbolTable &symbols, DenseSet<Operation *> &done) {
  if (!done.insert(function).second)
    return;
  for (CallOp call : llvm::make_early_inc_range(function.getOps<CallOp>())) {
    auto callee = symbols.lookup<FuncOp>(call.getCalleeAttr().getAttr());
    inlineInto(callee, symbols, done);
    mlir::IRMapping values;
    values.map(callee.getArguments(), call.getOperands());
    OpBuilder builder(call);
    for (Operation &op : callee.front().without_terminator())
      builder.clone(op, values);
    call->replaceAllUsesWith(
        llvm::map_to_vector(callee.front().getTerminator()->getOperands(),
                            [&](Value value) { return values.lookup(value); }));
    call.erase();
  }
}

void removeUnusedFunctions(ModuleOp module, const mlir::SymbolTable &symbols) {
  llvm::SetVector<FuncOp> used;
  for (FuncOp function : module.getOps<FuncOp>())
    if (function.isPublic() || isEntryPoint(function))
      used.insert(function);
  for (size_t index = 0; index < used.size(); ++index)
    for (Operation &op : FuncOp(used[index]).getOps())
      for (const StringAttr callee : calleesOf(&op))
        used.insert(symbols.lookup<FuncOp>(callee));
  for (FuncOp function : llvm::make_early_inc_range(module.getOps<FuncOp>()))
    if (!used.contains(function))
      function.erase();
}

/// MLIR's CSE visits the ops of its table again at each probe and growth, which is slow once they
/// outgrow the cache. This table holds their hashes.
void mergeEqualOps(FuncOp function) {
  using Equivalence = mlir::OperationEquivalence;
  Operation *terminator = function.front().getTerminator();
  DenseMap<uint64_t, llvm::TinyPtrVector<Operation *>> byHash;
  for (Operation &op : llvm::make_early_inc_range(function.front().without_terminator())) {
    // Two outputs that became one tensor could not both keep their names.
    if (!mlir::isMemoryEffectFree(&op) || llvm::is_contained(op.getUsers(), terminator))
      continue;
    const uint64_t hash =
        Equivalence::computeHash(&op, Equivalence::directHashValue, Equivalence::ignoreHashValue,
                                 Equivalence::IgnoreLocations);
    // DenseMap reserves the two highest keys, so halve the hash.
    llvm::TinyPtrVector<Operation *> &alike = byHash[hash / 2];
    const auto *equal = llvm::find_if(alike, [&](Operation *earlier) {
      return Equivalence::isEquivalentTo(earlier, &op, Equivalence::IgnoreLocations);
    });
    if (equal == alike.end()) {
      alike.push_back(&op);
      continue;
    }
    if (isa<mlir::UnknownLoc>((*equal)->getLoc()))
      (*equal)->setLoc(op.getLoc());
    op.replaceAllUsesWith(*equal);
    op.erase();
  }
}

} // namespace

Error inlineCalls(ModuleOp module) {
  TAC_TRY(checkInlinedSize(module));
  const mlir::SymbolTable symbols(module);
  DenseSet<Operation *> done;
  for (const FuncOp function : module.getOps<FuncOp>())
    inlineInto(function, symbols, done);
  removeUnusedFunctions(module, symbols);
  return Error::success();
}

void removeDeadOps(ModuleOp module) {
  for (FuncOp function : module.getOps<FuncOp>())
    for (Operation &op : llvm::make_early_inc_range(llvm::reverse(function.front())))
      if (op.use_empty() && (!hasEffects(&op) || mlir::wouldOpBeTriviallyDead(&op)))
        op.erase();
}

void cleanUp(ModuleOp module) {
  removeDeadOps(module);
  for (const FuncOp function : module.getOps<FuncOp>())
    mergeEqualOps(function);
}

} // namespace tac
