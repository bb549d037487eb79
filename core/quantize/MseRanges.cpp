// Chooses each 8-bit range to minimize the mean squared error (Nagel et al., 2021; rule 7). Ours
// also counts one unseen sample, whose extreme follows an exponential tail, so a range can grow as
// well as shrink.

#include "core/ir/Dialect.h"
#include "core/quantize/Algorithm.h"
#include "core/quantize/Ranges.h"

#include <numbers>

namespace tac {
namespace {

using enum schema::BuiltinOperator;

/// Chosen by cross-validation on calibration samples; docs/quantization.md has the method.
constexpr double outputWeight = 2, innerWeight = 0.4;
/// How far beyond the samples a result's range may go. Growing the range of other tensors can cost
/// over 1 dB.
constexpr double resultHeadroom = 3;

/// The distribution of a tensor's positive or negative values: the samples plus one unseen sample.
class Side {
public:
  Side(const Tail &tail, double headroom) : highest(tail.highest()), furthest(highest * headroom) {
    for (const auto [position, count] : llvm::enumerate(tail.counts))
      if (count > 0)
        bins.push_back({tail.valueAt(position), static_cast<double>(count)});
    if (tail.peaks.size() < 2)
      return;
    // In an exponential tail, each gap between sorted peaks times its rank estimates the scale. The
    // median is robust to a gap between two kinds of sample.
    SmallVector<double> gaps;
    for (const size_t rank : llvm::seq<size_t>(1, tail.peaks.size()))
      gaps.push_back(static_cast<double>(rank) * (tail.peaks[rank - 1] - tail.peaks[rank]));
    llvm::sort(gaps);
    spread = (gaps[gaps.size() / 2] + gaps[(gaps.size() - 1) / 2]) / 2 / std::numbers::ln2;
    isSaturated = spread == 0;
  }

  /// The clipping limit at which the marginal rounding error equals the marginal clipping error.
  /// `roundingSlope` is half the derivative of the rounding error, per unit of the range's width.
  double bestLimit(double otherLimit, double roundingSlope) const {
    if (isSaturated)
      return highest;
    double low = 0;
    double high = furthest;
    for (int step = 0; step < searchSteps; ++step) {
      const double middle = (low + high) / 2;
      (excessOver(middle) > roundingSlope * (middle + otherLimit) ? low : high) = middle;
    }
    // Snap to the observed extreme, so tensors with equal extremes share a scale and are not
    // requantized.
    return std::abs(high - highest) < leastChange * highest ? highest : high;
  }

  const double highest;
  /// Whether most runs reach the same limit, as after a RELU6.
  bool isSaturated = false;

private:
  static constexpr double leastChange = 0.02;
  static constexpr int searchSteps = 14;

  struct Bin {
    double value, count;
  };

  /// The total amount that this limit would clip.
  double excessOver(double limit) const {
    double excess =
        limit <= highest ? highest - limit + spread : spread * std::exp((highest - limit) / spread);
    for (const Bin &bin : bins) {
      if (bin.value <= limit)
        break;
      excess += bin.count * (bin.value - limit);
    }
    return excess;
  }

  double furthest;
  std::vector<Bin> bins;
  double spread = 0;
};

/// The readers that the tensor reaches through ops that only move data.
void collectReaders(Value tensor, int depth, SmallVector<Operation *> &readers) {
  for (Operation *user : tensor.getUsers()) {
    if (!operatorOf(user) || operatorOf(user)->work != Work::Copy || depth == 0 ||
        user->getNumResults() != 1)
      readers.push_back(user);
    else
      collectReaders(user->getResult(0), depth - 1, readers);
  }
}

/// The weight of squared clipping error relative to squared rounding error.
double clippingWeight(Value tensor, ArrayRef<Operation *> readers) {
  // An average pool shares its input's scale. It rounds once, but averages out clipping error.
  if (readers.size() == 1 && is(readers[0], AVERAGE_POOL_2D))
    return static_cast<double>(elementCount(readers[0]->getResult(0).getType())) /
           static_cast<double>(std::max<int64_t>(elementCount(tensor.getType()), 1));
  // Inside a model, the channels with the largest values tend to be read with the smallest weights.
  return llvm::all_of(readers, llvm::IsaPred<mlir::func::ReturnOp>) ? outputWeight : innerWeight;
}

Range leastSquaresRange(Value tensor, const TensorStatistics &statistics) {
  constexpr int maxCopies = 3;
  constexpr double levels = 255;
  if (statistics.nonzeros == 0)
    return statistics.range();
  SmallVector<Operation *> readers;
  collectReaders(tensor, maxCopies, readers);
  const double slope = static_cast<double>(statistics.nonzeros) / (12 * levels * levels) /
                       clippingWeight(tensor, readers);
  // A softmax depends only on the highest values.
  const auto wantsTop = [](Operation *op) {
    return operatorOf(op) && operatorOf(op)->has(Operator::ReadsPeaks);
  };
  const bool isResult = llvm::all_of(readers, [](Operation *op) {
    return !operatorOf(op) || operatorOf(op)->scales == Scales::NoKernel;
  });
  const Side negative(statistics.negative, isResult ? resultHeadroom : 1);
  const Side positive(statistics.positive,
                      isResult || llvm::all_of(readers, wantsTop) ? resultHeadroom : 1);
  double low = negative.highest;
  double high = positive.highest;
  for (int round = 0; round < 2; ++round) {
    high = positive.bestLimit(low, slope);
    low = negative.bestLimit(high, slope);
  }
  if (llvm::any_of(readers, wantsTop))
    high = std::max(high, positive.highest);
  // Zero must be exactly representable. Otherwise pixels from -1 to 1 would all fall halfway
  // between two quantization levels.
  if (const double steps = std::round(levels * low / (low + high));
      steps > 0 && steps < levels && negative.isSaturated && positive.isSaturated &&
      !tensor.getDefiningOp()) {
    const double scale = std::max(low / steps, high / (levels - steps));
    low = scale * steps;
    high = scale * (levels - steps);
  }
  const Range range{static_cast<float>(-low), static_cast<float>(high)};
  return range.isFinite() ? range : statistics.range();
}

struct MseRanges : QuantizationAlgorithm {
  void request(FuncOp, ArrayRef<Value>, StatisticsRequest &request) const override {
    request.histograms = true;
  }

  void setRanges(ModuleOp, const Statistics &statistics) const override {
    for (const auto &[tensor, seen] : statistics) {
      if (seen.runs == 0 || !seen.isComplete || !seen.isFinite)
        continue;
      const Range narrow = leastSquaresRange(tensor, seen);
      setRange(tensor, seen.range().joined(narrow));
      setRange8Bit(tensor, narrow);
    }
  }
};

} // namespace

const QuantizationAlgorithm &mseRanges() {
  static const MseRanges algorithm;
  return algorithm;
}

} // namespace tac
