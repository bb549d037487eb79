// Read-only C++ views of what the driver passes to a backend. They last for the call.
#pragma once

#include "tac/plugin.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstring>
#include <initializer_list>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tac {

class TensorView {
public:
  explicit TensorView(const TacTensor &tensor) : raw(&tensor) {}

  int32_t type() const { return raw->type; }
  std::span<const int64_t> shape() const { return {raw->shape, raw->rank}; }
  int64_t rank() const { return static_cast<int64_t>(raw->rank); }
  /// Counts from the end if negative. An axis that the tensor lacks has size 1.
  int64_t dimension(int64_t axis) const {
    const int64_t index = axis < 0 ? axis + rank() : axis;
    return index >= 0 && index < rank() ? raw->shape[index] : 1;
  }
  int64_t elements() const {
    int64_t count = 1;
    for (const int64_t size : shape())
      count *= size;
    return count;
  }
  int64_t bytes() const { return raw->bytes; }

  bool isConstant() const { return (raw->flags & TAC_TENSOR_CONSTANT) != 0; }
  bool isQuantized() const { return (raw->flags & TAC_TENSOR_QUANTIZED) != 0; }
  std::span<const float> scales() const { return {raw->scales, raw->scale_count}; }
  std::span<const int64_t> zeroPoints() const { return {raw->zero_points, raw->scale_count}; }
  bool isQuantizedLike(const TensorView &other) const {
    return std::ranges::equal(scales(), other.scales()) &&
           std::ranges::equal(zeroPoints(), other.zeroPoints());
  }

  /// The elements of a constant whose type is T; empty if its data is not known.
  template <typename T>
  std::vector<T> values() const {
    std::vector<T> copy(raw->data ? raw->bytes / sizeof(T) : 0);
    if (!copy.empty())
      std::memcpy(copy.data(), raw->data, copy.size() * sizeof(T));
    return copy;
  }

  const TacTensor *raw;
};

class OpView {
public:
  explicit OpView(const TacOp &op) : raw(&op) {}

  std::string_view name() const { return raw->name; }
  /// A custom op or a vendor's op also goes by its own name.
  bool is(std::initializer_list<std::string_view> names) const {
    for (const std::string_view candidate : names) {
      if (candidate == name() || candidate == raw->custom_code)
        return true;
      miss(candidate);
    }
    return false;
  }
  std::string_view precision() const { return raw->precision; }
  double macs() const { return raw->macs; }

  size_t inputCount() const { return raw->input_count; }
  size_t outputCount() const { return raw->output_count; }
  bool hasInput(size_t index) const { return index < inputCount() && raw->inputs[index]; }
  TensorView input(size_t index) const {
    return view(hasInput(index) ? raw->inputs[index] : nullptr);
  }
  TensorView output(size_t index = 0) const {
    return view(index < outputCount() ? raw->outputs[index] : nullptr);
  }

  /// An option that is one number, flag or enum; `otherwise` if the op has no such option.
  double number(std::string_view option, double otherwise = 0) const {
    const TacAttribute *found = find(option);
    return found && found->number_count == 1 ? found->numbers[0] : otherwise;
  }
  int64_t integer(std::string_view option, int64_t otherwise = 0) const {
    return static_cast<int64_t>(number(option, static_cast<double>(otherwise)));
  }
  /// A string, or the name of an enum's value such as "SAME"; empty if there is none.
  std::string_view text(std::string_view option) const {
    const TacAttribute *found = find(option);
    return found ? std::string_view(found->text, found->text_bytes) : std::string_view();
  }

  /// The op alone as a .tflite file. It has no data if the op cannot stand alone.
  TacModel asModel() const {
    TacModel model{TAC_END_OF(TacModel, fp16), nullptr, 0, 0, 1, precision() == "fp16"};
    if (TAC_HAS(TacOp, raw, as_model))
      model.data = raw->as_model(raw, &model.bytes);
    return model;
  }

