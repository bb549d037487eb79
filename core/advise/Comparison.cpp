#include "core/advise/Comparison.h"

#include "core/advise/PlannedModel.h"
#include "core/advise/StudyDevices.h"
#include "core/support/Json.h"
#include "core/support/Parallel.h"
#include "core/support/Table.h"
#include "core/support/Text.h"

#include "llvm/Support/Path.h"

#include <mutex>

namespace tac {
namespace {

/// The geometric mean of how many times faster than the first column this one is.
std::optional<double> speedupOf(const Comparison &comparison, size_t column) {
  double sum = 0;
  int count = 0;
  for (const Comparison::Line &line : comparison.lines) {
    if (line.costsUs[0] > 0 && line.costsUs[column] > 0) {
      sum += std::log(*line.costsUs[0] / *line.costsUs[column]);
      ++count;
    }
  }
  return count > 0 ? std::optional(std::exp(sum / count)) : std::nullopt;
}

} // namespace

Expected<Comparison> compare(const Registry &registry, ArrayRef<std::string> sets,
                             const StudyOptions &options) {
  Comparison comparison;
  for (const std::string &path : options.models)
    comparison.lines.push_back(
        {llvm::sys::path::stem(path).str(), std::vector<std::optional<double>>(sets.size())});
  std::vector<std::shared_ptr<DeviceSet>> columns;
  for (const StringRef set : sets) {
    const auto names = llvm::split(set, '+');
    TAC_ASSIGN(columns.emplace_back(), selectForStudy(registry, {names.begin(), names.end()}));
    const DeviceSet &devices = *columns.back();
    llvm::SetVector<StringRef> provenances;
    for (const int device : llvm::seq(devices.size()))
      provenances.insert(devices[device].spec.provenance);
    comparison.columns.push_back({set.trim().upper(), llvm::join(provenances, ", ")});
  }
  std::vector<std::string> problems(sets.size() * options.models.size());
  std::mutex mutex;
  int64_t done = 0;
  TAC_TRY(parallelFor(problems.size(), options.threads, [&](size_t cell) -> Error {
    const size_t column = cell / options.models.size();
    const size_t model = cell % options.models.size();
    TAC_ASSIGN(PlannedModel planned, PlannedModel::load(options.models[model], options.quantizes,
                                                        registry, columns[column]));
    if (Expected<Placement> placement = planned.plan())
      comparison.lines[model].costsUs[column] = placement->costUs;
    else
      problems[cell] =
          comparison.columns[column].name + ": " + llvm::toString(placement.takeError());
    const std::scoped_lock lock(mutex);
    if (options.progress)
      options.progress("plans", ++done, std::ssize(problems));
    return Error::success();
  }));
  llvm::copy_if(problems, std::back_inserter(comparison.notes),
                [](const std::string &problem) { return !problem.empty(); });
  return comparison;
}

void writeComparisonTable(const Comparison &comparison, llvm::raw_ostream &stream) {
  std::vector<Row> rows{{heading("Model")}};
  Row speedups{heading("Speed, in the geometric mean")};
  Row provenances{heading("Costs")};
  for (const auto [index, column] : llvm::enumerate(comparison.columns)) {
    rows[0].push_back(heading(column.name));
    const std::optional<double> speedup = speedupOf(comparison, index);
    speedups.emplace_back(speedup ? llvm::formatv("{0:f2}x", *speedup).str() : "-");
    provenances.emplace_back(column.provenance);
  }
  for (const Comparison::Line &line : comparison.lines) {
    Row &row = rows.emplace_back(Row{line.model});
    const auto orNever = [](std::optional<double> costUs) { return costUs.value_or(INFINITY); };
    const auto best = std::ranges::min_element(line.costsUs, {}, orNever);
    for (const std::optional<double> &costUs : line.costsUs)
      row.emplace_back(costUs ? formatTime(*costUs) : "-",
                       &costUs == &*best ? std::optional(llvm::raw_ostream::GREEN) : std::nullopt);
  }
  rows.insert(rows.end(), {speedups, provenances});
  writeTable(rows, "lr", stream);
  for (const std::string &note : comparison.notes)
    stream << printable(note) << "\n";
}

void writeComparisonJson(const Comparison &comparison, llvm::raw_ostream &stream) {
  llvm::json::Array columns;
  for (const auto [index, column] : llvm::enumerate(comparison.columns))
    columns.push_back(llvm::json::Object{{"name", column.name},
                                         {"provenance", column.provenance},
                                         {"speedup", speedupOf(comparison, index)}});
  llvm::json::Array models;
  for (const Comparison::Line &line : comparison.lines)
    models.push_back(llvm::json::Object{{"name", jsonText(line.model)}, {"cost_us", line.costsUs}});
  stream << llvm::formatv("{0:2}\n",
                          llvm::json::Value(llvm::json::Object{{"format", 1},
                                                               {"devices", std::move(columns)},
                                                               {"models", std::move(models)}}));
}

} // namespace tac
