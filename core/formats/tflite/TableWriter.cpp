#include "core/formats/tflite/TableWriter.h"

#include "core/formats/tflite/Format.h"
#include "core/formats/tflite/TableReader.h"

namespace tac {
namespace {

using flatbuffers::uoffset_t;

Error wrongKind(const Field &field) {
  return fail("the value of '{0}' is not one that the format can hold", field.name);
}

/// Calls `use` with a zero of the C++ type of an integer field.
template <typename Use>
auto withIntegerType(reflection::BaseType type, Use use) {
  switch (type) {
  case reflection::Byte:
    return use(int8_t{});
  case reflection::Bool:
  case reflection::UByte:
    return use(uint8_t{});
  case reflection::UShort:
    return use(uint16_t{});
  case reflection::Int:
    return use(int32_t{});
  case reflection::UInt:
    return use(uint32_t{});
  default:
    return use(int64_t{});
  }
}

bool fits(const Field &field, int64_t value) {
  return withIntegerType(field.scalar, [&]<typename T>(T) { return std::in_range<T>(value); });
}

Expected<float> floatValue(const Field &field, Attribute value) {
  if (auto real = dyn_cast<mlir::FloatAttr>(value))
    return static_cast<float>(real.getValueAsDouble());
  return wrongKind(field);
}

/// The tag of the union member that a dictionary names; 0 if there is none.
uint8_t unionTag(const Field &field, Attribute value) {
  const auto entries = dyn_cast<DictionaryAttr>(value);
  const auto kind = entries ? entries.getAs<StringAttr>(unionKindKey) : nullptr;
  for (const reflection::EnumVal *member : *field.enumeration->values())
    if (kind && kind.getValue() == textOf(member->name()))
      return member->value();
  return 0;
}

} // namespace

Expected<int64_t> TableWriter::integer(const Field &field, Attribute value) const {
  if (field.subgraph)
    return subgraph(value);
  if (field.tensor)
    return tensor(value);
  if (const std::optional<int64_t> number = integerValue(field, value);
      number && fits(field, *number))
    return *number;
  return wrongKind(field);
}

Expected<uoffset_t> TableWriter::writeNumbers(const Field &field, Attribute value) const {
  const auto list = dyn_cast<ArrayAttr>(value);
  const ArrayRef<Attribute> elements = list ? list.getValue() : ArrayRef<Attribute>();
  if (field.scalar == reflection::Float) {
    const auto dense = dyn_cast<mlir::DenseF32ArrayAttr>(value);
    if (!dense && !list)
      return wrongKind(field);
    std::vector<float> numbers = dense ? dense.asArrayRef().vec() : std::vector<float>();
    for (const Attribute element : elements) {
      TAC_ASSIGN(numbers.emplace_back(), floatValue(field, element));
    }
    return builder.CreateVector(numbers).o;
  }

  const auto dense = dyn_cast<mlir::DenseI64ArrayAttr>(value);
  std::vector<int64_t> numbers = dense ? dense.asArrayRef().vec() : std::vector<int64_t>();
  if ((!dense && !list) || !llvm::all_of(numbers, [&](int64_t each) { return fits(field, each); }))
    return wrongKind(field);
  for (const Attribute element : elements) {
    TAC_ASSIGN(numbers.emplace_back(), integer(field, element));
  }
  return withIntegerType(field.scalar, [&]<typename T>(T) {
    return builder.CreateVector(std::vector<T>(numbers.begin(), numbers.end())).o;
  });
}

Expected<uoffset_t> TableWriter::writeChild(const Field &field, Attribute value) const {
  if (field.scalar == reflection::String || field.bytes) {
    const auto text = dyn_cast<StringAttr>(value);
    if (!text)
      return wrongKind(field);
    if (field.bytes)
      builder.ForceVectorAlignment(text.size(), 1, bufferAlignment);
    return field.bytes ? builder.CreateVector(text.getValue().bytes_begin(), text.size()).o
                       : builder.CreateString(text.data(), text.size()).o;
  }
  if (field.isVector && field.scalar == reflection::Long && integerLists) {
    if (!integerLists->contains(value)) {
      TAC_ASSIGN(const uoffset_t list, writeNumbers(field, value));
      (*integerLists)[value] = list;
    }
    return (*integerLists)[value];
  }
  if (field.isVector)
    return field.table ? writeAll(*field.table, value) : writeNumbers(field, value);
  const Table *nested =
      field.table ? field.table : unionMember(*field.enumeration, unionTag(field, value));
  return nested ? write(*nested, value) : wrongKind(field);
}

Expected<uoffset_t> TableWriter::writeAll(const Table &table, Attribute list) const {
  if (!isa<ArrayAttr>(list))
    return fail("a list of {0} must be written in [ ]", table.name);
  std::vector<flatbuffers::Offset<void>> tables;
  for (const Attribute element : cast<ArrayAttr>(list)) {
    TAC_ASSIGN(tables.emplace_back().o, write(table, element));
  }
  return builder.CreateVector(tables).o;
}

Expected<uoffset_t> TableWriter::write(const Table &table, Attribute attributes) const {
  const auto entries = dyn_cast<DictionaryAttr>(attributes);
  if (!entries)
    return fail("a {0} must be written as a dictionary", table.name);

  // FlatBuffers cannot build anything else while a table is open, so all values are computed first.
  struct Slot {
    const Field *field;
    Attribute value;
    uoffset_t child = 0;
    int64_t integer = absentTensor;
    float real = 0;
  };
  SmallVector<Slot, 8> slots;
  for (const Field &field : table.fields) {
    const Attribute value = entries.get(field.name);
    if (!value && !field.tensor)
      continue;
    Slot &slot = slots.emplace_back(Slot{&field, value});
    if (field.isVector || !flatbuffers::IsScalar(field.scalar)) {
      TAC_ASSIGN(slot.child, writeChild(field, value));
    } else if (field.scalar == reflection::Float) {
      TAC_ASSIGN(slot.real, floatValue(field, value));
    } else if (value) {
      TAC_ASSIGN(slot.integer, integer(field, value));
    }
  }

  const uoffset_t start = builder.StartTable();
  for (const Slot &slot : slots) {
    const reflection::Field &definition = *slot.field->definition;
    const flatbuffers::voffset_t offset = definition.offset();
    if (slot.field->scalar == reflection::Union)
      builder.AddElement<uint8_t>(offset - sizeof(offset), unionTag(*slot.field, slot.value), 0);
    if (slot.child != 0)
      builder.AddOffset(offset, flatbuffers::Offset<void>(slot.child));
    else if (slot.field->scalar == reflection::Float)
      builder.AddElement<float>(offset, slot.real);
    else
      withIntegerType(slot.field->scalar, [&]<typename T>(T) {
        builder.AddElement<T>(offset, slot.integer, definition.default_integer());
      });
  }
  return builder.EndTable(start);
}

} // namespace tac
