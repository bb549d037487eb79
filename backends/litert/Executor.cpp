#include "litert/Executor.h"

#include "litert/Api.h"
#include "litert/ExternalDelegate.h"
#include "litert/LoaderMask.h"
#include "litert/RuntimeLog.h"

#include "tflite_generated.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <map>
#include <sys/mman.h>

namespace tac::litert {
namespace {

using Owned = std::unique_ptr<void, void (*)(Handle)>;
using Memory = std::shared_ptr<char>;

Memory allocate(size_t bytes) {
  // XNNPACK may read a little past the end of a tensor.
  void *memory =
      std::aligned_alloc(bufferAlignment, (bytes / bufferAlignment + 2) * bufferAlignment);
  if (!memory)
    throw std::runtime_error("not enough memory to run the model");
  return {static_cast<char *>(memory), std::free};
}

/// Reserves address space that takes memory only where it is written. Returns null on failure.
Memory reserve(size_t bytes) {
  void *memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return memory == MAP_FAILED
             ? nullptr
             : Memory(static_cast<char *>(memory), [bytes](char *start) { munmap(start, bytes); });
}

bool isDynamic(const schema::Tensor &tensor) {
  const auto *sizes = tensor.shape_signature();
  return sizes ? std::count(sizes->begin(), sizes->end(), -1) > 0
               : !tensor.has_rank() && (!tensor.shape() || tensor.shape()->size() == 0);
}

template <typename Create, typename... Args>
Owned make(const char *action, Create create, void (*destroy)(Handle), Args... args) {
  Handle handle = nullptr;
  check(create(args..., &handle), action);
  return {handle, destroy};
}

size_t elementBytes(schema::TensorType type) {
  using enum schema::TensorType;
  switch (type) {
  case BOOL:
  case INT8:
  case UINT8:
    return 1;
  case FLOAT16:
  case BFLOAT16:
  case INT16:
  case UINT16:
    return 2;
  case FLOAT32:
  case INT32:
  case UINT32:
    return 4;
  case FLOAT64:
  case INT64:
  case UINT64:
  case COMPLEX64:
    return 8;
  default:
    throw std::runtime_error(std::string("LiteRT's C API cannot pass a tensor of type ") +
                             schema::EnumNameTensorType(type));
  }
}

/// An input or output of the model, and the memory behind it.
struct End {
  int32_t tensor;
  schema::TensorType type;
  RankedType runtimeType{};
  std::vector<int64_t> shape;
  Memory memory;
  size_t capacity = 0;
  Owned buffer{nullptr, nullptr};
  /// An earlier input or output that is the same tensor, and so must share its memory.
  const End *sameAs = nullptr;
  /// On a GPU, the handles needed to create the device buffer, which is separate from the host
  /// memory.
  Handle environment = nullptr, requirements = nullptr;

  size_t bytes() const {
    size_t total = elementBytes(type);
    for (const int64_t size : shape)
      total *= size;
    return total;
  }

  void bind() {
    if (sameAs) {
      std::tie(shape, memory, capacity) = std::tie(sameAs->shape, sameAs->memory, sameAs->capacity);
    } else if (!memory || bytes() > capacity) {
      capacity = bytes();
      memory = allocate(capacity);
    }
    if (shape.size() > maxRank)
      throw std::runtime_error("LiteRT's C API cannot pass a tensor of rank above 8");
    runtimeType.layout = {static_cast<unsigned>(shape.size()), false, {}, {}};
    std::ranges::copy(shape, runtimeType.layout.dimensions);
    buffer = requirements
                 ? make("make a tensor on the GPU", api().CreateManagedTensorBufferFromRequirements,
                        api().DestroyTensorBuffer, environment, &runtimeType, requirements)
                 : make("wrap a tensor", api().CreateTensorBufferFromHostMemory,
                        api().DestroyTensorBuffer, &runtimeType, memory.get(),
                        std::max<size_t>(capacity, 1), nullptr);
  }

