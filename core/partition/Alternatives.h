// The stages that work on raised functions: their alternatives, their costs and the choice.
#pragma once

#include "core/cost/Pricer.h"

namespace tac {

/// Legalizes each raised function, and adds a copy for each other device that can run all of it.
Error addAlternatives(ModuleOp module, Pricer &pricer, bool fuse);

/// Sets `tac.cost` on each op that its device can run.
Error markOpCosts(ModuleOp module, Pricer &pricer);

/// Sets `tac.cost` on each raised function that its device can run.
Error markFunctionCosts(ModuleOp module, Pricer &pricer);

/// Points each call at the alternative that makes the whole cheapest, moves included.
Error pickSubgraphs(ModuleOp module, Pricer &pricer);

} // namespace tac
