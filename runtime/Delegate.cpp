// A TFLite external delegate that takes the partitions which the plan puts away from the host.

#include "runtime/DelegateKernel.h"
#include "runtime/Package.h"
#include "runtime/PluginFolders.h"

#include <algorithm>
#include <set>

namespace tac::runtime {
namespace {

using tflite::Context;

struct PlanDelegate : tflite::Delegate {
  std::optional<std::string> pluginFolders;
  /// Whether a partition that cannot run on its device is an error.
  bool isStrict = false;
};

template <typename Call>
tflite::Status guarded(Context *context, Call call) noexcept {
  try {
    call();
    return tflite::ok;
  } catch (const std::exception &error) {
    context->reportError(context, "tac: %s", error.what());
  } catch (...) {
    context->reportError(context, "tac: a plugin threw an exception");
  }
  return tflite::error;
}

std::optional<std::string_view> metadataOf(const Context &context, const char *name) {
  const char *data = nullptr;
  size_t bytes = 0;
  return context.metadata(&context, name, &data, &bytes) == tflite::ok
             ? std::optional(std::string_view(data, bytes))
             : std::nullopt;
}

/// Returns null if there is no such subgraph. Only its tensors may be used.
const Context *subgraphAt(Context &context, size_t index) {
  Context *found = nullptr;
  if (context.acquireSubgraph(&context, static_cast<int>(index), &found) != tflite::ok)
    return nullptr;
  context.releaseSubgraph(&context, static_cast<int>(index));
  return found;
}

std::string_view weightsOf(Context &context, size_t subgraph, int32_t index) {
  const Context *owner = subgraphAt(context, subgraph);
  if (!owner || std::cmp_greater_equal(index, owner->tensorCount) ||
      owner->tensors[index].allocation != tflite::Tensor::readOnly)
    return {};
  return {static_cast<const char *>(owner->tensors[index].data), owner->tensors[index].bytes};
}

/// Takes the partitions of one subgraph.
class Claimer {
public:
  Claimer(Context &context, PlanDelegate &delegate, std::string_view entry, std::string_view plan)
      : context(context), delegate(delegate), package(Package::read(entry)),
        graph(package.graph.view(), std::bind_front(weightsOf, std::ref(context))),
        placement(placementOf(graph, plan)),
        backends(delegate.pluginFolders ? delegate.pluginFolders->c_str() : nullptr,
                 package.devices) {}

  void run() {
    const std::vector<size_t> entries = graph.entries();
    const auto entry = std::ranges::find_if(
        entries, [&](size_t each) { return subgraphAt(context, each) == &context; });
    if (entry == entries.end())
      return;
    index = *entry;
    checkNodes();
    std::set<std::string> told;
    for (const Step &step : schedule(graph, index, placement[index])) {
      try {
        if (!backends.isHost(step.place.device) && !step.border.outputs.empty())
          claim(step);
      } catch (const Refused &refusal) {
        if (delegate.isStrict)
          throw std::runtime_error(step.place.device + " cannot run its ops: " + refusal.what());
        const std::string note =
            "ops of " + step.place.device + " run on the host: " + refusal.what();
        if (told.insert(note).second)
          (void)std::fprintf(stderr, "tac: %s\n", note.c_str());
      }
    }
  }

private:
  /// Another tool may have changed the ops and kept the metadata.
  void checkNodes() const {
    const Graph::Subgraph &subgraph = graph.subgraphs[index];
    bool matches = context.tensorCount >= subgraph.tensors.size();
    for (int32_t op = 0; matches && op < std::ssize(subgraph.operators); ++op) {
      tflite::Node *node = nullptr;
      tflite::Registration *kernel = nullptr;
      matches = context.nodeAt(&context, op, &node, &kernel) == tflite::ok &&
                kernel->code == static_cast<int32_t>(graph.codeOf(subgraph.op(op))) &&
                std::ranges::equal(node->outputs->all(), subgraph.op(op).outputs) &&
                (kernel->code == static_cast<int32_t>(OpCode::STABLEHLO_COMPOSITE) ||
                 std::ranges::equal(node->inputs->all(), subgraph.op(op).inputs));
    }
    if (!matches)
      throw std::runtime_error(std::string("the model's ") + packageKey +
                               " does not fit its ops; compile it again");
  }

  std::unique_ptr<DelegateKernel> load(const Step &step) {
    return std::make_unique<DelegateKernel>(graph, index, step, package.blobFor(index, step.ops),
                                            context, backends);
  }

