// The devices and precisions that are open to each op.
#pragma once

#include "core/cost/Pricer.h"
#include "core/solver/Problem.h"

namespace tac {

inline constexpr std::array integerPrecisions{Precision::Int8, Precision::Uint8,
                                              Precision::Int16x8};

struct PrecisionPolicy {
  /// Whether calibrated float ops may become integer ops.
  bool allowsIntegers = false;
  bool allowsFp16 = false;
  /// Every op that supports this precision uses it.
  std::optional<Precision> preferred;
  /// Whether the other precisions stay open beside the preferred one, for the accuracy floor.
  bool allowsWider = false;
  /// Whether weights may have 4 bits, and whether they must wherever they can.
  bool allowsFourBits = false, prefersFourBits = false;
  bool integerOnly = false;
};

struct OpCandidates {
  struct Item {
    int device;
    Precision precision;
    std::optional<Variant> variant; ///< Nothing for the op as it is.
    const Lowering *lowering;
    /// Not zero if a vendor's pattern absorbs the op. The root's item also has the pattern.
    int group = 0;
    const VendorPattern *pattern = nullptr;
    /// Whether the op has another form that the user asked for.
    bool isFallback = false;
  };

  SmallVector<Item, 4> items;
  /// For each device without an item, the reason.
  SmallVector<std::string, 4> refusals;
  /// The Verdict::constraint behind each refusal.
  SmallVector<std::string, 4> constraints;
  /// Why a float op has no integer precision, if the policy would allow one.
  std::string whyFloat;
  /// The other precisions that the op could have on some device.
  SmallVector<Precision, 4> openPrecisions;
  /// The elements of the weights that a variant may round; 0 if there is no such choice.
  int64_t weightElements = 0;
  /// Owns the lowerings of the items that come from patterns.
  std::vector<std::shared_ptr<const Lowering>> ownLowerings;

  solver::Choices choices() const;
};

/// One for each node; ops that are alike share theirs.
using CandidateLists = std::vector<std::shared_ptr<const OpCandidates>>;

Expected<CandidateLists> candidatesFor(const ModelGraph &graph, Pricer &pricer,
                                       const PrecisionPolicy &policy);

/// An op that no device takes is an error.
Error requireItems(const ModelGraph &graph, const CandidateLists &candidateLists,
                   const DeviceSet &devices);

} // namespace tac
