// The placement problem, free of MLIR. docs/placement.md states it as mathematics.
#pragma once

#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace tac::solver {

constexpr int maxDevices = 12;
constexpr int maxFormats = 5;

/// Where a copy of a tensor is, and in which number format. Format 0 is the tensor's own.
struct Copy {
  uint8_t device = 0;
  uint8_t format = 0;

  int bit() const { return device * maxFormats + format; }
  static Copy ofBit(int bit) {
    return {static_cast<uint8_t>(bit / maxFormats), static_cast<uint8_t>(bit % maxFormats)};
  }
  bool operator==(const Copy &) const = default;
};

/// A set of copies, with Copy::bit() for each.
using Copies = uint64_t;

/// One way to run an op: on this device, reading and writing this format.
struct Choice {
  Copy at;
  double costUs = 0;
  /// Nonzero for a choice that other ops must take together with this one; see Bond.
  int group = 0;
  /// First fit takes such a choice only if there is no other.
  bool isLastResort = false;

  /// Whether first fit would take this one before `other`.
  bool precedes(const Choice &other) const {
    return group == 0 &&
           std::tie(isLastResort, at.device) < std::tie(other.isLastResort, other.at.device);
  }
};

/// One end of a tensor: its producer or one of its readers.
struct Port {
  static constexpr int host = -1;

  int op = host; ///< `host` for an input or output of the model.
  /// Set where the format does not follow the op's choice.
  std::optional<uint8_t> format;

  bool operator==(const Port &) const = default;
};

/// What it costs to move and convert tensors of one size and type. Empty means impossible.
class Transfers {
public:
  using Cost = std::optional<double>;

  explicit Transfers(int devices) : devices(devices) {}

  /// Sets the cost of a move over a direct link.
  void setMove(int format, int from, int to, Cost costUs) {
    set(moves, moveIndex(format, from, to), costUs);
  }
  void setConversion(int device, int from, int to, Cost costUs) {
    set(conversions, conversionIndex(device, from, to), costUs);
  }
  Cost moveUs(int format, int from, int to) const {
    return get(moves, moveIndex(format, from, to));
  }
  Cost conversionUs(int device, int from, int to) const {
    return get(conversions, conversionIndex(device, from, to));
  }

private:
  size_t moveIndex(size_t format, size_t from, size_t to) const {
    return (format * devices + from) * devices + to;
  }
  size_t conversionIndex(size_t device, size_t from, size_t to) const {
    return (from * maxFormats + to) * devices + device;
  }
  static Cost get(const std::vector<Cost> &costs, size_t index) {
    return index < costs.size() ? costs[index] : std::nullopt;
  }
  static void set(std::vector<Cost> &costs, size_t index, Cost cost) {
    costs.resize(std::max(costs.size(), index + 1));
    costs[index] = cost;
  }

  size_t devices;
  std::vector<Cost> moves, conversions;
};

struct Tensor {
  int kind = 0; ///< Its entry in Problem::transfers.
  Port producer;
  llvm::SmallVector<Port, 2> readers;
};

/// Op `second` costs nothing when it and `first` take the same device and format, and that is in
/// `where`.
struct Fusion {
  int first, second;
  Copies where;
};

/// Either both ops take their choice of this group, or neither does.
struct Bond {
  int first, second;
  int group;
};

using Choices = llvm::SmallVector<Choice, 4>;

/// For each op, the index of its choice.
using Assignment = std::vector<int>;

struct Problem {
  int deviceCount = 1;
  int host = 0;
  std::vector<Choices> ops; ///< Producers come before their readers.
  std::vector<Tensor> tensors;
  std::vector<Transfers> transfers;
  std::vector<Fusion> fusions;
  std::vector<Bond> bonds;

  /// The copy that a port reads or writes when its op takes this choice.
  Copy copyAt(Port port, int choice) const {
    const Copy at =
        port.op == Port::host ? Copy{static_cast<uint8_t>(host), 0} : ops[port.op][choice].at;
    return {at.device, port.format.value_or(at.format)};
  }
  Copy copyAt(Port port, const Assignment &assignment) const {
    return copyAt(port, port.op == Port::host ? 0 : assignment[port.op]);
  }
  bool holds(const Bond &bond, int firstChoice, int secondChoice) const {
    return (ops[bond.first][firstChoice].group == bond.group) ==
           (ops[bond.second][secondChoice].group == bond.group);
  }
  double savingUs(const Fusion &fusion, int firstChoice, int secondChoice) const {
    const Choice &second = ops[fusion.second][secondChoice];
    const Choice &first = ops[fusion.first][firstChoice];
    const bool fuses = first.at == second.at && first.group == 0 && second.group == 0 &&
                       (fusion.where >> second.at.bit() & 1) != 0;
    return fuses ? second.costUs : 0;
  }
};

} // namespace tac::solver
