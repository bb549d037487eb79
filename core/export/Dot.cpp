#include "core/export/Dot.h"

#include "core/support/Text.h"

namespace tac {

/// Labels use Graphviz's HTML-like form, in which backslashes are not escapes.
void writeDot(const Plan &plan, llvm::raw_ostream &stream) {
  const auto shortened = [](StringRef name) {
    constexpr size_t longest = 40;
    return markupText(name.size() > longest ? ("..." + name.take_back(longest)).str() : name.str());
  };
  stream << "digraph plan {\n"
            "  node [shape=box, style=\"filled,rounded\", fontcolor=white, fontname=Helvetica, "
            "fontsize=10, penwidth=0];\n";
  for (const auto [place, op] : llvm::enumerate(plan.ops)) {
    if (place == 0 || plan.ops[place - 1].subgraph != op.subgraph)
      stream << llvm::formatv("{0}  subgraph cluster_{1} {{\n    label=< {2} >;\n",
                              place == 0 ? "" : "  }\n", op.subgraph,
                              shortened(plan.subgraphs[op.subgraph]));
    stream << llvm::formatv(
        "    op{0} [fillcolor=\"{1}\", label=<<b>{2} {3}</b><br/>{4} <br/>{5}, {6}, {7}>];\n",
        place, plan.colourOf(op.device), op.label(), shortened(op.kind), shortened(op.name),
        plan.devices[op.device].name, nameOf(op.precision), formatTime(op.costUs));
    for (const int feeder : op.feeders)
      stream << llvm::formatv("    op{0} -> op{1}{2};\n", feeder, place,
                              plan.ops[feeder].device == op.device
                                  ? ""
                                  : " [color=\"#d1242f\", style=dashed, penwidth=2]");
  }
  stream << (plan.ops.empty() ? "" : "  }\n") << "}\n";
}

} // namespace tac
