#include "core/execute/Samples.h"

#include "core/execute/Elements.h"

#include <numeric>
#include <random>

namespace tac {
namespace {

bool isFloatStorage(Storage storage) {
  return storage == Storage::FLOAT16 || storage == Storage::FLOAT32 ||
         storage == Storage::FLOAT64 || storage == Storage::COMPLEX64;
}

template <typename T>
void store(InputValue &value, Storage storage, const Eigen::Array<T, Eigen::Dynamic, 1> &elements) {
  const auto *start = reinterpret_cast<const char *>(elements.data());
  value.bytes.assign(start, start + elements.size() * sizeof(T));
  value.storage = storage;
}

/// Drawing is slow, so a large tensor repeats its start. The period is prime, so rows do not
/// repeat.
void fillRandomly(Eigen::ArrayXf &elements, Range domain, std::mt19937 &random) {
  constexpr Eigen::Index period = 65521;
  for (float &element : elements.head(std::min(period, elements.size())))
    element = domain.min + (domain.max - domain.min) * static_cast<float>(random() % 65536) / 65536;
  for (Eigen::Index index = period; index < elements.size(); ++index)
    elements[index] = elements[index - period];
}

Error notFinite() { return fail("it holds a NaN or an infinity; remove or repair that sample"); }

Error convert(InputValue &value, Type input) {
  const Storage wanted = storageOf(input);
  if (value.storage == wanted && (wanted == Storage::FLOAT32 || wanted == Storage::COMPLEX64))
    // A sum of products with zero is zero unless some element is not finite, and it vectorizes.
    return (elementsOf<float>(value.bytes.data(), value.bytes.size()) * 0).sum() == 0
               ? Error::success()
               : notFinite();
  if (value.storage == wanted && !isFloatStorage(wanted))
    return Error::success();
  if (value.storage == Storage::COMPLEX64 || wanted == Storage::COMPLEX64)
    return fail("complex samples and complex inputs go only with each other");

  Eigen::ArrayXd real;
  withElementType(value.storage, [&]<typename T>(T) {
    real = elementsOf<T>(value.bytes.data(), value.bytes.size()).template cast<double>();
  });
  if (!real.allFinite())
    return notFinite();
  if (const Quantization quantization = quantizationOf(input);
      quantization.scales.size() == 1 && isFloatStorage(value.storage)) {
    const auto [lowest, highest] = storedLimits(wanted);
    real =
        ((real / quantization.scales[0]).round() + static_cast<double>(quantization.zeroPoints[0]))
            .max(static_cast<double>(lowest))
            .min(static_cast<double>(highest));
  }
  bool fits = false;
  withElementType(wanted, [&]<typename T>(T) {
    const auto high =
        wanted == Storage::BOOL ? 1 : static_cast<double>(Eigen::NumTraits<T>::highest());
    fits = (real >= static_cast<double>(Eigen::NumTraits<T>::lowest()) && real <= high).all() &&
           (isFloatStorage(wanted) || (real == real.round()).all());
    if (fits)
      store<T>(value, wanted, real.cast<T>());
  });
  return fits ? Error::success()
              : fail("it has a value that the input's type, {0}, cannot hold", shortName(wanted));
}

} // namespace

Error Samples::read(int64_t index, const Entry &target, std::vector<InputValue> &values) const {
  const int64_t sample = numbers[index];
  values.resize(sources.size());
  for (auto [source, original, input, value] :
       llvm::zip(sources, entry.inputs, target.inputs, values)) {
    // Through the original's type, so that integer samples for a float input count as real values.
    Error error = source(sample, value);
    for (const Type type :
         llvm::SetVector<Type>(llvm::from_range, std::array{original.type, input.type}))
      error = error ? std::move(error) : convert(value, type);
    if (error)
      return within(llvm::formatv("{0}: input '{1}', sample {2}", origin, input.name, sample),
                    std::move(error));
  }
  return Error::success();
}

Samples randomSamples(const Entry &entry, int64_t count, ArrayRef<Range> domains) {
  Samples samples{entry, "random inputs", std::vector<int64_t>(count)};
  std::iota(samples.numbers.begin(), samples.numbers.end(), 0);
  for (const Entry::End &input : entry.inputs) {
    const Range domain = domains.empty() ? Range{-1, 1} : domains[samples.sources.size()];
    samples.sources.emplace_back([type = input.type, domain, seed = samples.sources.size()](
                                     int64_t sample, InputValue &value) {
      std::mt19937 random(sample * 1000 + seed);
      const Storage storage = storageOf(type);
      const int64_t parts = storage == Storage::COMPLEX64 ? 2 : 1;
      // Plain integers are indices, lengths and flags, for which 1 is usually valid.
      Eigen::ArrayXf elements = Eigen::ArrayXf::Ones(elementCount(type) * parts);
      if (isFloatStorage(storage) || isQuantized(type))
        fillRandomly(elements, domain, random);
      value.shape = storedShape(type);
      if (isQuantized(type) && bitWidth(storage) >= 8) {
        const Bytes stored = roundTo(type, ArrayRef(elements.data(), elements.size()));
        value.bytes.assign(stored.data.begin(), stored.data.end());
        value.storage = storage;
      } else {
        store(value, parts == 2 ? storage : Storage::FLOAT32, elements);
      }
      return Error::success();
    });
  }
  return samples;
}

} // namespace tac
