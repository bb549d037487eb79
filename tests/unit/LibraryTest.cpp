// What docs/library.md promises of errors and of samples.

#include "Fixtures.h"

#include "core/devices/SpecFile.h"
#include "core/pipeline/FileIo.h"
#include "core/support/Files.h"

#include "tac/TargetHardware.h"

#include <gmock/gmock.h>
#include <random>

namespace tac {
namespace {

using testing::HasSubstr;
using testing::Optional;
using testing::Pair;

constexpr const char *denseModel = R"(
func.func @main(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %w = arith.constant dense<[[0.7, -0.3], [0.2, 0.9]]> : tensor<2x2xf32>
  %b = arith.constant dense<[0.1, -0.2]> : tensor<2xf32>
  %0 = "tfl.fully_connected"(%x, %w, %b) : (tensor<1x2xf32>, tensor<2x2xf32>, tensor<2xf32>) -> tensor<1x2xf32>
  return %0 : tensor<1x2xf32>
})";

/// Seeded samples of two floats each.
struct SamplesInMemory : SampleProvider {
  explicit SamplesInMemory(unsigned seed) {
    std::mt19937 random(seed);
    std::ranges::generate(values,
                          [&] { return std::uniform_real_distribution(-1.F, 1.F)(random); });
  }
  int64_t count() const override { return std::ssize(values) / 2; }
  Error read(StringRef, int64_t sample, InputValue &value) const override {
    const std::string bytes = rawBytes(ArrayRef(values).slice(2 * sample, 2).vec());
    value = {Storage::FLOAT32, {2}, {bytes.begin(), bytes.end()}};
    return Error::success();
  }
  std::vector<float> values = std::vector<float>(80);
};

struct Library : testing::Test {
  /// The kind and message of the error, if the run fails.
  std::optional<std::pair<ErrorKind, std::string>> failure() {
    TacModule pipeline(options, backends);
    pipeline.setImporter(std::make_unique<FileImporter>(input));
    pipeline.setExporter(std::make_unique<FileExporter>(FileExporter::Paths{output}));
    Error error = pipeline.run().takeError();
    if (!error)
      return std::nullopt;
    EXPECT_FALSE(std::filesystem::exists(output));
    const ErrorKind kind = kindOf(error);
    return std::pair(kind, llvm::toString(std::move(error)));
  }

  std::string written() {
    EXPECT_EQ(failure(), std::nullopt);
    return require(readFile(output, maxTextBytes))->getBuffer().str();
  }

  static auto failsAs(ErrorKind kind, const char *text) {
    return Optional(Pair(kind, HasSubstr(text)));
  }

  /// The tests' folder is beside that of the libraries.
  static Registry bundledBackends() {
    const std::filesystem::path program = llvm::sys::fs::getMainExecutable(nullptr, nullptr);
    return require(
        Registry::discover({(program.parent_path() / "../lib/tac/plugins").string()}, {}));
  }

  ScratchFolder folder;
  std::string input = folder.write("in.mlir", denseModel), output = folder.pathOf("out.tflite");
  Options options{.devices = {"CPU"}};
  Registry backends = bundledBackends();
};

TEST_F(Library, ADamagedModelIsBadInput) {
  input = folder.write("in.mlir", "func.func @main(");
  EXPECT_THAT(failure(), failsAs(ErrorKind::BadInput, "in.mlir:1:"));
  input = folder.write("in.tflite", std::string(64, 'x'));
  EXPECT_THAT(failure(), failsAs(ErrorKind::BadInput, "in.tflite"));
}

TEST_F(Library, SamplesThatDoNotFitAreBadInput) {
  options.calibrationPath = folder.write("odd.raw", rawBytes<float>({1, 2, 3}));
  EXPECT_THAT(failure(), failsAs(ErrorKind::BadInput, "odd.raw"));
}

TEST_F(Library, AMethodWithoutItsSamplesIsBadOptions) {
  options.method = Method::Ptq;
  EXPECT_THAT(failure(), failsAs(ErrorKind::BadOptions, "<calibration>"));
}

TEST_F(Library, AnOptionThatAPassFindsUnusedIsBadOptions) {
  options.bgr = true;
  EXPECT_THAT(failure(), failsAs(ErrorKind::BadOptions, "<input_bgr>"));
}

TEST_F(Library, AnOpThatNoDeviceRunsIsInfeasible) {
  backends.addSpec(require(
      parseSpec("{format: 1, name: CPU, host: true, ops: {ADD: {cost: {fixed_us: 1}}}}", "spec")));
  EXPECT_THAT(failure(), failsAs(ErrorKind::Infeasible, "no device can run"));
}

TEST_F(Library, APluginThatThrowsIsABackendError) {
  struct Throws : TargetHardware {
    Refusal checkOp(const OpView &) const override { throw std::runtime_error("lost the board"); }
  };
  static const TacPlugin table = pluginTable<Throws>("acme");
  require(backends.addPlugin(require(Plugin::fromTable(&table, "linked-in"))));
  backends.addSpec(require(parseSpec("{format: 1, name: ACME, plugin: acme, links: {host: "
                                     "{latency_us: 1}}, ops: {'*': {cost: {fixed_us: 1}}}}",
                                     "spec")));
  options.devices = {"ACME", "CPU"};
  EXPECT_THAT(failure(), failsAs(ErrorKind::Backend, "lost the board"));
}

TEST_F(Library, AMissingModelIsASystemError) {
  input = folder.pathOf("missing.tflite");
  EXPECT_THAT(failure(), failsAs(ErrorKind::System, "missing.tflite"));
}

TEST_F(Library, MissingSamplesAreASystemError) {
  options.calibrationPath = folder.pathOf("missing.npy");
  EXPECT_THAT(failure(), failsAs(ErrorKind::System, "missing.npy"));
}

TEST_F(Library, AnOutputThatCannotBeWrittenIsASystemError) {
  output = folder.pathOf("missing/out.tflite");
  EXPECT_THAT(failure(), failsAs(ErrorKind::System, "out.tflite"));
}

TEST_F(Library, AProviderGivesTheModelThatItsSamplesGiveInAFile) {
  options.precision = Precision::Int8;
  options.calibrationPath = folder.write("samples.raw", rawBytes(SamplesInMemory(1).values));
  const std::string fromFile = written();
  options.calibrationPath.clear();
  options.calibrationSamples = std::make_shared<SamplesInMemory>(1);
  EXPECT_EQ(written(), fromFile);
  options.calibrationSamples = std::make_shared<SamplesInMemory>(2);
  EXPECT_NE(written(), fromFile);
}

TEST_F(Library, AProvidersErrorKeepsItsKind) {
  struct Unplugged : SampleProvider {
    int64_t count() const override { return 4; }
    Error read(StringRef, int64_t, InputValue &) const override {
      return fail(ErrorKind::System, "the camera is unplugged");
    }
  };
  options.calibrationSamples = std::make_shared<Unplugged>();
  EXPECT_THAT(failure(), failsAs(ErrorKind::System, "the camera is unplugged"));
}

} // namespace
} // namespace tac
