#include "core/export/Page.h"

#include "core/export/Summary.h"
#include "core/support/Json.h"
#include "core/support/Text.h"

namespace json = llvm::json;

namespace tac {
namespace {

// The files of core/export/page, as pageHtml, pageCss and pageJs.
#include "Page.inc"

/// A string table. Reasons and op kinds repeat, so ops refer to them by index.
class Strings {
public:
  int64_t operator()(StringRef text) {
    const auto [entry, isNew] = places.try_emplace(text, all.size());
    if (isNew)
      all.push_back(jsonText(text));
    return entry->second;
  }

  json::Array all;

private:
  llvm::StringMap<int64_t> places;
};

void writeOp(const Plan &plan, const Plan::Op &op, Strings &strings, json::OStream &out) {
  out.value(op.subgraph);
  out.value(op.index);
  out.value(strings(op.kind));
  out.value(jsonText(op.name));
  out.value(op.device);
  out.value(strings(nameOf(op.precision)));
  out.value(op.partition);
  writeNumber(out, op.costUs);
  out.value(strings(formatShape(op.shape)));
  out.value(op.weightBytes);
  writeNumber(out, op.sqnrDb);
  out.value(strings(!op.rewrite.empty()    ? "made by " + op.rewrite
                    : !op.whyFloat.empty() ? "float because " + op.whyFloat
                                           : ""));
  out.value(json::Array(op.feeders));
  for (const auto [device, there] : llvm::enumerate(op.on)) {
    const bool isOwn = std::cmp_equal(device, op.device);
    writeNumber(out, isOwn ? op.costUs : there.refusal ? std::nullopt : there.costUs);
    out.value(strings(isOwn ? "" : plan.whyNot(op, static_cast<int>(device))));
  }
}

void writeData(const Plan &plan, StringRef title, json::OStream &out) {
  out.attribute("title", jsonText(title));
  out.attributeArray("facts", [&] {
    for (const Row &row : factsOf(plan))
      out.value(json::Array{jsonText(row[0].text), jsonText(row[1].text)});
  });
  out.attribute("cost", plan.cost.totalUs());
  out.attribute("moves", plan.cost.movesUs + plan.cost.conversionsUs);
  out.attributeArray("baselines", [&] {
    for (const auto &[name, costUs] : baselinesOf(plan))
      out.value(json::Array{name, costUs});
  });
  out.attributeArray("devices", [&] {
    for (const auto [index, device] : llvm::enumerate(plan.devices))
      out.value(
          json::Object{{"name", device.name}, {"colour", plan.colourOf(static_cast<int>(index))}});
  });
  out.attribute("subgraphs", json::Array(llvm::map_range(plan.subgraphs, jsonText)));
  out.attributeArray("partitions", [&] {
    for (const Plan::Partition &partition : plan.partitions)
      out.array([&] {
        out.value(partition.subgraph);
        out.value(partition.device);
        writeNumber(out, partition.costUs);
        writeNumber(out, partition.movesUs);
      });
  });
  out.attributeArray("curve", [&] {
    for (const Plan::CurvePoint &point : plan.curve)
      out.value(json::Array{point.latencyUs, point.weightBytes, point.decibels, point.isMeasured,
                            point.isChosen});
  });
  Strings strings;
  out.attributeArray("ops", [&] {
    for (const Plan::Op &op : plan.ops)
      out.array([&] { writeOp(plan, op, strings, out); });
  });
  out.attribute("strings", std::move(strings.all));
}

} // namespace

void writePage(const Plan &plan, StringRef title, llvm::raw_ostream &stream) {
  std::string data;
  llvm::raw_string_ostream dataStream(data);
  json::OStream out(dataStream);
  out.object([&] { writeData(plan, title, out); });

  const auto [head, rest] = StringRef(pageHtml).split("/*STYLE*/");
  const auto [body, tail] = rest.split("/*DATA*/");
  const auto [between, end] = tail.split("/*SCRIPT*/");
  stream << head << pageCss << body;
  // Escape '<', so that no name can close the HTML element that holds the data.
  llvm::interleave(llvm::split(data, '<'), stream, "\\u003c");
  stream << between << pageJs << end;
}

} // namespace tac
