// Turns a GATHER of rows into EMBEDDING_LOOKUP, whose table can have a scale for each row.
#pragma once

#include "core/ir/Dialect.h"

namespace tac {

/// Does so where a layer shares the table, so that one quantized copy serves both; with `always`,
/// wherever it can.
void useEmbeddingLookups(ModuleOp module, bool always);

} // namespace tac
