#include "Fixtures.h"

#include "core/formats/samples/Labels.h"
#include "core/formats/samples/NpyArray.h"
#include "core/formats/samples/NpzWriter.h"
#include "core/formats/samples/Pixels.h"
#include "core/formats/tflite/Reader.h"
#include "core/formats/tflite/Writer.h"
#include "core/ir/Names.h"

#include <gmock/gmock.h>
#include <numeric>

namespace tac {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char *mixedModel = R"(
!x = tensor<?x2x!quant.uniform<i8:f32, 0.5:-3>>
!w = tensor<2x2x!quant.uniform<i8<-127:127>:f32:0, {0.25, 0.125}>>
func.func @main(%x: !x) -> tensor<?x2xf32> attributes {tf.entry_function = {inputs = "x", outputs = "y"}} {
  %w = "tfl.pseudo_qconst"() {qtype = !w, value = dense<[[1, -2], [3, 127]]> : tensor<2x2xi8>} : () -> !w
  %none = "tfl.no_value"() {value} : () -> none
  %0 = "tfl.fully_connected"(%x, %w, %none) {fused_activation_function = "RELU6"} : (!x, !w, none) -> !x loc("dense")
  %1 = "tfl.dequantize"(%0) : (!x) -> tensor<?x2xf32> loc("real")
  %2 = "tfl.leaky_relu"(%1) {alpha = 0.25 : f32} : (tensor<?x2xf32>) -> tensor<?x2xf32> loc("y")
  return %2 : tensor<?x2xf32>
})";

std::string flatbufferOf(TextModel &model) {
  return require(fileOf(*model.module))->getBuffer().str();
}

std::string textOf(TextModel &model) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  writeText(*model.module, stream);
  return text;
}

Expected<mlir::OwningOpRef<ModuleOp>> readBytes(StringRef file, MLIRContext &context) {
  return readModel(llvm::MemoryBuffer::getMemBufferCopy(file), context);
}

TEST(Tflite, ARoundTripKeepsTypesOptionsNamesAndData) {
  TextModel model(mixedModel);
  const Type input = model.input().getType();
  const Type weights = model.op(0)->getOperand(1).getType();
  const std::string file = flatbufferOf(model);
  model.module = require(readBytes(file, *model.context));
  EXPECT_EQ(model.input().getType(), input);
  EXPECT_EQ(model.op(0)->getOperand(1).getType(), weights);
  EXPECT_THAT(Numbers<int8_t>(constantBytes(model.op(0)->getOperand(1))).vec(),
              ElementsAre(1, -2, 3, 127));
  EXPECT_FALSE(operandAt(model.op(0), 2));
  EXPECT_EQ(model.op(0)->getAttrOfType<StringAttr>("fused_activation_function").str(), "RELU6");
  EXPECT_EQ(model.op(2)->getAttrOfType<mlir::FloatAttr>("alpha").getValueAsDouble(), 0.25);
  EXPECT_EQ(tensorName(model.result(0)), "dense");
  EXPECT_EQ(flatbufferOf(model), file);
}

TEST(Tflite, OnlyEqualConstantsShareABuffer) {
  std::vector<float> first(1024);
  std::iota(first.begin(), first.end(), 0.0F);
  const auto sharesWith = [&](const std::vector<float> &second) {
    TextModel model(llvm::formatv(R"(
!t = tensor<1024xf32>
func.func @main(%x: !t) -> !t {{
  %a = arith.constant dense<"0x{0}"> : !t
  %b = arith.constant dense<"0x{1}"> : !t
  %0 = "tfl.add"(%x, %a) : (!t, !t) -> !t
  %1 = "tfl.mul"(%0, %b) : (!t, !t) -> !t
  return %1 : !t
})",
                                  llvm::toHex(rawBytes(first)), llvm::toHex(rawBytes(second))));
    model.module = require(readBytes(flatbufferOf(model), *model.context));
    const auto dataOf = [&](int op) { return constantBytes(model.op(op)->getOperand(1)); };
    EXPECT_EQ(dataOf(0).data.str(), rawBytes(first));
    EXPECT_EQ(dataOf(1).data.str(), rawBytes(second));
    return dataOf(0).data.data() == dataOf(1).data.data();
  };
  EXPECT_TRUE(sharesWith(first));
  // The writer looks buffers up by their ends.
  std::vector<float> otherMiddle = first;
  otherMiddle[512] = -1;
  EXPECT_FALSE(sharesWith(otherMiddle));
}

