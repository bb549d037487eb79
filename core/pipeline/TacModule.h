// The whole pipeline as a library. docs/library.md shows its use.
#pragma once

#include "core/devices/Registry.h"
#include "core/export/Plan.h"
#include "core/pipeline/Options.h"
#include "core/pipeline/Stage.h"

#include "mlir/Pass/PassManager.h"

namespace tac {

class CompileContext;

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

  /// Called on each pass manager before it runs, to print or time the passes.
  void instrumentPasses(std::function<void(mlir::PassManager &)> configure) {
    this->configure = std::move(configure);
  }

  Expected<Plan> run();

private:
  Options options;
  Registry backends;
  std::unique_ptr<TacImporter> importer;
  std::unique_ptr<TacExporter> exporter;
  mlir::DialectRegistry extraDialects;
  std::vector<Hook> hooks;
  std::function<void(mlir::PassManager &)> configure;

  /// They outlast run(), since freeing a large model would only delay a program's exit.
  std::unique_ptr<MLIRContext> context;
  mlir::OwningOpRef<ModuleOp> module;
  std::unique_ptr<CompileContext> state;
};

} // namespace tac
