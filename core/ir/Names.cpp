#include "core/ir/Names.h"

#include "core/ir/Constants.h"

namespace tac {
namespace {

/// TensorFlow joins names with commas; a comma or backslash within a name gets a backslash.
std::string joinNames(ArrayRef<std::string> names) {
  std::string joined;
  for (const auto [index, name] : llvm::enumerate(names)) {
    if (index > 0)
      joined += ',';
    for (const char character : name) {
      if (character == ',' || character == '\\')
        joined += '\\';
      joined += character;
    }
  }
  return joined;
}

std::vector<std::string> splitNames(StringRef joined) {
  std::vector<std::string> names(1);
  for (size_t index = 0; index < joined.size(); ++index) {
    if (joined[index] == ',')
      names.emplace_back();
    else
      names.back() += joined[joined[index] == '\\' && index + 1 < joined.size() ? ++index : index];
  }
  return names;
}

std::vector<std::string> namesOf(FuncOp function, StringRef side, ValueRange values) {
  if (auto entry = function->getAttrOfType<DictionaryAttr>(model_key::entryFunction))
    if (auto joined = entry.getAs<StringAttr>(side))
      if (std::vector<std::string> names = splitNames(joined); names.size() == values.size())
        return names;
  std::vector<std::string> names;
  for (const Value value : values)
    names.emplace_back(tensorName(value));
  return names;
}

ArrayAttr portsAttribute(mlir::Builder &builder, ArrayRef<Signature::Port> ports) {
  return builder.getArrayAttr(llvm::map_to_vector(ports, [&](const auto &port) -> Attribute {
    return builder.getArrayAttr(
        {builder.getStringAttr(port.name), builder.getI64IntegerAttr(port.position)});
  }));
}

Expected<std::vector<Signature::Port>> readPorts(ArrayAttr list, unsigned count) {
  std::vector<Signature::Port> ports;
  for (const Attribute entry : list ? list.getValue() : ArrayRef<Attribute>()) {
    const auto pair = dyn_cast<ArrayAttr>(entry);
    if (!pair || pair.size() != 2 || !isa<StringAttr>(pair[0]) ||
        !isa<mlir::IntegerAttr>(pair[1]) || cast<mlir::IntegerAttr>(pair[1]).getValue().uge(count))
      return fail("each input and output in {0} is [name, position]", model_key::signatures);
    ports.push_back(
        {cast<StringAttr>(pair[0]).str(),
         static_cast<unsigned>(cast<mlir::IntegerAttr>(pair[1]).getValue().getZExtValue())});
  }
  return ports;
}

} // namespace

Location locationFor(MLIRContext *context, ArrayRef<StringRef> resultNames) {
  mlir::Builder builder(context);
  if (llvm::all_of(resultNames, std::mem_fn(&StringRef::empty)))
    return builder.getUnknownLoc();
  const Location first = mlir::NameLoc::get(builder.getStringAttr(resultNames.front()));
  return resultNames.size() == 1 ? first
                                 : builder.getFusedLoc(first, builder.getStrArrayAttr(resultNames));
}

StringRef tensorName(Value value) {
  const auto result = dyn_cast<mlir::OpResult>(value);
  const unsigned index = result ? result.getResultNumber() : 0;
  if (auto fused = dyn_cast<mlir::FusedLoc>(value.getLoc())) {
    const auto names = dyn_cast_if_present<ArrayAttr>(fused.getMetadata());
    if (names && index < names.size() && isa<StringAttr>(names[index]))
      return cast<StringAttr>(names[index]);
    // TensorFlow fuses one named location for each result.
    if (index < fused.getLocations().size())
      if (auto named = dyn_cast<mlir::NameLoc>(fused.getLocations()[index]))
        return named.getName();
  }
  const auto named = dyn_cast<mlir::NameLoc>(value.getLoc());
  return named && index == 0 ? named.getName().getValue() : "";
}

void setTensorName(Value result, StringRef name) {
  Operation *op = result.getDefiningOp();
  const auto names = llvm::map_to_vector(
      op->getResults(), [&](Value each) { return each == result ? name : tensorName(each); });
  op->setLoc(locationFor(op->getContext(), names));
}

EndNames endNamesOf(FuncOp function) {
  return {namesOf(function, "inputs", function.getArguments()),
          namesOf(function, "outputs", function.front().getTerminator()->getOperands())};
}

void setEndNames(FuncOp function, const EndNames &names) {
  mlir::Builder builder(function.getContext());
  function->setAttr(
      model_key::entryFunction,
      builder.getDictionaryAttr(
          {builder.getNamedAttr("inputs", builder.getStringAttr(joinNames(names.inputs))),
           builder.getNamedAttr("outputs", builder.getStringAttr(joinNames(names.outputs)))}));
}

void numberEnds(FuncOp function) {
  EndNames names;
  for (const unsigned index : llvm::seq(function.getNumArguments()))
    names.inputs.push_back("input_" + std::to_string(index));
  for (const unsigned index : llvm::seq(function.getNumResults()))
    names.outputs.push_back("output_" + std::to_string(index));
  setEndNames(function, names);
}

bool isEntryPoint(FuncOp function) { return function->hasAttr(model_key::entryFunction); }

Expected<std::vector<Signature>> signaturesOf(ModuleOp module) {
  std::vector<Signature> signatures;
  const auto list = module->getAttrOfType<ArrayAttr>(model_key::signatures);
  if (!list)
    return signatures;
  const mlir::SymbolTable symbols(module);
  for (const Attribute element : list) {
    const auto entry = dyn_cast<DictionaryAttr>(element);
    const auto key = entry ? entry.getAs<StringAttr>("key") : nullptr;
    const auto name = entry ? entry.getAs<mlir::FlatSymbolRefAttr>("function") : nullptr;
    auto function = name ? symbols.lookup<FuncOp>(name.getAttr()) : nullptr;
    if (!key || !function)
      return fail("each entry of {0} needs a key and a function", model_key::signatures);
    Signature &signature =
        signatures.emplace_back(Signature{key.str(), name.getValue().str(), {}, {}});
    TAC_ASSIGN(signature.inputs,
               readPorts(entry.getAs<ArrayAttr>("inputs"), function.getNumArguments()));
    TAC_ASSIGN(signature.outputs,
               readPorts(entry.getAs<ArrayAttr>("outputs"), function.getNumResults()));
  }
  return signatures;
}

void setSignatures(ModuleOp module, ArrayRef<Signature> signatures) {
  mlir::Builder builder(module.getContext());
  SmallVector<Attribute> list;
  for (const Signature &signature : signatures)
    list.push_back(builder.getDictionaryAttr(
        {builder.getNamedAttr("key", builder.getStringAttr(signature.key)),
         builder.getNamedAttr(
             "function", mlir::FlatSymbolRefAttr::get(module.getContext(), signature.function)),
         builder.getNamedAttr("inputs", portsAttribute(builder, signature.inputs)),
         builder.getNamedAttr("outputs", portsAttribute(builder, signature.outputs))}));
  if (list.empty())
    module->removeAttr(model_key::signatures);
  else
    module->setAttr(model_key::signatures, builder.getArrayAttr(list));
}

std::optional<std::string> metadataOf(ModuleOp module, StringRef name) {
  const auto entries = module->getAttrOfType<DictionaryAttr>(model_key::metadata);
  const Attribute content = entries ? entries.get(name) : nullptr;
  if (!content)
    return std::nullopt;
  return isa<StringAttr>(content) ? cast<StringAttr>(content).str() : bytesOf(content).data.str();
}

void setMetadata(ModuleOp module, StringRef name, std::optional<StringRef> content) {
  mlir::NamedAttrList entries(module->getAttrOfType<DictionaryAttr>(model_key::metadata));
  if (content)
    entries.set(name, StringAttr::get(module.getContext(), *content));
  else
    entries.erase(name);
  if (entries.empty())
    module->removeAttr(model_key::metadata);
  else
    module->setAttr(model_key::metadata, entries.getDictionary(module.getContext()));
}

} // namespace tac
