// Error-compensated rounding: GPTQ (Frantar et al., 2023), in the form of LDLQ (Chee et al., 2023).
#pragma once

#include "core/quantize/LayerInputs.h"

namespace tac {

/// Rounds one column of weights at a time, and lets the others make up for its error on the layer's
/// inputs.
class CompensatedRounding {
public:
  explicit CompensatedRounding(LayerInput input);

  /// Each of the `scales` holds for a `run` of weights. `limits` are the lowest and highest
  /// integer.
  void round(ArrayRef<float> weights, ArrayRef<float> scales, int64_t run,
             std::pair<float, float> limits, llvm::MutableArrayRef<int8_t> stored) const;

private:
  /// Their columns are sorted by rising energy, and their moments replaced by the unit lower
  /// factor.
  std::vector<MomentBlock> blocks;
  int64_t width = 0;
};

} // namespace tac
