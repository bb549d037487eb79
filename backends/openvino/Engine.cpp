#include "Engine.h"

#include "tflite_generated.h"

#include <openvino/frontend/manager.hpp>
#include <openvino/runtime/core.hpp>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <unistd.h>

namespace tac::openvino {
namespace {

using Buffers = std::span<const TacBuffer *const>;

constexpr std::pair<int32_t, ov::element::Type_t> types[] = {
    {TAC_FLOAT32, ov::element::Type_t::f32}, {TAC_FLOAT16, ov::element::Type_t::f16},
    {TAC_INT32, ov::element::Type_t::i32},   {TAC_UINT8, ov::element::Type_t::u8},
    {TAC_INT64, ov::element::Type_t::i64},   {TAC_BOOL, ov::element::Type_t::boolean},
    {TAC_INT16, ov::element::Type_t::i16},   {TAC_INT8, ov::element::Type_t::i8}};

int32_t typeOf(const ov::Output<const ov::Node> &port) {
  for (const auto &[ours, theirs] : types)
    if (port.get_element_type() == theirs)
      return ours;
  throw Refused("OpenVINO gives a tensor the type " + port.get_element_type().to_string());
}

/// Turns OpenVINO's exceptions into refusals. Their last line says what is wrong.
template <typename Call>
auto refusing(Call call) {
  try {
    return call();
  } catch (const ov::Exception &error) {
    std::string text = error.what();
    text.erase(text.find_last_not_of(" \n") + 1);
    throw Refused("OpenVINO: " + text.substr(text.rfind('\n') + 1));
  }
}

/// OpenVINO reads a .tflite model only from a path with that extension.
class TemporaryModel {
public:
  explicit TemporaryModel(const TacModel &model) {
    const int descriptor = mkstemps(path.data(), static_cast<int>(extension.size()));
    if (descriptor < 0 || close(descriptor) != 0 ||
        !std::ofstream(path, std::ios::binary)
             .write(static_cast<const char *>(model.data),
                    static_cast<std::streamsize>(model.bytes))
             .flush()) {
      unlink(path.c_str());
      throw std::runtime_error("cannot write " + path + "; set TMPDIR to a folder with room");
    }
  }
  TemporaryModel(const TemporaryModel &) = delete;
  TemporaryModel &operator=(const TemporaryModel &) = delete;
  ~TemporaryModel() { unlink(path.c_str()); }

  static constexpr std::string_view extension = ".tflite";
  std::string path = (std::filesystem::temp_directory_path() / "tac-XXXXXX").concat(extension);
};

ov::AnyMap settingsFor(const TacModel &model, const std::string &target) {
  ov::AnyMap settings{ov::hint::performance_mode(ov::hint::PerformanceMode::LATENCY)};
  // OpenVINO would choose 16 bits by itself where the hardware has them.
  if (target != "NPU")
    settings.insert(
        ov::hint::inference_precision(model.fp16 != 0 ? ov::element::f16 : ov::element::f32));
  if (target == "CPU")
    settings.insert(
        {ov::inference_num_threads(model.threads), ov::hint::enable_cpu_pinning(false)});
  return settings;
}

class Request final : public Executable {
public:
  /// Compiles the model for inputs of these shapes.
  using Compiler = std::function<ov::CompiledModel(Buffers)>;

  Request(const ov::CompiledModel &model, Compiler recompile) : recompile(std::move(recompile)) {
    start(model);
  }

  Buffers run(Buffers values) override {
    bind(values);
    for (size_t index = 0; index < outputs.size(); ++index)
      if (std::exchange(outputs[index].bound, nullptr))
        request.set_output_tensor(index, outputs[index].own);
    infer();
    return results;
  }

  bool runInto(Buffers values, std::span<const TacDestination *const> destinations) override {
    bind(values);
    if (!std::ranges::equal(
            outputs, destinations, {}, [](const End &end) { return end.buffer.bytes; },
            &TacDestination::bytes))
      return false;
    for (size_t index = 0; index < outputs.size(); ++index)
      if (End &output = outputs[index];
          std::exchange(output.bound, destinations[index]->data) != destinations[index]->data)
        request.set_output_tensor(index, output.around(destinations[index]->data));
    infer();
    return true;
  }

  std::optional<double> lastRunUs() const override { return lastRun.count(); }

private:
  struct End {
    explicit End(const ov::Output<const ov::Node> &port)
        : own(port.get_element_type(), port.get_shape()),
          shape(port.get_shape().begin(), port.get_shape().end()),
          buffer{TAC_END_OF(TacBuffer, bytes), typeOf(port), shape.data(), shape.size(), own.data(),
                 own.get_byte_size()} {}

    ov::Tensor around(const void *data) const {
      return {own.get_element_type(), own.get_shape(), const_cast<void *>(data)};
    }

    ov::Tensor own;
    std::vector<int64_t> shape;
    TacBuffer buffer;
    /// The caller's memory that the request now uses.
    const void *bound = nullptr;
  };

  void start(ov::CompiledModel model) {
    request = model.create_infer_request();
    inputs = std::vector<End>(model.inputs().begin(), model.inputs().end());
    outputs = std::vector<End>(model.outputs().begin(), model.outputs().end());
    results.clear();
    for (const End &output : outputs) {
      request.set_output_tensor(results.size(), output.own);
      results.push_back(&output.buffer);
    }
  }

  void infer() {
    const auto begin = std::chrono::steady_clock::now();
    request.infer();
    lastRun = std::chrono::steady_clock::now() - begin;
  }

