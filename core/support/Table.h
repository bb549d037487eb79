// Aligned columns for a terminal.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"

#include <optional>
#include <string>
#include <vector>

namespace tac {

struct Cell {
  Cell(std::string text, std::optional<llvm::raw_ostream::Colors> colour = {})
      : text(std::move(text)), colour(colour) {}
  Cell(const char *text) : text(text) {}

  std::string text;
  /// Shown only on a terminal, and not with NO_COLOR set.
  std::optional<llvm::raw_ostream::Colors> colour;
};
using Row = std::vector<Cell>;

/// Returns a bold cell in the terminal's own colour.
inline Cell heading(std::string text) { return {std::move(text), llvm::raw_ostream::SAVEDCOLOR}; }
Row headings(llvm::ArrayRef<std::string> texts);

/// Columns whose letter in `alignment` is 'r' are aligned to the right; its last letter repeats.
void writeTable(llvm::ArrayRef<Row> rows, llvm::StringRef alignment, llvm::raw_ostream &stream);

} // namespace tac
