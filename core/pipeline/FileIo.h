// The importer and exporter that tac-driver uses.
#pragma once

#include "core/pipeline/TacModule.h"

namespace tac {

enum class FileKind : uint8_t { ByExtension, Flatbuffer, Mlir };

/// Reads a .tflite file or MLIR text; "-" is standard input.
class FileImporter : public TacImporter {
public:
  explicit FileImporter(std::string path, FileKind kind = FileKind::ByExtension)
      : path(std::move(path)), kind(kind) {}

  std::string name() const override { return path; }
  Expected<mlir::OwningOpRef<ModuleOp>> importModule(MLIRContext &context) override;

private:
  std::string path;
  FileKind kind;
};

/// Writes all of its files, or none.
class FileExporter : public TacExporter {
public:
  struct Paths {
    std::string model; ///< "-" is standard output.
    FileKind kind = FileKind::ByExtension;
    std::string plan;
    std::string partitionFolder;
    /// Whether to write TAC's .rtmeta file beside the model.
    bool runtimeMetadata = false;
    /// The file that was read. Weights in files beside it stay there if the model is written beside
    /// it too, and are otherwise copied in.
    std::string source;
    /// With no path for the model, the statistics are all that is written.
    std::string statistics;
    /// The plan as an HTML page, and for Graphviz.
    std::string report, dot;
    /// Other files that were read, which no output may replace.
    std::vector<std::string> inputs;

    bool writesText() const;
    /// The output paths that may be standard output.
    std::array<std::string, 5> streamable() const { return {model, plan, statistics, report, dot}; }
  };

  explicit FileExporter(Paths paths) : paths(std::move(paths)) {}

  Error exportModule(ModuleOp module, const Plan &plan) override;

  /// The size of the model, once it is written.
  uint64_t modelBytes = 0;

private:
  Paths paths;
};

} // namespace tac
