#include "core/pipeline/TacModule.h"
#include "core/devices/SpecFile.h"
#include "core/formats/mlir/MlirText.h"

#include "tac/TargetHardware.h"

#include <future>
#include <gmock/gmock.h>

namespace tac {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char *threeOps = R"(
func.func @main(%x: tensor<1x1000xf32>) -> tensor<1x1000xf32> {
  %0 = "tfl.tanh"(%x) : (tensor<1x1000xf32>) -> tensor<1x1000xf32>
  %1 = "tfl.sin"(%0) : (tensor<1x1000xf32>) -> tensor<1x1000xf32>
  %2 = "tfl.cos"(%1) : (tensor<1x1000xf32>) -> tensor<1x1000xf32>
  return %2 : tensor<1x1000xf32>
})";

struct TextImporter : TacImporter {
  explicit TextImporter(const char *text) : text(text) {}
  Expected<mlir::OwningOpRef<ModuleOp>> importModule(MLIRContext &context) override {
    return readText(text, "text", context);
  }
  const char *text;
};

struct TextExporter : TacExporter {
  explicit TextExporter(std::string &text) : stream(text) {}
  Error exportModule(ModuleOp module, const Plan &) override {
    writeText(module, stream);
    return Error::success();
  }
  llvm::raw_string_ostream stream;
};

struct FunctionPass : mlir::PassWrapper<FunctionPass, mlir::OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(FunctionPass)
  explicit FunctionPass(std::function<void(Operation *)> visit) : visit(std::move(visit)) {}
  void runOnOperation() override { getOperation().walk(visit); }
  std::function<void(Operation *)> visit;
};

auto visiting(const std::function<void(Operation *)> &visit) {
  return [visit](mlir::OpPassManager &passes) {
    passes.addPass(std::make_unique<FunctionPass>(visit));
  };
}

/// An op costs 100 us on the CPU and 10 us on ACME, and a move 5 us.
template <typename Hardware = TargetHardware>
Registry backendsWith() {
  static const TacPlugin table = pluginTable<Hardware>("acme");
  Registry registry;
  llvm::cantFail(registry.addPlugin(llvm::cantFail(Plugin::fromTable(&table, "linked-in"))));
  for (const char *spec :
       {"{format: 1, name: CPU, host: true, ops: {'*': {cost: {fixed_us: 100}}}}",
        "{format: 1, name: ACME, plugin: acme, links: {CPU: {latency_us: 5}}, ops: {'*': {cost: "
        "{fixed_us: 10}}}}"})
    registry.addSpec(llvm::cantFail(parseSpec(spec, "spec")));
  return registry;
}

struct Harness {
  explicit Harness(Registry backends, const char *model = threeOps, Options options = {})
      : pipeline(std::move(options), std::move(backends)) {
    pipeline.setImporter(std::make_unique<TextImporter>(model));
    pipeline.setExporter(std::make_unique<TextExporter>(text));
  }
  Plan plan() { return llvm::cantFail(pipeline.run()); }
  std::string error() { return llvm::toString(pipeline.run().takeError()); }

  std::string text;
  TacModule pipeline;
};

std::vector<std::string> devicesOf(const Plan &plan) {
  std::vector<std::string> names;
  std::ranges::transform(plan.ops, std::back_inserter(names),
                         [&](const Plan::Op &op) { return plan.devices[op.device].name; });
  return names;
}

TEST(TacModule, NeedsAnImporterAndAnExporter) {
  TacModule pipeline({}, backendsWith());
  EXPECT_THAT(llvm::toString(pipeline.run().takeError()), HasSubstr("importer"));
  pipeline.setImporter(std::make_unique<TextImporter>(threeOps));
  EXPECT_THAT(llvm::toString(pipeline.run().takeError()), HasSubstr("exporter"));
}

TEST(TacModule, EveryMethodDefaultsToTheSpec) {
  Harness harness(backendsWith());
  EXPECT_EQ(harness.plan().cost.totalUs(), 40);
  EXPECT_THAT(harness.text, HasSubstr("tac.device = \"ACME\""));
}

TEST(TacModule, AsksThePluginForSupportAndCosts) {
  struct NoSine : TargetHardware {
    Refusal checkOp(const OpView &op) const override {
      return op.is({"SIN"}) ? Refusal("no sine table") : std::nullopt;
    }
    double opCostUs(const OpView &op, const TacSpecCost &) const override {
      return op.macs() / 1000;
    }
    double switchCostUs(std::string_view from, std::string_view, int64_t bytes,
                        double) const override {
      return from == "CPU" ? static_cast<double>(bytes) / 1000 : 0;
    }
  };
  const Plan plan = Harness(backendsWith<NoSine>()).plan();
  EXPECT_THAT(devicesOf(plan), ElementsAre("ACME", "CPU", "ACME"));
  EXPECT_EQ(plan.cost.totalUs(), 4 + 1 + 100 + 4 + 1);
  EXPECT_EQ(plan.whyNot(plan.ops[1], 0), "no sine table");
}

