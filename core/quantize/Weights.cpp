#include "core/quantize/Weights.h"

#include "core/ir/Blocks.h"
#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/ir/Schema.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/IntegerForm.h"
#include "core/quantize/WeightRounding.h"
#include "core/support/Parallel.h"
#include "core/support/Spill.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;

/// Smaller weights would gain a few bytes and lose accuracy.
constexpr int64_t minWeightElements = 1024;
/// For fp16, only what outweighs its DEQUANTIZE op.
constexpr int64_t minHalfElements = 64;
/// LiteRT's kernels for blocks work on this many elements and rows at a time.
constexpr int64_t kernelBlockMultiple = 32, kernelLeastRows = 4;

/// More rounded weights than this wait in a file until the model is written.
constexpr int64_t maxElementsInMemory = int64_t{1} << 26;

struct Job {
  enum class Use : uint8_t {
    Directly,         ///< By a kernel that takes float activations and quantized weights.
    Dequantized,      ///< Through a DEQUANTIZE.
    DequantizedAfter, ///< By a GATHER, whose result is dequantized.
  };

  OpOperand *operand;
  WeightFormat format;
  Use use;
};

bool holdsWeights(OpOperand &operand) {
  return operatorOf(operand.getOwner())->holdsWeights(operand.getOperandNumber());
}

Job jobFor(OpOperand &operand, Method method, const WeightOptions &options) {
  Operation *op = operand.getOwner();
  const Type type = operand.get().getType();
  if (is(op, GATHER))
    return {&operand, {Storage::INT8, std::nullopt}, Job::Use::DequantizedAfter};
  WeightFormat format{options.bits == 4 ? Storage::INT4 : Storage::INT8, channelAxisOf(op, type)};
  if (options.blockSize && rankOf(type) == 2 && format.axis == 0 &&
      dimension(type, 1) % *options.blockSize == 0)
    format.blockSize = *options.blockSize;
  // Looking rows up is the same under both methods, and avoids dequantizing the whole table.
  const bool isLookup = operatorOf(op)->work == Work::Copy;
  const HybridKernel kernel =
      isLookup || method == Method::Drq ? operatorOf(op)->weights.hybrid : HybridKernel::None;
  const bool takesBlocks = kernel == HybridKernel::Blocks && format.storage == Storage::INT4 &&
                           format.blockSize % kernelBlockMultiple == 0 &&
                           (isLookup || dimension(type, 0) >= kernelLeastRows);
  if (kernel == HybridKernel::None ||
      (format.blockSize > 0 && !takesBlocks && operatorOf(op)->work != Work::Recurrent))
    return {&operand, format, Job::Use::Dequantized};
  if (kernel == HybridKernel::PerTensor)
    format = {Storage::INT8, std::nullopt};
  if (kernel == HybridKernel::PerChannel || (isLookup && dimension(type, 1) % 2 != 0))
    format.storage = Storage::INT8;
  return {&operand, format, Job::Use::Directly};
}

/// Adds the op's jobs, or gives the reason why it has none.
std::string planOp(Operation *op, Method method, const WeightOptions &options,
                   std::vector<Job> &jobs) {
  if (method == Method::Fp16) {
    // Control flow and custom ops may need their constants as they are. Biases and gains are few,
    // and their errors do not average out.
    for (OpOperand &operand : op->getOpOperands())
      if (!operatorOf(op)->has(Operator::Effects) && hasFloatData(operand.get()) &&
          operatorOf(op)->role(operand.getOperandNumber()) != Role::Bias &&
          elementCount(operand.get().getType()) >=
              (holdsWeights(operand) ? minHalfElements : minWeightElements))
        jobs.push_back({&operand,
                        {Storage::FLOAT16, std::nullopt},
                        is(op, GATHER) ? Job::Use::DequantizedAfter : Job::Use::Dequantized});
    return "";
  }
  SmallVector<OpOperand *> weights;
  int64_t elements = 0;
  for (OpOperand &operand : op->getOpOperands()) {
    if (!holdsWeights(operand) || !isFloat32(operand.get().getType()))
      continue;
    if (!hasFloatData(operand.get()) || rankOf(operand.get().getType()) == 0 ||
        elementCount(operand.get().getType()) == 0)
      return operatorOf(op)->operandWith(Role::Weights) ? "its weights are not constant" : "";
    elements += elementCount(weights.emplace_back(&operand)->get().getType());
  }
  if (weights.empty())
    return "";
  if (elements < minWeightElements)
    return "its weights have under 1,024 elements";

  for (OpOperand *operand : weights)
    jobs.push_back(jobFor(*operand, hasHybridKernel(op, 8) ? method : Method::WeightOnly, options));
  return "";
}

