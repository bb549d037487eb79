#include "core/accuracy/JudgedModel.h"

#include "core/execute/Instrument.h"
#include "core/execute/SubModel.h"
#include "core/ir/Names.h"
#include "core/ir/Slices.h"
#include "core/quantize/Selections.h"

namespace tac {
namespace {

OpKey keyOfUse(OpOperand &use) {
  OpKey key = keyOf(use.getOwner());
  key.index = use.getOperandNumber();
  return key;
}

} // namespace

JudgedModel::JudgedModel(ModuleOp whole, const Entry &original, bool stopsAtCustomOps,
                         const Entrances *known) {
  mlir::IRMapping copies;
  module = copyWithCallees(whole.lookupSymbol<FuncOp>(original.function), copies);
  function = cast<FuncOp>(module->getBody()->front());
  entry = original.withTypesOf(function);
  Operation *end = function.front().getTerminator();
  if (stopsAtCustomOps) {
    const BeforeCustomOps part(function);
    end->setOperands(part.outputs);
    entry.outputs.clear();
    for (const Value output : part.outputs)
      entry.outputs.push_back(
          {tensorName(output).str(), tensorName(output).str(), output.getType()});
    const DenseSet<Operation *> kept(llvm::from_range, part.ops);
    const auto ops = llvm::to_vector(operatorsOf(function));
    for (Operation *op : llvm::reverse(ops))
      if (!kept.contains(op))
        op->erase();
  }
  const SelectionTail tail(function);
  std::map<OpKey, Value> found;
  DenseSet<Value> listed(llvm::from_range, end->getOperands());
  for (OpOperand *use : tail.entrances())
    if (isObservable(use->get().getType()) && found.emplace(keyOfUse(*use), use->get()).second &&
        listed.insert(use->get()).second)
      entrances.push_back(keyOfUse(*use));
  for (const Value output : end->getOperands())
    isJudged.push_back(!tail.makes(output));
  // If a rewrite or a wrapper hides the selection, the result has only its own outputs to judge.
  if (known)
    entrances = llvm::all_of(*known, [&](const OpKey &key) { return found.contains(key); })
                    ? *known
                    : Entrances();
  for (const OpKey &key : entrances) {
    const Value tensor = found.at(key);
    end->insertOperands(end->getNumOperands(), tensor);
    entry.outputs.push_back(
        {(tensorName(tensor) + " before selection").str(), "", tensor.getType()});
    isJudged.push_back(true);
  }
  refreshType(function);
}

Expected<std::unique_ptr<llvm::MemoryBuffer>> JudgedModel::file() const {
  return runnableModel(module.get(), entry);
}

} // namespace tac
