// The method qat: uses the ranges learnt in quantization-aware training.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Turns FAKE_QUANT into QUANTIZE and DEQUANTIZE, and each float op between such ops into an
/// integer op with their parameters, unless `objection` gives a reason. Pairs beside an op that
/// stays float remain. Constants are left for roundConstants. Gives whether there were any ranges.
bool useTrainedRanges(FuncOp function, llvm::function_ref<std::string(Operation *)> objection);

} // namespace tac
