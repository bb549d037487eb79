// Keeps float32 weights in the file as narrow as they came, or as they were rounded.
#pragma once

#include "core/ir/Constants.h"

namespace tac {

/// Float32 data, and a constant that stands for it once it is densified and dequantized.
struct NarrowForm {
  Attribute wide;
  Type type;
  Attribute value;
  /// Whether a method rounded it, and it did not come so in the file.
  bool isRounded = false;
};

/// Records them on the module. The first form of a constant counts, and small ones are ignored.
void addNarrowForms(ModuleOp module, ArrayRef<NarrowForm> forms);

/// The recorded forms, by the address of the float32 data.
DenseMap<const char *, NarrowForm> narrowFormsOf(ModuleOp module);

/// Has each op that reads such float32 data, and that `allows`, decode the narrow form instead.
/// Weights that only fp16 ops read are stored as fp16. Then drops the record.
void storeNarrowForms(ModuleOp module,
                      llvm::function_ref<bool(Operation *, const NarrowForm &)> allows);

} // namespace tac
