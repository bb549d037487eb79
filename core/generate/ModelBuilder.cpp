#include "core/generate/ModelBuilder.h"

#include "core/ir/Names.h"
#include "core/ir/Schema.h"
#include "core/quantize/Ranges.h"

#include <random>

namespace tac {
namespace {

/// Returns fixed Laplace-distributed noise with a standard deviation of 1. Its length is prime, so
/// rows do not repeat.
ArrayRef<float> noise() {
  static const std::vector<float> values = [] {
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): models must be repeatable.
    std::vector<float> drawn(16381);
    for (float &value : drawn) {
      const double share = (static_cast<double>(random() % 65536) + 0.5) / 32768 - 1;
      value = static_cast<float>(std::copysign(std::log1p(-std::abs(share)), share) / M_SQRT2);
    }
    return drawn;
  }();
  return values;
}

/// Converters always write an op's options table, and some runtimes refuse an op without one.
void addDefaultOptions(OpCode code, mlir::NamedAttrList &options, MLIRContext *context) {
  const Table *table = optionsTableOf(operatorFor(code));
  for (const Field &field : table ? ArrayRef(table->fields) : ArrayRef<Field>())
    if (flatbuffers::IsInteger(field.scalar) && !field.isVector && !field.subgraph &&
        !field.ofResult && !options.get(field.name))
      options.set(field.name,
                  integerAttribute(field, field.definition->default_integer(), context));
}

} // namespace

ModelBuilder::ModelBuilder(MLIRContext &context)
    : builder(&context), module(ModuleOp::create(builder.getUnknownLoc())),
      function(FuncOp::create(builder.getUnknownLoc(), "main", builder.getFunctionType({}, {}))) {
  module->push_back(function);
  builder.setInsertionPointToEnd(function.addEntryBlock());
}

Type ModelBuilder::typeOf(ArrayRef<int64_t> shape, Storage storage) {
  double elements = 1;
  for (const int64_t size : shape)
    elements *= static_cast<double>(std::max<int64_t>(size, 0));
  hasFailed = hasFailed || elements < 1 || elements > mostElements;
  return RankedTensorType::get(hasFailed ? Shape(shape.size(), 1) : Shape(shape),
                               elementTypeFor(storage, builder.getContext()));
}

Location ModelBuilder::nextName() {
  const std::string name = "t" + std::to_string(tensorCount++);
  return locationFor(builder.getContext(), StringRef(name));
}

Value ModelBuilder::input(ArrayRef<int64_t> shape, Range range) {
  const Value tensor = function.front().addArgument(typeOf(shape), nextName());
  setRange(tensor, range);
  return tensor;
}

Value ModelBuilder::weights(ArrayRef<int64_t> shape, double deviation, int64_t outlier) {
  const Type type = typeOf(shape);
  std::vector<float> values(elementCount(type));
  const ArrayRef<float> pool = noise();
  for (size_t start = 0; start < values.size(); start += pool.size())
    for (size_t index = 0, end = std::min(pool.size(), values.size() - start); index < end; ++index)
      values[start + index] = pool[index] * static_cast<float>(deviation);
  if (outlier > 1)
    for (size_t start = 0; start < values.size(); start += values.size() / dimension(type, 0))
      values[start] = static_cast<float>(4 * deviation * static_cast<double>(outlier));
  return createConstant(builder, nextName(), type, Bytes::own(std::move(values)));
}

Value ModelBuilder::factors(ArrayRef<int64_t> shape) {
  const Type type = typeOf(shape);
  std::vector<float> values(elementCount(type));
  for (auto [index, value] : llvm::enumerate(values))
    value = 0.25F + static_cast<float>((index * 7 + 3) % 11) / 16;
  return createConstant(builder, nextName(), type, Bytes::own(std::move(values)));
}

Value ModelBuilder::integers(ArrayRef<int64_t> values, std::optional<Shape> shape) {
  return createConstant(builder, nextName(),
                        typeOf(shape.value_or(Shape{std::ssize(values)}), Storage::INT32),
                        Bytes::own(std::vector<int32_t>(values.begin(), values.end())));
}

Value ModelBuilder::flags(ArrayRef<int64_t> shape) {
  const Type type = typeOf(shape, Storage::BOOL);
  std::vector<uint8_t> values(elementCount(type));
  for (auto [index, value] : llvm::enumerate(values))
    value = index % 3 == 0 ? 1 : 0;
  return createConstant(builder, nextName(), type, Bytes::own(std::move(values)));
}

Value ModelBuilder::variable(ArrayRef<int64_t> shape) {
  return createPseudo(builder, nextName(), Pseudo::Variable,
                      withDetail(typeOf(shape), detail_key::variable, builder.getUnitAttr()));
}

Value ModelBuilder::op(OpCode code, ValueRange operands, Result result, ArrayRef<Option> options) {
  mlir::NamedAttrList attributes;
  for (const auto &[name, value] : options) {
    Attribute attribute;
    if (const auto *whole = std::get_if<int64_t>(&value))
      attribute = builder.getI32IntegerAttr(static_cast<int32_t>(*whole));
    else if (const auto *real = std::get_if<float>(&value))
      attribute = builder.getF32FloatAttr(*real);
    else if (const auto *flag = std::get_if<bool>(&value))
      attribute = builder.getBoolAttr(*flag);
    else if (const auto *list = std::get_if<Shape>(&value))
      attribute = builder.getI64ArrayAttr(*list);
    else
      attribute = builder.getStringAttr(std::get<StringRef>(value));
    attributes.push_back(builder.getNamedAttr(name, attribute));
  }
  addDefaultOptions(code, attributes, builder.getContext());
  const SmallVector<Type> types(result.count, typeOf(result.shape, result.storage));
  Operation *made = createOp(builder, builder.getUnknownLoc(), code, types, operands, attributes);
  for (const Value tensor : made->getResults()) {
    setTensorName(tensor, "t" + std::to_string(tensorCount++));
    setRange(tensor, result.range
                         ? *result.range
                         : rangeOf(operandFor(made, Role::Activation)).value_or(signedUnit));
  }
  return made->getResult(0);
}

mlir::OwningOpRef<ModuleOp> ModelBuilder::finish() && {
  if (hasFailed)
    return nullptr;
  mlir::func::ReturnOp::create(builder, builder.getUnknownLoc(),
                               function.front().back().getResults());
  refreshType(function);
  numberEnds(function);
  return std::move(module);
}

} // namespace tac
