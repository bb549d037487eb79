#include "core/execute/PlannedFile.h"

#include "core/devices/ProgramOnDevices.h"
#include "core/formats/tflite/Writer.h"
#include "core/ir/Names.h"
#include "core/ir/Slices.h"

namespace tac {

void recordMarks(ModuleOp module, llvm::function_ref<StringRef(Operation *)> deviceOf) {
  runtime::Placement placement;
  for (const FuncOp function : module.getOps<FuncOp>()) {
    placement.emplace_back();
    for (Operation *op : operatorsOf(function))
      placement.back().push_back({deviceOf(op).str(), isHalf(op)});
  }
  setMetadata(module, runtime::placementKey, runtime::textOf(placement));
  setMetadata(module, runtime::packageKey, std::nullopt);
}

Expected<SmallVector<StringRef>> executingDevicesOf(FuncOp function, const DeviceSet &devices) {
  SmallVector<StringRef> names;
  for (const int index : llvm::seq(devices.size())) {
    const Device &device = devices[index];
    const auto isOnIt = [&](Operation *op) { return textMark(op, mark::device) == device.name(); };
    if (index == devices.host() || llvm::none_of(operatorsOf(function), isOnIt))
      continue;
    TAC_ASSIGN(const bool executes, device.executesForReal());
    if (executes)
      names.push_back(device.name());
  }
  return names;
}

Expected<std::unique_ptr<llvm::MemoryBuffer>> plannedFile(FuncOp function, ArrayRef<StringRef> used,
                                                          const DeviceSet &devices) {
  mlir::IRMapping copies;
  const mlir::OwningOpRef<ModuleOp> copy = copyWithCallees(function, copies);
  recordMarks(*copy, [&](Operation *op) {
    const StringRef device = textMark(op, mark::device);
    return llvm::is_contained(used, device) ? device : devices[devices.host()].name();
  });
  setMetadata(*copy, followPlanKey, "1");
  return fileOf(*copy);
}

} // namespace tac
