// The plans that a rising price of noise gives, worked out without writing or running any.
#pragma once

#include "core/accuracy/NoiseModel.h"
#include "core/pipeline/CompileContext.h"

namespace tac {

class PricePath {
public:
  /// Step 0 has no price. Each later one has a third more than the one before, and the last one
  /// gives each op its widest form.
  static constexpr int lastStep = 73;

  /// A unit of noise is the highest of its parts, each times its weight. Without a model of noise,
  /// only step 0 means anything.
  static Expected<std::unique_ptr<PricePath>> create(ModuleOp unplaced, CompileContext &context,
                                                     const NoiseModel *model, Noise weights);

  struct Point {
    CompileContext::Steering steering;
    Selection selection;
  };
  const Point &at(int step);

  /// Each later point gets a price of size at which its weights fit, if there is any such price.
  void limitWeights(double bytes);

  /// Adds the weights that a named method rounds to the forms that placement chose.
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
  /// Under a named method, the number of weights that it rounds in each op.
  std::map<OpKey, double> elements;
  std::optional<double> maxWeightBytes;
  std::map<std::pair<OpKey, Variant>, double> scalars;
  std::map<int, Point> points;
};

/// Ranks forms by how exact they are: 0 for float32, and more for each narrower one.
int narrownessOf(const Variant &variant);

} // namespace tac
