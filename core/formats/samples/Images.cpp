#include "core/formats/samples/Images.h"

#include "core/support/Files.h"
#include "core/support/Text.h"

#include "llvm/Support/Endian.h"

#include <libexif/exif-data.h>
#include <stb/stb_image.h>
#include <webp/decode.h>

// The library's own build asserts that weights sum to 1 before it normalizes them, and so aborts on
// sizes as usual as 300 to 224.
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STBIR_ASSERT(condition) (void)(condition)
#include <stb/stb_image_resize.h>

namespace tac {
namespace {

constexpr int64_t maxImagePixels = int64_t{1} << 28;

/// Rows of interleaved channels, as the file stores them.
struct Bitmap {
  int width = 0, height = 0, channels = 0;
  bool has16Bits = false;
  std::unique_ptr<void, void (*)(void *)> pixels{nullptr, stbi_image_free};
};

bool isWebp(StringRef file) { return file.starts_with("RIFF") && file.substr(8, 4) == "WEBP"; }

/// WebP has no grey form, so it gives at least three channels.
Expected<Bitmap> decode(StringRef file, int channels) {
  const uint8_t *data = file.bytes_begin();
  const auto size = static_cast<int>(file.size());
  Bitmap bitmap{.channels = channels};
  if (isWebp(file)) {
    bitmap.channels = std::max(channels, 3);
    bitmap.pixels = {
        (channels == 4 ? WebPDecodeRGBA : WebPDecodeRGB)(data, size, &bitmap.width, &bitmap.height),
        WebPFree};
    if (!bitmap.pixels)
      return fail("it is a WebP picture that is damaged or animated");
    return bitmap;
  }
  int stored = 0;
  if (stbi_info_from_memory(data, size, &bitmap.width, &bitmap.height, &stored) != 0 &&
      int64_t{bitmap.width} * bitmap.height > maxImagePixels)
    return fail("it has over {0:N} pixels", maxImagePixels);
  bitmap.has16Bits = stbi_is_16_bit_from_memory(data, size) != 0;
  if (bitmap.has16Bits)
    bitmap.pixels.reset(
        stbi_load_16_from_memory(data, size, &bitmap.width, &bitmap.height, &stored, channels));
  else
    bitmap.pixels.reset(
        stbi_load_from_memory(data, size, &bitmap.width, &bitmap.height, &stored, channels));
  if (!bitmap.pixels)
    return fail("it is not a JPEG, PNG, WebP, BMP or GIF picture that can be read ({0})",
                stbi_failure_reason());
  if (bitmap.width == 0 || bitmap.height == 0)
    return fail("it has no pixels");
  return bitmap;
}

/// The EXIF chunk of a PNG or WebP file, which libexif does not look into.
StringRef exifChunk(StringRef file) {
  namespace endian = llvm::support::endian;
  const bool isPng = file.starts_with("\x89PNG");
  for (StringRef rest = file.substr(isPng ? 8 : 12); (isPng || isWebp(file)) && rest.size() > 8;) {
    const uint64_t size = isPng ? endian::read32be(rest.data()) : endian::read32le(&rest.data()[4]);
    if (rest.substr(isPng ? 4 : 0, 4).equals_insensitive("exif"))
      return rest.substr(8, size);
    rest = rest.substr(8 + size + (isPng ? 4 : size % 2));
  }
  return "";
}

/// Returns the EXIF orientation, from 1 to 8.
int orientationOf(StringRef file) {
  const StringRef header("Exif\0\0", 6);
  StringRef chunk = exifChunk(file);
  chunk.consume_front(header);
  const std::string wrapped = (header + chunk).str();
  const StringRef source = chunk.empty() ? file : wrapped;
  const std::unique_ptr<ExifData, void (*)(ExifData *)> exif(
      exif_data_new_from_data(source.bytes_begin(), source.size()), exif_data_unref);
  const ExifEntry *entry =
      exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  const int value = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2
                        ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get()))
                        : 1;
  return value >= 1 && value <= 8 ? value : 1;
}

/// Resizes the bitmap, and returns values from 0 to 255.
template <typename Sample>
Expected<std::vector<float>> resize(const Bitmap &bitmap, int width, int height) {
  std::vector<Sample> resized(int64_t{width} * height * bitmap.channels);
  if (stbir_resize(bitmap.pixels.get(), bitmap.width, bitmap.height, 0, resized.data(), width,
                   height, 0, sizeof(Sample) == 1 ? STBIR_TYPE_UINT8 : STBIR_TYPE_UINT16,
                   bitmap.channels, STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP, STBIR_EDGE_CLAMP,
                   STBIR_FILTER_TRIANGLE, STBIR_FILTER_TRIANGLE, STBIR_COLORSPACE_LINEAR,
                   nullptr) == 0)
    return fail("there is not enough memory to resize it");
  std::vector<float> values(resized.begin(), resized.end());
  if (sizeof(Sample) > 1)
    for (float &value : values)
      value /= 257;
  return values;
}

} // namespace

Error checkTakesPictures(Type input, const std::optional<PixelFormat> &format) {
  const int64_t area = isImageShaped(input) && format ? format->height() * format->width() : 0;
  if (area <= 1 || area > maxImagePixels || area * format->channels != elementCount(input))
    return fail("its shape {0} is not that of one image; give arrays, or fix a dynamic size with "
                "<input_shape>",
                formatShape(storedShape(input)));
  if (format->means.empty() && storageOf(input) != Storage::UINT8)
    return fail("the model does not say how it wants its pixels; give the values of black and "
                "white, as in <input_range>=-1,1");
  return Error::success();
}

Error readImage(StringRef path, const PixelFormat &format, InputValue &value) {
  TAC_ASSIGN(const SharedBuffer file, readFile(path, INT32_MAX));
  TAC_ASSIGN(const Bitmap bitmap, decode(file->getBuffer(), format.channels));
  const int orientation = orientationOf(file->getBuffer());
  const bool isTransposed = orientation >= 5;
  const bool mirrorsColumns = llvm::is_contained({2, 3, 7, 8}, orientation);
  const bool mirrorsRows = llvm::is_contained({3, 4, 6, 7}, orientation);
  const auto width = static_cast<int>(isTransposed ? format.height() : format.width());
  const auto height = static_cast<int>(isTransposed ? format.width() : format.height());
  TAC_ASSIGN(const std::vector<float> stored, bitmap.has16Bits
                                                  ? resize<uint16_t>(bitmap, width, height)
                                                  : resize<uint8_t>(bitmap, width, height));

  const int64_t area = int64_t{width} * height;
  std::vector<float> upright(area * format.channels);
  const float *pixel = stored.data();
  for (int64_t row = 0; row < height; ++row) {
    for (int64_t column = 0; column < width; ++column, pixel += bitmap.channels) {
      const int64_t y = mirrorsRows ? height - 1 - row : row;
      const int64_t x = mirrorsColumns ? width - 1 - column : column;
      const int64_t place = isTransposed ? x * height + y : y * width + x;
      for (int channel = 0; channel < format.channels; ++channel)
        upright[format.channelsFirst ? channel * area + place : place * format.channels + channel] =
            bitmap.channels == format.channels
                ? pixel[channel]
                : 0.299F * pixel[0] + 0.587F * pixel[1] + 0.114F * pixel[2];
    }
  }
  value.shape = format.shape;
  storePixels(upright, format, value);
  return Error::success();
}

} // namespace tac
