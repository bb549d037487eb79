#include "core/execute/InputShapes.h"

#include "core/execute/Instrument.h"
#include "core/execute/Runner.h"
#include "core/ir/Verifier.h"
#include "core/ir/Work.h"
#include "core/support/Text.h"

#include "mlir/IR/TypeUtilities.h"

namespace tac {
namespace {

Type withSizes(Type tensor, ArrayRef<int64_t> shape) {
  return withDetail(tensor, detail_key::storedShape, nullptr).clone(shape);
}

/// Applies `shapes` to the function's inputs, and returns the names that it used.
Expected<std::vector<std::string>> setInputs(FuncOp function, Entry &entry,
                                             const std::map<std::string, Shape> &shapes) {
  std::vector<std::string> used;
  for (auto [input, argument] : llvm::zip(entry.inputs, function.getArguments())) {
    for (const auto &[name, shape] : shapes) {
      if (name != input.name && name != input.tensorName &&
          (!name.empty() || entry.inputs.size() != 1))
        continue;
      TAC_TRY(within("<input_shape>", checkShape(shape)));
      if (mlir::failed(mlir::verifyCompatibleShape(
              input.type, RankedTensorType::get(shape, mlir::getElementTypeOrSelf(input.type)))))
        return fail(ErrorKind::BadOptions,
                    "<input_shape>: '{0}' cannot have shape {1}: only the dynamic sizes of its "
                    "shape {2} can change",
                    input.name, formatShape(shape), formatShape(storedShape(input.type)));
      argument.setType(input.type = withSizes(input.type, shape));
      used.push_back(name);
    }
  }
  return used;
}

/// Propagates the input shapes. A size stays dynamic, with the observed value as its stored size,
/// if data or an unfixed input can still change it.
Error followInputs(ModuleOp module, FuncOp function, const Entry &entry, const DeviceSet &devices) {
  const DenseSet<Value> computed = computedShapes(function);
  DenseSet<Value> open;
  for (const Value input : function.getArguments())
    if (!hasStaticShape(input.getType()))
      open.insert(input);
  SmallVector<Value> observed;
  for (Operation *op : operatorsOf(function)) {
    const bool followsOpen =
        !calleesOf(op).empty() ||
        llvm::any_of(op->getOperands(), [&](Value each) { return open.contains(each); });
    for (const Value result : op->getResults()) {
      if (followsOpen || computed.contains(result))
        open.insert(result);
      if (isa<RankedTensorType>(result.getType()) && !hasStaticShape(result.getType()) &&
          isObservable(result.getType()))
        observed.push_back(result);
    }
  }
  if (observed.empty())
    return Error::success();
  TAC_ASSIGN(const auto instrumented, instrumentedModel(module, entry, observed));
  const Samples samples = randomSamples(entry, 1);
  return runSamples({devices,
                     {{{instrumented->getBuffer(), "finding the shapes for <input_shape>"}, entry}},
                     samples},
                    [&](unsigned, int64_t, ArrayRef<Outputs> outputs) {
                      for (auto [tensor, buffer] : llvm::zip(observed, outputs[0])) {
                        const ArrayRef shape(buffer->shape, buffer->rank);
                        if (std::ssize(shape) == rankOf(tensor.getType()))
                          tensor.setType(open.contains(tensor)
                                             ? withDetail(tensor.getType(), detail_key::storedShape,
                                                          mlir::DenseI64ArrayAttr::get(
                                                              module.getContext(), shape))
                                             : withSizes(tensor.getType(), shape));
                      }
                      return Error::success();
                    });
}

} // namespace

Error fixInputShapes(ModuleOp module, const std::map<std::string, Shape> &shapes,
                     const DeviceSet &devices) {
  if (shapes.empty())
    return Error::success();
  TAC_ASSIGN(std::vector<Entry> entries, entriesOf(module));
  llvm::StringSet<> used;
  SmallVector<StringRef> names;
  for (Entry &entry : entries) {
    auto function = module.lookupSymbol<FuncOp>(entry.function);
    llvm::append_range(names, llvm::map_range(entry.inputs, std::mem_fn(&Entry::End::name)));
    TAC_ASSIGN(const std::vector<std::string> own, setInputs(function, entry, shapes));
    used.insert_range(own);
    if (!own.empty())
      TAC_TRY(followInputs(module, function, entry, devices));
    refreshType(function);
  }
  for (const std::string &name : llvm::make_first_range(shapes))
    if (!used.contains(name))
      return name.empty()
                 ? fail(ErrorKind::BadOptions,
                        "<input_shape>: the model has several inputs, so write NAME=SHAPE")
                 : fail(ErrorKind::BadOptions, "<input_shape>: the model has no input '{0}'; {1}",
                        name, didYouMean(name, names));
  return Error::success();
}

} // namespace tac
