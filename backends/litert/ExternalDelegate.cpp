#include "litert/ExternalDelegate.h"

#include <dlfcn.h>
#include <filesystem>

namespace tac::litert {
namespace {

thread_local const ExternalDelegate *current = nullptr;
thread_local char lastError[512];

template <typename Function>
Function symbolOf(void *library, const std::string &path, const char *name) {
  void *address = dlsym(library, name);
  if (!address)
    throw std::runtime_error(path + " is not a TFLite external delegate: it lacks " + name);
  return reinterpret_cast<Function>(address);
}

} // namespace

DelegateScope::DelegateScope(const ExternalDelegate *delegate) { current = delegate; }
DelegateScope::~DelegateScope() { current = nullptr; }

ExternalDelegate::ExternalDelegate(const std::string &path, std::vector<const char *> keys,
                                   std::vector<const char *> values)
    : library(dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL), dlclose),
      keys(std::move(keys)), values(std::move(values)) {
  if (!library)
    throw std::runtime_error(std::string("cannot load the delegate: ") + dlerror());
  create = symbolOf<Create>(library.get(), path, "tflite_plugin_create_delegate");
  destroy = symbolOf<void (*)(void *)>(library.get(), path, "tflite_plugin_destroy_delegate");
  void *trial = instantiate();
  if (!trial)
    throw std::runtime_error(path + " could not make its delegate: " +
                             (*lastError != '\0' ? lastError : "it gave no reason"));
  destroy(trial);
}

void *ExternalDelegate::instantiate() const {
  *lastError = '\0';
  return create(keys.data(), values.data(), keys.size(), [](const char *text) {
    (void)std::snprintf(lastError, sizeof(lastError), "%s", text);
  });
}

void ExternalDelegate::registerWith(Handle environment) const {
  const AcceleratorApi &calls = acceleratorApi();
  Handle accelerator = nullptr;
  check(calls.CreateAccelerator(&accelerator), "start");
  calls.SetAcceleratorGetName(accelerator, [](Handle, const char **name) {
    *name = "external delegate";
    return 0;
  });
  calls.SetAcceleratorGetVersion(accelerator, [](Handle, Version *version) {
    *version = {1, 0, 0};
    return 0;
  });
  // The delegate's tensors are in host memory, whatever hardware it drives.
  calls.SetAcceleratorGetHardwareSupport(accelerator, [](Handle, int *hardware) {
    *hardware = cpuAccelerator;
    return 0;
  });
  calls.SetDelegateFunction(accelerator, [](Handle, Handle, Handle, Handle, Handle *wrapper) {
    constexpr Status runtimeFailure = 3;
    void *delegate = current->instantiate();
    return delegate ? acceleratorApi().WrapDelegate(delegate, current->destroy, wrapper)
                    : runtimeFailure;
  });
  check(calls.RegisterAccelerator(environment, accelerator, nullptr, nullptr),
        "take in the delegate");
}

} // namespace tac::litert
