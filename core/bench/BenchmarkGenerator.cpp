#include "core/bench/BenchmarkGenerator.h"

#include "core/generate/OpBuilders.h"
#include "core/generate/Sampler.h"
#include "core/quantize/Eligibility.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;

/// The benchmarks in one round for the most important kind of op, and for common kinds.
constexpr int largestShare = 96, commonShare = 12;
/// Few realistic ops overflow the caches, but those take much of a model's time.
constexpr uint64_t seedsPerLarge = 13;
constexpr int roundsPerCycle = 16;
constexpr int mostMisses = 4096;

/// Returns how many benchmarks of this kind a round has. Real networks spend their time in a few
/// kinds of op, whose costs also depend on the most sizes.
int shareOf(OpCode op, Precision precision) {
  const auto isAmong = [&](std::initializer_list<OpCode> ops) {
    return llvm::is_contained(ops, op);
  };
  const bool isCommon =
      isAmong({CONCATENATION, TRANSPOSE, SOFTMAX, MEAN, AVERAGE_POOL_2D, MAX_POOL_2D, PRELU,
               DEQUANTIZE, TRANSPOSE_CONV, SLICE, STRIDED_SLICE, SUB});
  const int share = op == CONV_2D                                   ? largestShare
                    : isAmong({DEPTHWISE_CONV_2D, FULLY_CONNECTED}) ? largestShare / 2
                    : isAmong({BATCH_MATMUL, ADD, MUL, QUANTIZE, PAD, RESIZE_BILINEAR})
                        ? largestShare / 3
                    : isCommon ? commonShare
                               : 2;
  return precision == Precision::F32 || precision == Precision::Int8 || precision == Precision::Fp16
             ? share
             : share / 2;
}

bool exists(OpCode op, Precision precision) {
  if (familyOf(op) == Family::Conversion)
    return isInteger(precision);
  if (precision == Precision::Hybrid)
    return llvm::is_contained({CONV_2D, DEPTHWISE_CONV_2D, FULLY_CONNECTED, BATCH_MATMUL}, op);
  return isInteger(precision) ? hasKernel(operatorFor(op), precision)
                              : precision != Precision::Plain;
}

int64_t surroundingsOf(OpCode op, BenchmarkGenerator::Timing timing) {
  const Family family = familyOf(op);
  // Alone, such an op would copy its input. Inside a model it is often only another view.
  if (timing != BenchmarkGenerator::Timing::ByOp)
    return family == Family::View ? 1 : 0;
  // An activation function would be fused into the ADD before it.
  const bool staysApart = family != Family::Unary && family != Family::Conversion &&
                          family != Family::Recurrent && op != ARG_MAX && op != ARG_MIN;
  return staysApart ? Sizes::framed : 0;
}

} // namespace

std::optional<Recipe> baselineOf(const Recipe &recipe) {
  const Sizes &sizes = recipe.sizes;
  if (sizes.amid == 1)
    return Recipe{ADD,
                  recipe.precision,
                  {.batch = sizes.batch,
                   .height = sizes.height,
                   .width = sizes.width,
                   .channels = sizes.channels,
                   .repeats = 2},
                  std::nullopt};
  return recipe.then ? std::optional(Recipe{recipe.op, recipe.precision, sizes, std::nullopt})
                     : std::nullopt;
}

BenchmarkGenerator::BenchmarkGenerator(const Device &device, Timing timing)
    : device(device), timing(timing) {
  for (const OpCode op : generatedOps())
    for (const Precision precision : allPrecisions)
      if (has(op, precision))
        kinds.push_back({op, precision, shareOf(op, precision)});
  if (timing != Timing::ByOp)
    addChains();
  addFusions();
}

bool BenchmarkGenerator::has(OpCode op, Precision precision) const {
  const OpRule *rule = device.spec.ruleFor(op);
  return rule && rule->precisions.contains(precision) && exists(op, precision) &&
         (precision != Precision::Fp16 || !device.spec.isHost);
}

void BenchmarkGenerator::push(const Recipe &recipe) {
  if (const std::optional<Recipe> baseline = baselineOf(recipe))
    push(*baseline);
  if (seen.insert(recipe.name()).second)
    queue.push_back(recipe);
}

