#include "core/devices/Quantities.h"

#include "core/support/Text.h"

namespace tac {
namespace {

using enum Quantity;

constexpr std::array<StringRef, quantityCount> names{
    "macs",           "bytes",        "input_bytes",   "output_bytes",
    "weight_bytes",   "input_bits",   "weight_bits",   "coded_weight_bytes",
    "inputs",         "outputs",      "operands",      "batch",
    "height",         "width",        "channels",      "rows",
    "planes",         "input_height", "input_width",   "input_channels",
    "added_channels", "depth",        "kernel_height", "kernel_width",
    "kernel",         "stride",       "dilation",      "transposed",
    "retyped",        "run",          "runs",          "estimate_us"};

double sizeOf(const TensorView &tensor, int64_t axis) {
  return static_cast<double>(std::max<int64_t>(tensor.dimension(axis), 1));
}

/// Estimates the entropy-coded size of 8-bit weights from a sample of them.
double codedBytes(const TensorView &weights) {
  constexpr int64_t sampleSize = 4096;
  const auto *data = static_cast<const uint8_t *>(weights.raw->data);
  if (!data || weights.bytes() != weights.elements() || weights.bytes() == 0)
    return static_cast<double>(weights.bytes());
  std::array<int, 256> counts{};
  const int64_t taken = std::min(weights.bytes(), sampleSize);
  // A large prime stride avoids aliasing with the length of the rows.
  for (int64_t index = 0; index < taken; ++index)
    ++counts[data[index * 1'000'003 % weights.bytes()]];
  double bits = 0;
  for (const int count : counts)
    if (const double share = count / static_cast<double>(taken); count > 0)
      bits -= share * std::log2(share);
  return static_cast<double>(weights.bytes()) * bits / 8;
}

/// Returns the number of elements in the trailing axes that a TRANSPOSE leaves in place.
double unmovedRun(const OpView &op) {
  const std::vector<int32_t> order = op.input(1).values<int32_t>();
  double run = 1;
  for (int64_t axis = std::ssize(order) - 1; axis >= 0 && order[axis] == axis; --axis)
    run *= sizeOf(op.input(0), axis);
  return run;
}

/// Returns how many elements are contiguous in both tensors: whole trailing axes, and part of one
/// more.
double sharedRun(const TensorView &input, const TensorView &output) {
  double run = 1;
  for (int64_t axis = -1; axis >= -std::max(input.rank(), output.rank()); --axis) {
    run *= std::min(sizeOf(input, axis), sizeOf(output, axis));
    if (input.dimension(axis) != output.dimension(axis))
      break;
  }
  return run;
}

double runOf(const OpDescription &description) {
  const OpView op = description.view();
  if (description.row.code == OpCode::TRANSPOSE)
    return unmovedRun(op);
  auto run = static_cast<double>(op.output().elements());
  for (size_t index = 0; index < op.inputCount(); ++index)
    if (op.hasInput(index) && description.row.role(index) == Role::Activation &&
        op.input(index).elements() > 1)
      run = std::min(run, sharedRun(op.input(index), op.output()));
  return std::max(run, 1.0);
}

} // namespace

ArrayRef<StringRef> quantityNames() { return names; }

Expected<Quantity> parseQuantity(StringRef name) {
  for (const auto [index, known] : llvm::enumerate(names))
    if (known.equals_insensitive(name))
      return static_cast<Quantity>(index);
  return fail("'{0}' is not a quantity; {1}", name, didYouMean(name, names));
}

void Quantities::measureOperands(const OpDescription &description) {
  const OpView op = description.view();
  Quantities &self = *this;
  self[InputHeight] = self[InputWidth] = self[InputChannels] = 1;
  for (size_t index = 0; index < op.inputCount(); ++index) {
    if (!op.hasInput(index))
      continue;
    const TensorView input = op.input(index);
    self[input.isConstant() ? WeightBytes : InputBytes] += static_cast<double>(input.bytes());
    self[Operands] += input.isConstant() ? 0 : 1;
    if (index == description.row.operandWith(Role::Weights)) {
      self[WeightBits] = bitWidth(static_cast<Storage>(input.type()));
      self[CodedWeightBytes] = codedBytes(input);
    }
    if (index == description.row.operandWith(Role::Activation)) {
      self[Inputs] = static_cast<double>(input.elements());
      self[InputBits] = bitWidth(static_cast<Storage>(input.type()));
      self[Retyped] = op.outputCount() > 0 && input.type() != op.output().type() ? 1 : 0;
      self[InputHeight] = sizeOf(input, -3);
      self[InputWidth] = sizeOf(input, -2);
      self[InputChannels] = sizeOf(input, -1);
    }
  }
  for (size_t index = 0; index < op.outputCount(); ++index) {
    self[Outputs] += static_cast<double>(op.output(index).elements());
    self[OutputBytes] += static_cast<double>(op.output(index).bytes());
  }
}

void Quantities::measureWindow(const OpDescription &description) {
  const OpView op = description.view();
  Quantities &self = *this;
  const Work work = description.row.work;
  const bool hasFilter =
      work == Work::Convolution || work == Work::Depthwise || work == Work::TransposedConvolution;
  self[KernelHeight] =
      hasFilter ? sizeOf(op.input(1), -3) : std::abs(op.number("filter_height", 1));
  self[KernelWidth] = hasFilter ? sizeOf(op.input(1), -2) : std::abs(op.number("filter_width", 1));
  // A single pixel is only copied.
  if (op.is({"RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR"}) &&
      self[InputHeight] * self[InputWidth] > 1) {
    self[KernelHeight] = std::ceil(sizeOf(op.output(), -3) / sizeOf(op.input(0), -3));
    self[KernelWidth] = std::ceil(sizeOf(op.output(), -2) / sizeOf(op.input(0), -2));
  }
  self[Kernel] = self[KernelHeight] * self[KernelWidth];
  self[Stride] = std::max({op.number("stride_h"), op.number("stride_w"), 1.0});
  // A custom op's options are opaque.
  if (hasFilter && description.row.code == OpCode::CUSTOM)
    self[Stride] = std::max(std::round(sizeOf(op.output(), -2) / self[InputWidth]), 1.0);
  self[Dilation] = std::max({op.number("dilation_h_factor"), op.number("dilation_w_factor"), 1.0});
  self[Transposed] = op.number("adj_x") + 2 * op.number("adj_y");
}

Quantities::Quantities(const OpDescription &description) {
  const OpView op = description.view();
  Quantities &self = *this;
  self[Macs] = op.macs();
  self[Quantity::Bytes] = op.raw->traffic_bytes;
  measureOperands(description);
  measureWindow(description);
  if (op.outputCount() == 0)
    return;
  const TensorView output = op.output();
  self[Channels] = sizeOf(output, -1);
  self[AddedChannels] = std::max(self[Channels] - self[InputChannels], 0.0);
  self[Width] = sizeOf(output, -2);
  self[Height] = sizeOf(output, -3);
  self[Rows] = static_cast<double>(output.elements()) / self[Channels];
  self[Planes] = self[Rows] / self[Width];
  self[Batch] = self[Rows] / (self[Height] * self[Width]);
  self[Depth] = self[Macs] / std::max(self[Outputs], 1.0);
  self[Run] = runOf(description);
  self[Runs] =
      std::max(description.row.work == Work::Copy ? 0 : self[Inputs], self[Outputs]) / self[Run];
}

} // namespace tac
