// Turns pixels into the values that an input of a model takes.
#pragma once

#include "core/formats/samples/Samples.h"

namespace tac {

/// The preprocessing that the user specifies. It overrides the model's own metadata.
struct PixelOptions {
  /// The values of black and white.
  std::optional<Range> range;
  /// Applied after the range: one number in all, or one for each channel.
  std::vector<float> means, deviations;
  /// Whether the model takes blue first.
  bool isBgr = false;

  bool scales() const { return range || !means.empty() || !deviations.empty(); }
  bool empty() const { return !scales() && !isBgr; }
};

/// The pixel layout and normalization of one model input.
struct PixelFormat {
  Shape shape;
  int channels = 1;
  bool channelsFirst = false, isBgr = false;
  /// An element is (pixel - mean) / deviation, with a pair for each channel. Without any, it is the
  /// pixel's own byte.
  SmallVector<float, 4> means, deviations;

  int64_t height() const { return shape[shape.size() - (channelsFirst ? 2 : 3)]; }
  int64_t width() const { return shape[shape.size() - (channelsFirst ? 1 : 2)]; }
  /// Returns the range of normalized pixel values, or nullopt without a normalization.
  std::optional<Range> range() const;
};

/// Whether the tensor has a height, a width, and 1, 3 or 4 channels, last or first.
bool isImageShaped(Type tensor);

/// Returns the pixel format of an input. Returns nullopt if the input is not an image, unless it is
/// the only input and the user gives a scaling.
Expected<std::optional<PixelFormat>> pixelFormatOf(ModuleOp module, const Entry &entry,
                                                   size_t input, const PixelOptions &options);

/// `pixels` run from 0 to 255, with red first, and are in the order of the input's elements.
void storePixels(ArrayRef<float> pixels, const PixelFormat &format, InputValue &value);

} // namespace tac
