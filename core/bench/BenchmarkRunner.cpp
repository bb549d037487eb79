#include "core/bench/BenchmarkRunner.h"

#include "core/bench/BenchmarkGenerator.h"
#include "core/bench/ColdRuns.h"
#include "core/formats/tflite/Writer.h"
#include "core/support/Files.h"

#include "llvm/Support/xxhash.h"

#include <chrono>
#include <filesystem>

namespace tac {
namespace {

/// Each benchmark is timed in two passes, far apart. Each pass has this many turns.
constexpr int turns = 2;
constexpr double turnUs = 300;
constexpr size_t groupSize = 16;

/// The file from which a stopped run resumes: a title that says what was measured, and then lines
/// of "name,time_us,seconds so far".
class Journal {
public:
  Error open(const std::string &path, const std::string &title) {
    if (path.empty())
      return Error::success();
    const SharedBuffer file =
        llvm::expectedToStdOptional(readFile(path, UINT32_MAX)).value_or(nullptr);
    StringRef text = file ? file->getBuffer() : "";
    if (!text.empty() && !text.consume_front(title))
      return fail(
          "{0} is from a run with another spec, machine or <threads>; delete it to start anew",
          path);
    // A run that was killed may have left half a line.
    const StringRef whole = text.take_front(text.rfind('\n') + 1);
    for (const StringRef line : llvm::split(whole, '\n'))
      recall(line);
    std::error_code code;
    if (whole.size() != text.size())
      std::filesystem::resize_file(path, title.size() + whole.size(), code);
    if (!code)
      stream.emplace(path, code, llvm::sys::fs::OF_Append);
    TAC_TRY(within(path + ": cannot write", llvm::errorCodeToError(code)));
    if (!file || file->getBufferSize() == 0)
      *stream << title;
    return Error::success();
  }

  Error add(StringRef name, double timeUs, double seconds) {
    const std::string line = llvm::formatv("{0},{1:f4},{2:f2}", name, timeUs, seconds);
    recall(line);
    if (!stream)
      return Error::success();
    (*stream << line << "\n").flush();
    const std::error_code code = stream->error();
    stream->clear_error();
    return within("cannot write the journal", llvm::errorCodeToError(code));
  }

  Measurements measurements;
  /// How often each benchmark was timed, in the order in which they were first timed.
  llvm::MapVector<std::string, int, llvm::StringMap<unsigned>> counts;
  double seconds = 0;

private:
  void recall(StringRef line) {
    const auto [name, numbers] = line.split(',');
    double timeUs = 0;
    double when = 0;
    if (numbers.split(',').first.getAsDouble(timeUs) || numbers.split(',').second.getAsDouble(when))
      return;
    measurements.add(name, timeUs);
    ++counts[name.str()];
    seconds = when;
  }

  std::optional<llvm::raw_fd_ostream> stream;
};

class BenchmarkRunner {
public:
  BenchmarkRunner(const Device &device, const BenchmarkOptions &options)
      : device(device), options(options) {}

  Expected<BenchmarkResults> run() {
    std::string specs;
    for (const SpecSource &source : device.spec.sources)
      specs += source.text;
    TAC_TRY(journal.open(options.journal, llvm::formatv("# {0} {1:x-} on {2}, threads {3}\n",
                                                        device.name(), llvm::xxh3_64bits(specs),
                                                        describeMachine(), options.threads)));
    result.wasResumed = !journal.counts.empty();
    earlierSeconds = journal.seconds;
    TAC_TRY(firstPass());
    TAC_TRY(secondPass());
    if (options.progress)
      options.progress("", 0, 0);
    result.measurements = std::move(journal.measurements);
    return std::move(result);
  }

private:
  double seconds() const {
    return earlierSeconds +
           std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }

  Error time(std::vector<BenchmarkGenerator::Stratum> group) {
    std::vector<TimedModel> models;
    for (const BenchmarkGenerator::Stratum &stratum : group) {
      TAC_ASSIGN(models.emplace_back(),
                 TimedModel::of(stratum.generated.module.get(), stratum.generated.samples(1),
                                options.threads));
    }
    for (const auto &[stratum, model, timing] :
         llvm::zip(group, models, timeInTurns(models, device, turns, turnUs))) {
      if (timing.refusal) {
        journal.measurements.addMissing(stratum.recipe.name(), *timing.refusal);
      } else if (stratum.recipe.sizes.withMoves == 0) {
        TAC_TRY(journal.add(stratum.recipe.name(), timing.value.us(), seconds()));
      } else if (timing.value.deviceUs) {
        TAC_ASSIGN(const double coldUs, timeWithColdCaches(model, device));
        TAC_TRY(journal.add(stratum.recipe.name(), coldUs, seconds()));
      }
    }
    if (const auto &missing = journal.measurements.missing;
        journal.counts.empty() && !missing.empty())
      return fail("{0} cannot run benchmarks: {1}. <export> writes them to be timed elsewhere",
                  device.name(), missing.begin()->second);
    if (options.progress)
      options.progress("seconds of timing", std::lround(std::min(seconds(), options.seconds - 1)),
                       std::lround(options.seconds));
    return Error::success();
  }

