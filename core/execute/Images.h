// PNG and JPEG files as the inputs of a model.
#pragma once

#include "core/execute/Samples.h"
#include "core/ir/Rounding.h"

namespace tac {

struct ImageFormat {
  Shape shape;
  int height = 0, width = 0, channels = 0;
  bool channelsFirst = false;
  /// An input element is (pixel - mean) / deviation: one pair in all, or one for each channel.
  /// Without any, it is the pixel's own byte.
  SmallVector<float, 4> means, deviations;
};

/// `pixelRange` takes the place of the model's normalization metadata.
Expected<ImageFormat> imageFormatFor(ModuleOp module, const Entry &entry, size_t input,
                                     std::optional<Range> pixelRange);

/// Stretches the whole image to the format's size.
Error readImage(StringRef path, const ImageFormat &format, InputValue &value);

} // namespace tac
