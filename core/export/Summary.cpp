#include "core/export/Summary.h"

#include "core/export/PlanJson.h"
#include "core/support/Text.h"

#include "llvm/Support/Format.h"

namespace tac {
namespace {

constexpr size_t maxPartitionRows = 12;
constexpr size_t maxListedKinds = 4;
constexpr size_t maxListedOutputs = 4;
constexpr size_t maxNotes = 6;
constexpr size_t maxFallbacks = 3;
constexpr size_t maxFloatReasons = 3;
constexpr size_t maxKeptWide = 3;

/// "5 CONV_2D, 4 ADD, SOFTMAX and 3 more", the most frequent first.
std::string tally(ArrayRef<const Plan::Op *> ops) {
  llvm::MapVector<StringRef, size_t> counts;
  for (const Plan::Op *op : ops)
    ++counts[op->kind];
  auto sorted = counts.takeVector();
  std::ranges::sort(sorted, {},
                    [](const auto &entry) { return std::pair(~entry.second, entry.first); });
  std::vector<std::string> parts;
  size_t rest = ops.size();
  for (const auto &[kind, count] : ArrayRef(sorted).take_front(maxListedKinds)) {
    parts.push_back((count > 1 ? std::to_string(count) + " " : "") + kind.str());
    rest -= count;
  }
  return llvm::join(parts, ", ") + (rest > 0 ? llvm::formatv(" and {0} more", rest).str() : "");
}

Row rowFor(const Plan &plan, std::string label, int device, ArrayRef<const Plan::Op *> ops,
           double costUs) {
  llvm::SetVector<StringRef> precisions;
  for (const Plan::Op *op : ops)
    precisions.insert(nameOf(op->precision));
  using Colors = llvm::raw_ostream::Colors;
  constexpr Colors colours[] = {Colors::BLUE, Colors::YELLOW, Colors::GREEN, Colors::MAGENTA,
                                Colors::CYAN};
  const Colors colour =
      plan.devices[device].isHost ? Colors::SAVEDCOLOR : colours[device % std::size(colours)];
  return {std::move(label),
          {plan.devices[device].name, colour},
          llvm::join(precisions, "+"),
          formatTime(costUs),
          tally(ops)};
}

/// A row for each partition or, if there are many, for each device.
void writePartitions(const Plan &plan, llvm::raw_ostream &stream) {
  const bool byDevice = plan.partitions.size() > maxPartitionRows;
  std::vector<std::vector<const Plan::Op *>> groups(byDevice ? plan.devices.size()
                                                             : plan.partitions.size());
  for (const Plan::Op &op : plan.ops)
    groups[byDevice ? op.device : op.partition].push_back(&op);
  std::vector<Row> rows{
      headings({byDevice ? "Partitions" : "Partition", "Device", "Precision", "Predicted", "Ops"})};
  for (const auto [index, ops] : llvm::enumerate(groups)) {
    if (ops.empty())
      continue;
    size_t count = 0;
    double costUs = 0;
    for (const auto [number, partition] : llvm::enumerate(plan.partitions)) {
      if (byDevice ? partition.device == ops.front()->device : number == index) {
        ++count;
        costUs += partition.costUs;
      }
    }
    rows.push_back(
        rowFor(plan, std::to_string(byDevice ? count : index), ops.front()->device, ops, costUs));
  }
  if (const double transfersUs = plan.cost.movesUs + plan.cost.conversionsUs; transfersUs > 0)
    rows.push_back({"", "", "", formatTime(transfersUs), "moving and converting tensors"});
  writeTable(rows, "rllrl", stream);
}

std::string latencyText(const Plan &plan) {
  const std::string total = formatTime(plan.cost.totalUs());
  if (!plan.isProven() && plan.lowerBoundUs <= 0)
    return total + ", with no bound on the optimum";
  if (plan.isProven())
    return total + (plan.strategy == Strategy::FirstFit ? ", by first fit"
                    : plan.method == "ptq"
                        ? ", proven optimal op by op at its prices of noise and size"
                        : ", proven optimal op by op");
  return llvm::formatv("{0}{1}, at most {2:f1}% above the optimum op by op", total,
                       plan.strategy == Strategy::Optimal ? "" : ", by first fit",
                       100 * (plan.additiveCostUs / plan.lowerBoundUs - 1));
}

std::string baselinesText(const Plan &plan) {
  std::vector<std::string> parts;
  for (const auto &[name, costUs] : baselinesOf(plan))
    parts.push_back(llvm::formatv("{0} {1} ({2:f2}x)", name, formatTime(costUs),
                                  plan.cost.totalUs() > 0 ? costUs / plan.cost.totalUs() : 1));
  return parts.empty() ? "none meets the constraints" : llvm::join(parts, ", ");
}

std::string provenanceText(const Plan &plan) {
  llvm::MapVector<StringRef, SmallVector<StringRef>> devicesBy;
  for (const Plan::Device &device : plan.devices)
    devicesBy[device.provenance].push_back(device.name);
  return llvm::join(
      llvm::map_range(devicesBy,
                      [](const auto &entry) {
                        return (entry.first + " for " + llvm::join(entry.second, ", ")).str();
                      }),
      "; ");
}

std::string accuracyText(const Plan::Measurement &measurement) {
  std::vector<OutputAccuracy> outputs = measurement.outputs;
  std::ranges::sort(outputs, {}, [](const OutputAccuracy &output) {
    return std::tuple(output.metric == Metric::Sqnr, output.sqnrDb, output.name);
  });
  std::vector<std::string> parts;
  for (const OutputAccuracy &output : ArrayRef(outputs).take_front(maxListedOutputs))
    parts.push_back("'" + output.name + "' " +
                    (output.metric == Metric::Sqnr && !output.sqnrDb
                         ? "cannot be read back"
                         : describe(output.metric, output.ratio)));
  if (const auto &top1 = measurement.top1)
    parts.insert(parts.begin(),
                 llvm::formatv("top-1 {0:f1}% (was {1:f1}%)", (*top1)[1], (*top1)[0]));
  return llvm::formatv(
      "{0}{1}, measured on {2} with {3}", llvm::join(parts, ", "),
      outputs.size() > maxListedOutputs
          ? llvm::formatv(", {0} more no worse", outputs.size() - maxListedOutputs).str()
          : "",
      counted(measurement.count, measurement.samples + " sample"), measurement.kernels);
}

/// Describes the noisiest output, on the evaluation samples or else on the first set.
std::optional<Row> spreadRow(ArrayRef<Plan::Measurement> measurements) {
  const Plan::Measurement &fairest =
      measurements.back().samples == "eval" ? measurements.back() : measurements.front();
  const auto noisiest =
      std::ranges::max_element(fairest.outputs, {}, [](const OutputAccuracy &output) {
        return output.metric == Metric::Sqnr ? output.ratio : 0;
      });
  if (fairest.count < 2 || noisiest == fairest.outputs.end() || noisiest->worstSample.empty())
    return std::nullopt;
  return Row{heading("Samples"),
             llvm::formatv("median {0:f1} dB, worst {1:f1} dB on {2}", decibelsOf(noisiest->median),
                           decibelsOf(noisiest->worst), noisiest->worstSample)
                 .str()};
}

/// The device other than the host that runs the most ops.
std::optional<int> mainAccelerator(const Plan &plan) {
  std::vector<int64_t> counts(plan.devices.size());
  for (const Plan::Op &op : plan.ops)
    ++counts[op.device];
  for (auto [count, device] : llvm::zip(counts, plan.devices))
    count = device.isHost ? -1 : count;
  const auto most = std::ranges::max_element(counts);
  return *most < 0 ? std::nullopt : std::optional(static_cast<int>(most - counts.begin()));
}

/// Lists the ops that the main accelerator refuses, by kind and reason. Each is charged a share of
/// the transfers around its partition.
void addFallbacks(const Plan &plan, std::vector<Row> &rows) {
  const std::optional<int> device = mainAccelerator(plan);
  if (!device)
    return;
  // Conversions at the ends of a model follow from the others.
  const auto refused =
      llvm::filter_to_vector(llvm::make_pointer_range(plan.ops), [&](const Plan::Op *op) {
        return op->source && !op->on.empty() && op->on[*device].refusal && op->costUs > 0;
      });
  std::vector<int> sharers(plan.partitions.size());
  for (const Plan::Op *op : refused)
    ++sharers[op->partition];
  struct Fallback {
    double costUs = 0;
    std::vector<const Plan::Op *> ops;
  };
  llvm::MapVector<std::tuple<StringRef, const std::string *, int>, Fallback> groups;
  for (const Plan::Op *op : refused) {
    Fallback &group = groups[{op->kind, op->on[*device].refusal, op->device}];
    group.costUs += op->costUs;
    for (const Plan::Partition &near :
         ArrayRef(plan.partitions).drop_front(op->partition).take_front(2))
      group.costUs += op->partition > 0 ? near.movesUs / sharers[op->partition] : 0;
    group.ops.push_back(op);
  }
  auto sorted = groups.takeVector();
  std::ranges::sort(sorted, {}, [](const auto &entry) {
    return std::pair(-entry.second.costUs, entry.second.ops[0]);
  });
  for (const auto &[key, group] : ArrayRef(sorted).take_front(maxFallbacks))
    rows.push_back({heading("Fallback"),
                    llvm::formatv("{0} on {1}, {2} with moves; not on {3}: {4}", tally(group.ops),
                                  plan.devices[std::get<2>(key)].name, formatTime(group.costUs),
                                  plan.devices[*device].name, *std::get<1>(key))
                        .str()});
}

/// One for each kind of samples, over all signatures.
std::vector<Plan::Measurement> mergedMeasurements(const Plan &plan) {
  std::vector<Plan::Measurement> merged;
  for (const Plan::Measurement &measurement : plan.accuracy) {
    const auto same = std::ranges::find(merged, measurement.samples, &Plan::Measurement::samples);
    if (same == merged.end()) {
      merged.push_back(measurement);
      continue;
    }
    llvm::append_range(same->outputs, measurement.outputs);
    same->count += measurement.count;
  }
  return merged;
}

std::vector<Row> measuredFacts(const Plan &plan, Spelling spell) {
  std::vector<Row> rows;
  const auto spelled = [&](StringRef text, StringRef plain) {
    return spell ? spell(text) : plain.str();
  };
  for (const std::string &warning : plan.warnings)
    rows.push_back({{"WARNING", llvm::raw_ostream::Colors::RED}, warning});
  const std::vector<Plan::Measurement> measurements = mergedMeasurements(plan);
  for (const Plan::Measurement &measurement : measurements)
    rows.push_back({heading("Accuracy"), accuracyText(measurement)});
  if (const std::optional<Row> row = measurements.empty() ? std::nullopt : spreadRow(measurements))
    rows.push_back(*row);
  if (measurements.empty() && plan.estimatedDb)
    rows.push_back(
        {heading("Accuracy"),
         llvm::formatv("not measured; the weights' rounding suggests about {0:f0} dB SQNR, and {1} "
                       "would settle it",
                       *plan.estimatedDb, spelled("samples in <calibration> or <eval>", "samples"))
             .str()});
  else if (measurements.empty())
    rows.push_back(
        {heading("Accuracy"),
         spelled("not measured; <eval> FILE or <verify> runs the model", "not measured")});
  return rows;
}

std::string timeText(const RunTimes &times) {
  return llvm::formatv("{0} (was {1}){2}, measured on one thread of {3} with {4}",
                       formatTime(times.writtenUs), formatTime(times.originalUs),
                       times.signature.empty() ? "" : " for '" + times.signature + "'",
                       times.machine, times.kernels);
}

std::vector<Row> plannedFacts(const Plan &plan, Spelling spell) {
  std::vector<Row> rows{{heading("Predicted"), latencyText(plan)},
                        {heading("Costs"), provenanceText(plan)}};
  if (plan.devices.size() > 1)
    rows.push_back({heading("Baselines"), baselinesText(plan)});
  addFallbacks(plan, rows);
  llvm::append_range(rows, plan.deployment.facts());
  for (const std::string &line : plan.race)
    rows.push_back({heading(&line == plan.race.data() ? "Tuning" : ""), line});

  for (const Plan::KeptWide &kept : ArrayRef(plan.keptWide).take_front(maxKeptWide))
    rows.push_back({heading("Kept wide"),
                    llvm::formatv("{0} is {1}: at {2} it alone would give about {3:f0} dB", kept.op,
                                  kept.form, kept.cheapestForm, kept.aloneDb)
                        .str()});
  llvm::MapVector<StringRef, std::vector<const Plan::Op *>> leftFloat;
  for (const Plan::Op &op : plan.ops)
    if (!op.whyFloat.empty())
      leftFloat[op.whyFloat].push_back(&op);
  for (const auto &[reason, ops] : leftFloat.getArrayRef().take_front(maxFloatReasons))
    rows.push_back({heading("Left float"), tally(ops) + ": " + reason.str()});
  for (const std::string &note : ArrayRef(plan.notes).take_front(maxNotes))
    rows.push_back({heading("Note"), note});
  if (leftFloat.size() > maxFloatReasons || plan.notes.size() > maxNotes)
    rows.push_back(
        {heading("Note"), spell ? spell("there are more notes or reasons; <plan> writes them all")
                                : "there are more notes or reasons"});
  return rows;
}

} // namespace

std::vector<std::pair<StringRef, double>> baselinesOf(const Plan &plan) {
  std::vector<std::pair<StringRef, double>> found;
  for (const auto &[name, costUs] :
       {std::pair("host only", plan.baselines.hostOnlyUs),
        std::pair("first fit", plan.baselines.firstFitUs),
        std::pair("first fit and pick", plan.baselines.firstFitPickUs)})
    if (costUs)
      found.emplace_back(name, *costUs);
  return found;
}

std::vector<Row> factsOf(const Plan &plan) {
  std::vector<Row> rows = measuredFacts(plan, nullptr);
  llvm::append_range(rows, plannedFacts(plan, nullptr));
  return rows;
}

void writeSummary(const Plan &plan, StringRef written, Spelling spell, llvm::raw_ostream &stream) {
  std::vector<Row> rows = measuredFacts(plan, spell);
  rows.push_back({heading("Wrote"), written.str()});
  if (plan.times)
    rows.push_back({heading("Time"), timeText(*plan.times)});
  for (const Plan::End &end : plan.quantizedEnds)
    rows.push_back({heading(end.isInput ? "Input" : "Output"),
                    llvm::formatv("'{0}' is {1}, with scale {2} and zero point {3}", end.name,
                                  StringRef(schema::EnumNameTensorType(end.storage)).lower(),
                                  llvm::format("%.9g", end.scale), end.zeroPoint)
                        .str()});
  writeTable(rows, "ll", stream);
  stream << "\n";
  writePartitions(plan, stream);
  rows = plannedFacts(plan, spell);
  if (!plan.deployment.compiled && llvm::any_of(plan.partitions, [&](const Plan::Partition &each) {
        return !plan.devices[each.device].isHost;
      })) {
    rows.push_back(
        {"", "Stock LiteRT ignores placement and runs it on the host alone" +
                 (plan.hostAloneUs ? ", in a predicted " + formatTime(*plan.hostAloneUs) : "") +
                 "."});
    rows.push_back(
        {"", spell("<export_partitions>, <npu_calls> or <compile_for> hands the plan on.")});
    rows.push_back({"", "libtac_delegate.so and libtac_runtime.so follow the plan."});
  }
  stream << "\n";
  writeTable(rows, "ll", stream);
}

} // namespace tac
