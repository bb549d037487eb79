// The cheapest plan of each model under each of several sets of devices.
#pragma once

#include "core/advise/Advice.h"

namespace tac {

struct Comparison {
  struct Column {
    std::string name, provenance;
  };
  struct Line {
    std::string model;
    /// For each column; nothing if its devices cannot run the model.
    std::vector<std::optional<double>> costsUs;
  };

  std::vector<Column> columns;
  std::vector<Line> lines;
  /// Why some have none.
  std::vector<std::string> notes;
};

/// Each of `sets` names a device, or several joined by '+'. The host is added to each.
Expected<Comparison> compare(const Registry &registry, ArrayRef<std::string> sets,
                             const StudyOptions &options);

void writeComparisonTable(const Comparison &comparison, llvm::raw_ostream &stream);
void writeComparisonJson(const Comparison &comparison, llvm::raw_ostream &stream);

} // namespace tac
