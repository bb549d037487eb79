// The class that a backend derives from. Header-only: it needs nothing but C++20.
#pragma once

#include "tac/Views.h"

#include <concepts>
#include <memory>
#include <type_traits>

namespace tac {

/// Why a device cannot take an op; empty if it can.
using Refusal = std::optional<std::string>;

/// A model that is ready to run on a device.
class Executable {
public:
  virtual ~Executable() = default;

  /// Buffers are in the order of the subgraph's inputs and outputs. The outputs must last until
  /// the next run.
  virtual std::span<const TacBuffer *const> run(std::span<const TacBuffer *const> inputs) = 0;

  /// Like `run`, but writes the outputs to the caller's memory. Returns false, without running, if
  /// it cannot.
  virtual bool runInto(std::span<const TacBuffer *const> /*inputs*/,
                       std::span<const TacDestination *const> /*outputs*/) {
    return false;
  }

  /// What the last run took on the device, without moving its inputs and outputs.
  virtual std::optional<double> lastRunUs() const { return std::nullopt; }
};

/// Throw this from `load` or `compile` to say why the device cannot, without stopping the driver.
class Refused : public std::runtime_error {
public:
  using runtime_error::runtime_error;
};

/// One object is made for each spec that names the plugin. Each method defaults to what the spec
/// says. To stop the driver with a message, throw.
class TargetHardware {
public:
  virtual ~TargetHardware() = default;

  virtual void init(const SpecView & /*spec*/) {}

  /// Asked only about ops that the spec admits.
  virtual Refusal checkOp(const OpView & /*op*/) const { return std::nullopt; }

  virtual double opCostUs(const OpView & /*op*/, const TacSpecCost &bySpec) const {
    return bySpec.fixed_us + bySpec.compute_us + bySpec.memory_us;
  }

  /// The cost of a whole partition, where fusion or memory make it differ from the sum.
  virtual double functionCostUs(const SubgraphView & /*subgraph*/, double sumUs) const {
    return sumUs;
  }

  /// The cost of moving a tensor over a link that this device's spec declares.
  virtual double switchCostUs(std::string_view /*from*/, std::string_view /*to*/, int64_t /*bytes*/,
                              double bySpecUs) const {
    return bySpecUs;
  }

  /// The MLIR text of the function library for a method such as "ptq" and an op set such as "TF".
  virtual std::optional<std::string> quantizedLibrary(std::string_view /*method*/,
                                                      std::string_view /*opset*/) const {
    return std::nullopt;
  }

  /// The MLIR text of PDL patterns and IRDL dialects.
  virtual std::optional<std::string> transformations() const { return std::nullopt; }

  /// The vendor's binary for one partition, which is saved with the hand-off.
  virtual std::string compile(const TacModel & /*partition*/) const { return {}; }

  /// Whether `compile` would take the partition. Override it if that is quicker to tell.
  virtual Refusal checkGraph(const TacModel & /*partition*/) const { return std::nullopt; }

  /// Names the release of the vendor's library and the hardware. With it, the driver remembers the
  /// answers of `checkGraph` and `compile` on disk.
  virtual std::optional<std::string> version() const { return std::nullopt; }

  /// Whether compiled files are to carry the blobs of `compile`, which `load` then gets.
  virtual bool loadsBlobs() const { return false; }

  /// Null if the device cannot execute.
  virtual std::unique_ptr<Executable> load(const TacModel & /*model*/) const { return nullptr; }

