#include "core/export/PlanJson.h"

#include "core/support/Json.h"

namespace json = llvm::json;

namespace tac {
namespace {

constexpr int64_t planFormat = 1;

void writeNumber(json::OStream &out, StringRef key, std::optional<double> value) {
  if (!value)
    return;
  out.attributeBegin(key);
  tac::writeNumber(out, value);
  out.attributeEnd();
}

void writeOp(const Plan &plan, const Plan::Op &op, json::OStream &out) {
  out.attribute("subgraph", op.subgraph);
  out.attribute("index", op.index);
  out.attribute("op", jsonText(op.kind));
  out.attribute("device", StringRef(plan.devices[op.device].name));
  out.attribute("precision", nameOf(op.precision));
  out.attribute("partition", op.partition);
  writeNumber(out, "cost_us", op.costUs);
  out.attribute("name", jsonText(op.name));
  if (op.source) {
    out.attribute("source", op.source->index);
    if (op.source->subgraph != op.subgraph)
      out.attribute("source_subgraph", op.source->subgraph);
    if (op.source->precision != op.precision)
      out.attribute("source_precision", nameOf(op.source->precision));
    if (op.source->weightBits)
      out.attribute("weight_bits", *op.source->weightBits);
  }
  if (!op.rewrite.empty())
    out.attribute("rewrite", StringRef(op.rewrite));
  if (!op.whyFloat.empty())
    out.attribute("why_float", StringRef(op.whyFloat));
  writeNumber(out, "sqnr_db", op.sqnrDb);
  out.attributeObject("rejected", [&] {
    for (const int device : llvm::seq(static_cast<int>(op.on.size())))
      if (device != op.device)
        out.attribute(plan.devices[device].name, jsonText(plan.whyNot(op, device)));
  });
}

/// Writes each element on a line of its own, which keeps a long plan easy to edit and to diff.
template <typename Elements, typename Write>
void writeLines(json::OStream &out, StringRef key, const Elements &elements, Write write) {
  out.attributeBegin(key);
  out.rawValue([&](llvm::raw_ostream &stream) {
    stream << "[";
    for (llvm::ListSeparator comma(","); const auto &element : elements) {
      stream << comma << "\n    ";
      json::OStream line(stream);
      line.object([&] { write(element, line); });
    }
    stream << "\n  ]";
  });
  out.attributeEnd();
}

void writeMeasurement(const Plan::Measurement &measurement, json::OStream &line) {
  line.attribute("samples", measurement.samples);
  line.attribute("count", measurement.count);
  line.attribute("kernels", jsonText(measurement.kernels));
  if (measurement.top1) {
    writeNumber(line, "original_top1", (*measurement.top1)[0]);
    writeNumber(line, "top1", (*measurement.top1)[1]);
  }
  const auto isSqnr = [](const OutputAccuracy &output) { return output.metric == Metric::Sqnr; };
  line.attributeArray("outputs", [&] {
    for (const OutputAccuracy &output : llvm::make_filter_range(measurement.outputs, isSqnr))
      line.object([&] {
        line.attribute("name", jsonText(output.name));
        writeNumber(line, "sqnr_db", output.sqnrDb);
        if (output.worstSample.empty())
          return;
        writeNumber(line, "median_db", decibelsOf(output.median));
        writeNumber(line, "worst_db", decibelsOf(output.worst));
        line.attribute("worst_sample", jsonText(output.worstSample));
      });
  });
  if (llvm::all_of(measurement.outputs, isSqnr))
    return;
  line.attributeArray("metrics", [&] {
    for (const OutputAccuracy &output :
         llvm::make_filter_range(measurement.outputs, std::not_fn(isSqnr)))
      line.object([&] {
        line.attribute("name", jsonText(output.name));
        if (output.metric == Metric::Kl)
          writeNumber(line, "kl", std::min(output.ratio, 1e9));
        else
          writeNumber(line, output.metric == Metric::Cosine ? "cosine" : "agreement",
                      1 - std::min(output.ratio, 2.0));
      });
  });
}

void writeAccuracy(const Plan &plan, json::OStream &out) {
  writeLines(out, "accuracy", plan.accuracy, writeMeasurement);
  writeNumber(out, "estimated_sqnr_db", plan.estimatedDb);
  if (!plan.warnings.empty())
    out.attribute("warnings", json::Array(llvm::map_range(plan.warnings, jsonText)));
  if (!plan.keptWide.empty())
    writeLines(out, "kept_wide", plan.keptWide,
               [](const Plan::KeptWide &kept, json::OStream &line) {
                 line.attribute("op", jsonText(kept.op));
                 line.attribute("form", kept.form);
                 line.attribute("cheapest_form", kept.cheapestForm);
                 writeNumber(line, "alone_db", kept.aloneDb);
               });
  if (!plan.curve.empty())
    writeLines(out, "curve", plan.curve, [](const Plan::CurvePoint &point, json::OStream &line) {
      writeNumber(line, "cost_us", point.latencyUs);
      line.attribute("weight_bytes", point.weightBytes);
      writeNumber(line, "db", point.decibels);
      line.attribute("measured", point.isMeasured);
      line.attribute("chosen", point.isChosen);
    });
}

Expected<std::optional<Pin>> pinFor(const json::Value &entry) {
  const json::Object *op = entry.getAsObject();
  if (op && !op->get("source"))
    return std::nullopt;
  const std::optional<int64_t> source = op ? op->getInteger("source") : std::nullopt;
  const std::optional<StringRef> device = op ? op->getString("device") : std::nullopt;
  if (!source || !device)
    return fail("it needs a whole number as its \"source\" and a name as its \"device\"");
  const int64_t subgraph =
      op->getInteger("source_subgraph").value_or(op->getInteger("subgraph").value_or(0));
  if (subgraph < 0)
    return fail("its subgraph is negative");
  const StringRef precision =
      op->getString("source_precision").value_or(op->getString("precision").value_or(""));
  Pin pin{Selector::ofIndex(subgraph, *source), (device->trim() + ":" + precision).str(), ""};
  if (const std::optional<int64_t> bits = op->getInteger("weight_bits"))
    pin.target += "-w" + std::to_string(*bits);
  if (!op->get("rewrite"))
    pin.selector.text +=
        " that is " + (pin.selector.pattern = op->getString("op").value_or("").str());
  return pin;
}

} // namespace

StringRef nameOf(Strategy strategy) {
  return strategy == Strategy::Optimal ? "optimal" : "first-fit";
}

void writePlan(const Plan &plan, llvm::raw_ostream &stream) {
  json::OStream out(stream, /*IndentSize=*/2);
  out.object([&] {
    out.attribute("format", planFormat);
    out.attribute("strategy", nameOf(plan.strategy));
    out.attribute("quantization_method", plan.method);
    writeNumber(out, "cost_us", plan.cost.totalUs());
    writeNumber(out, "moves_us", plan.cost.movesUs);
    writeNumber(out, "fp16_conversions_us", plan.cost.conversionsUs);
    writeNumber(out, "additive_cost_us", plan.additiveCostUs);
    writeNumber(out, "lower_bound_us", plan.lowerBoundUs);
    out.attributeObject("baselines", [&] {
      writeNumber(out, "host_only", plan.baselines.hostOnlyUs);
      writeNumber(out, "first_fit", plan.baselines.firstFitUs);
      writeNumber(out, "first_fit_pick", plan.baselines.firstFitPickUs);
    });
    writeNumber(out, "host_alone_us", plan.hostAloneUs);
    out.attribute("min_runtime_version", plan.oldestRuntime);
    out.attributeArray("notes", [&] {
      llvm::for_each(plan.notes, [&](StringRef note) { out.value(jsonText(note)); });
    });
    writeLines(out, "devices", plan.devices, [](const Plan::Device &device, json::OStream &line) {
      line.attribute("name", device.name);
      line.attribute("host", device.isHost);
      line.attribute("provenance", device.provenance);
      line.attribute("weight_bytes", device.memory.weightBytes);
      line.attribute("peak_activation_bytes", device.memory.activationBytes);
    });
    writeLines(out, "quantized_ends", plan.quantizedEnds,
               [](const Plan::End &end, json::OStream &line) {
                 line.attribute(end.isInput ? "input" : "output", jsonText(end.name));
                 line.attribute("type", StringRef(schema::EnumNameTensorType(end.storage)).lower());
                 writeNumber(line, "scale", end.scale);
                 line.attribute("zero_point", end.zeroPoint);
               });
    writeAccuracy(plan, out);
    writeLines(out, "partitions", plan.partitions,
               [&](const Plan::Partition &partition, json::OStream &line) {
                 line.attribute("subgraph", partition.subgraph);
                 line.attribute("device", StringRef(plan.devices[partition.device].name));
                 writeNumber(line, "cost_us", partition.costUs);
                 writeNumber(line, "moves_us", partition.movesUs);
               });
    writeLines(out, "ops", plan.ops,
               [&](const Plan::Op &op, json::OStream &line) { writeOp(plan, op, line); });
  });
  stream << "\n";
}

Expected<std::vector<Pin>> readPlanPins(StringRef path) {
  TAC_ASSIGN(const json::Value document, within(path, readJson(path)));
  const json::Object *plan = document.getAsObject();
  const json::Array *ops = plan ? plan->getArray("ops") : nullptr;
  if (!ops || plan->getInteger("format") != planFormat)
    return fail("{0}: not a plan: it needs \"format\": 1 and a list of \"ops\", as <plan> writes",
                path);
  std::vector<Pin> pins;
  for (const auto [index, entry] : llvm::enumerate(*ops)) {
    const std::string source = llvm::formatv("{0}: entry {1} of \"ops\"", path, index);
    TAC_ASSIGN(std::optional<Pin> pin, within(source, pinFor(entry)));
    if (pin)
      pins.emplace_back(std::move(*pin)).source = source;
  }
  if (pins.empty() && !ops->empty())
    return fail("{0}: none of its ops has a \"source\", the op's index in the input model", path);
  return pins;
}

} // namespace tac
