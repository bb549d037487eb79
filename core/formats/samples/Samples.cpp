#include "core/formats/samples/Samples.h"

#include "core/ir/Elements.h"
#include "core/support/Text.h"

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

/// Generating random numbers is slow, so a large tensor repeats its first values. The period is
/// prime, so rows do not repeat.
void fillRandomly(Eigen::ArrayXf &elements, Range domain, std::mt19937 &random) {
  constexpr Eigen::Index period = 65521;
  for (float &element : elements.head(std::min(period, elements.size())))
    element = domain.min + (domain.max - domain.min) * static_cast<float>(random() % 65536) / 65536;
  for (Eigen::Index index = period; index < elements.size(); ++index)
    elements[index] = elements[index - period];
}

template <typename Elements>
Error requireFinite(const Elements &elements, bool mayBeMask) {
  // A sum of products with zero is zero unless some element is not finite, and it vectorizes.
  if ((elements * 0).sum() == 0 || (mayBeMask && (elements < INFINITY).all()))
    return Error::success();
  return fail("it holds a NaN or an infinity; remove or repair that sample");
}

Error convert(InputValue &value, Type input, bool mayBeMask) {
  const Storage wanted = storageOf(input);
  if (value.storage == wanted && (wanted == Storage::FLOAT32 || wanted == Storage::COMPLEX64))
    return requireFinite(elementsOf<float>(value.bytes.data(), value.bytes.size()), mayBeMask);
  if (value.storage == wanted && !isFloatStorage(wanted))
    return Error::success();
  if (value.storage == Storage::COMPLEX64 || wanted == Storage::COMPLEX64)
    return fail("complex samples and complex inputs go only with each other");

  Eigen::ArrayXd real;
  withElementType(value.storage, [&]<typename T>(T) {
    real = elementsOf<T>(value.bytes.data(), value.bytes.size()).template cast<double>();
  });
  TAC_TRY(requireFinite(real, mayBeMask));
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
    const auto low = static_cast<double>(Eigen::NumTraits<T>::lowest());
    fits = ((real >= low && real <= high) || real == (isFloatStorage(wanted) ? -INFINITY : low))
               .all() &&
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
  values.resize(inputs.size());
  for (auto [bound, original, input, value] :
       llvm::zip(inputs, entry.inputs, target.inputs, values)) {
    // Convert through the original input's type, so that integer samples for a float input count as
    // real values.
    Error error = bound.source(sample, value);
    for (const Type type :
         llvm::SetVector<Type>(llvm::from_range, std::array{original.type, input.type}))
      error = error ? std::move(error) : convert(value, type, bound.mayBeMask);
    if (error)
      return within(llvm::formatv("{0}: input '{1}', sample {2}", origin, input.name, sample),
                    std::move(error));
  }
  return Error::success();
}

std::optional<std::string> Samples::skippedNote() const {
  constexpr size_t maxNamed = 20;
  if (skipped.empty())
    return std::nullopt;
  return llvm::formatv("skipped {0} in a format that cannot be read: {1}{2}",
                       counted(skipped.size(), "picture"),
                       llvm::join(ArrayRef(skipped).take_front(maxNamed), ", "),
                       skipped.size() > maxNamed ? " and more" : "");
}

Samples randomSamples(const Entry &entry, int64_t count, ArrayRef<Range> domains) {
  Samples samples{entry, "random inputs", std::vector<int64_t>(count)};
  std::iota(samples.numbers.begin(), samples.numbers.end(), 0);
  for (const Entry::End &input : entry.inputs) {
    const Range domain = domains.empty() ? Range{-1, 1} : domains[samples.inputs.size()];
    samples.inputs.push_back({[type = input.type, domain,
                               seed = samples.inputs.size()](int64_t sample, InputValue &value) {
      std::mt19937 random(sample * 1000 + seed);
      const Storage storage = storageOf(type);
      const int64_t parts = storage == Storage::COMPLEX64 ? 2 : 1;
      // Unquantized integers are indices, lengths and flags, for which 1 is usually valid.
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
    }});
  }
  return samples;
}

Error retype(InputValue &value, Type from, Type to) {
  if (const std::optional<Bytes> real =
          from != to && isQuantized(from)
              ? dequantize(withShape(from, value.shape), Bytes::own(value.bytes))
              : std::nullopt)
    value = {Storage::FLOAT32, value.shape, {real->data.begin(), real->data.end()}};
  return value.storage == storageOf(to) ? Error::success() : convert(value, to, /*mayBeMask=*/true);
}

} // namespace tac
