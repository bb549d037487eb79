// Applies the rewrites that each op's device needs.
#pragma once

#include "core/cost/Pricer.h"

namespace tac {

/// The device in an op's `tac.device`; for an op without one, that of its function, or the host.
Expected<int> deviceOf(Operation *op, const DeviceSet &devices);

/// Replaces the op, if the rewrite applies, and gives the new operators. They inherit its marks.
Expected<SmallVector<Operation *>> applyRewrite(Operation *op, const Rewrite &rewrite);

/// Applies the rewrites. With `fuse`, adjacent biases and activations are fused again where the
/// device supports the result. Returns false if a device refuses an op; the others are still
/// rewritten.
Expected<bool> legalize(FuncOp function, Pricer &pricer, bool fuse);

/// Legalizes every function, and removes what that leaves unused.
Error legalize(ModuleOp module, Pricer &pricer, bool fuse);

} // namespace tac
