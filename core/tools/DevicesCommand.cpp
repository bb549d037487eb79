#include "core/report/Summary.h"
#include "core/tools/CommandLine.h"

namespace tac {

Error devicesCommand(Arguments arguments) {
  static cl::OptionCategory category("Devices");
  static BackendFlags flags(category);
  TAC_TRY(parseFlags(arguments, "Lists the loaded backends.\n", &category));
  TAC_ASSIGN(const Registry registry, flags.load());
  return writeDeviceList(registry, llvm::outs());
}

} // namespace tac
