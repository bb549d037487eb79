#include "core/formats/tflite/Writer.h"

#include "core/formats/tflite/Archive.h"
#include "core/formats/tflite/ControlDependencies.h"
#include "core/formats/tflite/Format.h"
#include "core/formats/tflite/SubgraphWriter.h"
#include "core/formats/tflite/TableWriter.h"
#include "core/ir/Names.h"
#include "core/ir/Versions.h"

namespace tac {
namespace {

template <typename T>
using List = flatbuffers::Offset<flatbuffers::Vector<flatbuffers::Offset<T>>>;

/// Room for the tables that are built once the layout of the buffers is chosen.
constexpr uint64_t lateTablesBytes = uint64_t{256} << 20;

class ModelWriter {
public:
  ModelWriter(ModuleOp module, ExternalData external)
      : module(module), entries(module->getAttrOfType<DictionaryAttr>(model_key::metadata)) {
    state.keepExternal = external == ExternalData::Keep;
  }

  Expected<ModelImage> write() {
    for (auto [index, function] : llvm::enumerate(module.getOps<FuncOp>()))
      state.subgraphIndices[function.getSymNameAttr()] = static_cast<int64_t>(index);
    std::vector<flatbuffers::Offset<schema::SubGraph>> tables;
    for (const FuncOp function : module.getOps<FuncOp>()) {
      TAC_ASSIGN(graphs.emplace_back(), writeSubgraph(function, state));
      tables.push_back(graphs.back().table);
    }
    const auto subgraphs = builder.CreateVector(tables);
    const auto codes = writeOperatorCodes();
    TAC_ASSIGN(const auto signatures, writeSignatures());
    TAC_ASSIGN(const auto external, writeExternalBuffers());
    const auto text = module->getAttrOfType<StringAttr>(model_key::description);
    const auto description = text ? builder.CreateString(text.str()) : 0;

    TAC_ASSIGN(const std::vector<int32_t> unnamed,
               addContents(module->getAttr(model_key::unnamedMetadata)));
    const auto unnamedList = unnamed.empty() ? 0 : builder.CreateVector(unnamed);
    const bool outside =
        entries.get(metadata_name::bufferLocation) ||
        builder.GetSize() + state.buffers.dataBytes() + lateTablesBytes > maxFlatbufferBytes;
    TAC_ASSIGN(const auto metadata, writeMetadata(outside));
    const auto buffers = state.buffers.buildTables(builder, outside);
    schema::FinishModelBuffer(builder,
                              schema::CreateModel(builder, schemaVersion, codes, subgraphs,
                                                  description, buffers, unnamedList, metadata,
                                                  signatures, external.first, external.second));

    ModelImage image = state.buffers.finish(builder.Release(), outside);
    if (auto archive = module->getAttrOfType<StringAttr>(model_key::archive)) {
      TAC_ASSIGN(std::string placed, placeArchive(archive, image.size()));
      image.append(Bytes::own(std::move(placed)));
    }
    return image;
  }

private:
  List<schema::OperatorCode> writeOperatorCodes() {
    std::vector<flatbuffers::Offset<schema::OperatorCode>> tables(state.operatorCodes.size());
    for (const auto &[code, index] : state.operatorCodes) {
      const bool custom = code.builtin == static_cast<int32_t>(OpCode::CUSTOM);
      tables[index] = schema::CreateOperatorCode(
          builder, static_cast<int8_t>(std::clamp<int32_t>(code.builtin, INT8_MIN, INT8_MAX)),
          custom ? builder.CreateString(code.custom.str()) : 0, code.version,
          static_cast<OpCode>(code.builtin));
    }
    return builder.CreateVector(tables);
  }

  List<schema::TensorMap> writePorts(ArrayRef<Signature::Port> ports, ArrayRef<int32_t> tensors) {
    std::vector<flatbuffers::Offset<schema::TensorMap>> tables;
    for (const Signature::Port &port : ports)
      tables.push_back(schema::CreateTensorMap(builder, builder.CreateString(port.name),
                                               tensors[port.position]));
    return builder.CreateVector(tables);
  }

  Expected<List<schema::SignatureDef>> writeSignatures() {
    TAC_ASSIGN(const std::vector<Signature> signatures, signaturesOf(module));
    std::vector<flatbuffers::Offset<schema::SignatureDef>> tables;
    for (const Signature &signature : signatures) {
      const int64_t index =
          state.subgraphIndices[StringAttr::get(module.getContext(), signature.function)];
      const auto inputs = writePorts(signature.inputs, graphs[index].inputs);
      const auto outputs = writePorts(signature.outputs, graphs[index].outputs);
      tables.push_back(schema::CreateSignatureDef(builder, inputs, outputs,
                                                  builder.CreateString(signature.key), index));
    }
    return tables.empty() ? 0 : builder.CreateVector(tables);
  }

