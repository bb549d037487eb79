// Reads picture files: JPEG, PNG, WebP, BMP and GIF.
#pragma once

#include "core/formats/samples/Pixels.h"

namespace tac {

/// Fails unless the input holds exactly one image and its pixel format is known.
Error checkTakesPictures(Type input, const std::optional<PixelFormat> &format);

/// Turns the picture upright by its EXIF tag, and stretches all of it to the format's size with a
/// triangle filter.
Error readImage(StringRef path, const PixelFormat &format, InputValue &value);

} // namespace tac
