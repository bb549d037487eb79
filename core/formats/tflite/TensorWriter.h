// Writes the tensors of one subgraph: the inverse of TensorReader.
#pragma once

#include "core/formats/tflite/SubgraphWriter.h"
#include "core/formats/tflite/TableWriter.h"

namespace tac {

class TensorWriter {
public:
  explicit TensorWriter(WriterState &state) : state(state) {}

  /// Adds a tensor and gives its index. `value` is null unless it is a constant.
  Expected<int32_t> add(StringRef name, Type type, Attribute value = nullptr,
                        uint32_t externalBuffer = 0);
  Expected<int32_t> addSideTensor(Attribute description);

  std::vector<flatbuffers::Offset<schema::Tensor>> tables;

private:
  Expected<flatbuffers::uoffset_t> writeQuantization(Type type);
  TableWriter tableWriter();

  WriterState &state;
  DenseMap<Attribute, int32_t> sharedScales;
};

} // namespace tac
