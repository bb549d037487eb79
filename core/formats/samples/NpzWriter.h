// Writes arrays in NumPy's .npz format.
#pragma once

#include "core/formats/samples/Samples.h"

namespace tac {

using NamedSamples =
    llvm::MapVector<std::string, std::vector<InputValue>, llvm::StringMap<unsigned>>;

/// The bytes of the file. The samples of each array have one type and shape, and are stacked.
Expected<std::string> npzOf(const NamedSamples &arrays);

} // namespace tac
