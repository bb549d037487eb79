// What the dense layers and convolutions of a model read on some samples.
#pragma once

#include "core/execute/Runner.h"

#include <Eigen/Core>

namespace tac {

/// The second moments of some columns of a layer's weights. Those between blocks are left out,
/// which keeps time and memory linear in the width of a layer.
struct MomentBlock {
  std::vector<int64_t> columns;
  /// Only the lower triangle is set.
  Eigen::MatrixXf moments;
};

/// The layers that read one tensor in the same way.
struct LayerInput {
  Value tensor;
  SmallVector<Operation *, 3> layers;
  std::vector<MomentBlock> blocks;
  int64_t rows = 0;
  /// For dense layers: the largest magnitude in each column, and a few whole rows.
  Eigen::ArrayXf peaks;
  std::vector<Eigen::ArrayXf> examples;
};

/// Runs the samples. An input that is ever not finite is left out.
Expected<std::vector<LayerInput>> observeLayerInputs(ModuleOp module, const Samples &samples,
                                                     const DeviceSet &devices, unsigned threads);

} // namespace tac
