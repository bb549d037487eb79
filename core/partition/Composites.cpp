#include "core/partition/Composites.h"

#include "core/devices/libraries/Specialize.h"
#include "core/partition/Legalize.h"
#include "core/partition/Raise.h"

#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace tac {
namespace {

using mlir::quant::StorageCastOp;

constexpr llvm::StringLiteral compositeMark = "tac.composite";

SmallVector<Operation *> modelOperators(ModuleOp module) {
  SmallVector<Operation *> ops;
  for (const FuncOp function : module.getOps<FuncOp>())
    if (!function->hasAttr(mark::implements))
      llvm::append_range(ops, operatorsOf(function));
  return ops;
}

/// A constant that TOSA ops read becomes a TOSA op too.
void toTosaConstant(OpOperand &use) {
  auto cast = use.get().getDefiningOp<StorageCastOp>();
  const Value source = cast ? cast.getInput() : use.get();
  if (!constantAttribute(source))
    return;
  OpBuilder builder(use.getOwner());
  const Bytes data = constantBytes(source);
  const auto type = llvm::cast<mlir::ShapedType>(use.get().getType());
  use.set(mlir::tosa::ConstOp::create(
      builder, source.getLoc(), type,
      mlir::DenseElementsAttr::getFromRawBuffer(type, {data.data.data(), data.data.size()})));
}

} // namespace

void liftComposites(ModuleOp module, Method method) {
  mlir::SymbolTable symbols(module);
  mlir::Builder builder(module.getContext());
  for (Operation *op : modelOperators(module)) {
    if (!isQuantizedBy(method, op) || op->getParentOp()->hasAttr(compositeMark))
      continue;
    SmallVector<Operation *> ops{op};
    // Weights that are widened for this op alone go along with it.
    for (const Value operand : op->getOperands())
      if (!isPseudo(operand.getDefiningOp()) && foldsToConstant(operand) && operand.hasOneUse())
        (*ops.insert(ops.end() - 1, operand.getDefiningOp()))->moveBefore(op);
    outline(ops, "composite_" + operatorOf(op)->name().lower(),
            builder.getNamedAttr(compositeMark, builder.getUnitAttr()), /*takesConstants=*/true,
            symbols);
  }
}

Error insertLibraryFunctions(ModuleOp module, const Libraries &libraries,
                             const DeviceSet &devices) {
  llvm::SetVector<int> used;
  for (Operation *op : modelOperators(module)) {
    TAC_ASSIGN(const int device, deviceOf(op, devices));
    used.insert(device);
  }
  if (used.empty())
    used.insert(devices.host());
  const bool oneOpset =
      llvm::all_equal(llvm::map_range(used, [&](int device) { return libraries.opsetOf(device); }));
  mlir::SymbolTable symbols(module);
  for (const int device : used) {
    for (const Libraries::Function &function : libraries.functionsOf(device)) {
      const bool isShared = !function.isOwn && oneOpset;
      const std::string name =
          (isShared ? "" : devices[device].spec.name + ".") + FuncOp(function.op).getName().str();
      if (symbols.lookup(name))
        continue;
      FuncOp copy = FuncOp(function.op).clone();
      copy.setName(name);
      copy.setPrivate();
      if (!isShared)
        copy->setAttr(mark::device, StringAttr::get(module.getContext(), devices[device].name()));
      symbols.insert(copy);
    }
  }
  return Error::success();
}

Error specializeComposites(ModuleOp module) {
  const auto library = llvm::filter_to_vector(
      module.getOps<FuncOp>(), [](FuncOp function) { return function->hasAttr(mark::implements); });
  for (FuncOp composite : module.getOps<FuncOp>()) {
    Operation *op =
        composite->hasAttr(compositeMark) ? composite.front().back().getPrevNode() : nullptr;
    if (!operatorOf(op))
      continue;
    for (const StringRef device : {textMark(op, mark::device), StringRef()}) {
      const auto *function = llvm::find_if(library, [&](FuncOp each) {
        return textMark(each, mark::device).equals_insensitive(device) && implements(each, op);
      });
      if (function == library.end())
        continue;
      const auto expand = [&](OpBuilder &builder, Operation *site) {
        return specialize(builder, *function, site);
      };
      TAC_TRY(applyRewrite(op, {"library", expand}).takeError());
      composite->removeAttr(compositeMark);
      break;
    }
  }
  return Error::success();
}

Error expandToTosa(ModuleOp module, const Libraries &libraries, const DeviceSet &devices) {
  for (Operation *op : modelOperators(module)) {
    TAC_ASSIGN(const int device, deviceOf(op, devices));
    if (const Libraries::Function *function =
            libraries.opsetOf(device) == Opset::Xla ? libraries.functionFor(op, device) : nullptr)
      TAC_TRY(applyRewrite(op, function->rewrite).takeError());
  }
  module.walk([](Operation *op) {
    if (!llvm::isa_and_present<mlir::tosa::TosaDialect>(op->getDialect()))
      return;
    for (OpOperand &use : op->getOpOperands()) {
      // Between two TOSA ops, a tensor need not go back to its quantized type.
      if (auto toStorage = use.get().getDefiningOp<StorageCastOp>())
        if (auto fromStorage = toStorage.getInput().getDefiningOp<StorageCastOp>())
          use.set(fromStorage.getInput());
      toTosaConstant(use);
    }
  });
  for (FuncOp function : module.getOps<FuncOp>())
    for (Operation &op : llvm::make_early_inc_range(llvm::reverse(function.front())))
      if (mlir::isOpTriviallyDead(&op))
        op.erase();
  return Error::success();
}

} // namespace tac
