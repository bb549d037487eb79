#include "core/devices/ProgramOnDevices.h"

#include "tflite_generated.h"

#include <mutex>

namespace tac {
namespace {

/// Carries an error's kind through the runtime.
struct Thrown : std::runtime_error {
  Thrown(ErrorKind kind, const std::string &message) : runtime_error(message), kind(kind) {}
  ErrorKind kind;
};

template <typename T>
T orThrow(Expected<T> result) {
  if (result)
    return std::move(*result);
  Error error = result.takeError();
  const ErrorKind kind = kindOf(error);
  throw Thrown(kind, llvm::toString(std::move(error)));
}

struct OnDevice final : Executable {
  explicit OnDevice(std::unique_ptr<LoadedModel> model) : model(std::move(model)) {}

  runtime::Buffers run(runtime::Buffers inputs) override {
    const ArrayRef<const TacBuffer *> outputs = orThrow(model->run({inputs.data(), inputs.size()}));
    return {outputs.data(), outputs.size()};
  }

  std::unique_ptr<LoadedModel> model;
};

struct DeviceBackends final : runtime::Backends {
  explicit DeviceBackends(const DeviceSet &devices) : devices(devices) {}

  bool isHost(const std::string &device) const override {
    return devices[devices.host()].name().equals_insensitive(device);
  }

  std::unique_ptr<Executable> load(const std::string &device, const TacModel &model) override {
    auto answer = orThrow(devices[orThrow(devices.find(device))].load(model));
    if (answer.refusal)
      throw Refused(*answer.refusal);
    return std::make_unique<OnDevice>(std::move(answer.value));
  }

  std::unique_ptr<Executable> loadOnHost(const TacModel &model) override {
    return std::make_unique<OnDevice>(orThrow(devices.loadOnHost(
        {static_cast<const char *>(model.data), model.bytes}, model.signature, model.threads)));
  }

  const DeviceSet &devices;
};

struct WholeProgram final : Executable {
  WholeProgram(StringRef model, size_t signature, unsigned threads)
      : program(model, static_cast<int>(threads)), signature(signature) {}

  runtime::Buffers run(runtime::Buffers inputs) override { return program.run(signature, inputs); }

  runtime::Program program;
  size_t signature;
};

} // namespace

Error callRuntime(llvm::function_ref<void()> call) {
  try {
    call();
    return Error::success();
  } catch (const Thrown &error) {
    return fail(error.kind, "{0}", error.what());
  } catch (const std::runtime_error &error) {
    return fail("{0}", error.what());
  }
}

Error loadOnDevices(runtime::Program &program, size_t signature, const DeviceSet &devices) {
  DeviceBackends backends(devices);
  return callRuntime([&] { program.load(signature, backends); });
}

bool asksToFollowPlan(StringRef model) {
  const auto *entries = schema::GetModel(model.data())->metadata();
  return entries && llvm::any_of(*entries, [](const schema::Metadata *entry) {
           return entry->name() && StringRef(entry->name()->string_view()) == followPlanKey;
         });
}

Expected<std::unique_ptr<LoadedModel>> loadByPlan(StringRef model, size_t signature,
                                                  unsigned threads, const DeviceSet &devices) {
  static const std::shared_ptr<const Plugin> plugin = [] {
    const TacPlugin table = pluginTable<TargetHardware>("runtime");
    return llvm::cantFail(Plugin::fromTable(&table, "the runtime"));
  }();
  std::unique_ptr<WholeProgram> whole;
  TAC_TRY(callRuntime([&] { whole = std::make_unique<WholeProgram>(model, signature, threads); }));
  // Each LiteRT plugin redirects standard error while it loads, so two must not load at once.
  static std::mutex loading;
  const std::scoped_lock lock(loading);
  TAC_TRY(loadOnDevices(whole->program, signature, devices));
  Executable *executable = whole.release();
  return std::make_unique<LoadedModel>(*plugin, reinterpret_cast<TacExecutable *>(executable));
}

} // namespace tac
