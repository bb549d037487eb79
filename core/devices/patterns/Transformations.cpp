#include "core/devices/patterns/Transformations.h"

#include "core/devices/patterns/Constraints.h"
#include "core/formats/mlir/MlirText.h"
#include "core/support/Text.h"

#include "mlir/Dialect/IRDL/IR/IRDL.h"
#include "mlir/Dialect/IRDL/IRDLLoading.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/Dialect/PDLInterp/IR/PDLInterp.h"
#include "mlir/IR/Verifier.h"

namespace irdl = mlir::irdl;
namespace pdl = mlir::pdl;

namespace tac {
namespace {

constexpr size_t maxPatterns = 1024, maxMatchedOps = 32;

Error verified(Operation *op) {
  return withDiagnostics(*op->getContext(), [&] { return mlir::verify(op); });
}

Error checkDialect(irdl::DialectOp dialect) {
  MLIRContext &context = *dialect.getContext();
  const StringRef name = dialect.getSymName();
  // LiteRT gives composites named odml.* meanings of its own.
  if (context.getLoadedDialect(name) || llvm::is_contained(context.getAvailableDialects(), name) ||
      llvm::is_contained({"odml", "tac"}, name))
    return fail("the dialect name '{0}' is taken", name);
  if (!mlir::Dialect::isValidNamespace(name))
    return fail("'{0}' cannot be the name of a dialect", name);
  if (dialect.walk([](irdl::CPredOp) { return mlir::WalkResult::interrupt(); }).wasInterrupted())
    return fail("irdl.c_pred needs a C++ compiler, so the dialect '{0}' cannot use it", name);
  return Error::success();
}

Error checkOpName(pdl::OperationOp op, const llvm::StringSet<> &vendorOps) {
  const std::optional<StringRef> name = op.getOpName();
  const bool isMade = isa<pdl::RewriteOp>(op->getParentOp());
  if (!name || (isMade && vendorOps.contains(*name)) ||
      (name->starts_with("tfl.") && op.getContext()->isOperationRegistered(*name)))
    return Error::success();
  if (vendorOps.contains(*name))
    return fail("it matches {0}, but patterns match only `tfl` ops", *name);
  SmallVector<StringRef> known(vendorOps.keys());
  for (const Operator &row : allOperators())
    known.push_back(
        op.getContext()->getLoadedDialect<TflDialect>()->nameOf(row.code).getStringRef());
  return fail("there is no op '{0}'; {1}", *name, didYouMean(*name, known));
}

/// Rejects a reference to a result that a new op lacks, which would become a null operand.
Error checkResult(pdl::OperationOp source, std::optional<uint32_t> index) {
  if (!source || !index || !isa<pdl::RewriteOp>(source->getParentOp()))
    return Error::success();
  const bool isCounted =
      llvm::all_of(source.getTypeValues().getTypes(), llvm::IsaPred<pdl::TypeType>);
  return *index < (isCounted ? source.getTypeValues().size() : 1)
             ? Error::success()
             : fail("it uses result {0} of a new op, whose type it does not give", *index);
}

Error checkStep(Operation *step, const llvm::StringSet<> &vendorOps) {
  if (auto op = dyn_cast<pdl::OperationOp>(step))
    return checkOpName(op, vendorOps);
  if (auto call = dyn_cast<pdl::ApplyNativeConstraintOp>(step))
    return checkCall(call);
  if (auto result = dyn_cast<pdl::ResultOp>(step))
    return checkResult(result.getParent().getDefiningOp<pdl::OperationOp>(), result.getIndex());
  if (auto results = dyn_cast<pdl::ResultsOp>(step))
    return checkResult(results.getParent().getDefiningOp<pdl::OperationOp>(), results.getIndex());
  if (auto rewrite = dyn_cast<pdl::RewriteOp>(step);
      isa<pdl::ApplyNativeRewriteOp>(step) || (rewrite && rewrite.getName()))
    return fail("it calls a native rewrite, and the driver has none");
  return Error::success();
}

Error compile(VendorPattern &pattern, const llvm::StringSet<> &vendorOps) {
  TAC_TRY(verified(pattern.source));
  SmallVector<Operation *> steps;
  pattern.source.walk([&](Operation *step) { steps.push_back(step); });
  for (Operation *step : steps)
    TAC_TRY(checkStep(step, vendorOps));

  const Value rootValue = pattern.source.getRewriter().getRoot();
  auto root = rootValue ? rootValue.getDefiningOp<pdl::OperationOp>() : nullptr;
  const Operator *row =
      root && root.getOpName() ? findOperator(root.getOpName()->drop_front(4)) : nullptr;
  if (!row)
    return fail("it must rewrite a root that names an operator, such as tfl.mul");
  pattern.root = row->code;
  pattern.depth = llvm::range_size(pattern.source.getOps<pdl::OperationOp>()) - 1;
  if (pattern.depth >= maxMatchedOps)
    return fail("a pattern is limited to {0} matched ops", maxMatchedOps);

  mlir::OwningOpRef<ModuleOp> alone = ModuleOp::create(pattern.source.getLoc());
  alone->push_back(pattern.source->clone());
  mlir::PDLPatternModule module(std::move(alone));
  registerConstraints(module);
  pattern.compiled = mlir::RewritePatternSet(std::move(module));
  return Error::success();
}

} // namespace

Error Transformations::addDialects(ModuleOp module, llvm::StringSet<> &vendorOps) {
  for (irdl::DialectOp dialect : module.getOps<irdl::DialectOp>()) {
    TAC_TRY(verified(dialect));
    if (Operation *earlier = dialects.lookup(dialect.getSymName())) {
      if (!mlir::OperationEquivalence::isEquivalentTo(earlier, dialect,
                                                      mlir::OperationEquivalence::IgnoreLocations))
        return fail("another backend defines the dialect '{0}' differently", dialect.getSymName());
    } else {
      TAC_TRY(checkDialect(dialect));
      ModuleOp alone = *modules.emplace_back(ModuleOp::create(dialect.getLoc()));
      alone.push_back(dialect->clone());
      TAC_TRY(withDiagnostics(*module.getContext(), [&] { return irdl::loadDialects(alone); }));
      dialects[dialect.getSymName()] = dialect;
    }
    for (irdl::OperationOp op : dialect.getOps<irdl::OperationOp>())
      vendorOps.insert((dialect.getSymName() + "." + op.getSymName()).str());
  }
  return Error::success();
}

Error Transformations::addPatterns(ModuleOp module, StringRef origin, int device,
                                   const llvm::StringSet<> &vendorOps) {
  for (Operation &op : module.getOps()) {
    if (isa<irdl::DialectOp>(op))
      continue;
    auto source = dyn_cast<pdl::PatternOp>(op);
    if (!source)
      return fail("{0}: it may hold only pdl.pattern and irdl.dialect, not {1}", origin,
                  op.getName());
    if (patterns.size() == maxPatterns)
      return fail("{0}: the devices in use are limited to {1} patterns", origin, maxPatterns);
    const auto symbol = op.getAttrOfType<StringAttr>("sym_name");
    std::string name = symbol ? symbol.str() : "pattern_" + std::to_string(patterns.size());
    if (find(device, name))
      return fail("{0}: two patterns are named {1}", origin, name);
    VendorPattern &pattern = patterns.emplace_back(VendorPattern{
        .name = std::move(name), .origin = origin.str(), .device = device, .source = source});
    TAC_TRY(within(pattern.str(), compile(pattern, vendorOps)));
  }
  return Error::success();
}

Error Transformations::addDevice(const Device &device, int index, MLIRContext &context) {
  TAC_ASSIGN(const std::vector<SpecSource> texts, device.transformations());
  if (!texts.empty())
    context.loadDialect<irdl::IRDLDialect, pdl::PDLDialect, mlir::pdl_interp::PDLInterpDialect>();
  // Patterns are verified against the ops that they make, so all dialects come first.
  llvm::StringSet<> vendorOps;
  SmallVector<ModuleOp> parsed;
  for (const SpecSource &text : texts) {
    TAC_ASSIGN(modules.emplace_back(), parseText(text.text, text.path, context, Verifies::No));
    parsed.push_back(*modules.back());
    TAC_TRY(within(text.path, addDialects(parsed.back(), vendorOps)));
  }
  for (const auto [text, module] : llvm::zip(texts, parsed))
    TAC_TRY(addPatterns(module, text.path, index, vendorOps));
  for (const StringRef name : device.spec.ops.keys())
    if (name.contains('.') && !name.contains(':') && !vendorOps.contains(name))
      return fail("{0}: none of its `dialects` has the op '{1}'; {2}", device.spec.path, name,
                  didYouMean(name, SmallVector<StringRef>(vendorOps.keys())));
  return Error::success();
}

Expected<Transformations> Transformations::load(const DeviceSet &devices, MLIRContext &context) {
  Transformations result;
  for (const int device : llvm::seq(devices.size()))
    TAC_TRY(result.addDevice(devices[device], device, context));
  return result;
}

const VendorPattern *Transformations::find(int device, StringRef name) const {
  const auto found = llvm::find_if(patterns, [&](const VendorPattern &pattern) {
    return pattern.device == device && pattern.name == name;
  });
  return found == patterns.end() ? nullptr : &*found;
}

} // namespace tac
