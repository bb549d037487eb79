#include "core/check/TestFixture.h"

#include "core/execute/Instrument.h"
#include "core/execute/Runner.h"
#include "core/generate/OpBuilders.h"
#include "core/generate/Sampler.h"
#include "core/ir/Elements.h"
#include "core/support/Text.h"

namespace tac {
namespace {

constexpr int shapesPerOp = 4, shapesPerFilter = 16;

Eigen::ArrayXd numbersIn(const TacBuffer &buffer) {
  Eigen::ArrayXd numbers;
  withElementType(static_cast<Storage>(buffer.type), [&]<typename T>(T) {
    numbers = elementsOf<T>(buffer.data, buffer.data ? buffer.bytes : 0).template cast<double>();
  });
  return numbers;
}

/// Returns the tolerance: two 8-bit steps for quantized results, and a fraction of the largest
/// value for float ones.
double toleranceFor(Precision precision, const TacBuffer &want, const Eigen::ArrayXd &numbers) {
  if (want.type == TAC_FLOAT32)
    return (precision == Precision::F32    ? 1e-3
            : precision == Precision::Fp16 ? 2e-2
                                           : 5e-2) *
           std::max(numbers.abs().maxCoeff(), 0.25);
  return want.type == TAC_INT16 ? 512 : want.type == TAC_INT8 || want.type == TAC_UINT8 ? 2 : 0;
}

std::optional<std::string> differenceOf(Outputs wanted, Outputs given, Precision precision,
                                        bool resizes) {
  if (wanted.size() != given.size())
    return "it gives " + counted(given.size(), "output");
  for (const auto [want, got] : llvm::zip(wanted, given)) {
    const Eigen::ArrayXd left = numbersIn(*want);
    const Eigen::ArrayXd right = numbersIn(*got);
    if (want->type != got->type || left.size() != right.size())
      return "an output has the wrong type or size";
    // LiteRT's own integer kernel holds the ratio of sizes in 10 bits, and so drifts.
    const double tolerance =
        toleranceFor(precision, *want, left) * (resizes && isInteger(precision) ? 4 : 1);
    // Kernels compare quantized values to 1/256, so near ties may go either way.
    const int64_t ties = want->type == TAC_BOOL && isInteger(precision) ? 1 + left.size() / 50 : 0;
    if (left.size() - ((left - right).abs() <= tolerance).count() > ties)
      return llvm::formatv("a result is off by {0}, and {1} is allowed",
                           formatNumber((left - right).abs().maxCoeff<Eigen::PropagateNaN>()),
                           formatNumber(tolerance));
  }
  return std::nullopt;
}

/// Rounds an input to fp16 beforehand, so that a comparison or a rounding op does not flip merely
/// because the device narrows it.
void roundToHalves(InputValue &value) {
  if (value.storage != Storage::FLOAT32)
    return;
  Eigen::Map<Eigen::ArrayXf> numbers(reinterpret_cast<float *>(value.bytes.data()),
                                     std::ssize(value.bytes) / 4);
  numbers = numbers.cast<Eigen::half>().cast<float>();
}

} // namespace

Expected<std::unique_ptr<TestFixture>> TestFixture::create(const Registry &registry,
                                                           StringRef deviceName) {
  TAC_ASSIGN(DeviceSet devices, registry.select(deviceName.str()));
  std::unique_ptr<TestFixture> fixture(new TestFixture(registry, std::move(devices)));
  for (const char *kernels : {"reference", "builtin"}) {
    DeviceSpec spec{.path = "the reference", .name = "reference", .plugin = "cpu"};
    spec.options["kernels"] = kernels;
    TAC_ASSIGN(fixture->references.emplace_back(), registry.instantiate(spec));
  }
  return fixture;
}

Expected<std::optional<TestFixture::Case>> TestFixture::caseFor(const Recipe &recipe) const {
  TAC_ASSIGN(std::optional<GeneratedModel> generated, GeneratedModel::make(recipe, *context));
  if (!generated)
    return std::nullopt;
  auto description = std::make_unique<OpDescription>(generated->ops().front(), false);
  return Case{recipe, std::move(*generated), std::move(description)};
}

Expected<std::vector<TestFixture::Case>> TestFixture::cases() const {
  std::vector<Case> all;
  for (const int seed : llvm::seq(shapesPerFilter)) {
    for (const OpCode code : generatedOps()) {
      if (seed >= shapesPerOp && !operatorFor(code).operandWith(Role::Weights))
        continue;
      for (const Precision precision : allPrecisions) {
        // The driver never lowers the host to fp16.
        if (precision == Precision::Fp16 && device().spec.isHost)
          continue;
        TAC_ASSIGN(std::optional<Case> made,
                   caseFor(sampleRecipe(code, precision, Scale::Small, seed)));
        if (made)
          all.push_back(std::move(*made));
      }
    }
  }
  return all;
}

Error TestFixture::visit(ArrayRef<Case> cases, double share,
                         llvm::function_ref<Error(const Case &)> use) const {
  const auto start = std::chrono::steady_clock::now();
  for (const Case &each : cases) {
    if (std::chrono::steady_clock::now() - start > share * timeLimit) {
      ranOutOfTime = true;
      break;
    }
    announce(each.recipe.name());
    TAC_TRY(use(each));
  }
  announce("");
  return Error::success();
}

Expected<std::unique_ptr<LoadedModel>> TestFixture::loadOnReference(StringRef file) const {
  if (auto loaded = llvm::expectedToStdOptional(references[0]->load(file, {})))
    return std::move(loaded->value);
  TAC_ASSIGN(auto loaded, references[1]->load(file, {}));
  return std::move(loaded.value);
}

Expected<Answer<std::optional<std::string>>> TestFixture::compare(const GeneratedModel &wanted,
                                                                  ModuleOp given,
                                                                  Precision precision,
                                                                  const Device *executor) const {
  using Result = Answer<std::optional<std::string>>;
  const Entry entry = wanted.entry();
  std::vector<InputValue> inputs;
  TAC_TRY(wanted.samples(1).read(0, entry, inputs));
  llvm::for_each(inputs, roundToHalves);
  TAC_ASSIGN(const auto wantedFile, runnableModel(wanted.module.get(), entry));
  TAC_ASSIGN(const auto givenFile, runnableModel(given, entry));
  TAC_ASSIGN(const auto reference,
             within("the reference", loadOnReference(wantedFile->getBuffer())));
  TAC_ASSIGN(const Outputs want, within("the reference", runOn(*reference, inputs)));

  Answer<std::unique_ptr<LoadedModel>> planned;
  if (executor) {
    TAC_ASSIGN(planned,
               executor->load(givenFile->getBuffer(), {.fp16 = precision == Precision::Fp16}));
  } else {
    TAC_ASSIGN(planned.value, loadOnReference(givenFile->getBuffer()));
  }
  if (planned.refusal)
    return Result{std::nullopt, planned.refusal};
  TAC_ASSIGN(const Outputs got, runOn(*planned.value, inputs));
  return Result{
      differenceOf(want, got, precision, is(wanted.ops().front(), OpCode::RESIZE_BILINEAR)),
      std::nullopt};
}

} // namespace tac
