#include "core/export/RuntimePackage.h"

#include "core/devices/ProgramOnDevices.h"
#include "core/execute/PlannedFile.h"
#include "core/formats/tflite/Writer.h"
#include "core/ir/Names.h"

#include "llvm/Support/Path.h"

namespace tac {

Error packForRuntime(ModuleOp module, const DeviceSet &devices, Plan &plan) {
  setMetadata(module, runtime::packageKey, std::nullopt);
  runtime::DeviceSetups setups;
  std::map<std::string, runtime::Compiler> compilers;
  for (const FuncOp function : module.getOps<FuncOp>()) {
    TAC_ASSIGN(const SmallVector<StringRef> names, executingDevicesOf(function, devices));
    for (const StringRef name : names) {
      const Device &device = devices[llvm::cantFail(devices.find(name))];
      const DeviceSpec &spec = device.spec;
      setups[spec.name] = {spec.plugin, llvm::sys::path::filename(spec.delegate).str(),
                           spec.options};
      TAC_ASSIGN(const bool loadsBlobs, device.loadsBlobs());
      if (loadsBlobs)
        compilers[spec.name] = [&device](std::string_view partition, bool fp16) {
          Expected<Answer<std::string>> blob = device.compile(partition, fp16);
          if (!blob || blob->refusal)
            throw std::runtime_error(blob ? *blob->refusal : llvm::toString(blob.takeError()));
          return std::move(blob->value);
        };
    }
  }
  if (setups.empty())
    return Error::success();
  TAC_ASSIGN(const auto file, fileOf(module));
  if (Error error = callRuntime([&] {
        setMetadata(module, runtime::packageKey,
                    runtime::writePackage(file->getBuffer(), setups, compilers));
      }))
    plan.notes.push_back("the runtime and the delegate cannot follow this plan: " +
                         llvm::toString(std::move(error)));
  return Error::success();
}

} // namespace tac
