#include "core/ir/Dialect.h"

#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/ir/Schema.h"
#include "core/ir/TableOp.h"
#include "core/ir/TacDialect.h"
#include "core/ir/Tensors.h"

#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/IR/DialectImplementation.h"

namespace tac {
namespace {

constexpr llvm::StringLiteral pseudoNames[] = {
    "tfl.pseudo_const", "tfl.pseudo_qconst", "tfl.external_const", "tfl.unrounded_const",
    "tfl.variable",     "tfl.no_value",      "tfl.yield"};

/// Any attribute of these dialects stays text, such as `#tfl<mirror_pad_attr REFLECT>`.
Attribute parseAsText(const mlir::Dialect &dialect, mlir::DialectAsmParser &parser) {
  mlir::Builder builder(dialect.getContext());
  return mlir::OpaqueAttr::get(builder.getStringAttr(dialect.getNamespace()),
                               parser.getFullSymbolSpec(), builder.getNoneType());
}

/// Holds TensorFlow's element types that MLIR lacks: string, resource and variant.
class TfTypeDialect : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TfTypeDialect)
  static constexpr llvm::StringLiteral getDialectNamespace() { return "tf_type"; }

  explicit TfTypeDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, mlir::TypeID::get<TfTypeDialect>()) {
    allowUnknownTypes();
  }
  Attribute parseAttribute(mlir::DialectAsmParser &parser, Type) const override {
    return parseAsText(*this, parser);
  }
};

struct TypeAliases : mlir::OpAsmDialectInterface {
  using OpAsmDialectInterface::OpAsmDialectInterface;

  /// A type with many scales would otherwise be printed in full at each use.
  AliasResult getAlias(Type type, llvm::raw_ostream &name) const override {
    const auto perAxis = dyn_cast<mlir::quant::UniformQuantizedPerAxisType>(type);
    if (!perAxis || perAxis.getScales().size() <= 8)
      return AliasResult::NoAlias;
    name << "per_axis";
    return AliasResult::OverridableAlias;
  }
};

Operation *create(OpBuilder &builder, Location location, mlir::OperationName name,
                  TypeRange results, ValueRange operands, ArrayRef<mlir::NamedAttribute> options) {
  DictionaryAttr properties = builder.getDictionaryAttr(options);
  return builder.insert(Operation::create(location, name, results, operands,
                                          builder.getDictionaryAttr({}), &properties,
                                          mlir::BlockRange(), /*numRegions=*/0));
}

TflDialect &dialect(OpBuilder &builder) {
  return *builder.getContext()->getOrLoadDialect<TflDialect>();
}

} // namespace

TflDialect::TflDialect(MLIRContext *context)
    : Dialect(getDialectNamespace(), context, mlir::TypeID::get<TflDialect>()) {
  context->loadDialect<TacDialect, TfTypeDialect, mlir::func::FuncDialect,
                       mlir::quant::QuantDialect>();
  addInterfaces<TypeAliases>();
  const auto add = [&](StringRef name, const Operator *row, std::optional<Pseudo> pseudo) {
    mlir::RegisteredOperationName::insert(
        std::make_unique<TableOp>(name, this, typeIds.allocate(), row, pseudo), {});
    names.emplace_back(name, context);
  };
  for (const Operator &row : allOperators())
    add(row.code == newerOperator ? "tfl.newer_op" : "tfl." + row.name().lower(), &row, {});
  for (const auto [index, name] : llvm::enumerate(pseudoNames))
    add(name, nullptr, static_cast<Pseudo>(index));
}

Attribute TflDialect::parseAttribute(mlir::DialectAsmParser &parser, Type) const {
  return parseAsText(*this, parser);
}

void registerDialects(mlir::DialectRegistry &registry) {
  registry.insert<TflDialect, TacDialect, TfTypeDialect, mlir::func::FuncDialect,
                  mlir::quant::QuantDialect>();
}

std::unique_ptr<MLIRContext> makeContext(const mlir::DialectRegistry &extraDialects) {
  auto context = std::make_unique<MLIRContext>(extraDialects, MLIRContext::Threading::DISABLED);
  context->printOpOnDiagnostic(false);
  context->loadDialect<TflDialect>();
  return context;
}

const Operator *operatorOf(Operation *op) {
  const TableOp *entry = TableOp::of(op);
  return entry ? entry->row : nullptr;
}

bool is(Operation *op, OpCode code) { return operatorOf(op) == &operatorFor(code); }

bool is(Operation *op, Pseudo kind) {
  const TableOp *entry = TableOp::of(op);
  return entry && entry->pseudo == kind;
}

bool isPseudo(Operation *op) {
  const TableOp *entry = TableOp::of(op);
  return entry && entry->pseudo;
}

DictionaryAttr optionsOf(Operation *op) {
  return *op->getPropertiesStorage().as<DictionaryAttr *>();
}

Operation *createOp(OpBuilder &builder, Location location, OpCode code, TypeRange results,
                    ValueRange operands, ArrayRef<mlir::NamedAttribute> options) {
  return create(builder, location, dialect(builder).nameOf(code), results, operands, options);
}

Value createPseudo(OpBuilder &builder, Location location, Pseudo kind, Type result,
                   ArrayRef<mlir::NamedAttribute> options) {
  return create(builder, location, dialect(builder).nameOf(kind), result, {}, options)
      ->getResult(0);
}

Value createNoValue(OpBuilder &builder) {
  return createPseudo(builder, builder.getUnknownLoc(), Pseudo::NoValue, builder.getNoneType(),
                      builder.getNamedAttr("value", builder.getUnitAttr()));
}

Value operandAt(Operation *op, std::optional<unsigned> index) {
  if (!index || *index >= op->getNumOperands())
    return nullptr;
  const Value operand = op->getOperand(*index);
  return isa<mlir::NoneType>(operand.getType()) ? nullptr : operand;
}

int64_t channelAxisOf(Operation *op, Type weights) {
  const int64_t axis = operatorOf(op)->weights.channelAxis;
  return axis >= 0 ? axis : std::max<int64_t>(rankOf(weights) + axis - intOption(op, "adj_y"), 0);
}

bool hasEffects(Operation *op) {
  const Operator *row = operatorOf(op);
  if (!row)
    return !isPseudo(op);
  return row->has(Operator::Effects) || optionsOf(op).contains(option::controlId) ||
         llvm::any_of(op->getOperandTypes(), isVariable) ||
         llvm::any_of(op->getResultTypes(), isVariable);
}

void refreshType(FuncOp function) {
  mlir::Block &body = function.front();
  function.setType(mlir::FunctionType::get(function.getContext(), body.getArgumentTypes(),
                                           body.getTerminator()->getOperandTypes()));
}

std::string displayName(Operation *op) {
  const Operator *row = operatorOf(op);
  if (!row)
    return op->getName().getStringRef().str();
  if (auto custom = optionsOf(op).getAs<StringAttr>(option::customCode))
    return custom.str();
  if (auto name = optionsOf(op).getAs<StringAttr>("name");
      name && op->getDiscardableAttr(mark::vendorOp))
    return name.str();
  if (auto code = optionsOf(op).getAs<mlir::IntegerAttr>(option::builtinCode))
    return llvm::formatv("BUILTIN_{0}", code.getValue().getSExtValue());
  return row->name().str();
}

std::string describe(Operation *op) {
  const StringRef name = op->getNumResults() == 0 ? "" : tensorName(op->getResult(0));
  return name.empty() ? displayName(op) : llvm::formatv("{0} '{1}'", displayName(op), name).str();
}

} // namespace tac
