#include "core/check/PatternCase.h"

#include "core/generate/OpBuilders.h"
#include "core/generate/Sampler.h"
#include "core/ir/Schema.h"
#include "core/transforms/CleanUp.h"

namespace pdl = mlir::pdl;

namespace tac {
namespace {

class PatternBuilder {
public:
  PatternBuilder(pdl::PatternOp source, uint64_t seed) : graph(*source.getContext()), seed(seed) {
    for (pdl::ApplyNativeConstraintOp call : source.getOps<pdl::ApplyNativeConstraintOp>())
      if (call.getName() == "IsSplat")
        bindSplat(call.getArgs()[0], valueOf(call.getArgs()[1]));
  }

  bool add(pdl::OperationOp wanted) {
    const Operator *row = findOperator(wanted.getOpName().value_or("tfl.relu").drop_front(4));
    if (!row || !llvm::is_contained(generatedOps(), row->code) ||
        familyOf(row->code) == Family::Conversion || familyOf(row->code) == Family::Recurrent)
      return false;
    const Sizes sizes = sampleRecipe(row->code, Precision::F32, Scale::Small, seed).sizes;
    const auto operands = llvm::map_to_vector(wanted.getOperandValues(), sourceOf);
    Value input;
    for (const auto [index, operand] : llvm::enumerate(operands))
      if (!input && row->role(index) == Role::Activation && built.contains(operand) &&
          !isConstant(built[operand]))
        input = built[operand];
    if (!input)
      input = graph.input({sizes.batch, sizes.height, sizes.width, sizes.channels},
                          domainOf(row->code));
    if (!isFloat32(input.getType()) ||
        (rankOf(input.getType()) != 4 && familyOf(row->code) != Family::Unary &&
         familyOf(row->code) != Family::Binary))
      return false;
    const Value result = built[wanted.getOp()] = buildOp(graph, row->code, input, sizes);
    takeActivation(wanted, result.getDefiningOp());
    return wire(result.getDefiningOp(), operands, input);
  }

  ModelBuilder graph;

private:
  static Value sourceOf(Value operand) {
    return isa_and_present<pdl::ResultOp, pdl::ResultsOp>(operand.getDefiningOp())
               ? operand.getDefiningOp()->getOperand(0)
               : operand;
  }

  static Attribute valueOf(Value handle) {
    auto attribute = handle.getDefiningOp<pdl::AttributeOp>();
    return attribute ? attribute.getValueAttr() : nullptr;
  }

  void bindSplat(Value handle, Attribute number) {
    const double value = numberOf(number).value_or(0);
    built[sourceOf(handle)] = createConstant(graph.builder, graph.builder.getUnknownLoc(),
                                             RankedTensorType::get({}, graph.builder.getF32Type()),
                                             Bytes::own(std::vector{static_cast<float>(value)}));
  }

  /// Copies only the fused activation from the pattern, since other options would change the
  /// shapes.
  static void takeActivation(pdl::OperationOp wanted, Operation *op) {
    for (const auto [name, handle] :
         llvm::zip(wanted.getAttributeValueNames().getAsValueRange<StringAttr>(),
                   wanted.getAttributeValues()))
      if (name == "fused_activation_function")
        op->setAttr(name,
                    valueOf(handle) ? valueOf(handle) : StringAttr::get(op->getContext(), "NONE"));
  }

  bool wire(Operation *op, ArrayRef<Value> operands, Value input) {
    // The builder has put the input first.
    if (operands.size() == 2 && familyOf(operatorOf(op)->code) == Family::Binary &&
        built.lookup(operands[1]) == input)
      op->setOperands({op->getOperand(1), input});
    for (auto [use, operand] : llvm::zip(op->getOpOperands(), operands)) {
      const Value known = built.try_emplace(operand, use.get()).first->second;
      if (known.getType() != use.get().getType() && rankOf(known.getType()) != 0)
        return false;
      use.set(known);
    }
    return true;
  }

  uint64_t seed;
  DenseMap<Value, Value> built;
};

} // namespace

Expected<std::optional<GeneratedModel>> generateModel(const VendorPattern &pattern,
                                                      Precision precision, uint64_t seed) {
  pdl::PatternOp source = pattern.source;
  PatternBuilder builder(source, seed);
  for (const pdl::OperationOp op : source.getOps<pdl::OperationOp>()) {
    if (!builder.add(op))
      return std::nullopt;
    if (op == source.getRewriter().getRoot().getDefiningOp())
      break;
  }
  return GeneratedModel::from(std::move(builder.graph).finish(), precision, {});
}

} // namespace tac
