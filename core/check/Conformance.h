// The conformance kit: runs each check of each device in a process of its own.
#pragma once

#include "core/devices/Registry.h"

namespace tac {

struct CheckResult {
  enum class Status : uint8_t { Passed, Failed, Skipped };

  std::string device, check;
  Status status = Status::Failed;
  int64_t cases = 0;
  /// The failures that were found or, if there are none, a note.
  std::vector<std::string> details;
  /// The names of the cases on which the device crashed, hung or gave wrong results.
  std::vector<std::string> culprits;
  double seconds = 0;
};

struct CheckOptions {
  /// The command line of the child process. The name of a step is appended, and the child must pass
  /// it to performStep.
  std::vector<std::string> child;
  unsigned timeLimitSeconds = 60;
  unsigned threads = 0;
};

Expected<std::vector<CheckResult>> runChecks(const CheckOptions &options);

/// Returns the text of a spec, to be saved at `path`, that keeps the culprits' ops off the device
/// at their precisions. The results are those of one device.
Expected<std::string> exclusionsFor(const CheckOptions &options, ArrayRef<CheckResult> results,
                                    StringRef path);

/// Runs one step in the child process. `devices` names the devices to check.
Error performStep(StringRef step, const Registry &registry, ArrayRef<std::string> devices,
                  unsigned timeLimitSeconds, llvm::raw_ostream &stream);

void writeCheckTable(ArrayRef<CheckResult> results, llvm::raw_ostream &stream);
void writeJunit(ArrayRef<CheckResult> results, llvm::raw_ostream &stream);

} // namespace tac
