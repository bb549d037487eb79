// The noise that each op adds to each part of the outputs, in each of its forms.
#pragma once

#include "core/accuracy/Trials.h"

#include <Eigen/Core>

namespace tac {

/// One ratio for each part of each output. Those of separate ops roughly add up.
using Noise = Eigen::ArrayXd;

class NoiseModel {
public:
  explicit NoiseModel(int64_t parts) : zero(Noise::Zero(parts)) {}

  /// Notes how the ops are connected.
  void addOps(ModuleOp module);
  /// Adds what a trial gave on the parts from `first` on.
  void add(Change change, const OpKey &key, int64_t first, const Noise &noise);

  /// The op's noise, excluding the conversions of its inputs.
  Noise ofOp(const OpKey &key, const Variant &variant) const;
  Noise ofConversion(const OpKey &tensor, Precision precision) const;
  /// The op's noise including those conversions, as if all other ops were float.
  Noise alone(const OpKey &key, const Variant &variant) const;
  Noise of(const Selection &selection) const;

  const std::string &describe(const OpKey &key) const { return ops.at(key).description; }

private:
  struct Op {
    std::string description;
    SmallVector<OpKey, 2> inputs, results;
    bool isCopy = false, usesTable = false;
  };

  const Noise &measured(Change change, const OpKey &key) const;
  Noise ofWeights(const OpKey &key, const Variant &variant) const;

  Noise zero;

  std::map<OpKey, Op> ops;
  std::map<std::pair<Change, OpKey>, Noise> trials;
};

} // namespace tac
