// Signatures as TensorFlow spells them: `tf_saved_model` attributes on functions.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Replaces those attributes with the module's list of signatures.
void readSavedModelAttributes(ModuleOp module);

/// Writes the signatures as those attributes, if the attributes can represent them in full.
void writeSavedModelAttributes(ModuleOp module);

} // namespace tac
