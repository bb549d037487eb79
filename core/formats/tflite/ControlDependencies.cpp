#include "core/formats/tflite/ControlDependencies.h"

#include "core/ir/Dialect.h"

#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/LEB128.h"

#include <map>
#include <set>

namespace tac {
namespace {

/// For each subgraph, pairs of an operator and one that must follow it.
using Edges = std::vector<std::set<std::pair<uint64_t, uint64_t>>>;

// The entry is a row of varints: the version, then each list as its length and its elements.
// Indices are zigzag-coded, which doubles a number that is not negative.
constexpr uint64_t formatVersion = 1;

Expected<Edges> decode(StringRef entry) {
  const llvm::DataExtractor data(entry, /*IsLittleEndian=*/true, /*AddressSize=*/8);
  llvm::DataExtractor::Cursor cursor(0);
  const uint64_t version = data.getULEB128(cursor);
  Edges edges;
  for (uint64_t graphs = data.getULEB128(cursor); cursor && graphs > 0; --graphs) {
    edges.emplace_back();
    for (uint64_t count = data.getULEB128(cursor); cursor && count > 0; --count) {
      const uint64_t before = data.getULEB128(cursor) / 2;
      edges.back().emplace(before, data.getULEB128(cursor) / 2);
    }
  }
  if (llvm::errorToBool(cursor.takeError()) || version != formatVersion)
    return fail("its control dependencies are damaged, or newer than this tool");
  return edges;
}

Edges edgesOf(ModuleOp module) {
  Edges edges;
  for (const FuncOp function : module.getOps<FuncOp>()) {
    auto &list = edges.emplace_back();
    DenseMap<Attribute, uint64_t> indexOf;
    for (const auto [index, op] : llvm::enumerate(operatorsOf(function))) {
      if (auto earlier = optionsOf(op).getAs<ArrayAttr>(option::controlAfter))
        for (const Attribute id : earlier)
          if (const auto known = indexOf.find(id); known != indexOf.end())
            list.emplace(known->second, index);
      if (const Attribute id = optionsOf(op).get(option::controlId))
        indexOf[id] = index;
    }
  }
  return edges;
}

} // namespace

Error attachControlDependencies(ModuleOp module, StringRef entry) {
  TAC_ASSIGN(const Edges edges, decode(entry));
  mlir::Builder builder(module.getContext());
  for (auto [function, list] : llvm::zip(module.getOps<FuncOp>(), edges)) {
    const SmallVector<Operation *> ops(operatorsOf(function));
    std::map<uint64_t, SmallVector<int64_t>> earlier;
    for (const auto &[before, after] : list) {
      if (before >= after || after >= ops.size())
        return fail("its control dependencies put op {0} before op {1}, against the model's order",
                    before, after);
      earlier[after].push_back(static_cast<int64_t>(before));
      for (const uint64_t index : {before, after})
        ops[index]->setAttr(option::controlId,
                            builder.getI64IntegerAttr(static_cast<int64_t>(index)));
    }
    for (const auto &[index, ids] : earlier)
      ops[index]->setAttr(option::controlAfter, builder.getI64ArrayAttr(ids));
  }
  return Error::success();
}

std::string encodeControlDependencies(ModuleOp module, StringRef old) {
  const Edges edges = edgesOf(module);
  if (llvm::expectedToStdOptional(decode(old)) == edges)
    return old.str();
  std::string entry;
  llvm::raw_string_ostream stream(entry);
  llvm::encodeULEB128(formatVersion, stream);
  llvm::encodeULEB128(edges.size(), stream);
  for (const auto &list : edges) {
    llvm::encodeULEB128(list.size(), stream);
    for (const auto &[before, after] : list) {
      llvm::encodeULEB128(2 * before, stream);
      llvm::encodeULEB128(2 * after, stream);
    }
  }
  return entry;
}

} // namespace tac
