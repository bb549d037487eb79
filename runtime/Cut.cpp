#include "runtime/Cut.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>

namespace tac::runtime {
namespace {

using flatbuffers::Offset;

constexpr size_t maxRank = 8, weightAlignment = 64;
constexpr size_t maxCutBytes = FLATBUFFERS_MAX_BUFFER_SIZE - (size_t{64} << 20);

/// Numbers things from 0, in the order in which they are first asked for.
struct Numbering {
  int32_t operator()(int32_t old) {
    if (old < 0)
      return old;
    const auto [entry, isNew] = numbers.try_emplace(old, order.size());
    if (isNew)
      order.push_back(old);
    return entry->second;
  }
  Indices operator()(Indices all) {
    for (int32_t &each : all)
      each = (*this)(each);
    return all;
  }

  Indices order;
  std::map<int32_t, int32_t> numbers;
};

Indices withDecoders(const Graph &graph, const Graph::Subgraph &subgraph, const Indices &ops) {
  std::set<int32_t> all(ops.begin(), ops.end());
  // Going backwards reaches the decoders that are added, since each comes before its reader.
  for (auto op = all.end(); op != all.begin();)
    for (const int32_t tensor : subgraph.op(*--op).inputs)
      if (tensor >= 0 && subgraph.producers[tensor] >= 0 && graph.foldsToConstant(subgraph, tensor))
        all.insert(subgraph.producers[tensor]);
  return {all.begin(), all.end()};
}

/// The subgraph inside a lone `odml.npu_call` or `odml.cpu_call` that has this very border.
std::optional<int32_t> wrappedBy(const Graph &graph, const Graph::Subgraph &subgraph,
                                 const Indices &ops, const Border &border) {
  if (ops.size() != 1)
    return std::nullopt;
  const format::OperatorT &op = subgraph.op(ops[0]);
  const auto *options = op.builtin_options_2.AsStableHLOCompositeOptions();
  if (!options || (options->name != "odml.npu_call" && options->name != "odml.cpu_call") ||
      op.inputs != border.inputs || op.outputs != border.outputs)
    return std::nullopt;
  const Graph::Subgraph &inner = graph.subgraphs[options->decomposition_subgraph_index];
  return inner.inputs.size() == op.inputs.size() && inner.outputs.size() == op.outputs.size()
             ? std::optional(options->decomposition_subgraph_index)
             : std::nullopt;
}

class Cutter {
public:
  explicit Cutter(const Graph &graph) : graph(graph) {}

  AlignedBytes run(int32_t root, const Indices &ops, const Border &border) {
    buffers.push_back(format::CreateBuffer(builder));
    callees(root);
    std::vector subgraphs{pack(root, ops, border)};
    while (subgraphs.size() < callees.order.size()) {
      const int32_t index = callees.order[subgraphs.size()];
      const Graph::Subgraph &callee = graph.subgraphs[index];
      subgraphs.push_back(pack(index, allOps(callee), {callee.inputs, callee.outputs}));
    }
    format::OperatorCodeT cast;
    cast.builtin_code = OpCode::CAST;
    cast.deprecated_builtin_code = static_cast<int8_t>(OpCode::CAST);
    std::vector<format::OperatorCodeT> used;
    for (const int32_t code : codes.order)
      used.push_back(code == castCode() ? cast : graph.codes[code]);
    return AlignedBytes(finishModel(builder, used, subgraphs, buffers, {}));
  }

private:
  int32_t castCode() const { return static_cast<int32_t>(graph.codes.size()); }

  Offset<format::SubGraph> pack(int32_t index, const Indices &ops, const Border &border) {
    const Graph::Subgraph &subgraph = graph.subgraphs[index];
    const auto count = static_cast<int32_t>(subgraph.tensors.size());
    Numbering tensors;
    const Indices inputs = tensors(border.inputs);
    std::vector<Offset<format::Operator>> operators;
    for (const int32_t op : ops)
      operators.push_back(packOp(subgraph.op(op), tensors));
    Indices outputs = tensors(border.outputs);
    for (int32_t &output : outputs) {
      const int32_t original = tensors.order[output];
      if (index != callees.order[0] || !needsCopy(graph, subgraph, original))
        continue;
      // The copy of a tensor has that tensor's index plus their count.
      const Indices from{output}, to{tensors(original + count)};
      operators.push_back(format::CreateOperatorDirect(builder, codes(castCode()), &from, &to));
      output = to[0];
    }
    std::vector<Offset<format::Tensor>> packed;
    while (packed.size() < tensors.order.size()) {
      const int32_t original = tensors.order[packed.size()] % count;
      format::TensorT tensor(subgraph.tensor(original));
      for (int32_t *field : tensorFields(tensor))
        *field = tensors(*field);
      tensor.name = "t" + std::to_string(packed.size());
      tensor.buffer = subgraph.isConstant(original) ? bufferFor(graph.weights(index, original)) : 0;
      packed.push_back(format::Tensor::Pack(builder, &tensor));
    }
    return format::CreateSubGraphDirect(builder, &packed, &inputs, &outputs, &operators, "cut");
  }

