#include "core/execute/SampleFiles.h"

#include "core/execute/Elements.h"
#include "core/execute/Images.h"
#include "core/execute/NpyArray.h"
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
};
/// By name; the one of a lone array or a plain folder is "".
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

bool isImage(StringRef path) {
  return llvm::is_contained({".png", ".jpg", ".jpeg"}, llvm::sys::path::extension(path).lower());
}

/// In the order in which people count: 2.png comes before 10.png.
Expected<std::vector<std::string>> sampleFilesIn(const fs::path &folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator
           file(folder, fs::directory_options::follow_directory_symlink, error),
       end;
       !error && file != end; file.increment(error)) {
    const std::string path = file->path();
    if (file->path().filename().string().starts_with('.'))
      file.disable_recursion_pending();
    else if (isImage(path) || StringRef(path).ends_with_insensitive(".npy"))
      files.push_back(path);
  }
  if (error)
    return fail("{0}", error.message());
  std::ranges::sort(
      files, [](StringRef left, StringRef right) { return left.compare_numeric(right) < 0; });
  if (files.empty())
    return fail("it has no samples: no .npy, .png, .jpg or .jpeg file is in the folder");
  if (!llvm::all_equal(llvm::map_range(files, isImage)))
    return fail("it holds both images and .npy files; keep each kind in a folder of its own");
  return files;
}

Expected<Columns> openFolder(StringRef path, ArrayRef<Entry> entries) {
  Columns columns;
  for (const Entry &entry : entries) {
    for (const Entry::End &input : entry.inputs) {
      for (const std::string &name : {entry.key + "/" + input.name, input.name}) {
        const fs::path folder = path.str() + "/" + name;
        if (name.empty() || !llvm::sys::fs::is_directory(folder.string()) || columns.contains(name))
          continue;
        TAC_ASSIGN(columns[name].files, within(name, sampleFilesIn(folder)));
      }
    }
  }
  if (columns.empty()) {
    TAC_ASSIGN(columns[""].files, sampleFilesIn(path.str()));
  }
  return columns;
}

Expected<Columns> openFile(StringRef path) {
  if (isImage(path) && llvm::sys::fs::exists(path))
    return Columns{{"", Column{.files = {path.str()}}}};
  std::array<char, 2> start{};
  std::ifstream(path.str()).read(start.data(), start.size());
  Columns columns;
  if (start != std::array{'P', 'K'}) {
    TAC_ASSIGN(columns[""].array, NpyArray::open(path));
    return columns;
  }
  TAC_ASSIGN(const auto arrays, NpyArray::openArchive(path));
  for (const auto &[name, array] : arrays)
    columns[name].array = array;
  return columns;
}

std::string qualifiedName(const Entry &entry, const Entry::End &input) {
  return entry.key + "/" + input.name;
}

/// Those under which its samples may be, best first.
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

/// A lone column serves a lone input, unless its name `isClaimed` by some input.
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

Error readSampleFile(StringRef path, Type input, InputValue &value) {
  TAC_ASSIGN(const NpyArray file, NpyArray::open(path));
  const std::optional<Shape> shape = fitShape(file.shape(), input);
  if (!shape)
    return fail("it has shape {0}, and the input takes {1}", formatShape(file.shape()),
                formatShape(storedShape(input)));
  value.storage = file.storage();
  value.shape = *shape;
  return file.asOneSample().read(0, value.bytes);
}

class Binder {
public:
  Binder(ModuleOp module, const Columns &columns, std::optional<Range> pixelRange)
      : module(module), columns(columns), pixelRange(pixelRange) {}

  Expected<Samples> bind(const Entry &entry, bool isClaimed) const {
    Samples samples{.entry = entry, .areImages = true};
    for (const Entry::End &input : entry.inputs) {
      TAC_ASSIGN(const Column *column, columnFor(entry, input, columns, isClaimed));
      TAC_ASSIGN(samples.sources.emplace_back(), sourceFor(*column, entry, input));
      const int64_t count = column->array ? column->array->shape()[0] : std::ssize(column->files);
      if (samples.count() != 0 && samples.count() != count)
        return fail("it has {0} for the input '{1}' but {2} for '{3}'",
                    counted(samples.count(), "sample"), entry.inputs[0].name, count, input.name);
      if (count > maxSamples)
        return fail("it has over {0:N} samples", maxSamples);
      samples.numbers.resize(count);
      samples.areImages = samples.areImages && !column->array && isImage(column->files[0]);
    }
    if (samples.count() == 0)
      return fail("the model has no inputs");
    std::iota(samples.numbers.begin(), samples.numbers.end(), 0);
    return samples;
  }

private:
  static constexpr int64_t maxSamples = 100'000'000;

  Expected<Samples::Source> sourceFor(const Column &column, const Entry &entry,
                                      const Entry::End &input) const {
    if (column.array)
      return arraySource(*column.array, input);
    std::optional<ImageFormat> images;
    if (isImage(column.files[0])) {
      TAC_ASSIGN(images,
                 within("the input '" + input.name + "'",
                        imageFormatFor(module, entry, &input - entry.inputs.data(), pixelRange)));
    }
    return [files = std::make_shared<const std::vector<std::string>>(column.files), images,
            type = input.type](int64_t sample, InputValue &value) {
      const std::string &path = (*files)[sample];
      return within(path,
                    images ? readImage(path, *images, value) : readSampleFile(path, type, value));
    };
  }

  ModuleOp module;
  const Columns &columns;
  std::optional<Range> pixelRange;
};

} // namespace

Expected<std::vector<Samples>> openSamples(StringRef path, ModuleOp module,
                                           std::optional<Range> pixelRange) {
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(module));
  TAC_ASSIGN(
      const Columns columns,
      within(path, llvm::sys::fs::is_directory(path) ? openFolder(path, entries) : openFile(path)));
  std::vector<Samples> bound;
  std::string firstProblem;
  const bool isClaimed =
      llvm::any_of(entries, [&](const Entry &entry) { return hasNamedColumn(entry, columns); });
  for (const Entry &entry : entries) {
    Expected<Samples> samples = Binder(module, columns, pixelRange).bind(entry, isClaimed);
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

Expected<std::vector<int64_t>> readLabels(StringRef path) {
  TAC_ASSIGN(const NpyArray array,
             within("labels are one array in an .npy file", NpyArray::open(path)));
  std::vector<int64_t> labels;
  std::vector<char> bytes;
  for (const int64_t sample : llvm::seq(array.shape().empty() ? 0 : array.shape()[0])) {
    TAC_TRY(array.read(sample, bytes));
    double label = -1;
    withElementType(array.storage(), [&]<typename T>(T) {
      const Eigen::ArrayXd row = elementsOf<T>(bytes.data(), bytes.size()).template cast<double>();
      if (row.size() == 1)
        label = row[0];
      else if ((row >= 0).all() && std::abs(row.sum() - 1) < 0.05)
        label = static_cast<double>(std::ranges::max_element(row) - row.begin());
    });
    if (label < 0 || label > INT32_MAX || label != std::round(label))
      return fail("the label of sample {0} is neither the number of a class nor a one-hot row",
                  sample);
    labels.push_back(static_cast<int64_t>(label));
  }
  return labels;
}

} // namespace tac
