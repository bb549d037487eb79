// Moves outliers from the inputs of dense layers into their weights, as in SmoothQuant (Xiao et
// al., 2023) and AWQ (Lin et al., 2024).
#pragma once

#include "core/quantize/LayerInputs.h"
#include "core/quantize/Weights.h"

namespace tac {

/// Divides each channel of an input by a factor, and multiplies the weights that read it. The
/// function stays the same, and the moments follow. Each input takes the factors with the least
/// expected noise.
void smoothLayers(ModuleOp module, llvm::MutableArrayRef<LayerInput> inputs, Method method,
                  const WeightOptions &options);

} // namespace tac
