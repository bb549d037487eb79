// Chooses the ops to run at a wider precision when a model misses its accuracy floor.
#pragma once

#include "core/accuracy/AccuracyChecker.h"
#include "core/export/Plan.h"

namespace tac {

class PrecisionFallback {
public:
  PrecisionFallback(double floorDb, const AccuracyChecker &checker, Pricer &pricer,
                    PrecisionPolicy policy, unsigned threads)
      : floorDb(floorDb), checker(checker), pricer(pricer), policy(policy), threads(threads) {}

  /// The exclusions to add before `floatModel`, which gave this plan, is placed again. There are
  /// none if the plan's accuracy meets the floor. If no op can help, that is an error.
  Expected<std::vector<OpRefusal>> pinsFor(ModuleOp floatModel, const Plan &plan);

  size_t widenedCount() const { return widened.size(); }

private:
  /// An op of the input, by subgraph and origin.
  using Key = std::pair<int, int64_t>;

  struct Suspect {
    Key key;
    OpCode code;
    Variant variant;
    std::string description;
    /// What its cheapest wider form adds; nothing if it has none.
    std::optional<double> extraUs;
    Precision widest = Precision::F32;
    /// The noise that it alone causes in each output, as a fraction of the signal.
    std::vector<double> noise;
  };

  Expected<std::vector<Suspect>> suspectsOf(ModuleOp floatModel, const Plan &plan);
  Expected<std::vector<double>> noiseOf(ModuleOp floatModel, ArrayRef<Suspect *> group) const;
  Error measure(ModuleOp floatModel, std::vector<Suspect> &suspects);
  std::vector<const Suspect *> choose(ArrayRef<Suspect> suspects, ArrayRef<double> noise,
                                      double slackUs) const;
  Error explainMiss(const Plan &plan, std::vector<Suspect> suspects) const;

  double floorDb;
  const AccuracyChecker &checker;
  Pricer &pricer;
  PrecisionPolicy policy;
  unsigned threads;
  int round = 0;
  int64_t trials = 0;
  std::map<std::pair<Key, Variant>, std::vector<double>> known;
  std::set<Key> widened;
};

} // namespace tac