TEST(TacModule, AFunctionCostCanOverruleTheOpLevelSolve) {
  struct Spills : TargetHardware {
    double functionCostUs(const SubgraphView &subgraph, double sumUs) const override {
      EXPECT_THAT(subgraph.liveBytes(), ElementsAre(8000, 8000, 8000));
      return sumUs + 1000;
    }
  };
  const Plan plan = Harness(backendsWith<Spills>()).plan();
  EXPECT_THAT(devicesOf(plan), ElementsAre("CPU", "CPU", "CPU"));
  EXPECT_EQ(plan.cost.totalUs(), 300);
  EXPECT_EQ(plan.additiveCostUs, 40);
  EXPECT_EQ(plan.baselines.firstFitUs, 1040);
  EXPECT_EQ(plan.baselines.firstFitPickUs, 300);
}

TEST(TacModule, APluginThatThrowsIsNamed) {
  struct Throws : TargetHardware {
    Refusal checkOp(const OpView &) const override { throw std::runtime_error("lost the board"); }
  };
  EXPECT_THAT(Harness(backendsWith<Throws>()).error(),
              HasSubstr("linked-in: check_op failed: lost the board"));
}

TEST(TacModule, RunsTheCallersPassesAtEachStage) {
  Harness harness(backendsWith());
  std::vector<std::string> seen;
  for (const Stage stage :
       {Stage::BeforeExport, Stage::AfterAnnotate, Stage::AfterPrepare, Stage::AfterImport})
    harness.pipeline.addPasses(stage, visiting([&](Operation *op) {
                                 if (is(op, OpCode::SIN))
                                   seen.push_back(textMark(op, mark::device).str() +
                                                  (op->hasAttr(mark::origin) ? "#" : ""));
                               }));
  harness.plan();
  EXPECT_THAT(seen, ElementsAre("", "#", "ACME#", "ACME#"));
}

TEST(TacModule, PlacesAgainWhenADeviceRefusesTheFinalOp) {
  struct NoMarkedOps : TargetHardware {
    Refusal checkOp(const OpView &op) const override {
      return op.raw->version > 1 ? Refusal("too new") : std::nullopt;
    }
  };
  Harness harness(backendsWith<NoMarkedOps>());
  harness.pipeline.addPasses(Stage::BeforeExport, visiting([](Operation *op) {
                               if (is(op, OpCode::COS))
                                 op->setAttr(option::version,
                                             mlir::Builder(op->getContext()).getI32IntegerAttr(2));
                             }));
  EXPECT_THAT(devicesOf(harness.plan()), ElementsAre("ACME", "ACME", "CPU"));
}

struct ExtraDialect : mlir::Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ExtraDialect)
  static constexpr llvm::StringLiteral getDialectNamespace() { return "extra"; }
  explicit ExtraDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, mlir::TypeID::get<ExtraDialect>()) {
    allowUnknownOperations();
  }
};

TEST(TacModule, TakesExtraDialects) {
  Harness harness(backendsWith(), R"(
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = "extra.squash"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
})");
  EXPECT_THAT(harness.error(), HasSubstr("text:3:"));
  mlir::DialectRegistry dialects;
  dialects.insert<ExtraDialect>();
  harness.pipeline.registerExtraDialects(dialects);
  EXPECT_THAT(harness.error(), HasSubstr("extra.squash is not a TFLite operator"));
  harness.pipeline.addPasses(Stage::AfterImport, visiting([](Operation *op) {
                               if (op->getName().getStringRef() != "extra.squash")
                                 return;
                               OpBuilder builder(op);
                               op->replaceAllUsesWith(createOp(builder, op->getLoc(), OpCode::TANH,
                                                               op->getResultTypes(),
                                                               op->getOperands()));
                               op->erase();
                             }));
  EXPECT_EQ(harness.plan().ops.at(0).kind, "TANH");
}

TEST(TacModule, SeveralRunAtOnce) {
  const Registry shared = backendsWith();
  const auto totalOver = [&](std::vector<std::string> devices) {
    double totalUs = 0;
    for (int run = 0; run < 50; ++run)
      totalUs += Harness(shared, threeOps, {.devices = devices}).plan().cost.totalUs();
    return totalUs;
  };
  auto onHost = std::async(std::launch::async, totalOver, std::vector<std::string>{"cpu"});
  EXPECT_EQ(totalOver({"acme"}), 50 * 40);
  EXPECT_EQ(onHost.get(), 50 * 300);
}

} // namespace
} // namespace tac
