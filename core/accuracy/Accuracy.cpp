#include "core/accuracy/Accuracy.h"

#include "core/ir/Elements.h"
#include "core/ir/Schema.h"

#include <atomic>
#include <mutex>

namespace tac {
namespace {

struct Energy {
  double signal = 0, noise = 0;
  bool readable = true;

  void add(const Energy &other) {
    signal += other.signal;
    noise += other.noise;
    readable = readable && other.readable;
  }

  std::optional<double> sqnrDb() const {
    if (!readable)
      return std::nullopt;
    const double ratio = 10 * std::log10(signal / noise);
    return noise == 0          ? identicalDb
           : std::isnan(ratio) ? -identicalDb
                               : std::clamp(ratio, -identicalDb, identicalDb - 1);
  }
};

/// The part's elements, as a column for each period.
template <typename T>
auto elementsIn(const TacBuffer &buffer, const OutputPart &part) {
  const auto count = static_cast<int64_t>(buffer.bytes / sizeof(T));
  using Map =
      Eigen::Map<const Eigen::Array<T, Eigen::Dynamic, Eigen::Dynamic>, 0, Eigen::OuterStride<>>;
  const auto *data = static_cast<const T *>(buffer.data);
  return part.period == 0 ? Map(data, count, 1, count)
                          : Map(data + part.start, part.size, count / part.period, part.period);
}

Energy compare(const TacBuffer &want, const TacBuffer &got, const OutputPart &part,
               double zeroPoint) {
  Energy energy;
  if (!want.data || !got.data)
    return {.readable = false};
  if (want.bytes != got.bytes || want.type != got.type)
    return {.noise = INFINITY};
  energy.readable = withElementType(static_cast<Storage>(want.type), [&]<typename T>(T) {
    const auto wanted = elementsIn<T>(want, part).template cast<double>();
    const auto given = elementsIn<T>(got, part).template cast<double>();
    energy.signal = (wanted - zeroPoint).square().sum();
    energy.noise = (wanted - given).square().sum();
    if (std::isfinite(energy.signal))
      return;
    // Where the original is not finite, only the same value counts as right.
    energy.signal = wanted.isFinite().select((wanted - zeroPoint).square(), 0).sum();
    energy.noise = (wanted == given || (wanted.isNaN() && given.isNaN()))
                       .select(0, (wanted - given).square())
                       .sum();
  });
  return energy;
}

/// An integer output as floats, which `real` holds.
TacBuffer dequantized(TacBuffer output, const Quantization &quantization, Eigen::ArrayXf &real) {
  if (!output.data || quantization.scales.empty())
    return output;
  withElementType(static_cast<Storage>(output.type), [&]<typename T>(T) {
    real = (elementsOf<T>(output.data, output.bytes).template cast<float>() -
            static_cast<float>(quantization.zeroPoints[0])) *
           quantization.scales[0];
  });
  return {output.size, TAC_FLOAT32, output.shape,
          output.rank, real.data(), real.size() * sizeof(float)};
}

Expected<bool> predicts(const TacBuffer &scores, int64_t label) {
  int64_t classes = 0;
  int64_t best = 0;
  withElementType(static_cast<Storage>(scores.type), [&]<typename T>(T) {
    const auto elements = elementsOf<T>(scores.data, scores.data ? scores.bytes : 0);
    classes = elements.size();
    // A model may give the class itself.
    best = classes == 1 && std::is_integral_v<T>
               ? static_cast<int64_t>(elements[0])
               : std::max_element(elements.begin(), elements.end()) - elements.begin();
    classes = classes == 1 && std::is_integral_v<T> ? INT64_MAX : classes;
  });
  if (label >= classes)
    return fail("its label is {0}, but the model's first output has {1} classes", label, classes);
  return best == label;
}

bool isWorthKeeping(Outputs outputs, int64_t samples) {
  constexpr size_t mostBytes = size_t{32} << 20;
  return !outputs.empty() && llvm::all_of(outputs, [&](const TacBuffer *output) {
    return output->data && output->bytes > 0 &&
           output->bytes * outputs.size() * samples <= mostBytes;
  });
}

/// Splits the run of elements that `tensor` fills among the operands of its concatenation.
void addParts(Value tensor, const OutputPart &whole, std::vector<OutputPart> &parts) {
  Operation *op = tensor.getDefiningOp();
  while (is(op, OpCode::RESHAPE) || is(op, OpCode::SQUEEZE) || is(op, OpCode::EXPAND_DIMS))
    op = op->getOperand(0).getDefiningOp();
  const bool isPack = is(op, OpCode::PACK);
  if ((!isPack && !is(op, OpCode::CONCATENATION)) || op->getNumOperands() < 2 ||
      !isFloat32(tensor.getType()))
    return;
  const auto type = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  const int64_t given = intOption(op, "axis");
  const int64_t axis = !type ? -1 : given < 0 ? given + type.getRank() : given;
  if (axis < 0 || axis >= type.getRank() ||
      mlir::ShapedType::isDynamicShape(type.getShape().drop_front(axis)))
    return;
  const int64_t inner = mlir::ShapedType::getNumElements(type.getShape().drop_front(axis + 1));
  const int64_t period = inner * type.getDimSize(axis);
  int64_t start = 0;
  for (const Value operand : op->getOperands()) {
    const int64_t size = isPack ? 1 : dimension(operand.getType(), axis);
    if (size * inner > 0 && (start + size) * inner <= period)
      parts.push_back({llvm::formatv("{0}[{1}:{2}]", whole.name, start, start + size), whole.output,
                       start * inner, size * inner, period});
    start += size;
  }
}

} // namespace

std::vector<OutputPart> partsOf(FuncOp function, const Entry &entry) {
  std::vector<OutputPart> parts;
  for (const auto [index, end, tensor] :
       llvm::enumerate(entry.outputs, function.front().getTerminator()->getOperands())) {
    const OutputPart whole{(entry.signature > 0 ? entry.key + "/" : "") + end.name, index};
    parts.push_back(whole);
    addParts(tensor, whole, parts);
  }
  return parts;
}

bool Original::has(const Samples &samples) const {
  return llvm::all_of(samples.numbers, [&](int64_t number) { return outputs.contains(number); });
}

void Original::remember(int64_t number, Outputs given, int64_t samples) {
  if (!keepsOutputs || !isWorthKeeping(given, samples))
    return;
  std::vector<InputValue> copies;
  for (const TacBuffer *output : given)
    copies.push_back(keep(*output));
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  outputs[number] = std::move(copies);
}

Expected<Accuracy> measureAccuracy(const RunRequest &request, Original &known,
                                   ArrayRef<int64_t> labels) {
  const auto quantizationsOf = [](const Entry &entry) {
    return llvm::map_to_vector(entry.outputs,
                               [](const Entry::End &end) { return quantizationOf(end.type); });
  };
  const ArrayRef<OutputPart> parts = known.parts;
  const auto original = quantizationsOf(known.entry);
  const auto written = quantizationsOf(request.models.back().entry);
  std::vector<std::vector<Energy>> totals(request.workerCount(), std::vector<Energy>(parts.size()));
  std::array<std::atomic<int64_t>, 2> right{};
  TAC_TRY(runSamples(request, [&](unsigned worker, int64_t sample, ArrayRef<Outputs> ran) -> Error {
    const int64_t number = request.samples.numbers[sample];
    SmallVector<TacBuffer> recalled;
    if (ran.size() == 1)
      recalled = buffersOf(known.outputs.at(number));
    else
      known.remember(number, ran[0], request.samples.count());
    const auto pointers = llvm::to_vector_of<const TacBuffer *>(llvm::make_pointer_range(recalled));
    const std::array outputs{ran.size() == 1 ? Outputs(pointers) : ran[0], ran.back()};
    for (auto [total, part] : llvm::zip(totals[worker], parts)) {
      const TacBuffer &want = *outputs[0][part.output];
      const TacBuffer &got = *outputs[1][part.output];
      const ArrayRef<int64_t> zeroPoints = original[part.output].zeroPoints;
      Eigen::ArrayXf real;
      total.add(compare(want,
                        got.type == want.type ? got : dequantized(got, written[part.output], real),
                        part, zeroPoints.empty() ? 0 : static_cast<double>(zeroPoints[0])));
    }
    for (const size_t model : llvm::seq(labels.empty() || parts.empty() ? 0 : right.size())) {
      TAC_ASSIGN(const bool isRight, predicts(*outputs[model][0], labels[number]));
      right[model] += isRight ? 1 : 0;
    }
    return Error::success();
  }));
  Accuracy result;
  for (const auto [index, part] : llvm::enumerate(parts)) {
    Energy sum;
    for (const std::vector<Energy> &ofWorker : totals)
      sum.add(ofWorker[index]);
    // Workers take samples in no fixed order, so the last digits of the sums vary.
    const std::optional<double> sqnr = sum.sqnrDb();
    result.outputs.push_back(
        {part.name, sqnr ? std::optional(std::round(*sqnr * 100) / 100) : std::nullopt});
  }
  const auto percent = [&](int64_t count) {
    return 100.0 * static_cast<double>(count) / static_cast<double>(request.samples.count());
  };
  if (!labels.empty())
    result.top1 = {percent(right[0]), percent(right[1])};
  return result;
}

} // namespace tac
