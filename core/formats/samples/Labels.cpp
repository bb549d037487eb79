#include "core/formats/samples/Labels.h"

#include "core/formats/samples/NpyArray.h"
#include "core/ir/Elements.h"
#include "core/support/Files.h"
#include "core/support/Text.h"

#include "llvm/Support/Path.h"

namespace tac {
namespace {

constexpr uint64_t maxLabelBytes = uint64_t{2} << 30;

Expected<std::vector<int64_t>> readArray(StringRef path) {
  TAC_ASSIGN(const NpyArray array, NpyArray::open(path));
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

/// Parses a class number such as "3", or "3.0" as NumPy's savetxt writes it.
std::optional<int64_t> classNumber(StringRef text) {
  double number = -1;
  return !text.trim("\"'").getAsDouble(number) && number >= 0 && number <= INT32_MAX &&
                 number == std::round(number)
             ? std::optional(static_cast<int64_t>(number))
             : std::nullopt;
}

struct Line {
  StringRef file;
  int64_t label;
};

/// Each line has a class number, optionally after a file name. Any lines before the first are a
/// title.
Expected<std::vector<Line>> parseLines(StringRef text) {
  constexpr StringRef separators = " \t,;|";
  text.consume_front("\xEF\xBB\xBF");
  std::vector<Line> lines;
  size_t number = 0;
  for (StringRef line : llvm::split(text, text.contains('\n') ? '\n' : '\r')) {
    ++number;
    line = line.trim().trim(separators);
    if (line.empty() || line.starts_with('#'))
      continue;
    const size_t last = line.find_last_of(separators) + 1;
    if (const std::optional<int64_t> label = classNumber(line.substr(last)))
      lines.push_back({line.take_front(last).rtrim(separators).trim("\"'"), *label});
    else if (!lines.empty())
      return fail("line {0}: '{1}' does not end in the number of a class", number,
                  line.take_front(80));
  }
  if (lines.empty())
    return fail("it has no class numbers; write one on each line, alone or after the sample's "
                "file name");
  return lines;
}

/// Each sample takes the line whose name is the longest suffix of its path.
Expected<std::vector<int64_t>> matchNames(ArrayRef<Line> lines, ArrayRef<std::string> files) {
  llvm::StringMap<int64_t> byName;
  for (const Line &line : lines) {
    std::string name =
        llvm::sys::path::convert_to_slash(line.file, llvm::sys::path::Style::windows);
    if (byName.try_emplace(name, line.label).first->second != line.label)
      return fail("it gives '{0}' two labels", line.file);
  }
  std::vector<int64_t> labels;
  for (const StringRef file : files) {
    StringRef name = file;
    while (!name.empty() && !byName.contains(name))
      name = name.split('/').second;
    if (name.empty())
      return fail("it has no line for {0}", file);
    labels.push_back(byName[name]);
  }
  return labels;
}

Expected<std::vector<int64_t>> readText(StringRef text, const Samples &samples) {
  TAC_ASSIGN(std::vector<Line> lines, parseLines(text));
  // A title that ends in a number differs in form from the lines below it.
  if (lines.size() > 1 && !lines[0].file.empty() && lines[1].file.empty())
    lines.erase(lines.begin());
  if (llvm::all_of(lines, [](const Line &line) { return line.file.empty(); })) {
    const auto labels = llvm::map_range(lines, std::mem_fn(&Line::label));
    return std::vector<int64_t>(labels.begin(), labels.end());
  }
  if (!samples.files)
    return fail("its lines name files, but the samples are an array; write one class number on "
                "each line");
  return matchNames(lines, *samples.files);
}

} // namespace

Expected<std::vector<int64_t>> readLabels(StringRef path, const Samples &samples) {
  TAC_ASSIGN(const SharedBuffer file, within(path, readFile(path, maxLabelBytes)));
  const StringRef bytes = file->getBuffer();
  if (bytes.starts_with("PK\x03\x04"))
    return fail("{0}: labels are text, or one array in an .npy file", path);
  TAC_ASSIGN(
      std::vector<int64_t> labels,
      within(path, bytes.starts_with("\x93NUMPY") ? readArray(path) : readText(bytes, samples)));
  if (std::ssize(labels) != samples.count())
    return fail("{0} has {1}, but {2} has {3}", path, counted(labels.size(), "label"),
                samples.origin, counted(samples.count(), "sample"));
  return labels;
}

} // namespace tac
