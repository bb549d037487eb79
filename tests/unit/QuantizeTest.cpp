// The rule numbers are those of docs/quantization.md.

#include "Fixtures.h"

#include "core/devices/Registry.h"
#include "core/devices/SpecFile.h"
#include "core/quantize/Algorithm.h"
#include "core/quantize/Guards.h"
#include "core/quantize/Ranges.h"
#include "core/quantize/ScaleGroups.h"
#include "core/quantize/WeightRounding.h"

#include <gmock/gmock.h>
#include <numeric>
#include <random>

namespace tac {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::Optional;
using Floats = std::vector<float>;

template <typename Distribution>
Floats draw(size_t count, Distribution distribution, unsigned seed) {
  std::mt19937 random(seed);
  Floats values(count);
  std::ranges::generate(values, [&] { return distribution(random); });
  return values;
}

Floats uniform(size_t count, float reach, unsigned seed) {
  return draw(count, std::uniform_real_distribution(-reach, reach), seed);
}

/// Their density is exp(-|x|) / 2. Signs alternate.
Floats laplace(size_t count, unsigned seed) {
  Floats values = draw(count, std::exponential_distribution<float>(), seed);
  for (size_t index = 0; index < count; index += 2)
    values[index] = -values[index];
  return values;
}

Floats realsOf(Value constant) { return Numbers<float>(realValues(constant).value()).vec(); }

/// Float ops of one operand, each on the result of the last. Each is a name and any attributes.
TextModel chainOf(std::initializer_list<StringRef> ops) {
  std::string text = "!t = tensor<1x4xf32>\nfunc.func @main(%0: !t) -> !t {\n";
  for (const auto [index, op] : llvm::enumerate(ops))
    text += llvm::formatv("%{0} = \"tfl.{1}\"(%{2}) {3} : (!t) -> !t\n", index + 1,
                          op.split(' ').first, index, op.split(' ').second);
  return TextModel(text + "return %" + std::to_string(ops.size()) + " : !t }");
}

TEST(Statistics, NeitherOrderNorSplittingChangesThem) {
  // The runs differ in size, so that merging must shift histograms in both directions.
  const auto gather = [](std::initializer_list<unsigned> runs) {
    TensorStatistics seen;
    for (const unsigned run : runs) {
      const Floats values = uniform(64, static_cast<float>(run * run), run);
      seen.addRun(values, /*withHistogram=*/true, run);
      seen.addChannelPeaks(values, 4);
      seen.addRows(values, 4);
    }
    return seen;
  };
  const TensorStatistics whole = gather({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
  TensorStatistics merged = gather({9, 2, 5});
  merged.merge(gather({12, 1, 7, 4, 10}));
  merged.merge(gather({3, 11, 8, 6}));
  EXPECT_EQ(merged.runs, 12);
  EXPECT_EQ(merged.nonzeros, 12 * 64);
  EXPECT_EQ(merged.rows, 12 * 16);
  EXPECT_THAT(merged.sums, testing::Pointwise(testing::DoubleNear(1e-3), whole.sums));
  for (const auto side : {&TensorStatistics::negative, &TensorStatistics::positive}) {
    EXPECT_EQ((merged.*side).peaks.size(), Tail::peakCount);
    EXPECT_EQ((merged.*side).peaks, (whole.*side).peaks);
    EXPECT_EQ((merged.*side).counts, (whole.*side).counts);
    EXPECT_EQ((merged.*side).channelPeaks, (whole.*side).channelPeaks);
  }
}

TEST(Statistics, OneNanSpoilsTheRange) {
  TensorStatistics seen;
  seen.addRun({1, NAN}, /*withHistogram=*/true, 0);
  seen.addRun({1, 2}, /*withHistogram=*/true, 1);
  EXPECT_FALSE(seen.range().isFinite());
}

TEST(MinMaxRanges, CoverAllRunsAndZero) {
  TextModel model = chainOf({"abs", "neg", "neg"});
  Statistics statistics;
  for (const Floats &run : {Floats{-3, 1}, Floats{-1, 2}})
    statistics[model.input()].addRun(run, /*withHistogram=*/false, 0);
  for (const int op : {0, 1})
    statistics[model.result(op)].addRun({1, 3}, /*withHistogram=*/false, 0);
  statistics[model.result(1)].isComplete = false;
  statistics[model.result(2)] = {};
  minMaxRanges().setRanges(*model.module, statistics);
  EXPECT_THAT(rangeOf(model.input()), Optional(FieldsAre(-3, 2)));
  EXPECT_THAT(rangeOf(model.result(0)), Optional(FieldsAre(0, 3)));
  EXPECT_FALSE(rangeOf(model.result(1)));
  EXPECT_FALSE(rangeOf(model.result(2)));
}

/// Sets the tensor's ranges from 64 runs, and gives their extremes.
Range setMseRanges(TextModel &model, Value tensor, llvm::function_ref<Floats(unsigned)> valuesOf) {
  Statistics statistics;
  for (const unsigned run : llvm::seq(64U))
    statistics[tensor].addRun(valuesOf(run), /*withHistogram=*/true, run);
  mseRanges().setRanges(*model.module, statistics);
  return statistics[tensor].range();
}

TEST(MseRanges, ClipALongTailAtTheOptimumAndOnlyAt8Bits) {
  TextModel model = chainOf({"neg", "tanh"});
  const Value tensor = model.result(0);
  const Range seen = setMseRanges(model, tensor, [](unsigned run) { return laplace(16384, run); });
  // Rule 7: at a limit c, the error is (2c / 255)^2 / 12 + 0.4 * 2 exp(-c), least at 9.06. Some 60
  // values lie beyond that on each side, so the estimate has a deviation of about 0.2.
  EXPECT_NEAR(rangeAt(tensor, Precision::Int8).max, 9.06, 0.6);
  EXPECT_NEAR(rangeAt(tensor, Precision::Int8).min, -9.06, 0.6);
  EXPECT_THAT(rangeAt(tensor, Precision::Int16x8), FieldsAre(seen.min, seen.max));
}

TEST(MseRanges, KeepTheTopOfLogits) {
  TextModel model = chainOf({"neg", "softmax {beta = 1.0 : f32}"});
  const Value logits = model.result(0);
  const Range seen = setMseRanges(model, logits, [](unsigned run) { return laplace(16384, run); });
  EXPECT_GE(rangeAt(logits, Precision::Int8).max, seen.max);
  EXPECT_GT(rangeAt(logits, Precision::Int8).min, seen.min);
}

TEST(MseRanges, WidenASmallResultButNoInnerTensor) {
  TextModel model = chainOf({"tanh", "tanh"});
  const auto few = [](unsigned run) { return laplace(4, run); };
  const Range seen = setMseRanges(model, model.result(0), few);
  setMseRanges(model, model.result(1), few);
  EXPECT_EQ(rangeAt(model.result(0), Precision::Int8).max, seen.max);
  EXPECT_GT(rangeAt(model.result(1), Precision::Int8).max, seen.max);
  EXPECT_LE(rangeAt(model.result(1), Precision::Int8).max, 3 * seen.max);
}

TEST(MseRanges, PutZeroOnAStepOfAnInputThatFillsItsRange) {
  TextModel model = chainOf({"tanh"});
  setMseRanges(model, model.input(), [](unsigned) { return Floats{-1, 0.5, 1}; });
  // Of the 255 steps, 128 lie below zero, and 127 must reach 1.
  EXPECT_FLOAT_EQ(rangeAt(model.input(), Precision::Int8).min, -128.0F / 127);
  EXPECT_FLOAT_EQ(rangeAt(model.input(), Precision::Int8).max, 1);
}

/// The hidden channels are one signal at 1, 1/4 and 1/64 of its strength.
TextModel twoLayers(const std::string &activation) {
  return TextModel(R"(
func.func @main(%x: tensor<1x2xf32>) -> tensor<1x1xf32> {
  %w = arith.constant dense<[[8.0, -4.0], [2.0, -1.0], [0.125, -0.0625]]> : tensor<3x2xf32>
  %b = arith.constant dense<[4.0, 1.0, 0.0625]> : tensor<3xf32>
  %v = arith.constant dense<[[1.0, -3.0, 20.0]]> : tensor<1x3xf32>
  %c = arith.constant dense<0.5> : tensor<1xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) {fused_activation_function = ")" +
                   activation + R"("}
      : (tensor<1x2xf32>, tensor<3x2xf32>, tensor<3xf32>) -> tensor<1x3xf32>
  %1 = "tfl.fully_connected"(%0, %v, %c)
      : (tensor<1x3xf32>, tensor<1x3xf32>, tensor<1xf32>) -> tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
})");
}

/// A FULLY_CONNECTED, whose results are raised to `least`.
Floats runLayer(Operation *op, const Floats &input, float least) {
  const Floats weights = realsOf(op->getOperand(1));
  Floats sums = realsOf(op->getOperand(2));
  for (auto [row, sum] : llvm::enumerate(sums))
    sum = std::max(
        least, std::inner_product(input.begin(), input.end(), &weights[row * input.size()], sum));
  return sums;
}

void equalize(TextModel &model) {
  StatisticsRequest request;
  crossLayerEqualization().request(model.main(), {}, request);
  Statistics statistics;
  for (const unsigned run : llvm::seq(16U)) {
    const Floats hidden = runLayer(model.op(0), uniform(2, 1, run), 0);
    statistics[model.result(0)].addRun(hidden, /*withHistogram=*/false, run);
    if (request.channelPeaks.contains(model.result(0)))
      statistics[model.result(0)].addChannelPeaks(hidden, 3);
  }
  applyStatistics(*model.module, {&minMaxRanges(), &crossLayerEqualization()}, statistics);
}

TEST(CrossLayerEqualization, RaisesWeakChannelsAndKeepsTheFunction) {
  TextModel before = twoLayers("RELU");
  TextModel after = twoLayers("RELU");
  equalize(after);
  // Rule 9: the gains are 1, the root of 4, and the limit of 4 in place of the root of 64.
  EXPECT_THAT(realsOf(after.op(0)->getOperand(2)),
              testing::Pointwise(testing::FloatNear(1e-5), Floats{4, 2, 0.25}));
  for (const unsigned seed : llvm::seq(100U, 120U)) {
    const auto output = [&](TextModel &model) {
      return runLayer(model.op(1), runLayer(model.op(0), uniform(2, 3, seed), 0), -INFINITY)[0];
    };
    EXPECT_NEAR(output(after), output(before), 1e-4);
  }
}

TEST(CrossLayerEqualization, DoesNotCrossRelu6) {
  TextModel model = twoLayers("RELU6");
  equalize(model);
  EXPECT_THAT(realsOf(model.op(0)->getOperand(2)), ElementsAre(4, 1, 0.0625));
  EXPECT_THAT(realsOf(model.op(1)->getOperand(1)), ElementsAre(1, -3, 20));
}

TEST(BiasCorrection, MarksTheMeansOfEachLayersInput) {
  TextModel model = twoLayers("RELU");
  StatisticsRequest request;
  biasCorrection().request(model.main(), {model.input(), model.result(1)}, request);
  EXPECT_EQ(request.channelSums.size(), 1);
  EXPECT_EQ(request.channelSums.lookup(model.input()), 2);
  Statistics statistics;
  statistics[model.input()].addRows({1, 10, 3, -20}, 2);
  biasCorrection().transform(*model.module, statistics);
  const auto means = model.op(0)->getAttrOfType<mlir::DenseF32ArrayAttr>(mark::inputMeans);
  ASSERT_TRUE(means);
  EXPECT_THAT(means.asArrayRef(), ElementsAre(2, -5));
}

/// An int8 convolution with a bias of 1, and a filter of one row, unrounded, in steps of 1/4.
TextModel convolution(const Floats &taps) {
  return TextModel(llvm::formatv(R"(
!x = tensor<1x1x4x1x!quant.uniform<i8:f32, 0.5>>
!w = tensor<1x1x{0}x1x!quant.uniform<i8<-127:127>:f32, 0.25>>
!b = tensor<1x!quant.uniform<i32:f32, 0.125>>
func.func @main(%x: !x) -> !x {{
  %w = "tfl.unrounded_const"() {{value = dense<"0x{1}"> : tensor<1x1x{0}x1xf32>} : () -> !w
  %b = "tfl.unrounded_const"() {{value = dense<1.0> : tensor<1xf32>} : () -> !b
  %0 = "tfl.conv_2d"(%x, %w, %b) {{padding = "SAME", stride_h = 1 : i32, stride_w = 1 : i32,
      tac.input_means = array<f32: 8.0>} : (!x, !w, !b) -> !x
  return %0 : !x
})",
                                 taps.size(), llvm::toHex(rawBytes(taps))));
}

TEST(BiasCorrection, MakesUpForRoundedWeightsExceptInThePadding) {
  Registry backends;
  backends.addSpec(require(
      parseSpec("{format: 1, name: CPU, host: true, ops: {'*': {cost: {fixed_us: 1}}}}", "spec")));
  const DeviceSet devices = require(backends.select({}));
  const auto biasFor = [&](const Floats &taps) {
    TextModel model = convolution(taps);
    require(biasCorrection().refine(*model.module, {{}, devices, 1}));
    return realsOf(model.op(0)->getOperand(2))[0];
  };
  // Rounding takes 1/16 from one tap, and the input's mean is 8. The first tap sees the input at
  // three places of four.
  EXPECT_FLOAT_EQ(biasFor({1, 0.3125, 1}), 1 + 8.0 / 16);
  EXPECT_FLOAT_EQ(biasFor({0.3125, 1, 1}), 1 + 8.0 / 16 * 3 / 4);
  EXPECT_FLOAT_EQ(biasFor({1, 0.25, 1}), 1);
}

std::optional<std::vector<int8_t>> roundKernel(const Floats &taps) {
  TextModel model = convolution(taps);
  const auto stored = kernelRounding().round(model.op(0)->getOperand(1).getDefiningOp());
  return stored ? std::optional(Numbers<int8_t>(*stored).vec()) : std::nullopt;
}

TEST(KernelRounding, FlipsTheTapNearestToHalfway) {
  // In steps these are 1.3, 2.45 and 3.35, which lose 1.1 when each goes to its nearest.
  EXPECT_THAT(roundKernel({0.325, 0.6125, 0.8375}), Optional(ElementsAre(1, 3, 3)));
  EXPECT_FALSE(roundKernel({0.325}));
}

TEST(KernelRounding, ErrorsSumToAtMostHalfAStep) {
  for (const unsigned seed : llvm::seq(20U)) {
    const Floats taps = uniform(25, 30, seed);
    const std::vector<int8_t> stored = roundKernel(taps).value();
    float total = 0;
    for (const auto [tap, steps] : llvm::zip_equal(taps, stored)) {
      EXPECT_LT(std::abs(steps - 4 * tap), 1);
      total += steps - 4 * tap;
    }
    EXPECT_LE(std::abs(total), 0.5) << "seed " << seed;
  }
}

TEST(AttentionMasks, OnlyAHugeConstantBeforeASoftmaxCounts) {
  const auto staysFloat = [](const char *constant, const char *reader) {
    TextModel model(llvm::formatv(R"(
!t = tensor<1x2xf32>
func.func @main(%x: !t) -> !t {{
  %mask = arith.constant dense<[[0.0, {0}]]> : !t
  %0 = "tfl.tanh"(%x) : (!t) -> !t
  %1 = "tfl.add"(%0, %mask) : (!t, !t) -> !t
  %2 = {1} : (!t) -> !t
  return %2 : !t
})",
                                  constant, reader));
    for (const int op : {0, 1, 2})
      setRange(model.result(op), {-1, 1});
    attentionMasks().setRanges(*model.module, {});
    return llvm::map_to_vector(llvm::seq(3),
                               [&](int op) { return !rangeOf(model.result(op))->isFinite(); });
  };
  const char *softmax = R"("tfl.softmax"(%1) {beta = 1.0 : f32})";
  EXPECT_THAT(staysFloat("-1000.0", softmax), ElementsAre(false, true, false));
  EXPECT_THAT(staysFloat("-1000.0", R"("tfl.exp"(%1))"), ElementsAre(false, true, false));
  EXPECT_THAT(staysFloat("-999.0", softmax), testing::Each(false));
  EXPECT_THAT(staysFloat("-1000.0", R"("tfl.sin"(%1))"), testing::Each(false));
}

struct WeightRounding : testing::Test {
  /// The values are a matrix of two rows.
  std::optional<RoundedWeights> round(const Floats &values, WeightFormat format) {
    const Type element = mlir::Float32Type::get(context.get());
    return roundWeights(RankedTensorType::get({2, std::ssize(values) / 2}, element), values,
                        format);
  }
  std::unique_ptr<MLIRContext> context = makeContext();
};

TEST_F(WeightRounding, EachChannelsLargestWeightBecomes127) {
  const Floats values{127, -63.5, 31.75, 10.2};
  const RoundedWeights rows = round(values, {.axis = 0}).value();
  EXPECT_THAT(rows.channelScales, ElementsAre(1, 0.25));
  EXPECT_THAT(Numbers<int8_t>(rows.data).vec(), ElementsAre(127, -64, 127, 41));
  const RoundedWeights columns = round(values, {.axis = 1}).value();
  EXPECT_THAT(columns.channelScales, ElementsAre(1, 0.5));
  EXPECT_THAT(Numbers<int8_t>(columns.data).vec(), ElementsAre(127, -127, 32, 20));
}

TEST_F(WeightRounding, FourBitBlocksUseMinus8AndHalfScales) {
  const RoundedWeights blocks =
      round({-8, 3, 3.5, -1, 14, 2, -2, 1}, {.storage = Storage::INT4, .blockSize = 2}).value();
  // 1, 1/2, 2 and 1/4 in float16.
  EXPECT_THAT(Numbers<uint16_t>(blocks.blockScales).vec(),
              ElementsAre(0x3C00, 0x3800, 0x4000, 0x3400));
  EXPECT_THAT(unpackBits(blocks.data.data, 4, 8), ElementsAre(-8, 3, 7, -2, 7, 1, -8, 4));
}

TEST_F(WeightRounding, ZerosGetAScaleAndWhatCannotBeHeldIsRefused) {
  EXPECT_THAT(round({0, 0}, {}).value().channelScales, ElementsAre(testing::Gt(0)));
  for (const int64_t axis : {0, 1})
    for (const float bad : {NAN, INFINITY})
      EXPECT_FALSE(round({1, 2, bad, 4}, {.axis = axis}));
  EXPECT_TRUE(round({1, -65504}, {.storage = Storage::FLOAT16}));
  EXPECT_FALSE(round({1, -65536}, {.storage = Storage::FLOAT16}));
}

/// The second input joins the result of a LOGISTIC, or of another op, in a MAXIMUM.
TextModel maximumAfter(const std::string &op, Range other) {
  TextModel model(R"(
!t = tensor<4xf32>
func.func @main(%x: !t, %y: !t) -> !t {
  %0 = "tfl.)" + op +
                  R"("(%x) : (!t) -> !t
  %1 = "tfl.maximum"(%0, %y) : (!t, !t) -> !t
  return %1 : !t
})");
  setRange(model.input(0), {-0.75, 0.75});
  setRange(model.input(1), other);
  setRange(model.result(0), {0, 0.75});
  setRange(model.result(1), {0, std::max(other.max, 0.75F)});
  return model;
}

TEST(ScaleGroups, AnOpThatSelectsValuesSharesOneScale) {
  TextModel model = maximumAfter("abs", {-1, 2.984375});
  ScaleGroups groups(Precision::Int8);
  ASSERT_TRUE(groups.add(model.op(0)) && groups.add(model.op(1)));
  groups.settle();
  // Rule 5: the joint range is 255 steps of 1/64, of which 64 lie below zero.
  for (const Value tensor : {model.input(1), model.result(0), model.result(1)})
    EXPECT_EQ(groups.parametersOf(tensor, model.op(1)), (Quantization{{1.0F / 64}, {-64}}));
  EXPECT_FLOAT_EQ(groups.parametersOf(model.input(0), model.op(0)).scales[0], 1.5F / 255);
}

TEST(ScaleGroups, FixedParametersSpreadOnlyToTensorsThatTheyCanHold) {
  for (const float highest : {0.5F, 2.0F}) {
    TextModel model = maximumAfter("logistic", {0, highest});
    ScaleGroups groups(Precision::Int8);
    ASSERT_TRUE(groups.add(model.op(0)));
    EXPECT_EQ(groups.add(model.op(1)), highest < 1);
    EXPECT_EQ(groups.parametersOf(model.result(0), model.op(0)),
              (Quantization{{1.0F / 256}, {-128}}));
    EXPECT_FLOAT_EQ(groups.parametersOf(model.input(1), model.op(1)).scales[0],
                    highest < 1 ? 1.0F / 256 : highest / 255);
  }
}

/// The bound of the MAXIMUM that guards a float op behind a DEQUANTIZE with steps of 1/2.
std::optional<float> guardOf(const char *op, int zeroPoint) {
  TextModel model(llvm::formatv(R"(
!q = tensor<4x!quant.uniform<i8:f32, 0.5:{0}>>
func.func @main(%x: !q) -> tensor<4xf32> {{
  %0 = "tfl.dequantize"(%x) : (!q) -> tensor<4xf32>
  %1 = "tfl.{1}"(%0) : (tensor<4xf32>) -> tensor<4xf32>
  return %1 : tensor<4xf32>
})",
                                zeroPoint, op));
  if (guardDomains(model.main()).empty())
    return std::nullopt;
  EXPECT_TRUE(is(model.op(1), OpCode::MAXIMUM));
  EXPECT_EQ(model.op(2)->getOperand(0), model.result(1));
  return splatValue(model.op(1)->getOperand(1));
}

TEST(Guards, KeepNoiseInsideTheDomain) {
  EXPECT_EQ(guardOf("sqrt", 0), 0);
  EXPECT_EQ(guardOf("sqrt", -128), std::nullopt);
  EXPECT_EQ(guardOf("tanh", 0), std::nullopt);
  // A stored zero stands for anything up to half a step, and is taken as the middle of that.
  EXPECT_EQ(guardOf("log", -128), 0.125);
  EXPECT_EQ(guardOf("rsqrt", -128), 0.125);
}

TEST(Guards, AFloatModelNeedsNone) {
  EXPECT_TRUE(guardDomains(chainOf({"neg", "sqrt", "log"}).main()).empty());
}

} // namespace
} // namespace tac
