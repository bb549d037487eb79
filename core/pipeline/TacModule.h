// The whole pipeline as a library. docs/library.md shows its use.
#pragma once

#include "core/devices/Registry.h"
#include "core/export/Plan.h"
#include "core/pipeline/Options.h"

#include "mlir/Pass/PassManager.h"

namespace tac {

class AccuracyChecker;

class TacImporter {
public:
  virtual ~TacImporter() = default;

  /// Names the model in messages.
  virtual std::string name() const { return "the model"; }
  /// Gives a valid module of `tfl` ops and ops of the extra dialects.
  virtual Expected<mlir::OwningOpRef<ModuleOp>> importModule(MLIRContext &context) = 0;
};

class TacExporter {
public:
  virtual ~TacExporter() = default;

  /// Called once, and only if all else has succeeded.
  virtual Error exportModule(ModuleOp module, const Plan &plan) = 0;
};

/// The points at which a caller can add passes.
enum class Stage : uint8_t {
  AfterImport,   ///< The place to turn ops of other dialects into `tfl` ops.
  AfterPrepare,  ///< Calls are inlined and equal ops merged. Calibration comes next.
  AfterAnnotate, ///< Ops have their precisions and devices. Runs again if the placement is redone.
  BeforeExport,  ///< Rewrites are applied. The plan and the accuracy are taken after these passes.
};

/// Objects share nothing but their plugins, so several can run at once on different threads.
class TacModule {
public:
  TacModule(Options options, Registry backends);
  TacModule(const TacModule &) = delete;
  TacModule &operator=(const TacModule &) = delete;
  ~TacModule();

  void setImporter(std::unique_ptr<TacImporter> importer) { this->importer = std::move(importer); }
  void setExporter(std::unique_ptr<TacExporter> exporter) { this->exporter = std::move(exporter); }
  void registerExtraDialects(const mlir::DialectRegistry &dialects) {
    dialects.appendTo(extraDialects);
  }
  void addPasses(Stage stage, std::function<void(mlir::OpPassManager &)> add) {
    hooks.emplace_back(stage, std::move(add));
  }

  Expected<Plan> run();

private:
  Error runHooks(Stage stage, ModuleOp target);
  Expected<DeviceSet> selectDevices() const;
  Expected<Plan> compile(const DeviceSet &devices);
  /// The plan is void if there are refusals.
  struct Attempt {
    Plan plan;
    std::vector<LateRefusal> refusals;
  };
  Expected<Attempt> placeOnce(Pricer &pricer, Method method, const AccuracyChecker &checker);
  Expected<Plan> place(Pricer &pricer, Method method, const AccuracyChecker &checker);
  Error showAlternatives(Pricer &pricer);

  Options options;
  Registry backends;
  std::unique_ptr<TacImporter> importer;
  std::unique_ptr<TacExporter> exporter;
  mlir::DialectRegistry extraDialects;
  std::vector<std::pair<Stage, std::function<void(mlir::OpPassManager &)>>> hooks;
  std::unique_ptr<MLIRContext> context;
  mlir::OwningOpRef<ModuleOp> module;
  /// The module before placement, kept if it may be needed again.
  mlir::OwningOpRef<ModuleOp> unplaced;
  /// The module before its rewrites, kept only to show the alternatives.
  mlir::OwningOpRef<ModuleOp> annotated;
};

} // namespace tac
