// A device that runs on the host's kernels, with the one fault or habit that its options name.

#include "litert/Executor.h"

#include "tflite_generated.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <thread>

namespace {

class Skewed : public tac::Executable {
public:
  explicit Skewed(std::unique_ptr<tac::Executable> inner) : inner(std::move(inner)) {}

  std::span<const TacBuffer *const> run(std::span<const TacBuffer *const> inputs) override {
    const auto outputs = inner->run(inputs);
    if (outputs[0]->type == TAC_FLOAT32)
      *static_cast<float *>(const_cast<void *>(outputs[0]->data)) += 0.01F;
    return outputs;
  }

private:
  std::unique_ptr<tac::Executable> inner;
};

/// Takes a known time, and does not tell it.
class Slow : public tac::Executable {
public:
  Slow(std::unique_ptr<tac::Executable> inner, size_t ops) : inner(std::move(inner)), ops(ops) {}

  std::span<const TacBuffer *const> run(std::span<const TacBuffer *const> inputs) override {
    const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(300 + 100 * ops);
    const auto outputs = inner->run(inputs);
    while (std::chrono::steady_clock::now() < end) {
    }
    return outputs;
  }

private:
  std::unique_ptr<tac::Executable> inner;
  size_t ops;
};

const auto &opsOf(const TacModel &model) {
  return *tac::schema::GetModel(model.data)->subgraphs()->Get(0)->operators();
}

class Planted : public tac::TargetHardware {
public:
  void init(const tac::SpecView &spec) override {
    fault = spec.option("fault").value_or("");
    refusedOp = spec.option("compiler_refuses").value_or("");
    mostOps = spec.positiveOption("compiler_takes", 1e9);
    text = spec.option("transformations");
  }

  tac::Refusal checkOp(const tac::OpView &op) const override {
    if (fault == "misspelled-op" && op.is({"CONV2D"}))
      return "it is never reached";
    if (fault == "misspelled-option" && op.number("stride_width") > 1)
      return "it is never reached";
    if (op.is({"CONV_3D", "GRU"}) || op.number("block_size") > 0)
      return "these names are sound, though no generated op that it admits has them";
    if (fault == "hang")
      std::this_thread::sleep_for(std::chrono::hours(1));
    if (fault == "starved")
      errno = ENOMEM;
    if (fault == "crash" || fault == "starved")
      (void)std::raise(SIGSEGV);
    if (fault == "exception")
      throw std::logic_error("the table is empty");
    if (fault == "odd-exception")
      throw 7; // NOLINT(bugprone-std-exception-baseclass): that is the fault.
    return fault == "moody" && ++calls % 7 == 0 ? "not now" : tac::Refusal();
  }

  double opCostUs(const tac::OpView &op, const TacSpecCost &bySpec) const override {
    if (fault == "race") {
      scratch = op.macs();
      std::this_thread::sleep_for(std::chrono::microseconds(20));
      return scratch;
    }
    if (fault == "shrinking")
      return 1e6 / (op.macs() + 1);
    return fault == "negative" ? -1 : TargetHardware::opCostUs(op, bySpec);
  }

  double functionCostUs(const tac::SubgraphView & /*subgraph*/, double sumUs) const override {
    return fault == "free-partitions" ? 0 : sumUs;
  }

  std::optional<std::string> transformations() const override { return text; }

  /// The blob lists the ops.
  std::string compile(const TacModel &partition) const override {
    if (opsOf(partition).size() > mostOps)
      throw tac::Refused("the program is too long");
    std::string blob = fault == "unstable-blob" ? std::to_string(++calls) : "";
    for (const tac::schema::Operator *op : opsOf(partition)) {
      const std::string name =
          tac::schema::EnumNameBuiltinOperator(tac::schema::GetModel(partition.data)
                                                   ->operator_codes()
                                                   ->Get(op->opcode_index())
                                                   ->builtin_code());
      if (name == refusedOp)
        throw tac::Refused("no microcode for " + name);
      blob += name + "\n";
    }
    return blob;
  }

  std::unique_ptr<tac::Executable> load(const TacModel &model) const override {
    if (fault == "sluggish")
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    if (fault == "overclaims" && model.bytes % 3 == 0)
      throw tac::Refused("the firmware lacks this op");
    std::unique_ptr<tac::Executable> inner = tac::litert::load(model, "builtin");
    if (fault == "slow")
      return std::make_unique<Slow>(std::move(inner), opsOf(model).size());
    return fault == "skewed" ? std::make_unique<Skewed>(std::move(inner)) : std::move(inner);
  }

private:
  std::string fault, refusedOp;
  double mostOps = 0;
  std::optional<std::string> text;
  mutable std::atomic<int> calls = 0;
  mutable std::atomic<double> scratch = 0;
};

} // namespace

TAC_PLUGIN("planted", Planted)
