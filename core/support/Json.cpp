#include "core/support/Json.h"

#include "core/support/Files.h"

#include <charconv>

namespace tac {
namespace {

using llvm::StringRef;

constexpr uint64_t maxJsonBytes = uint64_t{4} << 30;

/// LLVM's parser recurses on brackets. Our files nest five deep.
bool nestsTooDeeply(StringRef text) {
  int64_t depth = 0;
  bool inString = false;
  for (size_t index = 0; index < text.size() && depth <= 100; ++index) {
    if (text[index] == '\\')
      ++index;
    else if (text[index] == '"')
      inString = !inString;
    else if (!inString)
      depth += StringRef("[{").contains(text[index]) - StringRef("]}").contains(text[index]);
  }
  return depth > 100;
}

} // namespace

llvm::json::Value jsonText(StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

void writeNumber(llvm::json::OStream &out, std::optional<double> value) {
  if (!value)
    return out.value(nullptr);
  std::array<char, 32> digits{};
  const char *end =
      std::to_chars(digits.begin(), digits.end(), *value, std::chars_format::general, 9).ptr;
  out.rawValue(StringRef(digits.data(), end - digits.data()));
}

Expected<llvm::json::Value> readJson(StringRef path) {
  TAC_ASSIGN(const SharedBuffer file, readFile(path, maxJsonBytes));
  return parseJson(file->getBuffer());
}

Expected<llvm::json::Value> parseJson(StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  if (nestsTooDeeply(text))
    return fail("it nests over 100 deep");
  return within("not valid JSON in UTF-8", llvm::json::parse(text));
}

} // namespace tac
