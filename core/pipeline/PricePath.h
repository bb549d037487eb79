// The sequence of plans that results as the price of noise rises. No plan is written or run.
#pragma once

#include "core/accuracy/NoiseModel.h"
#include "core/pipeline/CompileContext.h"

namespace tac {

class PricePath {
public:
  /// At step 0 noise is free. The price then rises by a third per step, and the last step gives
  /// each op its widest form.
  static constexpr int lastStep = 73;
  /// A special step outside the sequence: the cheapest plan without integer activations.
  static constexpr int unclipped = -1;

  /// Noise is reduced to a scalar: the weighted maximum over the output parts. Without a noise
  /// model, only step 0 is meaningful.
  static Expected<std::unique_ptr<PricePath>> create(ModuleOp unplaced, CompileContext &context,
                                                     const NoiseModel *model, Noise weights);

  struct Point {
    CompileContext::Steering steering;
    Selection selection;
  };
  const Point &at(int step);

  /// Each later point gets a price of size at which its weights fit, if there is any such price.
  void limitWeights(double bytes);

  /// Adds the weights that the chosen method rounds to the forms that placement chose.
  Selection withRoundedWeights(Selection selection, const CompileContext::Steering &steering) const;

private:
  PricePath(const CompileContext &context, const NoiseModel *model, Noise weights)
      : context(context), model(model), weights(std::move(weights)) {}

  double scalarOf(const OpKey &key, const Variant &variant);
  Point solve(Prices prices);

  const CompileContext &context;
  const NoiseModel *model;
  Noise weights;
  mlir::OwningOpRef<ModuleOp> module;
  std::unique_ptr<Placer> placer;
  /// Under methods other than ptq, the number of weight elements rounded in each op.
  std::map<OpKey, double> elements;
  std::optional<double> maxWeightBytes;
  std::map<std::pair<OpKey, Variant>, double> scalars;
  std::map<int, Point> points;
};

/// Ranks forms by how exact they are: 0 for float32, and more for each narrower one.
int narrownessOf(const Variant &variant);

} // namespace tac
