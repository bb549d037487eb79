#include "core/ir/Versions.h"

#include "core/ir/Schema.h"
#include "core/ir/Tensors.h"

namespace tac {
namespace {

Type operandType(Operation *op, unsigned index) {
  const Value operand = operandAt(op, index);
  return operand ? operand.getType() : nullptr;
}

bool hasStorage(Type tensor, StringRef names) {
  return tensor && (names == "present" ||
                    llvm::is_contained(llvm::split(names, ','), shortName(storageOf(tensor))));
}

bool isPerChannel(Operation *op) {
  const Type tensor = is(op, OpCode::QUANTIZE)
                          ? op->getResult(0).getType()
                          : operandType(op, is(op, OpCode::DEQUANTIZE) ? 0 : 1);
  return quantizationOf(tensor).isPerChannel();
}

bool rescalesUp(Operation *op) {
  const auto scale = [](Type tensor) {
    const Quantization quantization = quantizationOf(tensor);
    return quantization.scales.empty() ? 0 : quantization.scales[0];
  };
  const float result = scale(op->getResult(0).getType());
  return result != 0 && scale(operandType(op, 0)) * scale(operandType(op, 1)) / result >= 1;
}

/// A term is one of the words below, `rank>N`, an option that is not zero, or a list of element
/// types. Types are those of operand 0, or of operand N after `N:`, or of result N after `rN:`.
bool holds(Operation *op, StringRef term) {
  if (term.consume_front("!"))
    return !holds(op, term);
  const Type first = operandType(op, 0);
  if (auto [place, names] = term.split(':'); !names.empty())
    return hasStorage(place.consume_front("r") ? op->getResult(place[0] - '0').getType()
                                               : operandType(op, place[0] - '0'),
                      names);
  if (term.consume_front("rank>"))
    return rankOf(first) > term[0] - '0';
  if (term == "plain")
    return !isQuantized(first);
  if (term == "hybrid")
    return hasStorage(first, "f32") && hasStorage(operandType(op, 1), "i8");
  if (term == "per_channel")
    return isPerChannel(op);
  if (term == "sparse")
    return isSparse(operandType(op, 1));
  if (term == "grouped")
    return rankOf(first) == 4 && dimension(first, 3) != dimension(operandType(op, 1), 3);
  if (term == "dilated")
    return intOption(op, "dilation_w_factor") != 1 || intOption(op, "dilation_h_factor") != 1;
  if (term == "two_operands")
    return op->getNumOperands() == 2;
  if (term == "rescales_up")
    return rescalesUp(op);
  if (term == "any_5d")
    return llvm::any_of(op->getOperandTypes(), [](Type type) { return rankOf(type) == 5; });
  if (term == "broadcasts_5d")
    return std::max(rankOf(first), rankOf(operandType(op, 1))) > 4 &&
           storedShape(first) != storedShape(operandType(op, 1));
  return hasStorage(first, term) || intOption(op, term) != 0;
}

} // namespace

int neededVersion(Operation *op) {
  for (StringRef rules = operatorOf(op)->versions; !rules.empty();) {
    StringRef rule;
    std::tie(rule, rules) = rules.split(' ');
    const auto [number, condition] = rule.split('=');
    int version = 0;
    if (llvm::all_of(llvm::split(condition, '&'),
                     [&](StringRef term) { return holds(op, term); }) &&
        llvm::to_integer(number, version))
      return version;
  }
  return 1;
}

int versionOf(Operation *op) {
  const auto given = optionsOf(op).getAs<mlir::IntegerAttr>(option::version);
  return std::max(neededVersion(op),
                  given ? static_cast<int>(given.getValue().getLimitedValue(INT32_MAX)) : 1);
}

llvm::VersionTuple oldestRuntime(ModuleOp module) {
  DenseSet<std::pair<const Operator *, int>> used;
  for (const FuncOp function : module.getOps<FuncOp>())
    for (Operation *op : operatorsOf(function))
      used.insert({operatorOf(op), versionOf(op)});
  llvm::VersionTuple oldest(1, 5, 0);
  for (const auto &[row, version] : used) {
    SmallVector<StringRef, 16> releases;
    row->releases.split(releases, ' ');
    for (const auto [index, text] : llvm::enumerate(releases)) {
      llvm::VersionTuple release;
      const bool counts =
          std::cmp_equal(index + 1, version) || std::cmp_greater(version, releases.size());
      if (counts && !release.tryParse(text))
        oldest =
            std::max(oldest, llvm::VersionTuple(release.getMajor(), release.getMinor().value_or(0),
                                                release.getSubminor().value_or(0)));
    }
  }
  return oldest;
}

} // namespace tac
