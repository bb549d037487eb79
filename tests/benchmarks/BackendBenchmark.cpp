// What it takes to ask each bundled backend for costs: of one op, and of a whole partition.

#include "core/cost/Predict.h"
#include "core/devices/Registry.h"
#include "core/generate/GeneratedModel.h"
#include "core/generate/Sampler.h"

#include <benchmark/benchmark.h>

#include <deque>

namespace tac {
namespace {

using llvm::cantFail;

/// The device is the first of the set.
DeviceSet load(const std::string &name, ArrayRef<std::string> specs) {
  return cantFail(cantFail(Registry::discover({}, specs)).select(name));
}

void opCost(benchmark::State &state, const DeviceSet *devices) {
  const std::unique_ptr<MLIRContext> context = makeContext();
  std::vector<GeneratedModel> generatedModels;
  for (uint64_t seed = 0; generatedModels.size() < 64; ++seed)
    if (std::optional<GeneratedModel> made = cantFail(GeneratedModel::make(
            sampleRecipe(OpCode::CONV_2D, Precision::Int8, Scale::Realistic, seed), *context)))
      generatedModels.push_back(std::move(*made));
  std::deque<OpDescription> ops;
  for (const GeneratedModel &generated : generatedModels)
    ops.emplace_back(generated.ops().front(), false);
  size_t next = 0;
  for ([[maybe_unused]] const auto iteration : state)
    benchmark::DoNotOptimize(cantFail((*devices)[0].price(ops[next++ % ops.size()])));
}

void partitionCost(benchmark::State &state, const DeviceSet *devices, Precision precision) {
  const std::unique_ptr<MLIRContext> context = makeContext();
  const Recipe chain{OpCode::ADD,
                     precision,
                     {.width = 64, .channels = 16, .repeats = state.range()},
                     std::nullopt};
  const GeneratedModel generated = cantFail(GeneratedModel::make(chain, *context)).value();
  for ([[maybe_unused]] const auto iteration : state)
    if (const auto answer = cantFail(Predictor(*devices, 0).predict(generated.function()));
        answer.refusal)
      state.SkipWithError(answer.refusal->c_str());
  state.SetComplexityN(state.range());
}

} // namespace
} // namespace tac

int main(int argc, char **argv) {
  using tac::Precision;
  benchmark::Initialize(&argc, argv);
  // The other arguments are specs, such as fitted ones.
  const std::vector<std::string> specs(argv + 1, argv + argc);
  std::deque<tac::DeviceSet> sets;
  for (const std::string name : {"CPU", "GPU", "DSP", "NPU"}) {
    const tac::DeviceSet *devices = &sets.emplace_back(tac::load(name, specs));
    benchmark::RegisterBenchmark(("opCost/" + name).c_str(), tac::opCost, devices);
    benchmark::RegisterBenchmark(("partitionCost/" + name).c_str(), tac::partitionCost, devices,
                                 name == "GPU" ? Precision::F32 : Precision::Int8)
        ->RangeMultiplier(10)
        ->Range(10, 10'000)
        ->Complexity()
        ->Unit(benchmark::kMicrosecond);
  }
  benchmark::RunSpecifiedBenchmarks();
}
