#include "core/firmware/Firmware.h"

#include "core/firmware/Arena.h"
#include "core/formats/tflite/Writer.h"
#include "core/ir/Names.h"

#include <set>

namespace tac {
namespace {

/// The method of MicroMutableOpResolver that registers an op.
std::string registrationOf(const schema::OperatorCode &code) {
  static const llvm::StringMap<StringRef> irregular{
      {"BATCH_MATMUL", "BatchMatMul"},
      {"CUMSUM", "CumSum"},
      {"PADV2", "PadV2"},
      {"UNIDIRECTIONAL_SEQUENCE_LSTM", "UnidirectionalSequenceLSTM"},
      {"CIRCULAR_BUFFER", "CircularBuffer"},
      {"TFLite_Detection_PostProcess", "DetectionPostprocess"},
      {"ethos-u", "EthosU"}};
  const bool isCustom = builtinOf(code) == OpCode::CUSTOM;
  const StringRef name =
      isCustom ? textOf(code.custom_code()) : schema::EnumNameBuiltinOperator(builtinOf(code));
  if (irregular.contains(name))
    return ("Add" + irregular.at(name)).str();
  if (isCustom)
    return ("AddCustom(\"" + name + "\")").str();
  std::string method = "Add";
  for (const StringRef word : llvm::split(name, '_'))
    method += word == "2D" ? word.str() : word.take_front().str() + word.substr(1).lower();
  return method;
}

} // namespace

Expected<Firmware> firmwareFor(StringRef file) {
  TAC_ASSIGN(const schema::Model *model, verifiedModel(file));
  std::set<std::string> registrations;
  for (const schema::SubGraph *graph : each(model->subgraphs()))
    for (const schema::Operator *op : each(graph->operators()))
      registrations.insert(registrationOf(codeOf(*model, *op)));
  const Arena arena(*model);
  const int64_t activationBytes = arena.activationBytes();
  return Firmware{std::ssize(file),       arena.totalBytes(),
                  activationBytes,        activationBytes,
                  arena.hasOfflinePlan(), {registrations.begin(), registrations.end()}};
}

Expected<Firmware> planFirmware(ModuleOp module, int64_t maxBytes) {
  setMetadata(module, metadata_name::offlineMemoryPlan, std::nullopt);
  TAC_ASSIGN(auto file, fileOf(module));
  TAC_ASSIGN(const schema::Model *model, verifiedModel(file->getBuffer()));
  const Arena online(*model);
  const int64_t onlineBytes = online.activationBytes();
  if (const std::optional<std::string> plan = online.planOffline()) {
    setMetadata(module, metadata_name::offlineMemoryPlan, *plan);
    TAC_ASSIGN(auto larger, fileOf(module));
    if (std::cmp_less_equal(larger->getBufferSize(), maxBytes))
      file = std::move(larger);
    else
      setMetadata(module, metadata_name::offlineMemoryPlan, std::nullopt);
  }
  TAC_ASSIGN(Firmware firmware, firmwareFor(file->getBuffer()));
  firmware.onlineActivationBytes = onlineBytes;
  return firmware;
}

Error checkFits(const Firmware &firmware, std::optional<int64_t> maxArenaBytes,
                std::optional<int64_t> maxFlashBytes) {
  if (maxArenaBytes && firmware.arenaBytes > *maxArenaBytes)
    return fail(ErrorKind::Infeasible,
                "the arena needs {0} bytes, and <max_arena_bytes> is {1}; <precision> int8, with "
                "<input_type> and <output_type> int8, gives the smallest tensors",
                firmware.arenaBytes, *maxArenaBytes);
  if (maxFlashBytes && firmware.flashBytes > *maxFlashBytes)
    return fail(ErrorKind::Infeasible,
                "the model needs {0} bytes of flash, and <max_flash_bytes> is {1}; <max_size> "
                "trades accuracy for size",
                firmware.flashBytes, *maxFlashBytes);
  return Error::success();
}

} // namespace tac
