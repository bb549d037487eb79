#include "core/check/Checks.h"
#include "core/cost/Predict.h"
#include "core/generate/OpBuilders.h"
#include "core/ir/Schema.h"
#include "core/support/Text.h"

#include <barrier>
#include <mutex>
#include <thread>

namespace tac {
namespace {

/// Returns the device's full answer for an op as text, so that answers can be compared exactly.
std::string answerOf(const Device &device, const TestFixture::Case &each) {
  Expected<Verdict> verdict = device.price(*each.description);
  if (!verdict)
    return "the error: " + llvm::toString(verdict.takeError());
  return verdict->costUs ? llvm::formatv("{0:e16} us", *verdict->costUs).str()
                         : "a refusal: " + verdict->reason;
}

/// Asks about as many cases as there is time to ask about several times more.
std::vector<std::string> answersOf(const TestFixture &fixture, ArrayRef<TestFixture::Case> cases) {
  std::vector<std::string> answers;
  llvm::cantFail(fixture.visit(cases, 1.0 / 8, [&](const TestFixture::Case &each) {
    answers.push_back(answerOf(fixture.device(), each));
    return Error::success();
  }));
  return answers;
}

std::string changed(const TestFixture::Case &each, StringRef first, StringRef then) {
  return llvm::formatv("{0}: first {1}, and then {2}", each.recipe.name(), first, then);
}

/// The same op on a far larger input must not be much cheaper, nor a large product free.
Error checkGrowth(const TestFixture &fixture, const TestFixture::Case &small, double smallUs,
                  Findings &findings) {
  Recipe recipe = small.recipe;
  (familyOf(recipe.op) == Family::Recurrent ? recipe.sizes.width : recipe.sizes.height) *= 16;
  TAC_ASSIGN(const std::optional<TestFixture::Case> large, fixture.caseFor(recipe));
  if (!large)
    return Error::success();
  TAC_ASSIGN(const Verdict verdict, fixture.device().price(*large->description));
  if (verdict.costUs && *verdict.costUs < smallUs / 2 - 1)
    findings.faults.push_back(llvm::formatv("{0} costs {1}, but the larger {2} only {3}",
                                            small.recipe.name(), formatTime(smallUs), recipe.name(),
                                            formatTime(*verdict.costUs)));
  else if (verdict.costUs == 0 && large->description->view().macs() > 1e6)
    findings.faults.push_back(recipe.name() + " costs nothing");
  return Error::success();
}

Error checkMoves(const TestFixture &fixture, Findings &findings) {
  const int host = fixture.devices.host();
  for (const auto &[from, to] :
       {std::pair(host, TestFixture::index), std::pair(TestFixture::index, host)}) {
    double beforeUs = 0;
    for (int64_t bytes = 1; from != to && bytes < int64_t{1} << 32; bytes *= 64) {
      TAC_ASSIGN(const std::optional<double> costUs, fixture.devices.moveUs(from, to, bytes));
      ++findings.cases;
      if (costUs < beforeUs / 2)
        findings.faults.push_back(
            llvm::formatv("moving {0} costs far less than a 64th of that", formatBytes(bytes)));
      beforeUs = costUs.value_or(0);
    }
  }
  return Error::success();
}

/// Returns the names of all ops and options that a plugin may ask for.
std::vector<StringRef> namesKnownTo(const DeviceSpec &spec) {
  std::vector<StringRef> names{"custom_options"};
  for (const Operator &row : allOperators()) {
    names.push_back(row.name());
    if (const Table *options = optionsTableOf(row))
      llvm::append_range(names, llvm::map_range(options->fields, std::mem_fn(&Field::name)));
  }
  for (StringRef key : spec.ops.keys()) {
    key.consume_front("CUSTOM:");
    names.push_back(key);
  }
  return names;
}

} // namespace

Expected<Findings> checkRepeatable(const TestFixture &fixture) {
  TAC_ASSIGN(const std::vector<TestFixture::Case> cases, fixture.cases());
  const std::vector<std::string> first = answersOf(fixture, cases);
  TAC_ASSIGN(const std::unique_ptr<Device> twin,
             fixture.registry.instantiate(fixture.device().spec));
  Findings findings{std::ssize(first)};
  for (const Device *device : {&fixture.device(), &std::as_const(*twin)})
    for (const size_t index : llvm::reverse(llvm::seq(first.size()))) {
      fixture.announce(cases[index].recipe.name());
      if (const std::string again = answerOf(*device, cases[index]); again != first[index])
        findings.faults.push_back(changed(cases[index], first[index], again));
    }
  fixture.announce("");
  return findings;
}

Expected<Findings> checkThreads(const TestFixture &fixture) {
  constexpr int threadCount = 4;
  TAC_ASSIGN(const std::vector<TestFixture::Case> cases, fixture.cases());
  const std::vector<std::string> alone = answersOf(fixture, cases);
  Findings findings{threadCount * std::ssize(alone)};
  std::mutex mutex;
  std::barrier start(threadCount);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
  const auto ask = [&](size_t offset) {
    start.arrive_and_wait();
    // Repeat the queries until the deadline, so that even fast calls overlap.
    for (size_t step = 0; step < alone.size() || std::chrono::steady_clock::now() < deadline;
         ++step) {
      const size_t index = (offset + step) % alone.size();
      if (const std::string answer = answerOf(fixture.device(), cases[index]);
          answer != alone[index]) {
        const std::scoped_lock lock(mutex);
        findings.faults.push_back(
            changed(cases[index], alone[index], answer + " beside other calls"));
        return;
      }
    }
  };
  std::vector<std::jthread> threads;
  for (const size_t thread : llvm::seq(threadCount))
    threads.emplace_back(ask, thread * alone.size() / threadCount);
  threads.clear();
  return findings;
}

Expected<Findings> checkCosts(const TestFixture &fixture) {
  TAC_ASSIGN(const std::vector<TestFixture::Case> cases, fixture.cases());
  Findings findings;
  Predictor predictor(fixture.devices, TestFixture::index);
  TAC_TRY(fixture.visit(cases, 1.0 / 2, [&](const TestFixture::Case &each) -> Error {
    TAC_ASSIGN(const Verdict verdict,
               within(each.recipe.name(), fixture.device().price(*each.description)));
    if (!verdict.costUs)
      return Error::success();
    ++findings.cases;
    TAC_TRY(checkGrowth(fixture, each, *verdict.costUs, findings));
    TAC_ASSIGN(const Answer<Predictor::Prediction> whole,
               within(each.recipe.name(), predictor.predict(each.generated.function())));
    if (!whole.refusal && whole.value.computeUs < *verdict.costUs / 4)
      findings.faults.push_back(llvm::formatv("{0} costs {1}, but a partition of it alone only {2}",
                                              each.recipe.name(), formatTime(*verdict.costUs),
                                              formatTime(whole.value.computeUs)));
    return Error::success();
  }));
  if (findings.cases == 0)
    findings.note = "it takes none of the generated ops";
  TAC_TRY(checkMoves(fixture, findings));
  return findings;
}

Expected<Findings> checkNames(const TestFixture &fixture) {
  TAC_ASSIGN(const std::vector<TestFixture::Case> cases, fixture.cases());
  std::set<std::string> missed;
  for (const TestFixture::Case &each : cases)
    each.description->recordMissedNames(missed);
  answersOf(fixture, cases);
  const std::vector<StringRef> known = namesKnownTo(fixture.device().spec);
  Findings findings{std::ssize(missed)};
  for (const StringRef name : missed) {
    // Report only near misses. Any other name may be that of a custom op in another spec.
    const auto isNear = [&](StringRef other) {
      return name.edit_distance_insensitive(other) <= name.size() / 3;
    };
    if (!llvm::is_contained(known, name) && llvm::any_of(known, isNear))
      findings.faults.push_back(
          llvm::formatv("'{0}' names no op or option; {1}", name, didYouMean(name, known)));
  }
  if (missed.empty())
    findings.note = "it asks for no op or option by name";
  return findings;
}

} // namespace tac
