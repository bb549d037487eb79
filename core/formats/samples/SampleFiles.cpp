#include "core/formats/samples/SampleFiles.h"

#include "core/formats/samples/Images.h"
#include "core/formats/samples/NpyArray.h"
#include "core/ir/Masks.h"
#include "core/support/Text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <filesystem>
#include <fstream>
#include <numeric>

namespace tac {
namespace {

namespace fs = std::filesystem;

/// The samples of one input: an array, or else a file for each.
struct Column {
  std::optional<NpyArray> array;
  std::vector<std::string> files;
  /// Pictures in the folder that cannot be read.
  std::vector<std::string> skipped;
  /// Or else a provider gives them.
  Samples::Source provided;
  int64_t providedCount = 0;
};
/// Columns by name. A single array or a flat folder has the name "".
using Columns = std::map<std::string, Column>;

/// The shape of one sample as the input takes it.
std::optional<Shape> fitShape(ArrayRef<int64_t> sample, Type input) {
  const auto ranked = dyn_cast<RankedTensorType>(input);
  const ArrayRef<int64_t> wanted = ranked ? ranked.getShape() : ArrayRef<int64_t>();
  Shape shape(sample);
  if (shape.size() + 1 == wanted.size())
    shape.insert(shape.begin(), 1);
  const auto fits = [](int64_t size, int64_t want) {
    return mlir::ShapedType::isDynamic(want) ? size > 0 : size == want;
  };
  return std::ranges::equal(shape, wanted, fits) ? std::optional(shape) : std::nullopt;
}

std::string shapeText(Type input) {
  const auto ranked = dyn_cast<RankedTensorType>(input);
  std::string text = "[samples";
  for (const int64_t size : ranked ? ranked.getShape() : ArrayRef<int64_t>())
    text += ", " + (mlir::ShapedType::isDynamic(size) ? "any" : std::to_string(size));
  return text + "]";
}

enum class FileType : uint8_t { Picture, Array, Raw, OtherPicture, Other };

FileType typeOf(StringRef path) {
  const std::string extension = llvm::sys::path::extension(path).lower();
  const auto isOneOf = [&](std::initializer_list<StringRef> list) {
    return llvm::is_contained(list, StringRef(extension));
  };
  if (isOneOf({".png", ".jpg", ".jpeg", ".jfif", ".webp", ".bmp", ".gif"}))
    return FileType::Picture;
  if (isOneOf({".heic", ".heif", ".avif", ".tif", ".tiff", ".jxl", ".jp2", ".svg", ".psd", ".ppm",
               ".pgm", ".tga", ".exr", ".dng", ".cr2", ".cr3", ".nef", ".arw", ".dcm"}))
    return FileType::OtherPicture;
  return isOneOf({".npy"})           ? FileType::Array
         : isOneOf({".raw", ".bin"}) ? FileType::Raw
                                     : FileType::Other;
}

/// Lists the sample files in natural sort order: 2.png comes before 10.png.
Expected<Column> sampleFilesIn(const fs::path &folder) {
  std::map<FileType, std::vector<std::string>> found;
  std::error_code error;
  for (fs::recursive_directory_iterator
           file(folder, fs::directory_options::follow_directory_symlink, error),
       end;
       !error && file != end; file.increment(error)) {
    if (file->path().filename().string().starts_with('.'))
      file.disable_recursion_pending();
    else if (const FileType type = typeOf(file->path().string()); type != FileType::Other)
      found[type].push_back(file->path());
  }
  if (error)
    return fail("{0}", error.message());
  for (std::vector<std::string> &files : llvm::make_second_range(found))
    std::ranges::sort(
        files, [](StringRef left, StringRef right) { return left.compare_numeric(right) < 0; });
  if (found.contains(FileType::Picture) && found.contains(FileType::Array))
    return fail("it holds both images and .npy files; keep each kind in a folder of its own");
  if (found.empty())
    return fail("it has no samples: no picture, .npy, .raw or .bin file is in the folder");
  if (found.begin()->first == FileType::OtherPicture)
    return fail(
        "it has only pictures that cannot be read, such as {0}; convert them to JPEG or PNG",
        found.begin()->second[0]);
  return Column{{}, std::move(found.begin()->second), std::move(found[FileType::OtherPicture])};
}

Expected<Columns> openFolder(StringRef path, ArrayRef<Entry> entries) {
  Columns columns;
  for (const Entry &entry : entries) {
    for (const Entry::End &input : entry.inputs) {
      for (const std::string &name : {entry.key + "/" + input.name, input.name}) {
        const fs::path folder = path.str() + "/" + name;
        if (name.empty() || !llvm::sys::fs::is_directory(folder.string()) || columns.contains(name))
          continue;
        TAC_ASSIGN(columns[name], within(name, sampleFilesIn(folder)));
      }
    }
  }
  if (columns.empty()) {
    TAC_ASSIGN(columns[""], sampleFilesIn(path.str()));
  }
  return columns;
}

bool startsWith(StringRef path, StringRef magic) {
  std::string start(magic.size(), '\0');
  std::ifstream(path.str()).read(start.data(), std::ssize(start));
  return start == magic;
}

Expected<Columns> openFile(StringRef path) {
  const bool isArchive = startsWith(path, "PK\x03\x04") || startsWith(path, "PK\x05\x06");
  if (llvm::is_contained({FileType::Picture, FileType::OtherPicture, FileType::Raw},
                         typeOf(path)) &&
      llvm::sys::fs::exists(path) && !isArchive && !startsWith(path, "\x93NUMPY"))
    return Columns{{"", Column{.files = {path.str()}}}};
  Columns columns;
  if (!isArchive) {
    TAC_ASSIGN(columns[""].array, NpyArray::open(path));
    return columns;
  }
  TAC_ASSIGN(const auto arrays, NpyArray::openArchive(path));
  for (const auto &[name, array] : arrays)
    columns[name].array = array;
  return columns;
}

Expected<Columns> openProvider(const std::shared_ptr<const SampleProvider> &provider) {
  if (provider->count() <= 0)
    return fail("it has no samples");
  Columns columns;
  for (const std::string &name : provider->inputs())
    columns[name] = {.provided =
                         [provider, name](int64_t sample, InputValue &value) {
                           return provider->read(name, sample, value);
                         },
                     .providedCount = provider->count()};
  return columns;
}

std::string qualifiedName(const Entry &entry, const Entry::End &input) {
  return entry.key + "/" + input.name;
}

/// Returns the names under which an input's samples may be stored, in order of preference.
std::array<std::string, 3> namesFor(const Entry &entry, const Entry::End &input) {
  return {qualifiedName(entry, input), input.name, input.tensorName};
}

bool hasNamedColumn(const Entry &entry, const Columns &columns) {
  return llvm::any_of(entry.inputs, [&](const Entry::End &input) {
    return llvm::any_of(namesFor(entry, input), [&](const std::string &name) {
      return !name.empty() && columns.contains(name);
    });
  });
}

bool hasQualifiedColumn(const Entry &entry, const Columns &columns) {
  return llvm::any_of(entry.inputs, [&](const Entry::End &input) {
    return columns.contains(qualifiedName(entry, input));
  });
}

/// Finds the column for an input. A single column serves a single input whatever its name, unless
/// that name belongs to some input (`isClaimed`).
Expected<const Column *> columnFor(const Entry &entry, const Entry::End &input,
                                   const Columns &columns, bool isClaimed) {
  for (const std::string &name : namesFor(entry, input))
    if (const auto column = columns.find(name); column != columns.end())
      return &column->second;
  if (columns.size() == 1 && entry.inputs.size() == 1 && !isClaimed)
    return &columns.begin()->second;
  const auto quoted = [](const auto &names) { return "'" + llvm::join(names, "', '") + "'"; };
  const std::string wanted = quoted(llvm::map_range(entry.inputs, std::mem_fn(&Entry::End::name)));
  if (columns.contains(""))
    return fail("the model has the inputs {0}; give an .npz file with an array for each, under its "
                "name, or a folder with a folder for each",
                wanted);
  return fail("it has no array for the input '{0}'; it holds {1}, and the model takes {2}",
              input.name, columns.empty() ? "none" : quoted(llvm::make_first_range(columns)),
              wanted);
}

Expected<Samples::Source> arraySource(const NpyArray &array, const Entry::End &input) {
  TAC_TRY(within("the array for '" + input.name + "'", array.requireNumbers()));
  if (!array.shape().empty() && array.shape()[0] == 0)
    return fail("it has no samples for the input '{0}'", input.name);
  const std::optional<Shape> shape =
      array.shape().empty() ? std::nullopt : fitShape(array.shape().drop_front(), input.type);
  if (!shape)
    return fail("the input '{0}' needs an array of shape {1}, not {2}", input.name,
                shapeText(input.type), formatShape(array.shape()));
  return [array, shape = *shape](int64_t sample, InputValue &value) {
    value.storage = array.storage();
    value.shape = shape;
    return array.read(sample, value.bytes);
  };
}

Error fitValue(Type input, InputValue &value) {
  const std::optional<Shape> shape = fitShape(value.shape, input);
  if (!shape)
    return fail("it has shape {0}, and the input takes {1}", formatShape(value.shape),
                formatShape(storedShape(input)));
  value.shape = *shape;
  if (bitWidth(value.storage) < 8 ||
      std::ssize(value.bytes) * 8 !=
          mlir::ShapedType::getNumElements(*shape) * bitWidth(value.storage))
    return fail("its {0:N} bytes do not fit its shape and type", value.bytes.size());
  return Error::success();
}

Error readSampleFile(StringRef path, Type input, InputValue &value) {
  TAC_ASSIGN(const NpyArray file, NpyArray::open(path));
  value.storage = file.storage();
  value.shape.assign(file.shape().begin(), file.shape().end());
  TAC_TRY(file.asOneSample().read(0, value.bytes));
  return fitValue(input, value);
}

/// Reads raw files: elements of the input's own type, with no header. A single file may hold many
/// samples.
Expected<std::pair<Samples::Source, int64_t>> rawSource(const Column &column, Type input) {
  const int64_t bytes = byteSize(input);
  uint64_t total = 0;
  for (const std::string &path : column.files) {
    TAC_TRY(within(path, llvm::errorCodeToError(llvm::sys::fs::file_size(path, total))));
    if (bytes == 0 || total == 0 || total % bytes != 0 ||
        (column.files.size() > 1 && std::cmp_not_equal(total, bytes)))
      return fail("{0} has {1:N} bytes, but a raw sample of {2} {3} has {4:N}", path, total,
                  shortName(storageOf(input)), formatShape(storedShape(input)), bytes);
  }
  const auto read = [files = std::make_shared<const std::vector<std::string>>(column.files), input,
                     bytes](int64_t sample, InputValue &value) {
    const bool isStacked = files->size() == 1;
    const std::string &path = (*files)[isStacked ? 0 : sample];
    value = {storageOf(input), storedShape(input), std::vector<char>(bytes)};
    return std::ifstream(path).seekg(isStacked ? sample * bytes : 0).read(value.bytes.data(), bytes)
               ? Error::success()
               : fail("{0}: cannot read it", path);
  };
  return std::pair(Samples::Source(read),
                   static_cast<int64_t>(column.files.size() * total / bytes));
}

/// Treats the uint8 values that `source` gives as pixels.
Samples::Source asPixels(Samples::Source source, PixelFormat format) {
  return [source = std::move(source), format = std::move(format)](int64_t sample,
                                                                  InputValue &value) -> Error {
    TAC_TRY(source(sample, value));
    if (value.storage == Storage::UINT8) {
      const auto *bytes = reinterpret_cast<const uint8_t *>(value.bytes.data());
      storePixels(std::vector<float>(bytes, bytes + value.bytes.size()), format, value);
    }
    return Error::success();
  };
}

bool mayBeState(const Entry &entry, const Entry::End &input) {
  return entry.outputs.size() > 1 && llvm::any_of(entry.outputs, [&](const Entry::End &output) {
           return canFeed(output, input);
         });
}

/// The one input that a lone array fits, if all others may be state.
std::optional<size_t> inputOfLoneArray(const Entry &entry, const Columns &columns) {
  const std::optional<NpyArray> &array =
      columns.size() == 1 && columns.contains("") ? columns.at("").array : std::nullopt;
  if (!array || array->shape().empty() || entry.inputs.size() < 2)
    return std::nullopt;
  const auto fits = [&](const Entry::End &input) {
    return fitShape(array->shape().drop_front(), input.type).has_value();
  };
  if (llvm::count_if(entry.inputs, fits) != 1 ||
      !llvm::all_of(entry.inputs, [&](const Entry::End &input) {
        return fits(input) || mayBeState(entry, input);
      }))
    return std::nullopt;
  return llvm::find_if(entry.inputs, fits) - entry.inputs.begin();
}

Samples::Source zeros(Type type) {
  return [type](int64_t, InputValue &value) {
    value = {Storage::FLOAT32, storedShape(type),
             std::vector<char>(sizeof(float) * elementCount(type))};
    return Error::success();
  };
}

class Binder {
public:
  Binder(ModuleOp module, const Columns &columns, const PixelOptions &pixels, const Entry &entry)
      : module(module), columns(columns), pixels(pixels), samples{.entry = entry} {}

