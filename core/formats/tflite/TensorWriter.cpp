#include "core/formats/tflite/TensorWriter.h"

#include "core/ir/Blocks.h"
#include "core/ir/Verifier.h"

#include "mlir/IR/TypeUtilities.h"

namespace tac {

TableWriter TensorWriter::tableWriter() {
  return {state.builder, nullptr,
          [this](Attribute description) -> Expected<int64_t> {
            if (!sharedScales.contains(description)) {
              TAC_ASSIGN(const int32_t index, addSideTensor(description));
              sharedScales[description] = index;
            }
            return sharedScales[description];
          },
          &state.integerLists};
}

Expected<int32_t> TensorWriter::addSideTensor(Attribute description) {
  const auto entries = dyn_cast<DictionaryAttr>(description);
  const auto type = entries ? entries.getAs<mlir::TypeAttr>(side_tensor::type) : nullptr;
  if (!type)
    return fail("a tensor in an attribute is written {{name = ..., type = ..., value = ...}");
  TAC_TRY(verifyTensor(type.getValue()));
  const Attribute value = entries.get(side_tensor::value);
  if (value)
    TAC_TRY(checkValue(type.getValue(), value));
  const auto name = entries.getAs<StringAttr>(side_tensor::name);
  return add(name ? name.getValue() : "", type.getValue(), value);
}

Expected<flatbuffers::uoffset_t> TensorWriter::writeQuantization(Type type) {
  if (isa<mlir::quant::UniformQuantizedSubChannelType>(mlir::getElementTypeOrSelf(type))) {
    TAC_ASSIGN(type, asFileBlocks(type));
  }
  const Attribute loose = tensorDetail(type, detail_key::quantization);
  const Quantization quantization = quantizationOf(type);
  if (!loose && quantization.scales.empty())
    return 0;
  mlir::NamedAttrList fields(dyn_cast_if_present<DictionaryAttr>(loose));
  if (!quantization.scales.empty())
    for (const mlir::NamedAttribute field : quantization.asFields(type.getContext()))
      fields.set(field.getName(), field.getValue());
  static const Table &table = *findTable("QuantizationParameters");
  return tableWriter().write(table, fields.getDictionary(type.getContext()));
}

Expected<int32_t> TensorWriter::add(StringRef name, Type type, Attribute value,
                                    uint32_t externalBuffer) {
  flatbuffers::FlatBufferBuilder &builder = state.builder;
  WriterState::TypeTables shared = state.typeTables.lookup(type);
  // The scales of blocks are a tensor, which each subgraph numbers for itself.
  if (shared.shape == 0 || tensorDetail(type, detail_key::quantization) ||
      isa<mlir::quant::UniformQuantizedSubChannelType>(mlir::getElementTypeOrSelf(type))) {
    TAC_ASSIGN(shared.quantization, writeQuantization(type));
  }
  flatbuffers::uoffset_t sparsity = 0;
  if (const Attribute detail = tensorDetail(type, detail_key::sparsity)) {
    TAC_ASSIGN(sparsity, tableWriter().write(*findTable("SparsityParameters"), detail));
  }
  flatbuffers::uoffset_t variants = 0;
  if (const Attribute detail = tensorDetail(type, detail_key::variants)) {
    TAC_ASSIGN(variants, tableWriter().writeAll(*findTable("VariantSubType"), detail));
  }

  const auto integers = [&](ArrayRef<int64_t> sizes) {
    const auto narrow = llvm::map_to_vector<8>(sizes, [](int64_t size) {
      return mlir::ShapedType::isDynamic(size) ? -1 : static_cast<int32_t>(size);
    });
    return builder.CreateVector(narrow.data(), narrow.size());
  };
  const auto ranked = dyn_cast<RankedTensorType>(type);
  if (shared.shape == 0) {
    shared.shape = integers(storedShape(type)).o;
    shared.signature = ranked && !ranked.hasStaticShape() ? integers(ranked.getShape()).o : 0;
    state.typeTables[type] = shared;
  }
  const auto nameText = name.empty() ? builder.CreateSharedString("")
                                     : builder.CreateString(name.data(), name.size());
  tables.push_back(schema::CreateTensor(
      builder, shared.shape, storageOf(type), value ? state.buffers.add(bytesOf(value)) : 0,
      nameText, shared.quantization, isVariable(type), sparsity, shared.signature,
      /*has_rank=*/ranked != nullptr, variants, externalBuffer));
  return static_cast<int32_t>(tables.size() - 1);
}

} // namespace tac
