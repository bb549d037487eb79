#include "core/partition/Alternatives.h"

#include "core/cost/Evaluator.h"
#include "core/partition/Legalize.h"
#include "core/partition/Raise.h"
#include "core/solver/Solver.h"

#include <numeric>

namespace tac {
namespace {

using mlir::func::CallOp;

bool isRaised(FuncOp function) { return function->hasAttr(mark::interfaceName); }

Expected<int> functionDevice(FuncOp function, const DeviceSet &devices) {
  return within("@" + function.getName(), devices.find(textMark(function, mark::device)));
}

Error requireOperators(const ModelGraph &graph) {
  for (const ModelGraph::Node &node : graph.nodes)
    if (!operatorOf(node.op))
      return fail("a raised function holds {0}, which is not a TFLite operator", describe(node.op));
  return Error::success();
}

void setCost(Operation *op, double costUs) {
  op->setDiscardableAttr(
      mark::cost, mlir::Builder(op->getContext()).getF32FloatAttr(static_cast<float>(costUs)));
}

/// Null if the device cannot run all of the function.
Expected<mlir::OwningOpRef<FuncOp>> copyFor(FuncOp function, int device, Pricer &pricer,
                                            bool fuse) {
  const ModelGraph graph(function);
  TAC_TRY(requireOperators(graph));
  ProblemBuilder problems(pricer);
  std::vector<int> nodes(graph.size());
  std::iota(nodes.begin(), nodes.end(), 0);
  TAC_ASSIGN(const bool isAllowed, Evaluator(graph, pricer, problems).isAllowed(nodes, device));
  if (!isAllowed)
    return nullptr;

  mlir::OwningOpRef<FuncOp> copy = function.clone();
  const auto name = StringAttr::get(function.getContext(), pricer.devices[device].name());
  (*copy)->setAttr(mark::device, name);
  (*copy)->removeAttr(mark::cost);
  for (Operation *op : operatorsOf(*copy))
    op->setDiscardableAttr(mark::device, name);
  TAC_ASSIGN(const bool isLegal, legalize(*copy, pricer, fuse));
  if (!isLegal)
    return nullptr;
  if (llvm::any_of(operatorsOf(*copy), [](Operation *op) {
        return textMark(op, mark::rewrite) == "quantized-in-float";
      }))
    (*copy)->setAttr(mark::inferenceType,
                     StringAttr::get(function.getContext(), inferenceTypeOf(Precision::F32)));
  copy->setName(
      raisedName(textMark(*copy, mark::interfaceName), name, textMark(*copy, mark::inferenceType)));
  return copy;
}

} // namespace

Error addAlternatives(ModuleOp module, Pricer &pricer, bool fuse) {
  mlir::SymbolTable symbols(module);
  const auto raised = llvm::filter_to_vector(module.getOps<FuncOp>(), isRaised);
  DenseSet<std::pair<StringRef, int>> present;
  for (const FuncOp function : raised) {
    TAC_ASSIGN(const int device, functionDevice(function, pricer.devices));
    present.insert({textMark(function, mark::interfaceName), device});
  }
  for (const FuncOp function : raised) {
    for (const int device : llvm::seq(pricer.devices.size())) {
      if (!present.insert({textMark(function, mark::interfaceName), device}).second)
        continue;
      TAC_ASSIGN(mlir::OwningOpRef<FuncOp> copy, copyFor(function, device, pricer, fuse));
      if (copy)
        symbols.insert(copy.release());
    }
    TAC_TRY(legalize(function, pricer, fuse).takeError());
  }
  return Error::success();
}

Error markOpCosts(ModuleOp module, Pricer &pricer) {
  for (const ModelGraph graph(module); const ModelGraph::Node &node : graph.nodes) {
    if (!operatorOf(node.op))
      continue;
    TAC_ASSIGN(const int device, deviceOf(node.op, pricer.devices));
    TAC_ASSIGN(const Lowering *lowering, pricer.lower(pricer.canonical(node), device));
    if (lowering->verdict.costUs)
      setCost(node.op, *lowering->verdict.costUs);
  }
  return Error::success();
}

Error markFunctionCosts(ModuleOp module, Pricer &pricer) {
  ProblemBuilder problems(pricer);
  for (const FuncOp function : llvm::make_filter_range(module.getOps<FuncOp>(), isRaised)) {
    const ModelGraph graph(function);
    TAC_TRY(requireOperators(graph));
    TAC_ASSIGN(const int device, functionDevice(function, pricer.devices));
    const std::vector<int> onePartition(graph.size());
    std::optional<double> costUs = 0;
    for (const SmallVector<int, 4> &nodes : membersOf(onePartition)) {
      TAC_ASSIGN(costUs,
                 Evaluator(graph, pricer, problems).functionCostUs(nodes, device, onePartition));
    }
    if (costUs)
      setCost(function, *costUs);
  }
  return Error::success();
}

Error pickSubgraphs(ModuleOp module, Pricer &pricer) {
  llvm::StringMap<SmallVector<FuncOp, 4>> alternatives;
  SmallVector<FuncOp, 4> callers;
  for (const FuncOp function : module.getOps<FuncOp>())
    (isRaised(function) ? alternatives[textMark(function, mark::interfaceName)] : callers)
        .push_back(function);

  const ModelGraph graph(callers);
  std::vector<solver::Choices> choices(graph.size());
  std::vector<SmallVector<FuncOp, 4>> callees(graph.size());
  for (auto [node, own, functions] : llvm::zip(graph.nodes, choices, callees)) {
    auto call = dyn_cast<CallOp>(node.op);
    if (!call || !call->hasAttr(mark::interfaceName)) {
      TAC_ASSIGN(const int device, deviceOf(node.op, pricer.devices));
      own.push_back({{static_cast<uint8_t>(device), 0}, 0});
      continue;
    }
    for (FuncOp function : alternatives[textMark(call, mark::interfaceName)]) {
      const auto cost = function->getAttrOfType<mlir::FloatAttr>(mark::cost);
      if (!cost || !(cost.getValueAsDouble() >= 0) ||
          function.getFunctionType() != call.getCalleeType())
        continue;
      TAC_ASSIGN(const int device, functionDevice(function, pricer.devices));
      own.push_back({{static_cast<uint8_t>(device), 0}, cost.getValueAsDouble()});
      functions.push_back(function);
    }
    if (own.empty())
      return fail("no function of '{0}' has a {1}; run tfl-compute-cost first",
                  textMark(call, mark::interfaceName), mark::cost);
  }

  std::vector<int> groupOf(graph.size());
  std::iota(groupOf.begin(), groupOf.end(), 0);
  TAC_ASSIGN(const std::optional<solver::Assignment> best,
             ProblemBuilder(pricer).pick(graph, groupOf, std::move(choices)));
  if (!best)
    return fail("no choice of alternatives has a finite cost");
  for (auto [node, functions, choice] : llvm::zip(graph.nodes, callees, *best)) {
    if (functions.empty())
      continue;
    cast<CallOp>(node.op).setCallee(functions[choice].getName());
    for (const StringRef key : {mark::device, mark::inferenceType})
      if (const Attribute value = functions[choice]->getAttr(key))
        node.op->setDiscardableAttr(key, value);
  }
  return Error::success();
}

} // namespace tac
