#include "core/devices/SpecParser.h"

#include "core/devices/RuleParser.h"

#include <set>

namespace tac {
namespace {

using yaml::Entry;

constexpr size_t maxEntries = 256;
constexpr StringRef provenances[] = {"measured", "estimated", "datasheet", "illustrative"};

std::string parseName(const Entry &entry) {
  std::string name = entry.text();
  if (!isDeviceName(name))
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

void parseLink(const Entry &entry, Link &link) {
  if (entry.entries().empty())
    yaml::reject(entry.key,
                 "the link to '" + entry.name() + "' needs latency_us, gb_per_s or both");
  entry.readFields(
      {{"latency_us", [&](const Entry &field) { link.latencyUs = field.notNegative(); }},
       {"gb_per_s", [&](const Entry &field) { link.gbPerS = field.positive(); }}});
}

void parseLimits(const Entry &entry, Limits &limits) {
  entry.readFields(
      {{"weight_bytes", [&](const Entry &field) { limits.weightBytes = field.bytes(); }},
       {"activation_bytes", [&](const Entry &field) { limits.activationBytes = field.bytes(); }},
       {"partitions", [&](const Entry &field) { limits.partitions = field.count(); }}});
}

/// Rejects rules that would make an op free through both neighbours, and so count the saving twice.
void checkFusions(const Entry &entry, ArrayRef<FusionRule> fusions) {
  std::array<std::set<OpCode>, 2> freed;
  for (const FusionRule &rule : fusions)
    for (const OpCode code : rule.freesFirst ? rule.first : rule.then)
      if (freed[rule.freesFirst].insert(code); freed[!rule.freesFirst].contains(code))
        yaml::reject(entry.key,
                     operatorFor(code).name() + " is free both as `first` and as `then`");
}

Fit parseFit(const Entry &entry) {
  Fit fit;
  entry.readFields(
      {{"machine", [&](const Entry &field) { fit.machine = field.text(); }},
       {"threads", [&](const Entry &field) { fit.threads = field.count(); }},
       {"benchmarks", [&](const Entry &field) { fit.benchmarks = field.count(); }},
       {"median_error_percent",
        [&](const Entry &field) { fit.medianErrorPercent = field.notNegative(); }},
       {"within_10_percent",
        [&](const Entry &field) { fit.withinTenPercent = field.notNegative(); }},
       {"scale_of_other_ops", [&](const Entry &field) { fit.othersScale = field.positive(); }}});
  return fit;
}

void parseCompiler(const Entry &entry, const SpecSource &source, CompilerSpec &compiler) {
  using Kind = CompilerSpec::Kind;
  if (entry.value.IsNull()) {
    compiler = {};
    return;
  }
  const auto listInto = [&](std::vector<std::string> &list, bool arePaths) {
    return [&, arePaths](const Entry &field) {
      list.clear();
      for (const Entry &element : atMost(field.list(), field))
        list.push_back(arePaths ? source.beside(element.text()) : element.text());
    };
  };
  entry.readFields(
      {{"kind",
        [&](const Entry &field) {
          compiler.kind =
              field.oneOf({"vela", "litert-plugin"}) == 0 ? Kind::Vela : Kind::LiteRtPlugin;
        }},
       {"program", [&](const Entry &field) { compiler.program = source.beside(field.text()); }},
       {"arguments", listInto(compiler.arguments, /*arePaths=*/false)},
       {"library_path", listInto(compiler.libraryPath, /*arePaths=*/true)},
       {"vendor", [&](const Entry &field) { compiler.vendor = parseName(field); }},
       {"manufacturer", [&](const Entry &field) { compiler.manufacturer = parseName(field); }},
       {"soc", [&](const Entry &field) { compiler.soc = parseName(field); }},
       {"needs", [&](const Entry &field) { compiler.needs = field.text(); }},
       {"time_limit_s", [&](const Entry &field) {
          field.positive();
          compiler.timeLimitSeconds = field.count();
        }}});
  if (compiler.kind == Kind::None)
    yaml::reject(entry.key, "a compiler needs a `kind`: vela or litert-plugin");
  for (const std::string *key : {&compiler.vendor, &compiler.manufacturer, &compiler.soc})
    if (key->empty() == (compiler.kind == Kind::LiteRtPlugin))
      yaml::reject(
          entry.key,
          "a litert-plugin needs `vendor`, `manufacturer` and `soc`, and vela takes none of them");
}

/// Reads the keys of one layer into the spec. Paths count from the layer's own folder.
class LayerReader {
public:
  LayerReader(const SpecLayer &layer, DeviceSpec &spec) : layer(layer), spec(spec) {}

  void read() {
    // These fields are not inherited.
    spec.name = "";
    spec.isDefault = true;
    spec.path = layer.source.path;
    spec.sources.push_back(layer.source);
    const auto later = [](const Entry &) {};
    std::vector<Entry::Reader> readers{
        {"format", later}, {"extends", later}, {"ops", later}, {"without", later}};
    llvm::append_range(readers, identityReaders());
    llvm::append_range(readers, costReaders());
    llvm::append_range(readers, fileReaders());
    layer.document.readFields(readers);
  }

private:
  std::vector<Entry::Reader> identityReaders() {
    return {{"name", [this](const Entry &field) { spec.name = parseName(field); }},
            {"description",
             [this](const Entry &field) {
               spec.description = field.value.IsNull() ? "" : field.text();
             }},
            {"plugin",
             [this](const Entry &field) {
               spec.plugin = field.value.IsNull() ? "" : parseName(field);
             }},
            {"delegate",
             [this](const Entry &field) {
               if (layer.document.find("plugin"))
                 yaml::reject(field.key, "a spec has a `plugin` or a `delegate`, and not both");
               spec.plugin = DeviceSpec::delegatePlugin;
               spec.delegate = layer.source.beside(field.text());
             }},
            {"host", [this](const Entry &field) { spec.isHost = field.flag(); }},
            {"runtime",
             [this](const Entry &field) {
               spec.runsMicro = field.oneOf({"litert", "tflite-micro"}) == 1;
             }},
            {"default_host",
             [this](const Entry &field) {
               spec.defaultHost = field.value.IsNull() ? "" : parseName(field);
             }},
            {"default", [this](const Entry &field) { spec.isDefault = field.flag(); }},
            {"priority", [this](const Entry &field) { spec.priority = field.number(); }},
            {"options", [this](const Entry &field) {
               // A delegate's option names are passed on in their original letter case.
               for (const Entry &option : atMost(field.entries(), field))
                 spec.options[spec.delegate.empty() ? StringRef(option.name()).lower()
                                                    : option.name()] = option.text();
             }}};
  }

  std::vector<Entry::Reader> costReaders() {
    return {
        {"provenance",
         [this](const Entry &field) { spec.provenance = provenances[field.oneOf(provenances)]; }},
        {"fit", [this](const Entry &field) { spec.fit = parseFit(field); }},
        {"limits", [this](const Entry &field) { parseLimits(field, spec.limits); }},
        {"links",
         [this](const Entry &field) {
           for (const Entry &link : atMost(field.entries(), field)) {
             const std::string name = StringRef(link.name()).upper();
             parseLink(link, spec.links[name]);
             spec.linkLayers[name] = spec.sources.size();
           }
         }},
        {"fusions",
         [this](const Entry &field) {
           spec.fusions.clear();
           for (const Entry &fusion : atMost(field.list(), field))
             spec.fusions.push_back(parseFusion(fusion));
           checkFusions(field, spec.fusions);
         }},
        {"defaults", [this](const Entry &field) { parseRule(field, spec.defaults); }}};
  }

  std::vector<Entry::Reader> fileReaders() {
    const auto pathsInto = [this](std::vector<std::string> &paths) {
      return [this, &paths](const Entry &field) {
        paths.clear();
        for (const Entry &file : atMost(field.list(), field))
          paths.push_back(layer.source.beside(file.text()));
      };
    };
    return {{"rewrites",
             [this](const Entry &field) {
               spec.rewrites.clear();
               for (const Entry &name : atMost(field.list(), field))
                 spec.rewrites.push_back(yaml::orReject(field.key, findRewrite(name.text())));
             }},
            {"compiler",
             [this](const Entry &field) { parseCompiler(field, layer.source, spec.compiler); }},
            {"dialects", pathsInto(spec.dialects)},
            {"patterns", pathsInto(spec.patterns)},
            {"target_opset",
             [this](const Entry &field) {
               spec.opset = yaml::orReject(field.key, parseOpset(field.text()));
             }},
            {"libraries", [this](const Entry &field) {
               for (const Entry &method : field.entries())
                 for (const Entry &opset : method.entries())
                   spec.libraries[{yaml::orReject(method.key, parseMethod(method.name())),
                                   yaml::orReject(opset.key, parseOpset(opset.name()))}] =
                       layer.source.beside(opset.text());
             }}};
  }

  const SpecLayer &layer;
  DeviceSpec &spec;
};

void markScaled(OpRule &rule) {
  for (CostTerms &terms : rule.costs)
    terms.isScaled = true;
}

void readOps(const SpecLayer &layer, DeviceSpec &spec, bool isLast) {
  // Terms of two fits never mix: they may come from different machines.
  if (layer.document.find("fit"))
    for (OpRule &rule : llvm::make_second_range(spec.ops))
      for (CostTerms &terms : rule.costs)
        terms.fitted = nullptr;
  if (const std::optional<Entry> ops = layer.document.find("ops"))
    parseOps(*ops, spec, /*needsCosts=*/isLast && (spec.plugin.empty() || !spec.delegate.empty()));
  if (layer.document.find("delegate") && spec.ops.empty())
    spec.ops["*"] = spec.defaults;
  if (layer.document.find("fit")) {
    llvm::for_each(llvm::make_second_range(spec.ops), markScaled);
    markScaled(spec.defaults);
  }
  if (const std::optional<Entry> without = layer.document.find("without"))
    removeOps(*without, spec);
}

} // namespace

Expected<DeviceSpec> specFrom(ArrayRef<SpecLayer> layers) {
  DeviceSpec spec;
  for (const SpecLayer &layer : layers)
    TAC_TRY(yaml::reading(layer.source.path, [&] { LayerReader(layer, spec).read(); }));
  // Every rule starts from the defaults of all layers.
  for (const SpecLayer &layer : layers)
    TAC_TRY(
        yaml::reading(layer.source.path, [&] { readOps(layer, spec, &layer == &layers.back()); }));
  TAC_TRY(yaml::reading(spec.path, [&] {
    if (spec.name.empty())
      yaml::reject(layers.back().document.value, "a device spec needs a `name`");
    if (spec.runsMicro && !spec.isHost)
      yaml::reject(layers.back().document.value, "only a host has a `runtime`");
    if (spec.isHost && spec.compiler.kind != CompilerSpec::Kind::None)
      yaml::reject(layers.back().document.value, "a host has no `compiler`");

    for (const auto &[name, rule] : spec.ops)
      if (spec.plugin.empty() || !spec.delegate.empty())
        requireCosts(layers.back().document.value, name, rule);
  }));
  return spec;
}

} // namespace tac
