// Writes the `tfl` dialect as a .tflite file.
#pragma once

#include "core/formats/tflite/ModelImage.h"

namespace tac {

enum class ExternalData : uint8_t {
  Embed, ///< Copy it into the file, if it is available.
  Keep,  ///< Refer to it, for a file that lies beside the one that was read.
};

/// Function N of a verified module becomes subgraph N. The image refers to the module's context.
Expected<ModelImage> writeModel(ModuleOp module, ExternalData external = ExternalData::Embed);

/// Like writeModel, but returns one contiguous buffer that a runtime can load.
Expected<std::unique_ptr<llvm::MemoryBuffer>> fileOf(ModuleOp module);

} // namespace tac
