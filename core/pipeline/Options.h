// What a caller can ask of a run. docs/commands.md explains each option.
#pragma once

#include "core/accuracy/Feedback.h"
#include "core/accuracy/Floor.h"
#include "core/cost/Pins.h"
#include "core/formats/samples/Pixels.h"
#include "core/formats/samples/SampleProvider.h"
#include "core/partition/Annotate.h"
#include "core/quantize/Calibrate.h"
#include "core/quantize/Weights.h"

namespace tac {

struct Options {
  /// Best first. Empty means Registry::defaults().
  std::vector<std::string> devices;
  Strategy strategy = Strategy::Optimal;
  std::vector<Pin> pins;
  /// Limits by device name. They override those in the specs.
  std::map<std::string, Limits> limits;
  std::optional<int64_t> maxPartitions;
  /// By input name; "" stands for the only input.
  std::map<std::string, Shape> inputShapes;

  /// By default ptq if there are calibration samples or statistics, and otherwise none.
  std::optional<Method> method;
  /// Every op that supports this precision uses it. By default each op uses the cheapest.
  std::optional<Precision> precision;
  /// Overrides each device's own op set.
  std::optional<Opset> opset;
  WeightOptions weights;
  Precision inputType = Precision::F32, outputType = Precision::F32;
  /// Exceptions to those types, by input or output name.
  std::map<std::string, Precision> inputTypes, outputTypes;
  Algorithm algorithm = Algorithm::Accurate;
  std::string calibrationPath, evalPath, labelsPath;
  /// Sample providers, which override the paths.
  std::shared_ptr<const SampleProvider> calibrationSamples, evalSamples;
  SampleSource calibration() const { return {calibrationPath, calibrationSamples}; }
  SampleSource eval() const { return {evalPath, evalSamples}; }
  /// How pixels become input values; see PixelOptions.
  std::optional<Range> pixelRange;
  std::vector<float> pixelMeans, pixelDeviations;
  bool bgr = false;
  PixelOptions pixels() const { return {pixelRange, pixelMeans, pixelDeviations, bgr}; }
  /// Saved statistics, to merge with each other and with those of any calibration samples.
  std::vector<std::string> statisticsPaths;
  /// Whether the plan carries the statistics, and whether that is all that the run does.
  bool keepsStatistics = false, onlyCalibrates = false;
  /// In percentage points.
  std::optional<double> maxTop1Drop;
  /// The accuracy floor. All that are set must hold. The agreement is in percent.
  std::optional<double> minSqnrDb = 20, minCosine, minAgreement, maxKl;
  /// Whether a floor without samples to measure it on is an error.
  bool requiresFloor = false;
  /// The limit on the written file, in bytes.
  std::optional<int64_t> maxSize;
  /// Whether an op that cannot be an integer op is an error.
  bool integerOnly = false;
  /// The budget for estimating each op's noise, in seconds of a nominal core.
  std::optional<double> timeBudget;
  FeedbackPairs feedback;
  /// Runs the written model even without samples.
  bool verify = false;

  /// Lossy rewrites are always allowed under methods other than none.
  bool allowLossyRewrites = false;
  bool fuseAfterRewrites = true;
  /// If false, the exporter gets each partition as a function, with its alternatives and costs.
  bool inlineSubgraphs = true;
  /// The devices whose partitions become `odml.npu_call` composites.
  std::vector<std::string> npuCalls;
  /// The device whose vendor's compiler makes the written file.
  std::string compileFor;
  /// For a host on TFLite Micro.
  std::optional<int64_t> maxArenaBytes, maxFlashBytes;
  /// Whether the plan carries the devices' blobs, for partition files.
  bool keepsBlobs = true;
  /// Whether to time candidate plans, and keep the fastest that meets the floor.
  bool tunes = false;
  double tuningSeconds = 120;
  /// Whether the plan says why each op is not on each other device.
  bool explain = true;
  /// Whether the plan gives the noise at each op. This takes another run on a few samples.
  bool measuresLayers = false;
  /// Whether to time the original and the result, if they are run at all.
  bool measuresTime = false;
  /// 0 means all cores.
  unsigned threads = 0;
  Progress progress;
  /// Spells the names of options in the plan's notes, such as `<min_sqnr>`.
  std::function<std::string(StringRef)> spell;
};

/// The method that the options ask for. Options that contradict it are an error.
Expected<Method> methodOf(const Options &options);

Floor floorOf(const Options &options);

} // namespace tac
