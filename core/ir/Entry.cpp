#include "core/ir/Entry.h"

#include "core/ir/Dialect.h"
#include "core/ir/Names.h"
#include "core/ir/Tensors.h"
#include "core/ir/Verifier.h"

namespace tac {
namespace {

std::vector<Entry::End> endsOf(ArrayRef<std::string> names, TypeRange types,
                               ArrayRef<Signature::Port> ports) {
  std::vector<Entry::End> ends;
  for (const auto [name, type] : llvm::zip(names, types))
    ends.push_back({name, name, type});
  for (const Signature::Port &port : ports)
    ends[port.position].name = port.name;
  return ends;
}

} // namespace

Entry Entry::withTypesOf(FuncOp other) const {
  Entry entry = *this;
  for (auto [end, type] : llvm::zip(entry.inputs, other.getArgumentTypes()))
    end.type = type;
  for (auto [end, type] : llvm::zip(entry.outputs, other.getResultTypes()))
    end.type = type;
  return entry;
}

Expected<std::vector<Entry>> entriesOf(ModuleOp module) {
  TAC_ASSIGN(std::vector<Signature> signatures, signaturesOf(module));
  if (signatures.empty())
    signatures.push_back({"", (*module.getOps<FuncOp>().begin()).getName().str(), {}, {}});
  const mlir::SymbolTable symbols(module);
  std::vector<Entry> entries;
  for (const Signature &signature : signatures) {
    auto function = symbols.lookup<FuncOp>(signature.function);
    const EndNames names = endNamesOf(function);
    entries.push_back({entries.size(), signature.key, signature.function,
                       endsOf(names.inputs, function.getArgumentTypes(), signature.inputs),
                       endsOf(names.outputs, function.getResultTypes(), signature.outputs)});
  }
  return entries;
}

bool keepsState(FuncOp function) {
  auto module = function->getParentOfType<ModuleOp>();
  llvm::SetVector<FuncOp> functions(llvm::from_range, ArrayRef(function));
  addCallees(functions, [&](StringAttr name) { return module.lookupSymbol<FuncOp>(name); });
  return llvm::any_of(functions, [](FuncOp each) {
    // Control flow has effects only through the ops that it runs.
    return llvm::any_of(operatorsOf(each),
                        [](Operation *op) { return hasEffects(op) && calleesOf(op).empty(); });
  });
}

bool canFeed(const Entry::End &output, const Entry::End &input) {
  return storedShape(output.type) == storedShape(input.type) &&
         storageOf(output.type) == storageOf(input.type);
}

} // namespace tac
