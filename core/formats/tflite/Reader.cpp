#include "core/formats/tflite/Reader.h"

#include "core/formats/tflite/Archive.h"
#include "core/formats/tflite/ControlDependencies.h"
#include "core/formats/tflite/Format.h"
#include "core/formats/tflite/SubgraphReader.h"
#include "core/ir/Names.h"
#include "core/ir/Verifier.h"

#include <map>

namespace tac {
namespace {

Error checkLimits(const schema::Model &model) {
  size_t operators = 0;
  size_t tensors = 0;
  for (const schema::SubGraph *graph : each(model.subgraphs())) {
    operators += sizeOf(graph->operators());
    tensors += sizeOf(graph->tensors());
  }
  if (sizeOf(model.subgraphs()) == 0)
    return fail("the model has no subgraph");
  for (const auto &[count, limit, what] :
       {std::tuple{sizeOf(model.subgraphs()), maxSubgraphs, "subgraphs"},
        {operators, maxOperators, "ops"},
        {tensors, maxTensors, "tensors"}})
    if (count > limit)
      return fail("the model has {0:N} {1}; the limit is {2:N}", count, what, limit);
  return checkKnownFields(*findTable("Model"), asTable(model));
}

Error readFunctions(ModelFile &file, ModuleOp module) {
  OpBuilder builder = OpBuilder::atBlockEnd(module.getBody());
  const auto *graphs = file.model().subgraphs();
  SmallVector<StringAttr> symbols;
  llvm::StringSet<> taken;
  for (const auto [index, graph] : llvm::enumerate(each(graphs))) {
    TAC_TRY(file.budget.spend(textOf(graph->name()).size()));
    std::string symbol = index == 0 ? "main" : textOf(graph->name()).str();
    while (symbol.empty() || !taken.insert(symbol).second)
      symbol += llvm::formatv("{0}_{1}", symbol.empty() ? "subgraph" : "", index);
    symbols.push_back(builder.getStringAttr(symbol));
  }
  for (const auto [index, graph] : llvm::enumerate(each(graphs))) {
    auto function = FuncOp::create(builder, builder.getUnknownLoc(), symbols[index].getValue(),
                                   builder.getFunctionType({}, {}));
    if (symbols[index] != textOf(graph->name()))
      function->setAttr(model_key::subgraphName, builder.getStringAttr(textOf(graph->name())));
    if (graph->debug_metadata_index() != -1)
      function->setAttr(model_key::debugIndex,
                        builder.getI32IntegerAttr(graph->debug_metadata_index()));
    if (Error error = readSubgraph(file, *graph, symbols, function))
      return graphs->size() == 1 ? std::move(error)
                                 : within("subgraph " + llvm::Twine(index), std::move(error));
  }
  return verifyCalls(module);
}

Expected<std::vector<Signature::Port>>
readPorts(const flatbuffers::Vector<flatbuffers::Offset<schema::TensorMap>> *entries,
          const flatbuffers::Vector<int32_t> *ends, CopyBudget &budget) {
  TAC_TRY(budget.spend(sizeOf(ends)));
  std::multimap<int64_t, unsigned> positions;
  for (const auto [position, tensor] : llvm::enumerate(each(ends)))
    positions.emplace(tensor, position);
  std::vector<Signature::Port> ports;
  for (const schema::TensorMap *entry : each(entries)) {
    TAC_TRY(budget.spend(textOf(entry->name()).size()));
    const auto [first, last] = positions.equal_range(entry->tensor_index());
    if (first == last)
      return fail("'{0}' is tensor {1}, which is not an input or output of its subgraph",
                  textOf(entry->name()), entry->tensor_index());
    ports.push_back({textOf(entry->name()).str(), first->second});
    // A tensor that is returned twice has two names, one for each place.
    if (std::next(first) != last)
      positions.erase(first);
  }
  return ports;
}

Error readSignatures(ModelFile &file, ModuleOp module) {
  SmallVector<FuncOp> functions(module.getOps<FuncOp>());
  llvm::SetVector<FuncOp> entryPoints;
  entryPoints.insert(functions.front());
  std::vector<Signature> signatures;
  for (const schema::SignatureDef *entry : each(file.model().signature_defs())) {
    TAC_TRY(file.budget.spend(textOf(entry->signature_key()).size()));
    Signature &signature = signatures.emplace_back();
    signature.key = textOf(entry->signature_key());
    const std::string culprit = "signature '" + signature.key + "'";
    TAC_ASSIGN(
        const schema::SubGraph *graph,
        within(culprit, elementAt(file.model().subgraphs(), entry->subgraph_index(), "subgraph")));
    entryPoints.insert(functions[entry->subgraph_index()]);
    signature.function = functions[entry->subgraph_index()].getName();
    TAC_ASSIGN(signature.inputs,
               within(culprit, readPorts(entry->inputs(), graph->inputs(), file.budget)));
    TAC_ASSIGN(signature.outputs,
               within(culprit, readPorts(entry->outputs(), graph->outputs(), file.budget)));
  }
  setSignatures(module, signatures);
  for (const FuncOp function : entryPoints)
    setEndNames(function, endNamesOf(function));
  return Error::success();
}

Error readMetadata(ModelFile &file, ModuleOp module) {
  mlir::Builder builder(module.getContext());
  const auto content = [&](int64_t index) -> Expected<Attribute> {
    TAC_ASSIGN(const Bytes bytes, within("its metadata", file.buffer(index)));
    TAC_TRY(file.budget.spend(bytes.data.size()));
    return builder.getStringAttr(bytes.data);
  };
  llvm::MapVector<StringRef, SmallVector<Attribute, 1>> named;
  for (const schema::Metadata *entry : each(file.model().metadata())) {
    TAC_TRY(file.budget.spend(textOf(entry->name()).size()));
    if (textOf(entry->name()).empty())
      return fail("it has a metadata entry without a name");
    TAC_ASSIGN(named[textOf(entry->name())].emplace_back(), content(entry->buffer()));
  }
  mlir::NamedAttrList entries;
  for (const auto &[name, values] : named)
    entries.append(name, values.size() == 1 ? values[0] : builder.getArrayAttr(values));
  if (!entries.empty())
    module->setAttr(model_key::metadata, entries.getDictionary(module.getContext()));

  SmallVector<Attribute> unnamed;
  for (const int32_t index : each(file.model().metadata_buffer())) {
    TAC_ASSIGN(unnamed.emplace_back(), content(index));
  }
  if (!unnamed.empty())
    module->setAttr(model_key::unnamedMetadata, builder.getArrayAttr(unnamed));
  if (auto order = dyn_cast_if_present<StringAttr>(entries.get(metadata_name::controlDependencies)))
    return attachControlDependencies(module, order);
  return Error::success();
}

Error readRemainder(ModelFile &file, ModuleOp module) {
  const Table &table = *findTable("Model");
  const TableReader reader{module.getContext(), file.budget, nullptr, nullptr};
  for (const auto &[field, key] : {std::pair{"description", model_key::description},
                                   {"external_buffers", model_key::externalBuffers},
                                   {"external_buffer_groups", model_key::externalGroups}}) {
    TAC_ASSIGN(const Attribute value,
               reader.readField(table, *table.find(field), asTable(file.model())));
    if (value)
      module->setAttr(key, value);
  }
  TAC_ASSIGN(const std::optional<std::string> archive, extractArchive(file.contents()));
  if (archive)
    module->setAttr(model_key::archive, StringAttr::get(module.getContext(), *archive));
  return Error::success();
}

} // namespace

Expected<mlir::OwningOpRef<ModuleOp>> readModel(SharedBuffer file, MLIRContext &context,
                                                std::optional<std::string> folder) {
  TAC_ASSIGN(ModelFile source, ModelFile::open(std::move(file), std::move(folder)));
  TAC_TRY(checkLimits(source.model()));
  context.loadDialect<TflDialect>();
  mlir::OwningOpRef<ModuleOp> module = ModuleOp::create(mlir::UnknownLoc::get(&context));
  TAC_TRY(readFunctions(source, *module));
  TAC_TRY(readSignatures(source, *module));
  TAC_TRY(readMetadata(source, *module));
  TAC_TRY(readRemainder(source, *module));
  return module;
}

Expected<mlir::OwningOpRef<ModuleOp>> readModelFile(StringRef path, MLIRContext &context) {
  TAC_ASSIGN(SharedBuffer file, readFile(path, maxModelBytes));
  return readModel(std::move(file), context, folderOf(path));
}

} // namespace tac
