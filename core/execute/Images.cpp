#include "core/execute/Images.h"

#include "core/ir/Names.h"
#include "core/support/Files.h"
#include "core/support/Text.h"
#include "core/tflite/Format.h"

#include "metadata_generated.h"

#include <stb/stb_image.h>

// The library's own build asserts that weights sum to 1 before it normalizes them, and so aborts on
// sizes as usual as 300 to 224.
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STBIR_ASSERT(condition) (void)(condition)
#include <stb/stb_image_resize.h>

namespace tac {
namespace {

constexpr int64_t maxImagePixels = int64_t{1} << 28;

/// Null if the model's metadata does not say how the input is normalized.
const metadata::NormalizationOptions *normalizationIn(ArrayRef<uint8_t> bytes, size_t input) {
  flatbuffers::Verifier verifier(bytes.data(), bytes.size());
  if (!metadata::VerifyModelMetadataBuffer(verifier))
    return nullptr;
  const auto *subgraphs = metadata::GetModelMetadata(bytes.data())->subgraph_metadata();
  if (sizeOf(subgraphs) == 0 || input >= sizeOf(subgraphs->Get(0)->input_tensor_metadata()))
    return nullptr;
  for (const metadata::ProcessUnit *unit :
       each(subgraphs->Get(0)->input_tensor_metadata()->Get(input)->process_units()))
    if (const auto *options = unit->options_as_NormalizationOptions())
      return options;
  return nullptr;
}

void readNormalization(ModuleOp module, size_t input, ImageFormat &format) {
  const auto entries = module->getAttrOfType<DictionaryAttr>(model_key::metadata);
  const StringAttr content = entries ? entries.getAs<StringAttr>("TFLITE_METADATA") : nullptr;
  const std::vector<uint8_t> aligned =
      content ? llvm::arrayRefFromStringRef(content).vec() : std::vector<uint8_t>();
  const metadata::NormalizationOptions *options = normalizationIn(aligned, input);
  const auto fits = [&](size_t count) {
    return count == 1 || std::cmp_equal(count, format.channels);
  };
  if (!options || !fits(sizeOf(options->mean())) || !fits(sizeOf(options->std())))
    return;
  llvm::append_range(format.means, each(options->mean()));
  llvm::append_range(format.deviations, each(options->std()));
}

void storePixels(ArrayRef<uint8_t> pixels, const ImageFormat &format, InputValue &value) {
  const size_t area = pixels.size() / format.channels;
  const bool isRaw = format.means.empty();
  value.storage = isRaw ? Storage::UINT8 : Storage::FLOAT32;
  value.shape = format.shape;
  value.bytes.resize(pixels.size() * (isRaw ? 1 : sizeof(float)));
  for (const size_t channel : llvm::seq<size_t>(format.channels)) {
    const float mean = isRaw ? 0 : format.means[channel % format.means.size()];
    const float deviation = isRaw ? 1 : format.deviations[channel % format.deviations.size()];
    for (const size_t place : llvm::seq(area)) {
      const size_t from = place * format.channels + channel;
      const size_t to = format.channelsFirst ? channel * area + place : from;
      const float real = (static_cast<float>(pixels[from]) - mean) / deviation;
      if (isRaw)
        value.bytes[to] = static_cast<char>(pixels[from]);
      else
        std::memcpy(&value.bytes[to * sizeof(real)], &real, sizeof(real));
    }
  }
}

} // namespace

Expected<ImageFormat> imageFormatFor(ModuleOp module, const Entry &entry, size_t input,
                                     std::optional<Range> pixelRange) {
  const Type type = entry.inputs[input].type;
  ImageFormat format{storedShape(type)};
  const auto isChannels = [&](int64_t axis) {
    return llvm::is_contained({1, 3, 4}, dimension(type, axis));
  };
  format.channelsFirst = !isChannels(-1);
  format.channels = static_cast<int>(dimension(type, format.channelsFirst ? -3 : -1));
  format.height = static_cast<int>(dimension(type, format.channelsFirst ? -2 : -3));
  format.width = static_cast<int>(dimension(type, format.channelsFirst ? -1 : -2));
  const int64_t area = int64_t{format.height} * format.width;
  if (rankOf(type) < 3 || (!isChannels(-1) && !isChannels(-3)) ||
      area * format.channels != elementCount(type) || area <= 1 || area > maxImagePixels)
    return fail("its shape {0} is not that of one image; give arrays, or fix a dynamic size with "
                "--input-shape",
                formatShape(format.shape));
  if (pixelRange) {
    format.deviations = {255 / (pixelRange->max - pixelRange->min)};
    format.means = {-pixelRange->min * format.deviations[0]};
  } else if (storageOf(type) != Storage::UINT8) {
    if (entry.signature == 0)
      readNormalization(module, input, format);
    if (format.means.empty())
      return fail("the model does not say how it wants its pixels; give the values of black and "
                  "white, as in --input-range=-1,1");
  }
  return format;
}

Error readImage(StringRef path, const ImageFormat &format, InputValue &value) {
  TAC_ASSIGN(const SharedBuffer file, readFile(path, INT32_MAX));
  const auto *data = file->getBuffer().bytes_begin();
  const auto size = static_cast<int>(file->getBufferSize());
  int width = 0;
  int height = 0;
  int channels = 0;
  if (stbi_info_from_memory(data, size, &width, &height, &channels) != 0 &&
      int64_t{width} * height > maxImagePixels)
    return fail("it has over {0:N} pixels", maxImagePixels);
  const std::unique_ptr<uint8_t, void (*)(void *)> decoded(
      stbi_load_from_memory(data, size, &width, &height, &channels, format.channels),
      stbi_image_free);
  if (!decoded)
    return fail("it is not a PNG or JPEG image that can be read ({0})", stbi_failure_reason());
  if (width == 0 || height == 0)
    return fail("it has no pixels");
  std::vector<uint8_t> pixels(mlir::ShapedType::getNumElements(format.shape));
  if (stbir_resize_uint8_generic(decoded.get(), width, height, 0, pixels.data(), format.width,
                                 format.height, 0, format.channels, STBIR_ALPHA_CHANNEL_NONE, 0,
                                 STBIR_EDGE_CLAMP, STBIR_FILTER_TRIANGLE, STBIR_COLORSPACE_LINEAR,
                                 nullptr) == 0)
    return fail("there is not enough memory to resize it");
  storePixels(pixels, format, value);
  return Error::success();
}

} // namespace tac
