#include "core/devices/Device.h"

#include "core/devices/SpecRules.h"
#include "core/support/Files.h"
#include "core/support/Text.h"

namespace tac {
namespace {

/// Any higher, and sums of costs could overflow.
constexpr double maxCostUs = 1e100;

} // namespace

Expected<ArrayRef<const TacBuffer *>> LoadedModel::run(ArrayRef<const TacBuffer *> inputs) {
  const TacBuffer *const *outputs = nullptr;
  size_t count = 0;
  TAC_TRY(plugin.require("run", [&](TacMessage *message) {
    return plugin.table.run(handle.get(), inputs.data(), inputs.size(), &outputs, &count, message);
  }));
  return ArrayRef(outputs, count);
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
  device->rawSpec = {TAC_END_OF(TacSpec, option_count), device->spec.name.c_str(),
                     device->optionNames.data(), device->optionValues.data(),
                     device->optionNames.size()};
  TacDevice *handle = nullptr;
  TAC_TRY(within(device->spec.path, device->plugin->require("create", [&](TacMessage *message) {
    return device->table().create(&device->rawSpec, &handle, message);
  })));
  device->handle = handle;
  return device;
}

Device::~Device() {
  if (handle && table().destroy)
    table().destroy(handle);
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
  return fail("{0}: {1} gave {2} us for {3}; a cost must be finite and not negative",
              plugin->origin, what, formatNumber(costUs), name());
}

Expected<Verdict> Device::price(const OpDescription &op) const {
  const TacOp &raw = *op.view().raw;
  const OpRule *rule = spec.ruleFor(op.row.code, raw.custom_code);
  if (!rule)
    return Verdict{
        {},
        op.row.code == newerOperator
            ? "the op is newer than this tool"
            : llvm::formatv("it has no {0}", *raw.custom_code != '\0' ? raw.custom_code : raw.name)
                  .str()};
  if (op.needsHost && !spec.isHost)
    return Verdict{{}, "control flow and shared state stay on the host"};
  if (std::optional<std::string> reason = failedConstraint(*rule, op))
    return Verdict{{}, std::move(*reason), !rule->precisions.contains(op.precision)};
  if (table().check_op) {
    TAC_ASSIGN(Plugin::Refusal refusal, plugin->ask("check_op", [&](TacMessage *message) {
      return table().check_op(handle, &raw, message);
    }));
    if (refusal)
      return Verdict{{}, std::move(*refusal)};
  }

  const TacSpecCost terms = costBySpec(*rule, op);
  double costUs = terms.fixed_us + terms.compute_us + terms.memory_us;
  if (table().op_cost) {
    TAC_ASSIGN(costUs, refine("op_cost", costUs, [&](double *cost, TacMessage *message) {
                 return table().op_cost(handle, &raw, &terms, cost, message);
               }));
  }
  return Verdict{costUs, ""};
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

Expected<std::optional<Device::LibraryText>> Device::library(Method method, Opset opset) const {
  if (table().quantized_library) {
    LibraryText own{plugin->origin, ""};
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
  TAC_ASSIGN(const SharedBuffer file, within(path->second, readFile(path->second, maxSpecBytes)));
  return LibraryText{path->second, file->getBuffer().str()};
}

Expected<std::unique_ptr<LoadedModel>> Device::load(StringRef model, size_t signature,
                                                    unsigned threads) const {
  if (!table().load)
    return nullptr;
  const TacModel request{TAC_END_OF(TacModel, threads), model.data(), model.size(), signature,
                         static_cast<int32_t>(threads)};
  TacExecutable *executable = nullptr;
  TAC_ASSIGN(const Plugin::Refusal refusal, plugin->ask("load", [&](TacMessage *message) {
    return table().load(handle, &request, &executable, message);
  }));
  return refusal ? nullptr : std::make_unique<LoadedModel>(*plugin, executable);
}

} // namespace tac
