#include "core/quantize/CompensatedRounding.h"

#include <Eigen/Cholesky>

namespace tac {

CompensatedRounding::CompensatedRounding(LayerInput input) : blocks(std::move(input.blocks)) {
  constexpr float damping = 0.01, shrinkage = 0.25;
  for (auto &[columns, moments] : blocks) {
    const int64_t size = std::ssize(columns);
    width += size;
    auto order = llvm::to_vector(llvm::seq(size));
    std::ranges::sort(order, {}, [&, &moments = moments](int64_t index) {
      return std::pair(moments(index, index), index);
    });
    Eigen::MatrixXf sorted = Eigen::MatrixXf(moments.selfadjointView<Eigen::Lower>())(order, order);
    // Few rows show correlations that are not there.
    sorted.diagonal().array() =
        sorted.diagonal().array() *
            (1 + shrinkage * static_cast<float>(size) / static_cast<float>(input.rows)) +
        damping * sorted.diagonal().mean();
    const Eigen::LLT<Eigen::MatrixXf> cholesky(sorted);
    moments = cholesky.matrixL();
    moments = moments * moments.diagonal().cwiseInverse().eval().asDiagonal();
    if (cholesky.info() != Eigen::Success || !moments.allFinite())
      moments.setIdentity();
    const std::vector<int64_t> unsorted = columns;
    llvm::transform(order, columns.begin(), [&](int64_t index) { return unsorted[index]; });
  }
}

void CompensatedRounding::round(ArrayRef<float> weights, ArrayRef<float> scales, int64_t run,
                                std::pair<float, float> limits,
                                llvm::MutableArrayRef<int8_t> stored) const {
  constexpr int64_t panel = 16, mostRows = 256;
  const int64_t allRows = std::ssize(weights) / width;
  for (int64_t first = 0; first < allRows; first += mostRows) {
    const int64_t rows = std::min(mostRows, allRows - first);
    for (const auto &[columns, factor] : blocks) {
      const int64_t size = std::ssize(columns);
      Eigen::MatrixXf errors(rows, size);
      for (int64_t end = size; end > 0; end -= panel) {
        const int64_t start = std::max<int64_t>(end - panel, 0);
        Eigen::MatrixXf shifts =
            errors.rightCols(size - end) * factor.block(end, start, size - end, end - start);
        for (int64_t column = end - 1; column >= start; --column) {
          for (const int64_t row : llvm::seq(rows)) {
            const int64_t index = (first + row) * width + columns[column];
            const float scale = scales[index / run];
            const float step =
                std::clamp(std::rint((weights[index] + shifts(row, column - start)) / scale),
                           limits.first, limits.second);
            stored[index] = static_cast<int8_t>(step);
            errors(row, column) = weights[index] - step * scale;
          }
          shifts.leftCols(column - start).noalias() +=
              errors.col(column) * factor.row(column).segment(start, column - start);
        }
      }
    }
  }
}

} // namespace tac
