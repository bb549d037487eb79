#include "core/devices/DeviceSpec.h"

#include "core/devices/RuleParser.h"
#include "core/support/Files.h"

#include <filesystem>
#include <yaml-cpp/depthguard.h>

namespace tac {
namespace {

using yaml::Entry;

constexpr int64_t specFormat = 1;
constexpr size_t maxEntries = 256;
constexpr StringRef provenances[] = {"measured", "estimated", "datasheet", "illustrative"};

/// Device names go into option lists, file names and symbols.
std::string parseName(const Entry &entry) {
  std::string name = entry.text();
  if (name.empty() || name.size() > 64 || !llvm::isAlnum(name[0]) ||
      !llvm::all_of(
          name, [](char each) { return llvm::isAlnum(each) || StringRef("_-.").contains(each); }))
    yaml::reject(entry.key,
                 "'" + entry.name() + "' takes up to 64 letters, digits, '_', '-' and '.'");
  return name;
}

std::vector<Entry> atMost(std::vector<Entry> entries, const Entry &owner) {
  if (entries.size() > maxEntries)
    yaml::reject(owner.key,
                 llvm::formatv("'{0}' is limited to {1} entries", owner.name(), maxEntries));
  return entries;
}

Link parseLink(const Entry &entry) {
  Link link;
  if (entry.entries().empty())
    yaml::reject(entry.key,
                 "the link to '" + entry.name() + "' needs latency_us, gb_per_s or both");
  entry.readFields(
      {{"latency_us", [&](const Entry &field) { link.latencyUs = field.notNegative(); }},
       {"gb_per_s", [&](const Entry &field) { link.gbPerS = field.positive(); }}});
  return link;
}

Limits parseLimits(const Entry &entry) {
  Limits limits;
  entry.readFields(
      {{"weight_bytes", [&](const Entry &field) { limits.weightBytes = field.count(); }},
       {"activation_bytes", [&](const Entry &field) { limits.activationBytes = field.count(); }},
       {"partitions", [&](const Entry &field) { limits.partitions = field.count(); }}});
  return limits;
}

/// Comes before any other check: a later format may have keys that this one lacks.
void checkFormat(const Entry &document) {
  for (const Entry &field : document.entries()) {
    if (!StringRef(field.name()).equals_insensitive("format"))
      continue;
    if (field.count() != specFormat)
      yaml::reject(field.key, llvm::formatv("format {0} is unknown; this tool reads format {1}",
                                            field.count(), specFormat));
    return;
  }
  yaml::reject(document.value, "a device spec needs the line `format: 1`");
}

/// Paths count from the spec's own folder.
void parseLibraries(const Entry &entry, DeviceSpec &spec) {
  for (const Entry &method : entry.entries())
    for (const Entry &opset : method.entries())
      spec.libraries[{yaml::orReject(method.key, parseMethod(method.name())),
                      yaml::orReject(opset.key, parseOpset(opset.name()))}] =
          std::filesystem::path(spec.path).parent_path() / opset.text();
}

DeviceSpec parseDocument(const YAML::Node &root, StringRef path) {
  if (!root.IsMap())
    yaml::reject(root, "not a device spec: it should start with `format: 1`");
  const Entry document{YAML::Node("the spec"), root};
  checkFormat(document);
  DeviceSpec spec;
  spec.path = path;
  OpRule defaults;
  document.readFields({
      {"format", [](const Entry &) {}},
      {"name", [&](const Entry &field) { spec.name = parseName(field); }},
      {"description", [&](const Entry &field) { spec.description = field.text(); }},
      {"plugin",
       [&](const Entry &field) { spec.plugin = field.value.IsNull() ? "" : parseName(field); }},
      {"host", [&](const Entry &field) { spec.isHost = field.flag(); }},
      {"default", [&](const Entry &field) { spec.isDefault = field.flag(); }},
      {"priority", [&](const Entry &field) { spec.priority = field.number(); }},
      {"provenance",
       [&](const Entry &field) { spec.provenance = provenances[field.oneOf(provenances)]; }},
      {"limits", [&](const Entry &field) { spec.limits = parseLimits(field); }},
      {"links",
       [&](const Entry &field) {
         for (const Entry &link : atMost(field.entries(), field))
           spec.links[StringRef(link.name()).upper()] = parseLink(link);
       }},
      {"options",
       [&](const Entry &field) {
         for (const Entry &option : atMost(field.entries(), field))
           spec.options[StringRef(option.name()).lower()] = option.text();
       }},
      {"rewrites",
       [&](const Entry &field) {
         for (const Entry &name : atMost(field.list(), field))
           spec.rewrites.push_back(yaml::orReject(field.key, findRewrite(name.text())));
       }},
      {"fusions",
       [&](const Entry &field) {
         for (const Entry &fusion : atMost(field.list(), field))
           spec.fusions.push_back(parseFusion(fusion));
       }},
      {"target_opset",
       [&](const Entry &field) {
         spec.opset = yaml::orReject(field.key, parseOpset(field.text()));
       }},
      {"libraries", [&](const Entry &field) { parseLibraries(field, spec); }},
      {"defaults", [&](const Entry &field) { defaults = parseRule(field, defaults); }},
      {"ops", [&](const Entry &field) { parseOps(field, defaults, spec); }},
  });
  if (spec.name.empty())
    yaml::reject(root, "a device spec needs a `name`");
  return spec;
}

/// Load reads one document and ignores the rest, and LoadAll can loop forever on damaged input.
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

} // namespace

const OpRule *DeviceSpec::ruleFor(OpCode code, StringRef customCode) const {
  const auto find = [&](StringRef key) {
    const auto entry = ops.find(key);
    return entry == ops.end() ? nullptr : &entry->second;
  };
  const OpRule *rule = code == OpCode::CUSTOM ? find(("CUSTOM:" + customCode).str()) : nullptr;
  rule = rule ? rule : find(operatorFor(code).name());
  return rule || (!isHost && (code == OpCode::CUSTOM || code == newerOperator)) ? rule : find("*");
}

Expected<DeviceSpec> parseSpec(StringRef text, StringRef path) {
  // YAML counts a lone carriage return as a line end, and yaml-cpp does not.
  std::string lines = text.str();
  if (!text.contains('\n'))
    std::ranges::replace(lines, '\r', '\n');
  try {
    DeviceSpec spec = parseDocument(YAML::Load(lines), path);
    rejectSecondDocument(lines);
    return spec;
  } catch (const YAML::DeepRecursion &error) {
    return fail("{0}:{1}: it nests too deeply", path, error.mark.line + 1);
  } catch (const YAML::ParserException &error) {
    const char *advice = text.contains("\n\t")
                             ? "; the file has tabs, and YAML indents only with spaces"
                         : text.contains("\xC2\xA0")
                             ? "; the file has no-break spaces, which YAML does not count as spaces"
                         : text.contains("```") ? "; remove the lines with ```"
                                                : "";
    return fail("{0}:{1}: {2}{3}", path, std::max(error.mark.line, 0) + 1, error.msg, advice);
  } catch (const YAML::Exception &error) {
    return fail("{0}:{1}: {2}", path, std::max(error.mark.line, 0) + 1, error.msg);
  }
}

Expected<DeviceSpec> loadSpec(StringRef path) {
  TAC_ASSIGN(const SharedBuffer file, within(path, readFile(path, maxSpecBytes)));
  return parseSpec(file->getBuffer(), path);
}

} // namespace tac
