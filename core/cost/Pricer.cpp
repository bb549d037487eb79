#include "core/cost/Pricer.h"

#include "core/quantize/ScaleGroups.h"

namespace tac {
namespace {

/// Calls `visit` on the ops that make a constant, last first.
void forConstantChain(Value value, llvm::function_ref<void(Operation *)> visit) {
  for (Operation *op = value.getDefiningOp();; op = op->getOperand(0).getDefiningOp()) {
    visit(op);
    if (isPseudo(op))
      return;
  }
}

bool isKnownAhead(Value value) { return isPseudo(value.getDefiningOp()) || foldsToConstant(value); }

/// Copies `op` into `block`, with its constants, and with arguments for its other operands.
Operation *copyInto(mlir::Block &block, Operation *op) {
  OpBuilder builder(op->getContext());
  SmallVector<Value> operands;
  for (const Value operand : op->getOperands()) {
    Value copy = block.addArgument(operand.getType(), builder.getUnknownLoc());
    if (isKnownAhead(operand)) {
      SmallVector<Operation *> chain;
      forConstantChain(operand, [&](Operation *link) { chain.push_back(link); });
      mlir::IRMapping copies;
      builder.setInsertionPointToEnd(&block);
      for (Operation *link : llvm::reverse(chain))
        copy = builder.clone(*link, copies)->getResult(0);
    }
    operands.push_back(copy);
  }
  builder.setInsertionPointToEnd(&block);
  Operation *copy = createOp(builder, builder.getUnknownLoc(), operatorOf(op)->code,
                             op->getResultTypes(), operands, optionsOf(op).getValue());
  for (const StringRef key : {mark::fp16, mark::vendorOp})
    if (const Attribute value = op->getDiscardableAttr(key))
      copy->setDiscardableAttr(key, value);
  return copy;
}

Quantization provisionalParameters(Precision precision) {
  return {{1}, {precision == Precision::Uint8 ? 128 : 0}};
}

Type typeAt(Type tensor, Precision precision) {
  return isInteger(precision)
             ? withElements(tensor, activationStorage(precision), provisionalParameters(precision))
             : tensor;
}

/// Appends the steps of one op of a rewrite. `numbers` holds those of the tensors so far.
void append(Lowering &whole, const Lowering &part, Operation *op, DenseMap<Value, int> &numbers) {
  SmallVector<int> renumbered;
  for (const Value operand : op->getOperands())
    renumbered.push_back(numbers.lookup_or(operand, ModelGraph::outside));
  for (const Value result : op->getResults()) {
    const auto [entry, isNew] = numbers.try_emplace(result, whole.tensorCount);
    whole.tensorCount += isNew ? 1 : 0;
    renumbered.push_back(entry->second);
  }
  while (std::ssize(renumbered) < part.tensorCount)
    renumbered.push_back(whole.tensorCount++);
  for (Lowering::Step step : part.steps) {
    for (int &tensor : llvm::concat<int>(step.inputs, step.outputs))
      tensor = tensor == ModelGraph::outside ? tensor : renumbered[tensor];
    whole.verdict.costUs = whole.verdict.costUs.value_or(0) + step.costUs;
    whole.steps.push_back(std::move(step));
  }
  whole.weightBytes += part.weightBytes;
}

} // namespace

Lowering directLowering(const CanonicalOp &canonical, Verdict verdict) {
  Lowering lowering{std::move(verdict)};
  if (!lowering.verdict.costUs)
    return lowering;
  Lowering::Step &step = lowering.steps.emplace_back(
      Lowering::Step{canonical.description.get(), *lowering.verdict.costUs, {}, {}});
  for (const unsigned operand : llvm::seq(canonical.op->getNumOperands())) {
    step.inputs.push_back(lowering.tensorCount++);
    lowering.weightBytes += weightBytesOf(canonical, operand);
  }
  while (step.outputs.size() < canonical.op->getNumResults())
    step.outputs.push_back(lowering.tensorCount++);
  return lowering;
}

int64_t weightBytesOf(const CanonicalOp &canonical, unsigned operand) {
  return isConstant(canonical.op->getOperand(operand))
             ? canonical.description->view().input(operand).bytes()
             : 0;
}

CanonicalOp &Pricer::canonical(Operation *op, bool hasComputedShape) {
  SmallVector<uintptr_t, 24> key{static_cast<uintptr_t>(hasComputedShape), op->getNumResults(),
                                 static_cast<uintptr_t>(isHalf(op))};
  const auto add = [&](const auto &handle) {
    key.push_back(reinterpret_cast<uintptr_t>(handle.getAsOpaquePointer()));
  };
  const auto addOp = [&](Operation *each) {
    add(each->getName());
    add(optionsOf(each));
    llvm::for_each(each->getResultTypes(), add);
  };
  addOp(op);
  if (is(op, OpCode::STABLEHLO_COMPOSITE))
    add(op->getDiscardableAttr(mark::vendorOp));
  for (const Value operand : op->getOperands()) {
    if (isKnownAhead(operand))
      forConstantChain(operand, addOp);
    else
      add(operand.getType());
  }
  CanonicalOp &found =
      canonicalOps[StringRef(reinterpret_cast<const char *>(key.data()), key.size_in_bytes())];
  if (!found.op) {
    found.op = copyInto(found.block, op);
    found.description = std::make_unique<OpDescription>(found.op, hasComputedShape);
    found.lowerings.resize(2 * static_cast<size_t>(devices.size()));
  }
  return found;
}

CanonicalOp &Pricer::canonicalAt(CanonicalOp &original, Variant variant) {
  CanonicalOp *&found = original.variants[variant];
  if (found)
    return *found;
  mlir::Block scratch;
  Operation *op = copyInto(scratch, original.op);
  OpBuilder builder(op);
  if (variant.precision == Precision::Fp16) {
    op->setDiscardableAttr(mark::fp16, builder.getUnitAttr());
  } else if (!variant.isFloat()) {
    const auto parametersOf = [&](Value tensor) {
      const Scales rule = tensor.getDefiningOp() == op ? operatorOf(op)->scales : Scales::Free;
      return fixedParameters(rule, variant.precision)
          .value_or(provisionalParameters(variant.precision));
    };
    const IntegerForm form = variant.precision == Precision::Hybrid
                                 ? hybridFormOf(op, variant.storedBits(), /*readsWeights=*/false)
                                 : integerFormOf(op, variant, parametersOf, /*readsWeights=*/false);
    for (auto [operand, type] : llvm::zip(op->getOpOperands(), form.operands))
      if (operand.get().getType() != type)
        operand.set(constantAttribute(operand.get())
                        ? unroundedCopy(builder, operand.get(), type)
                        : scratch.addArgument(type, builder.getUnknownLoc()));
    adoptForm(op, form);
  }
  found = &canonical(op, original.description->hasComputedShape);
  return *found;
}

CanonicalOp &Pricer::canonicalConversion(Type tensor, Precision from, Precision to,
                                         bool hasComputedShape) {
  mlir::Block scratch;
  OpBuilder builder(tensor.getContext());
  builder.setInsertionPointToEnd(&scratch);
  const Location nowhere = builder.getUnknownLoc();
  if (!isInteger(from) && !isInteger(to)) {
    const Type half = withElements(tensor, Storage::FLOAT16);
    const bool narrows = to == Precision::Fp16;
    return canonical(createOp(builder, nowhere, OpCode::CAST, narrows ? half : tensor,
                              scratch.addArgument(narrows ? tensor : half, nowhere)),
                     hasComputedShape);
  }
  Operation *op =
      createConversion(builder, nowhere, scratch.addArgument(typeAt(tensor, from), nowhere),
                       typeAt(tensor, to))
          .getDefiningOp();
  if (from == Precision::Fp16 || to == Precision::Fp16)
    op->setDiscardableAttr(mark::fp16, builder.getUnitAttr());
  return canonical(op, hasComputedShape);
}

Expected<std::optional<Lowering>> Pricer::lowerBy(const Rewrite &rewrite, CanonicalOp &original,
                                                  int device, bool mustBeExact,
                                                  bool isFromLibrary) {
  mlir::Block scratch;
  OpBuilder builder(original.op->getContext());
  builder.setInsertionPointToEnd(&scratch);
  TAC_ASSIGN(const Rewritten rewritten, rewrite.apply(builder, original.op));
  if (rewritten.values.empty() || (rewritten.lossy && mustBeExact))
    return std::nullopt;

  Lowering lowering{{0.0, ""}, &rewrite};
  DenseMap<Value, int> numbers;
  for (const Value tensor :
       llvm::concat<const Value>(llvm::to_vector(original.op->getOperands()), rewritten.values))
    numbers.try_emplace(tensor, lowering.tensorCount++);
  for (Operation &op : scratch) {
    if (isPseudo(&op))
      continue;
    if (!operatorOf(&op))
      return fail("{0}: a library for the op sets TF and UNIFORM_QUANTIZED may hold only `tfl` "
                  "ops, not {1}",
                  devices[device].name(), describe(&op));
    op.setDiscardableAttrs(original.op->getDiscardableAttrDictionary());
    CanonicalOp &made = canonical(&op, original.description->hasComputedShape);
    // A function that gives back the op itself changes nothing.
    if (&made == &original && rewritten.values[0].getDefiningOp() == &op && lowering.steps.empty())
      return std::nullopt;
    TAC_ASSIGN(const Lowering *part, lower(made, device, isFromLibrary || rewrite.isFromLibrary));
    if (!part->verdict.costUs)
      return Lowering{{{},
                       llvm::formatv("after {0}, {1}",
                                     rewrite.isFromLibrary ? "its library function" : rewrite.name,
                                     part->verdict.reason),
                       part->verdict.wrongPrecision,
                       part->verdict.constraint}};
    append(lowering, *part, &op, numbers);
  }
  return lowering;
}

Expected<const Lowering *> Pricer::lower(CanonicalOp &canonical, int device, bool isFromLibrary) {
  std::unique_ptr<Lowering> &best =
      canonical.lowerings[device + (isFromLibrary ? devices.size() : 0)];
  if (best)
    return best.get();
  std::optional<Lowering> expanded;
  if (const Rewrite *function =
          libraries && !isFromLibrary ? libraries->expansionOf(canonical.op, device) : nullptr) {
    TAC_ASSIGN(expanded,
               lowerBy(*function, canonical, device, /*mustBeExact=*/false, isFromLibrary));
  }
  if (!expanded) {
    TAC_ASSIGN(Verdict verdict, devices[device].price(*canonical.description));
    expanded = directLowering(canonical, std::move(verdict));
  }
  best = std::make_unique<Lowering>(std::move(*expanded));
  if (rewrites == Rewrites::None)
    return best.get();
  const bool runsAsItIs = best->verdict.costUs.has_value();
  for (const Rewrite *rewrite : devices[device].spec.rewrites) {
    if (rewrite->runsInFloat && (runsAsItIs || device == devices.host()))
      continue;
    TAC_ASSIGN(std::optional<Lowering> other,
               lowerBy(*rewrite, canonical, device, runsAsItIs || rewrites == Rewrites::Exact,
                       isFromLibrary));
    if (!other)
      continue;
    if (other->verdict.costUs.value_or(INFINITY) < best->verdict.costUs.value_or(INFINITY))
      *best = std::move(*other);
    else if (!best->verdict.costUs && !best->verdict.wrongPrecision && !rewrite->runsInFloat)
      best->verdict.reason += "; " + other->verdict.reason;
  }
  return best.get();
}

Expected<bool> Pricer::hostDecodes(Type stored) {
  mlir::Block scratch;
  OpBuilder builder(stored.getContext());
  builder.setInsertionPointToEnd(&scratch);
  const Location nowhere = builder.getUnknownLoc();
  const Type dense = isSparse(stored) ? withDetail(stored, detail_key::sparsity, nullptr) : stored;
  for (const auto &[code, from, to] :
       {std::tuple(OpCode::DENSIFY, stored, dense),
        std::tuple(OpCode::DEQUANTIZE, dense, withElements(dense, Storage::FLOAT32))}) {
    if (from == to)
      continue;
    Operation *op = createOp(builder, nowhere, code, to,
                             createPseudo(builder, nowhere, Pseudo::ExternalConst, from));
    TAC_ASSIGN(const Lowering *lowering, lower(canonical(op, false), devices.host()));
    if (!lowering->verdict.costUs)
      return false;
  }
  return true;
}

} // namespace tac
