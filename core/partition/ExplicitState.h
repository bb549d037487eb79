// Separate files cannot share variables, so those become tensors that the caller carries.
#pragma once

#include "core/ir/Entry.h"

namespace tac {

struct StateVariable {
  std::string name;
  Value initial; ///< A constant in the module.
};

/// Gives each entry one more input and output for each resource variable, if all of them start as
/// constants and only the entries use them. Otherwise it changes nothing.
std::vector<StateVariable> makeStateExplicit(ModuleOp module, ArrayRef<Entry> entries);

/// Fails if several ops update one variable tensor.
Error checkVariablesAreNotShared(ModuleOp module);

/// For a raised module: fails if state that is still implicit spans partitions.
Error checkStateIsNotShared(ModuleOp module, ArrayRef<Entry> entries);

} // namespace tac
