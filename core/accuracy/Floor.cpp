#include "core/accuracy/Floor.h"

namespace tac {

double Floor::load(Metric metric, double ratio) const {
  const auto limit = limits.find(metric);
  return limit == limits.end() || ratio == 0 ? 0 : ratio / limit->second;
}

Floor::Worst Floor::worst(ArrayRef<Measurement> measurements, double OutputAccuracy::*by) const {
  Worst found;
  for (const Measurement &measurement : measurements)
    for (const OutputAccuracy &output : measurement.outputs)
      if (const double own = load(output.metric, output.*by); own > found.load)
        found = {&measurement, &output, own};
  return found;
}

std::string Floor::missText(const OutputAccuracy &output) const {
  return llvm::formatv("the output '{0}' has {1}, below the floor of {2}", output.name,
                       describe(output.metric, output.ratio),
                       describe(output.metric, limits.at(output.metric)));
}

} // namespace tac
