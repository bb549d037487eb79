// Reflection over the .tflite schema, through which options are read, checked and written.
#pragma once

#include "core/ir/Operators.h"

#include "flatbuffers/reflection.h"

namespace tac {

struct Table;

/// A field of a table. The flags are the attributes at the top of sdk/schema/tflite.fbs.
struct Field {
  StringRef name; ///< As spelled in MLIR.
  const reflection::Field *definition = nullptr;
  reflection::BaseType scalar = reflection::None; ///< The field's type, or its elements'.
  bool isVector = false;
  const reflection::Enum *enumeration = nullptr; ///< Of an enum or a union.
  const Table *table = nullptr;                  ///< Of a nested table.
  StringRef tag;
  bool subgraph = false, tensor = false, bytes = false;
  bool quiet = false, needed = false, ofResult = false;
};

struct Table {
  StringRef name;
  std::vector<Field> fields;
  /// The number of vtable slots, including deprecated fields. A file with more has a newer schema.
  size_t slotCount = 0;
  /// Where an options table goes in an operator: in the first or second union, under this tag.
  bool inSecondUnion = false;
  uint8_t optionsTag = 0;

  const Field *find(StringRef name) const;
};

/// The table with this name, such as "Conv2DOptions", or null.
const Table *findTable(StringRef name);

/// The member of a union that has this tag, or null.
const Table *unionMember(const reflection::Enum &alternatives, int64_t tag);

/// The options table that an operator gives this tag, or null.
const Table *optionsTableWithTag(bool inSecondUnion, uint8_t tag);

/// The options table of a row or of an op, or null if it has none.
const Table *optionsTableOf(const Operator &row);
const Table *optionsTableOf(Operation *op);

/// The number that an integer, boolean or enum attribute stands for in this field.
std::optional<int64_t> integerValue(const Field &field, Attribute value);

/// Returns the value of a float or integer attribute.
std::optional<double> numberOf(Attribute attribute);

/// The attribute for a number of an integer, boolean or enum field.
Attribute integerAttribute(const Field &field, int64_t value, MLIRContext *context);

/// An integer, boolean or enum option of an operator, or the schema's default; 0 if it has no such
/// option.
int64_t intOption(Operation *op, StringRef name);

} // namespace tac