TEST(Tflite, AFileThatIsCutShortIsAnError) {
  TextModel model(mixedModel);
  const std::string file = flatbufferOf(model);
  for (size_t size = 0; size < file.size() / 2; size += 7)
    EXPECT_NE(messageOf(readBytes(file.substr(0, size), *model.context)), "") << size;
}

TEST(MlirText, AModelLosesNothingOnItsWayToTextAndBack) {
  TextModel model(mixedModel);
  TextModel again(textOf(model));
  EXPECT_EQ(tensorName(again.result(1)), "real");
  EXPECT_EQ(flatbufferOf(again), flatbufferOf(model));
}

TEST(MlirText, ErrorsNameTheLineAndNestingIsLimited) {
  const auto context = makeContext();
  EXPECT_THAT(messageOf(readText("func.func @main() {\n  return %x : i1\n}", "m", *context)),
              StartsWith("m:2:"));
  const auto nested = [&](size_t depth) {
    const std::string text =
        "module attributes {x.y = " + std::string(depth, '[') + std::string(depth, ']') + "} {}";
    return messageOf(parseText(text, "m", *context, Verifies::Yes));
  };
  EXPECT_EQ(nested(maxTextNesting / 2), "");
  EXPECT_THAT(nested(maxTextNesting + 1), HasSubstr("nest"));
}

/// A file of version 1 of the .npy format.
std::string npy(const std::string &type, const std::string &shape, const std::string &data,
                const std::string &columnMajor = "False") {
  const std::string header =
      "{'descr': '" + type + "', 'fortran_order': " + columnMajor + ", 'shape': " + shape + "}\n";
  return std::string("\x93NUMPY\x01") + '\0' + static_cast<char>(header.size()) + '\0' + header +
         data;
}

struct Npy : testing::Test {
  Expected<NpyArray> open(const std::string &file) {
    return NpyArray::open(folder.write("array.npy", file));
  }
  static std::vector<int16_t> secondSample(const NpyArray &array) {
    std::vector<char> bytes;
    require(array.read(1, bytes));
    return numbersIn<int16_t>(bytes);
  }
  ScratchFolder folder;
  std::string eight = rawBytes<int16_t>({0, 1, 2, 3, 4, 5, 6, 7});
};

TEST_F(Npy, SamplesComeRowMajorAndInNativeByteOrder) {
  EXPECT_THAT(secondSample(require(open(npy("<i2", "(2, 2, 2)", eight)))), ElementsAre(4, 5, 6, 7));
  EXPECT_THAT(secondSample(require(open(npy(">i2", "(4, 2)", eight)))), ElementsAre(0x200, 0x300));
  // Element [1, j, k] lies at 1 + 2j + 4k.
  EXPECT_THAT(secondSample(require(open(npy("<i2", "(2, 2, 2)", eight, "True")))),
              ElementsAre(1, 5, 3, 7));
}

TEST_F(Npy, SaysWhatIsWrongWithAFile) {
  EXPECT_THAT(messageOf(open("0 1 2 3 4 5 6 7")), HasSubstr("not a NumPy"));
  EXPECT_THAT(messageOf(open(npy("<i2", "(9,)", eight))), HasSubstr("cut short"));
  EXPECT_THAT(messageOf(open(npy("<i2", "(two,)", eight))), HasSubstr("header is damaged"));
  EXPECT_THAT(messageOf(open(npy("<U4", "(1,)", eight))), HasSubstr("of type '<U4'"));
}

TEST_F(Npy, AWrittenArchiveStacksItsSamples) {
  NamedSamples arrays;
  arrays["x"] = {{Storage::INT16, {2}, {1, 0, 2, 0}}, {Storage::INT16, {2}, {3, 0, 4, 0}}};
  const auto read = require(NpyArray::openArchive(folder.write("x.npz", require(npzOf(arrays)))));
  EXPECT_EQ(read.at("x").storage(), Storage::INT16);
  EXPECT_THAT(read.at("x").shape(), ElementsAre(2, 2));
  EXPECT_THAT(secondSample(read.at("x")), ElementsAre(3, 4));
}

