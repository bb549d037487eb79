// The conformance kit: runs each check of each device in a process of its own.
#pragma once

#include "core/devices/Registry.h"

namespace tac {

struct CheckResult {
  enum class Status : uint8_t { Passed, Failed, Skipped };

  std::string device, check;
  Status status = Status::Failed;
  int64_t cases = 0;
  /// The faults, or else a note.
  std::vector<std::string> details;
  double seconds = 0;
};

struct CheckOptions {
  /// A program and its arguments. With one more, a step, it must call performStep.
  std::vector<std::string> child;
  unsigned timeLimitSeconds = 60;
  unsigned threads = 0;
};

Expected<std::vector<CheckResult>> runChecks(const CheckOptions &options);

/// The child's part. `devices` are those to check.
Error performStep(StringRef step, const Registry &registry, ArrayRef<std::string> devices,
                  llvm::raw_ostream &stream);

void writeCheckTable(ArrayRef<CheckResult> results, llvm::raw_ostream &stream);
void writeJunit(ArrayRef<CheckResult> results, llvm::raw_ostream &stream);

} // namespace tac
