// Least squares with weights that may not be negative.
#pragma once

#include <Eigen/Dense>

namespace tac {

/// The `x >= 0` that brings `columns * x` nearest to `target`.
Eigen::VectorXd nonNegativeLeastSquares(const Eigen::MatrixXd &columns,
                                        const Eigen::VectorXd &target);

} // namespace tac
