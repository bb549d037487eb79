#include "core/bench/ValidationReport.h"

#include "core/bench/Scores.h"
#include "core/export/Palette.h"
#include "core/support/Json.h"
#include "core/support/Table.h"
#include "core/support/Text.h"

namespace json = llvm::json;

namespace tac {
namespace {

using Line = Validation::Line;

void writeLines(const Validation &validation, const char *title, ArrayRef<Line> lines,
                llvm::raw_ostream &stream) {
  std::vector<Row> rows{headings({title, "Time"})};
  for (const Validation::Spec &spec : validation.specs)
    rows[0].insert(rows[0].end(), {heading(spec.name), heading("Error")});
  for (const Line &line : lines) {
    Row &row = rows.emplace_back(Row{line.name, formatTime(line.measuredUs)});
    for (const std::optional<double> predictedUs : line.predictedUs) {
      const double error = 100 * (predictedUs.value_or(0) / std::max(line.measuredUs, 1e-9) - 1);
      row.emplace_back(predictedUs ? formatTime(*predictedUs) : "-");
      row.emplace_back(predictedUs && line.measuredUs > 0
                           ? llvm::formatv("{0}{1:f1}%", error > 0 ? "+" : "", error).str()
                           : "",
                       std::abs(error) > 10 ? std::optional(llvm::raw_ostream::YELLOW)
                                            : std::nullopt);
    }
  }
  writeTable(rows, "lr", stream);
  stream << "\n";
}

json::Array linesAsJson(const Validation &validation, ArrayRef<Line> lines) {
  json::Array list;
  for (const Line &line : lines) {
    json::Object predicted;
    for (const auto [spec, timeUs] : llvm::zip(validation.specs, line.predictedUs))
      predicted[spec.name] = timeUs;
    list.push_back(json::Object{{"name", jsonText(line.name)},
                                {"time_us", line.measuredUs},
                                {"predicted_us", std::move(predicted)}});
  }
  return list;
}

json::Object scoreAsJson(const Validation::Score &score) {
  return json::Object{{"scale", score.scale},
                      {"median_error_percent", score.medianErrorPercent},
                      {"within_10_percent", score.withinTenPercent},
                      {"within_15_percent", score.withinFifteenPercent}};
}

} // namespace

void writeValidationTable(const Validation &validation, llvm::raw_ostream &stream) {
  constexpr size_t mostKinds = 15;
  writeLines(validation, "Model", validation.models, stream);
  if (!validation.kinds.empty())
    writeLines(validation, "Ops, each alone", ArrayRef(validation.kinds).take_front(mostKinds),
               stream);
  std::vector<Row> rows{headings({"Spec", "Costs", "Median error", "Within 10%", "Within 15%",
                                  "Best scale", "Then median", "Within 10%"})};
  for (const auto [index, spec] : llvm::enumerate(validation.specs)) {
    const Validation::Score plain = validation.scoreOf(index, /*rescales=*/false);
    const Validation::Score scaled = validation.scoreOf(index, /*rescales=*/true);
    rows.push_back({spec.name, spec.provenance, percentText(plain.medianErrorPercent),
                    percentText(plain.withinTenPercent), percentText(plain.withinFifteenPercent),
                    formatNumber(scaled.scale), percentText(scaled.medianErrorPercent),
                    percentText(scaled.withinTenPercent)});
  }
  writeTable(rows, "llr", stream);
  stream << llvm::formatv("\nThe times of {0} were {1}.\n",
                          counted(validation.models.size(), "model"), validation.source);
  for (const auto &[name, reason] : validation.skipped)
    stream << printable(llvm::formatv("Left out {0}: {1}", name, reason).str()) << "\n";
}

void writeValidationJson(const Validation &validation, llvm::raw_ostream &stream) {
  json::Array specs;
  for (const auto [index, spec] : llvm::enumerate(validation.specs)) {
    json::Object entry = scoreAsJson(validation.scoreOf(index, /*rescales=*/false));
    entry["name"] = spec.name;
    entry["provenance"] = spec.provenance;
    entry["rescaled"] = scoreAsJson(validation.scoreOf(index, /*rescales=*/true));
    specs.push_back(std::move(entry));
  }
  json::Array skipped;
  for (const auto &[name, reason] : validation.skipped)
    skipped.push_back(json::Object{{"name", jsonText(name)}, {"reason", jsonText(reason)}});
  stream << llvm::formatv(
      "{0:2}\n", json::Value(json::Object{{"format", 1},
                                          {"source", jsonText(validation.source)},
                                          {"specs", std::move(specs)},
                                          {"models", linesAsJson(validation, validation.models)},
                                          {"op_kinds", linesAsJson(validation, validation.kinds)},
                                          {"skipped", std::move(skipped)}}));
}

void writeValidationPlot(const Validation &validation, llvm::raw_ostream &stream) {
  constexpr double margin = 60, side = 440;
  const auto [least, most] = std::ranges::minmax(validation.models, {}, &Line::measuredUs);
  const double low = std::floor(std::log10(least.measuredUs) - 0.1);
  const double high = std::ceil(std::log10(most.measuredUs) + 0.1);
  const auto along = [&](double timeUs) {
    return side * std::clamp((std::log10(timeUs) - low) / (high - low), 0.0, 1.0);
  };
  stream
      << R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 520 560" width="520" font-family="sans-serif" font-size="12">)"
         "\n"
         R"(<rect width="520" height="560" fill="white"/>)"
         "\n"
      << llvm::formatv(R"svg(<g transform="translate({0} {1})">)svg", margin, margin + side)
      << "\n";
  for (int power = static_cast<int>(low); power <= high; ++power) {
    const double timeUs = std::pow(10, power);
    stream
        << llvm::formatv(
               R"(<path d="M{0} 0V-{1}M0 -{0}H{1}" stroke="#ddd"/><text x="{0}" y="16" text-anchor="middle">{2}</text><text x="-6" y="{3}" text-anchor="end">{2}</text>)",
               along(timeUs), side, formatNumber(timeUs), 4 - along(timeUs))
        << "\n";
  }
  const double band = side * std::log10(1.1) / (high - low);
  stream
      << llvm::formatv(
             R"svg(<path d="M0 0L{0} -{0}" stroke="#bbb" stroke-width="{1}"/><text x="{2}" y="38" text-anchor="middle">Time in us, {3}</text><text transform="rotate(-90)" x="{2}" y="-46" text-anchor="middle">Predicted (the band is 10% to each side)</text>)svg",
             side, band * M_SQRT2, side / 2, markupText(validation.source))
      << "\n";
  for (const auto [index, spec] : llvm::enumerate(validation.specs)) {
    // Other specs may have no unit at all, so they are drawn at their best scale.
    const double scale = index == 0 ? 1 : validation.scoreOf(index, /*rescales=*/true).scale;
    stream << llvm::formatv(
                  R"(<g fill="{0}"><text x="{1}" y="{2}" font-weight="bold">{3}{4}</text>)",
                  colourOf(index), 8, -side + 16 + 16 * static_cast<double>(index),
                  markupText(spec.name), index == 0 ? "" : ", at its best scale")
           << "\n";
    for (const Line &line : validation.models)
      if (const std::optional<double> predictedUs = line.predictedUs[index])
        stream
            << llvm::formatv(
                   R"(<circle cx="{0}" cy="-{1}" r="3.5" fill-opacity=".8"><title>{2}</title></circle>)",
                   along(line.measuredUs), along(scale * *predictedUs), markupText(line.name))
            << "\n";
    stream << "</g>\n";
  }
  stream << "</g>\n</svg>\n";
}

} // namespace tac
