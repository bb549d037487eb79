#include "core/firmware/Arena.h"

#include "core/firmware/KernelMemory.h"

#include "llvm/Support/Endian.h"

namespace tac {
namespace {

// The sizes of TFLite Micro's own structs, with 64-bit pointers.
constexpr int64_t interpreterBytes = 440, subgraphBytes = 64, tensorBytes = 24, nodeBytes = 64;
constexpr int64_t endBytes = 72, endQuantizationBytes = 32, variableBytes = 48;
/// While it plans, it holds a record for each tensor, and another for each one that it places.
constexpr int64_t recordBytes = 32, placedRecordBytes = 40;

/// An offline plan starts with its version, a subgraph and the number of offsets.
constexpr size_t headerWords = 3;
constexpr int32_t plannedOnline = -1;

int64_t aligned(int64_t bytes) {
  return static_cast<int64_t>(llvm::alignTo(bytes, bufferAlignment));
}

} // namespace

Arena::Arena(const schema::Model &model) : model(model), persistentBytes(interpreterBytes) {
  for (const schema::SubGraph *graph : each(model.subgraphs()))
    addTensors(*graph);
  starts.push_back(buffers.size());
  readOfflinePlan();
  markLifetimes(0);
  const schema::SubGraph &main = *model.subgraphs()->Get(0);
  for (const auto *ends : {main.inputs(), main.outputs()})
    for (const int32_t end : each(ends))
      if (end != absentTensor) {
        const auto *quantization = main.tensors()->Get(end)->quantization();
        endsBytes += endBytes + (quantization && quantization->scale() ? endQuantizationBytes : 0);
      }
  for (const auto &variable : variables)
    persistentBytes += variableBytes + aligned(variable.second);
}

void Arena::addTensors(const schema::SubGraph &graph) {
  starts.push_back(buffers.size());
  persistentBytes += subgraphBytes;
  for (const schema::Tensor *tensor : each(graph.tensors())) {
    const schema::Buffer *data = model.buffers()->Get(tensor->buffer());
    const int64_t bytes =
        sizeOf(data->data()) > 0 || data->size() > 0 ? 0 : aligned(bytesIn(*tensor));
    buffers.push_back({tensor->is_variable() ? 0 : bytes});
    persistentBytes += tensorBytes + (tensor->is_variable() ? bytes : 0);
  }
  const DenseMap<int32_t, StringRef> names = variableNamesIn(graph);
  for (const schema::Operator *op : each(graph.operators())) {
    const OpCode code = builtinOf(codeOf(model, *op));
    const KernelMemory kernel = kernelMemoryOf(code, graph, *op);
    persistentBytes += nodeBytes + kernel.structBytes + kernel.tableBytes;
    // The tables of later ops are not there yet when an op is prepared.
    preparingBytes = std::max(preparingBytes - kernel.tableBytes, kernel.preparingBytes);
    if (const schema::Tensor *value = operandOf(graph, *op, 1);
        value && code == OpCode::ASSIGN_VARIABLE)
      variables[names.lookup(op->inputs()->Get(0))] = bytesIn(*value);
  }
}

void Arena::readOfflinePlan() {
  for (const schema::Metadata *entry : each(model.metadata())) {
    const StringRef words = textOf(model.buffers()->Get(entry->buffer())->data());
    if (textOf(entry->name()) != metadata_name::offlineMemoryPlan ||
        words.size() != 4 * (headerWords + buffers.size()))
      continue;
    for (auto [index, buffer] : llvm::enumerate(buffers))
      if (const auto offset = static_cast<int32_t>(llvm::support::endian::read32le(
              words.substr(4 * (headerWords + index)).bytes_begin()));
          offset >= 0 && buffer.bytes > 0)
        buffer.fixedOffset = offset;
  }
}

void Arena::touch(size_t subgraph, const flatbuffers::Vector<int32_t> *tensors, bool creates) {
  for (const int32_t tensor : each(tensors)) {
    if (tensor == absentTensor)
      continue;
    ArenaBuffer &buffer = buffers[starts[subgraph] + tensor];
    buffer.first = creates && buffer.first < 0 ? step : buffer.first;
    buffer.last = buffer.bytes > 0 ? step : buffer.first;
  }
}

void Arena::addScratch(const schema::SubGraph &graph, const schema::Operator &op,
                       int64_t firstStep) {
  for (const int64_t bytes : kernelMemoryOf(builtinOf(codeOf(model, op)), graph, op).scratchBytes) {
    buffers.push_back({aligned(bytes), firstStep, step});
    persistentBytes += 8;
  }
}

void Arena::markLifetimes(size_t subgraph) {
  // The buffers of a subgraph that is called again stay until then.
  if (const auto [run, isNew] = runs.try_emplace(subgraph, step, step); !isNew) {
    for (ArenaBuffer &buffer : buffers)
      if (buffer.first >= run->second.first && buffer.first <= run->second.second)
        buffer.last = step;
    return;
  }
  const schema::SubGraph &graph = *model.subgraphs()->Get(subgraph);
  touch(subgraph, graph.inputs());
  for (const schema::Operator *op : each(graph.operators())) {
    const int64_t firstStep = ++step;
    touch(subgraph, op->outputs());
    for (const int32_t callee : subgraphsOf(*op)) {
      ++step;
      markLifetimes(callee);
    }
    // Vela's scratch tensor is never created, and so lives from the start.
    touch(subgraph, op->inputs(), /*creates=*/false);
    touch(subgraph, op->outputs());
    addScratch(graph, *op, firstStep);
  }
  touch(subgraph, graph.outputs());
  runs[subgraph].second = step;
}

int64_t Arena::totalBytes() const {
  const int64_t placed =
      llvm::count_if(buffers, [](const ArenaBuffer &each) { return each.bytes > 0; });
  const int64_t planningBytes = recordBytes * std::ssize(buffers) + placedRecordBytes * placed;
  return aligned(persistentBytes +
                 std::max({endsBytes + activationBytes(), planningBytes, preparingBytes}));
}

bool Arena::hasOfflinePlan() const {
  return llvm::any_of(buffers,
                      [](const ArenaBuffer &each) { return each.fixedOffset.has_value(); });
}

std::optional<std::string> Arena::planOffline() const {
  // Releases of TFLite Micro differ on where the offsets of a second subgraph start.
  if (sizeOf(model.subgraphs()) > 1)
    return std::nullopt;
  const Packing packing = packTightly(buffers);
  std::vector<ArenaBuffer> planned = buffers;
  std::vector<llvm::support::little32_t> words(headerWords + starts.back());
  words[0] = 1;
  words[2] = static_cast<int32_t>(starts.back());
  for (const size_t tensor : llvm::seq(starts.back())) {
    planned[tensor].fixedOffset = packing.offsets[tensor];
    words[headerWords + tensor] =
        buffers[tensor].bytes > 0 ? static_cast<int32_t>(packing.offsets[tensor]) : plannedOnline;
  }
  // The runtime still places the scratch buffers, around the tensors.
  if (packing.bytes > INT32_MAX || packGreedily(planned).bytes >= activationBytes())
    return std::nullopt;
  return std::string(reinterpret_cast<const char *>(words.data()), 4 * words.size());
}

} // namespace tac
