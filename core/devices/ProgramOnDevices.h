// The runtime, on the driver's own devices.
#pragma once

#include "core/devices/DeviceSet.h"

#include "runtime/Program.h"

namespace tac {

/// Calls into the runtime, and turns what it throws into an error.
Error callRuntime(llvm::function_ref<void()> call);

/// Loads a signature's partitions. Each call into a plugin has the driver's guards around it.
Error loadOnDevices(runtime::Program &program, size_t signature, const DeviceSet &devices);

/// A metadata entry that is never written out. It asks DeviceSet::load to follow the file's plan.
constexpr llvm::StringLiteral followPlanKey = "tac_follow_plan";
bool asksToFollowPlan(StringRef model);

/// Loads a file that holds a plan, as one model.
Expected<std::unique_ptr<LoadedModel>> loadByPlan(StringRef model, size_t signature,
                                                  unsigned threads, const DeviceSet &devices);

} // namespace tac
