#include "core/bench/FittedSpec.h"

#include "core/support/Table.h"
#include "core/support/Text.h"

#include "llvm/Support/Format.h"

#include <yaml-cpp/yaml.h>

namespace tac {
namespace {

std::string quoted(const std::string &text) { return YAML::Dump(YAML::Node(text)); }

/// Formats a number in a form that every YAML parser reads as a float.
std::string numberText(double value) {
  std::string text;
  llvm::raw_string_ostream(text) << llvm::format("%#.4g", value);
  return text.ends_with('.') ? text + "0" : text;
}

std::string listOf(ArrayRef<OpCode> codes) {
  return llvm::join(llvm::map_range(codes, [](OpCode code) { return operatorFor(code).name(); }),
                    ", ");
}

void writeFit(const Fit &fit, llvm::raw_ostream &stream) {
  stream << "\nfit:\n  machine: " << quoted(fit.machine) << "\n";
  if (fit.threads)
    stream << "  threads: " << *fit.threads << "\n";
  stream << "  benchmarks: " << fit.benchmarks.value_or(0) << "\n";
  if (fit.medianErrorPercent && fit.withinTenPercent)
    stream << llvm::formatv("  median_error_percent: {0:f1}\n  within_10_percent: {1:f1}\n",
                            *fit.medianErrorPercent, *fit.withinTenPercent);
  stream << "  scale_of_other_ops: " << numberText(fit.othersScale) << "\n";
}

void writeFusions(ArrayRef<FusionRule> fusions, llvm::raw_ostream &stream) {
  stream << "\nfusions:" << (fusions.empty() ? " []\n" : "\n");
  // Rules that differ only in their precision share a line.
  llvm::MapVector<std::string, SmallVector<StringRef>, std::map<std::string, unsigned>> lines;
  for (const FusionRule &rule : fusions)
    for (const Precision precision : allPrecisions)
      if (rule.precisions.contains(precision))
        lines[llvm::formatv("first: [{0}], then: [{1}]{2}", listOf(rule.first), listOf(rule.then),
                            rule.freesFirst ? ", free: first" : "")]
            .push_back(nameOf(precision));
  for (const auto &[pair, precisions] : lines)
    stream << "  - {" << pair << ", precisions: [" << llvm::join(precisions, ", ") << "]}\n";
}

void writeOp(Precision precision, const CostModel::OpFit &op, llvm::raw_ostream &stream) {
  stream << llvm::formatv("      {0}:  # {1}, median error {2}\n        fitted:\n",
                          nameOf(precision), counted(op.benchmarks, "benchmark"),
                          percentText(op.fit.medianErrorPercent));
  for (const std::vector<Term> &terms : op.regression.formula.sums) {
    const auto entries = llvm::map_to_vector(terms, [](const Term &term) {
      return (term.factors.empty() ? "\"1\"" : term.str()) + ": " + numberText(term.weightUs);
    });
    stream << (terms.size() <= 2 ? "          - {" + llvm::join(entries, ", ") + "}\n"
                                 : "          - " + llvm::join(entries, "\n            ") + "\n");
  }
}

} // namespace

void writeFittedSpec(const CostModel &model, const SpecHeading &heading,
                     llvm::raw_ostream &stream) {
  stream
      << "# Fitted by `tac-driver bench`. An op costs the largest of its sums, in microseconds.\n"
         "# Errors are those on benchmarks that were held out.\n"
      << llvm::formatv("format: 1\nname: {0}\nextends: {1}\nprovenance: {2}\n",
                       quoted(heading.name), quoted(heading.parent), heading.provenance)
      << (heading.isDefault ? "" : "default: false\n");
  writeFit(model.fit, stream);
  if (model.link)
    stream << "\nlinks:\n  host: {latency_us: " << numberText(model.link->latencyUs)
           << ", gb_per_s: " << numberText(std::min(model.link->gbPerS.value_or(INFINITY), 1e9))
           << "}\n";
  if (model.fusions)
    writeFusions(*model.fusions, stream);
  stream << "\nops:\n";
  std::optional<OpCode> last;
  for (const auto &[kind, op] : model.ops) {
    if (std::exchange(last, kind.first) != kind.first)
      stream << "  " << operatorFor(kind.first).name() << ":\n    cost:\n";
    writeOp(kind.second, op, stream);
  }
}

void writeFitSummary(const CostModel &model, llvm::raw_ostream &stream) {
  constexpr size_t mostRows = 12;
  auto ops = llvm::to_vector(llvm::make_pointer_range(model.ops));
  std::ranges::sort(ops, std::greater(), [](const auto *op) {
    return std::pair(op->second.benchmarks, op->second.totalUs);
  });

  std::vector<Row> rows{
      headings({"Op", "Precision", "Benchmarks", "Terms", "Median error", "Within 10%"})};
  for (const auto *entry : ArrayRef(ops).take_front(mostRows)) {
    const auto &[kind, op] = *entry;
    rows.push_back(
        {operatorFor(kind.first).name().str(), nameOf(kind.second).str(),
         std::to_string(op.benchmarks),
         std::to_string(llvm::sum_of(llvm::map_range(
             op.regression.formula.sums, [](const auto &terms) { return terms.size(); }))),
         percentText(op.fit.medianErrorPercent), percentText(op.fit.withinTenPercent)});
  }
  rows.push_back({heading(llvm::formatv("All {0}, held out", counted(ops.size(), "kind"))), "",
                  std::to_string(model.fit.benchmarks.value_or(0)), "",
                  percentText(model.fit.medianErrorPercent),
                  percentText(model.fit.withinTenPercent)});
  writeTable(rows, "llr", stream);
}

} // namespace tac
