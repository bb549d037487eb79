// Quantization methods, and the op sets in which a device can express them.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

enum class Method : uint8_t { None, Ptq, Qat, Drq, WeightOnly, Fp16 };
enum class Opset : uint8_t { UniformQuantized, Tf, Xla };

/// Returns the name used on the command line. It is NUL-terminated.
StringRef nameOf(Method method);
StringRef nameOf(Opset opset);

/// Parses a name, ignoring letter case and the difference between '-' and '_'.
Expected<Method> parseMethod(StringRef name);
Expected<Opset> parseOpset(StringRef name);

} // namespace tac
