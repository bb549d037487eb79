// Writes one function as a subgraph.
#pragma once

#include "core/formats/tflite/ModelImage.h"

#include <map>

namespace tac {

/// What the subgraphs of one model share while it is written.
struct WriterState {
  struct OperatorCode {
    int32_t builtin;
    StringRef custom;
    int32_t version;
    auto operator<=>(const OperatorCode &other) const {
      return std::tuple(builtin, std::string_view(custom), version) <=>
             std::tuple(other.builtin, std::string_view(other.custom), other.version);
    }
  };

  flatbuffers::FlatBufferBuilder builder;
  BufferPool buffers;
  DenseMap<StringAttr, int64_t> subgraphIndices;
  std::map<OperatorCode, uint32_t> operatorCodes;
  /// Tensors of one type share their shape and their quantization table.
  struct TypeTables {
    flatbuffers::uoffset_t shape = 0, signature = 0, quantization = 0;
  };
  DenseMap<Type, TypeTables> typeTables;
  /// Equal lists of zero points are written once too.
  DenseMap<Attribute, flatbuffers::uoffset_t> integerLists;
  bool keepExternal = false;
  DenseSet<int64_t> usedExternal;
};

struct WrittenSubgraph {
  flatbuffers::Offset<schema::SubGraph> table;
  std::vector<int32_t> inputs, outputs;
};

Expected<WrittenSubgraph> writeSubgraph(FuncOp function, WriterState &state);

} // namespace tac
