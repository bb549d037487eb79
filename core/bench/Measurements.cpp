#include "core/bench/Measurements.h"

#include "core/bench/CsvTable.h"
#include "core/generate/Recipe.h"
#include "core/support/Files.h"
#include "core/support/Text.h"

#include "llvm/Support/Path.h"

namespace tac {
namespace {

using Source = Measurements::Source;

constexpr uint64_t maxCsvBytes = uint64_t{256} << 20;
constexpr StringRef nameColumns[] = {"benchmark", "model", "name", "file"};
constexpr StringRef timeColumns[] = {"timeus", "timems", "timens", "times", "time"};
constexpr StringRef nodeType = "nodetype", averageMs = "avgms", opCycles = "opcycles";

std::string keyOf(StringRef name) {
  name.consume_back_insensitive(".tflite");
  return llvm::sys::path::filename(name, llvm::sys::path::Style::windows).lower();
}

/// Returns the microseconds in a unit such as "ms" or "[seconds]", or nullopt for any other text.
std::optional<double> unitOf(StringRef text) {
  const std::string key = CsvTable::keyOf(text);
  const auto isOneOf = [&](std::initializer_list<StringRef> names) {
    return llvm::any_of(names,
                        [&](StringRef name) { return key == name || key == name.str() + "s"; });
  };
  if (isOneOf({"ns", "nsec", "nanosecond"}))
    return 1e-3;
  if (isOneOf({"us", "usec", "microsecond"}))
    return 1;
  if (isOneOf({"ms", "msec", "millisecond"}))
    return 1e3;
  return isOneOf({"s", "sec", "second"}) ? std::optional(1e6) : std::nullopt;
}

/// The first cell that is not empty. Every line has one.
StringRef labelOf(const CsvTable::Line &line) {
  return *llvm::find_if(line.cells, [](StringRef cell) { return !cell.empty(); });
}

bool isSummaryLabel(StringRef label) {
  return llvm::is_contained({"total", "totals", "subtotal", "grandtotal", "sum", "average", "mean"},
                            CsvTable::keyOf(label));
}

/// A line that gives the unit of the column of times, such as ",ms".
bool isUnitsRow(const CsvTable::Line &line, size_t column) {
  return unitOf(line.cell(column)) || CsvTable::keyOf(line.cell(column)) == "cycles";
}

/// People write a dash for a time that was not taken, or for a unit that does not apply.
bool isDash(StringRef cell) {
  return llvm::is_contained({"-", "--", "[-]", "\u2013", "\u2014"}, cell);
}

Error contradiction(const CsvTable &csv, const CsvTable::Line &line, size_t column) {
  return fail("{0}: the unit '{1}' contradicts the header '{2}'; correct one of them", line.number,
              line.cell(column), csv.header.cell(column));
}

Error readOwn(const CsvTable &csv, Measurements &measurements) {
  const size_t name = csv.column(nameColumns).value_or(0);
  const size_t time = csv.column(timeColumns).value_or(0);
  const std::optional<double> headerUnit =
      unitOf(CsvTable::keyOf(csv.header.cell(time)).substr(StringRef("time").size()));
  std::optional<double> unit = headerUnit;
  double sum = 0;
  for (const CsvTable::Line &line : csv.lines) {
    if (llvm::any_of(line.cells, [](StringRef cell) { return cell.contains('\n'); }) &&
        time >= line.cells.size())
      return fail("{0}: a quotation mark above it is not closed", line.number);
    // Files that were joined repeat their header.
    if (line.cells == csv.header.cells || labelOf(line).starts_with('#') ||
        isSummaryLabel(line.cell(name).empty() ? labelOf(line) : line.cell(name)))
      continue;
    if (line.cell(time).empty() || isDash(line.cell(time))) {
      if (!llvm::errorToBool(Recipe::parse(keyOf(line.cell(name))).takeError()))
        measurements.addMissing(line.cell(name), "its time is empty");
      continue;
    }
    if (isUnitsRow(line, time)) {
      unit = unitOf(line.cell(time));
      if (headerUnit && unit != headerUnit)
        return contradiction(csv, line, time);
      continue;
    }
    if (line.cells.size() > csv.header.cells.size())
      return fail("{0}: it has more cells than the header; write numbers with a decimal point",
                  line.number);
    if (!unit)
      return fail("{0}: the times have no unit; name their column time_us or time_ms",
                  csv.header.number);
    TAC_ASSIGN(const double value, csv.number(line, time));
    if (!line.cell(name).empty())
      measurements.add(line.cell(name), value * *unit);
    // A total without a label is recognized by being the sum of the lines above it.
    else if (&line != &csv.lines.back() || std::abs(value - sum) > 1e-3 * sum)
      return fail("{0}: it has a time but no name", line.number);
    sum += value;
  }
  return Error::success();
}

/// Returns the per-op lines of a table, which must all match its header. The times are in `column`,
/// whose header gives them the unit `unitUs`, or cycles.
Expected<std::vector<CsvTable::Line>> linesOfOps(const CsvTable &csv,
                                                 ArrayRef<CsvTable::Line> lines, size_t column,
                                                 std::optional<double> unitUs) {
  const auto filled = [](const CsvTable::Line &line) {
    return std::ssize(line.cells) - llvm::count(line.cells, "");
  };
  std::vector<CsvTable::Line> kept;
  for (const CsvTable::Line &line : lines) {
    if (&line == lines.begin() && isDash(line.cell(column)) &&
        llvm::none_of(line.cells, [](StringRef cell) { return llvm::any_of(cell, llvm::isDigit); }))
      continue;
    if (isUnitsRow(line, column)) {
      if (unitOf(line.cell(column)) != unitUs)
        return contradiction(csv, line, column);
      continue;
    }
    // SUM and MEAN are also ops, whose lines have every cell filled.
    const bool isOp = llvm::is_contained({"sum", "mean"}, labelOf(line).lower()) &&
                      filled(line) >= filled(csv.header);
    if (filled(line) == 1 && line.cell(column).empty())
      continue;
    if (line.cells == csv.header.cells || (isSummaryLabel(labelOf(line)) && !isOp))
      continue;
    if (line.cells.size() > csv.header.cells.size())
      return fail("{0}: it has more cells than the header", line.number);
    kept.push_back(line);
  }
  if (kept.empty())
    return fail("{0}: no op is listed under this header", csv.header.number);
  return kept;
}

/// The table "Run Order" comes first, and ends where another title starts.
Expected<double> readProfile(const CsvTable &csv) {
  const size_t average = csv.column(averageMs).value_or(0);
  const std::optional<size_t> calls = csv.column({"timescalled"});
  double totalUs = 0;
  const auto isTitle = [&](const CsvTable::Line &line) {
    return labelOf(line).data() == line.cells.back().data() && line.cell(average).empty();
  };
  TAC_ASSIGN(const std::vector<CsvTable::Line> lines,
             linesOfOps(csv, ArrayRef(csv.lines).take_until(isTitle), average, 1000));
  for (const CsvTable::Line &line : lines) {
    TAC_ASSIGN(const double each, csv.number(line, average));
    TAC_ASSIGN(const double count, calls ? csv.number(line, *calls) : 1.0);
    totalUs += each * count * 1000;
  }
  return totalUs;
}

/// Returns the total cycles, and then those of the MAC array and of each memory that the file
/// lists. The result is empty if Vela left some op on the CPU.
Expected<std::vector<double>> readCycles(const CsvTable &csv, bool isFramed) {
  std::vector<size_t> columns;
  for (const StringRef title : {"opcycles", "npu", "sramac", "dramac", "onflashac", "offflashac"})
    if (const std::optional<size_t> column = csv.column(title))
      columns.push_back(*column);
  const std::optional<size_t> target = csv.column({"target"});
  const std::optional<size_t> name = isFramed ? csv.column({"name"}) : std::nullopt;
  std::vector<double> totals(columns.size());
  TAC_ASSIGN(const std::vector<CsvTable::Line> lines,
             linesOfOps(csv, csv.lines, columns[0], std::nullopt));
  for (const CsvTable::Line &line : lines) {
    if (target && *target < line.cells.size() &&
        StringRef(line.cells[*target]).equals_insensitive("CPU"))
      return std::vector<double>();
    // These are the ADDs before and after the op.
    if (name && *name < line.cells.size() &&
        llvm::is_contained({"frame", "output_0"}, StringRef(line.cells[*name]).lower()))
      continue;
    for (auto [column, total] : llvm::zip(columns, totals)) {
      TAC_ASSIGN(const double each, csv.number(line, column));
      total += each;
    }
  }
  return totals;
}

/// Detects the format of the text and reads it. Error messages start with the line number.
Expected<Source> readAny(StringRef text, StringRef model, std::optional<double> clockMhz,
                         Measurements &measurements) {
  if (const std::optional<CsvTable> csv = CsvTable::find(text, {opCycles})) {
    if (!clockMhz)
      return fail("{0}: Vela counts cycles; give the NPU's clock with <clock_mhz>",
                  csv->header.number);
    model.consume_back_insensitive("_per-layer");
    const std::optional<Recipe> recipe = llvm::expectedToStdOptional(Recipe::parse(model));
    TAC_ASSIGN(std::vector<double> times,
               readCycles(*csv, recipe && recipe->sizes.amid == Sizes::framed));
    for (double &time : times)
      time /= *clockMhz;
    if (times.empty()) {
      measurements.addMissing(model, "Vela left it on the CPU");
    } else {
      measurements.add(model, times[0]);
      measurements.unitsUs[keyOf(model)].assign(times.begin() + 1, times.end());
    }
    return Source::Vela;
  }
  // The profile of loading the model comes before that of its runs.
  const size_t runs = text.find_insensitive("Regular Benchmark Runs");
  const StringRef before = text.take_front(runs == StringRef::npos ? 0 : runs);
  if (const std::optional<CsvTable> csv = CsvTable::find(
          text, {nodeType, averageMs}, before.count(text.contains('\n') ? '\n' : '\r'))) {
    if (runs == StringRef::npos && text.contains_insensitive("Benchmark Initialization"))
      return fail("{0}: it profiles only the loading of the model", csv->header.number);
    TAC_ASSIGN(const double timeUs, readProfile(*csv));
    measurements.add(model, timeUs);
    return Source::BenchmarkModel;
  }
  const std::optional<CsvTable> csv = CsvTable::find(text, {nameColumns, timeColumns});
  if (!csv)
    return fail("1: no table of times is in it. It needs the header `benchmark,time_us` and UTF-8, "
                "or to be a profile of benchmark_model or Vela's per-layer file");
  TAC_TRY(readOwn(*csv, measurements));
  return Source::Own;
}

} // namespace

void Measurements::add(StringRef name, double timeUs) {
  double &lowest = timesUs.try_emplace(keyOf(name), timeUs).first->second;
  lowest = std::min(lowest, timeUs);
  missing.erase(keyOf(name));
}

void Measurements::addMissing(StringRef name, StringRef reason) {
  if (!find(name))
    missing.try_emplace(keyOf(name), reason);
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
  // Ignore the empty times.csv from `bench --export` until at least one time is filled in.
  if (!own.timesUs.empty() || *source != Source::Own)
    for (const auto &[name, reason] : own.missing)
      measurements.addMissing(name, reason);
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

void writeMissing(const Measurements &measurements, llvm::raw_ostream &stream) {
  if (measurements.missing.empty())
    return;
  struct Kind {
    size_t total = 0;
    /// For each reason, ignoring the numbers in it: a count, and its first occurrence in full.
    std::map<std::string, std::pair<size_t, std::string>> reasons;
  };
  std::map<std::string, Kind> kinds;
  const auto kindOf = [&](StringRef name) -> Kind & {
    std::optional<Recipe> recipe = llvm::expectedToStdOptional(Recipe::parse(name));
    if (recipe)
      recipe->sizes = {};
    Kind &kind = kinds[recipe ? recipe->name() : name.str()];
    ++kind.total;
    return kind;
  };
  llvm::for_each(llvm::make_first_range(measurements.timesUs), kindOf);
  for (const auto &[name, reason] : measurements.missing) {
    Kind &kind = kindOf(name);
    std::string general = reason;
    std::erase_if(general, llvm::isDigit);
    ++kind.reasons.try_emplace(general, 0, reason).first->second.first;
  }
  stream << llvm::formatv(
      "{0} of {1} did not run:\n", measurements.missing.size(),
      counted(measurements.missing.size() + measurements.timesUs.size(), "benchmark"));
  for (const auto &[name, kind] : kinds)
    for (const auto &[count, reason] : llvm::make_second_range(kind.reasons))
      stream << llvm::formatv("  {0}, {1} of {2}: {3}\n", printable(name), count, kind.total,
                              printable(reason));
}

void writeMeasurements(const Measurements &measurements, llvm::raw_ostream &stream) {
  stream << "benchmark,time_us\n";
  for (const auto &[name, timeUs] : measurements.timesUs)
    stream << llvm::formatv("{0},{1:f4}\n", name, timeUs);
}

} // namespace tac
