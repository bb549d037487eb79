#include "core/export/Metadata.h"

#include "core/ir/Names.h"
#include "core/support/Json.h"

namespace tac {
namespace {

using flatbuffers::FieldIndexToOffset;
using TableOffset = flatbuffers::Offset<void>;

constexpr llvm::StringLiteral placementKey = "tac_placement";

/// Splits the ops wherever `key` changes.
template <typename Key>
std::vector<ArrayRef<Plan::Op>> runsOf(ArrayRef<Plan::Op> ops, Key key) {
  std::vector<ArrayRef<Plan::Op>> runs;
  while (!ops.empty()) {
    runs.push_back(ops.take_while([&](const Plan::Op &op) { return key(op) == key(ops.front()); }));
    ops = ops.drop_front(runs.back().size());
  }
  return runs;
}

TableOffset tableOf(flatbuffers::FlatBufferBuilder &builder, ArrayRef<TableOffset> fields) {
  const flatbuffers::uoffset_t start = builder.StartTable();
  for (const auto [index, field] : llvm::enumerate(fields))
    builder.AddOffset(FieldIndexToOffset(index), field);
  return builder.EndTable(start);
}

TableOffset opMetadata(flatbuffers::FlatBufferBuilder &builder, const Plan::Op &op) {
  constexpr float unsupported = -1;
  std::vector<float> costs;
  for (const Plan::Op::Elsewhere &there : op.on)
    costs.push_back(static_cast<float>(there.costUs.value_or(unsupported)));
  const auto costList = builder.CreateVector(costs);
  const flatbuffers::uoffset_t start = builder.StartTable();
  builder.AddElement<int32_t>(FieldIndexToOffset(0), op.index, 0);
  builder.AddElement<uint8_t>(FieldIndexToOffset(1), op.device, 0);
  builder.AddOffset(FieldIndexToOffset(2), costList);
  return builder.EndTable(start);
}

} // namespace

void recordPlacement(ModuleOp module, const Plan &plan) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::json::OStream out(stream);
  const auto key = [](const Plan::Op &op) {
    return std::tuple(op.subgraph, op.partition, op.narrowsFloats);
  };
  out.object([&] {
    out.attribute("format", 1);
    out.attributeArray("runs", [&] {
      for (const ArrayRef<Plan::Op> run : runsOf(plan.ops, key))
        out.object([&] {
          out.attribute("subgraph", run[0].subgraph);
          out.attribute("first_op", run[0].index);
          out.attribute("ops", run.size());
          out.attribute("device", StringRef(plan.devices[run[0].device].name));
          out.attribute("partition", run[0].partition);
          if (run[0].narrowsFloats)
            out.attribute("fp16", true);
        });
    });
  });
  setMetadata(module, placementKey, text);
}

Expected<std::vector<std::string>> markFromMetadata(ModuleOp module) {
  const std::optional<std::string> text = metadataOf(module, placementKey);
  if (!text)
    return fail("it holds no plan; compile it first, with `tac-driver MODEL -o OUT`");
  TAC_ASSIGN(const llvm::json::Value document, within(placementKey, parseJson(*text)));
  const llvm::json::Object *root = document.getAsObject();
  const llvm::json::Array *runs =
      root && root->getInteger("format") == 1 ? root->getArray("runs") : nullptr;
  const auto damaged = [] {
    return fail("its {0} does not fit its ops; compile it again", placementKey);
  };
  if (!runs)
    return damaged();
  std::vector<SmallVector<Operation *>> ops;
  for (const FuncOp function : module.getOps<FuncOp>())
    ops.push_back(llvm::to_vector(operatorsOf(function)));
  mlir::Builder builder(module.getContext());
  std::vector<std::string> devices;
  for (const llvm::json::Value &run : *runs) {
    uint64_t subgraph = 0, first = 0, count = 0;
    std::string device;
    bool fp16 = false;
    llvm::json::Path::Root path;
    llvm::json::ObjectMapper fields(run, path);
    if (!fields || !fields.map("subgraph", subgraph) || !fields.map("first_op", first) ||
        !fields.map("ops", count) || !fields.map("device", device) ||
        !fields.mapOptional("fp16", fp16) || subgraph >= ops.size() ||
        first > ops[subgraph].size() || count > ops[subgraph].size() - first)
      return damaged();
    if (!llvm::is_contained(devices, device))
      devices.push_back(device);
    for (Operation *op : ArrayRef(ops[subgraph]).slice(first, count)) {
      op->setDiscardableAttr(mark::device, builder.getStringAttr(device));
      if (fp16)
        op->setDiscardableAttr(mark::fp16, builder.getUnitAttr());
    }
  }
  for (const ArrayRef<Operation *> list : ops)
    if (llvm::any_of(list, [](Operation *op) { return textMark(op, mark::device).empty(); }))
      return damaged();
  return devices;
}

std::string runtimeMetadata(const Plan &plan) {
  flatbuffers::FlatBufferBuilder builder;
  std::vector<std::vector<TableOffset>> ops(plan.subgraphs.size());
  for (const Plan::Op &op : plan.ops)
    ops[op.subgraph].push_back(opMetadata(builder, op));
  std::vector<TableOffset> subgraphs;
  subgraphs.reserve(ops.size());
  for (const std::vector<TableOffset> &list : ops)
    subgraphs.push_back(tableOf(builder, builder.CreateVector(list).Union()));
  std::vector<std::string> names;
  llvm::append_range(names, llvm::map_range(plan.devices, std::mem_fn(&Plan::Device::name)));
  const TableOffset hardware = tableOf(builder, builder.CreateVectorOfStrings(names).Union());
  builder.Finish(tableOf(builder, {hardware, builder.CreateVector(subgraphs).Union()}));
  return llvm::toStringRef(ArrayRef(builder.GetBufferPointer(), builder.GetSize())).str();
}

} // namespace tac
