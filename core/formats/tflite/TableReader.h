// Turns any table of the schema into attributes.
#pragma once

#include "core/ir/Schema.h"

namespace tac {

/// A limit on the bytes copied while reading. Tables may share vectors, so a small file could ask
/// for endless copying. This caps it.
class CopyBudget {
public:
  explicit CopyBudget(uint64_t fileBytes) : left(16 * fileBytes + (uint64_t{1} << 20)) {}
  Error spend(uint64_t bytes);

private:
  uint64_t left;
};

/// Fails if the table has a field that our schema lacks, which a rewrite would lose.
Error checkKnownFields(const Table &table, const flatbuffers::Table &data);

struct TableReader {
  using Resolver = std::function<Expected<Attribute>(int64_t index)>;

  MLIRContext *context;
  CopyBudget &budget;
  Resolver subgraph, tensor;

  /// `data` must have passed the flatbuffer verifier as this table.
  Expected<mlir::NamedAttrList> read(const Table &table, const flatbuffers::Table &data) const;

  /// Reads one field. Returns a null attribute if the field is to be omitted.
  Expected<Attribute> readField(const Table &table, const Field &field,
                                const flatbuffers::Table &data) const;

private:
  Expected<Attribute> readVector(const Table &table, const Field &field,
                                 const flatbuffers::VectorOfAny &vector) const;
  Expected<Attribute> readNested(const Field &field, const flatbuffers::Table &data) const;
};

/// In the dictionary of a union's value, the name of its table.
constexpr llvm::StringLiteral unionKindKey = "kind";

} // namespace tac