  /// The groups, and those of their buffers that are still in use.
  Expected<std::pair<flatbuffers::uoffset_t, flatbuffers::uoffset_t>> writeExternalBuffers() {
    if (state.usedExternal.empty())
      return std::pair(0U, 0U);
    const auto groups = module->getAttrOfType<ArrayAttr>(model_key::externalGroups);
    const auto listed = module->getAttrOfType<ArrayAttr>(model_key::externalBuffers);
    SmallVector<Attribute> used;
    for (const Attribute entry : listed ? listed.getValue() : ArrayRef<Attribute>()) {
      const auto fields = dyn_cast<DictionaryAttr>(entry);
      const auto id = fields ? fields.getAs<mlir::IntegerAttr>("id") : nullptr;
      if (id &&
          state.usedExternal.erase(static_cast<int64_t>(id.getValue().getLimitedValue(UINT32_MAX))))
        used.push_back(entry);
    }
    if (!groups || !state.usedExternal.empty())
      return fail("a constant refers to an external buffer that the model does not list");
    const TableWriter writer{builder, nullptr, nullptr};
    TAC_ASSIGN(const auto groupList, writer.writeAll(*findTable("ExternalBufferGroup"), groups));
    TAC_ASSIGN(const auto bufferList, writer.writeAll(*findTable("ExternalBuffer"),
                                                      ArrayAttr::get(module.getContext(), used)));
    return std::pair(groupList, bufferList);
  }

  /// The buffers for a string, or for a list of strings.
  Expected<std::vector<int32_t>> addContents(Attribute contents) {
    std::vector<int32_t> indices;
    if (!contents)
      return indices;
    const auto list = dyn_cast<ArrayAttr>(contents);
    for (const Attribute content : list ? list.getValue() : ArrayRef(contents)) {
      if (!isa<StringAttr>(content))
        return fail("metadata must be written as strings");
      indices.push_back(
          static_cast<int32_t>(state.buffers.add({cast<StringAttr>(content), nullptr})));
    }
    return indices;
  }

  /// Updates the metadata entries that describe the file itself.
  void refreshEntries(bool outside) {
    const auto stored = [&](StringRef name) {
      return dyn_cast_if_present<StringAttr>(entries.get(name));
    };
    const auto set = [&](StringRef name, StringRef content) {
      entries.set(name, StringAttr::get(module.getContext(), content));
    };
    if (outside && !entries.get(metadata_name::bufferLocation))
      set(metadata_name::bufferLocation, "outside flatbuffers");
    if (const StringAttr order = stored(metadata_name::controlDependencies))
      set(metadata_name::controlDependencies, encodeControlDependencies(module, order));
    if (const StringAttr stated = stored(metadata_name::minRuntime)) {
      llvm::VersionTuple before;
      const llvm::VersionTuple needed = oldestRuntime(module);
      if (!before.tryParse(stated.getValue().rtrim('\0')) && before < needed) {
        std::string padded = needed.getAsString();
        padded.resize(16);
        set(metadata_name::minRuntime, padded);
      }
    }
  }

  Expected<List<schema::Metadata>> writeMetadata(bool outside) {
    refreshEntries(outside);
    std::vector<flatbuffers::Offset<schema::Metadata>> tables;
    for (const mlir::NamedAttribute entry : entries.getDictionary(module.getContext())) {
      TAC_ASSIGN(const std::vector<int32_t> buffers, addContents(entry.getValue()));
      for (const int32_t buffer : buffers)
        tables.push_back(
            schema::CreateMetadata(builder, builder.CreateString(entry.getName().str()), buffer));
    }
    return tables.empty() ? 0 : builder.CreateVector(tables);
  }

  ModuleOp module;
  mlir::NamedAttrList entries;
  WriterState state;
  flatbuffers::FlatBufferBuilder &builder = state.builder;
  std::vector<WrittenSubgraph> graphs;
};

} // namespace

Expected<ModelImage> writeModel(ModuleOp module, ExternalData external) {
  return ModelWriter(module, external).write();
}

Expected<std::unique_ptr<llvm::MemoryBuffer>> fileOf(ModuleOp module) {
  TAC_ASSIGN(const ModelImage image, writeModel(module));
  return image.flatten();
}

} // namespace tac
