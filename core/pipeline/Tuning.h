// Compiles a model in several ways, and keeps the one that runs fastest.
#pragma once

#include "core/pipeline/CompileContext.h"

namespace tac {

/// Compiles the module in place. The returned context is valid until the next call.
using CompileOnce = llvm::function_ref<Expected<CompileContext *>(ModuleOp, const Options &)>;

/// Makes `module` the fastest candidate that meets the floor. The plan lists the timings.
Expected<Plan> tune(ModuleOp module, const Options &options, const DeviceSet &devices,
                    CompileOnce compile);

} // namespace tac
