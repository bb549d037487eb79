#include "core/formats/mlir/SavedModel.h"

#include "core/ir/Names.h"

namespace tac {
namespace {

constexpr llvm::StringLiteral exportedNames = "tf_saved_model.exported_names";
constexpr llvm::StringLiteral indexPath = "tf_saved_model.index_path";

std::vector<std::string> stringsIn(Attribute list) {
  std::vector<std::string> strings;
  if (const auto array = dyn_cast_if_present<ArrayAttr>(list))
    for (const Attribute element : array)
      if (const auto text = dyn_cast<StringAttr>(element))
        strings.push_back(text.str());
  return strings;
}

std::vector<Signature> signaturesInAttributes(ModuleOp module) {
  std::vector<Signature> signatures;
  for (FuncOp function : module.getOps<FuncOp>()) {
    for (const std::string &key : stringsIn(function->getAttr(exportedNames))) {
      Signature &signature =
          signatures.emplace_back(Signature{key, function.getName().str(), {}, {}});
      for (const unsigned index : llvm::seq(function.getNumArguments()))
        for (const std::string &name : stringsIn(function.getArgAttr(index, indexPath)))
          signature.inputs.push_back({name, index});
      for (const unsigned index : llvm::seq(function.getNumResults()))
        for (const std::string &name : stringsIn(function.getResultAttr(index, indexPath)))
          signature.outputs.push_back({name, index});
    }
  }
  return signatures;
}

void removeAttributes(ModuleOp module) {
  for (FuncOp function : module.getOps<FuncOp>()) {
    if (function->removeAttr(exportedNames))
      function.setPublic();
    for (const unsigned index : llvm::seq(function.getNumArguments()))
      function.removeArgAttr(index, indexPath);
    for (const unsigned index : llvm::seq(function.getNumResults()))
      function.removeResultAttr(index, StringAttr::get(module.getContext(), indexPath));
  }
}

} // namespace

void readSavedModelAttributes(ModuleOp module) {
  if (!module->hasAttr(model_key::signatures))
    setSignatures(module, signaturesInAttributes(module));
  removeAttributes(module);
}

void writeSavedModelAttributes(ModuleOp module) {
  const auto signatures = llvm::expectedToStdOptional(signaturesOf(module));
  if (!signatures)
    return;
  mlir::Builder builder(module.getContext());
  const mlir::SymbolTable symbols(module);
  for (const Signature &signature : *signatures) {
    auto function = symbols.lookup<FuncOp>(signature.function);
    function->setAttr(exportedNames, builder.getStrArrayAttr(StringRef(signature.key)));
    for (const Signature::Port &port : signature.inputs)
      function.setArgAttr(port.position, indexPath, builder.getStrArrayAttr(StringRef(port.name)));
    for (const Signature::Port &port : signature.outputs)
      function.setResultAttr(port.position, indexPath,
                             builder.getStrArrayAttr(StringRef(port.name)));
  }
  if (signaturesInAttributes(module) == *signatures)
    module->removeAttr(model_key::signatures);
  else
    removeAttributes(module);
}

} // namespace tac
