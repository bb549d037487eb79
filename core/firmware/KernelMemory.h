// What TFLite Micro's reference kernels take from the arena, besides their tensors.
#pragma once

#include "core/firmware/FlatModel.h"

namespace tac {

struct KernelMemory {
  /// These stay for the life of the interpreter. The tables are made when the op is prepared.
  int64_t structBytes = 0, tableBytes = 0;
  /// Descriptions of its tensors, which last while it is prepared.
  int64_t preparingBytes = 0;
  /// Buffers that last while the op runs.
  SmallVector<int64_t, 4> scratchBytes;
};

/// The sizes are those of a build with 64-bit pointers, on which they were measured.
KernelMemory kernelMemoryOf(OpCode code, const schema::SubGraph &graph, const schema::Operator &op);

} // namespace tac
