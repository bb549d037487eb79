#include "core/commands/CommandLine.h"
#include "core/support/Table.h"

namespace tac {
namespace {

/// Starts every device, so that a broken one is an error here too.
Error writeDeviceList(const Registry &registry, llvm::raw_ostream &stream) {
  std::vector<Row> rows{headings({"Device", "Use", "Plugin", "Costs", "Description"})};
  for (const DeviceSpec *spec : registry.specs()) {
    TAC_TRY(registry.instantiate(*spec).takeError());
    rows.push_back({spec->name,
                    !llvm::is_contained(registry.defaults(), spec) ? "by name"
                    : spec->isHost                                 ? "host"
                                                                   : "default",
                    spec->plugin.empty() ? "-" : spec->plugin, spec->provenance,
                    spec->description});
  }
  if (rows.size() == 1)
    return fail("no backend is loaded; add some with --plugins DIR or --spec FILE");
  writeTable(rows, "lllll", stream);
  return Error::success();
}

} // namespace

Error devicesCommand(Arguments arguments) {
  static cl::OptionCategory category("Devices");
  static BackendFlags flags(category);
  TAC_TRY(parseFlags(arguments, "Lists the loaded backends.\n", &category));
  TAC_ASSIGN(const Registry registry, flags.load());
  return writeDeviceList(registry, llvm::outs());
}

} // namespace tac
