#include "core/export/Explain.h"

#include "core/support/Table.h"
#include "core/support/Text.h"

#include "llvm/Support/GlobPattern.h"

namespace tac {

Expected<std::vector<size_t>> selectOps(const Plan &plan, StringRef wanted) {
  const std::optional<llvm::GlobPattern> pattern =
      llvm::expectedToStdOptional(llvm::GlobPattern::create(wanted));
  std::vector<size_t> places;
  for (const auto [place, op] : llvm::enumerate(plan.ops))
    if (wanted.equals_insensitive("all") || wanted.equals_insensitive(op.kind) ||
        wanted == op.name || wanted == op.label() || (pattern && pattern->match(op.name)))
      places.push_back(place);
  if (places.empty() && !wanted.equals_insensitive("all"))
    return fail("<explain>: no op of the written model has the index, kind or name '{0}'; "
                "<explain> all lists them",
                wanted);
  return places;
}

void writeExplanations(const Plan &plan, ArrayRef<size_t> ops, llvm::raw_ostream &stream) {
  for (const size_t place : ops) {
    const Plan::Op &op = plan.ops[place];
    stream << "\n";
    writeTable(Row{heading(llvm::formatv("Op {0}: {1} '{2}' {3}", op.label(), op.kind, op.name,
                                         formatShape(op.shape)))},
               "l", stream);
    std::string here =
        llvm::formatv("chosen, at {0} in partition {1}", nameOf(op.precision), op.partition);
    if (!op.rewrite.empty())
      here += ", made by " + op.rewrite;
    if (op.sqnrDb && op.sqnrDb != identicalDb)
      here += llvm::formatv(", {0:f1} dB SQNR", *op.sqnrDb);
    std::vector<Row> rows{{"",
                           {plan.devices[op.device].name, llvm::raw_ostream::GREEN},
                           formatTime(op.costUs),
                           here}};
    for (const auto [device, there] : llvm::enumerate(op.on))
      if (std::cmp_not_equal(device, op.device))
        rows.push_back({"", plan.devices[device].name,
                        there.costUs ? formatTime(*there.costUs) : "-",
                        plan.whyNot(op, static_cast<int>(device))});
    if (!op.whyFloat.empty())
      rows.push_back({"", "", "", "It is float because " + op.whyFloat});
    writeTable(rows, "llrl", stream);
  }
}

} // namespace tac