  Expected<Samples> bind(bool isClaimed, bool mayLackState) && {
    const Entry &entry = samples.entry;
    auto function = module.lookupSymbol<FuncOp>(entry.function);
    const std::optional<size_t> frames =
        mayLackState ? inputOfLoneArray(entry, columns) : std::nullopt;
    const DenseSet<Value> logits = logitTensors(function);
    for (const auto [index, input] : llvm::enumerate(entry.inputs)) {
      Expected<const Column *> found =
          index == frames ? &columns.begin()->second : columnFor(entry, input, columns, isClaimed);
      if (!found && mayLackState && mayBeState(entry, input) &&
          (frames || hasNamedColumn(entry, columns))) {
        llvm::consumeError(found.takeError());
        samples.inputs.push_back({.source = zeros(input.type), .isAbsent = true});
        continue;
      }
      TAC_ASSIGN(const Column *column, std::move(found));
      TAC_ASSIGN(const int64_t count, addSource(*column, index));
      if (samples.count() != 0 && samples.count() != count)
        return fail("it has {0} for the input '{1}' but {2} for '{3}'",
                    counted(samples.count(), "sample"), entry.inputs[0].name, count, input.name);
      if (count > maxSamples)
        return fail("it has over {0:N} samples", maxSamples);
      samples.numbers.resize(count);
      samples.inputs.back().mayBeMask = logits.contains(function.getArgument(index));
      llvm::append_range(samples.skipped, column->skipped);
      if (!samples.files && std::ssize(column->files) == count)
        samples.files = std::make_shared<const std::vector<std::string>>(column->files);
    }
    if (samples.count() == 0)
      return fail("the model has no inputs");
    std::iota(samples.numbers.begin(), samples.numbers.end(), 0);
    return std::move(samples);
  }

private:
  static constexpr int64_t maxSamples = 100'000'000;