/// For two samples, which have files of their own if any are given.
Expected<std::vector<int64_t>> labelsIn(const std::string &content,
                                        const std::vector<std::string> &files = {}) {
  Samples samples{.origin = "samples", .numbers = {0, 1}};
  if (!files.empty())
    samples.files = std::make_shared<const std::vector<std::string>>(files);
  return readLabels(ScratchFolder().write("labels", content), samples);
}

TEST(Labels, ComeAsTextNumbersOrOneHotRows) {
  for (const std::string &content :
       {std::string("2\n0\n"), std::string("label\r\n# a comment\r\n2.0\r\n\r\n0.0"),
        npy("<i8", "(2,)", rawBytes<int64_t>({2, 0})),
        npy("<f4", "(2, 3)", rawBytes<float>({0, 0, 1, 1, 0, 0}))})
    EXPECT_THAT(require(labelsIn(content)), ElementsAre(2, 0)) << content;
}

TEST(Labels, AFileTakesTheLongestNameThatEndsItsPath) {
  EXPECT_THAT(require(labelsIn("a.png,1\ndogs\\a.png,7\n", {"set/dogs/a.png", "set/cats/a.png"})),
              ElementsAre(7, 1));
}

TEST(Labels, MustFitTheSamples) {
  EXPECT_THAT(messageOf(labelsIn("1\n2\n3")), HasSubstr("3 labels, but samples has 2 samples"));
  EXPECT_THAT(messageOf(labelsIn("1\n-2")), HasSubstr("line 2"));
  EXPECT_THAT(messageOf(labelsIn("a 1\nb 2")), HasSubstr("the samples are an array"));
  EXPECT_THAT(messageOf(labelsIn("a 1\nc 2", {"a", "b"})), HasSubstr("no line for b"));
  EXPECT_THAT(messageOf(labelsIn("a 1\na 2", {"a", "b"})), HasSubstr("gives 'a' two labels"));
}

Expected<std::optional<PixelFormat>> formatOf(const std::string &shape,
                                              const PixelOptions &options) {
  TextModel model("func.func @main(%x: tensor<" + shape + "xf32>) { return }");
  return pixelFormatOf(*model.module, require(entriesOf(*model.module))[0], 0, options);
}

template <typename T>
std::vector<T> stored(ArrayRef<float> pixels, const std::string &shape,
                      const PixelOptions &options) {
  const PixelFormat format = require(formatOf(shape, options)).value();
  InputValue value{.shape = format.shape};
  storePixels(pixels, format, value);
  return numbersIn<T>(value.bytes);
}

TEST(Pixels, TheRangeAppliesBeforeTheMeanAndDeviation) {
  EXPECT_THAT(stored<float>({0, 127.5, 255}, "1x1x1x3", {.range = Range{-1, 1}}),
              ElementsAre(-1, 0, 1));
  EXPECT_THAT(stored<float>({255, 255, 255}, "1x1x1x3", {Range{0, 1}, {0, 0.5, 1}, {0.25}}),
              ElementsAre(4, 2, 0));
}

TEST(Pixels, BlueComesFirstInEitherLayout) {
  const std::vector<float> pixels{1, 2, 3, 4, 5, 6};
  EXPECT_THAT(stored<uint8_t>(pixels, "1x1x2x3", {.isBgr = true}), ElementsAre(3, 2, 1, 6, 5, 4));
  EXPECT_THAT(stored<uint8_t>(pixels, "1x3x1x2", {.isBgr = true}), ElementsAre(5, 6, 3, 4, 1, 2));
}

TEST(Pixels, NeedAnImageWithTheChannelsOfTheOptions) {
  EXPECT_FALSE(require(formatOf("1x10", {})));
  EXPECT_THAT(messageOf(formatOf("1x8x8x3", {.means = {1, 2}})), HasSubstr("it has 3 channels"));
}

} // namespace
} // namespace tac
