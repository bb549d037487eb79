#include "core/devices/libraries/Specialize.h"

#include "core/devices/libraries/Site.h"
#include "core/formats/mlir/MlirText.h"
#include "core/ir/Elements.h"
#include "core/ir/Precision.h"
#include "core/ir/Schema.h"
#include "core/transforms/Emitter.h"
#include "core/transforms/Folding.h"

#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/IR/Verifier.h"

namespace tac {
namespace {

namespace tosa = mlir::tosa;

Type storageTensor(Type tensor) {
  return RankedTensorType::get(storedShape(tensor),
                               elementTypeFor(storageOf(tensor), tensor.getContext()));
}

class Specializer {
public:
  Specializer(FuncOp function, Operation *op)
      : function(function), site(op), builder(op->getContext()), location(builder.getUnknownLoc()),
        isTosa(llvm::any_of(function.getOps(), [](Operation &each) {
          return isa_and_present<tosa::TosaDialect>(each.getDialect());
        })) {
    builder.setInsertionPointToEnd(&body);
  }

  /// Builds the body and returns its result, or null if the call site lacks something that it
  /// binds.
  Expected<Value> build() {
    for (const mlir::BlockArgument argument : function.getArguments()) {
      TAC_ASSIGN(const Value bound, bind(argument));
      if (!bound)
        return nullptr;
      values.map(argument, bound);
    }
    Operation *terminator = function.front().getTerminator();
    if (terminator->getNumOperands() != 1 || !terminator->getOperand(0).getDefiningOp())
      return fail("it must return one value, which one of its ops makes");
    for (Operation &op : function.front().without_terminator()) {
      TAC_ASSIGN(const bool fits,
                 copy(op, llvm::is_contained(op.getResults(), terminator->getOperand(0))));
      if (!fits)
        return nullptr;
    }
    return withSiteType(values.lookup(terminator->getOperand(0)));
  }

  mlir::Block body;

private:
  /// TOSA works on the stored integers, where `tfl` ops take tensors as they are.
  Value asOperand(Value tensor) {
    if (!isTosa || tensor.getType() == storageTensor(tensor.getType()))
      return tensor;
    return mlir::quant::StorageCastOp::create(builder, location, storageTensor(tensor.getType()),
                                              tensor);
  }

  Value withSiteType(Value result) {
    const Type wanted = site.type("output");
    return result.getType() == wanted
               ? result
               : mlir::quant::StorageCastOp::create(builder, location, wanted, result);
  }

  Expected<Value> bind(mlir::BlockArgument argument) {
    const auto name = function.getArgAttrOfType<StringAttr>(argument.getArgNumber(), mark::bind);
    if (!name)
      return fail("argument {0} needs a {1}", argument.getArgNumber(), mark::bind);
    if (const std::optional<Value> operand = site.operand(name))
      return *operand                         ? asOperand(*operand)
             : isTosa || name == "real_input" ? Value()
                                              : createNoValue(builder);
    TAC_ASSIGN(std::optional<Site::Table> table, site.numbers(name));
    if (!table)
      return nullptr;
    if (const auto like =
            function.getArgAttrOfType<StringAttr>(argument.getArgNumber(), mark::rankOf)) {
      if (!site.type(like))
        return fail("{0} must name an operand or the output", mark::rankOf);
      table->shape.assign(rankOf(site.type(like)), 1);
      if (!table->shape.empty())
        table->shape.back() = std::ssize(table->values);
    } else if (table->values.size() == 1 && !isa<RankedTensorType>(argument.getType())) {
      // A scalar broadcasts without raising any rank.
      table->shape.clear();
    }
    const Type type = RankedTensorType::get(table->shape, mlir::getElementTypeOrSelf(argument));
    Value constant;
    withElementType(storageOf(type), [&]<typename T>(T) {
      constant = createConstant(builder, location, type,
                                Bytes::own(llvm::map_to_vector<0>(table->values, [](double value) {
                                  return static_cast<T>(value);
                                })));
    });
    return constant ? Expected<Value>(constant)
                    : fail("'{0}' needs an argument of a plain number type", name.getValue());
  }

