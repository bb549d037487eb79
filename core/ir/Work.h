// Counts an op's arithmetic and memory traffic. Dynamic dimensions count at their stored size.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

/// Returns the op's row in the operator table. For MediaPipe's custom transposed convolution, which
/// runtimes know, the row also has operand roles and a kind of work.
const Operator &workRowOf(Operation *op);

/// Returns the number of multiply-accumulates or, for an element-wise op, of elements.
double macsOf(Operation *op);

/// Bytes read and written, where a float32 element counts as `floatBytes`.
double trafficBytesOf(Operation *op, int floatBytes);

/// Whether values that are known only at run time decide the shape of a result.
bool computesShape(Operation *op);

/// The tensors whose shapes are known only while the model runs. A size that merely follows a
/// dynamic input dimension does not count.
DenseSet<Value> computedShapes(FuncOp function);

} // namespace tac