  const TacOp *raw;

private:
  const TacAttribute *find(std::string_view option) const {
    for (const TacAttribute *attribute : std::span(raw->attributes, raw->attribute_count))
      if (option == attribute->name)
        return attribute;
    miss(option);
    return nullptr;
  }
  void miss(std::string_view wanted) const {
    if (TAC_HAS(TacOp, raw, missed_name) && raw->missed_name)
      raw->missed_name(raw, wanted.data(), wanted.size());
  }
  TensorView view(const TacTensor *tensor) const {
    if (!tensor)
      throw std::out_of_range("asked for a tensor that " + std::string(name()) + " does not have");
    return TensorView(*tensor);
  }
};

class SubgraphView {
public:
  explicit SubgraphView(const TacSubgraph &subgraph) : raw(&subgraph) {}

  size_t opCount() const { return raw->op_count; }
  OpView op(size_t index) const { return OpView(*raw->ops[index]); }
  double opCostUs(size_t index) const { return raw->op_costs_us[index]; }

  /// Tensor numbers, below tensorCount(); -1 for a constant or absent operand.
  std::span<const int32_t> inputsOf(size_t index) const {
    return {raw->op_inputs[index], raw->ops[index]->input_count};
  }
  std::span<const int32_t> outputsOf(size_t index) const {
    return {raw->op_outputs[index], raw->ops[index]->output_count};
  }
  size_t tensorCount() const { return raw->tensor_count; }
  /// The tensors that are read after the subgraph ends.
  std::span<const int32_t> outputs() const { return {raw->outputs, raw->output_count}; }

  /// For each op, the bytes of all the tensors that must exist while it runs, constants aside.
  std::vector<int64_t> liveBytes() const {
    struct Life {
      size_t first = 0, last = 0;
      int64_t bytes = 0;
    };
    std::vector<Life> lives(tensorCount());
    for (size_t index = 0; index < opCount(); ++index) {
      for (size_t operand = 0; operand < inputsOf(index).size(); ++operand)
        if (const int32_t tensor = inputsOf(index)[operand]; tensor >= 0)
          lives[tensor] = {lives[tensor].first, index, op(index).input(operand).bytes()};
      for (size_t result = 0; result < outputsOf(index).size(); ++result)
        lives[outputsOf(index)[result]] = {index, index, op(index).output(result).bytes()};
    }
    for (const int32_t tensor : outputs())
      lives[tensor].last = opCount() - 1;
    std::vector<int64_t> live(opCount() + 1);
    for (const Life &life : lives) {
      live[life.first] += life.bytes;
      live[life.last + 1] -= life.bytes;
    }
    for (size_t index = 1; index < live.size(); ++index)
      live[index] += live[index - 1];
    live.pop_back();
    return live;
  }

  const TacSubgraph *raw;
};

class SpecView {
public:
  explicit SpecView(const TacSpec &spec) : raw(&spec) {}

  std::string_view name() const { return raw->name; }
  /// Of the YAML file, for options that name files beside it.
  std::string_view path() const { return TAC_HAS(TacSpec, raw, path) ? raw->path : ""; }

  /// An entry of the spec's `options`, in any letter case.
  std::optional<std::string_view> option(std::string_view key) const {
    for (size_t index = 0; index < raw->option_count; ++index)
      if (std::ranges::equal(key, std::string_view(raw->option_names[index]),
                             [](unsigned char left, unsigned char right) {
                               return std::tolower(left) == std::tolower(right);
                             }))
        return raw->option_values[index];
    return std::nullopt;
  }

  /// Throws if the entry is there and is not a number above zero.
  double positiveOption(std::string_view key, double otherwise) const {
    const std::optional<std::string_view> text = option(key);
    if (!text)
      return otherwise;
    double value = 0;
    const char *end = text->data() + text->size();
    if (std::from_chars(text->data(), end, value).ptr != end || !(value > 0))
      throw std::invalid_argument("the option " + std::string(key) + " must be a number above 0");
    return value;
  }

  const TacSpec *raw;
};

} // namespace tac
