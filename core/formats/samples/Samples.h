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

/// A callback that reports progress. Calls come from any thread, one at a time.
using Progress = std::function<void(StringRef activity, int64_t done, int64_t total)>;

/// The samples for one entry of a model. They are read on demand, on any thread.
struct Samples {
  /// Gives one sample of an input, in any numeric type.
  using Source = std::function<Error(int64_t number, InputValue &value)>;

  struct Input {
    Source source;
    /// Whether the values are pixels. Those are bounded, so they are never treated as outliers.
    bool arePixels = false;
    /// Whether it reaches a softmax, and so may hold minus infinity.
    bool mayBeMask = false;
    /// Whether the samples lack it, and zeros stand in until it is paired with an output.
    bool isAbsent = false;
    /// The output that the caller feeds back into it.
    std::optional<size_t> fedBy;
  };

  Entry entry;
  std::string origin; ///< For messages.
  /// The indices, in the file or folder, of the samples in use.
  std::vector<int64_t> numbers;
  std::vector<Input> inputs;
  /// The path of each sample by its index, if each has a file of its own.
  std::shared_ptr<const std::vector<std::string>> files;
  /// Pictures that were left out, since their format cannot be read.
  std::vector<std::string> skipped;
  /// The numbers of the samples that start from their own state, in a model with feedback.
  std::vector<int64_t> restarts;
  Progress progress;

  int64_t count() const { return std::ssize(numbers); }
  bool hasFeedback() const {
    return llvm::any_of(inputs, [](const Input &input) { return input.fedBy.has_value(); });
  }
  /// Its file, or "sample 3".
  std::string nameOf(int64_t number) const {
    return files ? (*files)[number] : "sample " + std::to_string(number);
  }
  bool hasPixels() const { return llvm::any_of(inputs, std::mem_fn(&Input::arePixels)); }
  /// Returns a message that names the skipped images, or nullopt if there are none.
  std::optional<std::string> skippedNote() const;
  /// Reads one sample, converts each input to its type in `target`, and validates the values.
  Error read(int64_t index, const Entry &target, std::vector<InputValue> &values) const;
};

/// Seeded random inputs, for running a model that comes without samples.
/// They lie in `domains`, or else between -1 and 1.
Samples randomSamples(const Entry &entry, int64_t count, ArrayRef<Range> domains = {});

/// Converts a value, which is quantized as `from` is, to the type `to`.
Error retype(InputValue &value, Type from, Type to);

} // namespace tac