  void bind(Buffers values) {
    if (values.size() != inputs.size())
      throw std::runtime_error("the model has " + std::to_string(inputs.size()) + " inputs");
    if (!std::ranges::equal(values, inputs, [](const TacBuffer *value, const End &input) {
          return std::ranges::equal(std::span(value->shape, value->rank), input.shape);
        }))
      start(recompile(values));
    for (size_t index = 0; index < inputs.size(); ++index) {
      End &input = inputs[index];
      const TacBuffer &value = *values[index];
      if (value.type != input.buffer.type || value.bytes != input.buffer.bytes)
        throw std::runtime_error("input " + std::to_string(index) + " has the wrong type or size");
      if (std::exchange(input.bound, value.data) != value.data)
        request.set_input_tensor(index, input.around(value.data));
    }
  }

  Compiler recompile;
  ov::InferRequest request;
  std::chrono::duration<double, std::micro> lastRun{};
  std::vector<End> inputs, outputs;
  std::vector<const TacBuffer *> results;
};

class OpenVinoEngine final : public Engine {
public:
  void convert(const TacModel &model) const override {
    refusing([&] { return read(model, {}); });
  }

  void query(const TacModel &model, const std::string &target) const override {
    refusing([&] {
      const std::shared_ptr<ov::Model> graph = read(model, {});
      const ov::SupportedOpsMap taken = core.query_model(graph, target, settingsFor(model, target));
      for (const std::shared_ptr<ov::Node> &node : graph->get_ordered_ops())
        if (!taken.contains(node->get_friendly_name()))
          throw Refused("OpenVINO's " + target + " does not take this " + node->get_type_name());
    });
  }

  std::string compile(const TacModel &model, const std::string &target) const override {
    std::ostringstream blob;
    refusing([&] { build(model, target, {}).export_model(blob); });
    return stampFor(target) + std::move(blob).str();
  }

  std::unique_ptr<Executable> load(const TacModel &model,
                                   const std::string &target) const override {
    const Buffers planned = TAC_HAS(TacModel, &model, planned_input_count)
                                ? Buffers(model.planned_inputs, model.planned_input_count)
                                : Buffers();
    return refusing([&] {
      const std::optional<ov::CompiledModel> imported = import(model, target);
      return std::make_unique<Request>(
          imported ? *imported : build(model, target, planned),
          [this, model, target](Buffers inputs) { return build(model, target, inputs); });
    });
  }

  std::optional<std::string> describe(const std::string &target) const override {
    try {
      return ov::get_openvino_version().buildNumber +
             (" " + core.get_property(target, ov::device::full_name));
    } catch (const ov::Exception &) {
      return std::nullopt;
    }
  }

private:
  /// Gives every input a fixed shape: that in `inputs`, or else the file's own.
  std::shared_ptr<ov::Model> read(const TacModel &model, Buffers inputs) const {
    const TemporaryModel file(model);
    const ov::frontend::FrontEnd::Ptr reader = readers.load_by_framework("tflite");
    std::shared_ptr<ov::Model> graph = reader->convert(reader->load(file.path));
    const schema::SubGraph &subgraph = *schema::GetModel(model.data)->subgraphs()->Get(0);
    if (graph->inputs().size() != subgraph.inputs()->size() ||
        graph->outputs().size() != subgraph.outputs()->size())
      throw Refused("OpenVINO changes the number of inputs or outputs");
    std::map<size_t, ov::PartialShape> shapes;
    for (size_t index = 0; index < graph->inputs().size(); ++index) {
      std::vector<int64_t> shape;
      if (index < inputs.size())
        shape.assign(inputs[index]->shape, inputs[index]->shape + inputs[index]->rank);
      else if (const auto *own = subgraph.tensors()->Get(subgraph.inputs()->Get(index))->shape())
        shape.assign(own->begin(), own->end());
      shapes[index] = ov::PartialShape(shape);
    }
    graph->reshape(shapes);
    for (size_t index = 0; index < graph->outputs().size(); ++index)
      if (const ov::Output<const ov::Node> output = std::as_const(*graph).output(index);
          output.get_partial_shape().is_dynamic() ||
          typeOf(output) !=
              static_cast<int32_t>(subgraph.tensors()->Get(subgraph.outputs()->Get(index))->type()))
        throw Refused("OpenVINO gives an output another type, or no fixed shape");
    return graph;
  }

  ov::CompiledModel build(const TacModel &model, const std::string &target, Buffers inputs) const {
    return core.compile_model(read(model, inputs), target, settingsFor(model, target));
  }

  /// Nothing if there is no blob, or if it is from another release or other hardware.
  std::optional<ov::CompiledModel> import(const TacModel &model, const std::string &target) const {
    if (!TAC_HAS(TacModel, &model, blob_bytes) || !model.blob)
      return std::nullopt;
    const std::string_view blob(static_cast<const char *>(model.blob), model.blob_bytes);
    if (!blob.starts_with(stampFor(target)))
      return std::nullopt;
    std::istringstream stream{std::string(blob.substr(stampFor(target).size()))};
    return core.import_model(stream, target, settingsFor(model, target));
  }

  std::string stampFor(const std::string &target) const {
    return describe(target).value_or("") + "\n";
  }

  mutable ov::Core core;
  mutable ov::frontend::FrontEndManager readers;
};

} // namespace
} // namespace tac::openvino

const tac::openvino::Engine *tacOpenVinoEngine() {
  // It is never destroyed: at exit, OpenVINO's own plugins may already be gone.
  static const auto *const engine = new tac::openvino::OpenVinoEngine;
  return engine;
}
