#include "core/ir/Schema.h"

#include "core/ir/Dialect.h"

#include "tflite_bfbs_generated.h"

namespace tac {
namespace {

StringRef unqualified(const flatbuffers::String *name) {
  return StringRef(name->string_view()).rsplit('.').second;
}

class Tables {
public:
  Tables() : schema(*reflection::GetSchema(schema::ModelBinarySchema::data())) {
    tables.resize(schema.objects()->size());
    for (auto [object, table] : llvm::zip(*schema.objects(), tables)) {
      table.name = unqualified(object->name());
      table.slotCount = object->fields()->size();
      for (const reflection::Field *field : *object->fields())
        if (!field->deprecated() && field->type()->base_type() != reflection::UType)
          table.fields.push_back(describe(*field));
      byName[table.name] = &table;
    }
    for (const bool second : {false, true}) {
      for (const reflection::EnumVal *member : *optionsUnion(second).values()) {
        if (member->value() == 0)
          continue;
        Table &table = tables[member->union_type()->index()];
        table.inSecondUnion = second;
        table.optionsTag = member->value();
      }
    }
    for (const Operator &row : allOperators())
      byOperator.push_back(byName.lookup((row.options + "Options").str()));
  }

  const reflection::Enum &optionsUnion(bool second) const {
    return *schema.enums()->LookupByKey(second ? "tac.schema.BuiltinOptions2"
                                               : "tac.schema.BuiltinOptions");
  }

  const reflection::Schema &schema;
  std::vector<Table> tables;
  llvm::StringMap<const Table *> byName;
  std::vector<const Table *> byOperator;

private:
  Field describe(const reflection::Field &definition) const {
    const auto attribute = [&](const char *key) -> const reflection::KeyValue * {
      return definition.attributes() ? definition.attributes()->LookupByKey(key) : nullptr;
    };
    const reflection::Type &type = *definition.type();
    Field field;
    field.definition = &definition;
    field.subgraph = attribute("subgraph") != nullptr;
    field.name =
        (field.subgraph ? attribute("subgraph")->value() : definition.name())->string_view();
    field.isVector = type.base_type() == reflection::Vector;
    field.scalar = field.isVector ? type.element() : type.base_type();
    if (field.scalar == reflection::Obj)
      field.table = &tables[type.index()];
    else if (type.index() >= 0)
      field.enumeration = schema.enums()->Get(type.index());
    if (const reflection::KeyValue *tagged = attribute("tagged"))
      field.tag = tagged->value()->string_view();
    field.tensor = attribute("tensor") != nullptr;
    field.bytes = attribute("bytes") != nullptr;
    field.quiet = attribute("quiet") != nullptr;
    field.needed = attribute("needed") != nullptr;
    field.ofResult = attribute("of_result") != nullptr;
    return field;
  }
};

const Tables &tables() {
  static const Tables instance;
  return instance;
}

std::optional<int64_t> enumValue(const reflection::Enum &enumeration, StringRef name) {
  for (const reflection::EnumVal *value : *enumeration.values())
    if (name == StringRef(value->name()->string_view()))
      return value->value();
  return std::nullopt;
}

} // namespace

const Field *Table::find(StringRef name) const {
  const auto field = llvm::find_if(fields, [&](const Field &field) { return field.name == name; });
  return field == fields.end() ? nullptr : &*field;
}

const Table *findTable(StringRef name) { return tables().byName.lookup(name); }

const Table *unionMember(const reflection::Enum &alternatives, int64_t tag) {
  const reflection::EnumVal *member = tag == 0 ? nullptr : alternatives.values()->LookupByKey(tag);
  return member ? &tables().tables[member->union_type()->index()] : nullptr;
}

const Table *optionsTableWithTag(bool inSecondUnion, uint8_t tag) {
  return tag == 0 ? nullptr : unionMember(tables().optionsUnion(inSecondUnion), tag);
}

const Table *optionsTableOf(const Operator &row) {
  return tables().byOperator[static_cast<size_t>(row.code)];
}

const Table *optionsTableOf(Operation *op) {
  if (auto name = optionsOf(op).getAs<StringAttr>(option::optionsTable)) {
    const Table *table = findTable(name);
    return table && table->optionsTag != 0 ? table : nullptr;
  }
  return optionsTableOf(*operatorOf(op));
}

std::optional<int64_t> integerValue(const Field &field, Attribute value) {
  if (auto flag = dyn_cast<mlir::BoolAttr>(value))
    return flag.getValue();
  if (auto integer = dyn_cast<mlir::IntegerAttr>(value))
    return integer.getValue().trySExtValue();
  if (!field.enumeration)
    return std::nullopt;
  if (auto name = dyn_cast<StringAttr>(value))
    return enumValue(*field.enumeration, name);
  if (auto tagged = dyn_cast<mlir::OpaqueAttr>(value))
    return enumValue(*field.enumeration, tagged.getAttrData().rsplit(' ').second);
  return std::nullopt;
}

Attribute integerAttribute(const Field &field, int64_t value, MLIRContext *context) {
  mlir::Builder builder(context);
  if (field.scalar == reflection::Bool)
    return builder.getBoolAttr(value != 0);
  if (const auto *named =
          field.enumeration ? field.enumeration->values()->LookupByKey(value) : nullptr) {
    const StringRef name = named->name()->string_view();
    if (field.tag.empty())
      return builder.getStringAttr(name);
    return mlir::OpaqueAttr::get(builder.getStringAttr(TflDialect::getDialectNamespace()),
                                 (field.tag + " " + name).str(), builder.getNoneType());
  }
  // TensorFlow writes the elements of a list as 64-bit integers.
  const bool wide = field.isVector || flatbuffers::IsLong(field.scalar) || !llvm::isInt<32>(value);
  return builder.getIntegerAttr(builder.getIntegerType(wide ? 64 : 32), value);
}

std::optional<double> numberOf(Attribute attribute) {
  if (const auto real = dyn_cast_if_present<mlir::FloatAttr>(attribute))
    return real.getValueAsDouble();
  const auto whole = dyn_cast_if_present<mlir::IntegerAttr>(attribute);
  return whole ? std::optional(whole.getValue().signedRoundToDouble()) : std::nullopt;
}

int64_t intOption(Operation *op, StringRef name) {
  const Table *table = optionsTableOf(op);
  const Field *field = table ? table->find(name) : nullptr;
  if (!field)
    return 0;
  const Attribute value = optionsOf(op).get(name);
  return (value ? integerValue(*field, value) : std::nullopt)
      .value_or(field->definition->default_integer());
}

} // namespace tac
