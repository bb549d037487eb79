#include "core/check/Conformance.h"

#include "core/check/Checks.h"
#include "core/check/Exclusions.h"
#include "core/support/Child.h"
#include "core/support/Json.h"
#include "core/support/Parallel.h"
#include "core/support/Table.h"
#include "core/support/Text.h"

#include <set>

namespace json = llvm::json;

namespace tac {
namespace {

using namespace std::string_literals;
using Status = CheckResult::Status;

struct Check {
  StringRef name;
  Expected<Findings> (*run)(const TestFixture &);
};
constexpr Check checks[] = {{"repeatable", checkRepeatable}, {"threads", checkThreads},
                            {"costs", checkCosts},           {"names", checkNames},
                            {"rewrites", checkRewrites},     {"libraries", checkLibraries},
                            {"compiler", checkCompiler},     {"execution", checkExecution}};
constexpr llvm::StringLiteral listStep = "list", excludeStep = "exclude";
/// A plugin may print too, so the answer is the last line that starts with this.
constexpr llvm::StringLiteral answerMark = "\ntac-answer ";
/// Starts the line that names the case in progress.
constexpr llvm::StringLiteral caseMark = "\ntac-case ";
constexpr size_t mostFaults = 100;

/// If the child crashes or hangs, `lastCase` is set to the case that it was on.
Expected<json::Value> askChild(const CheckOptions &options, StringRef step,
                               std::string *lastCase = nullptr) {
  std::vector<std::string> command = options.child;
  command.push_back(step.str());
  TAC_ASSIGN(const ChildResult result, runChild(command, options.timeLimitSeconds));
  const StringRef text = result.output;
  if (result.problem.empty() && text.contains(answerMark))
    return json::parse(text.rsplit(answerMark).second.split('\n').first);
  const StringRef name = text.rsplit(caseMark).second.split('\n').first;
  if (lastCase)
    *lastCase = name;
  std::string message = text.rsplit("tac-driver: error: ").second.trim().str();
  if (message.empty())
    message = result.timedOut ? result.problem
                              : "the process ended early: " +
                                    (result.problem.empty() ? "status 0" : result.problem);
  return fail("{0}{1}",
              name.empty() || StringRef(message).starts_with(name) ? "" : name.str() + ": ",
              message);
}

CheckResult runCheck(const CheckOptions &options, StringRef device, StringRef check) {
  const auto start = std::chrono::steady_clock::now();
  CheckResult result{device.str(), check.str()};
  std::string lastCase;
  if (Expected<json::Value> answer = askChild(options, (check + ":" + device).str(), &lastCase);
      !answer) {
    result.details = {llvm::toString(answer.takeError())};
    if (!lastCase.empty())
      result.culprits = {lastCase};
  } else {
    std::string note;
    json::Path::Root root;
    json::ObjectMapper fields(*answer, root);
    if (fields && fields.map("cases", result.cases) && fields.map("faults", result.details) &&
        fields.map("culprits", result.culprits) && fields.map("note", note) &&
        result.details.empty())
      result.status = result.cases > 0 ? Status::Passed : Status::Skipped;
    if (result.details.empty() && !note.empty())
      result.details = {note};
  }
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return result;
}

} // namespace

Expected<std::vector<CheckResult>> runChecks(const CheckOptions &options) {
  TAC_ASSIGN(const json::Value listed, within("loading the backends", askChild(options, listStep)));
  std::vector<std::string> devices;
  if (json::Path::Root root; !json::fromJSON(listed, devices, root) || devices.empty())
    return fail("there is no device to check; give <plugins> a folder with a spec, or use <spec>");
  std::vector<CheckResult> results(devices.size() * std::size(checks));
  TAC_TRY(parallelFor(results.size(), options.threads, [&](size_t index) {
    results[index] = runCheck(options, devices[index / std::size(checks)],
                              checks[index % std::size(checks)].name);
    return Error::success();
  }));
  return results;
}

Expected<std::string> exclusionsFor(const CheckOptions &options, ArrayRef<CheckResult> results,
                                    StringRef path) {
  std::set<std::string> culprits;
  for (const CheckResult &result : results) {
    for (const std::string &name : result.culprits)
      if (const std::optional<Recipe> recipe = llvm::expectedToStdOptional(Recipe::parse(name)))
        culprits.insert(Recipe{recipe->op, recipe->precision}.name());
  }
  TAC_ASSIGN(const json::Value answer,
             askChild(options, llvm::join_items(':', excludeStep, results[0].device,
                                                llvm::join(culprits, ","), path)));
  return answer.getAsString().value_or("").str();
}

Error performStep(StringRef step, const Registry &registry, ArrayRef<std::string> devices,
                  unsigned timeLimitSeconds, llvm::raw_ostream &stream) {
  if (step == listStep) {
    stream << answerMark << json::Value(json::Array(devices)) << "\n";
    return Error::success();
  }
  const auto [name, device] = step.split(':');
  if (name == excludeStep) {
    TAC_ASSIGN(const DeviceSpec *spec, registry.named(device.split(':').first));
    const auto [culprits, path] = device.split(':').second.split(':');
    TAC_ASSIGN(const std::string text, specWithout(*spec, culprits, path));
    stream << answerMark << jsonText(text) << "\n";
    return Error::success();
  }
  const auto *check = std::ranges::find(checks, name, &Check::name);
  if (check == std::end(checks))
    return fail("there is no check '{0}'", name);
  TAC_ASSIGN(const std::unique_ptr<TestFixture> fixture, TestFixture::create(registry, device));
  fixture->timeLimit = std::chrono::seconds(timeLimitSeconds);
  fixture->announce = [&](StringRef name) { (stream << caseMark << name << "\n").flush(); };
  TAC_ASSIGN(Findings findings, check->run(*fixture));
  if (fixture->ranOutOfTime)
    findings.note += (findings.note.empty() ? "" : "; ") + "the time limit left some cases out"s;
  json::Array faults(llvm::map_range(ArrayRef(findings.faults).take_front(mostFaults), jsonText));
  if (findings.faults.size() > mostFaults)
    faults.push_back(llvm::formatv("and {0} more", findings.faults.size() - mostFaults));
  stream << answerMark
         << json::Value(json::Object{{"cases", findings.cases},
                                     {"faults", std::move(faults)},
                                     {"culprits", findings.culprits},
                                     {"note", jsonText(findings.note)}})
         << "\n";
  return Error::success();
}

void writeCheckTable(ArrayRef<CheckResult> results, llvm::raw_ostream &stream) {
  constexpr size_t mostShown = 3;
  std::vector<Row> rows{headings({"Device", "Check", "Result", "Cases", "Notes"})};
  for (const CheckResult &result : results) {
    rows.push_back({result.device, result.check,
                    result.status == Status::Passed   ? Cell("pass", llvm::raw_ostream::GREEN)
                    : result.status == Status::Failed ? Cell("FAIL", llvm::raw_ostream::RED)
                                                      : Cell("skip"),
                    result.cases > 0 ? std::to_string(result.cases) : "",
                    result.details.empty() ? "" : result.details[0]});
    for (size_t index = 1; index < std::min(result.details.size(), mostShown); ++index)
      rows.push_back({"", "", "", "", result.details[index]});
    if (result.details.size() > mostShown)
      rows.push_back({"", "", "", "", "and more, which the JUnit file lists"});
  }
  writeTable(rows, "lllrl", stream);
}

void writeJunit(ArrayRef<CheckResult> results, llvm::raw_ostream &stream) {
  const auto count = [&](Status status) {
    return std::ranges::count(results, status, &CheckResult::status);
  };
  stream << llvm::formatv(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"tac-driver "
      "check\" tests=\"{0}\" failures=\"{1}\" skipped=\"{2}\">\n",
      results.size(), count(Status::Failed), count(Status::Skipped));
  for (const CheckResult &result : results) {
    stream << llvm::formatv(R"(  <testcase classname="{0}" name="{1}" time="{2:f3}">)",
                            markupText(result.device), result.check, result.seconds);
    if (result.status != Status::Passed)
      stream << llvm::formatv(R"(<{0} message="{1}">{2}</{0}>)",
                              result.status == Status::Failed ? "failure" : "skipped",
                              markupText(result.details.empty() ? "" : result.details[0]),
                              markupText(llvm::join(result.details, "\n")));
    stream << "</testcase>\n";
  }
  stream << "</testsuite>\n";
}

} // namespace tac
