#include "core/devices/patterns/Constraints.h"

#include "core/ir/Rounding.h"
#include "core/ir/Schema.h"
#include "core/support/Text.h"

#include "mlir/Dialect/PDL/IR/PDLTypes.h"

namespace tac {
namespace {

using Arguments = ArrayRef<mlir::PDLValue>;

Type typeOf(mlir::PDLValue argument) { return argument.cast<Value>().getType(); }

bool isSplat(Arguments arguments) {
  const std::optional<float> value = splatValue(arguments[0].cast<Value>());
  const std::optional<double> wanted = numberOf(arguments[1].cast<Attribute>());
  return value && wanted && std::abs(*value - *wanted) <= 1e-6 * std::abs(*wanted);
}

struct Constraint {
  StringRef name;
  /// One letter for each parameter: 'v' for a Value and 'a' for an Attr.
  StringRef parameters;
  bool (*holds)(Arguments);
};

constexpr Constraint constraints[] = {
    {"IsConstant", "v", [](Arguments given) { return foldsToConstant(given[0].cast<Value>()); }},
    {"IsQuantized", "v", [](Arguments given) { return isQuantized(typeOf(given[0])); }},
    {"IsSplat", "va", isSplat},
    {"HasRank", "va",
     [](Arguments given) {
       return static_cast<double>(rankOf(typeOf(given[0]))) == numberOf(given[1].cast<Attribute>());
     }},
    {"HaveSameShape", "vv", [](Arguments given) {
       return storedShape(typeOf(given[0])) == storedShape(typeOf(given[1]));
     }}};

} // namespace

Error checkCall(mlir::pdl::ApplyNativeConstraintOp call) {
  const auto *known = std::ranges::find(constraints, call.getName(), &Constraint::name);
  if (known == std::end(constraints))
    return fail("there is no constraint '{0}'; {1}", call.getName(),
                didYouMean(call.getName(),
                           llvm::map_to_vector(constraints, std::mem_fn(&Constraint::name))));
  std::string given;
  for (const Type type : call->getOperandTypes())
    given += isa<mlir::pdl::ValueType>(type)       ? 'v'
             : isa<mlir::pdl::AttributeType>(type) ? 'a'
                                                   : '?';
  if (given == known->parameters && call->getNumResults() == 0)
    return Error::success();
  return fail("{0} takes ({1}) and gives nothing", known->name,
              llvm::join(llvm::map_range(
                             known->parameters,
                             [](char kind) { return StringRef(kind == 'v' ? "Value" : "Attr"); }),
                         ", "));
}

void registerConstraints(mlir::PDLPatternModule &patterns) {
  for (const Constraint &constraint : constraints)
    patterns.registerConstraintFunction(
        constraint.name, mlir::PDLConstraintFunction([&](mlir::PatternRewriter &,
                                                         mlir::PDLResultList &, Arguments given) {
          // An absent optional operand is not a tensor, so the constraint fails.
          for (const auto [kind, argument] : llvm::zip(constraint.parameters, given))
            if (!argument || (kind == 'v' && !isa<mlir::TensorType>(typeOf(argument))))
              return mlir::failure();
          return mlir::success(constraint.holds(given));
        }));
}

} // namespace tac