  /// Copies between the host memory and the device buffer, if they are separate.
  void transfer(int lockMode) const {
    if (!requirements)
      return;
    void *mapped = nullptr;
    check(api().LockTensorBuffer(buffer.get(), &mapped, lockMode), "reach a tensor on the GPU");
    if (lockMode == lockToWrite)
      std::memcpy(mapped, memory.get(), bytes());
    else
      std::memcpy(memory.get(), mapped, bytes());
    check(api().UnlockTensorBuffer(buffer.get()), "move a tensor to or from the GPU");
  }
};

bool hasComposites(const schema::Model &model) {
  return model.operator_codes() &&
         std::any_of(model.operator_codes()->begin(), model.operator_codes()->end(),
                     [](const schema::OperatorCode *code) {
                       return code->builtin_code() == schema::BuiltinOperator::STABLEHLO_COMPOSITE;
                     });
}

struct Target {
  std::string_view kernels = "builtin";
  bool isGpu = false;
  const ExternalDelegate *delegate = nullptr;
};

class Session final : public Executable {
public:
  Session(const TacModel &request, Target target)
      : signature(request.signature), isOnGpu(target.isGpu) {
    const int hardware = isOnGpu ? gpuAccelerator : cpuAccelerator;
    const std::string folder = libraryFolder();
    const EnvironmentOption settings[] = {
        {EnvironmentOption::autoRegisterAccelerators, int64_t{target.delegate ? 0 : hardware}},
        {EnvironmentOption::runtimeLibraryFolder, folder.c_str()},
        {EnvironmentOption::minLoggerSeverity, 3}};
    environment = make("start", api().CreateEnvironment, api().DestroyEnvironment,
                       static_cast<int>(std::size(settings)), settings);
    if (target.delegate)
      target.delegate->registerWith(environment.get());
    loadModel(request);
    options = make("start", api().CreateOptions, api().DestroyOptions);
    check(api().SetOptionsHardwareAccelerators(options.get(), hardware), "start");
    if (isOnGpu)
      addOptions("gpu_options", TAC_HAS(TacModel, &request, fp16) && request.fp16 != 0
                                    ? "precision = 1\n"
                                    : "precision = 2\n");
    // LiteRT releases use different names for these options, and ignore a name that they do not
    // know.
    for (const char *name : {"cpu_options", "xnnpack"})
      addOptions(name, "kernel_mode = \"" + std::string(target.kernels) +
                           "\"\nnum_threads = " + std::to_string(request.threads) + "\n");
    // Any such option also makes LiteRT inline composites, which can lose their tensors.
    if (!hasComposites(*schema::GetModel(request.data)))
      addOptions("runtime_options_string", "error_reporter_mode = 2\n");
    const DelegateScope scope(target.delegate);
    compiled = make("prepare the model", api().CreateCompiledModel, api().DestroyCompiledModel,
                    environment.get(), model.get(), options.get());
    findEnds(*schema::GetModel(request.data));
  }

  bool isFullyDelegated() const {
    bool whole = false;
    return api().CompiledModelIsFullyAccelerated(compiled.get(), &whole) == 0 && whole;
  }

  /// A GPU runs asynchronously, so the duration of the call is not its compute time.
  std::optional<double> lastRunUs() const override {
    return isOnGpu ? std::nullopt : std::optional(lastRun.count());
  }

  std::span<const TacBuffer *const> run(std::span<const TacBuffer *const> values) override {
    if (values.size() != inputs.size())
      throw std::runtime_error("the model has " + std::to_string(inputs.size()) + " inputs");
    bool resized = false;
    for (size_t index = 0; index < values.size(); ++index)
      resized |= setInput(index, *values[index]);
    if (resized || results.empty())
      refreshOutputs(/*allocate=*/true);
    // Some shapes are known only once a run reaches them. That run fails if a buffer is too small,
    // so resize the outputs and retry.
    while (invoke() != 0)
      if (const std::string errors = takeErrors(); !refreshOutputs(/*allocate=*/false))
        throw std::runtime_error("LiteRT could not run the model: " + errors);
    refreshOutputs(/*allocate=*/false);
    for (const End &output : outputs)
      output.transfer(lockToRead);
    return describeOutputs();
  }

private:
  /// Marks an output that the runtime has not written. As a float it is a NaN.
  static constexpr uint32_t unwritten = 0x7fa5c3e1;
  /// The address space for all outputs of dynamic shape.
  static constexpr size_t reservedBytes = size_t{1} << 38;

  void loadModel(const TacModel &request) {
    const auto *original = static_cast<const char *>(request.data);
    const std::vector<Span> masked = bytesToMask(*schema::GetModel(original), original);
    if (!masked.empty()) {
      maskedFile = allocate(request.bytes);
      std::memcpy(maskedFile.get(), original, request.bytes);
    }
    for (const Span span : masked)
      std::memset(maskedFile.get() + span.offset, 0, span.bytes);
    model = make("load the model", api().CreateModelFromBuffer, api().DestroyModel,
                 environment.get(), maskedFile ? maskedFile.get() : original, request.bytes);
    for (const Span span : masked)
      std::memcpy(maskedFile.get() + span.offset, original + span.offset, span.bytes);
  }

