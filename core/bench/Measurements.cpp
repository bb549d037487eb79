#include "core/bench/Measurements.h"

#include "core/bench/Sheet.h"
#include "core/generate/Recipe.h"
#include "core/support/Files.h"

#include "llvm/Support/Path.h"

namespace tac {
namespace {

using Source = Measurements::Source;

constexpr uint64_t maxCsvBytes = uint64_t{256} << 20;
constexpr StringRef nameColumns[] = {"benchmark", "model", "name", "file"};
constexpr StringRef timeColumns[] = {"timeus", "timems"};
constexpr StringRef nodeType = "nodetype", averageMs = "avgms", opCycles = "opcycles";

std::string keyOf(StringRef name) {
  name.consume_back_insensitive(".tflite");
  return llvm::sys::path::filename(name, llvm::sys::path::Style::windows).lower();
}

Error readOwn(const Sheet &sheet, Measurements &measurements) {
  const size_t name = sheet.column(nameColumns).value_or(0);
  const size_t time = sheet.column(timeColumns).value_or(0);
  const double scale = sheet.column(timeColumns[0]) ? 1 : 1000;
  for (const Sheet::Line &line : sheet.lines) {
    if (llvm::any_of(line.cells, [](StringRef cell) { return cell.contains('\n'); }) &&
        time >= line.cells.size())
      return fail("{0}: a quotation mark above it is not closed", line.number);
    // An empty time is one that was not taken, and files that were joined repeat their header.
    if (time >= line.cells.size() || line.cells[time].empty() || line.cells == sheet.header.cells ||
        line.cells[0].starts_with('#'))
      continue;
    if (line.cells.size() > sheet.header.cells.size())
      return fail("{0}: it has more cells than the header; write numbers with a decimal point",
                  line.number);
    if (name >= line.cells.size() || line.cells[name].empty())
      return fail("{0}: it has a time but no name", line.number);
    TAC_ASSIGN(const double value, sheet.number(line, time));
    measurements.add(line.cells[name], value * scale);
  }
  return Error::success();
}

/// The lines of a table with one for each op, which must all fit its header.
Expected<std::vector<Sheet::Line>> linesOfOps(const Sheet &sheet, ArrayRef<Sheet::Line> lines) {
  std::vector<Sheet::Line> kept;
  for (const Sheet::Line &line : lines) {
    const auto *label =
        llvm::find_if(ArrayRef(line.cells), [](StringRef cell) { return !cell.empty(); });
    if (line.cells.size() <= 1 || line.cells == sheet.header.cells ||
        llvm::is_contained({"total", "totals", "sum"}, StringRef(*label).rtrim(':').lower()))
      continue;
    if (line.cells.size() > sheet.header.cells.size())
      return fail("{0}: it has more cells than the header", line.number);
    kept.push_back(line);
  }
  if (kept.empty())
    return fail("{0}: no op is listed under this header", sheet.header.number);
  return kept;
}

/// The table "Run Order" comes first, and ends where another title starts.
Expected<double> readProfile(const Sheet &sheet) {
  const size_t average = sheet.column(averageMs).value_or(0);
  const std::optional<size_t> calls = sheet.column({"timescalled"});
  double totalUs = 0;
  TAC_ASSIGN(const std::vector<Sheet::Line> lines,
             linesOfOps(sheet, ArrayRef(sheet.lines).take_until([](const Sheet::Line &line) {
               return line.cells.size() == 1;
             })));
  for (const Sheet::Line &line : lines) {
    TAC_ASSIGN(const double each, sheet.number(line, average));
    TAC_ASSIGN(const double count, calls ? sheet.number(line, *calls) : 1.0);
    totalUs += each * count * 1000;
  }
  return totalUs;
}

/// The cycles in all, and then those of the MAC array and of each memory that the file lists.
/// Empty if some op is left on the CPU.
Expected<std::vector<double>> readCycles(const Sheet &sheet, bool isFramed) {
  std::vector<size_t> columns;
  for (const StringRef title : {"opcycles", "npu", "sramac", "dramac", "onflashac", "offflashac"})
    if (const std::optional<size_t> column = sheet.column(title))
      columns.push_back(*column);
  const std::optional<size_t> target = sheet.column({"target"});
  const std::optional<size_t> name = isFramed ? sheet.column({"name"}) : std::nullopt;
  std::vector<double> totals(columns.size());
  TAC_ASSIGN(const std::vector<Sheet::Line> lines, linesOfOps(sheet, sheet.lines));
  for (const Sheet::Line &line : lines) {
    if (target && *target < line.cells.size() &&
        StringRef(line.cells[*target]).equals_insensitive("CPU"))
      return std::vector<double>();
    // These are the ADDs before and after the op.
    if (name && *name < line.cells.size() &&
        llvm::is_contained({"frame", "output_0"}, StringRef(line.cells[*name]).lower()))
      continue;
    for (auto [column, total] : llvm::zip(columns, totals)) {
      TAC_ASSIGN(const double each, sheet.number(line, column));
      total += each;
    }
  }
  return totals;
}

/// Errors start with the line.
Expected<Source> readAny(StringRef text, StringRef model, std::optional<double> clockMhz,
                         Measurements &measurements) {
  if (const std::optional<Sheet> sheet = Sheet::find(text, {opCycles})) {
    if (!clockMhz)
      return fail("{0}: Vela counts cycles; give the NPU's clock with --clock-mhz",
                  sheet->header.number);
    model.consume_back_insensitive("_per-layer");
    const std::optional<Recipe> recipe = llvm::expectedToStdOptional(Recipe::parse(model));
    TAC_ASSIGN(std::vector<double> times,
               readCycles(*sheet, recipe && recipe->sizes.amid == Sizes::framed));
    for (double &time : times)
      time /= *clockMhz;
    if (times.empty()) {
      measurements.leftOut.push_back(model.str());
    } else {
      measurements.add(model, times[0]);
      measurements.unitsUs[keyOf(model)].assign(times.begin() + 1, times.end());
    }
    return Source::Vela;
  }
  // The profile of loading the model comes before that of its runs.
  const size_t runs = text.find_insensitive("Regular Benchmark Runs");
  const StringRef before = text.take_front(runs == StringRef::npos ? 0 : runs);
  if (const std::optional<Sheet> sheet = Sheet::find(
          text, {nodeType, averageMs}, before.count(text.contains('\n') ? '\n' : '\r'))) {
    if (runs == StringRef::npos && text.contains_insensitive("Benchmark Initialization"))
      return fail("{0}: it profiles only the loading of the model", sheet->header.number);
    TAC_ASSIGN(const double timeUs, readProfile(*sheet));
    measurements.add(model, timeUs);
    return Source::BenchmarkModel;
  }
  const std::optional<Sheet> sheet = Sheet::find(text, {nameColumns, timeColumns});
  if (!sheet)
    return fail("1: no table of times is in it. It needs the header `benchmark,time_us` and UTF-8, "
                "or to be a profile of benchmark_model or Vela's per-layer file");
  TAC_TRY(readOwn(*sheet, measurements));
  return Source::Own;
}

} // namespace

void Measurements::add(StringRef name, double timeUs) {
  double &lowest = timesUs.try_emplace(keyOf(name), timeUs).first->second;
  lowest = std::min(lowest, timeUs);
}

std::optional<double> Measurements::find(StringRef name) const {
  const auto entry = timesUs.find(keyOf(name));
  return entry == timesUs.end() ? std::nullopt : std::optional(entry->second);
}

Error parseMeasurements(StringRef text, StringRef path, std::optional<double> clockMhz,
                        Measurements &measurements) {
  Measurements own;
  Expected<Source> source = readAny(text, llvm::sys::path::stem(path), clockMhz, own);
  if (!source)
    return fail("{0}:{1}", path, llvm::toString(source.takeError()));
  llvm::append_range(measurements.leftOut, own.leftOut);
  // Such as the list that `bench --export` leaves to be filled in.
  if (own.timesUs.empty())
    return Error::success();
  if (!measurements.timesUs.empty() && *source != measurements.source)
    return fail("{0}: it comes from another tool than the files before it; give one kind at a time",
                path);
  measurements.source = *source;
  for (const auto &[name, timeUs] : own.timesUs)
    measurements.add(name, timeUs);
  measurements.unitsUs.merge(own.unitsUs);
  return Error::success();
}

Expected<Measurements> readMeasurements(ArrayRef<std::string> paths,
                                        std::optional<double> clockMhz) {
  TAC_ASSIGN(const std::vector<std::string> files, filesIn(paths, ".csv"));
  Measurements measurements;
  for (const std::string &path : files) {
    TAC_ASSIGN(const SharedBuffer file, within(path, readFile(path, maxCsvBytes)));
    // Vela writes a summary beside each per-layer file.
    if (!llvm::is_contained(paths, path) && llvm::sys::path::filename(path).contains("_summary_"))
      continue;
    TAC_TRY(parseMeasurements(file->getBuffer(), path, clockMhz, measurements));
  }
  if (measurements.timesUs.empty())
    return fail("{0}: there are no times in it", llvm::join(paths, ", "));
  return measurements;
}

void writeMeasurements(const Measurements &measurements, llvm::raw_ostream &stream) {
  stream << "benchmark,time_us\n";
  for (const auto &[name, timeUs] : measurements.timesUs)
    stream << llvm::formatv("{0},{1:f4}\n", name, timeUs);
}

} // namespace tac