Type typeOf(Type like, const WeightFormat &format, const RoundedWeights &rounded) {
  if (format.storage == Storage::FLOAT16)
    return withElements(like, format.storage);
  if (format.blockSize > 0)
    return withFileBlocks(like, format.storage, format.blockSize, rounded.blockScales);
  return withElements(like, format.storage,
                      {llvm::to_vector<1>(rounded.channelScales),
                       SmallVector<int64_t, 1>(rounded.channelScales.size(), 0),
                       static_cast<int32_t>(format.axis.value_or(0)),
                       /*narrow=*/format.storage == Storage::INT8});
}

/// DEQUANTIZE has no kernel for blocks, so they are dequantized as rows and multiplied by their
/// scales.
Value dequantizeBlocks(OpBuilder &builder, Value weights, const WeightFormat &format,
                       const RoundedWeights &rounded) {
  const Location location = weights.getLoc();
  const int64_t blocks = elementCount(weights.getType()) / format.blockSize;
  const auto dequantized = [&](ArrayRef<int64_t> shape, Storage storage,
                               const Quantization &quantization, const Bytes &data) {
    const Type real = withShape(weights.getType(), shape);
    return createConversion(
        builder, location,
        createConstant(builder, location, withElements(real, storage, quantization), data), real);
  };
  const Value steps =
      dequantized({blocks, format.blockSize}, format.storage, {{1}, {0}}, rounded.data);
  const Value scales = dequantized({blocks, 1}, Storage::FLOAT16, {}, rounded.blockScales);
  const Value product =
      createOp(builder, location, MUL, steps.getType(), {steps, scales})->getResult(0);
  return createOp(builder, location, RESHAPE, weights.getType(),
                  {product, createIntegers(builder, storedShape(weights.getType()))})
      ->getResult(0);
}

/// Weights that several ops or functions share are rounded once.
using Key = std::pair<const void *, WeightFormat>;
using Rounded = std::map<Key, std::optional<RoundedWeights>>;

Key jobKey(const Job &job) {
  return {constantAttribute(job.operand->get()).getAsOpaquePointer(), job.format};
}

/// Shared weights follow the first layer that has a rounding, unless their rows are also looked up.
std::map<Key, const CompensatedRounding *> roundingsOf(ArrayRef<Job> jobs,
                                                       const WeightChoices &choices) {
  std::map<Key, const CompensatedRounding *> roundings;
  for (const Job &job : choices.roundingOf ? jobs : ArrayRef<Job>()) {
    Operation *op = job.operand->getOwner();
    if (operatorOf(op)->work == Work::Copy)
      roundings[jobKey(job)] = nullptr;
    else if (const CompensatedRounding *rounding = choices.roundingOf(op))
      roundings.try_emplace(jobKey(job), rounding);
  }
  return roundings;
}

Expected<Rounded> roundAll(ArrayRef<Job> jobs, const WeightChoices &choices, unsigned threads) {
  const auto roundings = roundingsOf(jobs, choices);
  Rounded rounded;
  std::vector<Job> distinct;
  int64_t elements = 0;
  for (const Job &job : jobs)
    if (rounded.try_emplace(jobKey(job)).second)
      elements += elementCount(distinct.emplace_back(job).operand->get().getType());
  TAC_ASSIGN(const std::unique_ptr<Spill> spill,
             elements > maxElementsInMemory ? Spill::create() : nullptr);
  std::vector<std::pair<uint64_t, size_t>> places(distinct.size());
  TAC_TRY(parallelFor(distinct.size(), threads, [&](size_t index) {
    const Value weights = distinct[index].operand->get();
    const Bytes data = constantBytes(weights);
    std::optional<RoundedWeights> &result = rounded.at(jobKey(distinct[index]));
    const auto rounding = roundings.find(jobKey(distinct[index]));
    result = roundWeights(weights.getType(), Numbers<float>(data), distinct[index].format,
                          rounding == roundings.end() ? nullptr : rounding->second);
    releasePages(data.data);
    if (spill && result) {
      const Bytes made = std::exchange(result->data, {});
      places[index] = {spill->add(made.data), made.data.size()};
    }
    return Error::success();
  }));
  if (!spill)
    return rounded;
  TAC_ASSIGN(const SharedBuffer file, spill->map());
  for (const auto [job, place] : llvm::zip(distinct, places))
    if (std::optional<RoundedWeights> &result = rounded.at(jobKey(job)))
      result->data = {file->getBuffer().substr(place.first, place.second), file};
  return rounded;
}

