#include "core/export/Metadata.h"

#include "core/devices/ProgramOnDevices.h"
#include "core/ir/Names.h"
#include "core/support/Json.h"

namespace tac {
namespace {

using flatbuffers::FieldIndexToOffset;
using runtime::placementKey;
using TableOffset = flatbuffers::Offset<void>;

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
    return fail("{0}", runtime::noPlanMessage);
  std::vector<size_t> opCounts;
  for (const FuncOp function : module.getOps<FuncOp>())
    opCounts.push_back(llvm::range_size(operatorsOf(function)));
  runtime::Placement placement;
  TAC_TRY(callRuntime([&] { placement = runtime::parsePlacement(*text, opCounts); }));
  mlir::Builder builder(module.getContext());
  std::vector<std::string> devices;
  for (const auto [function, places] : llvm::zip(module.getOps<FuncOp>(), placement)) {
    for (const auto [op, place] : llvm::zip(operatorsOf(function), places)) {
      if (!llvm::is_contained(devices, place.device))
        devices.push_back(place.device);
      op->setDiscardableAttr(mark::device, builder.getStringAttr(place.device));
      if (place.fp16)
        op->setDiscardableAttr(mark::fp16, builder.getUnitAttr());
    }
  }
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
