// What a board needs of the written file, and what a vendor's compiler made of it.
#pragma once

#include "core/support/Table.h"

#include "llvm/Support/JSON.h"

namespace tac {

/// What firmware on TFLite Micro must provide.
struct Firmware {
  int64_t flashBytes = 0;
  /// The whole arena, and its part for activations and scratch buffers.
  int64_t arenaBytes = 0, activationBytes = 0;
  /// That part as TFLite Micro would plan it by itself.
  int64_t onlineActivationBytes = 0;
  bool hasOfflinePlan = false;
  /// The methods of MicroMutableOpResolver to call, such as "AddConv2D".
  std::vector<std::string> registrations;
};

struct CompiledModel {
  std::string compiler, device;
  /// It is written in place of the model.
  std::string file;
  /// The ops of the file that run on the device.
  int64_t calls = 0;
  /// The plan's cost for the device's partitions.
  double plannedUs = 0;
  /// The compiler's own estimate for them, if it gives one.
  std::optional<double> cycles, estimatedUs;
};

struct Deployment {
  std::optional<Firmware> firmware;
  std::optional<CompiledModel> compiled;

  /// Rows for the summary.
  std::vector<Row> facts() const;
  /// Attributes of the plan's JSON object.
  void writeTo(llvm::json::OStream &out) const;
};

} // namespace tac