class Applier {
public:
  void apply(const Job &job, const RoundedWeights &rounded) {
    Operation *op = job.operand->getOwner();
    const Value weights = job.operand->get();
    OpBuilder builder(op);
    const bool dequantizes = job.use == Job::Use::Dequantized;
    Value &replacement = made[{weights.getAsOpaquePointer(), job.format, dequantizes}];
    if (!replacement && dequantizes && job.format.blockSize > 0)
      replacement = dequantizeBlocks(builder, weights, job.format, rounded);
    if (!replacement) {
      replacement = createConstant(builder, weights.getLoc(),
                                   typeOf(weights.getType(), job.format, rounded), rounded.data);
      const std::string name = (tensorName(weights) + "_f32").str();
      if (dequantizes)
        replacement = createConversion(builder, locationFor(op->getContext(), StringRef(name)),
                                       replacement, weights.getType());
    }
    job.operand->set(replacement);
    if (job.use == Job::Use::DequantizedAfter) {
      Value result = op->getResult(0);
      builder.setInsertionPointAfter(op);
      const Value real = createConversion(builder, op->getLoc(), result, result.getType());
      result.replaceAllUsesExcept(real, real.getDefiningOp());
      result.setType(withElements(result.getType(), job.format.storage,
                                  quantizationOf(replacement.getType())));
      setTensorName(result, (tensorName(result) + "_" + shortName(job.format.storage)).str());
    } else if (!dequantizes) {
      useAsymmetricInputs(op);
    }
  }

private:
  std::map<std::tuple<const void *, WeightFormat, bool>, Value> made;
};

} // namespace

int64_t roundedElements(Operation *op, Method method) {
  std::vector<Job> jobs;
  planOp(op, method, {}, jobs);
  int64_t elements = 0;
  for (const Job &job : jobs)
    elements += elementCount(job.operand->get().getType());
  return elements;
}

Expected<double> quantizeWeights(ModuleOp module, Method method, const WeightOptions &options,
                                 unsigned threads, const WeightChoices &choices) {
  const auto leaveFloat = [](Operation *op, StringRef reason) {
    op->setDiscardableAttr(mark::whyFloat, StringAttr::get(op->getContext(), reason));
  };
  std::vector<Job> jobs;
  for (const FuncOp function : module.getOps<FuncOp>()) {
    for (Operation *op : operatorsOf(function)) {
      const size_t before = jobs.size();
      const unsigned bits = choices.bitsOf ? choices.bitsOf(op) : 0;
      // Blocks of 8 bits have no kernel, and gain little.
      const WeightOptions own =
          bits == 0 || bits == options.bits
              ? options
              : WeightOptions{bits, bits == 4 ? options.blockSize : std::nullopt};
      std::string reason = planOp(op, method, own, jobs);
      if (jobs.size() > before && choices.objection)
        reason = choices.objection(op);
      if (jobs.size() > before && bits != 0 && reason.empty())
        op->setDiscardableAttr(mark::weightBits,
                               mlir::Builder(op).getI32IntegerAttr(static_cast<int32_t>(bits)));
      if (bits == 32)
        jobs.resize(before);
      if (reason.empty())
        continue;
      jobs.resize(before);
      leaveFloat(op, reason);
    }
  }

  TAC_ASSIGN(const Rounded rounded, roundAll(jobs, choices, threads));
  DenseSet<Operation *> unfit;
  for (const Job &job : jobs)
    if (!rounded.at(jobKey(job)) && unfit.insert(job.operand->getOwner()).second)
      leaveFloat(job.operand->getOwner(), "its weights are too large, or not finite");
  Applier applier;
  double noise = 0;
  for (const Job &job : jobs) {
    if (unfit.contains(job.operand->getOwner()))
      continue;
    const RoundedWeights &weights = *rounded.at(jobKey(job));
    noise += weights.noise;
    applier.apply(job, weights);
  }
  return noise;
}

} // namespace tac
