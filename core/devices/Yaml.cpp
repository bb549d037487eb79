#include "core/devices/Yaml.h"

#include "core/support/Text.h"

namespace tac::yaml {
namespace {

/// Far above any real cost or size, and low enough that sums stay exact enough to compare.
constexpr double largestNumber = 1e15;
constexpr double smallestRate = 1e-9;

} // namespace

void reject(const YAML::Node &node, const llvm::Twine &message) {
  throw YAML::Exception(node.Mark(), message.str());
}

Error errorIn(StringRef path, const YAML::Exception &error) {
  return fail("{0}:{1}: {2}", path, std::max(error.mark.line, 0) + 1, error.msg);
}

Error reading(StringRef path, llvm::function_ref<void()> read) {
  try {
    read();
    return Error::success();
  } catch (const YAML::Exception &error) {
    return errorIn(path, error);
  }
}

std::string Entry::text() const {
  if (!value.IsScalar())
    reject(key, "'" + name() + "' needs a single value");
  return StringRef(value.Scalar()).trim().str();
}

bool Entry::flag() const {
  bool result = false;
  if (!YAML::convert<bool>::decode(YAML::Node(StringRef(text()).lower()), result))
    reject(key, "'" + name() + "' must be true or false, not '" + text() + "'");
  return result;
}

double Entry::number() const {
  double result = 0;
  if (StringRef(text()).getAsDouble(result) || !std::isfinite(result))
    reject(key, "'" + name() + "' must be a number such as 12 or 0.5, not '" + text() + "'");
  if (std::abs(result) > largestNumber)
    reject(key, "'" + name() + "' is above the limit of 1e15");
  return result;
}

double Entry::notNegative() const {
  if (number() < 0)
    reject(key, "'" + name() + "' must not be negative");
  return number();
}

double Entry::positive() const {
  if (number() < smallestRate)
    reject(key, "'" + name() + "' must be above zero");
  return number();
}

int64_t Entry::count() const {
  if (notNegative() != std::floor(number()))
    reject(key, "'" + name() + "' must be a whole number");
  return static_cast<int64_t>(number());
}

int64_t Entry::bytes() const {
  const std::string amount = text();
  return !amount.empty() && llvm::isAlpha(amount.back()) ? orReject(key, parseAmount(amount))
                                                         : count();
}

size_t Entry::oneOf(ArrayRef<StringRef> words) const {
  for (const auto [index, word] : llvm::enumerate(words))
    if (word.equals_insensitive(text()))
      return index;
  reject(key, "'" + name() + "' cannot be '" + text() + "'; " + didYouMean(text(), words));
}

std::vector<Entry> Entry::list() const {
  if (!value.IsSequence())
    return {*this};
  std::vector<Entry> elements;
  for (const YAML::Node &element : value)
    elements.push_back({key, element});
  return elements;
}

std::vector<Entry> Entry::entries() const {
  if (!value.IsMap() && !value.IsNull())
    reject(key, "'" + name() + "' needs entries of the form `key: value`");
  std::vector<Entry> result;
  llvm::StringSet<> seen;
  for (const auto &pair : value) {
    if (!pair.first.IsScalar())
      reject(pair.first, "a key must be a name");
    if (!seen.insert(StringRef(result.emplace_back(Entry{pair.first, pair.second}).name()).lower())
             .second)
      reject(pair.first, "'" + result.back().name() + "' is given twice");
  }
  return result;
}

std::optional<Entry> Entry::find(StringRef wanted) const {
  for (const Entry &entry : entries())
    if (wanted.equals_insensitive(entry.name()))
      return entry;
  return std::nullopt;
}

void Entry::readFields(ArrayRef<Reader> readers) const {
  const std::vector<Entry> given = entries();
  for (const Entry &entry : given) {
    const std::string typed = entry.name();
    if (llvm::any_of(readers,
                     [&](const Reader &reader) { return reader.key.equals_insensitive(typed); }))
      continue;
    // In `{fixed_us: 1,5}` the comma starts a key of its own.
    const std::string advice =
        !typed.empty() && llvm::isDigit(typed[0])
            ? "write numbers with a decimal point and no commas"
            : didYouMean(typed, llvm::map_to_vector(readers, std::mem_fn(&Reader::key)));
    reject(entry.key, llvm::formatv("unknown key '{0}'; {1}", typed, advice));
  }
  for (const Reader &reader : readers)
    for (const Entry &entry : given)
      if (reader.key.equals_insensitive(entry.name()))
        reader.read(entry);
}

} // namespace tac::yaml
