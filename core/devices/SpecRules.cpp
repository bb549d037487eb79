#include "core/devices/SpecRules.h"

#include "core/support/Text.h"

namespace tac {
namespace {

using Failure = std::optional<std::string>;

Failure checkPrecision(const OpRule &rule, const OpDescription &op) {
  if (rule.precisions.contains(op.precision))
    return std::nullopt;
  SmallVector<StringRef> offered;
  for (const Precision precision : allPrecisions)
    if (rule.precisions.contains(precision))
      offered.push_back(nameOf(precision));
  return llvm::formatv("it runs {0} at {1}, not {2}", op.row.name(),
                       offered.empty() ? "no precision" : llvm::join(offered, " or "),
                       nameOf(op.precision));
}

Failure checkTensor(const OpRule &rule, const TensorView &tensor) {
  const auto storage = static_cast<Storage>(tensor.type());
  if (!rule.types.empty() && !llvm::is_contained(rule.types, storage))
    return llvm::formatv("it has no {0} tensors", shortName(storage));
  if (rule.maxRank && tensor.rank() > *rule.maxRank)
    return llvm::formatv("rank {0} is above {1}", tensor.rank(), *rule.maxRank);
  if (!rule.perChannel && tensor.scales().size() > 1)
    return "it has no scales per channel";
  if (!rule.blockwise && tensor.isQuantized() && tensor.scales().empty())
    return "it has no scales in blocks";
  return std::nullopt;
}

Failure checkOperands(const OpRule &rule, const OpDescription &op) {
  const OpView view = op.view();
  for (const Role role : rule.required)
    if (const std::optional<unsigned> index = op.row.operandWith(role);
        index && !view.hasInput(*index))
      return llvm::formatv("operand {0} must be given", *index);
  if (rule.minRank && view.outputCount() > 0 && view.output().rank() < *rule.minRank)
    return llvm::formatv("rank {0} is below {1}", view.output().rank(), *rule.minRank);
  for (size_t index = 0; index < view.inputCount(); ++index) {
    if (!view.hasInput(index))
      continue;
    if (Failure failure = checkTensor(rule, view.input(index)))
      return failure;
    if (llvm::is_contained(rule.constant, op.row.role(index)) && !view.input(index).isConstant())
      return llvm::formatv("operand {0} must be constant", index);
  }
  for (size_t index = 0; index < view.outputCount(); ++index)
    if (Failure failure = checkTensor(rule, view.output(index)))
      return failure;
  return std::nullopt;
}

Failure checkAttribute(const AttributeRule &rule, const TacAttribute &attribute) {
  const StringRef text(attribute.text, attribute.text_bytes);
  const auto notAmong = [&](StringRef value) {
    return llvm::formatv("{0} {1} is not {2}", attribute.name, value,
                         llvm::join(rule.oneOf, " or "))
        .str();
  };
  if (!text.empty() && !rule.oneOf.empty() && llvm::none_of(rule.oneOf, [&](StringRef allowed) {
        return allowed.equals_insensitive(text);
      }))
    return notAmong(text);
  for (const double value : ArrayRef(attribute.numbers, attribute.number_count)) {
    if (rule.max && value > *rule.max)
      return llvm::formatv("{0} {1} is above {2}", attribute.name, formatNumber(value),
                           formatNumber(*rule.max));
    if (rule.min && value < *rule.min)
      return llvm::formatv("{0} {1} is below {2}", attribute.name, formatNumber(value),
                           formatNumber(*rule.min));
    // Float options are stored in 32 bits.
    const auto equals = [&](StringRef allowed) {
      double wanted = 0;
      return !allowed.getAsDouble(wanted) &&
             (wanted == value || static_cast<float>(wanted) == value);
    };
    if (text.empty() && !rule.oneOf.empty() && llvm::none_of(rule.oneOf, equals))
      return notAmong(formatNumber(value));
  }
  return std::nullopt;
}

} // namespace

std::optional<std::string> failedConstraint(const OpRule &rule, const OpDescription &op) {
  const TacOp &raw = *op.view().raw;
  if (Failure failure = checkPrecision(rule, op))
    return failure;
  if (rule.staticShapes && op.hasComputedShape)
    return "a shape is computed at run time";
  if (Failure failure = checkOperands(rule, op))
    return failure;
  for (const TacAttribute *attribute : ArrayRef(raw.attributes, raw.attribute_count))
    if (const auto limit = rule.attributes.find(attribute->name); limit != rule.attributes.end())
      if (Failure failure = checkAttribute(limit->second, *attribute))
        return failure;
  if (rule.maxVersion && raw.version > *rule.maxVersion)
    return llvm::formatv("operator version {0} is above {1}", raw.version, *rule.maxVersion);
  return std::nullopt;
}

TacSpecCost costBySpec(const OpRule &rule, const OpDescription &op) {
  const CostTerms &terms = rule.costs[static_cast<size_t>(op.precision)];
  return {.size = TAC_END_OF(TacSpecCost, memory_us),
          .fixed_us = terms.fixedUs.value_or(0),
          .compute_us = terms.macsPerUs ? op.view().macs() / *terms.macsPerUs : 0,
          .memory_us = terms.gbPerS ? op.view().raw->traffic_bytes / (*terms.gbPerS * 1000) : 0};
}

} // namespace tac
