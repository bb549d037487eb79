#include "core/devices/OpDescription.h"

#include "core/devices/OpModel.h"
#include "core/ir/Schema.h"
#include "core/ir/Verifier.h"
#include "core/ir/Versions.h"
#include "core/ir/Work.h"

#include <mutex>

namespace tac {
namespace {

DictionaryAttr vendorMark(Operation *op) {
  const auto mark = dyn_cast_if_present<DictionaryAttr>(op->getDiscardableAttr(mark::vendorOp));
  return mark && mark.getAs<DictionaryAttr>("options") && mark.getAs<mlir::FloatAttr>("macs")
             ? mark
             : nullptr;
}

bool mustStayOnHost(Operation *op) {
  const auto isHandle = [](Type type) {
    const std::optional<Storage> storage = findStorage(type);
    return storage == Storage::RESOURCE || storage == Storage::VARIANT;
  };
  return (!calleesOf(op).empty() && !vendorMark(op)) ||
         llvm::any_of(op->getOperandTypes(), isHandle) ||
         llvm::any_of(op->getResultTypes(), isHandle);
}

} // namespace

OpDescription::OpDescription(Operation *op, bool hasComputedShape)
    : row(workRowOf(op)), precision(precisionOf(op)), hasComputedShape(hasComputedShape),
      needsHost(mustStayOnHost(op)), isFolded(decodesWeights(op)), op(op),
      customCode(is(op, OpCode::CUSTOM) || vendorMark(op) ? displayName(op) : "") {
  const bool half = isHalf(op);
  tensors.reserve(op->getNumOperands() + op->getNumResults());
  inputs.reserve(op->getNumOperands());
  for (const unsigned index : llvm::seq(op->getNumOperands()))
    inputs.push_back(describe(operandAt(op, index), half));
  for (const Value result : op->getResults())
    outputs.push_back(describe(result, half));
  const DictionaryAttr vendor = vendorMark(op);
  if (vendor)
    describeVendorOptions(vendor.getAs<DictionaryAttr>("options"));
  else
    describeOptions();
  raw = {{.size = TAC_END_OF(TacOp, missed_name),
          .name = schema::EnumNameBuiltinOperator(row.code),
          .custom_code = customCode.c_str(),
          .version = versionOf(op),
          .precision = nameOf(precision).data(),
          .inputs = inputs.data(),
          .input_count = inputs.size(),
          .outputs = outputs.data(),
          .output_count = outputs.size(),
          .attributes = attributes.data(),
          .attribute_count = attributes.size(),
          .macs = vendor ? vendor.getAs<mlir::FloatAttr>("macs").getValueAsDouble() : macsOf(op),
          .traffic_bytes = trafficBytesOf(op, half ? 2 : 4),
          .as_model = asModel},
         this};
}

const void *OpDescription::asModel(const TacOp *self, size_t *bytes) {
  // Plugins may ask on several threads, and contexts have no locks of their own.
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  const OpDescription &owner = *static_cast<const Raw *>(self)->owner;
  if (!owner.model)
    owner.model = llvm::expectedToStdOptional(modelOf(owner.op)).value_or(nullptr);
  *bytes = owner.model ? owner.model->getBufferSize() : 0;
  return owner.model ? owner.model->getBufferStart() : nullptr;
}

void OpDescription::recordMissedNames(std::set<std::string> &names) {
  raw.missed = &names;
  raw.missed_name = [](const TacOp *self, const char *name, size_t bytes) {
    static_cast<const Raw *>(self)->missed->emplace(name, bytes);
  };
}

const TacTensor *OpDescription::describe(Value value, bool half) {
  if (!value)
    return nullptr;
  const bool narrowed = half && isFloat32(value.getType());
  const Type type = narrowed ? withElements(value.getType(), Storage::FLOAT16) : value.getType();
  const bool hasData =
      constantAttribute(value) && !narrowed && !isSparse(type) && bitWidth(storageOf(type)) != 0;
  Tensor &tensor = tensors.emplace_back(Tensor{
      {}, storedShape(type), quantizationOf(type), hasData ? constantBytes(value) : Bytes()});
  const auto flagIf = [](bool holds, uint32_t flag) { return holds ? flag : 0; };
  tensor.raw = {.size = TAC_END_OF(TacTensor, quantized_axis),
                .type = static_cast<int32_t>(storageOf(type)),
                .flags = flagIf(foldsToConstant(value), TAC_TENSOR_CONSTANT) |
                         flagIf(!hasStaticShape(type), TAC_TENSOR_RESIZABLE) |
                         flagIf(isQuantized(type), TAC_TENSOR_QUANTIZED) |
                         flagIf(isSparse(type), TAC_TENSOR_SPARSE) |
                         flagIf(isVariable(type), TAC_TENSOR_VARIABLE),
                .shape = tensor.shape.data(),
                .rank = tensor.shape.size(),
                .bytes = byteSize(type),
                .data = tensor.data.data.data(),
                .scales = tensor.quantization.scales.data(),
                .zero_points = tensor.quantization.zeroPoints.data(),
                .scale_count = tensor.quantization.scales.size(),
                .quantized_axis = tensor.quantization.axis};
  return &tensor.raw;
}

void OpDescription::addOption(StringRef name, std::vector<double> numbers, std::string text) {
  Option &option =
      options.emplace_back(Option{{}, name.str(), std::move(text), std::move(numbers)});
  option.raw = {TAC_END_OF(TacAttribute, text_bytes),
                option.name.c_str(),
                option.numbers.data(),
                option.numbers.size(),
                option.text.c_str(),
                option.text.size()};
  attributes.push_back(&option.raw);
}

void OpDescription::describeVendorOptions(DictionaryAttr given) {
  options.reserve(given.size());
  for (const mlir::NamedAttribute entry : given) {
    std::vector<double> numbers;
    std::string text;
    const Attribute option = entry.getValue();
    const auto list = dyn_cast<ArrayAttr>(option);
    for (const Attribute value : list ? list.getValue() : ArrayRef(option)) {
      if (const auto flag = dyn_cast<mlir::BoolAttr>(value))
        text = numbers.emplace_back(flag.getValue()) != 0 ? "true" : "false";
      else if (const std::optional<double> number = numberOf(value))
        numbers.push_back(*number);
      else if (const auto string = dyn_cast<StringAttr>(value))
        text = string.str();
    }
    addOption(entry.getName(), std::move(numbers), std::move(text));
  }
}

void OpDescription::describeOptions() {
  const Table *table = optionsTableOf(op);
  const Attribute custom = optionsOf(op).get(option::customOption);
  options.reserve((table ? table->fields.size() : 0) + (custom ? 1 : 0));
  attributes.reserve(options.capacity());
  if (custom)
    addOption("custom_options", {}, llvm::expectedToStdOptional(constBytesOf(custom)).value_or(""));
  for (const Field &field : table ? ArrayRef(table->fields) : ArrayRef<Field>()) {
    if (field.subgraph || field.ofResult)
      continue;
    const Attribute given = optionsOf(op).get(field.name);
    const auto numberOf = [&](Attribute value) {
      const auto real = dyn_cast<mlir::FloatAttr>(value);
      return real ? real.getValueAsDouble()
                  : static_cast<double>(integerValue(field, value).value_or(0));
    };
    if (field.scalar == reflection::String || field.bytes) {
      const auto text = dyn_cast_if_present<StringAttr>(given);
      addOption(field.name, {}, text ? text.str() : "");
    } else if (field.isVector) {
      std::vector<double> numbers;
      if (const auto list = dyn_cast_if_present<ArrayAttr>(given))
        llvm::append_range(numbers, llvm::map_range(list, numberOf));
      addOption(field.name, std::move(numbers), "");
    } else if (field.scalar == reflection::Float) {
      addOption(field.name, {given ? numberOf(given) : 0}, "");
    } else {
      const int64_t value = intOption(op, field.name);
      const reflection::EnumVal *named =
          field.enumeration ? field.enumeration->values()->LookupByKey(value) : nullptr;
      const char *flag = value != 0 ? "true" : "false";
      addOption(field.name, {static_cast<double>(value)},
                named                              ? named->name()->str()
                : field.scalar == reflection::Bool ? flag
                                                   : "");
    }
  }
}

} // namespace tac