  void addOptions(const char *name, const std::string &toml) {
    Handle added = nullptr;
    check(api().CreateOpaqueOptions(name, strdup(toml.c_str()), std::free, &added), "start");
    check(api().AddOpaqueOptions(options.get(), added), "start");
  }

  void findEnds(const schema::Model &file) {
    Handle entry = nullptr;
    check(api().GetModelSignature(model.get(), signature, &entry), "find the signature");
    const bool named = file.signature_defs() && file.signature_defs()->size() > 0;
    const schema::SubGraph &graph =
        *file.subgraphs()->Get(named ? file.signature_defs()->Get(signature)->subgraph_index() : 0);
    std::map<int32_t, const End *> firstOf;
    const auto find = [&](const flatbuffers::Vector<int32_t> &tensors, auto tensorAt,
                          auto requirementsAt, std::vector<End> &ends) {
      ends.reserve(tensors.size());
      for (const int32_t index : tensors) {
        const schema::Tensor &tensor = *graph.tensors()->Get(index);
        Handle handle = nullptr;
        check(tensorAt(entry, ends.size(), &handle), "find an input or output in the signature");
        End &end = ends.emplace_back(End{index, tensor.type()});
        check(api().GetRankedTensorType(handle, &end.runtimeType), "read a tensor's type");
        end.environment = environment.get();
        if (isOnGpu)
          check(requirementsAt(compiled.get(), signature, ends.size() - 1, &end.requirements),
                "lay out a tensor on the GPU");
        if (tensor.shape())
          end.shape.assign(tensor.shape()->begin(), tensor.shape()->end());
        if (const auto [first, isNew] = firstOf.try_emplace(index, &end); !isNew)
          end.sameAs = first->second;
      }
    };
    find(*graph.inputs(), api().GetSignatureInputTensorByIndex,
         api().GetCompiledModelInputBufferRequirements, inputs);
    find(*graph.outputs(), api().GetSignatureOutputTensorByIndex,
         api().GetCompiledModelOutputBufferRequirements, outputs);
    // With a delegate, LiteRT writes an output that grows during a run without checking the
    // buffer's size.
    const size_t room =
        std::min(size_t{INT32_MAX}, reservedBytes / (outputs.size() + 1) & ~size_t{4095});
    for (End &output : outputs) {
      if (isOnGpu || !isDynamic(*graph.tensors()->Get(output.tensor)))
        continue;
      output.memory = reserve(room);
      output.capacity = output.memory ? room - 2 * bufferAlignment : 0;
    }
  }

  /// Sets one input, and returns whether its shape changed.
  bool setInput(size_t index, const TacBuffer &value) {
    End &input = inputs[index];
    const bool resized = !std::ranges::equal(input.shape, std::span(value.shape, value.rank));
    if (resized) {
      const std::vector<int> sizes(value.shape, value.shape + value.rank);
      check(api().CompiledModelResizeInputTensor(compiled.get(), signature, index, sizes.data(),
                                                 sizes.size()),
            "resize an input");
      input.shape.assign(sizes.begin(), sizes.end());
    }
    if (resized || !input.buffer)
      input.bind();
    if (value.type != static_cast<int32_t>(input.type) || value.bytes != input.bytes())
      throw std::runtime_error("input " + std::to_string(index) + " has the wrong type or size");
    std::copy_n(static_cast<const char *>(value.data), value.bytes, input.memory.get());
    input.transfer(lockToWrite);
    return resized;
  }

  /// Updates the outputs to the runtime's shapes, and returns whether any changed.
  bool refreshOutputs(bool allocate) {
    layouts.resize(outputs.size());
    const auto query = [&](bool update) {
      return api().GetCompiledModelOutputTensorLayouts(compiled.get(), signature, layouts.size(),
                                                       layouts.data(), update);
    };
    // Allocating fails if the old buffers are too small, but it has the new shapes by then.
    if (!outputs.empty() && query(allocate) != 0 && query(false) != 0)
      throw std::runtime_error("LiteRT could not prepare the model's ops: " + takeErrors());
    bool changed = false;
    for (size_t index = 0; index < outputs.size(); ++index) {
      End &output = outputs[index];
      const std::span sizes(layouts[index].dimensions, layouts[index].rank);
      if (output.buffer && std::ranges::equal(output.shape, sizes))
        continue;
      changed = true;
      const Memory before = output.memory;
      output.shape.assign(sizes.begin(), sizes.end());
      output.bind();
      if (output.memory != before)
        markUnwritten(output);
    }
    return changed;
  }

