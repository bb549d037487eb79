#include "core/partition/CompilePartitions.h"

#include "core/execute/SubModel.h"
#include "core/formats/tflite/Writer.h"
#include "core/ir/Slices.h"
#include "core/partition/Legalize.h"
#include "core/partition/Split.h"

namespace tac {
namespace {

bool judgesPartitions(const Device &device) { return device.compiles() || device.checksGraphs(); }

/// Compiles only if the blob is wanted, or if the device has no quicker way to answer.
Expected<Answer<std::string>> compileModule(ModuleOp module, const Device &device, bool fp16,
                                            bool keepsBlob) {
  TAC_ASSIGN(const auto file, fileOf(module));
  if (device.checksGraphs()) {
    TAC_ASSIGN(Plugin::Refusal refusal, device.checkGraph(file->getBuffer(), fp16));
    if (refusal || !keepsBlob || !device.compiles())
      return Answer<std::string>{"", std::move(refusal)};
  }
  return device.compile(file->getBuffer(), fp16);
}

/// Bisects over prefixes of a partition to find each op that makes compilation fail.
class Bisection {
public:
  Bisection(const SplitModel::Partition &partition, const Device &device, bool keepsBlob)
      : partition(partition), device(device), keepsBlob(keepsBlob) {}

  /// The ops, each with the compiler's reason.
  Expected<llvm::MapVector<Operation *, std::string>> run(std::string reason) const {
    const auto all = llvm::to_vector(operatorsOf(partition.function()));
    llvm::MapVector<Operation *, std::string> culprits;
    for (ArrayRef<Operation *> rest = all; !rest.empty();) {
      size_t accepted = 0;
      size_t refused = rest.size();
      while (refused - accepted > 1) {
        const size_t middle = (accepted + refused) / 2;
        TAC_ASSIGN(const std::optional<std::string> refusal, offer(rest.take_front(middle)));
        (refusal ? refused : accepted) = middle;
        reason = refusal.value_or(reason);
      }
      culprits[rest[accepted]] = reason;
      rest = rest.drop_front(refused);
      TAC_ASSIGN(const std::optional<std::string> again,
                 rest.empty() ? std::optional<std::string>() : offer(rest));
      if (!again)
        break;
      reason = *again;
    }
    return culprits;
  }

private:
  Expected<std::optional<std::string>> offer(ArrayRef<Operation *> ops) const {
    const SubModel part(ops, inputsOf(ops), outputsOf(ops), partition.module.get());
    numberEnds(part.function);
    TAC_ASSIGN(Answer<std::string> answer,
               compileModule(part.module.get(), device, partition.fp16, keepsBlob));
    return std::move(answer.refusal);
  }

  const SplitModel::Partition &partition;
  const Device &device;
  bool keepsBlob;
};

/// A conversion has no source op in the input, so its failure is attributed to the nearest op that
/// has one.
Operation *nearestWithOrigin(Operation *op) {
  for (Operation *before = op, *after = op; before || after;
       before = before ? before->getPrevNode() : nullptr,
                 after = after ? after->getNextNode() : nullptr)
    for (Operation *each : {after, before})
      if (each && each->hasAttr(mark::origin))
        return each;
  return nullptr;
}

Error compilePartition(const SplitModel::Partition &partition, int64_t subgraph,
                       const DeviceSet &devices, Blobs *blobs, std::vector<OpRefusal> &refusals) {
  TAC_ASSIGN(const int device, devices.find(partition.device));
  if (!judgesPartitions(devices[device]))
    return Error::success();
  TAC_ASSIGN(Answer<std::string> answer, compileModule(partition.module.get(), devices[device],
                                                       partition.fp16, blobs != nullptr));
  if (!answer.refusal) {
    if (blobs && devices[device].compiles())
      (*blobs)[partition.stem] = std::move(answer.value);
    return Error::success();
  }
  TAC_ASSIGN(const auto culprits,
             Bisection(partition, devices[device], blobs != nullptr).run(*answer.refusal));
  for (const auto &[culprit, reason] : culprits) {
    Operation *op = nearestWithOrigin(culprit);
    if (!op)
      return fail("the compiler of {0} refuses {1}, which its spec admits: {2}", partition.device,
                  describe(culprit), reason);
    refusals.push_back({subgraph, integerMark(op, mark::origin).value_or(0), device, std::nullopt,
                        "its compiler refused it: " + reason});
  }
  return Error::success();
}

} // namespace

Expected<std::vector<OpRefusal>> compilePartitions(ModuleOp module, const DeviceSet &devices,
                                                   Blobs *blobs) {
  std::vector<OpRefusal> refusals;
  const auto isCompiled = [&](Operation *op) {
    const std::optional<int> device = llvm::expectedToStdOptional(deviceOf(op, devices));
    return device && judgesPartitions(devices[*device]);
  };
  if (llvm::none_of(llvm::seq(devices.size()),
                    [&](int device) { return judgesPartitions(devices[device]); }) ||
      llvm::none_of(module.getOps<FuncOp>(), [&](FuncOp function) {
        return llvm::any_of(operatorsOf(function), isCompiled);
      }))
    return refusals;
  TAC_ASSIGN(const SplitModel split, splitModel(module, SharedState::Ignore));
  llvm::StringMap<int64_t> subgraphOf;
  for (FuncOp function : module.getOps<FuncOp>())
    subgraphOf.try_emplace(function.getName(), subgraphOf.size());
  for (const SplitModel::Chain &chain : split.chains)
    for (const SplitModel::Partition &partition : chain.partitions)
      if (!partition.device.empty())
        TAC_TRY(compilePartition(partition, subgraphOf[chain.entry.function], devices, blobs,
                                 refusals));
  return refusals;
}

} // namespace tac
