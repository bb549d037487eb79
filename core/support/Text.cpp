#include "core/support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <algorithm>
#include <array>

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