  Offset<format::Operator> packOp(format::OperatorT op, Numbering &tensors) {
    if (op.large_custom_options_offset > 1)
      throw std::runtime_error("an op whose options lie outside the flatbuffer cannot be cut out");
    op.opcode_index = codes(static_cast<int32_t>(op.opcode_index));
    op.debug_metadata_index = -1;
    for (Indices *list : {&op.inputs, &op.outputs, &op.intermediates})
      *list = tensors(*list);
    for (int32_t *field : calleeFields(op))
      *field = callees(*field);
    return format::Operator::Pack(builder, &op);
  }

  uint32_t bufferFor(std::string_view data) {
    if (data.empty())
      return 0;
    const auto [entry, isNew] = bufferAt.try_emplace({data.data(), data.size()}, buffers.size());
    if (isNew) {
      if (builder.GetSize() + data.size() > maxCutBytes)
        throw std::runtime_error("a partition of a mixed plan cannot have 2 GB of weights");
      builder.ForceVectorAlignment(data.size(), 1, weightAlignment);
      buffers.push_back(format::CreateBuffer(
          builder,
          builder.CreateVector(reinterpret_cast<const uint8_t *>(data.data()), data.size())));
    }
    return entry->second;
  }

  const Graph &graph;
  flatbuffers::FlatBufferBuilder builder;
  Numbering codes, callees;
  std::vector<Offset<format::Buffer>> buffers;
  std::map<std::pair<const char *, size_t>, uint32_t> bufferAt;
};

} // namespace

Indices allOps(const Graph::Subgraph &subgraph) {
  Indices ops(subgraph.operators.size());
  std::iota(ops.begin(), ops.end(), 0);
  return ops;
}

Border borderOf(const Graph &graph, size_t index, const Indices &ops) {
  const Graph::Subgraph &subgraph = graph.subgraphs[index];
  const auto isInside = [&](int32_t op) { return std::ranges::binary_search(ops, op); };
  Numbering inputs;
  std::vector<bool> isReadOutside(subgraph.tensors.size());
  for (int32_t op = 0; op < std::ssize(subgraph.operators); ++op) {
    for (const int32_t tensor : subgraph.op(op).inputs) {
      if (tensor < 0 || graph.foldsToConstant(subgraph, tensor))
        continue;
      if (!isInside(op))
        isReadOutside[tensor] = true;
      else if (subgraph.producers[tensor] != Graph::Subgraph::none &&
               !isInside(subgraph.producers[tensor]))
        inputs(tensor);
    }
  }
  for (const int32_t tensor : subgraph.outputs)
    isReadOutside[tensor] = true;
  Border border{std::move(inputs.order), {}};
  for (const int32_t op : ops)
    std::ranges::copy_if(subgraph.op(op).outputs, std::back_inserter(border.outputs),
                         [&](int32_t tensor) { return isReadOutside[tensor]; });
  return border;
}

bool canCross(const format::TensorT &tensor) {
  return bitsOf(tensor.type) >= 8 && tensor.shape.size() <= maxRank && !tensor.is_variable;
}

bool needsCopy(const Graph &graph, const Graph::Subgraph &subgraph, int32_t tensor) {
  const int32_t producer = subgraph.producers[tensor];
  if (producer < 0)
    return false;
  const format::OperatorT &op = subgraph.op(producer);
  const OpCode code = graph.codeOf(op);
  const auto mayBeShape = [&](int32_t input) {
    using enum format::TensorType;
    return input >= 0 && !subgraph.isConstant(input) && subgraph.tensor(input).shape.size() <= 2 &&
           (subgraph.tensor(input).type == INT32 || subgraph.tensor(input).type == INT64);
  };
  return code == OpCode::CUSTOM || code == OpCode::WHERE || code == OpCode::UNIQUE ||
         !calleeFields(op).empty() || graph.decodesWeights(subgraph, producer) ||
         (code != OpCode::CAST && std::ranges::any_of(op.inputs, mayBeShape));
}

AlignedBytes cut(const Graph &graph, size_t index, const Indices &ops, const Border &border) {
  const Graph::Subgraph &subgraph = graph.subgraphs[index];
  if (const std::optional<int32_t> wrapped = wrappedBy(graph, subgraph, ops, border)) {
    const Graph::Subgraph &inner = graph.subgraphs[*wrapped];
    return Cutter(graph).run(*wrapped, allOps(inner), {inner.inputs, inner.outputs});
  }
  return Cutter(graph).run(static_cast<int32_t>(index), withDecoders(graph, subgraph, ops), border);
}

} // namespace tac::runtime