  /// Binds a column to one input, and returns its number of samples.
  Expected<int64_t> addSource(const Column &column, size_t index) {
    const Entry::End &input = samples.entry.inputs[index];
    Samples::Input &bound = samples.inputs.emplace_back();
    const FileType type = column.files.empty() ? FileType::Array : typeOf(column.files[0]);
    if (type == FileType::Raw) {
      TAC_ASSIGN(const auto raw, rawSource(column, input.type));
      bound.source = raw.first;
      return raw.second;
    }
    TAC_ASSIGN(const std::optional<PixelFormat> format,
               pixelFormatOf(module, samples.entry, index, pixels));
    const auto files = std::make_shared<const std::vector<std::string>>(column.files);
    if (type != FileType::Array) {
      TAC_TRY(within("the input '" + input.name + "'", checkTakesPictures(input.type, format)));
      bound.arePixels = true;
      bound.source = [files, format = *format](int64_t sample, InputValue &value) {
        return within((*files)[sample], readImage((*files)[sample], format, value));
      };
      return std::ssize(*files);
    }
    if (column.array) {
      TAC_ASSIGN(bound.source, arraySource(*column.array, input));
    } else if (column.provided) {
      bound.source = [read = column.provided, type = input.type](int64_t sample,
                                                                 InputValue &value) -> Error {
        TAC_TRY(read(sample, value));
        return fitValue(type, value);
      };
    } else {
      bound.source = [files, type = input.type](int64_t sample, InputValue &value) {
        return within((*files)[sample], readSampleFile((*files)[sample], type, value));
      };
    }
    if (format && (isFloat32(input.type) || isQuantized(input.type))) {
      InputValue first;
      TAC_TRY(bound.source(0, first));
      bound.arePixels = first.storage == Storage::UINT8;
      bound.source = asPixels(std::move(bound.source), *format);
    }
    return column.array      ? column.array->shape()[0]
           : column.provided ? column.providedCount
                             : std::ssize(*files);
  }

