#include "core/export/PartitionFiles.h"

#include "core/export/EarlierExport.h"
#include "core/export/NpuCalls.h"
#include "core/formats/tflite/Writer.h"
#include "core/partition/Split.h"
#include "core/support/Json.h"

namespace json = llvm::json;

namespace tac {
namespace {

json::Array endsOf(ArrayRef<Entry::End> ends, ArrayRef<std::string> tensors) {
  json::Array list;
  for (const auto [end, tensor] : llvm::zip(ends, tensors))
    list.push_back(json::Object{{"name", jsonText(end.name)}, {"tensor", tensor}});
  return list;
}

struct Stager {
  const Plan &plan;
  StringRef folder;
  OutputFiles &files;
  const EarlierExport &earlier;

  template <typename Write>
  Expected<std::string> stage(const std::string &file, Write write) {
    TAC_TRY(earlier.checkMayWrite(file));
    TAC_TRY(files.stage((folder + "/" + file).str(), std::move(write)));
    return file;
  }

  Expected<std::string> stageModel(const SplitModel::Partition &partition) {
    TAC_ASSIGN(const ModelImage image, writeModel(partition.module.get()));
    return stage(partition.stem + ".tflite",
                 [image](llvm::raw_ostream &stream) { image.writeTo(stream); });
  }

  Expected<json::Value> stagePartition(const SplitModel::Partition &partition) {
    json::Object description{
        {"device", partition.device.empty() ? json::Value(nullptr) : partition.device},
        {"fp16", partition.fp16},
        {"inputs", partition.tensors.inputs},
        {"outputs", partition.tensors.outputs}};
    TAC_ASSIGN(description["file"], stageModel(partition));
    if (const auto blob = plan.blobs.find(partition.stem); blob != plan.blobs.end()) {
      TAC_ASSIGN(description["blob"],
                 stage(partition.stem + ".bin",
                       [&bytes = blob->second](llvm::raw_ostream &stream) { stream << bytes; }));
    }
    return description;
  }

  Expected<json::Value> stageChain(const SplitModel::Chain &chain) {
    json::Array partitions;
    for (const SplitModel::Partition &partition : chain.partitions) {
      TAC_ASSIGN(json::Value description, stagePartition(partition));
      partitions.push_back(std::move(description));
    }
    json::Array state;
    for (const SplitModel::Variable &variable : chain.state)
      state.push_back(json::Object{{"variable", jsonText(variable.name)},
                                   {"before", variable.before},
                                   {"after", variable.after}});
    return json::Object{{"signature", jsonText(chain.entry.key)},
                        {"inputs", endsOf(chain.entry.inputs, chain.tensors.inputs)},
                        {"outputs", endsOf(chain.entry.outputs, chain.tensors.outputs)},
                        {"partitions", std::move(partitions)},
                        {"state", std::move(state)}};
  }
};

} // namespace

Error stagePartitionFiles(ModuleOp module, const Plan &plan, StringRef folder, OutputFiles &files) {
  mlir::OwningOpRef<ModuleOp> unwrapped = module.clone();
  unwrapNpuCalls(*unwrapped);
  TAC_ASSIGN(const SplitModel split, splitModel(*unwrapped, SharedState::Refuse));
  TAC_TRY(files.stageFolder(folder));
  TAC_ASSIGN(const EarlierExport earlier, EarlierExport::find(folder));
  earlier.stageRemoval(files);
  Stager stager{plan, folder, files, earlier};
  json::Object manifest{{"format", 1}};
  if (split.initialState) {
    TAC_ASSIGN(manifest["initial_state"], stager.stageModel(*split.initialState));
  }
  json::Array entries;
  for (const SplitModel::Chain &chain : split.chains) {
    TAC_ASSIGN(json::Value description, stager.stageChain(chain));
    entries.push_back(std::move(description));
  }
  manifest["entries"] = std::move(entries);
  return stager
      .stage(manifestFile.str(),
             [text = json::Value(std::move(manifest))](llvm::raw_ostream &stream) {
               stream << llvm::formatv("{0:2}\n", text);
             })
      .takeError();
}

} // namespace tac
