// How much an op has to do, at the stored size of any dynamic dimension.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

/// The op's row. For MediaPipe's custom transposed convolution, which runtimes know, it also has
/// the roles of the operands and the work.
const Operator &workRowOf(Operation *op);

/// Multiply-accumulates; for an element-wise op, elements.
double macsOf(Operation *op);

/// Bytes read and written, where a float32 element counts as `floatBytes`.
double trafficBytesOf(Operation *op, int floatBytes);

/// Whether values that are known only at run time decide the shape of a result.
bool computesShape(Operation *op);

/// The tensors whose shapes are known only while the model runs. A size that merely follows a
/// dynamic input dimension does not count.
DenseSet<Value> computedShapes(FuncOp function);

} // namespace tac
