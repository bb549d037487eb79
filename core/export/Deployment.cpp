#include "core/export/Deployment.h"

#include "core/support/Json.h"
#include "core/support/Text.h"

#include "llvm/ADT/StringExtras.h"

namespace tac {
namespace {

std::string arenaText(const Firmware &firmware) {
  std::string text =
      llvm::formatv("{0} predicted, of which {1} are activations", formatBytes(firmware.arenaBytes),
                    formatBytes(firmware.activationBytes));
  if (firmware.activationBytes < firmware.onlineActivationBytes)
    text += " (" + formatBytes(firmware.onlineActivationBytes) + " without the offline plan)";
  return text;
}

std::string compiledText(const CompiledModel &compiled) {
  std::string text = llvm::formatv("by {0}, into {1} of {2}", compiled.compiler,
                                   counted(compiled.calls, "call"), compiled.device);
  if (compiled.cycles && compiled.estimatedUs)
    text +=
        llvm::formatv("; it estimates {0:f0} cycles, {1}, where the plan has {2}", *compiled.cycles,
                      formatTime(*compiled.estimatedUs), formatTime(compiled.plannedUs));
  return text;
}

} // namespace

std::vector<Row> Deployment::facts() const {
  std::vector<Row> rows;
  if (compiled)
    rows.push_back({heading("Compiled"), compiledText(*compiled)});
  if (firmware) {
    rows.push_back({heading("Flash"), formatBytes(firmware->flashBytes) + " for the model"});
    rows.push_back({heading("Arena"), arenaText(*firmware)});
    rows.push_back({heading("Register"), llvm::join(firmware->registrations, ", ")});
  }
  return rows;
}

void Deployment::writeTo(llvm::json::OStream &out) const {
  if (compiled)
    out.attributeObject("compiled", [&] {
      out.attribute("compiler", compiled->compiler);
      out.attribute("device", compiled->device);
      out.attribute("calls", compiled->calls);
      for (const auto &[key, value] : {std::pair("planned_us", std::optional(compiled->plannedUs)),
                                       std::pair("estimated_cycles", compiled->cycles),
                                       std::pair("estimated_us", compiled->estimatedUs)}) {
        out.attributeBegin(key);
        writeNumber(out, value);
        out.attributeEnd();
      }
    });
  if (firmware)
    out.attributeObject("firmware", [&] {
      out.attribute("flash_bytes", firmware->flashBytes);
      out.attribute("arena_bytes", firmware->arenaBytes);
      out.attribute("activation_bytes", firmware->activationBytes);
      out.attribute("online_activation_bytes", firmware->onlineActivationBytes);
      out.attribute("offline_plan", firmware->hasOfflinePlan);
      out.attribute("register",
                    llvm::json::Array(llvm::map_range(firmware->registrations, jsonText)));
    });
}

} // namespace tac
