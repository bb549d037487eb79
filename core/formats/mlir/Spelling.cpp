#include "core/formats/mlir/Spelling.h"

#include "core/formats/mlir/Regions.h"
#include "core/formats/mlir/SavedModel.h"
#include "core/ir/Constants.h"
#include "core/ir/Dialect.h"
#include "core/ir/Precision.h"
#include "core/ir/TacDialect.h"
#include "core/ir/Verifier.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace tac {
namespace {

constexpr llvm::StringLiteral initializerOption = "session_init_function";

/// In the order of the file's list.
constexpr llvm::StringLiteral lstmIntermediates[] = {
    "input_to_input_intermediate", "input_to_forget_intermediate", "input_to_cell_intermediate",
    "input_to_output_intermediate", "effective_hidden_scale_intermediate"};

/// Lets `tf.Const` and `tf.If` parse, which TensorFlow mixes with `tfl` ops.
struct TfDialect : mlir::Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TfDialect)
  static constexpr llvm::StringLiteral getDialectNamespace() { return "tf"; }

  explicit TfDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, mlir::TypeID::get<TfDialect>()) {
    allowUnknownOperations();
  }
};

/// An unregistered op keeps what is written in `<{ }>` apart from its attributes.
Attribute attributeOf(Operation *op, StringRef name) {
  const auto properties = dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute());
  return properties && properties.contains(name) ? properties.get(name) : op->getAttr(name);
}

Error replaceForeignOp(Operation *op) {
  OpBuilder builder(op);
  const StringRef name = op->getName().getStringRef();
  Operation *replacement = nullptr;
  if ((name == "arith.constant" || name == "tf.Const") && op->getNumResults() == 1) {
    const Type type = op->getResult(0).getType();
    TAC_TRY(within(name, verifyTensor(type)));
    TAC_TRY(within(name, checkValue(type, attributeOf(op, "value"))));
    replacement =
        createConstant(builder, op->getLoc(), type, attributeOf(op, "value")).getDefiningOp();
  } else if (name == "tf.If") {
    mlir::NamedAttrList branches;
    for (const StringRef branch : {"then_branch", "else_branch"})
      if (const Attribute callee = attributeOf(op, branch))
        branches.append(branch, callee);
    replacement = createOp(builder, op->getLoc(), OpCode::IF, op->getResultTypes(),
                           op->getOperands(), branches);
    TAC_TRY(within(name, verifyOp(replacement)));
  } else {
    return Error::success();
  }
  op->replaceAllUsesWith(replacement);
  op->erase();
  return Error::success();
}

/// TensorFlow writes the state of a recurrent op as a constant of zeros.
void makeStateVariable(Operation *op) {
  OpBuilder builder(op);
  for (OpOperand &operand : op->getOpOperands()) {
    const Value state = operand.get();
    if (operatorOf(op)->role(operand.getOperandNumber()) == Role::State && constantAttribute(state))
      operand.set(createPseudo(
          builder, state.getLoc(), Pseudo::Variable,
          withDetail(state.getType(), detail_key::variable, builder.getBoolAttr(true))));
  }
}

void gatherIntermediates(Operation *op) {
  mlir::Builder builder(op->getContext());
  SmallVector<Attribute> list;
  for (const StringRef name : lstmIntermediates) {
    const auto given = dyn_cast_if_present<mlir::TypeAttr>(op->removeAttr(name));
    if (!given || !isa<mlir::TensorType>(given.getValue()))
      continue;
    const Type type = findStorage(given.getValue())
                          ? given.getValue()
                          : withElements(given.getValue(), Storage::FLOAT32);
    list.push_back(sideTensorAttribute(name, type));
  }
  if (!list.empty())
    op->setAttr(option::intermediates, builder.getArrayAttr(list));
}

Error checkFunction(FuncOp function) {
  if (!function.getBody().hasOneBlock() || !isa<mlir::func::ReturnOp>(function.front().back()))
    return fail("it must have a body of one block that ends in a return");
  for (const Type input : function.getArgumentTypes())
    if (isa<mlir::TensorType>(input) || (!isa<mlir::NoneType>(input) && function.isPublic() &&
                                         !function->hasAttr(mark::implements)))
      TAC_TRY(within("an input", verifyTensor(input)));
  return Error::success();
}

} // namespace

void registerTextDialects(mlir::DialectRegistry &registry) {
  registry.insert<mlir::arith::ArithDialect, mlir::tosa::TosaDialect, TfDialect>();
}

Error fromTensorFlowSpelling(ModuleOp module) {
  module.getContext()->loadDialect<TflDialect>();
  SmallVector<Operation *> ops;
  for (Operation &top : *module.getBody()) {
    auto function = dyn_cast<FuncOp>(top);
    if (!function)
      return fail("a module may hold only functions, not {0}", top.getName().getStringRef());
    TAC_TRY(within("@" + function.getName(), checkFunction(function)));
    function.getBody().walk([&](Operation *op) { ops.push_back(op); });
  }
  for (Operation *op : ops) {
    if (!operatorOf(op)) {
      TAC_TRY(replaceForeignOp(op));
      continue;
    }
    if (operatorOf(op)->work == Work::Recurrent) {
      makeStateVariable(op);
      gatherIntermediates(op);
    }
    if (auto name = op->getAttrOfType<StringAttr>(initializerOption))
      op->setAttr(initializerOption, mlir::FlatSymbolRefAttr::get(name));
  }
  TAC_TRY(upgradePins(module));
  TAC_TRY(outlineRegions(module));
  readSavedModelAttributes(module);
  return verifyCalls(module);
}

void toTensorFlowSpelling(ModuleOp module) {
  writeSavedModelAttributes(module);
  giveLoopsRegions(module);
  module.walk([](Operation *op) {
    if (auto symbol = op->getAttrOfType<mlir::FlatSymbolRefAttr>(initializerOption))
      op->setAttr(initializerOption, symbol.getAttr());
  });
}

} // namespace tac
