#include "core/accuracy/Feedback.h"

#include "core/execute/Instrument.h"
#include "core/execute/Runner.h"
#include "core/ir/Elements.h"

namespace tac {
namespace {

constexpr int64_t maxStateBytes = int64_t{4} << 30;

bool isNear(const InputValue &left, const InputValue &right) {
  if (left.storage != Storage::FLOAT32 || right.storage != Storage::FLOAT32 ||
      left.bytes.size() != right.bytes.size())
    return left.bytes == right.bytes;
  const auto first = elementsOf<float>(left.bytes.data(), left.bytes.size());
  return (first - elementsOf<float>(right.bytes.data(), right.bytes.size())).square().sum() <=
         1e-4 * first.square().sum();
}

bool isZero(const InputValue &value) { return llvm::all_of(value.bytes, std::logical_not()); }

/// "state_1" for both "state_in_1" and "new_state_1".
std::string stemOf(StringRef name) {
  SmallVector<StringRef> words;
  const std::string lower = name.lower();
  llvm::SplitString(lower, words, "_-./: ");
  llvm::erase_if(words, [](StringRef word) {
    return llvm::is_contained({"in", "out", "input", "output", "new", "next", "old", "prev", "past",
                               "present", "initial", "final"},
                              word);
  });
  return llvm::any_of(words, [](StringRef word) { return llvm::isAlpha(word[0]); })
             ? llvm::join(words, "_")
             : "";
}

class Loop {
public:
  Loop(Samples &samples, ModuleOp module, const DeviceSet &devices)
      : samples(samples), entry(samples.entry), module(module), devices(devices) {}

  Error pairAsGiven(const std::map<std::string, std::string> &given) {
    for (const auto [input, end] : llvm::zip(samples.inputs, entry.inputs)) {
      const auto pair =
          given.contains(end.name) ? given.find(end.name) : given.find(end.tensorName);
      if (pair == given.end())
        continue;
      const auto output = llvm::find_if(entry.outputs, [&](const Entry::End &each) {
        return each.name == pair->second || each.tensorName == pair->second;
      });
      if (output == entry.outputs.end() || !canFeed(*output, end))
        return fail(ErrorKind::BadOptions,
                    "<feedback>: the model has no output '{0}' of the shape and type of '{1}'",
                    pair->second, end.name);
      input.fedBy = output - entry.outputs.begin();
    }
    return Error::success();
  }

  Error findPairs() {
    // A lone input or output carries the data, so it cannot be state.
    if (entry.inputs.size() < 2 || entry.outputs.size() < 2)
      return Error::success();
    for (const auto [index, input, end] : llvm::enumerate(samples.inputs, entry.inputs)) {
      auto outputs =
          llvm::filter_to_vector(llvm::seq(entry.outputs.size()), [&, &end = end](size_t output) {
            return canFeed(entry.outputs[output], end);
          });
      if (outputs.empty() || (input.mayBeMask && !input.isAbsent))
        continue;
      TAC_ASSIGN(const bool lacksValues, isBlank(index));
      if (!lacksValues) {
        TAC_ASSIGN(input.fedBy, recordedFrom(index, outputs));
        continue;
      }
      if (outputs.size() > 1)
        llvm::erase_if(outputs, [&, &end = end](size_t output) {
          return stemOf(end.name).empty() || stemOf(entry.outputs[output].name) != stemOf(end.name);
        });
      if (outputs.size() != 1 || llvm::any_of(samples.inputs, [&](const Samples::Input &other) {
            return other.fedBy == outputs[0];
          }))
        return fail(ErrorKind::BadOptions,
                    "the input '{0}' looks like state, since the samples give it no values, but it "
                    "is unclear which output feeds it; give <feedback> '{0}=OUTPUT' for each such "
                    "input, or <feedback> none",
                    end.name);
      input.fedBy = outputs[0];
    }
    return Error::success();
  }