  Error firstPass() {
    BenchmarkGenerator generator(device, device.spec.isHost
                                             ? BenchmarkGenerator::Timing::Whole
                                             : BenchmarkGenerator::Timing::WithMoves);
    for (const std::string &name : llvm::make_first_range(journal.counts))
      generator.skip(name);
    for (bool hasMore = true; hasMore && seconds() < options.seconds / 2;) {
      // A context never frees its constants, so each group gets a new one.
      const std::unique_ptr<MLIRContext> context = makeContext();
      std::vector<BenchmarkGenerator::Stratum> group;
      while (hasMore && group.size() < groupSize) {
        TAC_ASSIGN(std::optional<BenchmarkGenerator::Stratum> stratum, generator.next(*context));
        hasMore = stratum.has_value();
        if (stratum)
          group.push_back(std::move(*stratum));
      }
      TAC_TRY(time(std::move(group)));
    }
    return Error::success();
  }

  Error secondPass() {
    std::vector<std::string> due;
    for (const auto &[name, count] : journal.counts)
      if (count == 1)
        due.push_back(name);
    for (ArrayRef<std::string> rest = due; !rest.empty() && seconds() < options.seconds;
         rest = rest.drop_front(std::min(groupSize, rest.size()))) {
      const std::unique_ptr<MLIRContext> context = makeContext();
      std::vector<BenchmarkGenerator::Stratum> group;
      for (const std::string &name : rest.take_front(groupSize)) {
        TAC_ASSIGN(const Recipe recipe, within(options.journal, Recipe::parse(name)));
        TAC_ASSIGN(std::optional<GeneratedModel> generated, GeneratedModel::make(recipe, *context));
        if (generated)
          group.push_back({recipe, std::move(*generated)});
      }
      TAC_TRY(time(std::move(group)));
    }
    return Error::success();
  }

  const Device &device;
  const BenchmarkOptions &options;
  Journal journal;
  BenchmarkResults result;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  double earlierSeconds = 0;
};

} // namespace

Expected<BenchmarkResults> runBenchmarks(const Device &device, const BenchmarkOptions &options) {
  TAC_TRY(requireHardware(device));
  return BenchmarkRunner(device, options).run();
}

Error exportBenchmarks(const Device &device, int64_t count, bool isForVela, StringRef folder,
                       const Progress &progress) {
  OutputFiles files;
  TAC_TRY(files.stageFolder(folder));
  BenchmarkGenerator generator(device, isForVela ? BenchmarkGenerator::Timing::ByOp
                                                 : BenchmarkGenerator::Timing::Whole);
  // An existing list may already have times filled in, so only append to it.
  const std::string listPath = (folder + "/times.csv").str();
  std::string list = "benchmark,time_us";
  if (llvm::sys::fs::exists(listPath)) {
    TAC_ASSIGN(const SharedBuffer file, within(listPath, readFile(listPath, UINT32_MAX)));
    list = file->getBuffer().rtrim();
  }
  SmallVector<StringRef> cells;
  llvm::SplitString(list, cells, ",;\"\t\r\n");
  const llvm::StringSet<> listed(llvm::from_range, cells);
  list += "\n";
  for (int64_t done = 0; done < count; ++done) {
    const std::unique_ptr<MLIRContext> context = makeContext();
    TAC_ASSIGN(const std::optional<BenchmarkGenerator::Stratum> stratum, generator.next(*context));
    if (!stratum && done == 0)
      return fail("{0} takes none of the generated ops", device.name());
    if (!stratum)
      break;
    TAC_ASSIGN(const ModelImage image, writeModel(stratum->generated.module.get()));
    TAC_TRY(files.stage((folder + "/" + stratum->recipe.name() + ".tflite").str(),
                        [&](llvm::raw_ostream &stream) { image.writeTo(stream); }));
    if (!listed.contains(stratum->recipe.name()))
      list += stratum->recipe.name() + ",\n";
    if (progress)
      progress("benchmarks", done + 1, count);
  }
  if (!isForVela)
    TAC_TRY(files.stage(listPath, [&](llvm::raw_ostream &stream) { stream << list; }));
  return files.commit();
}

} // namespace tac
