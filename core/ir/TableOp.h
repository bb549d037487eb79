// MLIR's description of one `tfl` op, filled in from a table row.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

/// MLIR's own DynamicOpDefinition cannot be used: CSE never merges such ops, and they cannot be
/// terminators. An op's properties are one dictionary, which holds its options.
class TableOp final : public mlir::OperationName::Impl {
public:
  using Name = mlir::OperationName;
  using Properties = mlir::OpaqueProperties;
  using EmitError = llvm::function_ref<mlir::InFlightDiagnostic()>;

  /// `row` is null for a pseudo op, and `pseudo` is empty for an operator.
  TableOp(StringRef name, mlir::Dialect *dialect, mlir::TypeID id, const Operator *row,
          std::optional<Pseudo> pseudo);

  /// Returns the description of a `tfl` op, or null for an op of another dialect.
  static const TableOp *of(Operation *op);

  const Operator *const row;
  const std::optional<Pseudo> pseudo;

  mlir::LogicalResult foldHook(Operation *, ArrayRef<Attribute>,
                               llvm::SmallVectorImpl<mlir::OpFoldResult> &) override {
    return mlir::failure();
  }
  void getCanonicalizationPatterns(mlir::RewritePatternSet &, MLIRContext *) override {}
  bool hasTrait(mlir::TypeID trait) override;
  Name::ParseAssemblyFn getParseAssemblyFn() override;
  void populateDefaultAttrs(const Name &, mlir::NamedAttrList &) override {}
  void printAssembly(Operation *op, mlir::OpAsmPrinter &printer, StringRef) override;
  mlir::LogicalResult verifyInvariants(Operation *op) override;
  mlir::LogicalResult verifyRegionInvariants(Operation *) override { return mlir::success(); }

  std::optional<Attribute> getInherentAttr(Operation *op, StringRef name) override;
  void setInherentAttr(Operation *op, StringAttr name, Attribute value) override;
  void populateInherentAttrs(Operation *op, mlir::NamedAttrList &attributes) override;
  mlir::LogicalResult verifyInherentAttrs(Name, mlir::NamedAttrList &, EmitError) override {
    return mlir::success();
  }

  int getOpPropertyByteSize() override { return sizeof(DictionaryAttr); }
  void initProperties(Name name, Properties storage, Properties initial) override;
  void deleteProperties(Properties) override {}
  void populateDefaultProperties(Name, Properties) override {}
  mlir::LogicalResult setPropertiesFromAttr(Name, Properties storage, Attribute value,
                                            EmitError emitError) override;
  Attribute getPropertiesAsAttr(Operation *op) override;
  void copyProperties(Properties target, Properties source) override;
  bool compareProperties(Properties left, Properties right) override;
  llvm::hash_code hashProperties(Properties storage) override;
};

} // namespace tac
