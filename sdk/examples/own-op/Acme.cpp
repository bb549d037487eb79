// A plugin sees the device's own op like any other, under its name and with its attributes.

#include <tac/TargetHardware.h>

namespace {

class Acme : public tac::TargetHardware {
public:
  /// In int8 a swish is one look into a table, which takes less time than its memory traffic.
  double opCostUs(const tac::OpView &op, const TacSpecCost &bySpec) const override {
    const bool isTable = op.is({"acme.swish"}) && op.precision() == "int8";
    return bySpec.fixed_us + (isTable ? 0 : bySpec.compute_us) + bySpec.memory_us;
  }
};

} // namespace

TAC_PLUGIN("acme", Acme)
