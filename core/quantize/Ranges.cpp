#include "core/quantize/Ranges.h"

#include "core/ir/Precision.h"
#include "core/quantize/Extremes.h"

namespace tac {
namespace {

/// The op whose mark holds the tensor's range, and the position of its lower end there.
std::pair<Operation *, size_t> placeOf(Value tensor) {
  if (auto result = dyn_cast<mlir::OpResult>(tensor))
    return {result.getOwner(), 2 * result.getResultNumber()};
  return {tensor.getParentBlock()->getParentOp(),
          2 * cast<mlir::BlockArgument>(tensor).getArgNumber()};
}

ArrayRef<float> boundsOn(Operation *op) {
  const auto bounds = dyn_cast_if_present<mlir::DenseF32ArrayAttr>(
      op ? op->getDiscardableAttr(mark::ranges) : nullptr);
  return bounds ? bounds.asArrayRef() : ArrayRef<float>();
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
  if (constantAttribute(tensor) && isFloat32(tensor.getType()) && !isSparse(tensor.getType()))
    return rangeOfValues(Numbers<float>(constantBytes(tensor)));
  const auto [op, position] = placeOf(tensor);
  const ArrayRef<float> bounds = boundsOn(op);
  // An empty interval marks a tensor that was not seen.
  if (position + 1 >= bounds.size() || bounds[position] > bounds[position + 1])
    return std::nullopt;
  return Range{bounds[position], bounds[position + 1]};
}

void setRange(Value tensor, Range range) {
  const auto [op, position] = placeOf(tensor);
  SmallVector<float> bounds(boundsOn(op));
  while (bounds.size() <= position)
    bounds.append({1, 0});
  bounds[position] = range.min;
  bounds[position + 1] = range.max;
  op->setDiscardableAttr(mark::ranges, mlir::DenseF32ArrayAttr::get(op->getContext(), bounds));
}

void forgetRanges(ModuleOp module) {
  module.walk([](Operation *op) { op->removeDiscardableAttr(mark::ranges); });
}

} // namespace tac
