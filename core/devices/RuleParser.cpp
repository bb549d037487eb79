#include "core/devices/RuleParser.h"

#include "core/ir/Schema.h"
#include "core/ir/Tensors.h"
#include "core/support/Text.h"

namespace tac {
namespace {

using yaml::Entry;

/// Aliases let a small file ask for many copies of a large rule, so lists are capped.
constexpr size_t maxListLength = 256;
constexpr size_t maxRules = 2048;

std::vector<Entry> shortList(const Entry &entry) {
  if (entry.value.size() > maxListLength)
    yaml::reject(entry.key,
                 llvm::formatv("'{0}' is limited to {1} entries", entry.name(), maxListLength));
  return entry.list();
}

PrecisionSet parsePrecisions(const Entry &entry) {
  PrecisionSet precisions;
  for (const Entry &element : shortList(entry))
    precisions.insert(yaml::orReject(entry.key, parsePrecision(element.text())));
  return precisions;
}

std::vector<Role> parseRoles(const Entry &entry) {
  constexpr Role roles[] = {Role::Weights, Role::Bias, Role::Shape, Role::Index};
  std::vector<Role> listed;
  for (const Entry &element : shortList(entry))
    listed.push_back(roles[element.oneOf({"weights", "bias", "shape", "index"})]);
  return listed;
}

OpCode parseOperator(const YAML::Node &at, StringRef name) {
  const Operator *row = findOperator(name);
  if (!row || row->code == newerOperator)
    yaml::reject(at, "unknown op '" + name + "'; " +
                         didYouMean(name, llvm::map_to_vector(allOperators(),
                                                              std::mem_fn(&Operator::name))));
  return row->code;
}

std::vector<Entry::Reader> termReaders(llvm::MutableArrayRef<CostTerms> targets) {
  const auto setAll = [targets](auto term, auto read) {
    return [=](const Entry &entry) {
      for (CostTerms &terms : targets)
        terms.*term = (entry.*read)();
    };
  };
  return {{"fixed_us", setAll(&CostTerms::fixedUs, &Entry::notNegative)},
          {"macs_per_us", setAll(&CostTerms::macsPerUs, &Entry::positive)},
          {"gb_per_s", setAll(&CostTerms::gbPerS, &Entry::positive)}};
}

void parseCost(const Entry &entry, OpRule &rule) {
  std::vector<Entry::Reader> readers = termReaders(rule.costs);
  for (auto [precision, terms] : llvm::zip(allPrecisions, rule.costs))
    readers.push_back({nameOf(precision), [target = &terms](const Entry &own) {
                         own.readFields(termReaders(*target));
                       }});
  entry.readFields(readers);
}

AttributeRule parseAttribute(const Entry &entry) {
  AttributeRule rule;
  if (entry.value.IsMap()) {
    entry.readFields({{"min", [&](const Entry &bound) { rule.min = bound.number(); }},
                      {"max", [&](const Entry &bound) { rule.max = bound.number(); }}});
    return rule;
  }
  for (const Entry &element : shortList(entry))
    rule.oneOf.push_back(element.text().substr(0, maxListLength));
  return rule;
}

/// The first field of this name among the operators' options, or null.
const Field *findOption(ArrayRef<Operator> rows, StringRef name) {
  for (const Operator &row : rows)
    if (const Table *table = optionsTableOf(row); table && table->find(name))
      return table->find(name);
  return nullptr;
}

void checkAttribute(const Entry &entry, const AttributeRule &rule, ArrayRef<Operator> rows) {
  const Field *field = findOption(rows, StringRef(entry.name()).lower());
  if (!field) {
    SmallVector<StringRef> names;
    for (const Operator &row : rows)
      if (const Table *table = optionsTableOf(row))
        llvm::append_range(names, llvm::map_range(table->fields, std::mem_fn(&Field::name)));
    yaml::reject(entry.key, (rows.size() == 1 ? rows[0].name() + " has no option '"
                                              : llvm::Twine("no op has an option '")) +
                                entry.name() + "'; " + didYouMean(entry.name(), names));
  }
  if (rule.oneOf.empty() || field->scalar == reflection::String)
    return;
  for (const Entry &element : entry.list()) {
    if (field->enumeration)
      element.oneOf(
          llvm::map_to_vector(*field->enumeration->values(), [](const reflection::EnumVal *value) {
            return StringRef(value->name()->string_view());
          }));
    else if (field->scalar == reflection::Bool)
      element.oneOf({"false", "true"});
    else
      element.number();
  }
}

OpRule parseRuleFor(const Entry &entry, OpRule rule, ArrayRef<Operator> rows) {
  const auto types = [&](const Entry &field) {
    rule.types.clear();
    const auto names = llvm::map_to_vector(schema::EnumValuesTensorType(), shortName);
    for (const Entry &element : shortList(field))
      rule.types.push_back(static_cast<Storage>(element.oneOf(names)));
  };
  const auto attributes = [&](const Entry &field) {
    for (const Entry &option : field.entries())
      checkAttribute(
          option, rule.attributes[StringRef(option.name()).lower()] = parseAttribute(option), rows);
  };
  entry.readFields(
      {{"precisions", [&](const Entry &field) { rule.precisions = parsePrecisions(field); }},
       {"types", types},
       {"min_rank", [&](const Entry &field) { rule.minRank = field.count(); }},
       {"max_rank", [&](const Entry &field) { rule.maxRank = field.count(); }},
       {"max_version", [&](const Entry &field) { rule.maxVersion = field.count(); }},
       {"static_shapes", [&](const Entry &field) { rule.staticShapes = field.flag(); }},
       {"per_channel", [&](const Entry &field) { rule.perChannel = field.flag(); }},
       {"blockwise", [&](const Entry &field) { rule.blockwise = field.flag(); }},
       {"constant", [&](const Entry &field) { rule.constant = parseRoles(field); }},
       {"required", [&](const Entry &field) { rule.required = parseRoles(field); }},
       {"attributes", attributes},
       {"cost", [&](const Entry &field) { parseCost(field, rule); }}});
  return rule;
}

/// An op without a cost would look free, and draw every plan to this device.
void requireCosts(const Entry &entry, const OpRule &rule) {
  for (const auto [precision, terms] : llvm::zip(allPrecisions, rule.costs))
    if (rule.precisions.contains(precision) && !terms.fixedUs && !terms.macsPerUs && !terms.gbPerS)
      yaml::reject(entry.key, "'" + entry.name() + "' has no cost at " + nameOf(precision) +
                                  "; add one, such as `cost: {fixed_us: 1}`");
}

} // namespace

OpRule parseRule(const Entry &entry, OpRule base) {
  return parseRuleFor(entry, std::move(base), allOperators());
}

void parseOps(const Entry &entry, const OpRule &defaults, DeviceSpec &spec) {
  for (const Entry &group : entry.entries()) {
    const std::string names = group.name();
    for (const StringRef untrimmed : llvm::split(names, ',')) {
      const auto [name, custom] = untrimmed.trim().split(':');
      const ArrayRef<Operator> rows =
          name == "*" ? allOperators() : ArrayRef(operatorFor(parseOperator(group.key, name)));
      if (!custom.empty() && !name.equals_insensitive("CUSTOM"))
        yaml::reject(group.key, "only CUSTOM takes a name after a colon");
      const OpRule rule = parseRuleFor(group, defaults, rows);
      if (spec.plugin.empty())
        requireCosts(group, rule);
      if (!spec.ops
               .try_emplace(name.upper() + (custom.empty() ? "" : ":" + custom.trim().str()), rule)
               .second)
        yaml::reject(group.key, "'" + untrimmed.trim() + "' is given twice");
      if (spec.ops.size() > maxRules)
        yaml::reject(group.key, llvm::formatv("a spec is limited to {0} ops", maxRules));
    }
  }
}

FusionRule parseFusion(const Entry &entry) {
  FusionRule rule;
  const auto codesInto = [](std::vector<OpCode> &codes) {
    return [&codes](const Entry &field) {
      for (const Entry &element : shortList(field))
        codes.push_back(parseOperator(field.key, element.text()));
    };
  };
  entry.readFields(
      {{"first", codesInto(rule.first)},
       {"then", codesInto(rule.then)},
       {"precisions", [&](const Entry &field) { rule.precisions = parsePrecisions(field); }}});
  if (rule.first.empty() || rule.then.empty())
    yaml::reject(entry.key, "each fusion needs `first` and `then`");
  return rule;
}

} // namespace tac
