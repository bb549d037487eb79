// Reads the tensors of one subgraph as types and constant values.
#pragma once

#include "core/formats/tflite/ModelFile.h"

namespace tac {

class TensorReader {
public:
  TensorReader(ModelFile &file, const schema::SubGraph &graph, MLIRContext *context)
      : file(file), graph(graph), context(context) {}

  Expected<const schema::Tensor *> at(int64_t index);
  Expected<Type> typeOf(const schema::Tensor &tensor, bool isConstant);

  /// The tensor's data, which is empty if it has none.
  Expected<Bytes> dataOf(const schema::Tensor &tensor);
  Expected<Attribute> valueOf(Type type, Bytes data);
  Expected<Attribute> sideTensor(int64_t index);

  /// Names a tensor for messages, as in "tensor 3 'conv/weights'".
  std::string describe(int64_t index) const;

private:
  Expected<Type> shapedType(const schema::Tensor &tensor, bool isConstant);
  Expected<Type> quantized(Type type, const schema::QuantizationParameters &parameters,
                           bool isConstant);
  TableReader tables();

  ModelFile &file;
  const schema::SubGraph &graph;
  MLIRContext *context;
  bool inSideTensor = false;
};

} // namespace tac
