#include "core/ir/TableOp.h"

#include "core/ir/Verifier.h"

#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace tac {
namespace {

DictionaryAttr &dictionary(mlir::OpaqueProperties storage) {
  return *storage.as<DictionaryAttr *>();
}

struct EffectsModel : mlir::MemoryEffectOpInterface::FallbackModel<EffectsModel> {
  static void getEffects(Operation *op,
                         llvm::SmallVectorImpl<mlir::MemoryEffects::EffectInstance> &effects) {
    if (is(op, Pseudo::Variable)) {
      effects.emplace_back(mlir::MemoryEffects::Allocate::get(), op->getOpResult(0));
    } else if (hasEffects(op)) {
      effects.emplace_back(mlir::MemoryEffects::Read::get());
      effects.emplace_back(mlir::MemoryEffects::Write::get());
    }
  }
};

mlir::detail::InterfaceMap interfaces() {
  mlir::detail::InterfaceMap map;
  map.insertModels<EffectsModel>();
  return map;
}

/// `tfl.add %a, %b {...} : type`, or `tfl.add(%a, %b) <{...}> : (types) -> type`.
mlir::ParseResult parseShortForm(mlir::OpAsmParser &parser, mlir::OperationState &state) {
  SmallVector<mlir::OpAsmParser::UnresolvedOperand> operands;
  const llvm::SMLoc start = parser.getCurrentLocation();
  const bool parenthesized = succeeded(parser.parseOptionalLParen());
  if (parser.parseOperandList(operands) || (parenthesized && parser.parseRParen()))
    return mlir::failure();
  if (succeeded(parser.parseOptionalLess()) &&
      (parser.parseOptionalAttrDict(state.attributes) || parser.parseGreater()))
    return mlir::failure();
  Type type;
  if (parser.parseOptionalAttrDict(state.attributes) || parser.parseColonType(type))
    return mlir::failure();
  if (auto function = dyn_cast<mlir::FunctionType>(type)) {
    state.addTypes(function.getResults());
    return parser.resolveOperands(operands, function.getInputs(), start, state.operands);
  }
  state.addTypes(type);
  return parser.resolveOperands(operands, type, state.operands);
}

/// The ops that TensorFlow prints in the short form.
bool printsShort(Operation *op) {
  using enum schema::BuiltinOperator;
  constexpr OpCode codes[] = {
      ADD,        SUB,     MUL,           DIV,       POW,        FLOOR_DIV,   LESS,
      LESS_EQUAL, GREATER, GREATER_EQUAL, NOT_EQUAL, LOGICAL_OR, LOGICAL_AND, SQUARED_DIFFERENCE};
  return llvm::any_of(codes, [&](OpCode code) { return is(op, code); });
}

} // namespace

TableOp::TableOp(StringRef name, mlir::Dialect *dialect, mlir::TypeID id, const Operator *row,
                 std::optional<Pseudo> pseudo)
    : Impl(name, dialect, id, interfaces()), row(row), pseudo(pseudo) {}

const TableOp *TableOp::of(Operation *op) {
  if (!op || !llvm::isa_and_present<TflDialect>(op->getDialect()) || !op->isRegistered())
    return nullptr;
  return static_cast<const TableOp *>(
      static_cast<const Impl *>(op->getName().getAsOpaquePointer()));
}

bool TableOp::hasTrait(mlir::TypeID trait) {
  return pseudo == Pseudo::Yield && trait == mlir::TypeID::get<mlir::OpTrait::IsTerminator>();
}

TableOp::Name::ParseAssemblyFn TableOp::getParseAssemblyFn() { return parseShortForm; }

void TableOp::printAssembly(Operation *op, mlir::OpAsmPrinter &printer, StringRef) {
  if (!printsShort(op))
    return printer.printGenericOp(op);
  const Type result = op->getResult(0).getType();
  const bool oneType = llvm::count(op->getOperandTypes(), result) == op->getNumOperands();
  printer << op->getName().getStringRef() << (oneType ? " " : "(") << op->getOperands()
          << (oneType ? "" : ")");
  printer.printOptionalAttrDict(op->getAttrDictionary().getValue());
  printer << " : ";
  if (oneType)
    printer << result;
  else
    printer.printFunctionalType(op);
}

mlir::LogicalResult TableOp::verifyInvariants(Operation *op) {
  if (Error error = verifyOp(op))
    return op->emitOpError(llvm::toString(std::move(error)));
  return mlir::success();
}

std::optional<Attribute> TableOp::getInherentAttr(Operation *op, StringRef name) {
  if (name.contains('.'))
    return std::nullopt;
  return optionsOf(op).get(name);
}

void TableOp::setInherentAttr(Operation *op, StringAttr name, Attribute value) {
  mlir::NamedAttrList options(optionsOf(op));
  if (value)
    options.set(name, value);
  else
    options.erase(name);
  dictionary(op->getPropertiesStorage()) = options.getDictionary(op->getContext());
}

void TableOp::populateInherentAttrs(Operation *op, mlir::NamedAttrList &attributes) {
  attributes.append(optionsOf(op).getValue());
}

void TableOp::initProperties(Name name, Properties storage, Properties initial) {
  new (storage.as<void *>())
      DictionaryAttr(initial ? dictionary(initial) : DictionaryAttr::get(name.getContext()));
}

mlir::LogicalResult TableOp::setPropertiesFromAttr(Name name, Properties storage, Attribute value,
                                                   EmitError emitError) {
  const auto given = dyn_cast_if_present<DictionaryAttr>(value);
  if (!given)
    return emitError() << "properties must be a dictionary";
  // Options written in the older `{...}` syntax are already in place.
  mlir::NamedAttrList options(dictionary(storage));
  for (const mlir::NamedAttribute entry : given)
    options.set(entry.getName(), entry.getValue());
  dictionary(storage) = options.getDictionary(name.getContext());
  return mlir::success();
}

Attribute TableOp::getPropertiesAsAttr(Operation *op) {
  return optionsOf(op).empty() ? nullptr : optionsOf(op);
}

void TableOp::copyProperties(Properties target, Properties source) {
  dictionary(target) = dictionary(source);
}

bool TableOp::compareProperties(Properties left, Properties right) {
  return dictionary(left) == dictionary(right);
}

llvm::hash_code TableOp::hashProperties(Properties storage) {
  return mlir::hash_value(dictionary(storage));
}

} // namespace tac
