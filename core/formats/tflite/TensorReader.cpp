#include "core/formats/tflite/TensorReader.h"

#include "core/formats/tflite/Format.h"
#include "core/ir/Verifier.h"
#include "core/support/Text.h"

#include "llvm/Support/SaveAndRestore.h"

namespace tac {

Expected<const schema::Tensor *> TensorReader::at(int64_t index) {
  TAC_ASSIGN(const schema::Tensor *tensor, elementAt(graph.tensors(), index, "tensor"));
  TAC_TRY(file.budget.spend(textOf(tensor->name()).size()));
  return tensor;
}

std::string TensorReader::describe(int64_t index) const {
  return llvm::formatv("tensor {0} '{1}'", index,
                       textOf(graph.tensors()->Get(index)->name()).take_front(200));
}

TableReader TensorReader::tables() {
  return {context, file.budget, nullptr, [this](int64_t index) { return sideTensor(index); }};
}

Expected<Type> TensorReader::shapedType(const schema::Tensor &tensor, bool isConstant) {
  if (tensor.type() < Storage::MIN || tensor.type() > Storage::MAX)
    return fail("its element type {0} is newer than this tool", static_cast<int>(tensor.type()));
  const Type element = elementTypeFor(tensor.type(), context);
  const Shape stored(each(tensor.shape()));
  TAC_TRY(checkShape(stored));
  if (stored.empty() && !tensor.has_rank() && !isConstant)
    return mlir::UnrankedTensorType::get(element);

  Shape shape = stored;
  if (sizeOf(tensor.shape_signature()) == stored.size())
    for (auto [size, declared] : llvm::zip(shape, each(tensor.shape_signature())))
      if (declared < 0)
        size = mlir::ShapedType::kDynamic;
  const Type type = RankedTensorType::get(shape, element);
  if (storedShape(type) == stored)
    return type;
  return withDetail(type, detail_key::storedShape, mlir::DenseI64ArrayAttr::get(context, stored));
}

Expected<Type> TensorReader::quantized(Type type, const schema::QuantizationParameters &parameters,
                                       bool isConstant) {
  static const Table &table = *findTable("QuantizationParameters");
  TAC_TRY(checkKnownFields(table, asTable(parameters)));
  const size_t count = sizeOf(parameters.scale());
  if (count > 0 && sizeOf(parameters.zero_point()) != count)
    return fail("it has {0} but {1}", counted(count, "scale"),
                counted(sizeOf(parameters.zero_point()), "zero point"));
  if (count > 0) {
    TAC_TRY(file.budget.spend(count * (sizeof(float) + sizeof(int64_t))));
    Quantization quantization;
    quantization.scales.assign(parameters.scale()->data(), parameters.scale()->data() + count);
    quantization.zeroPoints.resize(count);
    std::memcpy(quantization.zeroPoints.data(), parameters.zero_point()->Data(),
                count * sizeof(int64_t));
    quantization.axis = parameters.quantized_dimension();
    quantization.narrow = isConstant && storageOf(type) == Storage::INT8 &&
                          std::cmp_equal(llvm::count(quantization.zeroPoints, 0), count);
    type = withElements(type, storageOf(type), quantization);
  }

  mlir::NamedAttrList loose(
      dyn_cast_if_present<DictionaryAttr>(tensorDetail(type, detail_key::quantization)));
  for (const auto &[name, present] : {std::pair{"min", sizeOf(parameters.min()) > 0},
                                      {"max", sizeOf(parameters.max()) > 0},
                                      {"details", parameters.details() != nullptr}}) {
    if (!present)
      continue;
    TAC_ASSIGN(const Attribute value,
               tables().readField(table, *table.find(name), asTable(parameters)));
    if (value)
      loose.set(name, value);
  }
  return loose.empty() ? type
                       : withDetail(type, detail_key::quantization, loose.getDictionary(context));
}

Expected<Type> TensorReader::typeOf(const schema::Tensor &tensor, bool isConstant) {
  static const Table &table = *findTable("Tensor");
  TAC_TRY(checkKnownFields(table, asTable(tensor)));
  TAC_ASSIGN(Type type, shapedType(tensor, isConstant));
  if (tensor.quantization()) {
    TAC_ASSIGN(type, quantized(type, *tensor.quantization(), isConstant));
  }
  for (const auto &[key, present] : {std::pair{detail_key::sparsity, tensor.sparsity() != nullptr},
                                     {detail_key::variants, sizeOf(tensor.variant_tensors()) > 0},
                                     {detail_key::variable, tensor.is_variable()}}) {
    if (!present)
      continue;
    TAC_ASSIGN(const Attribute value, tables().readField(table, *table.find(key), asTable(tensor)));
    type = withDetail(type, key, value);
  }
  TAC_TRY(verifyTensor(type));
  return type;
}

Expected<Bytes> TensorReader::dataOf(const schema::Tensor &tensor) {
  if (tensor.external_buffer() == 0)
    return file.buffer(tensor.buffer());
  TAC_ASSIGN(const std::optional<Bytes> external, file.externalBuffer(tensor.external_buffer()));
  return external.value_or(Bytes());
}

Expected<Attribute> TensorReader::valueOf(Type type, Bytes data) {
  if (storageOf(type) == Storage::STRING)
    TAC_TRY(file.budget.spend(data.data.size()));
  const mlir::ElementsAttr shared =
      data.data.size() > inlineBytes ? file.sharedBlob(data, context) : nullptr;
  TAC_ASSIGN(const Attribute value, valueAttribute(type, std::move(data), shared));
  return value;
}

Expected<Attribute> TensorReader::sideTensor(int64_t index) {
  if (inSideTensor)
    return fail("the scales of a tensor have scales in blocks themselves");
  const llvm::SaveAndRestore nested(inSideTensor, true);
  TAC_ASSIGN(const schema::Tensor *tensor, at(index));
  TAC_ASSIGN(Bytes data, within(describe(index), dataOf(*tensor)));
  TAC_ASSIGN(const Type type, within(describe(index), typeOf(*tensor, !data.data.empty())));
  Attribute value;
  if (!data.data.empty()) {
    TAC_ASSIGN(value, within(describe(index), valueOf(type, std::move(data))));
  } else if (tensor->external_buffer() != 0) {
    return fail("{0}: the file that holds its data is not beside the model", describe(index));
  }
  return sideTensorAttribute(textOf(tensor->name()), type, value);
}

} // namespace tac
