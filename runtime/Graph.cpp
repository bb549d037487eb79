#include "runtime/Graph.h"

#include "runtime/ModelCheck.h"

#include <stdexcept>

namespace tac::runtime {
namespace {

constexpr uint32_t schemaVersion = 3;
constexpr size_t maxTensorBytes = size_t{1} << 40;

template <typename Table, typename Object>
void unpackAll(const flatbuffers::Vector<flatbuffers::Offset<Table>> *tables,
               std::vector<Object> &objects) {
  if (tables)
    for (const Table *table : *tables)
      table->UnPackTo(&objects.emplace_back());
}

void verify(std::string_view file) {
  if (file.size() < 8 || !format::ModelBufferHasIdentifier(file.data()))
    throw std::runtime_error("it is not a .tflite model");
  const size_t size = std::min<size_t>(file.size(), FLATBUFFERS_MAX_BUFFER_SIZE - 1);
  flatbuffers::Verifier::Options limits;
  // A valid file needs at least four bytes for each table.
  limits.max_tables = size / 4;
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t *>(file.data()), size, limits);
  if (!format::VerifyModelBuffer(verifier))
    throw std::runtime_error("the model is damaged or cut short; copy or download it again");
  if (format::GetModel(file.data())->version() != schemaVersion)
    throw std::runtime_error("the model is damaged: its schema version is not 3");
}

} // namespace

Graph::Graph(std::string_view file, Weights given) : file(file), weights(std::move(given)) {
  verify(file);
  const format::Model &model = *format::GetModel(file.data());
  unpackAll(model.operator_codes(), codes);
  unpackAll(model.subgraphs(), subgraphs);
  unpackAll(model.signature_defs(), signatures);
  checkIndices(*this);
  for (Subgraph &subgraph : subgraphs)
    subgraph.producers = checkedProducers(subgraph);
  if (weights)
    return;
  weights = [this](size_t subgraph, int32_t tensor) {
    return buffer(subgraphs[subgraph].tensor(tensor).buffer);
  };
  checkConstants(*this);
}

std::string_view Graph::buffer(uint32_t index) const {
  const auto *buffers = format::GetModel(file.data())->buffers();
  const size_t count = buffers ? buffers->size() : 0;
  if (index == 0 && count == 0)
    return {};
  if (index >= count)
    throw std::runtime_error("the model is damaged: it refers to a buffer that it lacks");
  const format::Buffer &entry = *buffers->Get(index);
  // Converters write an offset of 1 as a placeholder.
  if (entry.offset() <= 1)
    return entry.data() ? std::string_view(reinterpret_cast<const char *>(entry.data()->data()),
                                           entry.data()->size())
                        : std::string_view();
  if (entry.offset() > file.size() || entry.size() > file.size() - entry.offset())
    throw std::runtime_error("the model is cut short: its data lies past its end");
  return file.substr(entry.offset(), entry.size());
}

OpCode Graph::codeOf(const format::OperatorT &op) const {
  const format::OperatorCodeT &code = codes[op.opcode_index];
  return std::max(code.builtin_code, static_cast<OpCode>(code.deprecated_builtin_code));
}

bool Graph::foldsToConstant(const Subgraph &subgraph, int32_t tensor) const {
  for (const OpCode decoder : {OpCode::DEQUANTIZE, OpCode::DENSIFY, OpCode::DEQUANTIZE})
    if (const int32_t op = subgraph.producers[tensor];
        op >= 0 && codeOf(subgraph.op(op)) == decoder && subgraph.op(op).inputs.size() == 1 &&
        subgraph.op(op).inputs[0] >= 0)
      tensor = subgraph.op(op).inputs[0];
  return subgraph.isConstant(tensor);
}

bool Graph::decodesWeights(const Subgraph &subgraph, int32_t op) const {
  const Indices &outputs = subgraph.op(op).outputs;
  return outputs.size() == 1 && foldsToConstant(subgraph, outputs[0]);
}

std::vector<size_t> Graph::entries() const {
  std::vector<size_t> found;
  for (const format::SignatureDefT &signature : signatures)
    found.push_back(signature.subgraph_index);
  return found.empty() ? std::vector<size_t>{0} : found;
}

std::optional<std::string_view> Graph::metadata(std::string_view name) const {
  if (const auto *all = format::GetModel(file.data())->metadata())
    for (const format::Metadata *entry : *all)
      if (entry->name() && entry->name()->string_view() == name)
        return buffer(entry->buffer());
  return std::nullopt;
}

std::string Graph::withoutWeights() const {
  flatbuffers::FlatBufferBuilder builder;
  std::vector<flatbuffers::Offset<format::SubGraph>> packed;
  for (const Subgraph &subgraph : subgraphs) {
    format::SubGraphT bare(subgraph);
    for (const auto &tensor : bare.tensors) {
      tensor->name.clear();
      tensor->buffer = tensor->external_buffer = 0;
    }
    packed.push_back(format::SubGraph::Pack(builder, &bare));
  }
  return std::string(finishModel(builder, codes, packed, {}, signatures));
}

