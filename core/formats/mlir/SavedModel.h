// Signatures as TensorFlow spells them: `tf_saved_model` attributes on functions.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Replaces those attributes with the module's list of signatures.
void readSavedModelAttributes(ModuleOp module);

/// The reverse, where the attributes can say all that the list does.
void writeSavedModelAttributes(ModuleOp module);

} // namespace tac
