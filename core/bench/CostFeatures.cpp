#include "core/bench/CostFeatures.h"

#include <bit>

namespace tac {
namespace {

using enum Quantity;
using Kind = Factor::Kind;

constexpr size_t mostFactors = 5;

/// The loop dimensions of an op. A term may scale with each at most once.
enum Axes : uint8_t {
  H = 2,
  W = 4,
  Out = 8,
  In = 16,
  KernelH = 32,
  KernelW = 64,
  Count = 128,
  All = 255,
};

} // namespace

unsigned CostFeatures::axesOf(const Factor &factor) const {
  if (factor.kind >= Kind::Equal)
    return 0;
  const unsigned in = mixesChannels ? In : Out;
  switch (factor.quantity) {
  case Planes:
    return H;
  case Width:
    return W;
  case Rows:
    return H | W;
  case Channels:
  case AddedChannels:
    return Out;
  case InputChannels:
    return in;
  case KernelHeight:
    return KernelH;
  case KernelWidth:
    return KernelW;
  case Kernel:
    return KernelH | KernelW;
  case Depth:
    return In | KernelH | KernelW;
  case Operands:
    return Count;
  case Outputs:
  case OutputBytes:
    return H | W | Out | Count;
  case Inputs:
  case InputBytes:
    return mixesChannels ? H | W | In | Count : All;
  case WeightBytes:
  case CodedWeightBytes:
    return Out | In | KernelH | KernelW;
  default:
    return All;
  }
}

bool CostFeatures::allows(const Term &term, const Factor &factor) const {
  const auto isCondition = [](const Factor &each) { return each.kind >= Kind::Beyond; };
  return term.factors.size() < mostFactors &&
         llvm::count_if(term.factors, isCondition) + isCondition(factor) <= mostConditions &&
         llvm::none_of(
             term.factors,
             [&](const Factor &other) {
               return (axesOf(other) & axesOf(factor)) != 0 ||
                      (other.quantity == factor.quantity && other.kind == factor.kind);
             });
}

/// Thresholds are powers of two and their neighbours, with enough observations on both sides.
void CostFeatures::addConditions(Quantity quantity, ArrayRef<Observation> observations) {
  const auto offer = [&](Factor factor) {
    const size_t count = llvm::count_if(observations, [&](const Observation &each) {
      return factor.valueFor(each.quantities) > 0;
    });
    if (const size_t least = std::max<size_t>(5, observations.size() / 100);
        count >= least && count + least <= observations.size())
      factors.push_back(factor);
  };
  const bool isSize =
      llvm::is_contained({Quantity::Bytes, WeightBytes, OutputBytes, InputBytes}, quantity);
  if (isSize) {
    for (int power = 14; power <= 23; ++power)
      offer({quantity, Kind::Beyond, std::ldexp(1, power)});
    return;
  }
  if (quantity == InputBits) {
    for (const double bits : {8, 16, 32})
      offer({quantity, Kind::Equal, bits});
    offer({quantity, Kind::Below, 32});
    return;
  }
  if (llvm::is_contained({Channels, InputChannels, AddedChannels}, quantity))
    for (const double lanes : {8, 16})
      for (const Kind kind : {Kind::Aligned, Kind::Unaligned})
        offer({quantity, kind, lanes});
  for (const double number : {0, 1, 2, 3, 4, 9, 25})
    if (number <= 4 || quantity == Kernel)
      offer({quantity, Kind::Equal, number});
  for (const double number : {1, 3, 4, 8, 9, 16, 25, 32, 64, 128, 256, 1024}) {
    if (quantity != Kernel && (number == 9 || number == 25))
      continue;
    offer({quantity, Kind::Above, number});
    if (number > 1)
      offer({quantity, Kind::Below, number});
  }
}

CostFeatures::CostFeatures(ArrayRef<Observation> observations, const Operator &row)
    : work{{{row.work == Work::Copy ? Quantity::Bytes : Macs}}},
      mixesChannels(llvm::is_contained({Work::Convolution, Work::TransposedConvolution, Work::Dense,
                                        Work::MatMul, Work::Recurrent},
                                       row.work)) {
  const auto varies = [&](Quantity quantity) {
    return llvm::any_of(observations, [&](const Observation &each) {
      return each.quantities[quantity] != observations[0].quantities[quantity];
    });
  };
  const bool computes = row.work != Work::Copy && row.work != Work::Elements;
  const auto tells = [&](Quantity quantity) {
    return varies(quantity) &&
           (!computes || !llvm::is_contained({Run, Runs, AddedChannels}, quantity));
  };
  for (const Quantity quantity :
       {Macs,          Quantity::Bytes, InputBytes,   WeightBytes, CodedWeightBytes, Inputs,
        Outputs,       Operands,        Planes,       Width,       Channels,         Rows,
        InputChannels, Depth,           KernelHeight, KernelWidth, Kernel,           Runs,
        AddedChannels, EstimateUs})
    if (tells(quantity) &&
        (quantity != CodedWeightBytes || observations[0].quantities[WeightBits] <= 8))
      factors.push_back({quantity});
  for (const Quantity quantity : {Channels, InputChannels, Rows, Width, Planes, Depth, Kernel})
    for (const double tile : {2, 4, 6, 7, 8, 9, 16, 32, 64})
      if (varies(quantity) && (std::has_single_bit(static_cast<unsigned>(tile)) ||
                               quantity == (tile == 9 ? Kernel : Rows)))
        factors.push_back({quantity, Kind::Tiles, tile});
  for (const Quantity quantity : {Quantity::Bytes, WeightBytes, OutputBytes, InputBytes, WeightBits,
                                  Operands, Channels, InputChannels, Rows, Width, Kernel, Stride,
                                  Dilation, Transposed, Run, AddedChannels, InputBits, Retyped})
    if (tells(quantity))
      addConditions(quantity, observations);

  seeds = {Term(), work, {{{Rows}}}, {{{Outputs}}}};
  if (computes)
    llvm::append_range(seeds, std::vector<Term>{{{{Rows}, {Depth}}}, {{{Rows}, {Kernel}}}});
  // Kernels work on whole vectors of channels.
  for (const double lanes : {8, 16, 32, 64}) {
    const Factor vectors{Channels, Kind::Tiles, lanes};
    seeds.push_back({{vectors, {Rows}}});
    if (computes)
      llvm::append_range(seeds,
                         std::vector<Term>{{{vectors, {Depth}}}, {{vectors, {Rows}, {Depth}}}});
  }
  seeds.push_back({{{Outputs}, {Kernel}}});
  // One kind of conversion takes two conditions to identify, and neither improves the fit alone.
  for (const Factor &factor : factors)
    if (factor.quantity == Retyped)
      seeds.push_back({{{Macs}, factor}});
  // A matrix that is not constant is packed in each run.
  if (row.work == Work::MatMul)
    llvm::append_range(seeds, std::vector<Term>{{{{Channels}, {Planes}, {Depth}}}, {{{Planes}}}});
}

} // namespace tac
