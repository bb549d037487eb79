// The host: LiteRT's own kernels, with XNNPACK for the ops that it takes.

#include "cpu/Xnnpack.h"
#include "litert/Executor.h"

#include <map>
#include <sstream>

namespace {

using tac::OpView;

/// Slowdown factors, keyed by the name of the precision.
using Slowdowns = std::map<std::string, double, std::less<>>;

/// Reads a list such as "f32 2.5, int8 12".
Slowdowns parseSlowdowns(const std::string &option, std::string text) {
  constexpr std::string_view precisions[] = {"f32",   "fp16",    "hybrid", "int8",
                                             "uint8", "int16x8", "plain"};
  std::ranges::replace(text, ',', ' ');
  std::istringstream words(text);
  words.imbue(std::locale::classic());
  Slowdowns slowdowns;
  for (std::string precision; words >> precision;)
    if (double &factor = slowdowns[precision];
        std::ranges::count(precisions, precision) == 0 || !(words >> factor) || factor <= 0)
      throw std::invalid_argument("the option " + option +
                                  " must list precisions with factors above 0, as in 'int8 2.5'");
  return slowdowns;
}

class Cpu : public tac::TargetHardware {
public:
  void init(const tac::SpecView &spec) override {
    kernels = spec.option("kernels").value_or("xnnpack");
    if (kernels != "xnnpack" && kernels != "builtin" && kernels != "reference")
      throw std::invalid_argument("the option kernels must be xnnpack, builtin or reference");
    if (spec.option("fallback_us").value_or("").find_first_not_of("0.") != std::string_view::npos)
      fallbackUs = spec.positiveOption("fallback_us", 0);
    otherSlowdown =
        spec.positiveOption("fallback_slowdown", spec.positiveOption("other_slowdown", 1));
    // A single factor for all ops overrides the table of slowdowns.
    if (!spec.option("fallback_slowdown"))
      readSlowdowns(*spec.raw);
  }

  double opCostUs(const OpView &op, const TacSpecCost &bySpec) const override {
    // The runtime widens and densifies constants once, when it loads the model.
    if (op.is({"DEQUANTIZE", "DENSIFY"}) && op.input(0).isConstant())
      return 0;
    if (kernels != "xnnpack")
      return bySpec.fixed_us + builtinWorkUs(op, bySpec);
    if (tac::cpu::xnnpackTakes(op))
      return bySpec.fixed_us + bySpec.compute_us + bySpec.memory_us;
    return bySpec.fixed_us + fallbackUs + builtinWorkUs(op, bySpec);
  }

  std::unique_ptr<tac::Executable> load(const TacModel &model) const override {
    return tac::litert::load(model, kernels);
  }

private:
  void readSlowdowns(const TacSpec &spec) {
    constexpr std::string_view prefix = "SLOWDOWN_";
    for (size_t index = 0; index < spec.option_count; ++index) {
      std::string name = spec.option_names[index];
      for (char &letter : name)
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
      if (name.starts_with(prefix))
        slowdowns[name.substr(prefix.size())] =
            parseSlowdowns(spec.option_names[index], spec.option_values[index]);
    }
  }

  double builtinWorkUs(const OpView &op, const TacSpecCost &bySpec) const {
    if (const auto row = slowdowns.find(op.name()); row != slowdowns.end())
      if (const auto factor = row->second.find(op.precision()); factor != row->second.end())
        return (bySpec.compute_us + bySpec.memory_us) * factor->second;
    return bySpec.compute_us * otherSlowdown + bySpec.memory_us;
  }

  std::string kernels;
  /// The cost of splitting the XNNPACK delegate in two around an op that it does not support.
  double fallbackUs = 0;
  /// The slowdowns of the builtin kernels, keyed by the name of the op.
  std::map<std::string, Slowdowns, std::less<>> slowdowns;
  double otherSlowdown = 1;
};

} // namespace

TAC_PLUGIN("cpu", Cpu)
