#include "core/bench/CsvTable.h"

namespace tac {
namespace {

/// Profilers do not quote a name such as "Convolution (NHWC, F32)", so parentheses act as quotes
/// too.
std::vector<std::string> cellsOf(StringRef line, char separator) {
  std::vector<std::string> cells(1);
  const bool isBalanced = line.count('(') == line.count(')');
  bool isQuoted = false;
  int depth = 0;
  for (const char each : line) {
    if (each == '"')
      isQuoted = !isQuoted;
    else if (each == separator && !isQuoted && depth <= 0)
      cells.emplace_back();
    else
      cells.back() += each;
    depth += isBalanced ? (each == '(') - (each == ')') : 0;
  }
  for (std::string &cell : cells)
    cell = StringRef(cell).trim().str();
  while (!cells.empty() && cells.back().empty())
    cells.pop_back();
  return cells;
}

/// Removes the no-break spaces that spreadsheets use as thousands separators.
std::string ungrouped(StringRef cell) {
  std::string text = cell.str();
  for (const StringRef space : {"\u00A0", "\u202F"})
    text = llvm::join(llvm::split(text, space), "");
  return text;
}

/// Infers the decimal mark from one number, unless it is ambiguous, as "1,234" is.
char decimalMarkOf(StringRef number) {
  const size_t last = number.find_last_of(".,");
  if (last == StringRef::npos)
    return 0;
  const char mark = number[last];
  const char other = mark == '.' ? ',' : '.';
  if (number.count(mark) > 1)
    return other;
  const bool looksGrouped = last >= 1 && last <= 3 && number[0] != '0' &&
                            number.size() == last + 4 &&
                            llvm::all_of(number.take_back(3), llvm::isDigit);
  return looksGrouped ? '\0' : mark;
}

bool isWellGrouped(StringRef whole, char group) {
  SmallVector<StringRef> groups;
  whole.split(groups, group);
  return groups.size() == 1 ||
         (groups[0].size() <= 3 && llvm::all_of(ArrayRef(groups).drop_front(),
                                                [](StringRef each) { return each.size() == 3; }));
}

} // namespace

std::string CsvTable::keyOf(StringRef name) {
  std::string key = name.lower();
  for (const StringRef micro : {"\xC2\xB5", "\xCE\xBC"})
    if (const size_t at = key.find(micro); at != std::string::npos)
      key.replace(at, micro.size(), "u");
  std::erase_if(key, std::not_fn(llvm::isAlnum));
  return key;
}

std::optional<CsvTable> CsvTable::find(StringRef text, ArrayRef<ArrayRef<StringRef>> required,
                                       size_t after) {
  text.consume_front("\xEF\xBB\xBF");
  CsvTable csv;
  size_t number = 0;
  std::string record;
  bool isQuoted = false;
  for (const StringRef line : llvm::split(text, text.contains('\n') ? '\n' : '\r')) {
    if (++number <= after)
      continue;
    if (!csv.marks.empty()) {
      // A quoted cell may hold line ends.
      record += line;
      isQuoted ^= line.count('"') % 2 == 1;
      if (isQuoted && line.end() != text.end()) {
        record += '\n';
        continue;
      }
      if (Line row{number, cellsOf(std::exchange(record, {}), csv.separator)}; !row.cells.empty())
        csv.lines.push_back(std::move(row));
      continue;
    }
    for (const char separator : {',', ';', '\t', '|'}) {
      if (!csv.marks.empty() || !line.contains(separator))
        continue;
      csv.separator = separator;
      csv.header = {number, cellsOf(line, separator)};
      if (llvm::all_of(required, [&](ArrayRef<StringRef> names) { return csv.column(names); }))
        csv.marks.resize(csv.header.cells.size());
    }
  }
  for (const Line &line : csv.lines)
    for (auto [mark, cell] : llvm::zip(csv.marks, line.cells))
      if (mark == 0 && !cell.empty() && llvm::isDigit(cell[0]))
        mark = decimalMarkOf(ungrouped(cell));
  return csv.marks.empty() ? std::nullopt : std::optional(std::move(csv));
}

std::optional<size_t> CsvTable::column(ArrayRef<StringRef> names) const {
  for (const StringRef name : names)
    for (const auto [index, cell] : llvm::enumerate(header.cells))
      if (keyOf(cell) == name)
        return index;
  return std::nullopt;
}

Expected<double> CsvTable::number(const Line &line, size_t column) const {
  const std::string text = ungrouped(line.cell(column));
  const StringRef cell = text;
  const auto bad = [&](StringRef advice) {
    return fail("{0}: '{1}' under '{2}' {3}", line.number, cell, header.cells[column], advice);
  };
  char mark = marks[column];
  // If commas separate the cells, a point must be the decimal mark.
  if (mark == 0 && (!cell.contains(',') && (separator == ',' || !cell.contains('.'))))
    mark = '.';
  if (mark == 0)
    return bad(
        "could have a decimal mark or a thousands mark; write it with more or fewer decimals");
  const char group = mark == '.' ? ',' : '.';
  std::string plain = cell.str();
  std::erase(plain, group);
  std::ranges::replace(plain, ',', '.');
  double value = 0;
  if (!isWellGrouped(cell.split(mark).first, group) || cell.split(mark).second.contains(group) ||
      StringRef(plain).getAsDouble(value) || !(value >= 0 && value <= 1e15))
    return bad("is not a number from 0 to 1e15, written as the others in its column are");
  return value;
}

} // namespace tac