  ModuleOp module;
  const Columns &columns;
  const PixelOptions &pixels;
  Samples samples;
};

} // namespace

Expected<std::vector<Samples>> openSamples(const SampleSource &source, ModuleOp module,
                                           const PixelOptions &pixels, bool mayLackState) {
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(module));
  const std::string path = source.name();
  TAC_ASSIGN(const Columns columns,
             within(path, source.provider                     ? openProvider(source.provider)
                          : llvm::sys::fs::is_directory(path) ? openFolder(path, entries)
                                                              : openFile(path)));
  std::vector<Samples> bound;
  std::string firstProblem;
  const bool isClaimed =
      llvm::any_of(entries, [&](const Entry &entry) { return hasNamedColumn(entry, columns); });
  for (const Entry &entry : entries) {
    Expected<Samples> samples =
        Binder(module, columns, pixels, entry).bind(isClaimed, mayLackState);
    if (samples)
      bound.emplace_back(std::move(*samples)).origin = path;
    else if (hasQualifiedColumn(entry, columns))
      return within(path, samples.takeError());
    else if (const std::string problem = llvm::toString(samples.takeError()); firstProblem.empty())
      firstProblem = problem;
  }
  if (bound.empty())
    return fail("{0}: {1}", path, firstProblem);
  return bound;
}

} // namespace tac
