// Finds the state that a caller carries from one run of a model to the next.
#pragma once

#include "core/devices/DeviceSet.h"
#include "core/formats/samples/Samples.h"

namespace tac {

/// Maps each input name to the output that feeds it. If unset, the pairs are inferred from the
/// samples and names. An empty map means that there are none.
using FeedbackPairs = std::optional<std::map<std::string, std::string>>;

/// Pairs inputs with outputs. Where the samples lack the state or hold only zeros, they get the
/// values that the model gives in its loop. A pairing that is ambiguous is an error.
Error closeLoop(Samples &samples, ModuleOp module, const FeedbackPairs &given,
                const DeviceSet &devices);

/// Names the pairs, if there are any.
std::optional<std::string> feedbackNote(const Samples &samples);

/// Fails if a pair names an input that no entry point has.
Error checkInputNames(const FeedbackPairs &given, ArrayRef<Entry> entries);

} // namespace tac
