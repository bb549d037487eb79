#include "core/cost/Pins.h"

#include "core/ir/Names.h"
#include "core/ir/TacDialect.h"
#include "core/support/Text.h"

#include <fnmatch.h>

namespace tac {
namespace {

/// An exact name always matches, even if it contains glob characters.
bool matches(const std::string &pattern, StringRef text, int flags = 0) {
  return text == pattern || fnmatch(pattern.c_str(), text.str().c_str(), flags) == 0;
}

/// A precision or "weight-only", with "-w4", "-w8" or "-w32" for the width of the weights.
Error parseForm(StringRef text, Target &target) {
  const std::string lower = text.trim().lower();
  StringRef name = lower;
  const unsigned bits = name.consume_back("-w4")    ? 4
                        : name.consume_back("-w8")  ? 8
                        : name.consume_back("-w32") ? 32
                                                    : 0;
  const bool isWeightOnly = name == "weight-only" || name == "weight_only";
  TAC_ASSIGN(target.precision, isWeightOnly ? Precision::F32 : parsePrecision(name));
  target.weightBits = bits == 0 && isWeightOnly ? 8 : bits;
  return Error::success();
}

class PinMarker {
public:
  PinMarker(ModuleOp module, std::vector<Signature> signatures)
      : functions(module.getOps<FuncOp>()), signatures(std::move(signatures)),
        byIndex(functions.size()) {
    for (const auto [function, ops] : llvm::zip(functions, byIndex))
      for (const auto [position, op] : llvm::enumerate(operatorsOf(function)))
        ops.emplace(integerMark(op, mark::origin).value_or(position), op);
  }

  std::vector<Operation *> select(const Selector &selector) {
    std::vector<Operation *> selected;
    if (selector.kind == Selector::Kind::Index) {
      if (std::cmp_less(selector.subgraph, byIndex.size())) {
        const auto &ops = byIndex[selector.subgraph];
        llvm::append_range(
            selected, llvm::make_second_range(llvm::make_range(ops.lower_bound(selector.first),
                                                               ops.upper_bound(selector.last))));
      }
      llvm::erase_if(selected, [&](Operation *op) {
        return !selector.pattern.empty() &&
               !StringRef(selector.pattern).equals_insensitive(displayName(op));
      });
      return selected;
    }
    for (const FuncOp function : functions) {
      const bool whole =
          selector.kind == Selector::Kind::Function && isNamed(function, selector.pattern);
      for (Operation *op : operatorsOf(function))
        if (whole || selects(selector, op))
          selected.push_back(op);
    }
    return selected;
  }

private:
  bool isNamed(FuncOp function, const std::string &pattern) const {
    return matches(pattern, function.getName()) ||
           (function->hasAttr(model_key::subgraphName) &&
            matches(pattern, textMark(function, model_key::subgraphName))) ||
           llvm::any_of(signatures, [&](const Signature &each) {
             return each.function == function.getName() && matches(pattern, each.key);
           });
  }

  static bool selects(const Selector &selector, Operation *op) {
    if (selector.kind == Selector::Kind::OpType)
      return matches(selector.pattern, displayName(op), FNM_CASEFOLD) ||
             matches(selector.pattern, operatorOf(op)->name(), FNM_CASEFOLD);
    return selector.kind == Selector::Kind::Name &&
           llvm::any_of(op->getResults(), [&](Value result) {
             return matches(selector.pattern, tensorName(result));
           });
  }

