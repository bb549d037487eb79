// Recognizes files that are given as a model, but that the driver cannot compile.
#pragma once

#include "core/formats/tflite/Format.h"

#include "llvm/Support/MemoryBufferRef.h"

namespace tac {

/// Returns an error that says what kind of file this non-.tflite file is, and what to do with it.
Error explainForeignFile(llvm::MemoryBufferRef file);

/// Refuses a model that a vendor's tool has already compiled or compressed.
Error checkNotCompiled(const schema::Model &model);

} // namespace tac
