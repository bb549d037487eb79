#include "core/ir/Sparse.h"

namespace tac {
namespace {

/// A few bytes can describe an enormous tensor of zeros.
constexpr int64_t maxDenseBytes = int64_t{1} << 31;

ArrayRef<int64_t> integersIn(Attribute table, StringRef key) {
  const auto fields = dyn_cast_if_present<DictionaryAttr>(table);
  const auto array = fields ? fields.getAs<mlir::DenseI64ArrayAttr>(key) : nullptr;
  return array ? array.asArrayRef() : ArrayRef<int64_t>();
}

/// One loop of the traversal: over an axis of the tensor, or over an axis within a block.
struct Level {
  int64_t size, stride;
  bool isCompressed;
  ArrayRef<int64_t> segments, indices;
};

std::optional<SmallVector<Level>> levelsOf(Type tensor) {
  const auto sparsity = dyn_cast<DictionaryAttr>(tensorDetail(tensor, detail_key::sparsity));
  const auto metadata = sparsity ? sparsity.getAs<ArrayAttr>("dim_metadata") : nullptr;
  const ArrayRef<int64_t> order = integersIn(sparsity, "traversal_order");
  const ArrayRef<int64_t> blocked = integersIn(sparsity, "block_map");
  Shape sizes = storedShape(tensor);
  const auto rank = std::ssize(sizes);
  if (!metadata || metadata.size() != order.size() ||
      order.size() != sizes.size() + blocked.size() || blocked.size() > sizes.size() ||
      !std::ranges::is_permutation(order, llvm::to_vector(llvm::seq(std::ssize(order)))) ||
      !llvm::all_of(metadata, llvm::IsaPred<DictionaryAttr>))
    return std::nullopt;
  Shape strides;
  for (const int64_t axis : llvm::seq(rank))
    strides.push_back(mlir::ShapedType::getNumElements(ArrayRef(sizes).drop_front(axis + 1)));
  for (const auto [index, axis] : llvm::enumerate(blocked)) {
    const auto fields =
        cast<DictionaryAttr>(metadata[llvm::find(order, rank + index) - order.begin()]);
    const auto given = fields.getAs<mlir::IntegerAttr>("dense_size");
    const auto block =
        static_cast<int64_t>(given ? given.getValue().getLimitedValue(INT32_MAX) : 0);
    if (axis < 0 || axis >= rank || block == 0 || sizes[axis] % block != 0)
      return std::nullopt;
    sizes.push_back(block);
    strides.push_back(int64_t{strides[axis]});
    sizes[axis] /= block;
    strides[axis] *= block;
  }
  SmallVector<Level> levels;
  for (const auto [axis, entry] : llvm::zip(order, metadata.getAsRange<DictionaryAttr>()))
    levels.push_back({sizes[axis], strides[axis],
                      entry.get("format") == StringAttr::get(tensor.getContext(), "SPARSE_CSR"),
                      integersIn(entry.get("array_segments"), "values"),
                      integersIn(entry.get("array_indices"), "values")});
  return levels;
}

struct Scatter {
  StringRef stored;
  size_t width;
  std::string dense;

  /// `parent` counts the entries of the level above, and `element` is a position in `dense`.
  bool visit(ArrayRef<Level> levels, int64_t parent, int64_t element) {
    if (levels.empty()) {
      if (stored.size() < width)
        return false;
      std::memcpy(&dense[element * width], stored.data(), width);
      stored = stored.drop_front(width);
      return true;
    }
    const Level &level = levels.front();
    if (!level.isCompressed)
      return llvm::all_of(llvm::seq(level.size), [&](int64_t index) {
        return visit(levels.drop_front(), parent * level.size + index,
                     element + index * level.stride);
      });
    if (parent + 1 >= std::ssize(level.segments))
      return false;
    const int64_t first = level.segments[parent];
    const int64_t end = level.segments[parent + 1];
    return first >= 0 && first <= end && end <= std::ssize(level.indices) &&
           end - first <= level.size && llvm::all_of(llvm::seq(first, end), [&](int64_t entry) {
             const int64_t index = level.indices[entry];
             return index >= 0 && index < level.size &&
                    visit(levels.drop_front(), entry, element + index * level.stride);
           });
  }
};

} // namespace

std::optional<Bytes> densify(Value constant) {
  const Type type = constant.getType();
  const std::optional<SmallVector<Level>> levels = levelsOf(type);
  if (!levels || bitWidth(storageOf(type)) < 8 || byteSize(type) > maxDenseBytes)
    return std::nullopt;
  const Bytes stored = constantBytes(constant);
  Scatter scatter{stored.data, bitWidth(storageOf(type)) / 8, std::string(byteSize(type), '\0')};
  return scatter.visit(*levels, 0, 0) ? std::optional(Bytes::own(std::move(scatter.dense)))
                                      : std::nullopt;
}

} // namespace tac
