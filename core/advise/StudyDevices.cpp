#include "core/advise/StudyDevices.h"

#include "core/pipeline/CompileContext.h"

namespace tac {

Expected<std::shared_ptr<DeviceSet>> selectForStudy(const Registry &registry,
                                                    std::vector<std::string> names) {
  bool hasHost = false;
  for (const StringRef name : names) {
    TAC_ASSIGN(const DeviceSpec *spec, registry.named(name.trim()));
    hasHost = hasHost || spec->isHost;
  }
  if (!hasHost)
    names.emplace_back("CPU");
  return selectDevices({.devices = std::move(names)}, registry);
}

} // namespace tac
