#include "core/export/Plan.h"

#include "core/export/Palette.h"
#include "core/ir/Entry.h"
#include "core/ir/Names.h"
#include "core/ir/Verifier.h"
#include "core/ir/Versions.h"
#include "core/partition/Legalize.h"
#include "core/partition/Limits.h"
#include "core/support/Text.h"

namespace tac {
namespace {

/// The index of a priced op until it is found in the finished model.
constexpr int unlisted = -1;

Expected<std::optional<double>> costOnHostAlone(const ModelGraph &graph, Evaluator &evaluator,
                                                Pricer &pricer) {
  auto module = graph.functions[0].op->getParentOfType<ModuleOp>();
  std::optional<Layout> layout;
  if (std::ranges::none_of(graph.nodes, isHalf, &ModelGraph::Node::op) &&
      graph.functions.size() == llvm::range_size(module.getOps<FuncOp>())) {
    TAC_ASSIGN(layout, evaluator.evaluate(std::vector(graph.size(), pricer.devices.host())));
  } else {
    // The host computes in float32, and runs the decompositions of vendors' ops.
    mlir::OwningOpRef<ModuleOp> copy = module.clone();
    copy->walk([](Operation *op) {
      for (const StringRef key : {mark::fp16, mark::vendorOp, mark::decomposition})
        op->removeDiscardableAttr(key);
    });
    const ModelGraph plain(*copy);
    ProblemBuilder problems(pricer);
    TAC_ASSIGN(layout, Evaluator(plain, pricer, problems)
                           .evaluate(std::vector(plain.size(), pricer.devices.host())));
  }
  return layout ? std::optional(layout->cost.totalUs()) : std::nullopt;
}

std::vector<Plan::End> quantizedEndsOf(ModuleOp module) {
  const std::vector<Entry> entries = llvm::cantFail(entriesOf(module));
  std::vector<Plan::End> ends;
  for (const Entry &entry : entries)
    for (const auto *side : {&entry.inputs, &entry.outputs})
      for (const Entry::End &end : *side)
        if (const Quantization own = quantizationOf(end.type); own.scales.size() == 1)
          ends.push_back({(entries.size() > 1 ? entry.key + "/" : "") + end.name,
                          side == &entry.inputs, storageOf(end.type), own.scales[0],
                          own.zeroPoints[0]});
  return ends;
}

std::vector<std::string> notesOn(const ModelGraph &graph) {
  std::vector<std::string> notes;
  for (const ModelGraph::Function &function : graph.functions) {
    if (!isEntryPoint(function.op))
      continue;
    const EndNames names = endNamesOf(function.op);
    for (const auto [name, type] : llvm::zip(names.inputs, FuncOp(function.op).getArgumentTypes()))
      if (isa<RankedTensorType>(type) && !hasStaticShape(type))
        notes.push_back(llvm::formatv("'{0}' has a dynamic shape, planned as {1}", name,
                                      formatShape(storedShape(type))));
  }
  if (graph.functions.size() > 1)
    notes.push_back(llvm::formatv("each of the {0} subgraphs is counted as running once",
                                  graph.functions.size()));
  return notes;
}

/// Composites that wrapped partitions of the input are priced, and then dissolved by --npu-calls.
void dropUnlistedOps(Plan &plan) {
  const auto isUnlisted = [](const Plan::Op &op) { return op.index == unlisted; };
  if (llvm::none_of(plan.ops, isUnlisted))
    return;
  std::erase_if(plan.ops, isUnlisted);
  std::vector<Plan::Partition> kept;
  DenseMap<int, int> numbers;
  for (Plan::Op &op : plan.ops) {
    const auto [entry, isNew] = numbers.try_emplace(op.partition, kept.size());
    if (isNew)
      kept.emplace_back(plan.partitions[op.partition]).subgraph = op.subgraph;
    op.partition = entry->second;
  }
  plan.partitions = std::move(kept);
}

} // namespace

const char *Plan::colourOf(int device) const {
  return devices[device].isHost ? hostColour : tac::colourOf(device);
}

std::string Plan::whyNot(const Op &op, int device) const {
  const Op::Elsewhere &there = op.on[device];
  if (there.refusal)
    return *there.refusal;
  if (!there.extraUs && !op.rewrite.empty() && op.rewrite != "library")
    return "it cannot move there alone, as part of " + op.rewrite;
  if (!there.extraUs)
    return op.source ? "its tensors cannot be converted there"
                     : "converting there would cost more in all";
  if (*there.extraUs >= 0)
    return llvm::formatv("would cost {0:f2} us more", *there.extraUs);
  return llvm::formatv("would cost {0:f2} us less op by op, but {1}", -*there.extraUs,
                       strategy == Strategy::FirstFit
                           ? "first fit does not compare costs"
                           : "not with function costs, limits, size and accuracy");
}

Error PlanBuilder::describeOps(const ModelGraph &graph, Evaluator &evaluator, const Layout &layout,
                               const Placement &placement) {
  DenseMap<const std::string *, const std::string *> interned;
  const auto intern = [&](const std::string &reason) {
    const std::string *&kept = interned[&reason];
    return kept = kept ? kept : &*plan.reasons->insert(reason).first;
  };
  plan.ops.reserve(graph.size());
  positions.reserve(graph.size());
  for (const int index : llvm::seq(graph.size())) {
    const ModelGraph::Node &node = graph.nodes[index];
    positions[node.op] = plan.ops.size();
    if (node.op->getDiscardableAttr(mark::vendorOp))
      owners[calleesOf(node.op).front()] = plan.ops.size();
    Plan::Op &op =
        plan.ops.emplace_back(Plan::Op{.index = unlisted,
                                       .device = layout.deviceOf[index],
                                       .precision = precisionOf(node.op),
                                       .narrowsFloats = isHalf(node.op),
                                       .partition = layout.partitionOf[index],
                                       .costUs = layout.costUsOf[index],
                                       .rewrite = textMark(node.op, mark::rewrite).str()});
    const std::optional<int64_t> origin = integerMark(node.op, mark::origin);
    const auto found = placement.explanations.find({node.function, origin.value_or(-1)});
    const Explanation *why = found == placement.explanations.end() ? nullptr : &found->second;
    if (origin)
      op.source = {node.function, static_cast<int>(*origin), why ? why->precision : op.precision,
                   integerMark(node.op, mark::weightBits)};
    if (why)
      op.whyFloat = why->candidates->whyFloat;
    op.on.reserve(plan.devices.size());
    for (const int device : llvm::seq(static_cast<int>(plan.devices.size()))) {
      TAC_ASSIGN(const Lowering *lowering, evaluator.lower(index, device));
      const std::string &refusal =
          why ? why->candidates->refusals[device] : lowering->verdict.reason;
      op.on.push_back({lowering->verdict.costUs, why ? why->extraUs[device] : std::nullopt,
                       refusal.empty() || device == op.device ? nullptr : intern(refusal)});
    }
  }
  return Error::success();
}

Error PlanBuilder::price(PlacedModel &placed, const Placement &placement) {
  const ModelGraph &graph = placed.graph;
  const DeviceSet &devices = placed.pricer.devices;
  const Layout &layout = placed.layout;
  plan.cost = layout.cost;
  plan.additiveCostUs = placement.additiveCostUs;
  plan.lowerBoundUs = placement.lowerBoundUs;
  plan.baselines = placement.baselines;
  plan.notes = notesOn(graph);
  if (!placement.limit.empty())
    plan.notes.insert(plan.notes.begin(), placement.limit);
  for (const int device : llvm::seq(devices.size()))
    plan.devices.push_back({devices[device].spec.name, devices[device].spec.provenance,
                            device == devices.host(), layout.memory[device]});
  for (const Layout::Partition &partition : layout.partitions)
    plan.partitions.push_back({graph.nodes[partition.nodes.front()].function, partition.device,
                               partition.costUs, partition.movesUs});
  if (std::cmp_equal(llvm::count(layout.deviceOf, devices.host()), graph.size())) {
    plan.hostAloneUs = plan.cost.totalUs();
  } else {
    TAC_ASSIGN(plan.hostAloneUs, costOnHostAlone(graph, *placed.evaluator, placed.pricer));
  }
  return describeOps(graph, *placed.evaluator, layout, placement);
}

Plan::Op &PlanBuilder::entryFor(Operation *op, const mlir::SymbolTable &symbols) {
  if (const auto known = positions.find(op); known != positions.end())
    return plan.ops[known->second];
  // These cost nothing: the ops of a decomposition, a composite that wraps a partition, and the
  // partition's copies of its results and of ops that decode shared weights.
  auto parent = op->getParentOfType<FuncOp>();
  const auto owner = owners.find(parent.getName());
  const auto lastOfPartition = [&] {
    FuncOp body = calleesOf(op).empty() ? parent : symbols.lookup<FuncOp>(calleesOf(op).front());
    Operation *last = body.front().getTerminator();
    while (!positions.contains(last))
      last = last->getPrevNode();
    return positions.at(last);
  };
  // An op that decodes weights goes with the next op, which reads them.
  Operation *reader = op;
  while (decodesWeights(op) && reader && !positions.contains(reader))
    reader = reader->getNextNode();
  const Plan::Op &like = plan.ops[owner != owners.end()        ? owner->second
                                  : positions.contains(reader) ? positions.at(reader)
                                                               : lastOfPartition()];
  Plan::Op entry{.device = like.device,
                 .precision = like.precision,
                 .narrowsFloats = like.narrowsFloats && decodesWeights(op),
                 .partition = like.partition};
  if (const std::optional<int64_t> origin = integerMark(op, mark::origin); origin && like.source)
    entry.source = {like.source->subgraph, static_cast<int>(*origin), like.source->precision,
                    like.source->weightBits};
  entry.rewrite = owner != owners.end() ? "decomposition" : "";
  return plan.ops.emplace_back(std::move(entry));
}

Plan PlanBuilder::finish(ModuleOp module) && {
  const mlir::SymbolTable symbols(module);
  llvm::StringMap<std::string> keys;
  for (const Signature &signature : llvm::cantFail(signaturesOf(module)))
    keys[signature.function] = signature.key;
  DenseMap<Operation *, int> places(plan.ops.size());
  bool hasWrappers = false;
  int64_t statefulOps = 0;
  for (FuncOp function : module.getOps<FuncOp>()) {
    for (const auto [index, op] : llvm::enumerate(operatorsOf(function))) {
      hasWrappers |= is(op, OpCode::STABLEHLO_COMPOSITE) && !positions.contains(op) &&
                     !owners.contains(function.getName());
      statefulOps += llvm::any_of(op->getOperandTypes(), isVariable) ? 1 : 0;
      places.try_emplace(op, static_cast<int>(places.size()));
      Plan::Op &listed = entryFor(op, symbols);
      listed.subgraph = static_cast<int>(plan.subgraphs.size());
      listed.index = static_cast<int>(index);
      listed.kind = displayName(op);
      if (op->getNumResults() > 0) {
        listed.name = tensorName(op->getResult(0));
        listed.shape = storedShape(op->getResult(0).getType());
      }
      for (const Value operand : op->getOperands()) {
        if (const auto feeder = places.find(operand.getDefiningOp()); feeder != places.end())
          listed.feeders.push_back(feeder->second);
        else if (isConstant(operand))
          listed.weightBytes += byteSize(operand.getType());
      }
    }
    plan.subgraphs.push_back(
        keys.try_emplace(function.getName(), function.getName()).first->second);
  }
  const auto place = [](const Plan::Op &op) { return std::pair(op.subgraph, op.index); };
  if (!std::ranges::is_sorted(plan.ops, {}, place))
    std::ranges::sort(plan.ops, {}, place);
  dropUnlistedOps(plan);
  if (hasWrappers && statefulOps > 0)
    plan.notes.push_back(llvm::formatv("<npu_calls> leaves {0} unwrapped: LiteRT applies no plugin "
                                       "to a model with variable tensors",
                                       counted(statefulOps, "op")));
  plan.quantizedEnds = quantizedEndsOf(module);
  plan.oldestRuntime = oldestRuntime(module).getAsString();
  return std::move(plan);
}

} // namespace tac
