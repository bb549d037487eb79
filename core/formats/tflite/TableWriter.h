// Turns attributes into any table of the schema: the inverse of TableReader.
#pragma once

#include "core/ir/Schema.h"

namespace tac {

struct TableWriter {
  using Resolver = std::function<Expected<int64_t>(Attribute)>;

  flatbuffers::FlatBufferBuilder &builder;
  Resolver subgraph, tensor;
  /// If given, equal lists of 64-bit integers are written once.
  DenseMap<Attribute, flatbuffers::uoffset_t> *integerLists = nullptr;

  /// Attributes that are not fields of the table are ignored.
  Expected<flatbuffers::uoffset_t> write(const Table &table, Attribute attributes) const;

  /// Writes a list of dictionaries as a vector of tables.
  Expected<flatbuffers::uoffset_t> writeAll(const Table &table, Attribute list) const;

private:
  Expected<int64_t> integer(const Field &field, Attribute value) const;
  Expected<flatbuffers::uoffset_t> writeChild(const Field &field, Attribute value) const;
  Expected<flatbuffers::uoffset_t> writeNumbers(const Field &field, Attribute value) const;
};

} // namespace tac
