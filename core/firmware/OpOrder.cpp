#include "core/firmware/OpOrder.h"

#include "core/ir/Precision.h"
#include "core/ir/Tensors.h"

#include "llvm/ADT/BitVector.h"

namespace tac {
namespace {

/// The search takes this many steps at most: its width times the square of the number of ops.
constexpr size_t mostWork = 20'000'000, widestBeam = 64;

bool keepsItsTurn(Operation *op) {
  return hasEffects(op) || llvm::any_of(op->getOperandTypes(), isVariable) ||
         op->hasAttr(option::controlId) || op->hasAttr(option::controlAfter);
}

/// A start of an order.
struct Prefix {
  llvm::BitVector done;
  std::vector<unsigned> order;
  int64_t liveBytes = 0, peakBytes = 0;
};

class OrderSearch {
public:
  explicit OrderSearch(ArrayRef<Operation *> ops) : ops(ops), needs(ops.size()) {
    std::optional<unsigned> lastWithEffects;
    for (const auto [index, op] : llvm::enumerate(ops)) {
      indices[op] = index;
      for (const Value operand : op->getOperands())
        if (indices.contains(operand.getDefiningOp()))
          needs[index].push_back(indices.at(operand.getDefiningOp()));
      if (keepsItsTurn(op) && lastWithEffects)
        needs[index].push_back(*lastWithEffects);
      if (keepsItsTurn(op))
        lastWithEffects = index;
    }
  }

  /// The inputs add the same bytes to every order until they are freed, so they start at zero.
  Prefix empty() const { return {llvm::BitVector(ops.size()), {}, 0, INT64_MIN}; }

  Prefix extended(Prefix prefix, unsigned index) const {
    Operation *op = ops[index];
    prefix.done.set(index);
    prefix.order.push_back(index);
    for (const Type type : op->getResultTypes())
      prefix.liveBytes += byteSize(type);
    prefix.peakBytes = std::max(prefix.peakBytes, prefix.liveBytes);
    const auto hasRun = [&](Operation *user) {
      return indices.contains(user) && prefix.done[indices.at(user)];
    };
    llvm::SmallDenseSet<Value> seen;
    for (const Value tensor : llvm::concat<Value>(op->getOperands(), op->getResults()))
      if (!isPseudo(tensor.getDefiningOp()) && seen.insert(tensor).second &&
          llvm::all_of(tensor.getUsers(), hasRun))
        prefix.liveBytes -= byteSize(tensor.getType());
    return prefix;
  }

  /// Extends each prefix by one of the ops from `first` up to `end`, and keeps the best results.
  std::vector<Prefix> advance(ArrayRef<Prefix> beam, unsigned first, unsigned end,
                              size_t width) const {
    std::vector<Prefix> all;
    for (const Prefix &prefix : beam)
      for (const unsigned index : llvm::seq(first, end))
        if (!prefix.done[index] &&
            llvm::all_of(needs[index], [&](unsigned need) { return prefix.done[need]; }))
          all.push_back(extended(prefix, index));
    std::ranges::sort(all, {}, [](const Prefix &each) {
      return std::tie(each.peakBytes, each.liveBytes, each.order);
    });
    std::vector<Prefix> kept;
    DenseSet<llvm::BitVector> sets;
    for (Prefix &prefix : all)
      if (kept.size() < width && sets.insert(prefix.done).second)
        kept.push_back(std::move(prefix));
    return kept;
  }

private:
  ArrayRef<Operation *> ops;
  DenseMap<Operation *, unsigned> indices;
  std::vector<SmallVector<unsigned, 2>> needs;
};

} // namespace

void orderForMemory(FuncOp function) {
  const auto ops = llvm::to_vector(operatorsOf(function));
  const size_t width = std::min(widestBeam, mostWork / (ops.size() * ops.size() + 1));
  if (width == 0)
    return;
  const OrderSearch search(ops);
  Prefix given = search.empty();
  std::vector<Prefix> beam{given};
  for (unsigned first = 0, end = 0; first < ops.size(); first = end) {
    while (end < ops.size() &&
           textMark(ops[end], mark::device) == textMark(ops[first], mark::device))
      ++end;
    for (const unsigned index : llvm::seq(first, end)) {
      given = search.extended(std::move(given), index);
      beam = search.advance(beam, first, end, width);
    }
  }
  if (beam.front().peakBytes < given.peakBytes)
    for (const unsigned index : beam.front().order)
      ops[index]->moveBefore(function.front().getTerminator());
}

} // namespace tac
