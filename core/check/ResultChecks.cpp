#include "core/check/Checks.h"
#include "core/check/PatternCase.h"
#include "core/devices/OpModel.h"
#include "core/devices/libraries/Libraries.h"
#include "core/devices/patterns/Trial.h"
#include "core/partition/Legalize.h"
#include "core/quantize/ApplyPrecisions.h"

namespace tac {
namespace {

using Comparison = Answer<std::optional<std::string>>;

/// Counts a case, and notes a failure or a difference as a fault.
void record(Findings &findings, const llvm::Twine &what, Expected<Comparison> outcome) {
  ++findings.cases;
  if (!outcome)
    findings.faults.push_back((what + ": " + llvm::toString(outcome.takeError())).str());
  else if (outcome->refusal || outcome->value)
    findings.faults.push_back(
        (what + ": " + outcome->refusal.value_or(outcome->value.value_or(""))).str());
}

Operation *firstOpOf(ModuleOp module) {
  return *operatorsOf(cast<FuncOp>(module.getBody()->front())).begin();
}

Error tryRewrite(const TestFixture &fixture, const TestFixture::Case &each, const Rewrite &rewrite,
                 StringRef label, Findings &findings) {
  mlir::OwningOpRef<ModuleOp> copy = each.generated.module.get().clone();
  TAC_ASSIGN(const auto made, applyRewrite(firstOpOf(*copy), rewrite));
  if (made.empty())
    return Error::success();
  TAC_TRY(roundConstants(*copy, 1));
  record(findings, label + " on " + each.recipe.name(),
         fixture.compare(each.generated, *copy, each.recipe.precision));
  return Error::success();
}

/// Tests one pattern. The results of a vendor's op depend on the device that runs it.
Error tryPattern(const TestFixture &fixture, const Transformations &all,
                 const VendorPattern &pattern, const GeneratedModel &generated, Precision precision,
                 Findings &findings) {
  mlir::OwningOpRef<ModuleOp> copy = generated.module.get().clone();
  Operation *root =
      cast<FuncOp>(copy->getBody()->front()).front().getTerminator()->getOperand(0).getDefiningOp();
  if (!is(root, pattern.root))
    return Error::success();
  Trial trial(pattern, root, [](Operation *) { return true; });
  TAC_ASSIGN(const bool applies, trial.apply(all));
  if (!applies)
    return Error::success();
  bool isTaken = true;
  for (Operation *op : trial.made) {
    TAC_ASSIGN(const Verdict verdict, fixture.device().price(OpDescription(op, false)));
    isTaken = isTaken && verdict.costUs;
  }
  mlir::SymbolTable symbols(*copy);
  std::move(trial).commit(symbols);
  const std::string label = pattern.name + " at " + nameOf(precision).str();
  record(findings, label, fixture.compare(generated, *copy, precision));
  if (!isTaken)
    return Error::success();
  if (Expected<Comparison> run = fixture.compare(generated, *copy, precision, &fixture.device());
      !run || !run->refusal)
    record(findings, label + " on the device", std::move(run));
  return Error::success();
}

Error tryPatterns(const TestFixture &fixture, Findings &findings) {
  constexpr int seeds = 32;
  TAC_ASSIGN(const Transformations all, Transformations::load(fixture.devices, *fixture.context));
  for (const VendorPattern &pattern : all.patterns) {
    if (pattern.device != TestFixture::index)
      continue;
    const int64_t before = findings.cases;
    for (const Precision precision : allPrecisions) {
      for (const int seed : llvm::seq(seeds)) {
        TAC_ASSIGN(const std::optional<GeneratedModel> generated,
                   generateModel(pattern, precision, seed));
        if (generated)
          TAC_TRY(tryPattern(fixture, all, pattern, *generated, precision, findings));
      }
    }
    if (findings.cases == before)
      findings.note += (findings.note.empty() ? "no generated ops match " : ", ") + pattern.name;
  }
  return Error::success();
}

/// Visits the cases that the device claims.
Error visitTaken(const TestFixture &fixture,
                 llvm::function_ref<Error(const TestFixture::Case &)> use) {
  TAC_ASSIGN(const std::vector<TestFixture::Case> cases, fixture.cases());
  return fixture.visit(cases, 1.0 / 2, [&](const TestFixture::Case &each) -> Error {
    TAC_ASSIGN(const Verdict verdict, fixture.device().price(*each.description));
    return verdict.costUs ? use(each) : Error::success();
  });
}

} // namespace

Expected<Findings> checkRewrites(const TestFixture &fixture) {
  Findings findings;
  TAC_TRY(tryPatterns(fixture, findings));
  TAC_ASSIGN(const std::vector<TestFixture::Case> cases, fixture.cases());
  TAC_TRY(fixture.visit(cases, 1.0 / 2, [&](const TestFixture::Case &each) -> Error {
    for (const Rewrite *rewrite : fixture.device().spec.rewrites)
      if (each.recipe.precision != Precision::Fp16)
        TAC_TRY(tryRewrite(fixture, each, *rewrite, rewrite->name, findings));
    return Error::success();
  }));
  if (findings.cases == 0 && findings.note.empty())
    findings.note = "it has none";
  return findings;
}

Expected<Findings> checkLibraries(const TestFixture &fixture) {
  TAC_ASSIGN(const std::vector<TestFixture::Case> cases, fixture.cases());
  Findings findings;
  const Opset opset = fixture.device().spec.opset;
  for (const Method method : {Method::Ptq, Method::Qat, Method::Drq}) {
    TAC_ASSIGN(const std::optional<SpecSource> own, fixture.device().library(method, opset));
    if (!own)
      continue;
    TAC_ASSIGN(const Libraries libraries,
               Libraries::load(fixture.devices, method, {}, *fixture.context));
    TAC_TRY(fixture.visit(cases, 1.0 / 6, [&](const TestFixture::Case &each) -> Error {
      Operation *op = each.generated.ops().front();
      if (const Rewrite *expansion = libraries.expansionOf(op, TestFixture::index);
          expansion && libraries.functionFor(op, TestFixture::index)->isOwn)
        TAC_TRY(tryRewrite(fixture, each, *expansion, "the " + nameOf(method).str() + " library",
                           findings));
      return Error::success();
    }));
  }
  if (findings.cases == 0)
    findings.note = opset == Opset::Xla ? "LiteRT cannot run the op set XLA"
                                        : "it has none of its own for ptq, qat or drq";
  return findings;
}

Expected<Findings> checkCompiler(const TestFixture &fixture) {
  if (!fixture.device().compiles())
    return Findings{.note = "it has none"};
  Findings findings;
  int refused = 0;
  TAC_TRY(visitTaken(fixture, [&](const TestFixture::Case &each) -> Error {
    ++findings.cases;
    TAC_ASSIGN(const auto file, modelOf(each.generated.ops().front()));
    std::array<Answer<std::string>, 2> answers;
    for (Answer<std::string> &answer : answers) {
      TAC_ASSIGN(answer, within(each.recipe.name(),
                                fixture.device().compile(file->getBuffer(), each.recipe.precision ==
                                                                                Precision::Fp16)));
    }
    refused += answers[0].refusal ? 1 : 0;
    if (answers[0].value != answers[1].value || answers[0].refusal != answers[1].refusal)
      findings.faults.push_back(each.recipe.name() + " compiles differently the second time");
    return Error::success();
  }));
  if (refused > 0)
    findings.note = llvm::formatv("it refuses {0} that the device claims", refused);
  return findings;
}

Expected<Findings> checkExecution(const TestFixture &fixture) {
  constexpr int64_t enough = 32;
  Findings findings;
  std::optional<std::string> refusal;
  int64_t refused = 0;
  TAC_TRY(visitTaken(fixture, [&](const TestFixture::Case &each) {
    if (refused == enough && findings.cases == enough)
      return Error::success();
    Expected<Comparison> outcome = fixture.compare(each.generated, each.generated.module.get(),
                                                   each.recipe.precision, &fixture.device());
    if (outcome && outcome->refusal && refusal.value_or(*outcome->refusal) == *outcome->refusal) {
      refusal = outcome->refusal;
      ++refused;
    }
    record(findings, each.recipe.name(), std::move(outcome));
    if (findings.faults.size() > findings.culprits.size())
      findings.culprits.push_back(each.recipe.name());
    return Error::success();
  }));
  // A device that refuses every case for the same reason is unavailable, and not faulty.
  if (refusal && refused == findings.cases)
    return Findings{.note = *refusal};
  TAC_ASSIGN(const bool isSimulated, fixture.device().isSimulated());
  findings.note = isSimulated ? "simulated" : "";
  return findings;
}

} // namespace tac
