#include "core/cost/Predict.h"

#include "core/cost/Evaluator.h"
#include "core/ir/Verifier.h"

namespace tac {

Expected<Answer<Predictor::Prediction>> Predictor::predict(FuncOp function) {
  const ModelGraph graph(function);
  Evaluator evaluator(graph, pricer, problems);
  Answer<Prediction> answer;
  const Lowering free{{0.0, ""}};
  for (const int node : llvm::seq(graph.size())) {
    TAC_ASSIGN(const Lowering *lowering, evaluator.lower(node, device));
    // Weights are decoded once, when the model loads.
    if (!lowering->verdict.costUs && decodesWeights(graph.nodes[node].op))
      evaluator.hold(node, device, &free);
    else if (!lowering->verdict.costUs)
      return Answer<Prediction>{{}, graph.describe(node) + ": " + lowering->verdict.reason};
  }
  TAC_ASSIGN(std::optional<Layout> layout, evaluator.evaluate(std::vector(graph.size(), device)));
  if (!layout)
    return Answer<Prediction>{{}, "it cannot convert the inputs or outputs"};
  answer.value = {layout->cost.computeUs, layout->cost.movesUs + layout->cost.conversionsUs,
                  std::move(layout->costUsOf)};
  for (auto [node, costUs] : llvm::zip(graph.nodes, answer.value.opCostsUs)) {
    // An initializer runs only once in all, and a vendor's op needs no decomposition.
    if (is(node.op, OpCode::CALL_ONCE) || node.op->getDiscardableAttr(mark::vendorOp))
      continue;
    for (const StringAttr name : calleesOf(node.op)) {
      auto callee = function->getParentOfType<ModuleOp>().lookupSymbol<FuncOp>(name);
      if (!calleeCostsUs.contains(callee)) {
        TAC_ASSIGN(Answer<Prediction> inner, predict(callee));
        if (inner.refusal)
          return inner;
        calleeCostsUs[callee] = inner.value.computeUs;
      }
      costUs += calleeCostsUs[callee];
      answer.value.computeUs += calleeCostsUs[callee];
    }
  }
  return answer;
}

} // namespace tac
