#include "core/check/Exclusions.h"

#include "core/generate/Recipe.h"

#include "llvm/Support/FileSystem.h"

#include <filesystem>
#include <set>
#include <yaml-cpp/yaml.h>

namespace tac {

Expected<std::string> specWithout(const DeviceSpec &spec, StringRef culprits, StringRef path) {
  for (const SpecSource &source : spec.sources)
    if (llvm::sys::fs::equivalent(source.path, path))
      return fail(ErrorKind::BadOptions,
                  "{0}: the exclusions extend this spec, so they need a file of their own", path);
  std::map<OpCode, std::set<Precision>> failed;
  SmallVector<StringRef> names;
  llvm::SplitString(culprits, names, ",");
  for (const StringRef name : names) {
    TAC_ASSIGN(const Recipe recipe, Recipe::parse(name));
    failed[recipe.op].insert(recipe.precision);
  }
  std::error_code ignored;
  YAML::Node document;
  document["format"] = 1;
  document["name"] = spec.name;
  document["extends"] = std::filesystem::proximate(
                            spec.path, std::filesystem::absolute(path.str()).parent_path(), ignored)
                            .string();
  for (const auto &[code, precisions] : failed) {
    const OpRule *rule = spec.ruleFor(code);
    if (!rule)
      continue;
    YAML::Node kept(YAML::NodeType::Sequence);
    kept.SetStyle(YAML::EmitterStyle::Flow);
    for (const Precision precision : allPrecisions)
      if (rule->precisions.contains(precision) && !precisions.contains(precision))
        kept.push_back(nameOf(precision).str());
    document["ops"][operatorFor(code).name().str()]["precisions"] = kept;
  }
  return "# Written by `tac-driver check`. Each op keeps the precisions at which it did not "
         "fail.\n" +
         YAML::Dump(document) + "\n";
}

} // namespace tac
