#include "core/pipeline/CompileContext.h"

#include "core/ir/TacDialect.h"

namespace tac {
namespace {

/// The default devices, and those that a pin, a limit, a hand-off or the model names.
std::vector<std::string> impliedDevices(const Options &options, const Registry &backends,
                                        ModuleOp module) {
  if (!options.compileFor.empty())
    return {options.compileFor};
  llvm::StringSet<> named;
  for (const Pin &pin : options.pins)
    named.insert(StringRef(pin.target).ltrim('!').split(':').first.trim().upper());
  for (const StringRef name :
       llvm::concat<const std::string>(options.npuCalls, llvm::make_first_range(options.limits)))
    named.insert(name.upper());
  if (module)
    module.walk([&](Operation *op) {
      named.insert(textMark(op, mark::device).upper());
      if (const auto pins = op->getAttrOfType<ArrayAttr>(mark::pins))
        for (const PinAttr pin : pins.getAsRange<PinAttr>())
          named.insert(pin.getDevice() ? pin.getDevice().getValue().upper() : "");
    });
  const std::vector<const DeviceSpec *> defaults = backends.defaults();
  std::vector<std::string> names;
  for (const DeviceSpec *spec : backends.specs())
    if (llvm::is_contained(defaults, spec) ||
        (!spec->isHost && named.contains(StringRef(spec->name).upper())))
      names.push_back(spec->name);
  return names;
}

} // namespace

Expected<std::shared_ptr<DeviceSet>> selectDevices(const Options &options, const Registry &backends,
                                                   ModuleOp module) {
  TAC_ASSIGN(DeviceSet devices,
             backends.select(options.devices.empty() ? impliedDevices(options, backends, module)
                                                     : options.devices));
  for (const auto &[name, given] : options.limits) {
    TAC_ASSIGN(const int device, within("a limit", devices.find(name)));
    Limits &limits = devices[device].spec.limits;
    for (const auto limit : {&Limits::weightBytes, &Limits::activationBytes, &Limits::partitions})
      limits.*limit = given.*limit ? given.*limit : limits.*limit;
  }
  return std::make_shared<DeviceSet>(std::move(devices));
}

CompileContext::CompileContext(MLIRContext &mlir, Options options, Method method,
                               const Registry &backends, std::shared_ptr<DeviceSet> devices)
    : mlir(mlir), options(std::move(options)), method(method), backends(backends),
      deviceSet(std::move(devices)) {
  mlir.getOrLoadDialect<TacDialect>()->compileContext = this;
}

CompileContext::~CompileContext() { mlir.getOrLoadDialect<TacDialect>()->compileContext = nullptr; }

CompileContext *CompileContext::of(MLIRContext &mlir) {
  return mlir.getOrLoadDialect<TacDialect>()->compileContext;
}

void CompileContext::setDevices(std::shared_ptr<DeviceSet> devices) {
  round = {};
  checker.reset();
  prices.reset();
  transformations.reset();
  loadedLibraries.reset();
  deviceSet = std::move(devices);
}

Expected<const Libraries *> CompileContext::libraries() {
  if (!loadedLibraries && method != Method::None) {
    TAC_ASSIGN(loadedLibraries, Libraries::load(*deviceSet, method, options.opset, mlir));
  }
  return loadedLibraries ? &*loadedLibraries : nullptr;
}

Expected<Pricer *> CompileContext::pricer() {
  if (prices)
    return &*prices;
  TAC_ASSIGN(const Libraries *functions, libraries());
  if (!transformations) {
    TAC_ASSIGN(transformations, Transformations::load(*deviceSet, mlir));
  }
  const bool allowsLossy = method != Method::None || options.allowLossyRewrites;
  return &prices.emplace(*deviceSet, allowsLossy ? Pricer::Rewrites::All : Pricer::Rewrites::Exact,
                         functions, &*transformations);
}

Floor CompileContext::floor() const {
  return options.onlyCalibrates || options.calibration().empty() ? Floor() : floorOf(options);
}

PrecisionPolicy CompileContext::policy() const {
  const bool isPtq = method == Method::Ptq;
  const bool asksForFourBits = isPtq && options.weights.bits == 4;
  return {isPtq,
          isPtq || method == Method::Fp16,
          options.precision,
          steering.allowsWider,
          asksForFourBits || (isPtq && options.maxSize),
          asksForFourBits,
          options.integerOnly};
}

const CompensatedRounding *CompileContext::roundingOf(Operation *op) const {
  const auto found = roundings.find(keyOf(op));
  return found == roundings.end() ? nullptr : found->second.get();
}

void CompileContext::note(std::string text) {
  if (!llvm::is_contained(notes, text))
    notes.push_back(std::move(text));
}

} // namespace tac
