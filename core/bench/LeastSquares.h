// Non-negative least squares, by the active-set method (Lawson and Hanson, 1974). Ours solves the
// normal equations, with the columns scaled to unit length.
#pragma once

#include <Eigen/Dense>

namespace tac {

/// Returns the `x >= 0` that minimizes the Euclidean norm of `columns * x - target`.
Eigen::VectorXd nonNegativeLeastSquares(const Eigen::MatrixXd &columns,
                                        const Eigen::VectorXd &target);

} // namespace tac
