#include "core/formats/tflite/TableReader.h"

#include "core/formats/tflite/Format.h"

namespace tac {

Error CopyBudget::spend(uint64_t bytes) {
  if (bytes > left)
    return fail("its tables repeat the same data over and over; the file is damaged");
  left -= bytes;
  return Error::success();
}

Error checkKnownFields(const Table &table, const flatbuffers::Table &data) {
  using flatbuffers::voffset_t;
  const size_t end = flatbuffers::ReadScalar<voffset_t>(data.GetVTable());
  for (size_t slot = flatbuffers::FieldIndexToOffset(table.slotCount); slot < end;
       slot += sizeof(voffset_t))
    if (data.CheckField(slot))
      return fail("its {0} has a field that is newer than this tool, which cannot keep it safely",
                  table.name);
  return Error::success();
}

Expected<mlir::NamedAttrList> TableReader::read(const Table &table,
                                                const flatbuffers::Table &data) const {
  TAC_TRY(checkKnownFields(table, data));
  mlir::NamedAttrList attributes;
  for (const Field &field : table.fields) {
    TAC_ASSIGN(const Attribute value, readField(table, field, data));
    if (value)
      attributes.append(field.name, value);
  }
  return attributes;
}

Expected<Attribute> TableReader::readField(const Table &table, const Field &field,
                                           const flatbuffers::Table &data) const {
  mlir::Builder builder(context);
  const reflection::Field &definition = *field.definition;
  if (field.isVector || !flatbuffers::IsScalar(field.scalar)) {
    if (!data.CheckField(definition.offset()))
      return Attribute();
    if (field.scalar == reflection::String || field.bytes) {
      const StringRef text =
          textOf(data.GetPointer<const flatbuffers::Vector<uint8_t> *>(definition.offset()));
      TAC_TRY(budget.spend(text.size()));
      return builder.getStringAttr(text);
    }
    return field.isVector ? readVector(table, field, *flatbuffers::GetFieldAnyV(data, definition))
                          : readNested(field, data);
  }
  if (field.scalar == reflection::Float)
    return builder.getF32FloatAttr(flatbuffers::GetFieldF<float>(data, definition));

  const int64_t value = flatbuffers::GetAnyFieldI(data, definition);
  if (field.subgraph)
    return subgraph(value);
  if (field.tensor)
    return value == absentTensor ? Attribute() : tensor(value);
  const bool quiet = field.quiet || table.optionsTag == 0;
  if (field.ofResult || (quiet && value == definition.default_integer()))
    return Attribute();
  return integerAttribute(field, value, context);
}

Expected<Attribute> TableReader::readNested(const Field &field,
                                            const flatbuffers::Table &data) const {
  const Table *nested = field.table;
  if (!nested) {
    // A union's tag is the field before it.
    const auto tag =
        data.GetField<uint8_t>(field.definition->offset() - sizeof(flatbuffers::voffset_t), 0);
    if (tag == 0)
      return Attribute();
    nested = unionMember(*field.enumeration, tag);
    if (!nested)
      return fail("its {0} are of kind {1}, which is newer than this tool", field.name, int{tag});
  }
  TAC_ASSIGN(mlir::NamedAttrList attributes,
             read(*nested, *flatbuffers::GetFieldT(data, *field.definition)));
  if (!field.table)
    attributes.append(unionKindKey, StringAttr::get(context, nested->name));
  return attributes.getDictionary(context);
}

Expected<Attribute> TableReader::readVector(const Table &table, const Field &field,
                                            const flatbuffers::VectorOfAny &vector) const {
  TAC_TRY(budget.spend(vector.size() * flatbuffers::GetTypeSize(field.scalar)));
  mlir::Builder builder(context);
  const auto indices = llvm::seq<size_t>(vector.size());
  const auto integerAt = [&](size_t index) {
    return flatbuffers::GetAnyVectorElemI(&vector, field.scalar, index);
  };
  // Options are lists, as in TensorFlow. Other vectors can be long, so they are dense arrays.
  const bool dense = table.optionsTag == 0;
  if (field.scalar == reflection::Float) {
    const ArrayRef values(reinterpret_cast<const float *>(vector.Data()), vector.size());
    return dense ? Attribute(builder.getDenseF32ArrayAttr(values))
                 : builder.getF32ArrayAttr(values);
  }
  if (dense && !field.table)
    return builder.getDenseI64ArrayAttr(llvm::map_to_vector(indices, integerAt));

  SmallVector<Attribute> elements;
  for (const size_t index : indices) {
    if (field.table) {
      TAC_ASSIGN(const mlir::NamedAttrList nested,
                 read(*field.table, *flatbuffers::GetAnyVectorElemPointer<const flatbuffers::Table>(
                                        &vector, index)));
      elements.push_back(nested.getDictionary(context));
    } else if (field.subgraph) {
      TAC_ASSIGN(elements.emplace_back(), subgraph(integerAt(index)));
    } else {
      elements.push_back(integerAttribute(field, integerAt(index), context));
    }
  }
  return builder.getArrayAttr(elements);
}

} // namespace tac
