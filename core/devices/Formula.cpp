#include "core/devices/Formula.h"

namespace tac {
namespace {

constexpr size_t maxFactors = 8;

struct Spelling {
  Factor::Kind kind;
  StringRef opening;
  char sign;
  StringRef closing = ")";
};
constexpr Spelling spellings[] = {
    {Factor::Kind::Tiles, "ceil(", '/'},      {Factor::Kind::Beyond, "beyond(", '-'},
    {Factor::Kind::Aligned, "(", '%', "=0)"}, {Factor::Kind::Unaligned, "(", '%', ">0)"},
    {Factor::Kind::Equal, "(", '='},          {Factor::Kind::Above, "(", '>'},
    {Factor::Kind::Below, "(", '<'}};

/// Removes the spaces around operators. A space inside a name or a number stays, and is an error.
std::string withoutSpacesAtSigns(StringRef text) {
  constexpr StringRef signs = "()/-%=<>";
  std::string compact;
  for (const StringRef word : llvm::split(text, ' ')) {
    const bool isApart = !word.empty() && !compact.empty() && !signs.contains(word.front()) &&
                         !signs.contains(compact.back());
    compact += (isApart ? " " : "") + word.str();
  }
  return compact;
}

Expected<Factor> parseFactor(StringRef text) {
  Factor factor;
  const std::string compact = withoutSpacesAtSigns(text);
  StringRef name = compact;
  for (const auto &[kind, opening, sign, closing] : spellings) {
    StringRef inside = compact;
    if (!inside.consume_front_insensitive(opening) || !inside.consume_back(closing) ||
        !inside.contains(sign))
      continue;
    factor.kind = kind;
    name = inside.split(sign).first;
    const double least = sign == '/' || sign == '%' ? 1 : 0;
    if (inside.split(sign).second.getAsDouble(factor.number) || !(factor.number >= least) ||
        std::isinf(factor.number))
      return fail("'{0}' needs a number of at least {1:f0} after the {2}", text, least, sign);
    break;
  }
  TAC_ASSIGN(factor.quantity, parseQuantity(name));
  return factor;
}

} // namespace

double Factor::valueFor(const Quantities &quantities) const {
  const double value = quantities[quantity];
  switch (kind) {
  case Kind::Tiles:
    return std::ceil(value / number);
  case Kind::Beyond:
    return std::max(value - number, 0.0);
  case Kind::Equal:
    return value == number ? 1 : 0;
  case Kind::Above:
    return value > number ? 1 : 0;
  case Kind::Below:
    return value < number ? 1 : 0;
  case Kind::Aligned:
    return std::fmod(value, number) == 0 ? 1 : 0;
  case Kind::Unaligned:
    return std::fmod(value, number) > 0 ? 1 : 0;
  case Kind::Plain:
    break;
  }
  return std::max(value, 0.0);
}

std::string Factor::str() const {
  const auto *spelling = std::ranges::find(spellings, kind, &Spelling::kind);
  return spelling == std::end(spellings)
             ? nameOf(quantity).str()
             : llvm::formatv("{0}{1}{2}{3:f0}{4}", spelling->opening, nameOf(quantity),
                             spelling->sign, number, spelling->closing);
}

Expected<Term> Term::parse(StringRef text) {
  if (text.count('*') >= maxFactors)
    return fail("a term is limited to {0} factors", maxFactors);
  Term term;
  for (const StringRef part : llvm::split(text, '*')) {
    if (part.trim() == "1")
      continue;
    TAC_ASSIGN(term.factors.emplace_back(), parseFactor(part.trim()));
  }
  return term;
}

std::string Term::str() const {
  return factors.empty() ? "1"
                         : llvm::join(llvm::map_range(factors, std::mem_fn(&Factor::str)), " * ");
}

double Term::valueFor(const Quantities &quantities) const {
  double product = 1;
  for (const Factor &factor : factors)
    product *= factor.valueFor(quantities);
  return product;
}

double Formula::costUs(const Quantities &quantities) const {
  double largest = 0;
  for (const std::vector<Term> &terms : sums) {
    double sum = 0;
    for (const Term &term : terms)
      sum += term.weightUs * term.valueFor(quantities);
    largest = std::max(largest, sum);
  }
  return largest;
}

} // namespace tac