void BenchmarkGenerator::addChains() {
  const auto *precision =
      llvm::find_if(allPrecisions, [&](Precision each) { return has(ADD, each); });
  if (precision == allPrecisions.end())
    return;
  for (const int64_t width : {1, 2, 3, 4, 256, 1024, 4096, 8192})
    for (const int64_t repeats : {int64_t{1}, longChain})
      for (const int64_t withMoves : llvm::seq<int64_t>(timing == Timing::WithMoves ? 2 : 1))
        push({ADD,
              *precision,
              {.width = width, .channels = 16, .repeats = repeats, .withMoves = withMoves},
              std::nullopt});
}

/// Queues pairs of ops that may be fused. The op that fusion would hide is a large part of each
/// pair, so that the saving is measurable.
void BenchmarkGenerator::addFusions() {
  std::vector<Recipe> pairs;
  for (const OpCode then : {RELU, RELU6, HARD_SWISH, LOGISTIC}) {
    for (const OpCode first : {CONV_2D, FULLY_CONNECTED})
      pairs.push_back({.op = first, .sizes = {.channels = 8, .outputs = 32}, .then = then});
    for (const OpCode first : {ADD, MUL})
      pairs.push_back({.op = first, .sizes = {.channels = 32}, .then = then});
    pairs.push_back({.op = DEPTHWISE_CONV_2D,
                     .sizes = {.channels = 32, .kernelHeight = 3, .kernelWidth = 3},
                     .then = then});
  }
  for (const OpCode then : {CONV_2D, DEPTHWISE_CONV_2D})
    pairs.push_back({.op = PAD, .sizes = {.channels = 4, .mode = 1}, .then = then});
  for (Recipe pair : pairs) {
    for (const Precision precision : {Precision::F32, Precision::Fp16, Precision::Int8}) {
      for (const int64_t width : {24, 32, 48}) {
        std::tie(pair.precision, pair.sizes.height, pair.sizes.width) =
            std::tuple(precision, 32, width);
        if (!has(pair.op, precision) || !has(pair.second().op, precision))
          continue;
        push(pair.second());
        push(pair);
      }
    }
  }
}

void BenchmarkGenerator::addRound() {
  for (const Kind &kind : kinds) {
    const uint64_t end = (round + 1) * kind.share;
    for (uint64_t seed = (end - kind.share) / roundsPerCycle; seed < end / roundsPerCycle; ++seed) {
      const bool isLarge =
          kind.share >= commonShare &&
          !llvm::is_contained({Precision::Int16x8, Precision::Hybrid}, kind.precision) &&
          seed % seedsPerLarge == seedsPerLarge - 1;
      Recipe recipe =
          sampleRecipe(kind.op, kind.precision, isLarge ? Scale::Large : Scale::Realistic, seed);
      recipe.sizes.perTensor |= device.spec.ruleFor(kind.op)->perChannel ? 0 : 1;
      recipe.sizes.amid = has(ADD, kind.precision) ? surroundingsOf(kind.op, timing) : 0;
      push(recipe);
    }
  }
  ++round;
}

Expected<std::optional<BenchmarkGenerator::Stratum>>
BenchmarkGenerator::next(MLIRContext &context) {
  for (int misses = 0; misses < mostMisses; ++misses) {
    if (queue.empty()) {
      addRound();
      continue;
    }
    const Recipe recipe = queue.front();
    queue.pop_front();
    if (skipped.contains(recipe.name())) {
      misses = 0;
      continue;
    }
    TAC_ASSIGN(std::optional<GeneratedModel> generated, GeneratedModel::make(recipe, context));
    bool isTaken = generated.has_value();
    for (Operation *op : generated ? generated->ops() : SmallVector<Operation *>()) {
      TAC_ASSIGN(const Verdict verdict, device.price(OpDescription(op, false)));
      isTaken = isTaken && verdict.costUs;
    }
    if (isTaken)
      return Stratum{recipe, std::move(*generated)};
  }
  return std::nullopt;
}

} // namespace tac
