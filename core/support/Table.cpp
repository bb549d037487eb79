#include "core/support/Table.h"

#include "core/support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Unicode.h"

namespace tac {
namespace {

size_t widthOf(llvm::StringRef text) {
  const int columns = llvm::sys::unicode::columnWidthUTF8(text);
  return columns < 0 ? text.size() : columns;
}

} // namespace

Row headings(llvm::ArrayRef<std::string> texts) {
  Row row;
  for (const std::string &text : texts)
    row.push_back(heading(text));
  return row;
}

void writeTable(llvm::ArrayRef<Row> rows, llvm::StringRef alignment, llvm::raw_ostream &stream) {
  const bool hasColours =
      stream.has_colors() && llvm::sys::Process::GetEnv("NO_COLOR").value_or("").empty();
  stream.enable_colors(hasColours);
  std::vector<size_t> widths;
  for (const Row &row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (auto [width, cell] : llvm::zip(widths, row))
      width = std::max(width, widthOf(printable(cell.text)));
  }
  for (const Row &row : rows) {
    // Padding is deferred until text follows it, so that lines have no trailing spaces.
    size_t owed = 0;
    for (const auto [column, cell] : llvm::enumerate(row)) {
      const std::string text = printable(cell.text);
      const size_t padding = widths[column] - widthOf(text);
      const bool isRight = alignment[std::min(column, alignment.size() - 1)] == 'r';
      owed += isRight ? padding : 0;
      if (!text.empty()) {
        stream.indent(std::exchange(owed, 0));
        if (cell.colour)
          stream.changeColor(*cell.colour, /*Bold=*/true);
        stream << text;
        if (cell.colour)
          stream.resetColor();
      }
      owed += (isRight ? 0 : padding) + 2;
    }
    stream << "\n";
  }
}

} // namespace tac
