#include "core/formats/mlir/Regions.h"

#include "core/ir/Constants.h"
#include "core/ir/Dialect.h"

#include "mlir/Transforms/RegionUtils.h"

namespace tac {
namespace {

using mlir::func::CallOp;

constexpr std::array<StringRef, 2> loopFields{"cond", "body"};
constexpr std::array<StringRef, 2> branchFields{"then_branch", "else_branch"};

/// Returns the callee if the block only forwards its arguments to one call, or else null.
Attribute forwardedCallee(mlir::Block &block) {
  auto call = dyn_cast<CallOp>(block.front());
  return call && call->getNextNode() == &block.back() &&
                 llvm::equal(call.getOperands(), block.getArguments()) &&
                 llvm::equal(call.getResults(), block.back().getOperands())
             ? call.getCalleeAttr()
             : nullptr;
}

Attribute outline(mlir::Region &region, ArrayRef<Value> captured, bool carriesCaptured,
                  StringRef name, mlir::SymbolTable &symbols) {
  mlir::Block &block = region.front();
  if (const Attribute callee = forwardedCallee(block); callee && captured.empty())
    return callee;
  OpBuilder builder = OpBuilder::atBlockBegin(&block);
  llvm::SetVector<Value> outer;
  mlir::getUsedValuesDefinedAbove(region, outer);
  for (const Value value : outer)
    if (!llvm::is_contained(captured, value))
      mlir::replaceAllUsesInRegionWith(value, builder.clone(*value.getDefiningOp())->getResult(0),
                                       region);
  for (const Value value : captured)
    mlir::replaceAllUsesInRegionWith(value, block.addArgument(value.getType(), value.getLoc()),
                                     region);

  SmallVector<Value> results(block.back().getOperands());
  if (carriesCaptured)
    llvm::append_range(results, block.getArguments().take_back(captured.size()));
  block.back().erase();
  builder.setInsertionPointToEnd(&block);
  mlir::func::ReturnOp::create(builder, builder.getUnknownLoc(), results);
  auto function = FuncOp::create(
      builder.getUnknownLoc(), name,
      builder.getFunctionType(block.getArgumentTypes(), ValueRange(results).getTypes()));
  function.getBody().takeBody(region);
  function.setPrivate();
  return mlir::FlatSymbolRefAttr::get(symbols.insert(function));
}

Error outlineOp(Operation *op, mlir::SymbolTable &symbols) {
  const bool isLoop = is(op, OpCode::WHILE);
  if ((!isLoop && !is(op, OpCode::IF)) || op->getNumRegions() != 2)
    return fail("{0} cannot have {1} regions", describe(op), op->getNumRegions());
  for (mlir::Region &region : op->getRegions())
    if (!region.hasOneBlock() || region.front().empty() ||
        !is(&region.front().back(), Pseudo::Yield) ||
        region.getNumArguments() != op->getNumOperands() - (isLoop ? 0 : 1))
      return fail(
          "each region of {0} must be one block that takes the op's operands and ends in tfl.yield",
          describe(op));

  llvm::SetVector<Value> outer;
  mlir::getUsedValuesDefinedAbove(op->getRegions(), outer);
  const auto captured = llvm::filter_to_vector(outer, [](Value value) {
    return !isConstant(value) && !is(value.getDefiningOp(), Pseudo::NoValue);
  });
  mlir::NamedAttrList options(optionsOf(op));
  for (const auto [region, field] : llvm::zip(op->getRegions(), isLoop ? loopFields : branchFields))
    options.set(field, outline(region, captured, field == "body",
                               ((isLoop ? "while_" : "") + field).str(), symbols));

  SmallVector<Value> operands(op->getOperands());
  SmallVector<Type> results(op->getResultTypes());
  llvm::append_range(operands, captured);
  if (isLoop)
    llvm::append_range(results, ValueRange(captured).getTypes());
  OpBuilder builder(op);
  Operation *plain =
      createOp(builder, op->getLoc(), operatorOf(op)->code, results, operands, options);
  plain->setDiscardableAttrs(op->getDiscardableAttrDictionary());
  op->replaceAllUsesWith(plain->getResults().take_front(op->getNumResults()));
  op->erase();
  return Error::success();
}

} // namespace

Error outlineRegions(ModuleOp module) {
  SmallVector<Operation *> innerFirst;
  module.walk([&](Operation *op) {
    if (operatorOf(op) && op->getNumRegions() > 0)
      innerFirst.push_back(op);
  });
  mlir::SymbolTable symbols(module);
  for (Operation *op : innerFirst)
    TAC_TRY(outlineOp(op, symbols));
  return Error::success();
}

void giveLoopsRegions(ModuleOp module) {
  const mlir::SymbolTable symbols(module);
  module.walk([&](Operation *op) {
    if (!is(op, OpCode::WHILE))
      return;
    mlir::OperationState state(op->getLoc(), op->getName(), op->getOperands(), op->getResultTypes(),
                               op->getAttrDictionary().getValue());
    OpBuilder builder(op->getContext());
    for (const StringRef field : loopFields) {
      const auto name = dyn_cast_if_present<mlir::FlatSymbolRefAttr>(state.attributes.erase(field));
      auto callee = name ? symbols.lookup<FuncOp>(name.getAttr()) : nullptr;
      if (!callee || callee.getNumArguments() != op->getNumOperands())
        return;
      const Location unknown = builder.getUnknownLoc();
      mlir::Block *block =
          builder.createBlock(state.addRegion(), {}, callee.getArgumentTypes(),
                              SmallVector<Location>(callee.getNumArguments(), unknown));
      auto call = CallOp::create(builder, unknown, callee, block->getArguments());
      builder.create(unknown, builder.getStringAttr("tfl.yield"), call.getResults());
    }
    builder.setInsertionPoint(op);
    op->replaceAllUsesWith(builder.create(state));
    op->erase();
  });
}

} // namespace tac
