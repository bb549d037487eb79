#include "core/quantize/FoldRanges.h"

#include "core/quantize/Ranges.h"

namespace tac {

FoldRanges::FoldRanges(ModuleOp module, Algorithms algorithms, const Statistics &common,
                       ArrayRef<Statistics> folds) {
  for (const Statistics &left : folds) {
    Statistics others = common;
    for (const Statistics &fold : folds)
      for (const auto &[tensor, seen] :
           &fold == &left ? decltype(fold.getArrayRef())() : fold.getArrayRef())
        others[tensor].merge(seen);
    for (const QuantizationAlgorithm *algorithm : algorithms)
      algorithm->setRanges(module, others);
    auto &own = ranges.emplace_back();
    for (const auto &[tensor, seen] : others)
      if (seen.runs > 0 && ownKeyOf(tensor).origin != OpKey::unknown)
        own[ownKeyOf(tensor)] = {rangeAt(tensor, Precision::Int16x8),
                                 rangeAt(tensor, Precision::Int8)};
  }
}

void FoldRanges::narrow(ModuleOp module, size_t fold, bool keepsInputs) const {
  const auto visit = [&](Value tensor) {
    const auto found = ranges[fold].find(ownKeyOf(tensor));
    const std::optional<Range> full = found == ranges[fold].end() ? std::nullopt : rangeOf(tensor);
    if (!full || !full->isFinite() || !found->second[0].isFinite())
      return;
    const auto common = [](Range one, Range other) {
      return Range{std::max(one.min, other.min), std::min(one.max, other.max)};
    };
    setRange8Bit(tensor, common(rangeAt(tensor, Precision::Int8), found->second[1]));
    setRange(tensor, common(*full, found->second[0]));
  };
  for (FuncOp function : module.getOps<FuncOp>()) {
    if (!keepsInputs)
      llvm::for_each(function.getArguments(), visit);
    for (Operation *op : operatorsOf(function))
      llvm::for_each(op->getResults(), visit);
  }
}

} // namespace tac
