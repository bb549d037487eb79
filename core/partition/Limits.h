// Finds plans within limits on memory and on the number of partitions.
#pragma once

#include "core/partition/Staging.h"

#include <set>

namespace tac {

/// A priced plan.
struct PricedPlan {
  solver::Solution solution;
  std::shared_ptr<Staged> staged;
  Layout layout;

  /// The price of its noise and size.
  double surchargeUs = 0;

  double latencyUs() const { return layout.cost.totalUs(); }
  double costUs() const { return latencyUs() + surchargeUs; }
};

/// Returns nothing if a device refuses an op with its final scales.
Expected<std::optional<PricedPlan>> pricePlan(Placer &placer, solver::Solution solution);

struct Violation {
  enum class Kind : uint8_t { Weights, Activations, Partitions };

  Kind kind;
  std::optional<int> device; ///< Nothing for the limit on all partitions.
  int64_t limit, actual;

  std::string str(const DeviceSet &devices) const;
};

std::optional<Violation> findViolation(const Layout &layout, const DeviceSet &devices,
                                       std::optional<int64_t> maxPartitions);

/// Limits make the problem NP-hard, so this is a heuristic: it puts prices on the scarce things,
/// and then bans ops from devices until the plan fits.
class LimitSearch {
public:
  LimitSearch(Placer &placer, std::optional<int64_t> maxPartitions)
      : placer(placer), maxPartitions(maxPartitions) {}

  /// The best plan found, starting from the optimum without limits.
  Expected<std::optional<PricedPlan>> search(const PricedPlan &unlimited);
  /// First fit, where an op goes to the next device once the one before is full.
  Expected<std::optional<PricedPlan>> firstFit(const PricedPlan &unlimited);

  /// No plan within the limits has a lower additive cost.
  double lowerBoundUs = 0;
  /// The limit that stopped the last failed repair.
  std::optional<Violation> obstacle;

private:
  enum class Keep : uint8_t { First, Last, Best };
  /// For each op, a bit for each device that it is banned from.
  using Bans = std::vector<uint16_t>;

  Expected<std::optional<PricedPlan>> repair(PricedPlan candidate, Keep keep, bool firstFit);
  void banForWeights(const PricedPlan &candidate, const Violation &violation, Keep keep,
                     Bans &bans) const;
  void banForPartitions(const PricedPlan &candidate, const Violation &violation, Bans &bans) const;
  /// What the op saves on this device over its best other one; infinite if it has no other.
  double gainUs(int node, int device, const Bans &bans) const;

  Error tryRepairs(const PricedPlan &candidate);
  Error priceWeights(const PricedPlan &unlimited);
  Error priceSwitches(const PricedPlan &unlimited);
  Expected<std::optional<PricedPlan>> solvePriced(const solver::Problem &priced, double &boundUs);

  Placer &placer;
  std::optional<int64_t> maxPartitions;
  std::optional<PricedPlan> best;
  std::set<solver::Assignment> tried;
};

} // namespace tac
