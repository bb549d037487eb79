#include "core/generate/LayoutBuilders.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;

struct LayoutBuilder {
  ModelBuilder &graph;
  OpCode code;
  Value input;
  int64_t mode, parts;
  Shape shape = storedShape(input.getType());
  int64_t axis = 3 - mode % 3;

  Shape with(int64_t size) const {
    Shape changed = shape;
    changed[axis] = size;
    return changed;
  }
  Shape onesWith(int64_t size, int64_t others = 1) const {
    Shape list(shape.size(), others);
    list[axis] = size;
    return list;
  }

  Value view() const {
    Shape result(ArrayRef<int64_t>(shape).drop_front());
    if (code == SQUEEZE) {
      result = shape;
      llvm::erase(result, 1);
      Shape axes;
      for (const auto [index, size] : llvm::enumerate(shape))
        if (size == 1)
          axes.push_back(static_cast<int64_t>(index));
      return graph.op(code, input, {result}, {{"squeeze_dims", axes}});
    }
    if (code == EXPAND_DIMS) {
      result = shape;
      result.insert(result.begin(), 1);
      return graph.op(code, {input, graph.integers(0, Shape())}, {result});
    }
    result = {shape[0], 1, shape[1] * shape[2], shape[3]};
    return graph.op(code, {input, graph.integers(result)}, {result}, {{"new_shape", result}});
  }

  Value transpose() const {
    const Shape orders[] = {{0, 2, 1, 3}, {0, 3, 1, 2}, {0, 2, 3, 1}, {0, 1, 3, 2}};
    const Shape &order = orders[mode % 4];
    return graph.op(code, {input, graph.integers(order)},
                    {llvm::map_to_vector<6>(order, [&](int64_t each) { return shape[each]; })});
  }

  Value join() const {
    SmallVector<Value> operands{input};
    while (std::ssize(operands) < std::min<int64_t>(parts, 64))
      operands.push_back(graph.input(shape));
    const int64_t count = std::ssize(operands);
    if (code == CONCATENATION)
      return graph.op(code, operands, {with(shape[axis] * count)}, {{"axis", axis}});
    Shape result = shape;
    result.insert(result.begin() + axis, count);
    return graph.op(code, operands, {result}, {{"axis", axis}, {"values_count", count}});
  }

  Value split() const {
    // A size of 0 marks the build as failed, so that ModelBuilder::finish returns null.
    const int64_t count = code == UNPACK ? shape[axis] : parts;
    const int64_t size = shape[axis] % count == 0 && count <= 64 ? shape[axis] / count : 0;
    ModelBuilder::Result results{with(size), {}, Storage::FLOAT32, size == 0 ? 1 : count};
    const Value along = graph.integers(axis, Shape());
    if (code == SPLIT)
      return graph.op(code, {along, input}, results, {{"num_splits", count}});
    if (code == SPLIT_V)
      return graph.op(code, {input, graph.integers(Shape(results.count, size)), along}, results,
                      {{"num_splits", count}});
    if (size != 0)
      results.shape.erase(results.shape.begin() + axis);
    return graph.op(code, input, results, {{"num", count}, {"axis", axis}});
  }

  Value slice() const {
    const int64_t size = llvm::divideCeilSigned(shape[axis], parts);
    const Value begin = graph.integers(onesWith(shape[axis] - size, 0));
    if (code == SLICE)
      return graph.op(code, {input, begin, graph.integers(with(size))}, {with(size)});
    if (code == DYNAMIC_UPDATE_SLICE)
      return graph.op(code, {input, graph.input(with(size)), begin}, {shape});
    if (code == GATHER) {
      std::vector<int64_t> indices(size);
      for (auto [position, index] : llvm::enumerate(indices))
        index = static_cast<int64_t>(position * 7) % shape[axis];
      return graph.op(code, {input, graph.integers(indices)}, {with(size)}, {{"axis", axis}});
    }
    // From the fourth mode on it steps through the whole axis.
    const bool steps = mode >= 3;
    return graph.op(code,
                    {input, steps ? graph.integers(onesWith(0, 0)) : begin, graph.integers(shape),
                     graph.integers(onesWith(steps ? parts : 1))},
                    {with(size)});
  }

  /// Pads the height and width or, in mode 0, appends channels.
  Value pad() const {
    const int64_t border = mode % 3 == 0 && code != MIRROR_PAD ? 0 : 1;
    const int64_t added = border == 0 ? parts : 0;
    const bool fits = code != MIRROR_PAD || std::min(shape[1], shape[2]) > 1;
    SmallVector<Value> operands{
        input, graph.integers({0, 0, border, border, border, border, 0, added}, Shape{4, 2})};
    if (code == PADV2)
      operands.push_back(graph.factors({}));
    return graph.op(
        code, operands,
        {{fits ? shape[0] : 0, shape[1] + 2 * border, shape[2] + 2 * border, shape[3] + added}});
  }

  Value repeat() const {
    if (code == TILE)
      return graph.op(code, {input, graph.integers(onesWith(parts))}, {with(shape[axis] * parts)});
    Shape result = shape;
    result[0] = shape[0] == 1 ? parts : shape[0];
    return graph.op(code, {input, graph.integers(result)}, {result});
  }

  Value blocks() const {
    const bool spreads = code == DEPTH_TO_SPACE;
    const bool fits = spreads ? shape[3] % 4 == 0 : shape[1] % 2 + shape[2] % 2 == 0;
    const Shape result = spreads ? Shape{shape[0], 2 * shape[1], 2 * shape[2], shape[3] / 4}
                                 : Shape{shape[0], shape[1] / 2, shape[2] / 2, 4 * shape[3]};
    return graph.op(code, input, {fits ? result : Shape{0}}, {{"block_size", int64_t{2}}});
  }
};

} // namespace

Value buildLayout(ModelBuilder &graph, OpCode code, Value input, const Sizes &sizes) {
  const LayoutBuilder builder{graph, code, input, sizes.mode, sizes.outputs};
  switch (code) {
  case TRANSPOSE:
    return builder.transpose();
  case CONCATENATION:
  case PACK:
    return builder.join();
  case SPLIT:
  case SPLIT_V:
  case UNPACK:
    return builder.split();
  case SLICE:
  case STRIDED_SLICE:
  case GATHER:
  case DYNAMIC_UPDATE_SLICE:
    return builder.slice();
  case PAD:
  case PADV2:
  case MIRROR_PAD:
    return builder.pad();
  case TILE:
  case BROADCAST_TO:
    return builder.repeat();
  case DEPTH_TO_SPACE:
  case SPACE_TO_DEPTH:
    return builder.blocks();
  case REVERSE_V2:
    return graph.op(code, {input, graph.integers(builder.axis)}, {builder.shape});
  default:
    return builder.view();
  }
}

} // namespace tac