  /// Whether execution only stands in for the hardware. Its times are then never the device's.
  virtual bool isSimulated() const { return false; }
};

namespace detail {

/// Turns an exception into a status and a message.
template <typename Call>
TacStatus guarded(TacMessage *message, Call call) noexcept {
  try {
    if constexpr (std::is_void_v<decltype(call())>) {
      call();
    } else if (const Refusal refusal = call()) {
      message->set(message, refusal->c_str());
      return TAC_REFUSED;
    }
    return TAC_OK;
  } catch (const Refused &refusal) {
    message->set(message, refusal.what());
    return TAC_REFUSED;
  } catch (const std::exception &error) {
    message->set(message, error.what());
  } catch (...) {
    message->set(message, "it threw something that is not a std::exception");
  }
  return TAC_FAILED;
}

inline TargetHardware &hardware(TacDevice *device) {
  return *reinterpret_cast<TargetHardware *>(device);
}

inline Executable &executable(TacExecutable *handle) {
  return *reinterpret_cast<Executable *>(handle);
}

inline Refusal pass(const std::optional<std::string> &answer, TacMessage *text) {
  text->set(text, answer.value_or("").c_str());
  return answer ? Refusal() : "";
}

/// The driver prepares partitions only for a plugin that compiles them.
template <typename Hardware>
concept Compiles = !requires {
  { &Hardware::compile } -> std::same_as<decltype(&TargetHardware::compile)>;
};

template <typename Hardware>
concept Executes = !requires {
  { &Hardware::load } -> std::same_as<decltype(&TargetHardware::load)>;
};

template <typename Hardware>
concept ChecksGraphs = !requires {
  { &Hardware::checkGraph } -> std::same_as<decltype(&TargetHardware::checkGraph)>;
};

template <typename Hardware>
void addExecution(TacPlugin &table) {
  if constexpr (Executes<Hardware>)
    table.load = [](TacDevice *device, const TacModel *model, TacExecutable **handle,
                    TacMessage *message) {
      return guarded(message, [&] {
        *handle = reinterpret_cast<TacExecutable *>(hardware(device).load(*model).release());
        return *handle ? Refusal() : "it does not execute models";
      });
    };
  table.run = [](TacExecutable *handle, const TacBuffer *const *inputs, size_t inputCount,
                 const TacBuffer *const **outputs, size_t *outputCount, TacMessage *message) {
    return guarded(message, [&] {
      const auto results = executable(handle).run({inputs, inputCount});
      *outputs = results.data();
      *outputCount = results.size();
    });
  };
  table.run_into = [](TacExecutable *handle, const TacBuffer *const *inputs, size_t inputCount,
                      const TacDestination *const *outputs, size_t outputCount,
                      TacMessage *message) {
    return guarded(message, [&] {
      return executable(handle).runInto({inputs, inputCount}, {outputs, outputCount}) ? Refusal()
                                                                                      : "";
    });
  };
  table.unload = [](TacExecutable *handle) { delete &executable(handle); };
  table.is_simulated = [](TacDevice *device) -> int32_t { return hardware(device).isSimulated(); };
  table.last_run_us = [](TacExecutable *handle) {
    return executable(handle).lastRunUs().value_or(-1);
  };
  table.loads_blobs = [](TacDevice *device) -> int32_t { return hardware(device).loadsBlobs(); };
  table.version = [](TacDevice *device, TacMessage *text) {
    return guarded(text, [&] { return pass(hardware(device).version(), text); });
  };
  if constexpr (ChecksGraphs<Hardware>)
    table.check_graph = [](TacDevice *device, const TacModel *partition, TacMessage *message) {
      return guarded(message, [&] { return hardware(device).checkGraph(*partition); });
    };
  if constexpr (Compiles<Hardware>)
    table.compile = [](TacDevice *device, const TacModel *partition, TacBlob *blob,
                       TacMessage *message) {
      return guarded(message, [&] {
        const std::string binary = hardware(device).compile(*partition);
        blob->set(blob, binary.data(), binary.size());
      });
    };
}

} // namespace detail

/// The C table for a subclass. TAC_PLUGIN exports it; a program can also give it to a Registry.
template <typename Hardware>
TacPlugin pluginTable(const char *name) {
  using detail::guarded;
  using detail::hardware;
  TacPlugin table{};
  table.size = TAC_PLUGIN_SIZE;
  table.abi_version = TAC_ABI_VERSION;
  table.name = name;
  table.create = [](const TacSpec *spec, TacDevice **device, TacMessage *message) {
    return guarded(message, [&] {
      std::unique_ptr<TargetHardware> created = std::make_unique<Hardware>();
      created->init(SpecView(*spec));
      *device = reinterpret_cast<TacDevice *>(created.release());
    });
  };
  table.destroy = [](TacDevice *device) { delete &hardware(device); };
  table.check_op = [](TacDevice *device, const TacOp *op, TacMessage *message) {
    return guarded(message, [&] { return hardware(device).checkOp(OpView(*op)); });
  };
  table.op_cost = [](TacDevice *device, const TacOp *op, const TacSpecCost *bySpec, double *costUs,
                     TacMessage *message) {
    return guarded(message, [&] { *costUs = hardware(device).opCostUs(OpView(*op), *bySpec); });
  };
  table.function_cost = [](TacDevice *device, const TacSubgraph *subgraph, double *costUs,
                           TacMessage *message) {
    return guarded(message, [&] {
      *costUs = hardware(device).functionCostUs(SubgraphView(*subgraph), *costUs);
    });
  };
  table.switch_cost = [](TacDevice *device, const char *from, const char *to, int64_t bytes,
                         double *costUs, TacMessage *message) {
    return guarded(message,
                   [&] { *costUs = hardware(device).switchCostUs(from, to, bytes, *costUs); });
  };
  table.quantized_library = [](TacDevice *device, const char *method, const char *opset,
                               TacMessage *text) {
    return guarded(
        text, [&] { return detail::pass(hardware(device).quantizedLibrary(method, opset), text); });
  };
  table.transformations = [](TacDevice *device, TacMessage *text) {
    return guarded(text, [&] { return detail::pass(hardware(device).transformations(), text); });
  };
  detail::addExecution<Hardware>(table);
  return table;
}

} // namespace tac

/// Makes `Hardware` the plugin of this shared library, under the name that its specs give.
#define TAC_PLUGIN(name, Hardware)                                                                 \
  const TacPlugin *tacGetPlugin(uint32_t) {                                                        \
    static const TacPlugin table = ::tac::pluginTable<Hardware>(name);                             \
    return &table;                                                                                 \
  }
