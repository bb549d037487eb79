#include "core/formats/samples/Pixels.h"

#include "core/formats/tflite/Format.h"
#include "core/ir/Names.h"
#include "core/support/Text.h"

#include "metadata_generated.h"

namespace tac {
namespace {

/// Returns the input's normalization from the model's metadata, or null if it has none.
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

bool isChannelAxis(Type tensor, int64_t axis) {
  return llvm::is_contained({1, 3, 4}, dimension(tensor, axis));
}

bool fitsChannels(size_t count, const PixelFormat &format) {
  return count == 1 || std::cmp_equal(count, format.channels);
}

void readNormalization(ModuleOp module, size_t input, PixelFormat &format) {
  const std::string content = metadataOf(module, "TFLITE_METADATA").value_or("");
  const std::vector<uint8_t> aligned(content.begin(), content.end());
  const metadata::NormalizationOptions *options = normalizationIn(aligned, input);
  if (!options || !fitsChannels(sizeOf(options->mean()), format) ||
      !fitsChannels(sizeOf(options->std()), format))
    return;
  for (const int channel : llvm::seq(format.channels)) {
    format.means.push_back(options->mean()->Get(channel % options->mean()->size()));
    format.deviations.push_back(options->std()->Get(channel % options->std()->size()));
  }
}

Error applyOptions(const PixelOptions &options, PixelFormat &format) {
  for (const std::vector<float> *list : {&options.means, &options.deviations})
    if (!list->empty() && !fitsChannels(list->size(), format))
      return fail("it has {0}, but <input_mean> or <input_std> gives {1}",
                  counted(format.channels, "channel"), counted(list->size(), "number"));
  const Range range = options.range.value_or(Range{0, 255});
  const float pixelsPerUnit = 255 / (range.max - range.min);
  for (const int channel : llvm::seq(format.channels)) {
    const auto pick = [&](ArrayRef<float> list, float otherwise) {
      return list.empty() ? otherwise : list[channel % list.size()];
    };
    format.means.push_back((pick(options.means, 0) - range.min) * pixelsPerUnit);
    format.deviations.push_back(pick(options.deviations, 1) * pixelsPerUnit);
  }
  return Error::success();
}

} // namespace

std::optional<Range> PixelFormat::range() const {
  std::optional<Range> all;
  for (const auto [mean, deviation] : llvm::zip(means, deviations))
    for (const float value : {-mean / deviation, (255 - mean) / deviation})
      all = all.value_or(Range{value, value}).joined({value, value});
  return all;
}

bool isImageShaped(Type tensor) {
  return rankOf(tensor) >= 3 && (isChannelAxis(tensor, -1) || isChannelAxis(tensor, -3));
}

Expected<std::optional<PixelFormat>> pixelFormatOf(ModuleOp module, const Entry &entry,
                                                   size_t input, const PixelOptions &options) {
  const Type type = entry.inputs[input].type;
  PixelFormat format{storedShape(type)};
  if (isImageShaped(type)) {
    format.channelsFirst = !isChannelAxis(type, -1);
    format.channels = static_cast<int>(dimension(type, format.channelsFirst ? -3 : -1));
  } else if (entry.inputs.size() > 1 || !options.scales()) {
    return std::nullopt;
  }
  format.isBgr = options.isBgr && format.channels >= 3;
  if (options.scales())
    TAC_TRY(within("the input '" + entry.inputs[input].name + "'", applyOptions(options, format)));
  else if (storageOf(type) != Storage::UINT8 && entry.signature == 0)
    readNormalization(module, input, format);
  return format;
}

void storePixels(ArrayRef<float> pixels, const PixelFormat &format, InputValue &value) {
  const bool isRaw = format.means.empty();
  value.storage = isRaw ? Storage::UINT8 : Storage::FLOAT32;
  value.bytes.resize(pixels.size() * (isRaw ? 1 : sizeof(float)));
  const int64_t run = format.channelsFirst
                          ? mlir::ShapedType::getNumElements(ArrayRef(value.shape).take_back(2))
                          : 1;
  Channels(format.channels, run)
      .forEachRun(std::ssize(pixels), [&](int64_t channel, int64_t start) {
        const int64_t shift = format.isBgr && channel < 3 ? (2 - 2 * channel) * run : 0;
        for (int64_t index = start; index < start + run; ++index) {
          const float pixel = pixels[index + shift];
          if (isRaw) {
            value.bytes[index] = static_cast<char>(static_cast<uint8_t>(roundAway(pixel)));
            continue;
          }
          const float real = (pixel - format.means[channel]) / format.deviations[channel];
          std::memcpy(&value.bytes[index * sizeof(real)], &real, sizeof(real));
        }
      });
}

} // namespace tac
