// Chooses the device and precision of every op.
#pragma once

#include "core/cost/Pins.h"
#include "core/partition/Prices.h"
#include "core/partition/Staging.h"

#include <variant>

namespace tac {

enum class Strategy : uint8_t { Optimal, FirstFit };

struct PlacementOptions {
  Strategy strategy = Strategy::Optimal;
  PrecisionPolicy precisions;
  std::optional<int64_t> maxPartitions;
  /// Whether to work out why each op did not go to each other device.
  bool explains = true;
  Prices prices;
};

/// Why an op of the input is where it is.
struct Explanation {
  std::shared_ptr<const OpCandidates> candidates;
  Precision precision = Precision::F32;
  /// For each device that could run it: what moving this op alone would add, if that is possible.
  SmallVector<std::optional<double>, 4> extraUs;
};

/// A baseline is empty if the pins or limits rule it out.
struct Baselines {
  std::optional<double> hostOnlyUs, firstFitUs, firstFitPickUs;
};

struct Placement {
  /// The limit that the cheapest plan breaks, if it does.
  std::string limit;
  /// With function costs, but before rewritten ops are fused again.
  double costUs = 0;
  double additiveCostUs = 0, lowerBoundUs = 0;
  Baselines baselines;
  /// Empty unless ops had a choice of forms.
  Selection selection;
  /// By subgraph and origin.
  llvm::MapVector<std::pair<int64_t, int64_t>, Explanation> explanations;
};

/// Gives ops their precisions, adds conversions, marks each op with its device, and orders the ops
/// by partition. Quantized constants are left unrounded, and rewrites unapplied. If devices refuse
/// ops with their final scales, it gives the refusals and leaves the model as it was.
Expected<std::variant<Placement, std::vector<OpRefusal>>> annotate(ModuleOp module, Pricer &pricer,
                                                                   const PlacementOptions &options);

} // namespace tac
