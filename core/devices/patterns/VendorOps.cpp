#include "core/devices/patterns/VendorOps.h"

#include "core/ir/Constants.h"
#include "core/ir/Precision.h"
#include "core/ir/Slices.h"
#include "core/ir/Work.h"

#include "flatbuffers/flexbuffers.h"

namespace tac {
namespace {

Error write(Attribute value, flexbuffers::Builder &out) {
  if (const auto flag = dyn_cast<mlir::BoolAttr>(value)) {
    out.Bool(flag.getValue());
  } else if (const auto whole = dyn_cast<mlir::IntegerAttr>(value)) {
    out.Int(whole.getValue().trySExtValue().value_or(0));
  } else if (const auto real = dyn_cast<mlir::FloatAttr>(value)) {
    out.Double(real.getValueAsDouble());
  } else if (const auto text = dyn_cast<StringAttr>(value)) {
    out.String(text.str());
  } else if (const auto list = dyn_cast<ArrayAttr>(value)) {
    const size_t start = out.StartVector();
    for (const Attribute element : list)
      TAC_TRY(write(element, out));
    out.EndVector(start, /*typed=*/false, /*fixed=*/false);
  } else {
    return fail("a .tflite file can hold only numbers, flags, strings and lists of them");
  }
  return Error::success();
}

Expected<std::string> flexbufferOf(DictionaryAttr attributes) {
  flexbuffers::Builder out;
  const size_t start = out.StartMap();
  for (const mlir::NamedAttribute entry : attributes) {
    out.Key(entry.getName().str());
    TAC_TRY(within("the attribute " + entry.getName().getValue(), write(entry.getValue(), out)));
  }
  out.EndMap(start);
  out.Finish();
  return llvm::toStringRef(out.GetBuffer()).str();
}

Attribute read(flexbuffers::Reference value, mlir::Builder &builder) {
  if (value.IsBool())
    return builder.getBoolAttr(value.AsBool());
  if (value.IsIntOrUint())
    return builder.getI64IntegerAttr(value.AsInt64());
  if (value.IsFloat())
    return builder.getF64FloatAttr(value.AsDouble());
  if (value.IsString())
    return builder.getStringAttr(value.AsString().str());
  SmallVector<Attribute> elements;
  for (const size_t index : llvm::seq(value.AsVector().size()))
    elements.push_back(read(value.AsVector()[index], builder));
  return builder.getArrayAttr(elements);
}

void setMark(Operation *composite, FuncOp decomposition, DictionaryAttr options) {
  double macs = 0;
  for (Operation *op : operatorsOf(decomposition))
    macs += macsOf(op);
  mlir::Builder builder(composite->getContext());
  composite->setDiscardableAttr(
      mark::vendorOp,
      builder.getDictionaryAttr({builder.getNamedAttr("macs", builder.getF64FloatAttr(macs)),
                                 builder.getNamedAttr("options", options)}));
}

/// Returns the ops that compute `last` from `inputs` and constants, in their order.
Expected<SmallVector<Operation *>> opsBetween(ValueRange inputs, Operation *last) {
  llvm::SetVector<Operation *> ops;
  ops.insert(last);
  for (size_t index = 0; index < ops.size(); ++index) {
    for (const Value operand : ops[index]->getOperands()) {
      if (llvm::is_contained(inputs, operand) || isPseudo(operand.getDefiningOp()))
        continue;
      if (!operand.getDefiningOp() || hasEffects(operand.getDefiningOp()))
        return fail("its operands must be all the tensors that the replaced ops read");
      ops.insert(operand.getDefiningOp());
    }
  }
  SmallVector<Operation *> ordered(ops.begin(), ops.end());
  llvm::sort(ordered, std::mem_fn(&Operation::isBeforeInBlock));
  return ordered;
}

} // namespace

Expected<VendorOp> makeComposite(Operation *op, Operation *replaced) {
  const StringRef name = op->getName().getStringRef();
  TAC_ASSIGN(const auto ops, within(name, opsBetween(op->getOperands(), replaced)));
  TAC_ASSIGN(const std::string attributes, within(name, flexbufferOf(op->getAttrDictionary())));
  // A subgraph cannot take an absent tensor.
  const auto operands = llvm::filter_to_vector(
      op->getOperands(), [](Value operand) { return isa<mlir::TensorType>(operand.getType()); });
  OpBuilder builder(op);
  mlir::IRMapping copies;
  VendorOp made{
      createOp(builder, op->getLoc(), OpCode::STABLEHLO_COMPOSITE, op->getResultTypes(), operands,
               {builder.getNamedAttr("name", builder.getStringAttr(name)),
                builder.getNamedAttr("composite_attributes", builder.getStringAttr(attributes))}),
      copyAsFunction(ops, operands, replaced->getResults(), name, *op->getContext(), copies)};
  setMark(made.composite, *made.decomposition, op->getAttrDictionary());
  op->replaceAllUsesWith(made.composite);
  op->erase();
  return made;
}

void addDecomposition(VendorOp op, mlir::SymbolTable &symbols) {
  FuncOp function = op.decomposition.release();
  function.setPrivate();
  function->setAttr(mark::decomposition, mlir::UnitAttr::get(function.getContext()));
  for (Operation *each : operatorsOf(function))
    for (const StringRef key : {mark::device, mark::fp16, mark::pattern, mark::absorbed})
      each->removeDiscardableAttr(key);
  op.composite->setAttr("decomposition", mlir::FlatSymbolRefAttr::get(symbols.insert(function)));
}

Error markAsVendorOp(Operation *composite, FuncOp decomposition) {
  const Attribute stored = composite->getAttr("composite_attributes");
  const std::string text = isa_and_present<StringAttr>(stored)
                               ? cast<StringAttr>(stored).str()
                               : llvm::expectedToStdOptional(constBytesOf(stored)).value_or("");
  const ArrayRef<uint8_t> bytes = llvm::arrayRefFromStringRef(text);
  if (!flexbuffers::VerifyBuffer(bytes.data(), bytes.size()))
    return fail("its attributes are damaged");
  const flexbuffers::Map map = flexbuffers::GetRoot(bytes.data(), bytes.size()).AsMap();
  mlir::Builder builder(composite->getContext());
  mlir::NamedAttrList options;
  for (const size_t index : llvm::seq(map.size()))
    options.set(map.Keys()[index].AsKey(), read(map.Values()[index], builder));
  setMark(composite, decomposition, options.getDictionary(builder.getContext()));
  return Error::success();
}

} // namespace tac
