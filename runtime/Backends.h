// Where the runtime gets its executables: from plugin folders, or from the driver's devices.
#pragma once

#include "tac/TargetHardware.h"

namespace tac::runtime {

class Backends {
public:
  virtual ~Backends() = default;

  virtual bool isHost(const std::string &device) const = 0;
  /// Throws Refused if the device is missing or declines.
  virtual std::unique_ptr<Executable> load(const std::string &device, const TacModel &model) = 0;
  virtual std::unique_ptr<Executable> loadOnHost(const TacModel &model) = 0;
};

inline TacModel requestFor(std::string_view file, int threads, bool fp16, std::string_view blob) {
  return {.size = TAC_END_OF(TacModel, planned_input_count),
          .data = file.data(),
          .bytes = file.size(),
          .threads = threads,
          .fp16 = fp16,
          .blob = blob.empty() ? nullptr : blob.data(),
          .blob_bytes = blob.size()};
}

} // namespace tac::runtime
