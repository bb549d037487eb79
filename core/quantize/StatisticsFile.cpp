#include "core/quantize/StatisticsFile.h"

#include "core/ir/Dialect.h"
#include "core/ir/Names.h"
#include "core/support/Json.h"

#include "llvm/Support/xxhash.h"

namespace json = llvm::json;

namespace tac {
namespace {

constexpr int64_t statisticsFormat = 1;

/// Tells models apart by their constants and the shapes of their observed tensors.
std::string fingerprintOf(ModuleOp module, const Statistics &statistics) {
  SmallVector<uint64_t> parts;
  for (FuncOp function : module.getOps<FuncOp>())
    for (Operation *op : operatorsOf(function))
      for (const Value operand : op->getOperands())
        if (constantAttribute(operand))
          parts.push_back(llvm::xxh3_64bits(constantBytes(operand).data));
  for (const Value tensor : llvm::make_first_range(statistics))
    parts.push_back(elementCount(tensor.getType()));
  return llvm::utohexstr(llvm::xxh3_64bits(Bytes::own(std::move(parts)).data));
}

json::Object toObject(const Tail &tail, bool isFinite) {
  return json::Object{{"peaks", json::Array(tail.peaks)},
                      {"counts", json::Array(tail.counts)},
                      {"channel_peaks", isFinite ? json::Array(tail.channelPeaks) : json::Array()}};
}

bool isCount(int64_t count) { return count >= 0 && count < int64_t{1} << 52; }

bool readTail(const json::Value *value, json::Path path, Tail &tail) {
  if (!value)
    return false;
  json::ObjectMapper fields(*value, path);
  std::vector<double> peaks;
  std::vector<double> channelPeaks;
  if (!fields || !fields.map("peaks", peaks) || !fields.map("counts", tail.counts) ||
      !fields.map("channel_peaks", channelPeaks))
    return false;
  tail.peaks.assign(peaks.begin(), peaks.end());
  tail.channelPeaks.assign(channelPeaks.begin(), channelPeaks.end());
  return llvm::is_sorted(tail.peaks, std::greater()) && llvm::all_of(tail.counts, isCount) &&
         llvm::all_of(llvm::concat<float>(tail.peaks, tail.channelPeaks),
                      [](float peak) { return peak >= 0 && std::isfinite(peak); });
}

bool readTensor(const json::Value &value, TensorStatistics &tensor) {
  json::Path::Root root;
  json::ObjectMapper fields(value, root);
  return fields && fields.map("runs", tensor.runs) && fields.map("nonzeros", tensor.nonzeros) &&
         fields.map("finite", tensor.isFinite) && fields.map("complete", tensor.isComplete) &&
         fields.map("sums", tensor.sums) && fields.map("rows", tensor.rows) &&
         llvm::all_of(std::array{tensor.runs, tensor.nonzeros, tensor.rows}, isCount) &&
         readTail(value.getAsObject()->get("negative"), root, tensor.negative) &&
         readTail(value.getAsObject()->get("positive"), root, tensor.positive);
}

} // namespace

std::string statisticsText(ModuleOp module, const Statistics &statistics) {
  json::Array tensors;
  for (const auto &[value, tensor] : statistics)
    tensors.push_back(
        json::Object{{"name", jsonText(tensorName(value))},
                     {"runs", tensor.runs},
                     {"nonzeros", tensor.nonzeros},
                     {"finite", tensor.isFinite},
                     {"complete", tensor.isComplete},
                     {"negative", toObject(tensor.negative, tensor.isFinite)},
                     {"positive", toObject(tensor.positive, tensor.isFinite)},
                     {"sums", tensor.isFinite ? json::Array(tensor.sums) : json::Array()},
                     {"rows", tensor.rows}});
  return llvm::formatv("{0}\n",
                       json::Value(json::Object{{"format", statisticsFormat},
                                                {"model", fingerprintOf(module, statistics)},
                                                {"tensors", std::move(tensors)}}));
}

Error mergeStatisticsFile(StringRef path, ModuleOp module, bool withSums, Statistics &statistics) {
  TAC_ASSIGN(const json::Value document, readJson(path));
  const json::Object *file = document.getAsObject();
  const json::Array *tensors = file ? file->getArray("tensors") : nullptr;
  if (!tensors || file->getInteger("format") != statisticsFormat)
    return fail("it needs \"format\": 1 and a list of \"tensors\", as <save_statistics> writes");
  if (file->getString("model") != fingerprintOf(module, statistics) ||
      tensors->size() != statistics.size())
    return fail("its statistics are of another model, or of this one with other pins or shapes");
  for (auto [index, entry, known] : llvm::enumerate(*tensors, statistics)) {
    TensorStatistics tensor;
    if (!readTensor(entry, tensor))
      return fail("entry {0} of \"tensors\" is damaged", index);
    if (!withSums) {
      tensor.sums.clear();
      tensor.rows = 0;
    }
    known.second.merge(tensor);
  }
  return Error::success();
}

} // namespace tac