  /// Numbers take the kind of attribute that the op has as a placeholder.
  Expected<Attribute> attributeFor(StringRef name, Attribute placeholder) {
    if (const Table *table = optionsTableOf(site.op); table && table->find(name)) {
      const Attribute given = optionsOf(site.op).get(name);
      return given ? given
                   : integerAttribute(*table->find(name), intOption(site.op, name),
                                      builder.getContext());
    }
    TAC_ASSIGN(const std::optional<Site::Table> table, site.numbers(name));
    if (!table || table->values.empty())
      return nullptr;
    if (const auto integer = dyn_cast_if_present<mlir::IntegerAttr>(placeholder))
      return builder.getIntegerAttr(integer.getType(), static_cast<int64_t>(table->values[0]));
    if (llvm::isa_and_present<mlir::DenseI32ArrayAttr>(placeholder))
      return builder.getDenseI32ArrayAttr(llvm::to_vector_of<int32_t>(table->values));
    return builder.getDenseI64ArrayAttr(llvm::to_vector_of<int64_t>(table->values));
  }

  Expected<bool> takeAttributes(Operation *op) {
    const Attribute asked = op->removeDiscardableAttr(mark::fromSite);
    mlir::NamedAttrList sources(dyn_cast_if_present<DictionaryAttr>(asked));
    if (const auto names = dyn_cast_if_present<ArrayAttr>(asked)) {
      for (const Attribute name : names)
        sources.append(isa<StringAttr>(name) ? cast<StringAttr>(name).getValue() : "?", name);
    } else if (llvm::isa_and_present<mlir::UnitAttr>(asked)) {
      for (const mlir::NamedAttribute own : optionsOf(site.op))
        if (!op->hasAttr(own.getName()))
          op->setAttr(own.getName(), own.getValue());
    }
    for (const mlir::NamedAttribute source : sources) {
      const auto name = dyn_cast<StringAttr>(source.getValue());
      TAC_ASSIGN(const Attribute value,
                 attributeFor(name ? name.getValue() : "?", op->getAttr(source.getName())));
      if (!value)
        return false;
      op->setAttr(source.getName(), value);
    }
    return true;
  }

  /// A named shape has the stored sizes, so it cannot be applied to a tensor with a dynamic shape.
  Expected<Type> reshaped(Type tensor, StringRef shapeName) const {
    TAC_ASSIGN(const std::optional<Shape> shape, site.shape(shapeName));
    return shape && hasSimpleShapes(site.op) && hasStaticShape(tensor) &&
                   hasStaticShape(site.type("output"))
               ? Type(withShape(tensor, *shape))
               : nullptr;
  }

  /// Folds the op: returns its result if that needs no op at run time.
  Value shortcutFor(Operation *op) {
    const Value source = op->getNumOperands() > 0 ? op->getOperand(0) : nullptr;
    if (is(op, OpCode::RESHAPE) && source && isPseudo(source.getDefiningOp()))
      return Emitter(builder, site.op).reshape(source, op->getResult(0).getType());
    return unchangedOperand(op);
  }

