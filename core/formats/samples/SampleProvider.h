// The interface through which a program gives samples that are not in files.
#pragma once

#include "core/formats/samples/Samples.h"

namespace tac {

class SampleProvider {
public:
  virtual ~SampleProvider() = default;

  /// Names the samples in messages.
  virtual std::string name() const { return "the samples"; }
  /// The inputs that it has values for, named as the arrays of an .npz file are. The empty name
  /// stands for a model's only input.
  virtual std::vector<std::string> inputs() const { return {""}; }
  virtual int64_t count() const = 0;
  /// Gives one value in any numeric type, with or without a batch dimension of 1. It is called
  /// many times for each sample, in any order, and on several threads at once.
  virtual Error read(StringRef input, int64_t sample, InputValue &value) const = 0;
};

/// A provider or, without one, a file or folder.
struct SampleSource {
  std::string path;
  std::shared_ptr<const SampleProvider> provider;

  bool empty() const { return path.empty() && !provider; }
  std::string name() const { return provider ? provider->name() : path; }
};

} // namespace tac
