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

Error tryRewrite(const Bed &bed, const Bed::Case &each, const Rewrite &rewrite, StringRef label,
                 Findings &findings) {
  mlir::OwningOpRef<ModuleOp> copy = each.specimen.module.get().clone();
  TAC_ASSIGN(const auto made, applyRewrite(firstOpOf(*copy), rewrite));
  if (made.empty())
    return Error::success();
  TAC_TRY(roundConstants(*copy, 1));
  record(findings, label + " on " + each.recipe.name(),
         bed.compare(each.specimen, *copy, each.recipe.precision));
  return Error::success();
}

/// A vendor's op is only as right as the device that runs it.
Error tryPattern(const Bed &bed, const Transformations &all, const VendorPattern &pattern,
                 const Specimen &specimen, Precision precision, Findings &findings) {
  mlir::OwningOpRef<ModuleOp> copy = specimen.module.get().clone();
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
    TAC_ASSIGN(const Verdict verdict, bed.device().price(OpDescription(op, false)));
    isTaken = isTaken && verdict.costUs;
  }
  mlir::SymbolTable symbols(*copy);
  std::move(trial).commit(symbols);
  const std::string label = pattern.name + " at " + nameOf(precision).str();
  record(findings, label, bed.compare(specimen, *copy, precision));
  if (!isTaken)
    return Error::success();
  if (Expected<Comparison> run = bed.compare(specimen, *copy, precision, &bed.device());
      !run || !run->refusal)
    record(findings, label + " on the device", std::move(run));
  return Error::success();
}

Error tryPatterns(const Bed &bed, Findings &findings) {
  constexpr int seeds = 32;
  TAC_ASSIGN(const Transformations all, Transformations::load(bed.devices, *bed.context));
  for (const VendorPattern &pattern : all.patterns) {
    if (pattern.device != Bed::index)
      continue;
    const int64_t before = findings.cases;
    for (const Precision precision : allPrecisions) {
      for (const int seed : llvm::seq(seeds)) {
        TAC_ASSIGN(const std::optional<Specimen> specimen, specimenFor(pattern, precision, seed));
        if (specimen)
          TAC_TRY(tryPattern(bed, all, pattern, *specimen, precision, findings));
      }
    }
    if (findings.cases == before)
      findings.note += (findings.note.empty() ? "no generated ops match " : ", ") + pattern.name;
  }
  return Error::success();
}

Expected<std::vector<Bed::Case>> takenCases(const Bed &bed) {
  TAC_ASSIGN(std::vector<Bed::Case> all, bed.cases());
  std::vector<Bed::Case> taken;
  for (Bed::Case &each : all) {
    TAC_ASSIGN(const Verdict verdict, bed.device().price(*each.description));
    if (verdict.costUs)
      taken.push_back(std::move(each));
  }
  return taken;
}

} // namespace

Expected<Findings> checkRewrites(const Bed &bed) {
  Findings findings;
  TAC_TRY(tryPatterns(bed, findings));
  TAC_ASSIGN(const std::vector<Bed::Case> cases, bed.cases());
  for (const Rewrite *rewrite : bed.device().spec.rewrites)
    for (const Bed::Case &each : cases)
      if (each.recipe.precision != Precision::Fp16)
        TAC_TRY(tryRewrite(bed, each, *rewrite, rewrite->name, findings));
  if (findings.cases == 0 && findings.note.empty())
    findings.note = "it has none";
  return findings;
}

Expected<Findings> checkLibraries(const Bed &bed) {
  TAC_ASSIGN(const std::vector<Bed::Case> cases, bed.cases());
  Findings findings;
  const Opset opset = bed.device().spec.opset;
  for (const Method method : {Method::Ptq, Method::Qat, Method::Drq}) {
    TAC_ASSIGN(const std::optional<SpecSource> own, bed.device().library(method, opset));
    if (!own)
      continue;
    TAC_ASSIGN(const Libraries libraries, Libraries::load(bed.devices, method, {}, *bed.context));
    for (const Bed::Case &each : cases) {
      Operation *op = each.specimen.ops().front();
      if (const Rewrite *expansion = libraries.expansionOf(op, Bed::index);
          expansion && libraries.functionFor(op, Bed::index)->isOwn)
        TAC_TRY(tryRewrite(bed, each, *expansion, "the " + nameOf(method).str() + " library",
                           findings));
    }
  }
  if (findings.cases == 0)
    findings.note = opset == Opset::Xla ? "LiteRT cannot run the op set XLA"
                                        : "it has none of its own for ptq, qat or drq";
  return findings;
}

Expected<Findings> checkCompiler(const Bed &bed) {
  if (!bed.device().compiles())
    return Findings{.note = "it has none"};
  TAC_ASSIGN(const std::vector<Bed::Case> cases, takenCases(bed));
  Findings findings{std::ssize(cases)};
  int refused = 0;
  for (const Bed::Case &each : cases) {
    TAC_ASSIGN(const auto file, modelOf(each.specimen.ops().front()));
    std::array<Answer<std::string>, 2> answers;
    for (Answer<std::string> &answer : answers) {
      TAC_ASSIGN(answer, within(each.recipe.name(),
                                bed.device().compile(file->getBuffer(),
                                                     each.recipe.precision == Precision::Fp16)));
    }
    refused += answers[0].refusal ? 1 : 0;
    if (answers[0].value != answers[1].value || answers[0].refusal != answers[1].refusal)
      findings.faults.push_back(each.recipe.name() + " compiles differently the second time");
  }
  if (refused > 0)
    findings.note = llvm::formatv("it refuses {0} that the device claims", refused);
  return findings;
}

Expected<Findings> checkExecution(const Bed &bed) {
  TAC_ASSIGN(const std::vector<Bed::Case> cases, takenCases(bed));
  Findings findings;
  std::optional<std::string> refusal;
  size_t refused = 0;
  for (const Bed::Case &each : cases) {
    Expected<Comparison> outcome = bed.compare(each.specimen, each.specimen.module.get(),
                                               each.recipe.precision, &bed.device());
    if (outcome && outcome->refusal && refusal.value_or(*outcome->refusal) == *outcome->refusal) {
      refusal = outcome->refusal;
      ++refused;
    }
    record(findings, each.recipe.name(), std::move(outcome));
    // A device that turns everything down for one reason is absent, and not wrong.
    if (constexpr size_t enough = 32;
        refused == std::min(enough, cases.size()) && std::cmp_equal(refused, findings.cases))
      return Findings{.note = *refusal};
  }
  TAC_ASSIGN(const bool isSimulated, bed.device().isSimulated());
  findings.note = isSimulated ? "simulated" : "";
  return findings;
}

} // namespace tac
