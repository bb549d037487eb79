#include "core/devices/DeviceSpec.h"

#include <filesystem>

namespace tac {

bool isSpecFile(StringRef path) {
  return path.ends_with_insensitive(".yaml") || path.ends_with_insensitive(".yml");
}

bool isDeviceName(StringRef name) {
  return !name.empty() && name.size() <= 64 && llvm::isAlnum(name[0]) &&
         llvm::all_of(name, [](char each) {
           return llvm::isAlnum(each) || StringRef("_-.").contains(each);
         });
}

std::string SpecSource::beside(StringRef file) const {
  return (std::filesystem::path(path).parent_path() / file.str()).string();
}

const OpRule *DeviceSpec::ruleFor(OpCode code, StringRef customCode) const {
  const auto find = [&](StringRef key) {
    const auto entry = ops.find(key);
    return entry == ops.end() ? nullptr : &entry->second;
  };
  const OpRule *rule = customCode.empty()       ? nullptr
                       : code == OpCode::CUSTOM ? find(("CUSTOM:" + customCode).str())
                                                : find(customCode);
  const StringRef name = operatorFor(code).name();
  rule = rule ? rule : find(name);
  const bool isUnknown = code == OpCode::CUSTOM || code == newerOperator || !customCode.empty();
  return rule || (!isHost && isUnknown) || lacking.contains(name) ? rule : find("*");
}

} // namespace tac
