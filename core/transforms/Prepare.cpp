#include "core/transforms/Prepare.h"

#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/transforms/CleanUp.h"
#include "core/transforms/NormalizeTypes.h"

namespace tac {
namespace {

Expected<FuncOp> mainFunction(ModuleOp module) {
  if (auto named = module.lookupSymbol<FuncOp>("main"))
    return named;
  for (const auto test : {+[](FuncOp each) { return isEntryPoint(each); },
                          +[](FuncOp each) { return each.isPublic(); }})
    for (const FuncOp function : module.getOps<FuncOp>())
      if (test(function))
        return function;
  return fail("the module has no public function");
}

/// Text need not name its inputs and outputs, but a runtime tells them apart by name.
void nameEnds(FuncOp function) {
  if (isEntryPoint(function))
    return;
  EndNames names = endNamesOf(function);
  for (const auto &[list, stem] :
       {std::pair(&names.inputs, "input_"), std::pair(&names.outputs, "output_")})
    for (auto [index, name] : llvm::enumerate(*list))
      name = name.empty() ? stem + std::to_string(index) : name;
  setEndNames(function, names);
}

} // namespace

Error prepare(ModuleOp module) {
  TAC_ASSIGN(FuncOp main, mainFunction(module));
  if (main != &module.getBody()->front())
    main->moveBefore(&module.getBody()->front());
  nameEnds(main);
  TAC_ASSIGN(const std::vector<Signature> signatures, signaturesOf(module));
  for (const mlir::SymbolTable symbols(module); const Signature &signature : signatures)
    nameEnds(symbols.lookup<FuncOp>(signature.function));
  TAC_TRY(inlineCalls(module));
  normalizeQuantTypes(module);

  // Indices would keep equal ops apart, so they are set once those are merged.
  DenseMap<Operation *, int32_t> indices;
  for (FuncOp function : module.getOps<FuncOp>()) {
    if (llvm::is_contained(
            llvm::concat<const Type>(function.getArgumentTypes(), function.getResultTypes()),
            mlir::NoneType::get(module.getContext())))
      return fail("@{0} takes or returns `none`, which a subgraph cannot", function.getName());
    function->removeAttr(mark::decomposition);
    for (const auto [index, op] : llvm::enumerate(operatorsOf(function))) {
      indices[op] = static_cast<int32_t>(index);
      if (!op->getDiscardableAttrDictionary().empty())
        for (const StringRef key : {mark::device, mark::inferenceType, mark::cost, mark::origin,
                                    mark::rewrite, mark::whyFloat, mark::weightBits, mark::fp16,
                                    mark::vendorOp, mark::pattern, mark::absorbed})
          op->removeDiscardableAttr(key);
    }
  }
  cleanUp(module);
  mlir::Builder builder(module.getContext());
  const StringAttr key = builder.getStringAttr(mark::origin);
  for (const FuncOp function : module.getOps<FuncOp>())
    for (Operation *op : operatorsOf(function))
      op->setDiscardableAttr(key, builder.getI32IntegerAttr(indices.at(op)));
  return Error::success();
}

} // namespace tac
