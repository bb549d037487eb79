// Constraints that users, or earlier rounds of a run, put on where ops go.
#pragma once

#include "core/devices/DeviceSet.h"

namespace tac {

/// A device, a precision or both.
struct Target {
  std::optional<int> device;
  std::optional<Precision> precision;
  bool isExcluded = false;
  /// Why this is ruled out, unless a user asked for it.
  std::string reason;
  /// 4, 8, 32 for float weights, or 0 if the target does not say.
  unsigned weightBits = 0;

  /// "NPU", "int8", "int8-w4" or "NPU:weight-only"; with a leading "!", excluded.
  static Expected<Target> parse(StringRef text, const DeviceSet &devices);
  std::string str(const DeviceSet &devices) const;

  /// `bits` is the width of the weights, or 0 if there is no choice of it.
  bool allows(int onDevice, Precision at, unsigned bits = 0) const;
};

/// Which ops a pin is about.
struct Selector {
  enum class Kind : uint8_t { OpType, Name, Index, Function };

  /// "op:CONV_2D", "name:block1/*", "index:3", "index:3-7", "index:1/3-7" or "function:decode".
  static Expected<Selector> parse(StringRef text);
  static Selector ofIndex(int64_t subgraph, int64_t index);

  std::string text;
  Kind kind = Kind::Index;
  /// With an index, the name that the op must have, if any.
  std::string pattern;
  int64_t subgraph = 0, first = 0, last = 0;
};

struct Pin {
  Selector selector;
  std::string target; ///< As Target::parse takes it; empty for the host.
  /// For messages: the option or file that asked for it.
  std::string source;

  /// "SELECTOR=TARGET".
  static Expected<Pin> parse(StringRef text, bool excludes);
};

/// Excludes a device, a precision or both for one op of the input in the next placement. It results
/// when a device rejects the op once its final scales are known.
struct OpRefusal {
  int64_t subgraph, origin;
  std::optional<int> device;
  std::optional<Precision> precision;
  std::string reason;
};

void addPin(Operation *op, const Target &target, const DeviceSet &devices);

/// Records each refusal as an exclusion in `tac.pins`.
void applyRefusals(ModuleOp module, ArrayRef<OpRefusal> refusals, const DeviceSet &devices);

/// Records each pin in `tac.pins` on the ops that it selects. Selecting none is an error.
Error applyPins(ModuleOp module, ArrayRef<Pin> pins, const DeviceSet &devices);

/// The pins on an op. `tac.skip_target_annotation` counts as one to the host.
Expected<SmallVector<Target, 1>> pinsOf(Operation *op, const DeviceSet &devices);

} // namespace tac
