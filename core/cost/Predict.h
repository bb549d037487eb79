// Predicts a function's latency from a device's spec, without changing the function.
#pragma once

#include "core/cost/ProblemBuilder.h"

namespace tac {

/// It must not outlive the context of the functions that it is given.
class Predictor {
public:
  struct Prediction {
    double computeUs = 0;
    /// For its inputs and outputs, from and to the host.
    double movesUs = 0;
    /// For each of its own operators, with what that calls.
    std::vector<double> opCostsUs;
  };

  Predictor(const DeviceSet &devices, int device)
      : pricer(devices, Pricer::Rewrites::None), device(device) {}

  /// Each function that it calls counts as running once for each call.
  Expected<Answer<Prediction>> predict(FuncOp function);

private:
  Pricer pricer;
  ProblemBuilder problems{pricer};
  int device;
  DenseMap<Operation *, double> calleeCostsUs;
};

} // namespace tac