  /// Runs the original with its state fed back, to fill in missing state and to find where recorded
  /// state is reset.
  Error run() {
    std::vector<std::shared_ptr<std::vector<InputValue>>> filled(samples.inputs.size());
    int64_t bytes = 0;
    for (const auto [index, input, end] : llvm::enumerate(samples.inputs, entry.inputs)) {
      TAC_ASSIGN(const bool fills, input.fedBy ? isBlank(index) : false);
      filled[index] = fills ? std::make_shared<std::vector<InputValue>>() : nullptr;
      bytes += fills ? byteSize(end.type) * samples.count() : 0;
    }
    if (bytes > maxStateBytes)
      return fail("the state of all samples takes over 4 GiB; give fewer samples");
    std::vector<InputValue> values, last;
    for (const int64_t sample : llvm::seq(samples.count())) {
      TAC_TRY(samples.read(sample, entry, values));
      bool restarts = false;
      for (auto [input, value, states] : llvm::zip(samples.inputs, values, filled)) {
        if (states)
          value = states->emplace_back(sample > 0 ? last[*input.fedBy] : value);
        else if (input.fedBy && sample > 0)
          restarts = restarts || !isNear(value, last[*input.fedBy]);
      }
      if (restarts)
        samples.restarts.push_back(sample);
      TAC_ASSIGN(last, outputsOn(values));
    }
    for (auto [input, states] : llvm::zip(samples.inputs, filled))
      if (states)
        input.source = [states = states](int64_t sample, InputValue &value) {
          value = (*states)[sample];
          return Error::success();
        };
    return Error::success();
  }

private:
  Expected<bool> isBlank(size_t input) const {
    InputValue value;
    for (const int64_t number : samples.numbers) {
      TAC_TRY(samples.inputs[input].source(number, value));
      if (!isZero(value))
        return false;
    }
    return samples.inputs[input].isAbsent || samples.count() > 1;
  }

  /// Finds the output whose value on the first sample equals this input on the second.
  Expected<std::optional<size_t>> recordedFrom(size_t input, ArrayRef<size_t> outputs) {
    if (samples.count() < 2)
      return std::nullopt;
    std::vector<InputValue> first, second;
    TAC_TRY(samples.read(0, entry, first));
    TAC_TRY(samples.read(1, entry, second));
    TAC_ASSIGN(const std::vector<InputValue> given, outputsOn(first));
    for (const size_t output : outputs)
      if (!isNear(second[input], first[input]) && isNear(second[input], given[output]))
        return output;
    return std::nullopt;
  }

  Expected<std::vector<InputValue>> outputsOn(ArrayRef<InputValue> values) {
    if (!model) {
      TAC_ASSIGN(file, runnableModel(module, entry));
      TAC_ASSIGN(model, devices.load(file->getBuffer(), 0, 1));
    }
    TAC_ASSIGN(const Outputs outputs, runOn(*model, values));
    std::vector<InputValue> kept;
    for (const TacBuffer *output : outputs)
      kept.push_back(keep(*output));
    return kept;
  }

  Samples &samples;
  const Entry &entry;
  ModuleOp module;
  const DeviceSet &devices;
  std::unique_ptr<llvm::MemoryBuffer> file;
  std::unique_ptr<LoadedModel> model;
};

} // namespace

Error closeLoop(Samples &samples, ModuleOp module, const FeedbackPairs &given,
                const DeviceSet &devices) {
  Loop loop(samples, module, devices);
  TAC_TRY(given ? loop.pairAsGiven(*given) : loop.findPairs());
  for (const auto [input, end] : llvm::zip(samples.inputs, samples.entry.inputs))
    if (input.isAbsent && !input.fedBy)
      return fail("{0}: it has no array for the input '{1}'", samples.origin, end.name);
  return samples.hasFeedback() ? loop.run() : Error::success();
}

std::optional<std::string> feedbackNote(const Samples &samples) {
  std::vector<std::string> pairs;
  for (const auto [input, end] : llvm::zip(samples.inputs, samples.entry.inputs))
    if (input.fedBy)
      pairs.push_back(
          llvm::formatv("'{0}' into '{1}'", samples.entry.outputs[*input.fedBy].name, end.name));
  if (pairs.empty())
    return std::nullopt;
  return "the samples ran in order, with state fed back: " + llvm::join(pairs, ", ");
}

Error checkInputNames(const FeedbackPairs &given, ArrayRef<Entry> entries) {
  FeedbackPairs unknown = given;
  for (const Entry &entry : given ? entries : ArrayRef<Entry>())
    for (const Entry::End &input : entry.inputs)
      for (const std::string &name : {input.name, input.tensorName})
        unknown->erase(name);
  if (unknown && !unknown->empty())
    return fail(ErrorKind::BadOptions, "<feedback>: the model has no input '{0}'",
                unknown->begin()->first);
  return Error::success();
}

} // namespace tac
