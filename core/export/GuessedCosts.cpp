#include "core/export/GuessedCosts.h"

#include "core/ir/Constants.h"
#include "core/ir/Verifier.h"

namespace tac {

void noteGuessedCosts(ModuleOp module, const DeviceSet &devices, Plan &plan) {
  for (const int index : llvm::seq(devices.size())) {
    const DeviceSpec &spec = devices[index].spec;
    if (spec.provenance != "measured")
      continue;
    std::set<StringRef> kinds;
    for (const FuncOp function : module.getOps<FuncOp>()) {
      for (Operation *op : operatorsOf(function)) {
        if (textMark(op, mark::device) != spec.name || decodesWeights(op) || !calleesOf(op).empty())
          continue;
        const OpRule *rule = spec.ruleFor(operatorOf(op)->code);
        const CostTerms *terms =
            rule ? &rule->costs[static_cast<size_t>(precisionOf(op))] : nullptr;
        if (terms && terms->isScaled && !terms->fitted)
          kinds.insert(operatorOf(op)->name());
      }
    }
    if (!kinds.empty())
      plan.notes.push_back("on " + spec.name + ", the costs of " + llvm::join(kinds, ", ") +
                           " are not measured: its fit only scaled them");
  }
}

} // namespace tac
