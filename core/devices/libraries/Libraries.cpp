#include "core/devices/libraries/Libraries.h"

#include "core/devices/libraries/Site.h"
#include "core/devices/libraries/Specialize.h"
#include "core/formats/mlir/MlirText.h"
#include "core/transforms/CleanUp.h"

namespace tac {
namespace {

// The files of sdk/libraries, as nativeText, tfStaticText, tfDynamicText and xlaText.
#include "SdkLibraries.inc"

const char *sdkLibrary(Method method, Opset opset) {
  const bool isStatic = method == Method::Ptq || method == Method::Qat;
  if (opset == Opset::UniformQuantized)
    return nativeText;
  if (opset == Opset::Xla)
    return method == Method::Ptq ? xlaText : nullptr;
  return isStatic ? tfStaticText : method == Method::Drq ? tfDynamicText : nullptr;
}

Expected<mlir::OwningOpRef<ModuleOp>> parseLibrary(StringRef text, StringRef origin,
                                                   MLIRContext &context) {
  TAC_ASSIGN(mlir::OwningOpRef<ModuleOp> library, readText(text, origin, context));
  for (FuncOp function : library->getOps<FuncOp>()) {
    const StringRef name = textMark(function, mark::implements);
    if (function->hasAttr(mark::implements) && !findOperator(name))
      return fail("{0}: @{1} implements '{2}', which is not an op", origin, function.getName(),
                  name);
    function.setVisibility(name.empty() ? mlir::SymbolTable::Visibility::Private
                                        : mlir::SymbolTable::Visibility::Public);
  }
  TAC_TRY(within(origin, inlineCalls(*library)));
  cleanUp(*library);
  if (library->getBody()->empty())
    return fail("{0}: none of its functions has a {1}", origin, mark::implements);
  return library;
}

} // namespace

bool isQuantizedBy(Method method, Operation *op) {
  if (op->getNumResults() != 1)
    return false;
  if (method == Method::Ptq || method == Method::Qat)
    return isInteger(precisionOf(op)) && llvm::none_of(op->getOperandTypes(), isVariable);
  if (method == Method::Drq)
    return precisionOf(op) == Precision::Hybrid;
  const Site site(op);
  return method != Method::None && site.operand("stored_weights") != site.operand("weights");
}

void Libraries::add(int device, ModuleOp library, bool isOwn, const std::string &description) {
  for (const FuncOp function : library.getOps<FuncOp>()) {
    const auto expand = [function, description](OpBuilder &builder, Operation *op) {
      return within(description, specialize(builder, function, op));
    };
    functions[device].push_back(
        {function, isOwn, {"library", expand, /*runsInFloat=*/false, /*isFromLibrary=*/true}});
  }
}

Expected<Libraries> Libraries::load(const DeviceSet &devices, Method method,
                                    std::optional<Opset> opset, MLIRContext &context) {
  Libraries result;
  result.method = method;
  result.functions.resize(devices.size());
  DenseMap<const char *, ModuleOp> parsed;
  for (const int device : llvm::seq(devices.size())) {
    const Opset own = result.opsets.emplace_back(opset.value_or(devices[device].spec.opset));
    const std::string description =
        llvm::formatv("the library of {0} for the method {1} and the op set {2}",
                      devices[device].name(), nameOf(method), nameOf(own));
    TAC_ASSIGN(const std::optional<SpecSource> text,
               within(description, devices[device].library(method, own)));
    const char *inherited = sdkLibrary(method, own);
    if (!text && !inherited)
      return fail("{0} is missing: the device names none, and the SDK has none", description);
    if (text) {
      TAC_ASSIGN(result.modules.emplace_back(),
                 within(description, parseLibrary(text->text, text->path, context)));
      result.add(device, *result.modules.back(), /*isOwn=*/true, description);
    }
    if (inherited && !parsed.contains(inherited)) {
      TAC_ASSIGN(result.modules.emplace_back(),
                 parseLibrary(inherited, "the SDK's library", context));
      parsed[inherited] = *result.modules.back();
    }
    if (inherited)
      result.add(device, parsed[inherited], /*isOwn=*/false, description);
  }
  return result;
}

const Libraries::Function *Libraries::functionFor(Operation *op, int device) const {
  if (!isQuantizedBy(method, op))
    return nullptr;
  const auto found = llvm::find_if(
      functions[device], [&](const Function &function) { return implements(function.op, op); });
  return found == functions[device].end() ? nullptr : &*found;
}

const Rewrite *Libraries::expansionOf(Operation *op, int device) const {
  const Function *function = opsets[device] == Opset::Xla ? nullptr : functionFor(op, device);
  return function ? &function->rewrite : nullptr;
}

Expected<bool> Libraries::covers(Operation *op, int device) const {
  if (opsets[device] == Opset::UniformQuantized)
    return true;
  const Function *function = functionFor(op, device);
  if (!function)
    return false;
  mlir::Block scratch;
  OpBuilder builder(op->getContext());
  builder.setInsertionPointToEnd(&scratch);
  TAC_ASSIGN(const Rewritten body, function->rewrite.apply(builder, op));
  return !body.values.empty();
}

} // namespace tac
