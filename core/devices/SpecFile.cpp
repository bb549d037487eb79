#include "core/devices/SpecFile.h"

#include "core/devices/SpecParser.h"
#include "core/support/Files.h"

#include <yaml-cpp/depthguard.h>

namespace tac {
namespace {

using yaml::Entry;

constexpr int64_t specFormat = 1;
constexpr size_t maxAncestors = 8;

/// Comes before any other check: a later format may have keys that this one lacks.
void checkFormat(const Entry &document) {
  if (!document.value.IsMap())
    yaml::reject(document.value, "not a device spec: it should start with `format: 1`");
  const std::optional<Entry> format = document.find("format");
  if (!format)
    yaml::reject(document.value, "a device spec needs the line `format: 1`");
  if (format->count() != specFormat)
    yaml::reject(format->key, llvm::formatv("format {0} is unknown; this tool reads format {1}",
                                            format->count(), specFormat));
}

/// yaml-cpp's Load reads one document and ignores the rest, and LoadAll can loop forever on damaged
/// input.
void rejectSecondDocument(StringRef text) {
  bool hasEntries = false;
  bool isInSecond = false;
  YAML::Mark mark;
  for (const StringRef line : llvm::split(text, '\n')) {
    const bool isEntry = line.split('#').first.contains(':') && !line.starts_with("%");
    isInSecond = isInSecond || (hasEntries && (line.starts_with("---") || line.starts_with("...")));
    if (isInSecond && isEntry)
      throw YAML::Exception(mark, "a file describes one device, but a second document starts here");
    hasEntries = hasEntries || isEntry;
    ++mark.line;
  }
}

Expected<Entry> parseDocument(const SpecSource &source) {
  const StringRef text = source.text;
  // YAML counts a lone carriage return as a line end, and yaml-cpp does not.
  std::string lines = source.text;
  if (!text.contains('\n'))
    std::ranges::replace(lines, '\r', '\n');
  try {
    const Entry document{YAML::Node("the spec"), YAML::Load(lines)};
    checkFormat(document);
    rejectSecondDocument(lines);
    return document;
  } catch (const YAML::DeepRecursion &error) {
    return fail("{0}:{1}: it nests too deeply", source.path, error.mark.line + 1);
  } catch (const YAML::ParserException &error) {
    const char *advice = text.contains("\n\t")
                             ? "; the file has tabs, and YAML indents only with spaces"
                         : text.contains("\xC2\xA0")
                             ? "; the file has no-break spaces, which YAML does not count as spaces"
                         : text.contains("```") ? "; remove the lines with ```"
                                                : "";
    return yaml::errorIn(source.path, YAML::Exception(error.mark, error.msg + advice));
  } catch (const YAML::Exception &error) {
    return yaml::errorIn(source.path, error);
  }
}

/// Appends the layers of the spec's ancestors, base first, and then its own.
Error addLayers(SpecSource source, SpecLookup lookup, size_t depth,
                std::vector<SpecLayer> &layers) {
  TAC_ASSIGN(const Entry document, parseDocument(source));
  TAC_TRY(yaml::reading(source.path, [&] {
    const std::optional<Entry> parent = document.find("extends");
    if (!parent)
      return;
    if (depth == maxAncestors)
      yaml::reject(parent->key, llvm::formatv("specs extend each other in a circle, or more than "
                                              "{0} deep",
                                              maxAncestors));
    if (isSpecFile(parent->text())) {
      SpecSource file = yaml::orReject(parent->key, readSource(source.beside(parent->text())));
      if (Error error = addLayers(std::move(file), lookup, depth + 1, layers))
        yaml::reject(parent->key, llvm::toString(std::move(error)));
    } else if (const DeviceSpec *device = lookup ? lookup(parent->text()) : nullptr) {
      for (const SpecSource &inherited : device->sources)
        layers.push_back({inherited, yaml::orReject(parent->key, parseDocument(inherited))});
    } else {
      yaml::reject(parent->key, "it extends '" + parent->text() +
                                    "', which is neither a loaded device nor a .yaml file");
    }
  }));
  layers.push_back({std::move(source), document});
  return Error::success();
}

} // namespace

Expected<SpecSource> readSource(StringRef path) {
  TAC_ASSIGN(const SharedBuffer file, within(path, readFile(path, maxSpecBytes)));
  return SpecSource{path.str(), file->getBuffer().str()};
}

Expected<DeviceSpec> parseSpec(StringRef text, StringRef path, SpecLookup lookup) {
  std::vector<SpecLayer> layers;
  TAC_TRY(addLayers({path.str(), text.str()}, lookup, 0, layers));
  return specFrom(layers);
}

Expected<DeviceSpec> loadSpec(StringRef path) {
  TAC_ASSIGN(const SpecSource source, readSource(path));
  return parseSpec(source.text, path, nullptr);
}

} // namespace tac
