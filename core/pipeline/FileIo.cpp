#include "core/pipeline/FileIo.h"

#include "core/export/Dot.h"
#include "core/export/Metadata.h"
#include "core/export/Page.h"
#include "core/export/PartitionFiles.h"
#include "core/export/PlanJson.h"
#include "core/formats/mlir/MlirText.h"
#include "core/formats/tflite/Reader.h"
#include "core/formats/tflite/Writer.h"

#include <filesystem>

namespace tac {
namespace {

bool isText(StringRef path, FileKind kind) {
  return kind == FileKind::ByExtension ? path.ends_with_insensitive(".mlir")
                                       : kind == FileKind::Mlir;
}

ExternalData externalDataFor(const FileExporter::Paths &paths) {
  const std::optional<std::string> from = folderOf(paths.source);
  const std::optional<std::string> to = folderOf(paths.model);
  return from && to && llvm::sys::fs::equivalent(*from, *to) ? ExternalData::Keep
                                                             : ExternalData::Embed;
}

} // namespace

Expected<mlir::OwningOpRef<ModuleOp>> FileImporter::importModule(MLIRContext &context) {
  if (!isText(path, kind))
    return within(path, readModelFile(path, context));
  TAC_ASSIGN(const SharedBuffer file, within(path, readFile(path, maxTextBytes, Content::Text)));
  return readText(file->getBuffer(), path, context);
}

bool FileExporter::Paths::writesText() const { return isText(model, kind); }

Error FileExporter::exportModule(ModuleOp module, const Plan &plan) {
  std::vector<std::string> kept = paths.inputs;
  if (!paths.partitionFolder.empty() && !llvm::sys::fs::equivalent(paths.source, paths.model))
    kept.push_back(paths.source);
  OutputFiles files(std::move(kept));
  const auto stageBeside = [&](const std::string &path, const char *what,
                               OutputFiles::Writer write) {
    if (llvm::sys::fs::equivalent(path, paths.source))
      return fail("{0}: the {1} would overwrite the input model", path, what);
    return path.empty() ? Error::success() : files.stage(path, std::move(write));
  };
  TAC_TRY(stageBeside(paths.statistics, "statistics",
                      [&](llvm::raw_ostream &stream) { stream << plan.statistics; }));
  if (paths.model.empty() && !paths.statistics.empty())
    return files.commit();
  ModelImage image;
  if (plan.deployment.compiled && paths.writesText())
    return fail(ErrorKind::BadOptions, "<compile_for> makes a .tflite file, not MLIR text");
  if (plan.deployment.compiled) {
    image.append({plan.deployment.compiled->file, nullptr});
  } else if (!paths.writesText()) {
    TAC_ASSIGN(image, within(paths.model, writeModel(module, externalDataFor(paths))));
  }
  if (!paths.partitionFolder.empty())
    TAC_TRY(within("<export_partitions>",
                   stagePartitionFiles(module, plan, paths.partitionFolder, files)));
  TAC_TRY(files.stage(paths.model, [&](llvm::raw_ostream &stream) {
    const uint64_t start = stream.tell();
    if (paths.writesText())
      writeText(module, stream);
    else
      image.writeTo(stream);
    modelBytes = stream.tell() - start;
  }));
  TAC_TRY(
      stageBeside(paths.plan, "plan", [&](llvm::raw_ostream &stream) { writePlan(plan, stream); }));
  TAC_TRY(
      stageBeside(paths.dot, "graph", [&](llvm::raw_ostream &stream) { writeDot(plan, stream); }));
  TAC_TRY(stageBeside(paths.report, "report", [&](llvm::raw_ostream &stream) {
    writePage(plan,
              std::filesystem::path(paths.source.empty() ? paths.model : paths.source)
                  .filename()
                  .string(),
              stream);
  }));
  if (paths.runtimeMetadata) {
    if (paths.model == "-")
      return fail("<export_runtime_metadata> writes beside the model, so that must go to a file");
    TAC_TRY(files.stage(std::filesystem::path(paths.model).replace_extension(".rtmeta").string(),
                        [&](llvm::raw_ostream &stream) { stream << runtimeMetadata(plan); }));
  }
  return files.commit();
}

} // namespace tac
