// The C API of tac/runtime.h.

#include "runtime/Graph.h"
#include "runtime/PluginFolders.h"
#include "runtime/Program.h"

#include "tac/runtime.h"

#include <deque>
#include <filesystem>
#include <fstream>

namespace tac::runtime {
namespace {

thread_local std::string lastError;

template <typename Call>
TacStatus guarded(Call call) noexcept {
  try {
    call();
    return TAC_OK;
  } catch (const std::exception &error) {
    lastError = error.what();
  } catch (...) {
    lastError = "a plugin threw an exception";
  }
  return TAC_FAILED;
}

/// A signature as the C API shows it, and the storage behind that.
class Description {
public:
  Description(const Program &program, size_t index) : source(program.partitions(index)) {
    const Graph &graph = *program.graph;
    const Graph::Subgraph &subgraph = graph.subgraphs[graph.entries()[index]];
    static const format::SignatureDefT unnamed;
    const format::SignatureDefT &signature =
        graph.signatures.empty() ? unnamed : graph.signatures[index];
    for (const int32_t tensor : subgraph.inputs)
      inputs.push_back(port(subgraph, tensor, signature.inputs));
    for (const int32_t tensor : subgraph.outputs)
      outputs.push_back(port(subgraph, tensor, signature.outputs));
    for (const Partition &each : source)
      partitionList.push_back(&partitions.emplace_back(
          TacPartition{TAC_END_OF(TacPartition, last_run_us), each.device.c_str(),
                       each.fallback.c_str(), each.ops.size(), 0}));
    raw = {TAC_END_OF(TacSignature, partition_count),
           signature.signature_key.c_str(),
           inputs.data(),
           inputs.size(),
           outputs.data(),
           outputs.size(),
           partitionList.data(),
           partitionList.size()};
  }

  void refreshTimes() {
    for (size_t index = 0; index < source.size(); ++index)
      partitions[index].last_run_us = source[index].lastRunUs;
  }

  TacSignature raw{};

private:
  const TacPort *port(const Graph::Subgraph &subgraph, int32_t index,
                      const std::vector<std::unique_ptr<format::TensorMapT>> &names) {
    const format::TensorT &tensor = subgraph.tensor(index);
    const std::vector<int64_t> &shape = shapes.emplace_back(shapeOf(tensor));
    TacPort &port =
        ports.emplace_back(TacPort{TAC_END_OF(TacPort, zero_point), tensor.name.c_str(),
                                   static_cast<int32_t>(tensor.type), shape.data(), shape.size()});
    for (const auto &name : names)
      if (std::cmp_equal(name->tensor_index, index))
        port.name = name->name.c_str();
    if (const auto &quantization = tensor.quantization;
        quantization && quantization->scale.size() == 1) {
      port.scale = quantization->scale[0];
      port.zero_point = quantization->zero_point.empty() ? 0 : quantization->zero_point[0];
    }
    return &port;
  }

  std::span<const Partition> source;
  std::deque<std::vector<int64_t>> shapes;
  std::deque<TacPort> ports;
  std::deque<TacPartition> partitions;
  std::vector<const TacPort *> inputs, outputs;
  std::vector<const TacPartition *> partitionList;
};

AlignedBytes readFile(const char *path) {
  std::error_code code;
  const uintmax_t size = std::filesystem::file_size(path, code);
  std::string bytes(code ? 0 : size, '\0');
  if (code || !std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    throw std::runtime_error(std::string(path) + ": " + (code ? code.message() : "cannot read it"));
  return AlignedBytes(bytes);
}

TacRuntimeOptions checked(const TacRuntimeOptions *options) {
  if (options && (!TAC_HAS(TacRuntimeOptions, options, threads) || options->threads < 0))
    throw std::invalid_argument("the options need their size, and threads that are not negative");
  return options ? *options : TacRuntimeOptions{};
}

void requirePointers(bool areGiven) {
  if (!areGiven)
    throw std::invalid_argument("an argument is null");
}

} // namespace
} // namespace tac::runtime

using namespace tac::runtime;

struct TacRuntime {
  TacRuntime(AlignedBytes bytes, const TacRuntimeOptions &options)
      : file(std::move(bytes)), program(file.view(), std::max(options.threads, 1)) {
    // Each executable keeps its own device and plugin alive.
    PluginFolders backends(options.plugin_folders, program.package.devices);
    for (size_t index = 0; index < program.graph->entries().size(); ++index) {
      program.load(index, backends);
      signatures.emplace_back(program, index);
    }
  }

  AlignedBytes file;
  Program program;
  std::deque<Description> signatures;
};

TacStatus tacRuntimeCreate(const void *data, size_t bytes, const TacRuntimeOptions *options,
                           TacRuntime **runtime) {
  return guarded([&] {
    requirePointers(data && runtime);
    *runtime =
        new TacRuntime(AlignedBytes({static_cast<const char *>(data), bytes}), checked(options));
  });
}

TacStatus tacRuntimeCreateFromFile(const char *path, const TacRuntimeOptions *options,
                                   TacRuntime **runtime) {
  return guarded([&] {
    requirePointers(path && runtime);
    *runtime = new TacRuntime(readFile(path), checked(options));
  });
}

void tacRuntimeDestroy(TacRuntime *runtime) { delete runtime; }

const TacSignature *tacRuntimeGetSignature(const TacRuntime *runtime, size_t index) {
  return runtime && index < runtime->signatures.size() ? &runtime->signatures[index].raw : nullptr;
}

TacStatus tacRuntimeRun(TacRuntime *runtime, size_t signature, const TacBuffer *const *inputs,
                        size_t inputCount, const TacBuffer *const **outputs, size_t *outputCount) {
  return guarded([&] {
    requirePointers(runtime && (inputs || inputCount == 0) && outputs && outputCount);
    const Buffers results = runtime->program.run(signature, {inputs, inputCount});
    runtime->signatures[signature].refreshTimes();
    *outputs = results.data();
    *outputCount = results.size();
  });
}

const char *tacLastError() { return lastError.c_str(); }
