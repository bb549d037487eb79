#include "core/export/NpuCalls.h"

#include "core/ir/Constants.h"
#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/ir/Schema.h"
#include "core/ir/Verifier.h"
#include "core/partition/Raise.h"

#include "flatbuffers/flexbuffers.h"

namespace tac {
namespace {

constexpr llvm::StringLiteral npuCall = "odml.npu_call";
constexpr llvm::StringLiteral cpuCall = "odml.cpu_call";

bool isWrapper(Operation *op) {
  const auto name = op->getAttrOfType<StringAttr>("name");
  return is(op, OpCode::STABLEHLO_COMPOSITE) && name && (name == npuCall || name == cpuCall);
}

bool isCopy(Operation *op) {
  return is(op, OpCode::CAST) && op->getOperand(0).getType() == op->getResult(0).getType();
}

/// LiteRT computes shapes, and ops on constants, when it prepares a subgraph. Such a tensor
/// corrupts its heap as the result of a composite, so the function returns a copy.
void copyResultsKnownAhead(FuncOp function) {
  DenseSet<Operation *> ahead;
  const auto isAhead = [&](Value value) {
    return isPseudo(value.getDefiningOp()) || ahead.contains(value.getDefiningOp());
  };
  for (Operation *op : operatorsOf(function))
    if (is(op, OpCode::SHAPE) || is(op, OpCode::RANK) ||
        (!hasEffects(op) && llvm::all_of(op->getOperands(), isAhead)))
      ahead.insert(op);
  Operation *end = function.front().getTerminator();
  OpBuilder builder(end);
  for (OpOperand &result : end->getOpOperands()) {
    const Value value = result.get();
    if (!isAhead(value) || bitWidth(storageOf(value.getType())) < 8)
      continue;
    result.set(createOp(builder, locationFor(builder.getContext(), tensorName(value)), OpCode::CAST,
                        value.getType(), value)
                   ->getResult(0));
  }
}

/// Inlines the wrapper composites. Their ops are moved and not cloned, since a plan may refer to
/// them, so a composite whose function has another use stays wrapped. The composites, and the
/// copies of results, move to `discarded`.
void dissolveWrappers(ModuleOp module, mlir::Block &discarded) {
  mlir::SymbolTable symbols(module);
  DenseMap<StringAttr, int> uses;
  SmallVector<Operation *> wrappers;
  for (const FuncOp function : module.getOps<FuncOp>()) {
    for (Operation *op : operatorsOf(function)) {
      for (const StringAttr callee : calleesOf(op))
        ++uses[callee];
      if (isWrapper(op))
        wrappers.push_back(op);
    }
  }
  const auto discard = [&](Operation *op) {
    op->dropAllReferences();
    op->moveBefore(&discarded, discarded.end());
  };
  for (Operation *op : wrappers) {
    auto callee = symbols.lookup<FuncOp>(calleesOf(op).front());
    if (uses[callee.getNameAttr()] > 1 || isEntryPoint(callee) ||
        !llvm::equal(callee.getArgumentTypes(), op->getOperandTypes()) ||
        !llvm::equal(callee.getResultTypes(), op->getResultTypes()))
      continue;
    for (OpOperand &result : callee.front().getTerminator()->getOpOperands()) {
      if (Operation *copy = result.get().getDefiningOp(); isCopy(copy) && copy->hasOneUse()) {
        result.set(copy->getOperand(0));
        discard(copy);
      }
    }
    for (auto [argument, operand] : llvm::zip(callee.getArguments(), op->getOperands()))
      argument.replaceAllUsesWith(operand);
    for (Operation &inner : llvm::make_early_inc_range(callee.front().without_terminator()))
      inner.moveBefore(op);
    op->replaceAllUsesWith(callee.front().getTerminator()->getOperands());
    discard(op);
    symbols.erase(callee);
  }
}

/// Returns the decompositions of composites. LiteRT offers none of their ops to a plugin.
llvm::DenseSet<StringAttr> decompositionsIn(ModuleOp module) {
  llvm::DenseSet<StringAttr> names;
  module.walk([&](Operation *op) {
    if (is(op, OpCode::STABLEHLO_COMPOSITE))
      names.insert_range(calleesOf(op));
  });
  return names;
}

Value placeholder(OpBuilder builder) {
  const auto type = RankedTensorType::get({1}, builder.getF32Type());
  return createConstant(builder, builder.getUnknownLoc(), type,
                        mlir::DenseElementsAttr::get(type, 0.0F));
}

/// Adds an unused input or output to a composite that has none, since LiteRT would not run it.
void padEnds(mlir::func::CallOp call, FuncOp callee) {
  mlir::Block &body = callee.front();
  if (call.getNumOperands() == 0) {
    const Value input = placeholder(OpBuilder(call));
    call->insertOperands(0, input);
    body.addArgument(input.getType(), input.getLoc());
  }
  if (call.getNumResults() == 0)
    body.getTerminator()->insertOperands(0, placeholder(OpBuilder::atBlockBegin(&body)));
  refreshType(callee);
}

void replaceWithComposite(mlir::func::CallOp call, FuncOp callee, StringRef name) {
  flexbuffers::Builder noAttributes;
  noAttributes.Map([] {});
  noAttributes.Finish();
  // Qualcomm's compiler tells the inputs of a partition apart by their names.
  for (auto [argument, operand] : llvm::zip(callee.getArguments(), call.getOperands()))
    argument.setLoc(locationFor(call.getContext(), tensorName(operand)));
  copyResultsKnownAhead(callee);
  padEnds(call, callee);
  OpBuilder builder(call);
  const auto names = llvm::map_to_vector(callee.front().getTerminator()->getOperands(), tensorName);
  Operation *composite = createOp(
      builder, locationFor(call.getContext(), names), OpCode::STABLEHLO_COMPOSITE,
      callee.getResultTypes(), call.getOperands(),
      {builder.getNamedAttr("name", builder.getStringAttr(name)),
       builder.getNamedAttr("decomposition", call.getCalleeAttr()),
       builder.getNamedAttr("composite_attributes",
                            builder.getStringAttr(llvm::toStringRef(noAttributes.GetBuffer())))});
  composite->setDiscardableAttr(mark::device, call->getAttr(mark::device));
  callee->removeAttr(mark::interfaceName);
  call->replaceAllUsesWith(composite->getResults().take_front(call.getNumResults()));
  call.erase();
}

} // namespace

void wrapInNpuCalls(ModuleOp module, ArrayRef<std::string> deviceNames) {
  // Keep the removed ops alive until the end, so that no new op reuses an address that a plan
  // holds.
  mlir::Block discarded;
  dissolveWrappers(module, discarded);
  const llvm::DenseSet<StringAttr> decompositions = decompositionsIn(module);
  // LiteRT resets the variable tensors inside a composite at each run.
  const auto skips = [&](Operation *op) {
    return isWrapper(op) || llvm::any_of(op->getOperandTypes(), isVariable) ||
           llvm::any_of(op->getResultTypes(), isVariable) ||
           decompositions.contains(op->getParentOfType<FuncOp>().getNameAttr());
  };
  raiseSubgraphs(module, {skips, /*ignoreInferenceType=*/true, /*keepsOrder=*/true,
                          /*takesConstants=*/true});
  // Weights that are decoded for no partition come in as arguments. LiteRT decodes a constant only
  // once, and the results of a composite do not last. DENSIFY reads nothing but constants.
  raiseSubgraphs(module, {[&](Operation *op) { return skips(op) || is(op, OpCode::DENSIFY); },
                          /*ignoreInferenceType=*/true, /*keepsOrder=*/true});

  const mlir::SymbolTable symbols(module);
  module.walk([&](mlir::func::CallOp call) {
    const bool isForPlugin = llvm::is_contained(deviceNames, textMark(call, mark::device)) &&
                             !llvm::all_of(call.getOperands(), foldsToConstant) &&
                             call.getNumResults() > 0;
    replaceWithComposite(call, symbols.lookup<FuncOp>(call.getCallee()),
                         isForPlugin ? npuCall : cpuCall);
  });
}

bool isNpuCall(Operation *op) {
  return isWrapper(op) && op->getAttrOfType<StringAttr>("name") == npuCall;
}

void unwrapNpuCalls(ModuleOp module) {
  mlir::Block discarded;
  dissolveWrappers(module, discarded);
}

} // namespace tac
