// The state that the passes of one compilation share.
#pragma once

#include "core/accuracy/AccuracyChecker.h"
#include "core/devices/Registry.h"
#include "core/export/Plan.h"
#include "core/partition/CompilePartitions.h"
#include "core/pipeline/Options.h"
#include "core/quantize/FoldRanges.h"

namespace tac {

/// The default devices or those of the options, with their limits. `module` may name more.
Expected<std::shared_ptr<DeviceSet>> selectDevices(const Options &options, const Registry &backends,
                                                   ModuleOp module = nullptr);

/// The driver, tac-opt and `advise` each make one for their MLIR context, and must destroy it
/// before that context. Expensive state is loaded lazily.
class CompileContext {
public:
  /// Without `devices`, they are selected from `backends` when the first pass needs them.
  CompileContext(MLIRContext &mlir, Options options, Method method, const Registry &backends,
                 std::shared_ptr<DeviceSet> devices = nullptr);
  CompileContext(const CompileContext &) = delete;
  CompileContext &operator=(const CompileContext &) = delete;
  ~CompileContext();

  /// Null if none was made.
  static CompileContext *of(MLIRContext &mlir);

  /// Null before the first pass that needs devices.
  DeviceSet *devices() const { return deviceSet.get(); }
  /// Forgets all that was derived from the earlier devices.
  void setDevices(std::shared_ptr<DeviceSet> devices);
  /// Null under method none.
  Expected<const Libraries *> libraries();
  /// With the devices' libraries and patterns.
  Expected<Pricer *> pricer();
  /// Clears the cost cache. Call it when the devices' answers, or options that affect them, change.
  void forgetPrices() { prices.reset(); }

  /// Empty without calibration samples.
  Floor floor() const;
  PrecisionPolicy policy() const;
  bool avoidsFourBits() const { return options.maxSize && options.weights.bits != 4; }
  /// Null if the op's weights are rounded to the nearest step.
  const CompensatedRounding *roundingOf(Operation *op) const;
  void note(std::string text);

  MLIRContext &mlir;
  Options options;
  Method method;
  const Registry &backends;

  /// The samples, and the original to compare with.
  std::optional<AccuracyChecker> checker;
  /// The model's fingerprint when the samples were opened, used to detect later changes.
  std::optional<mlir::OperationFingerPrint> fingerprint;
  /// The calibration statistics as JSON, if the options ask for them.
  std::string statistics;
  std::vector<std::string> notes;
  /// For cross-validation; empty without a floor.
  FoldRanges folds;
  /// For the layers that tac-tune-weights has observed.
  std::map<OpKey, std::shared_ptr<const CompensatedRounding>> roundings;
  /// The SQNR estimated from the weights' rounding error, under drq, weight-only and fp16.
  std::optional<double> estimatedDb;

  /// The settings that the accuracy floor search chooses for a round.
  struct Steering {
    Prices prices;
    /// The ops whose weights keep more bits than the chosen method would give them.
    std::map<OpKey, unsigned> weightBits;
    bool allowsWider = false;
  };
  Steering steering;

  /// What one round of placement gives.
  struct Round {
    Placement placement;
    std::unique_ptr<PlacedModel> placed;
    Blobs blobs;
    PlanBuilder builder;
    Plan plan;
    /// Ops that devices refused. A pass that finds any fails, and the retry loop handles them.
    std::vector<OpRefusal> refusals;
    /// For measuring layers: the float model, if this round has smoothed it.
    mlir::OwningOpRef<ModuleOp> smoothed;
  };
  Round round;
  bool isInRetryLoop = false;

  /// If set, a failing pass leaves its error here, with its kind, and emits no diagnostic.
  std::optional<Error> *failure = nullptr;

private:
  std::shared_ptr<DeviceSet> deviceSet;
  std::optional<Libraries> loadedLibraries;
  std::optional<Transformations> transformations;
  std::optional<Pricer> prices;
};

} // namespace tac
