// Makes a placed model run where its marks say, and not on the host alone.
#pragma once

#include "core/devices/DeviceSet.h"

#include "llvm/Support/MemoryBuffer.h"

namespace tac {

/// Sets the metadata entry `tac_placement` anew, and drops `tac_runtime`, which that makes stale.
void recordMarks(ModuleOp module, llvm::function_ref<StringRef(Operation *)> deviceOf);

/// The devices, other than the host, that have ops of this function and really execute.
Expected<SmallVector<StringRef>> executingDevicesOf(FuncOp function, const DeviceSet &devices);

/// Returns a file of this function, which DeviceSet::load runs by its plan. Ops of other devices
/// than `used` run on the host.
Expected<std::unique_ptr<llvm::MemoryBuffer>> plannedFile(FuncOp function, ArrayRef<StringRef> used,
                                                          const DeviceSet &devices);

} // namespace tac
