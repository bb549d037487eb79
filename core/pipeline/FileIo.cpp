#include "core/pipeline/FileIo.h"

#include "core/handoff/Metadata.h"
#include "core/handoff/PartitionFiles.h"
#include "core/report/PlanJson.h"
#include "core/text/MlirText.h"
#include "core/tflite/Format.h"
#include "core/tflite/Reader.h"
#include "core/tflite/Writer.h"

#include <filesystem>

namespace tac {
namespace {

bool isText(StringRef path, FileKind kind) {
  return kind == FileKind::ByExtension ? path.ends_with_insensitive(".mlir")
                                       : kind == FileKind::Mlir;
}

std::optional<std::string> folderOf(StringRef path) {
  if (path.empty() || path == "-")
    return std::nullopt;
  const std::string folder = std::filesystem::path(path.str()).parent_path();
  return folder.empty() ? "." : folder;
}

ExternalData externalDataFor(const FileExporter::Paths &paths) {
  const std::optional<std::string> from = folderOf(paths.source);
  const std::optional<std::string> to = folderOf(paths.model);
  return from && to && llvm::sys::fs::equivalent(*from, *to) ? ExternalData::Keep
                                                             : ExternalData::Embed;
}

} // namespace

Expected<mlir::OwningOpRef<ModuleOp>> FileImporter::importModule(MLIRContext &context) {
  const bool text = isText(path, kind);
  TAC_ASSIGN(SharedBuffer file, within(path, text ? readFile(path, maxTextBytes, Content::Text)
                                                  : readFile(path, maxModelBytes)));
  return text ? readText(file->getBuffer(), path, context)
              : within(path, readModel(std::move(file), context, folderOf(path)));
}

bool FileExporter::Paths::writesText() const { return isText(model, kind); }

Error FileExporter::exportModule(ModuleOp module, const Plan &plan) {
  OutputFiles files;
  if (llvm::sys::fs::equivalent(paths.statistics, paths.source))
    return fail("{0}: the statistics would overwrite the input model", paths.statistics);
  if (!paths.statistics.empty())
    TAC_TRY(files.stage(paths.statistics,
                        [&](llvm::raw_ostream &stream) { stream << plan.statistics; }));
  if (paths.model.empty() && !paths.statistics.empty())
    return files.commit();
  ModelImage image;
  if (!paths.writesText()) {
    TAC_ASSIGN(image, within(paths.model, writeModel(module, externalDataFor(paths))));
  }
  if (!paths.partitionFolder.empty())
    TAC_TRY(
        within("--export-partitions", stagePartitionFiles(module, paths.partitionFolder, files)));
  TAC_TRY(files.stage(paths.model, [&](llvm::raw_ostream &stream) {
    const uint64_t start = stream.tell();
    if (paths.writesText())
      writeText(module, stream);
    else
      image.writeTo(stream);
    modelBytes = stream.tell() - start;
  }));
  if (!paths.plan.empty()) {
    if (llvm::sys::fs::equivalent(paths.plan, paths.source))
      return fail("{0}: the plan would overwrite the input model", paths.plan);
    TAC_TRY(files.stage(paths.plan, [&](llvm::raw_ostream &stream) { writePlan(plan, stream); }));
  }
  if (paths.runtimeMetadata) {
    if (paths.model == "-")
      return fail("--export-runtime-metadata writes beside the model, so -o must name a file");
    TAC_TRY(files.stage(std::filesystem::path(paths.model).replace_extension(".rtmeta").string(),
                        [&](llvm::raw_ostream &stream) { stream << runtimeMetadata(plan); }));
  }
  return files.commit();
}

} // namespace tac
