// Finds a table in a CSV file, as programs and spreadsheets write them.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

class CsvTable {
public:
  struct Line {
    size_t number; ///< From 1.
    std::vector<std::string> cells;

    /// Empty beyond its last cell.
    StringRef cell(size_t column) const {
      return column < cells.size() ? StringRef(cells[column]) : StringRef();
    }
  };

  /// Its letters and digits in lower case, with "u" for the micro sign.
  static std::string keyOf(StringRef name);

  /// The first table below line `after` whose header has a column of each group of names. Names
  /// match on their letters and digits, in any case.
  static std::optional<CsvTable> find(StringRef text, ArrayRef<ArrayRef<StringRef>> required,
                                      size_t after = 0);

  /// The first of these columns that it has.
  std::optional<size_t> column(ArrayRef<StringRef> names) const;
  /// Not negative. Errors start with the line.
  Expected<double> number(const Line &line, size_t column) const;

  Line header;
  /// Up to the end of the file, without empty ones.
  std::vector<Line> lines;

private:
  /// Which of '.' and ',' each column is seen to use as its decimal mark; 0 if it does not show.
  std::vector<char> marks;
  char separator = ',';
};

} // namespace tac
