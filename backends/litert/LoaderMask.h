// Works around LiteRT's loader, which rejects models with variable tensors.
#pragma once

#include <cstddef>
#include <vector>

namespace tac::schema {
struct Model;
} // namespace tac::schema

namespace tac::litert {

struct Span {
  size_t offset, bytes;
};

/// The C API's loader refuses variable and variant tensors, intermediates and mutating inputs,
/// although the interpreter behind it runs them. Zeroing these bytes of the file hides them from
/// the loader; they are put back before the interpreter is built. See docs/execution.md.
std::vector<Span> bytesToMask(const schema::Model &model, const void *file);

} // namespace tac::litert
