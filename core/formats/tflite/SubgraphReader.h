// Reads one subgraph as a function.
#pragma once

#include "core/formats/tflite/ModelFile.h"

namespace tac {

/// Fills `function`, which has no body yet. `symbols` has the name of each subgraph's function.
Error readSubgraph(ModelFile &file, const schema::SubGraph &graph, ArrayRef<StringAttr> symbols,
                   FuncOp function);

} // namespace tac
