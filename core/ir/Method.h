// Quantization methods, and the op sets in which a device can express them.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

enum class Method : uint8_t { None, Ptq, Qat, Drq, WeightOnly, Fp16 };
enum class Opset : uint8_t { UniformQuantized, Tf, Xla };

/// As on the command line. The text ends in a NUL.
StringRef nameOf(Method method);
StringRef nameOf(Opset opset);

/// In any letter case, and with '-' or '_'.
Expected<Method> parseMethod(StringRef name);
Expected<Opset> parseOpset(StringRef name);

} // namespace tac
