// A .tflite file as its runtime sees it, for work that depends on the numbers of its tensors.
#pragma once

#include "core/formats/tflite/Format.h"

namespace tac {

/// Verifies a file, and the indices in its subgraphs and metadata.
Expected<const schema::Model *> verifiedModel(StringRef file);

OpCode builtinOf(const schema::OperatorCode &code);

inline const schema::OperatorCode &codeOf(const schema::Model &model, const schema::Operator &op) {
  return *model.operator_codes()->Get(op.opcode_index());
}

/// The subgraphs that a loop, a branch or a CALL_ONCE runs.
SmallVector<int32_t, 2> subgraphsOf(const schema::Operator &op);

/// The operand at this position, or null if it is absent.
const schema::Tensor *operandOf(const schema::SubGraph &graph, const schema::Operator &op,
                                size_t position);
/// The first result, or null.
const schema::Tensor *resultOf(const schema::SubGraph &graph, const schema::Operator &op);

int64_t elementsIn(const schema::Tensor &tensor);
int64_t bytesIn(const schema::Tensor &tensor);

/// The name of the variable behind each handle of a subgraph, by the number of the tensor.
DenseMap<int32_t, StringRef> variableNamesIn(const schema::SubGraph &graph);

/// The number of custom ops with this code.
int64_t countCustomOps(const schema::Model &model, StringRef customCode);

} // namespace tac
