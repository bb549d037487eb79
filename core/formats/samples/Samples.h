// Samples, bound to the inputs of a model.
#pragma once

#include "core/ir/Entry.h"
#include "core/ir/Rounding.h"

namespace tac {

/// The value of one input for one run.
struct InputValue {
  Storage storage = Storage::FLOAT32;
  Shape shape;
  std::vector<char> bytes;
};

/// Told of each sample that has run. Calls come from any thread, one at a time.
using Progress = std::function<void(StringRef activity, int64_t done, int64_t total)>;

/// The samples for one entry of a model. They are read on demand, on any thread.
struct Samples {
  /// Gives one sample of an input, in any numeric type.
  using Source = std::function<Error(int64_t number, InputValue &value)>;

  struct Input {
    Source source;
    /// Pixels have limits, so none of them can be an outlier.
    bool arePixels = false;
    /// Whether it reaches a softmax, and so may hold minus infinity.
    bool mayBeMask = false;
  };

  Entry entry;
  std::string origin; ///< For messages.
  /// Those in use, by their place in the file or folder.
  std::vector<int64_t> numbers;
  std::vector<Input> inputs;
  /// By number, if each sample has a file of its own.
  std::shared_ptr<const std::vector<std::string>> files;
  /// Pictures that were left out, since their format cannot be read.
  std::vector<std::string> skipped;
  Progress progress;

  int64_t count() const { return std::ssize(numbers); }
  bool hasPixels() const { return llvm::any_of(inputs, std::mem_fn(&Input::arePixels)); }
  /// Names the skipped pictures; nothing if there are none.
  std::optional<std::string> skippedNote() const;
  /// Gives each input in the type that `target` has for it, and checks that its values are usable.
  Error read(int64_t index, const Entry &target, std::vector<InputValue> &values) const;
};

/// Seeded random inputs, for running a model that comes without samples.
/// They lie in `domains`, or else between -1 and 1.
Samples randomSamples(const Entry &entry, int64_t count, ArrayRef<Range> domains = {});

} // namespace tac
