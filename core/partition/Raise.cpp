#include "core/partition/Raise.h"

#include "core/ir/Constants.h"
#include "core/ir/Precision.h"
#include "core/ir/Slices.h"

namespace tac {
namespace {

using mlir::func::CallOp;

/// The inference type that most of the ops have.
StringRef commonInferenceType(ArrayRef<Operation *> ops) {
  llvm::MapVector<StringRef, int> counts;
  for (Operation *op : ops)
    ++counts[textMark(op, mark::inferenceType)];
  return llvm::max_element(counts, llvm::less_second())->first;
}

/// The ops, after those that decode their weights. Those that others read too are copied.
SmallVector<Operation *> withOwnDecoders(ArrayRef<Operation *> ops) {
  llvm::SetVector<Operation *> all(llvm::from_range, llvm::reverse(ops));
  for (size_t index = 0; index < all.size(); ++index) {
    for (OpOperand &operand : all[index]->getOpOperands()) {
      Operation *decoder = operand.get().getDefiningOp();
      if (!decodesWeights(decoder) || all.contains(decoder))
        continue;
      const auto isInside = [&](OpOperand &use) { return all.contains(use.getOwner()); };
      if (!llvm::all_of(decoder->getUses(), isInside)) {
        Operation *copy = OpBuilder(decoder).clone(*decoder);
        decoder->replaceUsesWithIf(copy, isInside);
        decoder = copy;
      }
      all.insert(decoder);
    }
  }
  return llvm::to_vector(llvm::reverse(all));
}

} // namespace

void outline(ArrayRef<Operation *> ops, StringRef name, ArrayRef<mlir::NamedAttribute> marks,
             bool takesConstants, mlir::SymbolTable &symbols) {
  const DenseSet<Operation *> inside(ops.begin(), ops.end());
  llvm::SetVector<Value> inputs;
  llvm::SetVector<Operation *> constants;
  SmallVector<Value> outputs = outputsOf(ops);
  for (Operation *op : ops) {
    for (const Value operand : op->getOperands()) {
      if (takesConstants && isPseudo(operand.getDefiningOp()))
        constants.insert(operand.getDefiningOp());
      else if (!inside.contains(operand.getDefiningOp()))
        inputs.insert(operand);
    }
  }

  OpBuilder builder(ops.back());
  const Location nowhere = builder.getUnknownLoc();
  auto function =
      FuncOp::create(nowhere, name,
                     builder.getFunctionType(ValueRange(inputs.getArrayRef()).getTypes(),
                                             ValueRange(outputs).getTypes()),
                     marks);
  function.setPrivate();
  symbols.insert(function);
  auto call = CallOp::create(builder, nowhere, function, inputs.getArrayRef());
  call->setDiscardableAttrs(marks);
  for (auto [output, result] : llvm::zip(outputs, call.getResults()))
    output.replaceUsesWithIf(result,
                             [&](OpOperand &use) { return !inside.contains(use.getOwner()); });

  mlir::Block *body = function.addEntryBlock();
  mlir::IRMapping arguments;
  arguments.map(inputs, body->getArguments());
  for (Operation *constant : constants)
    body->push_back(constant->clone(arguments));
  for (Operation *op : ops) {
    op->moveBefore(body, body->end());
    for (OpOperand &operand : op->getOpOperands())
      operand.set(arguments.lookupOrDefault(operand.get()));
  }
  builder.setInsertionPointToEnd(body);
  mlir::func::ReturnOp::create(builder, nowhere, outputs);
}

std::string raisedName(StringRef interfaceName, StringRef device, StringRef inferenceType) {
  return llvm::join_items("_", interfaceName, device, inferenceType);
}

void raiseSubgraphs(ModuleOp module, const RaiseRules &options) {
  const ModelGraph graph(llvm::filter_to_vector(module.getOps<FuncOp>(), [](FuncOp function) {
    return !function->hasAttr(mark::interfaceName);
  }));
  // Key 0 is for ops that are not raised.
  llvm::MapVector<std::pair<StringRef, StringRef>, int> keyOf;
  std::vector<int> keys;
  for (const ModelGraph::Node &node : graph.nodes) {
    const StringRef device = operatorOf(node.op) ? textMark(node.op, mark::device) : "";
    const StringRef type =
        options.ignoreInferenceType ? "" : textMark(node.op, mark::inferenceType);
    const bool stays = device.empty() || (options.skips && options.skips(node.op));
    keys.push_back(stays ? 0 : keyOf.try_emplace({device, type}, keyOf.size() + 1).first->second);
  }

  llvm::StringSet<> taken;
  for (const FuncOp function : module.getOps<FuncOp>())
    taken.insert(textMark(function, mark::interfaceName));
  mlir::SymbolTable symbols(module);
  int count = 0;
  for (const SmallVector<int, 4> &nodes :
       membersOf(options.keepsOrder ? graph.runsOf(keys) : graph.partition(keys))) {
    auto ops = llvm::map_to_vector(nodes, [&](int node) { return graph.nodes[node].op; });
    for (Operation *op : ops)
      op->moveBefore(op->getBlock()->getTerminator());
    // A device was told that such weights are constant, so they must not reach it as inputs.
    if (options.takesConstants)
      llvm::erase_if(ops, decodesWeights);
    if (keys[nodes.front()] == 0 || ops.empty())
      continue;
    std::string name;
    while (name.empty() || taken.contains(name))
      name = "func_" + std::to_string(count++);
    mlir::Builder builder(module.getContext());
    const StringRef device = textMark(ops.front(), mark::device);
    const StringRef type = commonInferenceType(ops);
    outline(options.takesConstants ? withOwnDecoders(ops) : ops, raisedName(name, device, type),
            {builder.getNamedAttr(mark::device, builder.getStringAttr(device)),
             builder.getNamedAttr(mark::inferenceType, builder.getStringAttr(type)),
             builder.getNamedAttr(mark::interfaceName, builder.getStringAttr(name))},
            options.takesConstants, symbols);
  }
}

void foldConstantsIntoSubgraphs(ModuleOp module, bool all) {
  // An argument can be folded if every call of the interface passes the same constant.
  llvm::StringMap<SmallVector<Value>> passed;
  module.walk([&](CallOp call) {
    const auto [entry, isNew] =
        passed.try_emplace(textMark(call, mark::interfaceName), call.getOperands());
    for (auto [known, operand] : llvm::zip(entry->second, call.getOperands()))
      known = known == operand ? known : nullptr;
  });
  for (FuncOp function : module.getOps<FuncOp>()) {
    if (!function->hasAttr(mark::interfaceName))
      continue;
    OpBuilder builder = OpBuilder::atBlockBegin(&function.front());
    for (auto [argument, value] :
         llvm::zip(function.getArguments(), passed[textMark(function, mark::interfaceName)])) {
      if (!value || value.getType() != argument.getType())
        continue;
      const std::optional<Storage> storage = findStorage(value.getType());
      if (is(value.getDefiningOp(), Pseudo::NoValue) ||
          (isConstant(value) && (all || ((storage == Storage::INT32 || storage == Storage::INT64) &&
                                         !isQuantized(value.getType())))))
        argument.replaceAllUsesWith(builder.clone(*value.getDefiningOp())->getResult(0));
    }
  }
}

} // namespace tac
