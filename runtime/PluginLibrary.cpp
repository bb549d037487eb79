#include "runtime/PluginLibrary.h"

#include <boost/dll/library_info.hpp>
#include <boost/dll/shared_library.hpp>

#include <algorithm>
#include <cstring>

namespace tac::runtime {
namespace {

constexpr const char *entryName = "tacGetPlugin";

/// Reads the file without loading it.
std::vector<std::string> symbolsOf(const std::filesystem::path &path) {
  if (std::error_code code; !std::filesystem::is_regular_file(path, code))
    throw std::runtime_error(code ? code.message() : "not a shared library");
  try {
    return boost::dll::library_info(path).symbols();
  } catch (const std::exception &) {
    throw std::runtime_error("not a shared library for this machine, or one that is cut short");
  }
}

} // namespace

std::optional<PluginLibrary> openPlugin(const std::string &path) {
  const std::vector<std::string> symbols = symbolsOf(path);
  // A C++ function that was declared without the header has the name inside a mangled one.
  const auto resembles = [](const std::string &name) {
    return name.find(entryName) != std::string::npos;
  };
  if (std::ranges::none_of(symbols, resembles))
    return std::nullopt;
  if (std::ranges::count(symbols, entryName) == 0)
    throw std::runtime_error(std::string("it does not export ") + entryName +
                             "; declare that function by including tac/plugin.h");

  const auto library = std::make_shared<boost::dll::shared_library>();
  std::error_code code;
  // Binding now reports a missing symbol here, and not as a crash in the middle of a run.
  library->load(std::filesystem::absolute(path), code,
                boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local);
  if (code) {
    const char *reason = dlerror();
    throw std::runtime_error("cannot load the plugin: " + (reason ? reason : code.message()));
  }
  return PluginLibrary{
      checkedTable(library->get<decltype(tacGetPlugin)>(entryName)(TAC_ABI_VERSION)), library};
}

TacPlugin checkedTable(const TacPlugin *table) {
  const std::string ours = std::to_string(TAC_ABI_VERSION);
  if (!table || !TAC_HAS(TacPlugin, table, name))
    throw std::runtime_error("the plugin has no table for ABI version " + ours);
  if (table->abi_version == 0 || table->abi_version > TAC_ABI_VERSION)
    throw std::runtime_error("the plugin is for ABI version " + std::to_string(table->abi_version) +
                             ", but this program has version " + ours + "; update one of them");
  if (!table->name || *table->name == '\0')
    throw std::runtime_error("the plugin has no name");
  TacPlugin whole{};
  std::memcpy(&whole, table, std::min(table->size, sizeof(TacPlugin)));
  if (whole.load && (!whole.run || !whole.unload))
    throw std::runtime_error("a plugin with `load` needs `run` and `unload` too");
  return whole;
}

} // namespace tac::runtime
