// The interface of a post-training quantization algorithm, and the list of them.
#pragma once

#include "core/devices/DeviceSet.h"
#include "core/formats/samples/Samples.h"
#include "core/ir/Constants.h"
#include "core/quantize/Statistics.h"

namespace tac {

/// The sets of algorithms that a user can choose.
enum class Algorithm : uint8_t { Accurate, MinMax };

/// What calibration must record, beyond the extremes of each tensor.
struct StatisticsRequest {
  bool histograms = false;
  DenseSet<Value> channelPeaks;
  /// With the number of channels.
  DenseMap<Value, int64_t> channelSums;
};

struct RefineContext {
  /// Without samples, an algorithm uses the attributes that it set earlier.
  ArrayRef<Samples> samples;
  const DeviceSet &devices;
  unsigned threads;
};

/// An algorithm overrides the steps that it needs. They run in this order.
class QuantizationAlgorithm {
public:
  virtual ~QuantizationAlgorithm() = default;

  /// Asks for statistics of the function's observed tensors.
  virtual void request(FuncOp, ArrayRef<Value>, StatisticsRequest &) const {}
  /// Sets the ranges of tensors. It changes nothing else, so it may run again on other statistics.
  virtual void setRanges(ModuleOp, const Statistics &) const {}
  /// Changes float weights, or marks ops for a later step, before placement.
  virtual void transform(ModuleOp, Statistics &) const {}
  /// Adjusts constants after placement, when ops have their types but constants are unrounded.
  virtual Error refine(ModuleOp, const RefineContext &) const { return Error::success(); }
  /// The integer data for an unrounded constant, or nothing to round each value to nearest.
  virtual std::optional<Bytes> round(Operation *) const { return std::nullopt; }
};

using Algorithms = ArrayRef<const QuantizationAlgorithm *>;

/// In the order in which they run.
Algorithms algorithmsOf(Algorithm set);

// Each is defined in the file of its name.
const QuantizationAlgorithm &minMaxRanges();
const QuantizationAlgorithm &mseRanges();
const QuantizationAlgorithm &crossLayerEqualization();
const QuantizationAlgorithm &biasCorrection();
const QuantizationAlgorithm &kernelRounding();
const QuantizationAlgorithm &attentionMasks();
const QuantizationAlgorithm &exactValues();

/// Runs the steps before placement.
void applyStatistics(ModuleOp module, Algorithms algorithms, Statistics &statistics);
/// Runs the step after placement.
Error refineConstants(ModuleOp module, Algorithms algorithms, const RefineContext &context);

} // namespace tac
