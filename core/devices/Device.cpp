#include "core/devices/Device.h"

#include "core/devices/AnswerCache.h"
#include "core/devices/SpecFile.h"
#include "core/devices/SpecRules.h"

#include "core/support/Text.h"

namespace tac {
namespace {

/// Any higher, and sums of costs could overflow.
constexpr double maxCostUs = 1e100;
constexpr llvm::StringLiteral lacksOp = "op";

std::string keyOf(const OpDescription &op, StringRef constraint) {
  return (op.kind() + "/" + constraint).str();
}

/// A custom transposed convolution has no benchmarks, and runs on the kernel of the builtin one.
const Formula *formulaFor(const OpDescription &op, const CostTerms &terms, const DeviceSpec &spec) {
  const OpRule *builtin = terms.isScaled && op.row.work == Work::TransposedConvolution
                              ? spec.ruleFor(OpCode::TRANSPOSE_CONV)
                              : nullptr;
  return (builtin ? builtin->costs[static_cast<size_t>(op.precision)] : terms).fitted.get();
}

TacModel requestFor(StringRef model, LoadSettings settings) {
  return {TAC_END_OF(TacModel, planned_input_count), model.data(), model.size(), settings.signature,
          static_cast<int32_t>(settings.threads),    settings.fp16};
}

} // namespace

LoadedModel::~LoadedModel() {
  llvm::consumeError(plugin.require("unload", [&](TacMessage *) {
    plugin.table.unload(handle);
    return TAC_OK;
  }));
}

Expected<ArrayRef<const TacBuffer *>> LoadedModel::run(ArrayRef<const TacBuffer *> inputs) {
  const TacBuffer *const *outputs = nullptr;
  size_t count = 0;
  TAC_TRY(plugin.require("run", [&](TacMessage *message) {
    return plugin.table.run(handle, inputs.data(), inputs.size(), &outputs, &count, message);
  }));
  return ArrayRef(outputs, count);
}

Expected<std::optional<double>> LoadedModel::lastRunUs() const {
  double timeUs = -1;
  if (plugin.table.last_run_us)
    TAC_TRY(plugin.require("last_run_us", [&](TacMessage *) {
      timeUs = plugin.table.last_run_us(handle);
      return TAC_OK;
    }));
  return timeUs >= 0 && std::isfinite(timeUs) ? std::optional(timeUs) : std::nullopt;
}

Expected<std::unique_ptr<Device>> Device::create(DeviceSpec spec,
                                                 std::shared_ptr<const Plugin> plugin) {
  std::unique_ptr<Device> device(new Device(std::move(spec), std::move(plugin)));
  if (!device->table().create)
    return device;
  for (const auto &[name, value] : device->spec.options) {
    device->optionNames.push_back(name.c_str());
    device->optionValues.push_back(value.c_str());
  }
  device->rawSpec = {TAC_END_OF(TacSpec, delegate), device->spec.name.c_str(),
                     device->optionNames.data(),    device->optionValues.data(),
                     device->optionNames.size(),    device->spec.path.c_str(),
                     device->spec.delegate.c_str()};
  TacDevice *handle = nullptr;
  TAC_TRY(within(device->spec.path, device->plugin->require("create", [&](TacMessage *message) {
    return device->table().create(&device->rawSpec, &handle, message);
  })));
  device->handle = handle;
  return device;
}

Device::~Device() {
  if (handle && table().destroy)
    llvm::consumeError(plugin->require("destroy", [&](TacMessage *) {
      table().destroy(handle);
      return TAC_OK;
    }));
}

const TacPlugin &Device::table() const {
  static constexpr TacPlugin none{};
  return plugin ? plugin->table : none;
}

Expected<double> Device::refine(const char *what, double costUs,
                                llvm::function_ref<TacStatus(double *, TacMessage *)> call) const {
  TAC_TRY(plugin->require(what, [&](TacMessage *message) { return call(&costUs, message); }));
  if (costUs >= 0 && costUs <= maxCostUs)
    return costUs;
  return fail(ErrorKind::Backend,
              "{0}: {1} gave {2} us for {3}; a cost must be finite and not negative",
              plugin->origin, what, formatNumber(costUs), name());
}

bool Device::isWaived(const OpDescription &op, StringRef constraint) const {
  return !waivers.empty() && waivers.contains(keyOf(op, constraint));
}

/// Decides whether the device supports the op. The verdict's cost is not yet computed.
Expected<Verdict> Device::admit(const OpDescription &op, const OpRule &rule) const {
  if (op.needsHost && !spec.isHost)
    return Verdict{{}, "control flow and shared state stay on the host"};
  if (std::optional<Obstacle> obstacle =
          findObstacle(rule, op, [&](StringRef each) { return isWaived(op, each); }))
    return Verdict{{},
                   std::move(obstacle->reason),
                   obstacle->constraint == nameOf(op.precision),
                   keyOf(op, obstacle->constraint)};
  if (!table().check_op || isWaived(op, lacksOp))
    return Verdict{0};
  TAC_ASSIGN(Plugin::Refusal refusal, plugin->ask("check_op", [&](TacMessage *message) {
    return table().check_op(handle, op.view().raw, message);
  }));
  if (!refusal)
    return Verdict{0};
  // Reasons that differ only in their numbers are one constraint.
  std::string constraint = "plugin: " + *refusal;
  std::erase_if(constraint, llvm::isDigit);
  return isWaived(op, constraint) ? Verdict{0}
                                  : Verdict{{}, std::move(*refusal), false, keyOf(op, constraint)};
}

Expected<double> Device::estimateUs(const OpDescription &op, const OpRule &rule) const {
  const TacSpecCost terms = costBySpec(rule, op);
  const double costUs = terms.fixed_us + terms.compute_us + terms.memory_us;
  if (!table().op_cost)
    return costUs;
  return refine("op_cost", costUs, [&](double *cost, TacMessage *message) {
    return table().op_cost(handle, op.view().raw, &terms, cost, message);
  });
}

Expected<Verdict> Device::price(const OpDescription &op) const {
  const OpRule *rule = isWaived(op, lacksOp)
                           ? &spec.defaults
                           : spec.ruleFor(op.row.code, op.view().raw->custom_code);
  if (!rule && op.row.code == newerOperator)
    return Verdict{{}, "the op is newer than this tool"};
  if (!rule)
    return Verdict{
        {}, ("it has no " + op.kind()).str(), false, op.needsHost ? "" : keyOf(op, lacksOp)};
  TAC_ASSIGN(Verdict verdict, admit(op, *rule));
  if (!verdict.costUs)
    return verdict;
  const CostTerms &terms = rule->costs[static_cast<size_t>(op.precision)];
  if (!rule->precisions.contains(op.precision) && !terms.isGiven())
    return Verdict{{}, ("its spec has no cost at " + nameOf(op.precision)).str(), true};
  TAC_ASSIGN(const double estimate, estimateUs(op, *rule));
  verdict.costUs = estimate * (terms.isScaled ? spec.fit.othersScale : 1);
  // Benchmarks cannot show that an op is done once, when the model loads.
  if (const Formula *fitted = formulaFor(op, terms, spec); fitted && !op.isFolded) {
    Quantities quantities(op);
    quantities[Quantity::EstimateUs] = estimate;
    verdict.costUs = std::fmin(fitted->costUs(quantities), maxCostUs);
  }
  return verdict;
}

Expected<double> Device::functionCostUs(const TacSubgraph &subgraph, double sumUs) const {
  if (!hasFunctionCost())
    return sumUs;
  return refine("function_cost", sumUs, [&](double *cost, TacMessage *message) {
    return table().function_cost(handle, &subgraph, cost, message);
  });
}

Expected<double> Device::switchCostUs(const Device &from, const Device &to, int64_t bytes,
                                      double bySpecUs) const {
  if (!table().switch_cost)
    return bySpecUs;
  return refine("switch_cost", bySpecUs, [&](double *cost, TacMessage *message) {
    return table().switch_cost(handle, from.spec.name.c_str(), to.spec.name.c_str(), bytes, cost,
                               message);
  });
}

Expected<std::optional<SpecSource>> Device::library(Method method, Opset opset) const {
  if (table().quantized_library) {
    SpecSource own{plugin->origin, ""};
    const auto call = [&](TacMessage *text) {
      return table().quantized_library(handle, nameOf(method).data(), nameOf(opset).data(), text);
    };
    TAC_ASSIGN(const Plugin::Refusal refusal, plugin->ask("quantized_library", call, &own.text));
    if (!refusal)
      return own;
  }
  const auto path = spec.libraries.find({method, opset});
  if (path == spec.libraries.end())
    return std::nullopt;
  return readSource(path->second);
}

Expected<std::vector<SpecSource>> Device::transformations() const {
  if (table().transformations) {
    SpecSource own{plugin->origin, ""};
    const auto call = [&](TacMessage *text) { return table().transformations(handle, text); };
    TAC_ASSIGN(const Plugin::Refusal refusal, plugin->ask("transformations", call, &own.text));
    if (!refusal)
      return std::vector{std::move(own)};
  }
  std::vector<SpecSource> texts;
  for (const std::string &path : llvm::concat<const std::string>(spec.dialects, spec.patterns)) {
    if (StringRef(path).ends_with_insensitive(".pdll"))
      return fail(ErrorKind::Backend,
                  "{0}: the driver reads PDL, not PDLL; name the .pdl file that tac_add_backend "
                  "makes of it",
                  path);
    TAC_ASSIGN(texts.emplace_back(), readSource(path));
  }
  return texts;
}

Expected<Answer<std::string>>
Device::remembered(StringRef question, StringRef partition, bool fp16,
                   llvm::function_ref<Expected<Answer<std::string>>(const TacModel &)> ask) const {
  const TacModel request = requestFor(partition, {.fp16 = fp16});
  if (!table().version)
    return ask(request);
  std::string version;
  const auto call = [&](TacMessage *text) { return table().version(handle, text); };
  TAC_ASSIGN(const Plugin::Refusal refusal, plugin->ask("version", call, &version));
  if (refusal)
    return ask(request);
  SmallVector<StringRef> key{plugin->name, version, question, fp16 ? "fp16" : "f32", partition};
  for (const auto &[name, value] : spec.options)
    key.append({name, value});
  return rememberOnDisk(plugin->origin, key, [&] { return ask(request); });
}

Expected<Plugin::Refusal> Device::checkGraph(StringRef partition, bool fp16) const {
  const auto ask = [&](const TacModel &request) -> Expected<Answer<std::string>> {
    TAC_ASSIGN(Plugin::Refusal refusal, plugin->ask("check_graph", [&](TacMessage *message) {
      return table().check_graph(handle, &request, message);
    }));
    return Answer<std::string>{"", std::move(refusal)};
  };
  TAC_ASSIGN(Answer<std::string> answer, remembered("check_graph", partition, fp16, ask));
  return std::move(answer.refusal);
}

Expected<bool> Device::loadsBlobs() const {
  bool loads = false;
  if (table().loads_blobs && compiles())
    TAC_TRY(plugin->require("loads_blobs", [&](TacMessage *) {
      loads = table().loads_blobs(handle) != 0;
      return TAC_OK;
    }));
  return loads;
}

Expected<bool> Device::executesForReal() const {
  TAC_ASSIGN(const bool simulated, isSimulated());
  return executes() && !simulated;
}

Expected<Answer<std::string>> Device::compile(StringRef partition, bool fp16) const {
  struct Blob : TacBlob {
    std::string bytes;
  } blob{{TAC_END_OF(TacBlob, set),
          [](TacBlob *self, const void *data, size_t bytes) {
            static_cast<Blob *>(self)->bytes = StringRef(static_cast<const char *>(data), bytes);
          }},
         {}};
  const auto ask = [&](const TacModel &request) -> Expected<Answer<std::string>> {
    TAC_ASSIGN(Plugin::Refusal refusal, plugin->ask("compile", [&](TacMessage *message) {
      return table().compile(handle, &request, &blob, message);
    }));
    return Answer<std::string>{std::move(blob.bytes), std::move(refusal)};
  };
  return remembered("compile", partition, fp16, ask);
}

Expected<bool> Device::isSimulated() const {
  bool simulated = false;
  if (table().is_simulated)
    TAC_TRY(plugin->require("is_simulated", [&](TacMessage *) {
      simulated = table().is_simulated(handle) != 0;
      return TAC_OK;
    }));
  return simulated;
}

Expected<Answer<std::unique_ptr<LoadedModel>>> Device::load(StringRef model,
                                                            LoadSettings settings) const {
  return load(requestFor(model, settings));
}

Expected<Answer<std::unique_ptr<LoadedModel>>> Device::load(const TacModel &request) const {
  Answer<std::unique_ptr<LoadedModel>> answer{nullptr, "it does not execute models"};
  if (!table().load)
    return answer;
  TacExecutable *executable = nullptr;
  TAC_ASSIGN(answer.refusal, plugin->ask("load", [&](TacMessage *message) {
    return table().load(handle, &request, &executable, message);
  }));
  if (!answer.refusal)
    answer.value = std::make_unique<LoadedModel>(*plugin, executable);
  return answer;
}

} // namespace tac
