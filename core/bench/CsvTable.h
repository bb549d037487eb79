// Finds a table in a CSV file, as programs and spreadsheets write them.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

class CsvTable {
public:
  struct Line {
    size_t number; ///< From 1.
    std::vector<std::string> cells;

    /// Returns the cell in this column, or an empty string if the line is shorter.
    StringRef cell(size_t column) const {
      return column < cells.size() ? StringRef(cells[column]) : StringRef();
    }
  };

  /// Normalizes a column name to its letters and digits in lower case, with "u" for the micro sign.
  static std::string keyOf(StringRef name);

  /// The first table below line `after` whose header has a column of each group of names. Names
  /// match on their letters and digits, in any case.
  static std::optional<CsvTable> find(StringRef text, ArrayRef<ArrayRef<StringRef>> required,
                                      size_t after = 0);

  /// Returns the index of the first of `names` that the header has.
  std::optional<size_t> column(ArrayRef<StringRef> names) const;
  /// Parses a cell as a non-negative number. Error messages start with the line number.
  Expected<double> number(const Line &line, size_t column) const;

  Line header;
  /// The non-empty lines from the header to the end of the file.
  std::vector<Line> lines;

private:
  /// The decimal mark of each column: '.', ',', or 0 if its values do not reveal it.
  std::vector<char> marks;
  char separator = ',';
};

} // namespace tac
