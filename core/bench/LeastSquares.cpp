#include "core/bench/LeastSquares.h"

#include <vector>

namespace tac {

/// The active-set method (Lawson and Hanson, 1974), on the normal equations of unit-length columns.
Eigen::VectorXd nonNegativeLeastSquares(const Eigen::MatrixXd &columns,
                                        const Eigen::VectorXd &target) {
  const Eigen::VectorXd scales = columns.colwise().norm().cwiseMax(1e-150).cwiseInverse();
  const Eigen::MatrixXd unit = columns * scales.asDiagonal();
  const Eigen::MatrixXd gram = unit.transpose() * unit;
  const Eigen::VectorXd overlap = unit.transpose() * target;
  Eigen::VectorXd weights = Eigen::VectorXd::Zero(columns.cols());
  std::vector<Eigen::Index> active;
  for (Eigen::Index round = 0; round < 3 * columns.cols(); ++round) {
    Eigen::VectorXd slope = overlap - gram * weights;
    slope(active).setZero();
    Eigen::Index steepest = 0;
    if (!(slope.maxCoeff(&steepest) > 1e-9 * target.norm()))
      break;
    active.push_back(steepest);
    // Step towards the unconstrained optimum of the active weights until one of them reaches zero.
    for (double step = 0; step < 1 && !active.empty();) {
      const Eigen::VectorXd current = weights(active);
      const Eigen::VectorXd wanted =
          Eigen::MatrixXd(gram(active, active)).ldlt().solve(overlap(active));
      step =
          (wanted.array() < 0).select(current.array() / (current - wanted).array(), 1.0).minCoeff();
      weights(active) = current + step * (wanted - current);
      std::erase_if(active, [&](Eigen::Index index) {
        const bool isZero = !(weights[index] > 1e-12 * target.norm());
        weights[index] = isZero ? 0 : weights[index];
        return isZero;
      });
    }
  }
  return weights.cwiseProduct(scales);
}

} // namespace tac
