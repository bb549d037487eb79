// Intel's OpenVINO. A backend for a real engine: it asks what the engine takes, compiles, and runs.

#include "Engine.h"

#include <dlfcn.h>
#include <filesystem>

namespace {

using tac::openvino::Engine;

/// Throws Refused if OpenVINO is not installed.
const Engine &engine() {
  static const Engine *const loaded = [] {
    Dl_info plugin{};
    dladdr(reinterpret_cast<void *>(&engine), &plugin);
    const std::filesystem::path path =
        std::filesystem::weakly_canonical(plugin.dli_fname).parent_path().parent_path() /
        "libtac_openvino.so";
    // It is never closed, since OpenVINO's threads outlive its models.
    void *library = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void *entry = library ? dlsym(library, "tacOpenVinoEngine") : nullptr;
    if (!entry)
      throw tac::Refused(
          std::string("OpenVINO is not set up; run `scripts/setup openvino`, and build again (") +
          dlerror() + ")");
    return reinterpret_cast<decltype(&tacOpenVinoEngine)>(entry)();
  }();
  return *loaded;
}

/// For questions that shape a plan, a missing engine is an error, and not one refusal for each op.
const Engine &requiredEngine() {
  try {
    return engine();
  } catch (const tac::Refused &missing) {
    throw std::runtime_error(missing.what());
  }
}

class OpenVino : public tac::TargetHardware {
public:
  void init(const tac::SpecView &spec) override {
    target = spec.option("target").value_or("CPU");
    const std::string_view blobs = spec.option("carry_blobs").value_or("false");
    if (blobs != "true" && blobs != "false")
      throw std::invalid_argument("the option carry_blobs must be true or false");
    carriesBlobs = blobs == "true";
  }

  tac::Refusal checkOp(const tac::OpView &op) const override {
    if (decodesWeights(op))
      return std::nullopt;
    const TacModel alone = op.asModel();
    if (!alone.data)
      return "OpenVINO cannot be asked about this op alone";
    requiredEngine().convert(alone);
    return std::nullopt;
  }

  double opCostUs(const tac::OpView &op, const TacSpecCost &bySpec) const override {
    return decodesWeights(op) ? 0 : TargetHardware::opCostUs(op, bySpec);
  }

  /// A plan for hardware that this machine lacks rests on the spec and on checkOp.
  tac::Refusal checkGraph(const TacModel &partition) const override {
    if (requiredEngine().describe(target))
      engine().query(partition, target);
    return std::nullopt;
  }

  std::string compile(const TacModel &partition) const override {
    return requiredEngine().describe(target) ? engine().compile(partition, target) : "";
  }

  bool loadsBlobs() const override { return carriesBlobs; }

  std::optional<std::string> version() const override { return requiredEngine().describe(target); }

  std::unique_ptr<tac::Executable> load(const TacModel &model) const override {
    if (!engine().describe(target))
      throw tac::Refused("OpenVINO finds no " + target + " on this machine");
    return engine().load(model, target);
  }

private:
  /// OpenVINO does that once, when it compiles.
  static bool decodesWeights(const tac::OpView &op) {
    return op.is({"DEQUANTIZE", "DENSIFY"}) && op.input(0).isConstant();
  }

  std::string target;
  bool carriesBlobs = false;
};

} // namespace

TAC_PLUGIN("openvino", OpenVino)