  SmallVector<FuncOp> functions;
  std::vector<Signature> signatures;
  std::vector<std::multimap<int64_t, Operation *>> byIndex;
};

} // namespace

Expected<Target> Target::parse(StringRef text, const DeviceSet &devices) {
  Target target;
  target.isExcluded = text.consume_front("!");
  auto [device, precision] = text.split(':');
  // A single word is a precision only if no device has that name.
  if (!text.contains(':') && llvm::errorToBool(devices.find(text).takeError()) &&
      !llvm::errorToBool(parseForm(text, target)))
    return target;
  if (!device.empty() || precision.empty()) {
    TAC_ASSIGN(target.device, devices.find(device.trim()));
  }
  if (!precision.empty())
    TAC_TRY(parseForm(precision, target));
  return target;
}

bool Target::allows(int onDevice, Precision at, unsigned bits) const {
  const bool matches = device.value_or(onDevice) == onDevice && precision.value_or(at) == at;
  if (isExcluded)
    return !matches || (weightBits != 0 && weightBits != bits);
  const bool isFloat = precision == Precision::F32 || precision == Precision::Fp16;
  const unsigned wanted = weightBits != 0 ? weightBits : isFloat ? 32 : bits;
  return matches && (bits == 0 || bits == wanted);
}

std::string Target::str(const DeviceSet &devices) const {
  return ((device ? devices[*device].name() : "") + (device && precision ? ":" : "") +
          (precision ? nameOf(*precision) : "") +
          (weightBits != 0 ? "-w" + std::to_string(weightBits) : ""))
      .str();
}

Expected<Selector> Selector::parse(StringRef text) {
  constexpr StringRef kinds[] = {"op", "name", "index", "function"};
  const auto [word, rest] = text.split(':');
  const auto *kind = llvm::find(kinds, StringRef(word.trim().lower()));
  if (kind == std::end(kinds) || rest.empty())
    return fail(ErrorKind::BadOptions,
                "select ops with op:TYPE, name:PATTERN, index:N or function:NAME");
  Selector selector{text.str(), static_cast<Kind>(kind - kinds), rest.trim().str()};
  if (selector.kind != Kind::Index)
    return selector;
  selector.pattern.clear();
  const auto [graph, span] = rest.contains('/') ? rest.split('/') : std::pair(StringRef("0"), rest);
  const auto [first, last] = span.contains('-') ? span.split('-') : std::pair(span, span);
  if (graph.trim().getAsInteger(10, selector.subgraph) ||
      first.trim().getAsInteger(10, selector.first) ||
      last.trim().getAsInteger(10, selector.last) || selector.subgraph < 0 ||
      selector.last < selector.first)
    return fail(ErrorKind::BadOptions,
                "write an index as 3, a range as 3-7, and those of another subgraph as 1/3-7");
  return selector;
}

Selector Selector::ofIndex(int64_t subgraph, int64_t index) {
  return {llvm::formatv("index:{0}/{1}", subgraph, index), Kind::Index, "", subgraph, index, index};
}

Expected<Pin> Pin::parse(StringRef text, bool excludes) {
  const std::string source = (excludes ? "<exclude> " : "<pin> ") + text.str();
  const auto [ops, target] = text.rsplit('=');
  if (target.trim().empty())
    return fail(ErrorKind::BadOptions,
                "{0}: write it as OPS=TARGET, such as op:SOFTMAX=CPU or index:3-7=NPU:int8",
                source);
  TAC_ASSIGN(Selector selector, within(source, Selector::parse(ops)));
  return Pin{std::move(selector), (excludes ? "!" : "") + target.trim().str(), source};
}

void addPin(Operation *op, const Target &target, const DeviceSet &devices) {
  mlir::Builder builder(op->getContext());
  const auto old = op->getAttrOfType<ArrayAttr>(mark::pins);
  SmallVector<Attribute> all(old ? old.getValue() : ArrayRef<Attribute>());
  all.push_back(
      PinAttr::get(op->getContext(),
                   target.device ? builder.getStringAttr(devices[*target.device].name()) : nullptr,
                   target.precision, target.weightBits, target.isExcluded,
                   target.reason.empty() ? nullptr : builder.getStringAttr(target.reason)));
  op->setDiscardableAttr(mark::pins, builder.getArrayAttr(all));
}

void applyRefusals(ModuleOp module, ArrayRef<OpRefusal> refusals, const DeviceSet &devices) {
  PinMarker marker(module, {});
  for (const OpRefusal &refusal : refusals)
    for (Operation *op : marker.select(Selector::ofIndex(refusal.subgraph, refusal.origin)))
      addPin(op, {refusal.device, refusal.precision, /*isExcluded=*/true, refusal.reason}, devices);
}

Error applyPins(ModuleOp module, ArrayRef<Pin> pins, const DeviceSet &devices) {
  if (pins.empty())
    return Error::success();
  TAC_ASSIGN(std::vector<Signature> signatures, signaturesOf(module));
  PinMarker marker(module, std::move(signatures));
  mlir::Builder builder(module.getContext());
  for (const Pin &pin : pins) {
    TAC_ASSIGN(const Target target, pin.target.empty()
                                        ? Target()
                                        : within(pin.source, Target::parse(pin.target, devices)));
    const std::vector<Operation *> selected = marker.select(pin.selector);
    if (selected.empty())
      return fail(
          ErrorKind::BadOptions,
          "{0}: no op matches {1}; <plan> lists the ops, with their names and source indices",
          pin.source, pin.selector.text);
    for (Operation *op : selected) {
      if (pin.target.empty())
        op->setDiscardableAttr(mark::skipAnnotation, builder.getUnitAttr());
      else
        addPin(op, target, devices);
    }
  }
  return Error::success();
}

Expected<SmallVector<Target, 1>> pinsOf(Operation *op, const DeviceSet &devices) {
  SmallVector<Target, 1> targets;
  if (op->getDiscardableAttr(mark::skipAnnotation))
    targets.push_back({devices.host(), std::nullopt});
  if (const auto pins = dyn_cast_if_present<ArrayAttr>(op->getDiscardableAttr(mark::pins))) {
    for (const PinAttr pin : pins.getAsRange<PinAttr>()) {
      Target &target = targets.emplace_back(
          Target{std::nullopt, pin.getPrecision(), pin.getExcluded(),
                 pin.getReason() ? pin.getReason().str() : "", pin.getWeightBits()});
      if (pin.getDevice()) {
        TAC_ASSIGN(target.device, within(mark::pins, devices.find(pin.getDevice())));
      }
    }
  }
  return targets;
}

} // namespace tac
