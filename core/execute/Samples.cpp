#include "core/execute/Samples.h"

#include "core/execute/Elements.h"
#include "core/execute/NpyArray.h"
#include "core/ir/Rounding.h"
#include "core/support/Text.h"

#include "llvm/Support/FileSystem.h"

#include <fstream>
#include <random>

namespace tac {
namespace {

using Arrays = std::map<std::string, NpyArray>;

bool isFloatStorage(Storage storage) {
  return storage == Storage::FLOAT16 || storage == Storage::FLOAT32 ||
         storage == Storage::FLOAT64 || storage == Storage::COMPLEX64;
}

/// The shape of one sample as the input takes it.
std::optional<Shape> fitShape(ArrayRef<int64_t> sample, Type input) {
  const auto ranked = dyn_cast<RankedTensorType>(input);
  const ArrayRef<int64_t> wanted = ranked ? ranked.getShape() : ArrayRef<int64_t>();
  Shape shape(sample);
  if (shape.size() + 1 == wanted.size())
    shape.insert(shape.begin(), 1);
  const auto fits = [](int64_t size, int64_t want) {
    return mlir::ShapedType::isDynamic(want) ? size > 0 : size == want;
  };
  return std::ranges::equal(shape, wanted, fits) ? std::optional(shape) : std::nullopt;
}

std::string shapeText(Type input) {
  const auto ranked = dyn_cast<RankedTensorType>(input);
  std::string text = "[samples";
  for (const int64_t size : ranked ? ranked.getShape() : ArrayRef<int64_t>())
    text += ", " + (mlir::ShapedType::isDynamic(size) ? "any" : std::to_string(size));
  return text + "]";
}

Expected<const NpyArray *> arrayFor(const Entry &entry, const Entry::End &input,
                                    const Arrays &arrays) {
  for (const std::string &name : {entry.key + "/" + input.name, input.name, input.tensorName})
    if (const auto array = arrays.find(name); array != arrays.end())
      return &array->second;
  if (arrays.size() == 1 && entry.inputs.size() == 1)
    return &arrays.begin()->second;
  const auto quoted = [](const auto &names) { return "'" + llvm::join(names, "', '") + "'"; };
  const std::string wanted = quoted(llvm::map_range(entry.inputs, std::mem_fn(&Entry::End::name)));
  if (arrays.contains(""))
    return fail(
        "the model has the inputs {0}; give an .npz file with an array for each, under its name",
        wanted);
  return fail("it has no array for the input '{0}'; it holds {1}, and the model takes {2}",
              input.name, arrays.empty() ? "none" : quoted(llvm::make_first_range(arrays)), wanted);
}

Expected<Samples> bindEntry(const Entry &entry, const Arrays &arrays) {
  Samples samples{entry, "", 0, {}};
  for (const Entry::End &input : entry.inputs) {
    TAC_ASSIGN(const NpyArray *array, arrayFor(entry, input, arrays));
    if (!array->shape().empty() && array->shape()[0] == 0)
      return fail("it has no samples for the input '{0}'", input.name);
    const std::optional<Shape> shape =
        array->shape().empty() ? std::nullopt : fitShape(array->shape().drop_front(), input.type);
    if (!shape)
      return fail("the input '{0}' needs an array of shape {1}, not {2}", input.name,
                  shapeText(input.type), formatShape(array->shape()));
    if (samples.count != 0 && samples.count != array->shape()[0])
      return fail("it has {0} for the input '{1}' but {2} for '{3}'",
                  counted(samples.count, "sample"), entry.inputs[0].name, array->shape()[0],
                  input.name);
    samples.count = array->shape()[0];
    samples.sources.emplace_back(
        [array = *array, shape = *shape](int64_t sample, InputValue &value) {
          value.storage = array.storage();
          value.shape = shape;
          return array.read(sample, value.bytes);
        });
  }
  if (samples.count == 0)
    return fail("the model has no inputs");
  return samples;
}

template <typename T>
void store(InputValue &value, Storage storage, const Eigen::Array<T, Eigen::Dynamic, 1> &elements) {
  const auto *start = reinterpret_cast<const char *>(elements.data());
  value.bytes.assign(start, start + elements.size() * sizeof(T));
  value.storage = storage;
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

Error Samples::read(int64_t sample, const Entry &target, std::vector<InputValue> &values) const {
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

Expected<std::vector<Samples>> openSamples(StringRef path, ArrayRef<Entry> entries) {
  std::array<char, 2> start{};
  std::ifstream(path.str()).read(start.data(), start.size());
  Arrays arrays;
  if (start == std::array{'P', 'K'}) {
    TAC_ASSIGN(arrays, within(path, NpyArray::openArchive(path)));
  } else {
    TAC_ASSIGN(arrays[""], within(path, NpyArray::open(path)));
  }
  std::vector<Samples> bound;
  std::string firstProblem;
  for (const Entry &entry : entries) {
    Expected<Samples> samples = bindEntry(entry, arrays);
    if (samples)
      bound.emplace_back(std::move(*samples)).origin = path;
    else if (const std::string problem = llvm::toString(samples.takeError()); firstProblem.empty())
      firstProblem = problem;
  }
  if (bound.empty())
    return fail("{0}: {1}", path, firstProblem);
  return bound;
}

Samples randomSamples(const Entry &entry, int64_t count) {
  Samples samples{entry, "random inputs", count, {}};
  for (const Entry::End &input : entry.inputs) {
    samples.sources.emplace_back(
        [type = input.type, seed = samples.sources.size()](int64_t sample, InputValue &value) {
          std::mt19937 random(sample * 1000 + seed);
          const Storage storage = storageOf(type);
          const int64_t parts = storage == Storage::COMPLEX64 ? 2 : 1;
          // Plain integers are indices, lengths and flags, for which 1 is usually valid.
          Eigen::ArrayXf elements = Eigen::ArrayXf::Ones(elementCount(type) * parts);
          if (isFloatStorage(storage) || isQuantized(type))
            for (float &element : elements)
              element = static_cast<float>(random() % 65536) / 32768 - 1;
          value.shape = storedShape(type);
          store(value, parts == 2 ? storage : Storage::FLOAT32, elements);
          return Error::success();
        });
  }
  return samples;
}

} // namespace tac
