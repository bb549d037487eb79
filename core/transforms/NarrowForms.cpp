#include "core/transforms/NarrowForms.h"

#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/ir/Rounding.h"
#include "core/ir/TacDialect.h"
#include "core/transforms/CleanUp.h"

#include <Eigen/Core>

namespace tac {
namespace {

/// A smaller constant saves less than its DEQUANTIZE op takes.
constexpr size_t fewestBytes = inlineBytes + 1;

const char *addressOf(Attribute value) { return bytesOf(value).data.data(); }

/// The narrow type in the shape of a constant that a rewrite may have reshaped; null if its
/// channels or blocks do not allow that.
Type reshapedLike(Type narrow, Type wide) {
  if (storedShape(narrow) == storedShape(wide))
    return narrow;
  const Quantization quantization = quantizationOf(narrow);
  const bool keepsChannels = !quantization.isPerChannel() ||
                             (quantization.axis == 0 && dimension(narrow, 0) == dimension(wide, 0));
  return keepsChannels && !isSparse(narrow) && elementCount(narrow) == elementCount(wide)
             ? withShape(narrow, storedShape(wide))
             : nullptr;
}

/// The new ops run where the reader does.
Value decode(Operation *reader, Value wide, Type type, const Bytes &data) {
  OpBuilder builder(reader);
  Value tensor = createConstant(builder, wide.getLoc(), type, data);
  const auto add = [&](OpCode code, Type result) {
    Operation *op = createOp(builder, builder.getUnknownLoc(), code, result, tensor);
    if (const Attribute device = reader->getDiscardableAttr(mark::device))
      op->setDiscardableAttr(mark::device, device);
    tensor = op->getResult(0);
  };
  if (isSparse(type))
    add(OpCode::DENSIFY, withDetail(type, detail_key::sparsity, nullptr));
  if (!isFloat32(type))
    add(OpCode::DEQUANTIZE, wide.getType());
  return tensor;
}

bool isHalfWeights(Value constant) {
  return llvm::all_of(constant.getUses(), [](OpOperand &use) {
    return isHalf(use.getOwner()) &&
           operatorOf(use.getOwner())->role(use.getOperandNumber()) != Role::Bias;
  });
}

} // namespace

void addNarrowForms(ModuleOp module, ArrayRef<NarrowForm> forms) {
  const auto known = module->getAttrOfType<ArrayAttr>(mark::narrowForms);
  SmallVector<Attribute> all(known ? known.getValue() : ArrayRef<Attribute>());
  for (const NarrowForm &form : forms)
    if (isa<mlir::DenseResourceElementsAttr>(form.wide) &&
        bytesOf(form.wide).data.size() >= fewestBytes)
      all.push_back(NarrowFormAttr::get(module.getContext(), form.wide, form.type, form.value,
                                        form.isRounded));
  if (!all.empty())
    module->setAttr(mark::narrowForms, ArrayAttr::get(module.getContext(), all));
}

DenseMap<const char *, NarrowForm> narrowFormsOf(ModuleOp module) {
  DenseMap<const char *, NarrowForm> forms;
  if (const auto known = module->getAttrOfType<ArrayAttr>(mark::narrowForms))
    for (const NarrowFormAttr form : known.getAsRange<NarrowFormAttr>())
      forms.try_emplace(addressOf(form.getWide()), NarrowForm{form.getWide(), form.getType(),
                                                              form.getValue(), form.getRounded()});
  return forms;
}

void storeNarrowForms(ModuleOp module,
                      llvm::function_ref<bool(Operation *, const NarrowForm &)> allows) {
  const DenseMap<const char *, NarrowForm> forms = narrowFormsOf(module);
  module->removeAttr(mark::narrowForms);
  bool anyChanged = false;
  for (const FuncOp function : module.getOps<FuncOp>()) {
    DenseMap<std::pair<Value, Type>, Value> decoded;
    for (Operation *op : operatorsOf(function)) {
      for (OpOperand &operand : op->getOpOperands()) {
        const Value wide = operand.get();
        if (!hasFloatData(wide) || std::cmp_less(byteSize(wide.getType()), fewestBytes) ||
            operatorOf(op)->has(Operator::Effects) || precisionOf(op) == Precision::Hybrid)
          continue;
        const auto form = forms.find(constantBytes(wide).data.data());
        const Type type = form != forms.end() && allows(op, form->second)
                              ? reshapedLike(form->second.type, wide.getType())
                              : nullptr;
        const Type half = withElements(wide.getType(), Storage::FLOAT16);
        Value &replacement = decoded[{wide, type}];
        if (!replacement && type) {
          replacement = decode(op, wide, type, bytesOf(form->second.value));
        } else if (!replacement && isHalfWeights(wide) && allows(op, {nullptr, half, nullptr})) {
          const Numbers<float> values(constantBytes(wide));
          replacement = decode(op, wide, half,
                               Bytes::own(std::vector<Eigen::half>(values.begin(), values.end())));
        }
        anyChanged = anyChanged || replacement;
        operand.set(replacement ? replacement : wide);
      }
    }
  }
  if (anyChanged)
    removeDeadOps(module);
}

} // namespace tac
