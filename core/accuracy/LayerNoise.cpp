#include "core/accuracy/LayerNoise.h"

#include "core/accuracy/Accuracy.h"
#include "core/execute/HalfSimulation.h"
#include "core/execute/Instrument.h"
#include "core/formats/samples/Selection.h"
#include "core/ir/Precision.h"
#include "core/ir/Slices.h"

namespace tac {
namespace {

constexpr int64_t mostSamples = 8;

/// For each op of the input, the last op that was made from it, and the index of that one.
llvm::MapVector<int64_t, std::pair<Value, int>> resultsByOrigin(FuncOp function) {
  llvm::MapVector<int64_t, std::pair<Value, int>> results;
  for (const auto [index, op] : llvm::enumerate(operatorsOf(function)))
    if (const std::optional<int64_t> origin = integerMark(op, mark::origin);
        origin && op->getNumResults() > 0 && isObservable(op->getResult(0).getType()) &&
        !foldsToConstant(op->getResult(0)))
      results[*origin] = {op->getResult(0), static_cast<int>(index)};
  return results;
}

Entry withOutputs(Entry entry, ArrayRef<Value> tensors) {
  entry.outputs.clear();
  for (const Value tensor : tensors)
    entry.outputs.push_back({"", "", tensor.getType()});
  return entry;
}

} // namespace

Expected<DenseMap<int, double>> measureLayers(ModuleOp floatModel, ModuleOp written,
                                              Samples samples, const DeviceSet &devices,
                                              unsigned threads) {
  mlir::IRMapping copies;
  const mlir::OwningOpRef<ModuleOp> simulated =
      copyWithCallees(written.lookupSymbol<FuncOp>(samples.entry.function), copies);
  const std::array<ModuleOp, 2> modules{floatModel, simulated.get()};
  const auto functionIn = [&](ModuleOp module) {
    return module.lookupSymbol<FuncOp>(samples.entry.function);
  };
  const auto wanted = resultsByOrigin(functionIn(floatModel));
  std::array<SmallVector<Value>, 2> tensors;
  std::vector<OutputPart> parts;
  DenseMap<int, size_t> partOfOp;
  for (const auto &[origin, result] : resultsByOrigin(functionIn(simulated.get()))) {
    const Value want = wanted.lookup(origin).first;
    const Type type = result.first.getType();
    if (!want || !isFloat32(want.getType()) || elementCount(want.getType()) != elementCount(type) ||
        (!isFloat32(type) && !isQuantized(type)))
      continue;
    partOfOp[result.second] = parts.size();
    parts.push_back({"", parts.size()});
    tensors[0].push_back(want);
    tensors[1].push_back(result.first);
  }
  DenseMap<int, double> decibels;
  if (parts.empty())
    return decibels;
  simulateHalves(simulated.get());

  std::array<Entry, 2> entries;
  std::array<std::unique_ptr<llvm::MemoryBuffer>, 2> files;
  for (auto [module, observed, entry, file] : llvm::zip(modules, tensors, entries, files)) {
    entry = withOutputs(samples.entry.withTypesOf(functionIn(module)), observed);
    TAC_ASSIGN(file, instrumentedModel(module, entry, observed));
  }
  const Samples some = takeSome(samples, mostSamples, keepsState(functionIn(written)));
  Original original{entries[0], std::move(parts), {}, /*keepsOutputs=*/false};
  TAC_ASSIGN(const Accuracy accuracy,
             measureAccuracy({devices,
                              {{{files[0]->getBuffer(), "running the original"}, entries[0]},
                               {{files[1]->getBuffer(), "measuring layers"}, entries[1]}},
                              some,
                              keepsState(functionIn(written)),
                              threads},
                             original, {}));
  for (const auto [op, part] : partOfOp)
    if (const std::optional<double> sqnrDb = accuracy.outputs[part].sqnrDb)
      decibels[op] = *sqnrDb;
  return decibels;
}

} // namespace tac