  /// Infers the op's result type. Returns null if the call site lacks the named shape.
  Expected<Type> typeFor(Operation *op, Type declared, bool isReturned) {
    const StringRef whole = isReturned ? "output" : textMark(op, mark::type);
    const StringRef shapeName = textMark(op, mark::shape);
    if (!whole.empty() && !site.type(whole))
      return fail("{0} must name an operand or the output", mark::type);
    if (!whole.empty() && !shapeName.empty() && !isReturned && !isTosa)
      return reshaped(site.type(whole), shapeName);
    if (!whole.empty())
      return isTosa ? storageTensor(site.type(whole)) : site.type(whole);
    if (!isa<mlir::UnrankedTensorType>(declared))
      return declared;
    Type like = site.type(shapeName);
    if (!like && !shapeName.empty()) {
      TAC_ASSIGN(const std::optional<Shape> shape, site.shape(shapeName));
      return shape ? Type(cast<mlir::TensorType>(declared).clone(*shape)) : nullptr;
    }
    // An element-wise op has the shape of the operand that the others broadcast to.
    const auto size = [](Type tensor) { return std::pair(rankOf(tensor), elementCount(tensor)); };
    for (const Type operand : shapeName.empty() ? TypeRange(op->getOperandTypes()) : TypeRange())
      if (isa<mlir::TensorType>(operand) && (!like || size(operand) > size(like)))
        like = operand;
    if (!like)
      return fail("{0} needs a ranked type or a {1}", op->getName().getStringRef(), mark::shape);
    const Type type = withElements(like, storageOf(declared));
    return isTosa ? storageTensor(type) : type;
  }

  /// TOSA takes shapes only from constants, so they are bound there and not as arguments.
  Expected<bool> bindShape(tosa::ConstShapeOp placeholder) {
    TAC_ASSIGN(const std::optional<Shape> shape, site.shape(textMark(placeholder, mark::bind)));
    if (shape)
      values.map(placeholder.getResult(),
                 tosa::ConstShapeOp::create(
                     builder, location,
                     tosa::shapeType::get(builder.getContext(), static_cast<int>(shape->size())),
                     builder.getIndexTensorAttr(*shape))
                     .getResult());
    return shape.has_value();
  }

  Expected<bool> copy(Operation &original, bool isReturned) {
    if (auto shape = dyn_cast<tosa::ConstShapeOp>(original); shape && shape->hasAttr(mark::bind))
      return bindShape(shape);
    Operation *op = builder.clone(original, values);
    op->setLoc(location);
    // Drop trailing absent operands, such as a bias, that the original op does not list either.
    while (operatorOf(op) && op->getNumOperands() > site.op->getNumOperands() &&
           !operandAt(op, op->getNumOperands() - 1))
      op->eraseOperand(op->getNumOperands() - 1);
    TAC_ASSIGN(const bool hasAttributes, takeAttributes(op));
    for (Value result : op->getResults()) {
      TAC_ASSIGN(const Type type, typeFor(op, result.getType(), isReturned));
      if (!type || !hasAttributes)
        return false;
      result.setType(type);
    }
    op->removeDiscardableAttr(mark::shape);
    op->removeDiscardableAttr(mark::type);
    TAC_TRY(withDiagnostics(*builder.getContext(), [&] { return mlir::verify(op); }));
    if (const Value same = isReturned ? nullptr : shortcutFor(op)) {
      values.map(original.getResult(0), same);
      op->erase();
    }
    return true;
  }

  FuncOp function;
  Site site;
  OpBuilder builder;
  Location location;
  bool isTosa;
  mlir::IRMapping values;
};

} // namespace

bool implements(FuncOp function, Operation *op) {
  const auto precisions = function->getAttrOfType<ArrayAttr>(mark::precisions);
  return op->getNumResults() == 1 &&
         textMark(function, mark::implements).equals_insensitive(operatorOf(op)->name()) &&
         (!precisions || llvm::is_contained(precisions, StringAttr::get(op->getContext(),
                                                                        nameOf(precisionOf(op)))));
}

Expected<Rewritten> specialize(OpBuilder &builder, FuncOp function, Operation *op) {
  Specializer specializer(function, op);
  TAC_ASSIGN(const Value result, within("@" + function.getName(), specializer.build()));
  if (!result)
    return Rewritten();
  for (Operation &made : llvm::make_early_inc_range(llvm::reverse(specializer.body)))
    if (made.use_empty() && &made != result.getDefiningOp() && isPseudo(&made))
      made.erase();
  builder.getInsertionBlock()->getOperations().splice(builder.getInsertionPoint(),
                                                      specializer.body.getOperations());
  return Rewritten{{result}};
}

} // namespace tac
