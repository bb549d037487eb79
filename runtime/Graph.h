// The structure of a .tflite model, with its weights left where they are.
#pragma once

#include "format_generated.h"

#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace tac::runtime {

using OpCode = format::BuiltinOperator;
using Indices = std::vector<int32_t>;

class Graph {
public:
  /// Gives the data of a constant tensor, and nothing for another.
  using Weights = std::function<std::string_view(size_t subgraph, int32_t tensor)>;

  /// Checks the file, which must be aligned and outlive the graph, and throws if it is damaged.
  /// `weights` is for a file from withoutWeights().
  explicit Graph(std::string_view file, Weights weights = nullptr);
  Graph(const Graph &) = delete;
  Graph &operator=(const Graph &) = delete;

  struct Subgraph : format::SubGraphT {
    /// For each tensor, the op that writes it, or one of the two values below.
    Indices producers;
    static constexpr int32_t none = -1, input = -2;

    const format::OperatorT &op(int32_t index) const { return *operators[index]; }
    const format::TensorT &tensor(int32_t index) const { return *tensors[index]; }
    bool isConstant(int32_t index) const {
      return producers[index] == none && !tensor(index).is_variable;
    }
  };

  OpCode codeOf(const format::OperatorT &op) const;
  /// Whether the tensor is a constant, or is dequantized or densified from one.
  bool foldsToConstant(const Subgraph &subgraph, int32_t tensor) const;
  bool decodesWeights(const Subgraph &subgraph, int32_t op) const;
  /// The subgraph of each signature; just 0 for a model without any.
  std::vector<size_t> entries() const;
  std::optional<std::string_view> metadata(std::string_view name) const;
  /// The model as a file with neither weights nor names, whose indices are the same.
  std::string withoutWeights() const;

  std::string_view file;
  Weights weights;
  std::vector<format::OperatorCodeT> codes;
  std::vector<Subgraph> subgraphs;
  std::vector<format::SignatureDefT> signatures;

private:
  /// The bytes of a buffer, whether they are inline or after the flatbuffer.
  std::string_view buffer(uint32_t index) const;
};

/// The fields of an op that hold subgraph indices, and those of a tensor that hold tensor indices.
std::vector<int32_t *> calleeFields(const format::OperatorT &op);
std::vector<int32_t *> tensorFields(const format::TensorT &tensor);

/// 0 for strings, resources and variants.
int bitsOf(format::TensorType type);
/// Nothing for a type without a size, and for a shape that is negative or absurd.
std::optional<size_t> bytesOf(format::TensorType type, std::span<const int64_t> shape);
std::vector<int64_t> shapeOf(const format::TensorT &tensor);

/// Finishes a model whose parts are already in the builder.
std::string_view finishModel(flatbuffers::FlatBufferBuilder &builder,
                             std::span<const format::OperatorCodeT> codes,
                             const std::vector<flatbuffers::Offset<format::SubGraph>> &subgraphs,
                             const std::vector<flatbuffers::Offset<format::Buffer>> &buffers,
                             std::span<const format::SignatureDefT> signatures);

} // namespace tac::runtime
