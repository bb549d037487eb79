// Finds the paths along which an attention mask reaches a softmax.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

/// Whether a very negative operand can give a very negative result.
bool passesMasks(Operation *op);

/// The tensors that reach a softmax or an exponential through such ops alone.
DenseSet<Value> logitTensors(FuncOp function);

} // namespace tac
