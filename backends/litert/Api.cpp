#include "litert/Api.h"

#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>
#include <stdexcept>

namespace tac::litert {
namespace {

/// Older releases lack this symbol, and take other parameters under the names that we call.
constexpr const char *recentSymbol = "LiteRtCreateModelFromFd";

std::filesystem::path libraryPath() {
  std::filesystem::path path;
  if (const char *chosen = std::getenv("TAC_LITERT"); chosen && *chosen != '\0')
    path = std::filesystem::absolute(chosen);
  else if (Dl_info plugin; dladdr(reinterpret_cast<void *>(&api), &plugin) != 0)
    return std::filesystem::weakly_canonical(plugin.dli_fname).parent_path().parent_path() /
           "litert/libLiteRt.so";
  return std::filesystem::is_directory(path) ? path / "libLiteRt.so" : path;
}

void *symbol(const char *name) {
  const std::filesystem::path path = libraryPath();
  const std::string advice = ". Run scripts/setup, or set TAC_LITERT to the libLiteRt.so of "
                             "ai-edge-litert 2.4.1";
  void *library = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
  if (!library)
    throw std::runtime_error(std::string("cannot load LiteRT: ") + dlerror() + advice);
  void *address = dlsym(library, name);
  if (!address)
    throw std::runtime_error(path.string() + " lacks " + name + advice);
  return address;
}

} // namespace

#define TAC_BIND(name, ...)                                                                        \
  table.name = reinterpret_cast<decltype(table.name)>(symbol("LiteRt" #name));

const Api &api() {
  static const Api functions = [] {
    symbol(recentSymbol);
    Api table{};
    TAC_LITERT_FUNCTIONS(TAC_BIND)
    return table;
  }();
  return functions;
}

const AcceleratorApi &acceleratorApi() {
  static const AcceleratorApi functions = [] {
    AcceleratorApi table{};
    TAC_LITERT_ACCELERATOR_FUNCTIONS(TAC_BIND)
    return table;
  }();
  return functions;
}

std::string libraryFolder() { return libraryPath().parent_path(); }

void check(Status status, const char *action) {
  if (status != 0)
    throw std::runtime_error(std::string("LiteRT could not ") + action + " (status " +
                             std::to_string(status) + ")");
}

} // namespace tac::litert
