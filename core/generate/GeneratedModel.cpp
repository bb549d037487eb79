#include "core/generate/GeneratedModel.h"

#include "core/generate/OpBuilders.h"
#include "core/ir/Names.h"
#include "core/quantize/ApplyPrecisions.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Ends.h"
#include "core/quantize/Ranges.h"
#include "core/quantize/Weights.h"

namespace tac {
namespace {

/// The mode selects the input of a QUANTIZE: float, the same storage type, or one of the other two.
GeneratedModel conversion(const Recipe &recipe, ModelBuilder graph, Value input) {
  const Storage storage = activationStorage(recipe.precision);
  const Type real = input.getType();
  const auto covering = [&](Range range, Storage held) {
    return withElements(real, held, parametersFor(range, held));
  };
  std::array sources{Storage::INT8, Storage::UINT8, Storage::INT16};
  std::ranges::rotate(sources, llvm::find(sources, storage));
  const bool widens = recipe.op == OpCode::DEQUANTIZE;
  if (const int64_t mode = widens ? 1 : recipe.sizes.mode % 4; mode > 0)
    input.setType(covering(ModelBuilder::signedUnit, sources[mode - 1]));
  if (convertsThroughFloat(storageOf(input.getType()), storage))
    return {};
  createConversion(graph.builder, graph.builder.getUnknownLoc(), input,
                   widens ? real : covering({-1.5, 2}, storage));
  return {std::move(graph).finish(), {ModelBuilder::signedUnit}};
}

Value addAnInput(ModelBuilder &graph, Value tensor) {
  const Shape shape = storedShape(tensor.getType());
  const Value sum = graph.op(OpCode::ADD, {tensor, graph.input(shape)}, {shape, Range{-3, 3}});
  setTensorName(sum, "frame");
  return sum;
}

} // namespace

Expected<std::optional<GeneratedModel>> GeneratedModel::from(mlir::OwningOpRef<ModuleOp> floatModel,
                                                             Precision precision,
                                                             const Sizes &sizes) {
  if (!floatModel)
    return std::nullopt;
  GeneratedModel made{std::move(floatModel), {}};
  for (const Value input : made.function().getArguments())
    made.domains.push_back(rangeOf(input).value_or(ModelBuilder::signedUnit));
  if (precision == Precision::Hybrid) {
    const auto bits = static_cast<unsigned>(sizes.weightBits == 4 ? 4 : 8);
    const WeightOptions options{bits, bits == 4 ? std::optional<int64_t>(32) : std::nullopt};
    TAC_TRY(quantizeWeights(*made.module, Method::Drq, options, 1).takeError());
  } else if (precision != Precision::F32) {
    const bool isFixed = isInteger(precision);
    if (isFixed && llvm::any_of(made.ops(), [&](Operation *op) {
          return !hasKernel(*operatorOf(op), precision) || whyNoIntegerForm(op);
        }))
      return std::nullopt;

    markAllEnds(made.function(), isFixed ? precision : Precision::F32);
    applyPrecisions(
        made.function(),
        {.variantOf = [&](Operation *) { return Variant{precision, sizes.perTensor == 0}; },
         .convertsEnds = true});
    TAC_TRY(roundConstants(*made.module, 1));
  }
  forgetRanges(*made.module);
  if (precisionOf(made.ops().front()) != precision)
    return std::nullopt;
  return made;
}

Expected<std::optional<GeneratedModel>> GeneratedModel::make(const Recipe &recipe,
                                                             MLIRContext &context) {
  const Sizes &sizes = recipe.sizes;
  const Family family = familyOf(recipe.op);
  ModelBuilder graph(context);
  Shape shape{sizes.batch, sizes.height, sizes.width, sizes.channels};
  if (family == Family::Recurrent)
    shape.erase(shape.begin() + 1);
  Value tensor = graph.input(shape, domainOf(recipe.op));
  if (family == Family::Conversion) {
    if (!isInteger(recipe.precision))
      return std::nullopt;
    GeneratedModel made = conversion(recipe, std::move(graph), tensor);
    return made.module ? std::optional(std::move(made)) : std::nullopt;
  }
  // A convolution on an image (up to three channels) reads the model's input directly.
  if (sizes.amid != 0 && (family != Family::Convolution || sizes.channels > 3))
    tensor = addAnInput(graph, tensor);
  tensor = buildOp(graph, recipe.op, tensor, sizes);
  // Only an ADD of two inputs repeats. Each copy adds the same one.
  for (int64_t copy = 1; copy < sizes.repeats && recipe.op == OpCode::ADD; ++copy)
    tensor = graph.op(OpCode::ADD, {tensor, tensor.getDefiningOp()->getOperand(1)},
                      {storedShape(tensor.getType()), Range{-3, 3}});
  const bool isFollowed = sizes.amid != 0 || recipe.then;
  if (isFollowed && (!isFloat32(tensor.getType()) ||
                     (recipe.then && familyOf(*recipe.then) != Family::Unary &&
                      (recipe.op != OpCode::PAD || (recipe.then != OpCode::CONV_2D &&
                                                    recipe.then != OpCode::DEPTHWISE_CONV_2D)))))
    return std::nullopt;
  if (sizes.amid != 0)
    addAnInput(graph, tensor);
  else if (recipe.then)
    buildOp(graph, *recipe.then, tensor, recipe.second().sizes);
  return from(std::move(graph).finish(), recipe.precision, sizes);
}

Entry GeneratedModel::entry() const { return llvm::cantFail(entriesOf(module.get())).front(); }

Samples GeneratedModel::samples(int64_t count) const {
  return randomSamples(entry(), count, domains);
}

} // namespace tac
