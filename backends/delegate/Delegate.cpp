// Serves each spec that names a TFLite external delegate: the delegate itself says which ops it
// takes, and runs them.

#include "litert/Executor.h"
#include "litert/ExternalDelegate.h"

#include <mutex>

namespace {

class Delegate : public tac::TargetHardware {
public:
  void init(const tac::SpecView &spec) override {
    const TacSpec &raw = *spec.raw;
    if (*raw.delegate == '\0')
      throw std::invalid_argument("the spec needs a `delegate`, the path of its library");
    delegate.emplace(raw.delegate,
                     std::vector(raw.option_names, raw.option_names + raw.option_count),
                     std::vector(raw.option_values, raw.option_values + raw.option_count));
    // Fail now if LiteRT is missing. Otherwise every op would merely seem unsupported.
    tac::litert::acceleratorApi();
  }

  tac::Refusal checkOp(const tac::OpView &op) const override {
    const TacModel alone = op.asModel();
    if (!alone.data)
      return "its delegate cannot be asked about this op alone";
    const std::scoped_lock lock(mutex);
    try {
      tac::litert::load(alone, *delegate);
      return std::nullopt;
    } catch (const std::runtime_error &refusal) {
      return refusal.what();
    }
  }

  std::unique_ptr<tac::Executable> load(const TacModel &model) const override {
    // Delegates need not be thread-safe.
    const std::scoped_lock lock(mutex);
    return tac::litert::load(model, *delegate);
  }

private:
  std::optional<tac::litert::ExternalDelegate> delegate;
  mutable std::mutex mutex;
};

} // namespace

TAC_PLUGIN("delegate", Delegate)
