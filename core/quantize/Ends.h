// Gives the inputs and outputs of a model integer types.
#pragma once

#include "core/formats/samples/Pixels.h"
#include "core/ir/Precision.h"

namespace tac {

/// A type for all float inputs or outputs, and exceptions by name.
struct EndTypes {
  Precision all = Precision::F32;
  std::map<std::string, Precision> byName;
};

/// Records the types on the calibrated entry points. An 8-bit image input takes the range of its
/// pixels, so that callers can copy bytes. Gives notes for the user.
Expected<std::vector<std::string>> markEnds(ModuleOp module, const EndTypes &inputs,
                                            const EndTypes &outputs, const PixelOptions &pixels);

/// Records one type for all of a function's calibrated inputs and outputs.
void markAllEnds(FuncOp function, Precision precision);

/// The recorded type of an argument of a function, or of a tensor that it returns.
Precision inputPrecision(Value argument);
Precision outputPrecision(Value returned);
bool hasIntegerEnds(FuncOp function);
bool hasPixelInputs(FuncOp function);

/// The parameters that callers rely on, whatever the samples spanned: those of pixels for an input,
/// and those of a softmax or sigmoid for an output.
std::optional<Quantization> fixedInputParameters(Value argument);
std::optional<Quantization> fixedOutputParameters(Value returned);

} // namespace tac
