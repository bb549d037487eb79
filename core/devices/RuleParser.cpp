#include "core/devices/RuleParser.h"

#include "core/ir/Schema.h"
#include "core/ir/Tensors.h"
#include "core/support/Text.h"

namespace tac {
namespace {

using yaml::Entry;

/// YAML aliases let a small file ask for many copies of a large rule, so lists are capped.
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

std::shared_ptr<const Formula> parseFormula(const Entry &entry) {
  auto formula = std::make_shared<Formula>();
  size_t count = 0;
  for (const Entry &sum : shortList(entry)) {
    std::vector<Term> &terms = formula->sums.emplace_back();
    for (const Entry &term : sum.entries()) {
      if (++count > maxListLength)
        yaml::reject(term.key, llvm::formatv("a cost is limited to {0} terms", maxListLength));
      terms.push_back(yaml::orReject(term.key, Term::parse(term.name())));
      terms.back().weightUs = term.notNegative();
    }
  }
  if (count == 0)
    yaml::reject(entry.key, "'fitted' needs a term, such as `macs: 0.001`");
  return formula;
}

std::vector<Entry::Reader> termReaders(llvm::MutableArrayRef<CostTerms> targets) {
  // An explicit cost term replaces an inherited fit.
  const auto setAll = [targets](auto term, auto read) {
    return [=](const Entry &entry) {
      const auto value = std::invoke(read, entry);
      for (CostTerms &terms : targets) {
        terms.fitted = nullptr;
        terms.isScaled = false;
        terms.*term = value;
      }
    };
  };
  return {{"fixed_us", setAll(&CostTerms::fixedUs, &Entry::notNegative)},
          {"macs_per_us", setAll(&CostTerms::macsPerUs, &Entry::positive)},
          {"gb_per_s", setAll(&CostTerms::gbPerS, &Entry::positive)},
          {"fitted", setAll(&CostTerms::fitted, parseFormula)}};
}

void parseCost(const Entry &entry, OpRule &rule) {
  std::vector<Entry::Reader> readers = termReaders(rule.costs);
  for (auto [precision, terms] : llvm::zip(allPrecisions, rule.costs))
    readers.push_back({nameOf(precision), [target = &terms](const Entry &own) {
                         own.readFields(termReaders(*target));
                       }});
  entry.readFields(readers);
}

ValueRule parseValues(const Entry &entry) {
  ValueRule rule;
  if (entry.value.IsMap()) {
    entry.readFields(
        {{"min", [&](const Entry &bound) { rule.min = bound.number(); }},
         {"max", [&](const Entry &bound) { rule.max = bound.number(); }},
         {"multiple_of", [&](const Entry &step) { rule.multipleOf = step.positive(); }}});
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

void checkAttribute(const Entry &entry, const ValueRule &rule, ArrayRef<Operator> rows) {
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

void parseShapes(const Entry &entry, OpRule &rule) {
  for (const Entry &limit : entry.entries()) {
    const Quantity quantity = yaml::orReject(limit.key, parseQuantity(limit.name()));
    if (quantity == Quantity::EstimateUs)
      yaml::reject(limit.key, "the estimate is a cost, which `shapes` cannot limit");
    rule.shapes[quantity] = parseValues(limit);
    if (!rule.shapes[quantity].oneOf.empty())
      llvm::for_each(limit.list(), std::mem_fn(&Entry::number));
  }
}

void parseRuleFor(const Entry &entry, OpRule &rule, ArrayRef<Operator> rows) {
  const auto typesInto = [](std::vector<Storage> &types) {
    return [&types](const Entry &field) {
      types.clear();
      const auto names = llvm::map_to_vector(schema::EnumValuesTensorType(), shortName);
      for (const Entry &element : shortList(field))
        types.push_back(static_cast<Storage>(element.oneOf(names)));
    };
  };
  const auto attributes = [&](const Entry &field) {
    if (field.value.size() > maxListLength)
      yaml::reject(field.key, llvm::formatv("a rule is limited to {0} attributes", maxListLength));
    for (const Entry &option : field.entries()) {
      const ValueRule &values = rule.attributes[StringRef(option.name()).lower()] =
          parseValues(option);
      if (!rows.empty())
        checkAttribute(option, values, rows);
    }
  };
  entry.readFields(
      {{"precisions", [&](const Entry &field) { rule.precisions = parsePrecisions(field); }},
       {"types", typesInto(rule.types)},
       {"weight_types", typesInto(rule.weightTypes)},
       {"min_rank", [&](const Entry &field) { rule.minRank = field.count(); }},
       {"max_rank", [&](const Entry &field) { rule.maxRank = field.count(); }},
       {"max_version", [&](const Entry &field) { rule.maxVersion = field.count(); }},
       {"static_shapes", [&](const Entry &field) { rule.staticShapes = field.flag(); }},
       {"shapes", [&](const Entry &field) { parseShapes(field, rule); }},
       {"per_channel", [&](const Entry &field) { rule.perChannel = field.flag(); }},
       {"blockwise", [&](const Entry &field) { rule.blockwise = field.flag(); }},
       {"symmetric_weights", [&](const Entry &field) { rule.symmetricWeights = field.flag(); }},
       {"same_quantization", [&](const Entry &field) { rule.sameQuantization = field.flag(); }},
       {"constant", [&](const Entry &field) { rule.constant = parseRoles(field); }},
       {"required", [&](const Entry &field) { rule.required = parseRoles(field); }},
       {"attributes", attributes},
       {"cost", [&](const Entry &field) { parseCost(field, rule); }}});
}

/// A key of DeviceSpec::ops, and the operators that it can stand for. A vendor's op has none.
struct OpKey {
  std::string text;
  ArrayRef<Operator> rows;
};

OpKey parseKey(const YAML::Node &at, StringRef typed) {
  const auto [name, custom] = typed.trim().split(':');
  if (!custom.empty() && !name.equals_insensitive("CUSTOM"))
    yaml::reject(at, "only CUSTOM takes a name after a colon");
  if (name.contains('.') && !name.starts_with_insensitive("tfl."))
    return {name.str(), {}};
  return {name.upper() + (custom.empty() ? "" : ":" + custom.trim().str()),
          name == "*" ? allOperators() : ArrayRef(operatorFor(parseOperator(at, name)))};
}

} // namespace

void parseRule(const Entry &entry, OpRule &rule) { parseRuleFor(entry, rule, allOperators()); }

void requireCosts(const YAML::Node &at, StringRef name, const OpRule &rule) {
  for (const auto [precision, terms] : llvm::zip(allPrecisions, rule.costs))
    if (rule.precisions.contains(precision) && !terms.isGiven())
      yaml::reject(at, "'" + name + "' has no cost at " + nameOf(precision) +
                           "; add one, such as `cost: {fixed_us: 1}`");
}

void parseOps(const Entry &entry, DeviceSpec &spec, bool needsCosts) {
  const OpRule others = spec.ops.contains("*") ? spec.ops.at("*") : spec.defaults;
  llvm::StringSet<> given;
  for (const Entry &group : entry.entries()) {
    const std::string names = group.name();
    for (const StringRef typed : llvm::split(names, ',')) {
      const OpKey key = parseKey(group.key, typed);
      if (!given.insert(key.text).second)
        yaml::reject(group.key, "'" + typed.trim() + "' is given twice");
      OpRule &rule = spec.ops.try_emplace(key.text, others).first->second;
      parseRuleFor(group, rule, key.rows);
      if (needsCosts)
        requireCosts(group.key, names, rule);
      if (spec.ops.size() > maxRules)
        yaml::reject(group.key, llvm::formatv("a spec is limited to {0} ops", maxRules));
    }
  }
}

void removeOps(const Entry &entry, DeviceSpec &spec) {
  for (const Entry &element : shortList(entry)) {
    const std::string key = parseKey(entry.key, element.text()).text;
    if (!spec.ops.erase(key) && !spec.ops.contains("*") && spec.delegate.empty())
      yaml::reject(entry.key, "'" + element.text() + "' is not among the device's ops");
    spec.lacking.insert(key);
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
       {"free", [&](const Entry &field) { rule.freesFirst = field.oneOf({"then", "first"}) == 1; }},
       {"precisions", [&](const Entry &field) { rule.precisions = parsePrecisions(field); }}});
  if (rule.first.empty() || rule.then.empty())
    yaml::reject(entry.key, "each fusion needs `first` and `then`");
  return rule;
}

} // namespace tac
