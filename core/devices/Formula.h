// A fitted cost: sums of products of an op's quantities. docs/specs.md gives the syntax.
#pragma once

#include "core/devices/Quantities.h"

namespace tac {

/// One factor of a term: a function of a single quantity. Its value is never negative.
struct Factor {
  enum class Kind : uint8_t {
    Plain,
    Tiles,  ///< ceil(quantity/number)
    Beyond, ///< beyond(quantity-number), which is 0 up to the number.
    Equal,  ///< (quantity=number), which is 1 or 0. Likewise the next.
    Above,
    Below,
    Aligned,   ///< (quantity%number=0)
    Unaligned, ///< (quantity%number>0)
  };

  Quantity quantity = Quantity::Macs;
  Kind kind = Kind::Plain;
  double number = 0;

  double valueFor(const Quantities &quantities) const;
  std::string str() const;
  auto operator<=>(const Factor &) const = default;
};

struct Term {
  SmallVector<Factor, 3> factors;
  double weightUs = 1;

  /// Parses a product such as "rows * ceil(channels/16)", or "1" for no factors.
  static Expected<Term> parse(StringRef text);
  std::string str() const;
  /// Returns the product of the factors, without the weight.
  double valueFor(const Quantities &quantities) const;
};

/// A cost that is the maximum of several sums. Each sum models a unit that runs concurrently.
struct Formula {
  std::vector<std::vector<Term>> sums;

  double costUs(const Quantities &quantities) const;
};

} // namespace tac
