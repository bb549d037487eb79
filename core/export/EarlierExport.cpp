#include "core/export/EarlierExport.h"

#include "core/support/Json.h"

#include "llvm/Support/Regex.h"

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

namespace tac {
namespace {

/// Returns the type of a file without following symbolic links.
fs::file_type typeOf(llvm::StringRef path) { return fs::get_file_type(path, /*Follow=*/false); }

/// Returns the files that a manifest lists, or nullopt if it does not look like one of our exports.
std::optional<std::set<std::string>> filesListedBy(const json::Value &manifest) {
  const json::Object *root = manifest.getAsObject();
  const json::Array *entries =
      root && root->getInteger("format") == 1 ? root->getArray("entries") : nullptr;
  if (!entries || entries->empty())
    return std::nullopt;
  const llvm::Regex exportedName(R"(^([0-9]{3,}_[^/]+|initial_state)\.(tflite|bin)$)");
  std::set<std::string> files;
  const auto add = [&](const json::Value *field) {
    const llvm::StringRef name = field ? field->getAsString().value_or("") : "";
    files.insert(name.str());
    return exportedName.match(name) && !name.contains('\0');
  };
  if (const json::Value *initial = root->get("initial_state"); initial && !add(initial))
    return std::nullopt;
  for (const json::Value &each : *entries) {
    const json::Object *entry = each.getAsObject();
    const json::Array *partitions =
        entry && entry->getString("signature") ? entry->getArray("partitions") : nullptr;
    if (!partitions)
      return std::nullopt;
    for (const json::Value &element : *partitions) {
      const json::Object *partition = element.getAsObject();
      if (!partition || !partition->get("device") || !add(partition->get("file")) ||
          (partition->get("blob") && !add(partition->get("blob"))))
        return std::nullopt;
    }
  }
  return files;
}

} // namespace

Expected<EarlierExport> EarlierExport::find(llvm::StringRef folder) {
  EarlierExport earlier(folder);
  const std::string path = earlier.pathOf(manifestFile);
  if (typeOf(path) == fs::file_type::regular_file) {
    const std::optional<json::Value> manifest = llvm::expectedToStdOptional(readJson(path));
    if (auto listed = manifest ? filesListedBy(*manifest) : std::nullopt) {
      earlier.files = std::move(*listed);
      earlier.files.insert(manifestFile.str());
    }
  }
  // An export writes only regular files, so anything else was put there since.
  std::erase_if(earlier.files, [&](const std::string &file) {
    return typeOf(earlier.pathOf(file)) != fs::file_type::regular_file;
  });
  TAC_TRY(earlier.checkMayWrite(manifestFile.str()));
  return earlier;
}

Error EarlierExport::checkMayWrite(const std::string &file) const {
  if (fs::file_status status;
      files.contains(file) || fs::status(pathOf(file), status, /*follow=*/false))
    return Error::success();
  return fail("{0} is not from an earlier export; move it, or choose another folder", pathOf(file));
}

void EarlierExport::stageRemoval(OutputFiles &outputs) const {
  for (const std::string &file : files)
    outputs.stageRemoval(pathOf(file));
}

} // namespace tac
