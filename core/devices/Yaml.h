// Reads values from YAML strictly, and names the line of any that is wrong.
#pragma once

#include "core/ir/Mlir.h"

#include <yaml-cpp/yaml.h>

namespace tac::yaml {

/// Throws a YAML::Exception, as yaml-cpp itself does, at the node's line.
[[noreturn]] void reject(const YAML::Node &node, const llvm::Twine &message);

/// Converts the exception to an Error whose message starts with the path and the line.
Error errorIn(StringRef path, const YAML::Exception &error);
/// Calls `read`, and converts a YAML exception from it to an Error that names the file.
Error reading(StringRef path, llvm::function_ref<void()> read);

template <typename T>
T orReject(const YAML::Node &node, Expected<T> result) {
  if (!result)
    reject(node, llvm::toString(result.takeError()));
  return std::move(*result);
}

/// A key and its value. Errors point at the key, since an empty value has no line of its own.
struct Entry {
  YAML::Node key, value;

  std::string name() const { return StringRef(key.Scalar()).trim().str(); }
  std::string text() const;
  bool flag() const;
  /// Reads a finite number.
  double number() const;
  double notNegative() const;
  double positive() const;
  int64_t count() const;
  /// A count, or an amount such as 512K.
  int64_t bytes() const;
  /// The index of the value among `words`, in any letter case.
  size_t oneOf(ArrayRef<StringRef> words) const;

  /// The elements of a list. A single value counts as a list of one.
  std::vector<Entry> list() const;
  /// The entries of a mapping, none of whose keys may repeat. An empty value has none.
  std::vector<Entry> entries() const;

  /// The entry of a mapping with this key, in any letter case.
  std::optional<Entry> find(StringRef wanted) const;

  struct Reader {
    StringRef key;
    std::function<void(const Entry &)> read;
  };
  /// Gives each entry to the reader for its key, in the readers' order, and rejects other keys.
  void readFields(ArrayRef<Reader> readers) const;
};

} // namespace tac::yaml
