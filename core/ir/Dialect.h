// The `tfl` dialect. Its ops are registered from the operator table, and have no C++ classes:
// the functions here create and inspect them. docs/mlir.md describes the text.
#pragma once

#include "core/ir/Operators.h"

namespace tac {

/// The ops that are not operators of the model.
enum class Pseudo : uint8_t {
  Const,         ///< `value` holds the data.
  QuantConst,    ///< The same, with a quantized result.
  ExternalConst, ///< A constant whose data is not at hand.
  Unrounded,     ///< A quantized constant whose `value` is still float.
  Variable,      ///< A tensor that ops update in place.
  NoValue,       ///< An absent operand.
  Yield,         ///< Ends a region in text.
};

class TflDialect : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(TflDialect)
  static constexpr llvm::StringLiteral getDialectNamespace() { return "tfl"; }

  explicit TflDialect(MLIRContext *context);

  mlir::OperationName nameOf(OpCode code) const { return names[static_cast<size_t>(code)]; }
  mlir::OperationName nameOf(Pseudo kind) const {
    return names[allOperators().size() + static_cast<size_t>(kind)];
  }
  Attribute parseAttribute(mlir::DialectAsmParser &parser, Type type) const override;

  /// A name for constant data that this context has not used.
  std::string nextBlobName() { return "data_" + std::to_string(blobCount++); }

private:
  std::atomic<uint64_t> blobCount = 0;
  mlir::TypeIDAllocator typeIds;
  std::vector<mlir::OperationName> names;
};

/// Registers every dialect that a model can use.
void registerDialects(mlir::DialectRegistry &registry);

/// A context without threads, with the `tfl` dialect loaded.
std::unique_ptr<MLIRContext>
makeContext(const mlir::DialectRegistry &extraDialects = mlir::DialectRegistry());

/// The table row of an operator; null for a pseudo op or an op of another dialect.
const Operator *operatorOf(Operation *op);
bool is(Operation *op, OpCode code);
bool is(Operation *op, Pseudo kind);
bool isPseudo(Operation *op);

/// An op's options: its attributes without a dot in their names.
DictionaryAttr optionsOf(Operation *op);

Operation *createOp(OpBuilder &builder, Location location, OpCode code, TypeRange results,
                    ValueRange operands, ArrayRef<mlir::NamedAttribute> options = {});
Value createPseudo(OpBuilder &builder, Location location, Pseudo kind, Type result,
                   ArrayRef<mlir::NamedAttribute> options = {});
Value createNoValue(OpBuilder &builder);

/// The operand at `index`, or null if it is absent.
Value operandAt(Operation *op, std::optional<unsigned> index);

/// An operator's first operand with this role, or null.
inline Value operandFor(Operation *op, Role role) {
  return operandAt(op, operatorOf(op)->operandWith(role));
}

/// The axis of the output channels in these weights of the op.
int64_t channelAxisOf(Operation *op, Type weights);

/// Whether the op must stay where it is, exactly once.
bool hasEffects(Operation *op);

/// Sets the type of a function from its arguments and what it returns.
void refreshType(FuncOp function);

/// The operators of a function, in the order of the file.
inline auto operatorsOf(FuncOp function) {
  return llvm::make_filter_range(llvm::make_pointer_range(function.front()),
                                 [](Operation *op) { return operatorOf(op) != nullptr; });
}

/// "CONV_2D"; for a custom op or a vendor's op, its own name.
std::string displayName(Operation *op);

/// "CONV_2D 'conv1/Relu'", for messages.
std::string describe(Operation *op);

/// Options that no table of the schema holds.
namespace option {
constexpr llvm::StringLiteral customCode = "custom_code";
constexpr llvm::StringLiteral customOption = "custom_option";
constexpr llvm::StringLiteral builtinCode = "builtin_code";   ///< Of a newer operator.
constexpr llvm::StringLiteral optionsTable = "options_table"; ///< Of a newer operator.
constexpr llvm::StringLiteral version = "op_version";         ///< Where above the table's rule.
constexpr llvm::StringLiteral intermediates = "intermediates";
constexpr llvm::StringLiteral mutatedInputs = "mutating_variable_inputs";
constexpr llvm::StringLiteral debugIndex = "debug_metadata_index";
/// An op with `control_id` N runs before the ops that list N in `control_after`.
constexpr llvm::StringLiteral controlId = "control_id";
constexpr llvm::StringLiteral controlAfter = "control_after";
/// On a constant: the id of the buffer in another file that holds its data.
constexpr llvm::StringLiteral externalBuffer = "external_buffer";
} // namespace option

} // namespace tac
