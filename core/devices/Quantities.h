// The numbers that describe an op, which a spec can limit and build costs from.
#pragma once

#include "core/devices/OpDescription.h"

namespace tac {

/// docs/specs.md defines each.
enum class Quantity : uint8_t {
  Macs,
  Bytes,
  InputBytes,
  OutputBytes,
  WeightBytes,
  InputBits,
  WeightBits,
  CodedWeightBytes,
  Inputs,
  Outputs,
  Operands,
  Batch,
  Height,
  Width,
  Channels,
  Rows,
  Planes,
  InputHeight,
  InputWidth,
  InputChannels,
  AddedChannels,
  Depth,
  KernelHeight,
  KernelWidth,
  Kernel,
  Stride,
  Dilation,
  Transposed,
  Retyped,
  Run,
  Runs,
  EstimateUs, ///< The cost by the spec's other terms and its plugin.
};
constexpr size_t quantityCount = static_cast<size_t>(Quantity::EstimateUs) + 1;

ArrayRef<StringRef> quantityNames();
inline StringRef nameOf(Quantity quantity) {
  return quantityNames()[static_cast<size_t>(quantity)];
}
/// Parses the name of a quantity, ignoring letter case.
Expected<Quantity> parseQuantity(StringRef name);

class Quantities {
public:
  Quantities() = default;
  /// Computes every quantity of the op except EstimateUs, which is left at zero.
  explicit Quantities(const OpDescription &op);

  double &operator[](Quantity quantity) { return values[static_cast<size_t>(quantity)]; }
  double operator[](Quantity quantity) const { return values[static_cast<size_t>(quantity)]; }

private:
  void measureOperands(const OpDescription &op);
  void measureWindow(const OpDescription &op);

  std::array<double, quantityCount> values{};
};

} // namespace tac
