// What the plugin needs of OpenVINO. It lives in a library of its own, which is opened on first
// use.
#pragma once

#include "tac/TargetHardware.h"

namespace tac::openvino {

/// `target` is an OpenVINO device, such as "CPU". A model that OpenVINO cannot take is Refused.
class Engine {
public:
  virtual ~Engine() = default;

  /// Reads the model, which is much quicker than asking a device about it.
  virtual void convert(const TacModel &model) const = 0;
  virtual void query(const TacModel &model, const std::string &target) const = 0;
  virtual std::string compile(const TacModel &model, const std::string &target) const = 0;
  virtual std::unique_ptr<Executable> load(const TacModel &model,
                                           const std::string &target) const = 0;
  /// The release and the hardware. Nothing if this machine lacks the target.
  virtual std::optional<std::string> describe(const std::string &target) const = 0;
};

} // namespace tac::openvino

extern "C" __attribute__((visibility("default"))) const tac::openvino::Engine *tacOpenVinoEngine();