  void claim(const Step &step) {
    tflite::Integers *plan = nullptr;
    context.executionPlan(&context, &plan);
    const std::set<int> left(plan->all().begin(), plan->all().end());
    if (!std::ranges::includes(left, step.ops))
      throw Refused("another delegate took them first");
    if (!standsAlone(graph, index, step))
      throw Refused("they share state that cannot be passed as tensors");
    // Loading comes first, since nodes that are taken cannot be given back.
    pending = {&step, load(step)};
    const std::unique_ptr<tflite::Integers, void (*)(void *)> nodes(makeIntegers(step.ops),
                                                                    std::free);
    delegate.data = this;
    if (context.replaceNodes(&context, registration(), nodes.get(), &delegate) != tflite::ok)
      throw std::runtime_error("LiteRT could not hand over a partition");
  }

  /// LiteRT may split the nodes of a step into several kernels.
  std::unique_ptr<DelegateKernel> kernelFor(std::span<const int> nodes) {
    Step part{pending.first->place, {nodes.begin(), nodes.end()}};
    std::ranges::sort(part.ops);
    if (part.ops == pending.first->ops)
      return std::move(pending.second);
    part.border = borderOf(graph, index, part.ops);
    return load(part);
  }

  static DelegateKernel &kernelOf(const tflite::Node &node) {
    if (!node.userData)
      throw std::runtime_error("a partition could not be loaded");
    return *static_cast<DelegateKernel *>(node.userData);
  }

  static tflite::Registration registration() {
    return {
        .init =
            [](Context *context, const char *buffer, size_t) {
              const auto &given = *reinterpret_cast<const tflite::DelegateParameters *>(buffer);
              void *kernel = nullptr;
              guarded(context, [&] {
                kernel = static_cast<Claimer *>(given.delegate->data)
                             ->kernelFor(given.nodes->all())
                             .release();
              });
              return kernel;
            },
        .release = [](Context *, void *kernel) { delete static_cast<DelegateKernel *>(kernel); },
        .prepare =
            [](Context *context, tflite::Node *node) {
              return guarded(context, [&] { kernelOf(*node).prepare(*context); });
            },
        .invoke =
            [](Context *context, tflite::Node *node) {
              return guarded(context, [&] { kernelOf(*node).invoke(*context); });
            },
        .code = tflite::Registration::delegateCode,
        .name = "TacDelegate",
        .version = 1};
  }

  Context &context;
  PlanDelegate &delegate;
  Package package;
  Graph graph;
  Placement placement;
  PluginFolders backends;
  size_t index = 0;
  std::pair<const Step *, std::unique_ptr<DelegateKernel>> pending;
};

/// A file without `tac_runtime` is for the host alone, or for devices that cannot execute.
void reportUnpackaged(const PlanDelegate &delegate, std::string_view plan) {
  for (const std::string &device : devicesIn(plan)) {
    if (device == defaultHost)
      continue;
    if (delegate.isStrict)
      throw std::runtime_error(device + " cannot run its ops: " + noBackendMessage);
    (void)std::fprintf(stderr, "tac: ops of %s run on the host: %s\n", device.c_str(),
                       noBackendMessage);
  }
}

tflite::Status prepare(Context *context, tflite::Delegate *base) {
  return guarded(context, [&] {
    auto &delegate = *static_cast<PlanDelegate *>(base);
    const std::optional<std::string_view> plan = metadataOf(*context, placementKey);
    if (!plan)
      throw std::runtime_error(std::string("the model: ") + noPlanMessage);
    if (const std::optional<std::string_view> entry = metadataOf(*context, packageKey))
      Claimer(*context, delegate, *entry, *plan).run();
    else if (subgraphAt(*context, 0) == context)
      reportUnpackaged(delegate, *plan);
  });
}

} // namespace
} // namespace tac::runtime

using tac::runtime::PlanDelegate;

// NOLINTBEGIN(readability-identifier-naming): the names are TFLite's.
extern "C" __attribute__((visibility("default"))) void *
tflite_plugin_create_delegate(char **keys, char **values, size_t count,
                              void (*report)(const char *)) {
  auto delegate = std::make_unique<PlanDelegate>();
  delegate->prepare = tac::runtime::prepare;
  delegate->flags = PlanDelegate::allowsDynamicTensors;
  for (size_t index = 0; index < count; ++index) {
    const std::string_view key = keys[index], value = values[index];
    if (key == "plugins") {
      delegate->pluginFolders = value;
    } else if (key == "fallback" && (value == "host" || value == "error")) {
      delegate->isStrict = value == "error";
    } else {
      if (report)
        report("the options of the TAC delegate are plugins=FOLDERS and fallback=host|error");
      return nullptr;
    }
  }
  return static_cast<tac::runtime::tflite::Delegate *>(delegate.release());
}

extern "C" __attribute__((visibility("default"))) void
tflite_plugin_destroy_delegate(void *delegate) {
  delete static_cast<PlanDelegate *>(static_cast<tac::runtime::tflite::Delegate *>(delegate));
}
// NOLINTEND(readability-identifier-naming)