std::string_view finishModel(flatbuffers::FlatBufferBuilder &builder,
                             std::span<const format::OperatorCodeT> codes,
                             const std::vector<flatbuffers::Offset<format::SubGraph>> &subgraphs,
                             const std::vector<flatbuffers::Offset<format::Buffer>> &buffers,
                             std::span<const format::SignatureDefT> signatures) {
  std::vector<flatbuffers::Offset<format::OperatorCode>> packedCodes;
  for (const format::OperatorCodeT &code : codes)
    packedCodes.push_back(format::OperatorCode::Pack(builder, &code));
  std::vector<flatbuffers::Offset<format::SignatureDef>> packedSignatures;
  for (const format::SignatureDefT &signature : signatures)
    packedSignatures.push_back(format::SignatureDef::Pack(builder, &signature));
  format::FinishModelBuffer(builder, format::CreateModelDirect(builder, schemaVersion, &packedCodes,
                                                               &subgraphs, "", &buffers, nullptr,
                                                               nullptr, &packedSignatures));
  return {reinterpret_cast<const char *>(builder.GetBufferPointer()), builder.GetSize()};
}

std::vector<int32_t *> calleeFields(const format::OperatorT &op) {
  // A union owns its table through a plain pointer.
  auto &first = const_cast<format::BuiltinOptionsUnion &>(op.builtin_options);
  auto &second = const_cast<format::BuiltinOptions2Union &>(op.builtin_options_2);
  std::vector<int32_t *> fields;
  const auto addAll = [&](Indices &indices) {
    for (int32_t &index : indices)
      fields.push_back(&index);
  };
  if (auto *options = first.AsCallOptions())
    fields = {reinterpret_cast<int32_t *>(&options->subgraph)};
  if (auto *options = first.AsIfOptions())
    fields = {&options->then_subgraph_index, &options->else_subgraph_index};
  if (auto *options = first.AsWhileOptions())
    fields = {&options->cond_subgraph_index, &options->body_subgraph_index};
  if (auto *options = first.AsCallOnceOptions())
    fields = {&options->init_subgraph_index};
  if (auto *options = second.AsStablehloCustomCallOptions())
    addAll(options->called_computations);
  if (auto *options = second.AsStablehloCaseOptions())
    addAll(options->branch_subgraph_indices);
  if (auto *options = second.AsStablehloReduceOptions())
    fields.push_back(&options->body_subgraph_index);
  if (auto *options = second.AsStablehloScatterOptions())
    fields.push_back(&options->update_computation_subgraph_index);
  if (auto *options = second.AsStablehloReduceWindowOptions())
    fields.push_back(&options->body_subgraph_index);
  if (auto *options = second.AsStablehloSortOptions())
    fields.push_back(&options->comparator_subgraph_index);
  if (auto *options = second.AsStablehloWhileOptions())
    fields.insert(fields.end(), {&options->cond_subgraph_index, &options->body_subgraph_index});
  if (auto *options = second.AsStableHLOCompositeOptions())
    fields.push_back(&options->decomposition_subgraph_index);
  return fields;
}

std::vector<int32_t *> tensorFields(const format::TensorT &tensor) {
  if (!tensor.quantization)
    return {};
  if (auto *blocks = tensor.quantization->details.AsBlockwiseQuantization())
    return {&blocks->scales, &blocks->zero_points};
  if (auto *axes = tensor.quantization->details.AsMultiAxisQuantization())
    return {&axes->scales, &axes->zero_points};
  return {};
}

int bitsOf(format::TensorType type) {
  // In the order of TensorType.
  constexpr int bits[] = {32, 16, 32, 8,  64, 0, 8,  16, 64, 8, 64, 128,
                          64, 0,  0,  32, 16, 4, 16, 2,  4,  8, 8};
  static_assert(std::size(bits) == static_cast<size_t>(format::TensorType::MAX) + 1);
  return static_cast<size_t>(type) < std::size(bits) ? bits[static_cast<size_t>(type)] : 0;
}

std::optional<size_t> bytesOf(format::TensorType type, std::span<const int64_t> shape) {
  size_t bits = bitsOf(type);
  if (bits == 0)
    return std::nullopt;
  for (const int64_t size : shape)
    if (size < 0 || __builtin_mul_overflow(bits, size, &bits) || bits / 8 > maxTensorBytes)
      return std::nullopt;
  return (bits + 7) / 8;
}

std::vector<int64_t> shapeOf(const format::TensorT &tensor) {
  return {tensor.shape.begin(), tensor.shape.end()};
}

} // namespace tac::runtime
