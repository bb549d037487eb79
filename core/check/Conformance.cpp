#include "core/check/Conformance.h"

#include "core/check/Checks.h"
#include "core/support/Files.h"
#include "core/support/Json.h"
#include "core/support/Parallel.h"
#include "core/support/Table.h"
#include "core/support/Text.h"

#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <thread>

namespace json = llvm::json;

namespace tac {
namespace {

using Status = CheckResult::Status;

struct Check {
  StringRef name;
  Expected<Findings> (*run)(const TestFixture &);
};
constexpr Check checks[] = {{"repeatable", checkRepeatable}, {"threads", checkThreads},
                            {"costs", checkCosts},           {"names", checkNames},
                            {"rewrites", checkRewrites},     {"libraries", checkLibraries},
                            {"compiler", checkCompiler},     {"execution", checkExecution}};
constexpr llvm::StringLiteral listStep = "list";
/// A plugin may print too, so the answer is the last line that starts with this.
constexpr llvm::StringLiteral answerMark = "\ntac-answer ";
constexpr size_t mostFaults = 100;

/// Waits for the child and returns its exit status, or nullopt if it had to be killed. LLVM's own
/// time limit is a single alarm for all threads.
std::optional<int> await(const llvm::sys::ProcessInfo &child, unsigned seconds,
                         std::string &problem) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
  while (std::chrono::steady_clock::now() < deadline) {
    if (const llvm::sys::ProcessInfo ended = llvm::sys::Wait(child, 0, &problem); ended.Pid != 0)
      return ended.ReturnCode;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  kill(child.Pid, SIGKILL);
  llvm::sys::Wait(child, std::nullopt);
  return std::nullopt;
}

Expected<json::Value> askChild(const CheckOptions &options, StringRef step) {
  llvm::SmallString<64> log;
  TAC_TRY(llvm::errorCodeToError(llvm::sys::fs::createTemporaryFile("tac-check", "txt", log)));
  const llvm::FileRemover remover(log);
  SmallVector<StringRef> arguments(options.child.begin(), options.child.end());
  arguments.push_back(step);
  std::string problem;
  const llvm::sys::ProcessInfo child = llvm::sys::ExecuteNoWait(
      arguments[0], arguments, std::nullopt, {StringRef(), log.str(), log.str()}, 0, &problem);
  if (child.Pid == 0)
    return fail("cannot start {0}: {1}", arguments[0], problem);
  const std::optional<int> status = await(child, options.timeLimitSeconds, problem);
  if (!status)
    return fail("it did not end within the time limit of {0} s", options.timeLimitSeconds);
  TAC_ASSIGN(const SharedBuffer file, readFile(log, UINT32_MAX));
  const StringRef text = file->getBuffer();
  if (status == 0 && text.contains(answerMark))
    return json::parse(text.rsplit(answerMark).second.split('\n').first);
  const StringRef message = text.rsplit("tac-driver: error: ").second.trim();
  if (!message.empty())
    return fail("{0}", message);
  return fail("the process ended early: {0}",
              problem.empty() ? "status " + std::to_string(*status) : problem);
}

CheckResult runCheck(const CheckOptions &options, StringRef device, StringRef check) {
  const auto start = std::chrono::steady_clock::now();
  CheckResult result{device.str(), check.str()};
  if (Expected<json::Value> answer = askChild(options, (check + ":" + device).str()); !answer) {
    result.details = {llvm::toString(answer.takeError())};
  } else {
    std::string note;
    json::Path::Root root;
    json::ObjectMapper fields(*answer, root);
    if (fields && fields.map("cases", result.cases) && fields.map("faults", result.details) &&
        fields.map("note", note) && result.details.empty())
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

Error performStep(StringRef step, const Registry &registry, ArrayRef<std::string> devices,
                  llvm::raw_ostream &stream) {
  if (step == listStep) {
    stream << answerMark << json::Value(json::Array(devices)) << "\n";
    return Error::success();
  }
  const auto [name, device] = step.split(':');
  const auto *check = std::ranges::find(checks, name, &Check::name);
  if (check == std::end(checks))
    return fail("there is no check '{0}'", name);
  TAC_ASSIGN(const std::unique_ptr<TestFixture> fixture, TestFixture::create(registry, device));
  TAC_ASSIGN(const Findings findings, check->run(*fixture));
  json::Array faults(llvm::map_range(ArrayRef(findings.faults).take_front(mostFaults), jsonText));
  if (findings.faults.size() > mostFaults)
    faults.push_back(llvm::formatv("and {0} more", findings.faults.size() - mostFaults));
  stream << answerMark
         << json::Value(json::Object{{"cases", findings.cases},
                                     {"faults", std::move(faults)},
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
