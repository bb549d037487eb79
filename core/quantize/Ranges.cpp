#include "core/quantize/Ranges.h"

#include "core/quantize/Extremes.h"
#include "core/support/Parallel.h"

namespace tac {
namespace {

/// The op whose mark holds the tensor's range, and the position of its lower end there.
std::pair<Operation *, size_t> placeOf(Value tensor) {
  if (auto result = dyn_cast<mlir::OpResult>(tensor))
    return {result.getOwner(), 2 * result.getResultNumber()};
  return {tensor.getParentBlock()->getParentOp(),
          2 * cast<mlir::BlockArgument>(tensor).getArgNumber()};
}

ArrayRef<float> boundsOn(Operation *op, StringRef key) {
  const auto bounds =
      dyn_cast_if_present<mlir::DenseF32ArrayAttr>(op ? op->getDiscardableAttr(key) : nullptr);
  return bounds ? bounds.asArrayRef() : ArrayRef<float>();
}

std::optional<Range> markedRange(Value tensor, StringRef key) {
  const auto [op, position] = placeOf(tensor);
  const ArrayRef<float> bounds = boundsOn(op, key);
  // An empty interval marks a tensor that was not seen.
  if (position + 1 >= bounds.size() || bounds[position] > bounds[position + 1])
    return std::nullopt;
  return Range{bounds[position], bounds[position + 1]};
}

void markRange(Value tensor, StringRef key, Range range) {
  const auto [op, position] = placeOf(tensor);
  SmallVector<float> bounds(boundsOn(op, key));
  while (bounds.size() <= position)
    bounds.append({1, 0});
  bounds[position] = range.min;
  bounds[position + 1] = range.max;
  op->setDiscardableAttr(key, mlir::DenseF32ArrayAttr::get(op->getContext(), bounds));
}

} // namespace

Range rangeOfValues(ArrayRef<float> values) {
  const auto [lowest, highest] = extremesOf(values.data(), values.size());
  return {lowest, highest};
}

std::vector<Range> rangesOfChannels(ArrayRef<float> values, const Channels &channels) {
  std::vector<Range> ranges(channels.count);
  channels.forEachRun(std::ssize(values), [&](int64_t channel, int64_t start) {
    const Range own = channels.run == 1 ? Range{values[start], values[start]}
                                        : rangeOfValues(values.slice(start, channels.run));
    ranges[channel] = ranges[channel].joined(own);
  });
  return ranges;
}

std::optional<Range> rangeOf(Value tensor) {
  const std::optional<Range> marked = markedRange(tensor, mark::ranges);
  return !marked && hasFloatData(tensor) ? rangeOfValues(Numbers<float>(constantBytes(tensor)))
                                         : marked;
}

void markWeightRanges(ModuleOp module, unsigned threads) {
  constexpr int64_t fewestElements = 4096;
  std::vector<std::pair<Value, Range>> weights;
  module.walk([&](Operation *op) {
    for (const Value result : op->getResults())
      if (hasFloatData(result) && elementCount(result.getType()) >= fewestElements)
        weights.push_back({result, {}});
  });
  llvm::cantFail(parallelFor(weights.size(), threads, [&](size_t index) {
    weights[index].second = rangeOf(weights[index].first).value_or(Range());
    return Error::success();
  }));
  for (const auto &[constant, range] : weights)
    setRange(constant, range);
}

Range rangeAt(Value tensor, Precision precision) {
  const std::optional<Range> narrow =
      precision == Precision::Int16x8 ? std::nullopt : markedRange(tensor, mark::ranges8Bit);
  return narrow ? *narrow : rangeOf(tensor).value_or(Range());
}

void setRange(Value tensor, Range range) { markRange(tensor, mark::ranges, range); }

void setRange8Bit(Value tensor, Range range) { markRange(tensor, mark::ranges8Bit, range); }

void forgetRanges(ModuleOp module) {
  module.walk([](Operation *op) {
    for (const StringRef key :
         {mark::ranges, mark::ranges8Bit, mark::inputMeans, mark::addendMeans, mark::inputTypes,
          mark::outputTypes, mark::narrowForms, mark::weightBits})
      op->removeDiscardableAttr(key);
  });
}

} // namespace tac
