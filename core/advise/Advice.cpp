#include "core/advise/Advice.h"

#include "core/advise/PlannedModel.h"
#include "core/advise/StudyDevices.h"
#include "core/support/Json.h"
#include "core/support/Table.h"
#include "core/support/Text.h"

#include "llvm/Support/SaveAndRestore.h"

namespace tac {
namespace {

/// One constraint may hide another. An op that needs more lifted than this is left.
constexpr int mostConstraints = 4;

using OpKey = std::pair<int64_t, int64_t>;
using Items = std::map<std::string, Advice::Item>;

/// The ops that the first device refuses for one constraint.
struct Blocked {
  std::string reason;
  std::set<OpKey> ops;
};

std::map<std::string, Blocked> blockedIn(const Placement &placement) {
  std::map<OpKey, const OpCandidates *> ordered;
  for (const auto &[key, explanation] : placement.explanations)
    ordered[key] = explanation.candidates.get();
  std::map<std::string, Blocked> blocked;
  for (const auto &[key, candidates] : ordered)
    if (!candidates->constraints[0].empty())
      blocked.try_emplace(candidates->constraints[0], Blocked{candidates->refusals[0], {}})
          .first->second.ops.insert(key);
  return blocked;
}

/// Lifts the constraint, and then any that still stops all of the same ops.
Expected<double> costWithout(const std::string &constraint, const Blocked &first,
                             PlannedModel &planned, DeviceSet &devices,
                             std::vector<std::string> &reasons) {
  devices[0].waivers = {constraint};
  reasons = {first.reason};
  while (true) {
    TAC_ASSIGN(const Placement placement, planned.plan());
    const auto remaining = blockedIn(placement);
    const auto next = llvm::find_if(remaining, [&](const auto &entry) {
      return std::ranges::includes(entry.second.ops, first.ops) &&
             !devices[0].waivers.contains(entry.first);
    });
    if (next == remaining.end() || reasons.size() == mostConstraints)
      return placement.costUs;
    devices[0].waivers.insert(next->first);
    reasons.push_back(next->second.reason);
  }
}

void addSaving(Advice::Item &item, double beforeUs, double afterUs, size_t models) {
  const double savedUs = std::max(beforeUs - afterUs, 0.0);
  ++item.models;
  item.savedUs += savedUs;
  item.share += savedUs / std::max(beforeUs, 1e-9) / static_cast<double>(models);
}

Error study(PlannedModel &planned, DeviceSet &devices, Items &items, Advice &advice) {
  devices[0].waivers.clear();
  TAC_ASSIGN(const Placement before, planned.plan());
  advice.totalUs += before.costUs;
  llvm::StringSet<> all;
  for (const auto &[constraint, blocked] : blockedIn(before)) {
    std::vector<std::string> reasons;
    TAC_ASSIGN(const double afterUs, costWithout(constraint, blocked, planned, devices, reasons));
    all.insert_range(devices[0].waivers.keys());
    Advice::Item &item = items[constraint];
    item.op = StringRef(constraint).split('/').first;
    if (reasons.size() > item.reasons.size())
      item.reasons = std::move(reasons);
    item.ops += std::ssize(blocked.ops);
    advice.together.ops += std::ssize(blocked.ops);
    addSaving(item, before.costUs, afterUs, advice.models);
  }
  if (all.empty() && before.limit.empty())
    return Error::success();
  const llvm::SaveAndRestore limits(devices[0].spec.limits, Limits());
  if (!before.limit.empty()) {
    devices[0].waivers.clear();
    TAC_ASSIGN(const Placement unlimited, planned.plan());
    Advice::Item &item = items["limits"];
    item.op = "Its limits";
    item.reasons = {before.limit};
    addSaving(item, before.costUs, unlimited.costUs, advice.models);
  }
  devices[0].waivers = std::move(all);
  TAC_ASSIGN(const Placement after, planned.plan());
  addSaving(advice.together, before.costUs, after.costUs, advice.models);
  return Error::success();
}

llvm::json::Value itemAsJson(const Advice::Item &item) {
  return llvm::json::Object{{"op", jsonText(item.op)},
                            {"reasons", llvm::json::Array(llvm::map_range(item.reasons, jsonText))},
                            {"ops", item.ops},
                            {"models", item.models},
                            {"saved_us", item.savedUs},
                            {"saved_percent", 100 * item.share}};
}

} // namespace

Expected<Advice> advise(const Registry &registry, StringRef device, ArrayRef<std::string> others,
                        const StudyOptions &options) {
  std::vector<std::string> names{device.str()};
  llvm::append_range(names, others);
  TAC_ASSIGN(const std::shared_ptr<DeviceSet> selected, selectForStudy(registry, names));
  DeviceSet &devices = *selected;
  if (llvm::none_of(devices[0].spec.defaults.costs, std::mem_fn(&CostTerms::isGiven)))
    return fail(
        "{0}: an op that {1} lacks is priced by the spec's `defaults`, so give those a `cost`",
        devices[0].spec.path, devices[0].name());
  Advice advice{devices[0].spec.name, devices[0].spec.provenance, options.models.size()};
  Items items;
  for (const auto [index, path] : llvm::enumerate(options.models)) {
    TAC_ASSIGN(PlannedModel planned,
               PlannedModel::load(path, options.quantizes, registry, selected));
    TAC_TRY(study(planned, devices, items, advice));
    if (options.progress)
      options.progress("models", static_cast<int64_t>(index) + 1, std::ssize(options.models));
  }
  llvm::append_range(advice.items, llvm::make_second_range(items));
  std::ranges::sort(advice.items, {}, [](const Advice::Item &item) {
    return std::tuple(-item.share, -item.ops, item.op, item.reasons);
  });
  return advice;
}

void writeAdviceTable(const Advice &advice, llvm::raw_ostream &stream) {
  constexpr size_t mostRows = 20;
  const auto rowOf = [](const Advice::Item &item, Cell label) {
    return Row{llvm::formatv("{0:f1}%", 100 * item.share).str(),
               formatTime(item.savedUs),
               std::to_string(item.models),
               std::to_string(item.ops),
               std::move(label),
               llvm::join(item.reasons, "; ")};
  };
  const auto useful =
      ArrayRef(advice.items).take_while([](const Advice::Item &item) { return item.share > 1e-6; });
  std::vector<Row> rows{
      headings({"Saves", "In all", "Models", "Ops", "Op", "What stands in the way"})};
  for (const Advice::Item &item : useful.take_front(mostRows))
    rows.push_back(rowOf(item, item.op));
  rows.push_back(rowOf(advice.together, heading("All together")));
  if (advice.items.empty())
    stream << advice.device << " lacks nothing that these models need.\n";
  else
    writeTable(rows, "rrrrl", stream);
  stream << llvm::formatv(
      "\nThe plans of {0} take {1} in all. A saving is the mean share of a model's plan.\n"
      "The costs of {2} are {3}, and an op that it lacks is priced by its defaults.\n",
      counted(advice.models, "model"), formatTime(advice.totalUs), advice.device,
      advice.provenance);
  if (const size_t shown = std::min(useful.size(), mostRows); shown < advice.items.size())
    stream << llvm::formatv("{0} more would save less or, alone, nothing; the JSON lists them.\n",
                            advice.items.size() - shown);
}

void writeAdviceJson(const Advice &advice, llvm::raw_ostream &stream) {
  stream << llvm::formatv(
      "{0:2}\n", llvm::json::Value(llvm::json::Object{
                     {"format", 1},
                     {"device", advice.device},
                     {"provenance", advice.provenance},
                     {"models", advice.models},
                     {"total_us", advice.totalUs},
                     {"items", llvm::json::Array(llvm::map_range(advice.items, itemAsJson))},
                     {"together", itemAsJson(advice.together)}}));
}

} // namespace tac
