// Orders ops so that few bytes of activations live at once.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Searches the sets of ops that can have run, as Liberis and Lane (2019) do, but keeps only the
/// best sets of each size. Ops stay within their runs on one device, and those with effects keep
/// their order. Nothing moves unless the peak falls.
void orderForMemory(FuncOp function);

} // namespace tac
