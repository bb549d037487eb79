#include "core/devices/SpecRules.h"

#include "core/support/Text.h"

namespace tac {
namespace {

/// Describes how the value breaks the rule, as in "is above 3", or returns "" if it does not.
std::string faultOf(const ValueRule &rule, double value, bool checksList) {
  if (rule.max && value > *rule.max)
    return "is above " + formatNumber(*rule.max);
  if (rule.min && value < *rule.min)
    return "is below " + formatNumber(*rule.min);
  if (rule.multipleOf && std::fmod(value, *rule.multipleOf) != 0)
    return "is not a multiple of " + formatNumber(*rule.multipleOf);
  // Float options are stored in 32 bits.
  const auto equals = [&](StringRef allowed) {
    double wanted = 0;
    return !allowed.getAsDouble(wanted) && (wanted == value || static_cast<float>(wanted) == value);
  };
  return checksList && !rule.oneOf.empty() && llvm::none_of(rule.oneOf, equals)
             ? "is not " + llvm::join(rule.oneOf, " or ")
             : "";
}

class RuleChecker {
public:
  RuleChecker(const OpRule &rule, const OpDescription &op,
              llvm::function_ref<bool(StringRef)> isWaived)
      : rule(rule), op(op), view(op.view()), isWaived(isWaived) {}

  std::optional<Obstacle> run() && {
    checkPrecision();
    if (found)
      return std::move(found);
    if (rule.staticShapes && op.hasComputedShape)
      note("static_shapes", "a shape is computed at run time");
    checkOperands();
    for (const TacAttribute *attribute : ArrayRef(view.raw->attributes, view.raw->attribute_count))
      if (const auto limit = rule.attributes.find(attribute->name); limit != rule.attributes.end())
        checkAttribute(limit->second, *attribute);
    if (!rule.shapes.empty())
      for (const Quantities sizes(op); const auto &[quantity, limit] : rule.shapes)
        checkNumber(nameOf(quantity), limit, sizes[quantity], /*checksList=*/true);
    if (rule.maxVersion && view.raw->version > *rule.maxVersion)
      note("max_version", "operator version {0} is above {1}", view.raw->version, *rule.maxVersion);
    return std::move(found);
  }

private:
  template <typename... Args>
  void note(StringRef constraint, const char *format, Args &&...args) {
    if (!found && !isWaived(constraint))
      found = Obstacle{constraint.str(), llvm::formatv(format, std::forward<Args>(args)...)};
  }

  void checkPrecision() {
    if (rule.precisions.contains(op.precision))
      return;
    SmallVector<StringRef> offered;
    for (const Precision precision : allPrecisions)
      if (rule.precisions.contains(precision))
        offered.push_back(nameOf(precision));
    note(nameOf(op.precision), "it runs {0} at {1}, not {2}", op.kind(),
         offered.empty() ? "no precision" : llvm::join(offered, " or "), nameOf(op.precision));
  }

  void checkTensor(const TensorView &tensor) {
    const auto storage = static_cast<Storage>(tensor.type());
    if (!rule.types.empty() && !llvm::is_contained(rule.types, storage))
      note("types", "it has no {0} tensors", shortName(storage));
    if (rule.maxRank && tensor.rank() > *rule.maxRank)
      note("max_rank", "rank {0} is above {1}", tensor.rank(), *rule.maxRank);
    if (!rule.perChannel && tensor.scales().size() > 1)
      note("per_channel", "it has no scales per channel");
    if (!rule.blockwise && tensor.isQuantized() && tensor.scales().empty())
      note("blockwise", "it has no scales in blocks");
  }

  void checkWeights(const TensorView &weights) {
    const auto storage = static_cast<Storage>(weights.type());
    if (!rule.weightTypes.empty() && !llvm::is_contained(rule.weightTypes, storage))
      note("weight_types", "it has no {0} weights", shortName(storage));
    if (rule.symmetricWeights && storage != Storage::UINT8 &&
        llvm::any_of(weights.zeroPoints(), [](int64_t zero) { return zero != 0; }))
      note("symmetric_weights", "signed weights must have the zero point 0");
  }

  void checkInput(size_t index) {
    const TensorView input = view.input(index);
    const Role role = op.row.role(index);
    checkTensor(input);
    if (llvm::is_contained(rule.constant, role) && !input.isConstant())
      note("constant", "operand {0} must be constant", index);
    if (role == Role::Weights)
      checkWeights(input);
    if (rule.sameQuantization && role == Role::Activation && view.outputCount() > 0 &&
        !input.isQuantizedLike(view.output()))
      note("same_quantization", "inputs and output must have the same quantization");
  }

  void checkOperands() {
    for (const Role role : rule.required)
      if (const std::optional<unsigned> index = op.row.operandWith(role);
          index && !view.hasInput(*index))
        note("required", "operand {0} must be given", *index);
    if (rule.minRank && view.outputCount() > 0 && view.output().rank() < *rule.minRank)
      note("min_rank", "rank {0} is below {1}", view.output().rank(), *rule.minRank);
    for (size_t index = 0; index < view.inputCount(); ++index)
      if (view.hasInput(index))
        checkInput(index);
    for (size_t index = 0; index < view.outputCount(); ++index)
      checkTensor(view.output(index));
  }

  void checkNumber(StringRef name, const ValueRule &limit, double value, bool checksList) {
    if (const std::string fault = faultOf(limit, value, checksList); !fault.empty())
      note(name, "{0} {1} {2}", name, formatNumber(value), fault);
  }

  void checkAttribute(const ValueRule &limit, const TacAttribute &attribute) {
    const StringRef text(attribute.text, attribute.text_bytes);
    if (!text.empty() && !limit.oneOf.empty() && llvm::none_of(limit.oneOf, [&](StringRef allowed) {
          return allowed.equals_insensitive(text);
        }))
      note(attribute.name, "{0} {1} is not {2}", attribute.name, text,
           llvm::join(limit.oneOf, " or "));
    for (const double value : ArrayRef(attribute.numbers, attribute.number_count))
      checkNumber(attribute.name, limit, value, /*checksList=*/text.empty());
  }

  const OpRule &rule;
  const OpDescription &op;
  OpView view;
  llvm::function_ref<bool(StringRef)> isWaived;
  std::optional<Obstacle> found;
};

} // namespace

std::optional<Obstacle> findObstacle(const OpRule &rule, const OpDescription &op,
                                     llvm::function_ref<bool(StringRef)> isWaived) {
  return RuleChecker(rule, op, isWaived).run();
}

TacSpecCost costBySpec(const OpRule &rule, const OpDescription &op) {
  const CostTerms &terms = rule.costs[static_cast<size_t>(op.precision)];
  return {.size = TAC_END_OF(TacSpecCost, memory_us),
          .fixed_us = terms.fixedUs.value_or(0),
          .compute_us = terms.macsPerUs ? op.view().macs() / *terms.macsPerUs : 0,
          .memory_us = terms.gbPerS ? op.view().raw->traffic_bytes / (*terms.gbPerS * 1000) : 0};
}

} // namespace tac
