#include "core/support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tac {

std::string formatBytes(uint64_t bytes) {
  if (bytes < 1024)
    return counted(bytes, "byte");
  constexpr std::array units{"KiB", "MiB", "GiB", "TiB"};
  double amount = static_cast<double>(bytes) / 1024;
  size_t unit = 0;
  for (; amount >= 1024 && unit + 1 < units.size(); ++unit)
    amount /= 1024;
  return llvm::formatv("{0:f1} {1}", amount, units[unit]);
}

Expected<int64_t> parseAmount(llvm::StringRef text) {
  const llvm::StringRef digits =
      text.trim().take_while([](char each) { return llvm::isDigit(each) || each == '.'; });
  const std::string unit = text.trim().drop_front(digits.size()).trim().upper();
  const size_t power = unit.empty() || unit == "B" ? 0 : llvm::StringRef(" KMG").find(unit[0]);
  const llvm::StringRef tail = llvm::StringRef(unit).substr(1);
  double amount = 0;
  if (digits.getAsDouble(amount) || power == llvm::StringRef::npos ||
      !llvm::is_contained({"", "B", "IB"}, tail) || amount > 1e15 ||
      (power == 0 && amount != std::floor(amount)))
    return fail("'{0}' is not an amount such as 3, 512K or 2M", text);
  return static_cast<int64_t>(std::min(amount * std::pow(tail == "B" ? 1000 : 1024, power), 1e18));
}

std::string formatNumber(double value) {
  std::string text;
  llvm::raw_string_ostream(text) << llvm::format("%g", value);
  return text;
}

std::string formatTime(double microseconds) {
  return microseconds < 10'000 ? llvm::formatv("{0:f1} us", microseconds).str()
                               : llvm::formatv("{0:f2} ms", microseconds / 1000).str();
}

std::string formatShape(llvm::ArrayRef<int64_t> shape) {
  return llvm::formatv("[{0}]", llvm::iterator_range(shape));
}

std::string counted(uint64_t count, llvm::StringRef noun) {
  return llvm::formatv("{0:N} {1}{2}", count, noun, count == 1 ? "" : "s");
}

std::string didYouMean(llvm::StringRef typed, llvm::ArrayRef<llvm::StringRef> candidates) {
  if (candidates.empty())
    return "there are none";
  const llvm::StringRef start = typed.take_front(64);
  const auto distance = [&](llvm::StringRef name) { return start.edit_distance_insensitive(name); };
  return llvm::formatv("did you mean '{0}'?", *std::ranges::min_element(candidates, {}, distance));
}

std::string printable(llvm::StringRef text) {
  std::string safe;
  for (const unsigned char character : text) {
    if ((character < ' ' && character != '\n' && character != '\t') || character == 0x7f)
      safe += llvm::formatv("\\x{0:x-2}", unsigned{character});
    else
      safe += static_cast<char>(character);
  }
  return safe;
}

std::string markupText(llvm::StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream stream(escaped);
  llvm::printHTMLEscaped(
      printable(llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text)), stream);
  return escaped;
}

} // namespace tac
