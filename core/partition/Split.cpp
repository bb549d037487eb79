#include "core/partition/Split.h"

#include "core/ir/Constants.h"
#include "core/ir/Precision.h"
#include "core/ir/Slices.h"
#include "core/ir/Verifier.h"
#include "core/partition/ExplicitState.h"
#include "core/partition/Raise.h"
#include "core/support/Json.h"
#include "core/transforms/CleanUp.h"

namespace tac {
namespace {

using mlir::func::CallOp;

class Splitter {
public:
  explicit Splitter(ModuleOp module) : symbols(module), context(*module.getContext()) {}

  SplitModel::Chain split(const Entry &entry, ArrayRef<StateVariable> state) {
    auto function = symbols.lookup<FuncOp>(entry.function);
    const ValueRange inputs = function.getArguments();
    const ValueRange outputs = function.front().getTerminator()->getOperands();
    SplitModel::Chain chain{entry, {idsOf(inputs.take_front(entry.inputs.size())), {}}, {}, {}};
    for (CallOp call : function.getOps<CallOp>())
      chain.partitions.push_back(partitionOf(call));
    llvm::SetVector<Value> constants;
    for (const Value output : outputs)
      if (isPseudo(output.getDefiningOp()) || foldsToConstant(output))
        constants.insert(output);
    if (!constants.empty())
      chain.partitions.push_back(
          giving(constants.getArrayRef(), idsOf(constants.getArrayRef()), nextStem("constants")));
    chain.tensors.outputs = idsOf(outputs.take_front(entry.outputs.size()));
    for (const auto [index, variable] : llvm::enumerate(state))
      chain.state.push_back({variable.name, idOf(inputs[entry.inputs.size() + index]),
                             idOf(outputs[entry.outputs.size() + index])});
    return chain;
  }

  /// A model without inputs whose outputs are these constants, under these names.
  SplitModel::Partition giving(ArrayRef<Value> constants, std::vector<std::string> names,
                               std::string stem) {
    mlir::IRMapping copies;
    const mlir::OwningOpRef<FuncOp> function =
        copyAsFunction({}, {}, constants, stem, context, copies);
    EndNames tensors{{}, std::move(names)};
    mlir::OwningOpRef<ModuleOp> module = moduleOf(function.get(), tensors);
    return {std::move(stem), "", false, std::move(tensors), std::move(module)};
  }

private:
  std::string idOf(Value tensor) {
    std::string &id = ids[tensor];
    if (!id.empty())
      return id;
    Value named = tensor;
    if (auto call = tensor.getDefiningOp<CallOp>())
      named = symbols.lookup<FuncOp>(call.getCallee())
                  .front()
                  .getTerminator()
                  ->getOperand(cast<mlir::OpResult>(tensor).getResultNumber());
    id = jsonText(tensorName(named)).getAsString().value_or("");
    while (id.empty() || !taken.insert(id).second)
      id += "_" + std::to_string(ids.size());
    return id;
  }

  std::vector<std::string> idsOf(ValueRange tensors) {
    std::vector<std::string> result;
    for (const Value tensor : tensors)
      result.push_back(idOf(tensor));
    return result;
  }

  std::string nextStem(StringRef label) { return llvm::formatv("{0:d3}_{1}", count++, label); }

  mlir::OwningOpRef<ModuleOp> moduleOf(FuncOp function, const EndNames &names) {
    mlir::OwningOpRef<ModuleOp> part = ModuleOp::create(function.getLoc());
    llvm::SetVector<FuncOp> needed;
    needed.insert(function);
    addCallees(needed, [&](StringAttr name) { return symbols.lookup<FuncOp>(name); });
    for (const FuncOp each : needed)
      part->push_back(each->clone());
    setEndNames(cast<FuncOp>(part->getBody()->front()), names);
    return part;
  }

  SplitModel::Partition partitionOf(CallOp call) {
    auto callee = symbols.lookup<FuncOp>(call.getCallee());
    const StringRef device = textMark(call, mark::device);
    const EndNames tensors{idsOf(call.getOperands()), idsOf(call.getResults())};
    mlir::OwningOpRef<ModuleOp> part = moduleOf(callee, tensors);
    return {nextStem(device), device.str(), mayRunInHalves(*part), tensors, std::move(part)};
  }

  mlir::SymbolTable symbols;
  MLIRContext &context;
  DenseMap<Value, std::string> ids;
  llvm::StringSet<> taken;
  int count = 0;
};

} // namespace

Expected<SplitModel> splitModel(ModuleOp module, SharedState sharedState) {
  mlir::OwningOpRef<ModuleOp> copy = module.clone();
  TAC_TRY(inlineCalls(*copy));
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(*copy));
  if (sharedState == SharedState::Refuse)
    TAC_TRY(checkVariablesAreNotShared(*copy));
  const std::vector<StateVariable> state = makeStateExplicit(*copy, entries);
  const auto isInBody = [&](Operation *op) {
    return !llvm::is_contained(llvm::map_range(entries, std::mem_fn(&Entry::function)),
                               op->getParentOfType<FuncOp>().getName());
  };
  raiseSubgraphs(*copy, {isInBody, /*ignoreInferenceType=*/true, /*keepsOrder=*/true,
                         /*takesConstants=*/true});
  if (sharedState == SharedState::Refuse)
    TAC_TRY(checkStateIsNotShared(*copy, entries));

  Splitter splitter(*copy);
  SplitModel split;
  if (!state.empty()) {
    std::vector<std::string> names;
    llvm::append_range(names, llvm::map_range(state, std::mem_fn(&StateVariable::name)));
    split.initialState =
        splitter.giving(llvm::map_to_vector(state, std::mem_fn(&StateVariable::initial)),
                        std::move(names), "initial_state");
  }
  for (const Entry &entry : entries)
    split.chains.push_back(splitter.split(entry, state));
  return split;
}

} // namespace tac