  static bool isMarkable(const End &output) {
    return !output.sameAs && output.bytes() >= sizeof(unwritten);
  }

  static void markUnwritten(End &output) {
    if (isMarkable(output))
      std::memcpy(output.memory.get(), &unwritten, sizeof(unwritten));
  }

  Status invoke() {
    std::ranges::for_each(outputs, markUnwritten);
    handles.clear();
    for (const std::vector<End> *side : {&inputs, &outputs})
      for (const End &end : *side)
        handles.push_back(end.buffer.get());
    const auto start = std::chrono::steady_clock::now();
    const Status status =
        api().RunCompiledModel(compiled.get(), signature, inputs.size(), handles.data(),
                               outputs.size(), handles.data() + inputs.size());
    lastRun = std::chrono::steady_clock::now() - start;
    return status;
  }

  std::string takeErrors() const {
    char *text = nullptr;
    if (api().CompiledModelGetErrorMessages(compiled.get(), &text) != 0)
      return "it gave no reason";
    const std::unique_ptr<char, void (*)(void *)> owned(text, std::free);
    std::string errors = text;
    std::ranges::replace(errors, '\n', ' ');
    return errors;
  }

  /// LiteRT keeps a tensor whose shape is computed during the run in memory of its own.
  std::span<const TacBuffer *const> describeOutputs() {
    results.resize(outputs.size());
    pointers.clear();
    for (size_t index = 0; index < outputs.size(); ++index) {
      const End &output = outputs[index];
      const bool missing = output.bytes() >= sizeof(unwritten) &&
                           std::memcmp(output.memory.get(), &unwritten, sizeof(unwritten)) == 0;
      results[index] = {TAC_END_OF(TacBuffer, bytes),
                        static_cast<int32_t>(output.type),
                        output.shape.data(),
                        output.shape.size(),
                        missing ? nullptr : output.memory.get(),
                        output.bytes()};
      pointers.push_back(&results[index]);
    }
    return pointers;
  }

  size_t signature;
  bool isOnGpu;
  std::chrono::duration<double, std::micro> lastRun{};
  Memory maskedFile;
  Owned environment{nullptr, nullptr}, model{nullptr, nullptr}, options{nullptr, nullptr};
  std::vector<End> inputs, outputs;
  Owned compiled{nullptr, nullptr};
  std::vector<Layout> layouts;
  std::vector<Handle> handles;
  std::vector<TacBuffer> results;
  std::vector<const TacBuffer *> pointers;
};

/// Starts a session. A RuntimeLog must be alive during the call.
std::unique_ptr<Session> start(const TacModel &model, Target target) {
  try {
    return std::make_unique<Session>(model, target);
  } catch (const std::runtime_error &error) {
    const std::string details = RuntimeLog::errors();
    throw std::runtime_error(error.what() + (details.empty() ? "" : ": " + details));
  }
}

} // namespace

std::unique_ptr<Executable> load(const TacModel &model, std::string_view kernels) {
  const RuntimeLog log;
  return start(model, {kernels});
}

std::unique_ptr<Executable> loadOnGpu(const TacModel &model, bool allowsSoftware) {
  api();
  const RuntimeLog log(RuntimeLog::Others::Drop);
  std::unique_ptr<Session> session;
  std::exception_ptr failure;
  try {
    session = start(model, {.isGpu = true});
  } catch (const std::runtime_error &) {
    failure = std::current_exception();
  }
  // LiteRT reports which GPU adapter it found only in its log.
  const std::string text = RuntimeLog::text();
  if (failure && text.find("Selected adapter") == std::string::npos)
    throw Refused("no GPU is present: LiteRT's GPU accelerator found no Vulkan device");
  if (!allowsSoftware && text.find("adapterType=CPU") != std::string::npos)
    throw Refused("no GPU is present: the only Vulkan device renders in software");
  if (failure)
    std::rethrow_exception(failure);
  return session;
}

std::unique_ptr<Executable> load(const TacModel &model, const ExternalDelegate &delegate) {
  const RuntimeLog log;
  std::unique_ptr<Session> session = start(model, {.delegate = &delegate});
  if (!session->isFullyDelegated())
    throw Refused("its delegate does not take it");
  return session;
}

} // namespace tac::litert
