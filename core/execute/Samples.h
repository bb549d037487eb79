// Samples, bound to the inputs of a model.
#pragma once

#include "core/execute/Entry.h"
#include "core/ir/Tensors.h"

namespace tac {

/// The value of one input for one run.
struct InputValue {
  Storage storage = Storage::FLOAT32;
  Shape shape;
  std::vector<char> bytes;
};

/// The samples for one entry of a model. They are read on demand, on any thread.
struct Samples {
  /// Gives one sample of an input, in any numeric type.
  using Source = std::function<Error(int64_t sample, InputValue &value)>;

  Entry entry;
  std::string origin; ///< For messages.
  int64_t count = 0;
  std::vector<Source> sources;

  /// Gives each input in the type that `target` has for it, and checks that its values are usable.
  Error read(int64_t sample, const Entry &target, std::vector<InputValue> &values) const;
};

/// Binds a file to each entry whose inputs it holds; at least one, or it is an error.
Expected<std::vector<Samples>> openSamples(StringRef path, ArrayRef<Entry> entries);

/// Seeded random inputs, for running a model that comes without samples.
Samples randomSamples(const Entry &entry, int64_t count);

} // namespace tac
