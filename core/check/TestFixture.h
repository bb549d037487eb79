// The device under test, the reference kernels that it is compared with, and generated test ops.
#pragma once

#include "core/devices/Registry.h"
#include "core/generate/GeneratedModel.h"

namespace tac {

/// What one check found.
struct Findings {
  int64_t cases = 0;
  std::vector<std::string> faults;
  /// Why there were no cases, or what was left out.
  std::string note;
  /// The names of the cases that the device claims, and then fails to run correctly.
  std::vector<std::string> culprits;
};

class TestFixture {
public:
  struct Case {
    Recipe recipe;
    GeneratedModel generated;
    std::unique_ptr<OpDescription> description;
  };

  static Expected<std::unique_ptr<TestFixture>> create(const Registry &registry,
                                                       StringRef deviceName);

  const Device &device() const { return devices[index]; }

  /// Every generated op at every precision, in several shapes. All first shapes come first.
  Expected<std::vector<Case>> cases() const;
  Expected<std::optional<Case>> caseFor(const Recipe &recipe) const;

  /// Announces and visits one case after another, until they have taken `share` of the time limit.
  Error visit(ArrayRef<Case> cases, double share,
              llvm::function_ref<Error(const Case &)> use) const;

  /// Runs `wanted` on the reference kernels, and `given` on `executor` (or on the reference, if
  /// that is null). Returns a description of any difference beyond the precision's tolerance, or
  /// the refusal of `executor`.
  Expected<Answer<std::optional<std::string>>> compare(const GeneratedModel &wanted, ModuleOp given,
                                                       Precision precision,
                                                       const Device *executor = nullptr) const;

  const Registry &registry;
  DeviceSet devices;
  static constexpr int index = 0;
  std::unique_ptr<MLIRContext> context = makeContext();
  std::chrono::duration<double> timeLimit{60};
  /// Gets the name of each case before the device does, and "" after the last.
  std::function<void(StringRef)> announce = [](StringRef) {};
  /// Whether visit() has left cases out.
  mutable bool ranOutOfTime = false;

private:
  TestFixture(const Registry &registry, DeviceSet devices)
      : registry(registry), devices(std::move(devices)) {}

  Expected<std::unique_ptr<LoadedModel>> loadOnReference(StringRef file) const;

  /// LiteRT's reference kernels, and its builtin ones for ops that those lack.
  SmallVector<std::unique_ptr<Device>, 2> references;
};

} // namespace tac
