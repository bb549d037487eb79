#include "core/execute/Runner.h"

#include "core/support/Parallel.h"

#include <atomic>
#include <mutex>

namespace tac {
namespace {

/// The runtime repacks the weights for each worker, so large models get fewer workers.
constexpr uint64_t workerMemoryBytes = uint64_t{1} << 30;

class Worker {
public:
  explicit Worker(const RunRequest &request) : request(request) {}

  Error load(unsigned threads) {
    for (const llvm::MemoryBufferRef model :
         llvm::map_range(request.models, std::mem_fn(&RunRequest::Model::file))) {
      TAC_ASSIGN(
          loaded.emplace_back(),
          within(model.getBufferIdentifier(), request.devices.load(model.getBuffer(), 0, threads)));
    }
    return Error::success();
  }

  Expected<ArrayRef<Outputs>> run(int64_t sample) {
    const Samples &samples = request.samples;
    const int64_t number = samples.numbers[sample];
    const bool continues = request.closesLoop && sample > 0 &&
                           samples.numbers[sample - 1] == number - 1 &&
                           !std::ranges::binary_search(samples.restarts, number);
    const std::vector<Outputs> last = std::exchange(outputs, {});
    const Entry *readFor = nullptr;
    for (const auto [index, runnable, model] : llvm::enumerate(loaded, request.models)) {
      if (!readFor || !std::ranges::equal(readFor->inputs, model.entry.inputs, {},
                                          &Entry::End::type, &Entry::End::type))
        TAC_TRY(samples.read(sample, *(readFor = &model.entry), values));
      for (auto [input, end, value] : llvm::zip(samples.inputs, model.entry.inputs, values)) {
        if (!continues || !input.fedBy)
          continue;
        value = keep(*last[index][*input.fedBy]);
        TAC_TRY(retype(value, model.entry.outputs[*input.fedBy].type, end.type));
      }
      TAC_ASSIGN(outputs.emplace_back(), within(model.file.getBufferIdentifier() + ", sample " +
                                                    llvm::Twine(request.samples.numbers[sample]),
                                                runOn(*runnable, values)));
    }
    return outputs;
  }

private:
  const RunRequest &request;
  std::vector<std::unique_ptr<LoadedModel>> loaded;
  std::vector<InputValue> values;
  std::vector<Outputs> outputs;
};

} // namespace

SmallVector<TacBuffer> buffersOf(ArrayRef<InputValue> values) {
  return llvm::map_to_vector(values, [](const InputValue &value) {
    return TacBuffer{TAC_END_OF(TacBuffer, bytes), static_cast<int32_t>(value.storage),
                     value.shape.data(),           value.shape.size(),
                     value.bytes.data(),           value.bytes.size()};
  });
}

Expected<Outputs> runOn(LoadedModel &model, ArrayRef<InputValue> values) {
  const SmallVector<TacBuffer> buffers = buffersOf(values);
  return model.run(llvm::to_vector(llvm::make_pointer_range(buffers)));
}

InputValue keep(const TacBuffer &output) {
  const auto *data = static_cast<const char *>(output.data);
  return {static_cast<Storage>(output.type),
          Shape(ArrayRef(output.shape, output.rank)),
          {data, data ? data + output.bytes : data}};
}

unsigned RunRequest::workerCount() const {
  uint64_t bytes = 1;
  for (const Model &model : models)
    bytes += model.file.getBufferSize();
  const auto useful = std::min<uint64_t>(
      {threadCount(threads), static_cast<uint64_t>(samples.count()), workerMemoryBytes / bytes});
  return keepsState || closesLoop ? 1 : std::max<unsigned>(useful, 1);
}

Error runSamples(const RunRequest &request,
                 llvm::function_ref<Error(unsigned, int64_t, ArrayRef<Outputs>)> observe) {
  const unsigned workers = request.workerCount();
  std::atomic<int64_t> next = 0;
  std::mutex mutex;
  int64_t done = 0;
  // The earliest bad sample is the one to report, whichever worker meets it.
  std::map<int64_t, std::pair<ErrorKind, std::string>> failures;
  TAC_TRY(parallelFor(workers, workers, [&](size_t index) -> Error {
    Worker worker(request);
    TAC_TRY(worker.load(threadCount(request.threads) / workers));
    for (int64_t sample = next++; sample < request.samples.count(); sample = next++) {
      Expected<ArrayRef<Outputs>> outputs = worker.run(sample);
      Error error = outputs ? within(request.samples.origin + ", sample " +
                                         llvm::Twine(request.samples.numbers[sample]),
                                     observe(index, sample, *outputs))
                            : outputs.takeError();
      const std::scoped_lock lock(mutex);
      if (error) {
        next = request.samples.count();
        failures[sample].first = kindOf(error);
        failures[sample].second = llvm::toString(std::move(error));
      } else if (request.samples.progress) {
        request.samples.progress(request.models.back().file.getBufferIdentifier(), ++done,
                                 request.samples.count());
      }
    }
    return Error::success();
  }));
  if (failures.empty())
    return Error::success();
  const auto &[kind, message] = failures.begin()->second;
  return fail(kind, "{0}", message);
}

} // namespace tac
