#include "core/firmware/FlatModel.h"

#include "core/ir/Tensors.h"

namespace tac {
namespace {

Error checkIndices(const schema::Model &model, const schema::SubGraph &graph) {
  SmallVector<const flatbuffers::Vector<int32_t> *> lists{graph.inputs(), graph.outputs()};
  for (const schema::Operator *op : each(graph.operators())) {
    TAC_TRY(elementAt(model.operator_codes(), op->opcode_index(), "operator code").takeError());
    for (const int32_t callee : subgraphsOf(*op))
      TAC_TRY(elementAt(model.subgraphs(), callee, "subgraph").takeError());
    lists.append({op->inputs(), op->outputs()});
  }
  for (const auto *list : lists)
    for (const int32_t tensor : each(list))
      if (tensor != absentTensor)
        TAC_TRY(elementAt(graph.tensors(), tensor, "tensor").takeError());
  for (const schema::Tensor *tensor : each(graph.tensors()))
    TAC_TRY(elementAt(model.buffers(), tensor->buffer(), "buffer").takeError());
  return Error::success();
}

const schema::Tensor *tensorAt(const schema::SubGraph &graph,
                               const flatbuffers::Vector<int32_t> *list, size_t position) {
  return position < sizeOf(list) && list->Get(position) != absentTensor
             ? graph.tensors()->Get(list->Get(position))
             : nullptr;
}

} // namespace

Expected<const schema::Model *> verifiedModel(StringRef file) {
  flatbuffers::Verifier verifier(file.bytes_begin(), std::min(file.size(), maxFlatbufferBytes - 1),
                                 /*max_depth=*/64, /*max_tables=*/UINT32_MAX);
  if (!schema::VerifyModelBuffer(verifier))
    return fail("not a valid .tflite file");
  const schema::Model *model = schema::GetModel(file.data());
  TAC_TRY(elementAt(model->subgraphs(), 0, "subgraph").takeError());
  for (const schema::SubGraph *graph : each(model->subgraphs()))
    TAC_TRY(checkIndices(*model, *graph));
  for (const schema::Metadata *entry : each(model->metadata()))
    TAC_TRY(elementAt(model->buffers(), entry->buffer(), "buffer").takeError());
  return model;
}

OpCode builtinOf(const schema::OperatorCode &code) {
  return std::max(code.builtin_code(), static_cast<OpCode>(code.deprecated_builtin_code()));
}

SmallVector<int32_t, 2> subgraphsOf(const schema::Operator &op) {
  if (const auto *branch = op.builtin_options_as_IfOptions())
    return {branch->then_subgraph_index(), branch->else_subgraph_index()};
  if (const auto *loop = op.builtin_options_as_WhileOptions())
    return {loop->cond_subgraph_index(), loop->body_subgraph_index()};
  if (const auto *once = op.builtin_options_as_CallOnceOptions())
    return {once->init_subgraph_index()};
  return {};
}

const schema::Tensor *operandOf(const schema::SubGraph &graph, const schema::Operator &op,
                                size_t position) {
  return tensorAt(graph, op.inputs(), position);
}

const schema::Tensor *resultOf(const schema::SubGraph &graph, const schema::Operator &op) {
  return tensorAt(graph, op.outputs(), 0);
}

int64_t elementsIn(const schema::Tensor &tensor) {
  int64_t count = 1;
  for (const int32_t size : each(tensor.shape()))
    count = static_cast<int64_t>(std::min<uint64_t>(
        llvm::SaturatingMultiply<uint64_t>(count, std::max(size, 0)), maxElements));
  return count;
}

int64_t bytesIn(const schema::Tensor &tensor) {
  return llvm::divideCeilSigned(elementsIn(tensor) * bitWidth(tensor.type()), 8);
}

DenseMap<int32_t, StringRef> variableNamesIn(const schema::SubGraph &graph) {
  DenseMap<int32_t, StringRef> names;
  for (const schema::Operator *op : each(graph.operators()))
    if (const auto *handle = op->builtin_options_as_VarHandleOptions();
        handle && resultOf(graph, *op))
      names[op->outputs()->Get(0)] = textOf(handle->shared_name());
  return names;
}

int64_t countCustomOps(const schema::Model &model, StringRef customCode) {
  int64_t count = 0;
  for (const schema::SubGraph *graph : each(model.subgraphs()))
    count += llvm::count_if(each(graph->operators()), [&](const schema::Operator *op) {
      return textOf(codeOf(model, *op).custom_code()) == customCode;
    });
  return count;
}

} // namespace tac
