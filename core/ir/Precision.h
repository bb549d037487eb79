// The precision at which an op computes.
#pragma once

#include "core/ir/Dialect.h"

#include <array>

namespace tac {

enum class Precision : uint8_t {
  F32,
  Fp16,
  Hybrid, ///< Dynamic-range: float activations, which the kernel quantizes, and integer weights.
  Int8,
  Uint8,
  Int16x8, ///< 16-bit activations with 8-bit weights.
  Plain,   ///< Integers and booleans that are not quantized, such as indices.
};
inline constexpr std::array allPrecisions{Precision::F32,  Precision::Fp16,  Precision::Hybrid,
                                          Precision::Int8, Precision::Uint8, Precision::Int16x8,
                                          Precision::Plain};

/// As in specs and plans: "f32", "int8". The text ends in a NUL.
StringRef nameOf(Precision precision);
/// As in `tac.inference_type`: "FLOAT", "QUANTIZED_INT8".
StringRef inferenceTypeOf(Precision precision);
/// Takes either name, or another usual one, in any letter case.
Expected<Precision> parsePrecision(StringRef name);

/// Whether activations are quantized.
bool isInteger(Precision precision);
/// The storage of activations at an integer precision.
Storage activationStorage(Precision precision);

/// Follows from the op's types and its `tac.fp16` mark.
Precision precisionOf(Operation *op);

/// Whether the op is a hybrid one from an old converter, whose kernel reads uint8 weights as int8.
bool hasMislabelledWeights(Operation *op);

/// Whether it is an op with the `tac.fp16` mark.
bool isHalf(Operation *op);

/// Whether a device that has one precision for a whole model may use fp16 for this one: some of its
/// ops are fp16, and none was kept at f32.
bool mayRunInHalves(ModuleOp module);

/// The names of the `tac` dialect's attributes, which the code calls marks. TacDialect.td has their
/// types.
namespace mark {
constexpr llvm::StringLiteral device = "tac.device";
constexpr llvm::StringLiteral inferenceType = "tac.inference_type";
constexpr llvm::StringLiteral interfaceName = "tac.interface_name";
constexpr llvm::StringLiteral cost = "tac.cost";
constexpr llvm::StringLiteral skipAnnotation = "tac.skip_target_annotation";
/// The device holds the op's float tensors in 16 bits. The file keeps them as float32.
constexpr llvm::StringLiteral fp16 = "tac.fp16";
/// The index that the op, or the op that it was made from, had in the input model.
constexpr llvm::StringLiteral origin = "tac.origin";
constexpr llvm::StringLiteral pins = "tac.pins";
/// The rewrite that made the op.
constexpr llvm::StringLiteral rewrite = "tac.rewrite";
/// On the root of a vendor's pattern that placement chose: its name.
constexpr llvm::StringLiteral pattern = "tac.pattern";
/// On each op that the pattern replaces: a number that they share.
constexpr llvm::StringLiteral absorbed = "tac.absorbed";
/// On a composite that is a vendor's op: its `macs` and `options`.
constexpr llvm::StringLiteral vendorOp = "tac.vendor_op";
/// On the function that stands in for it. It is no part of the plan.
constexpr llvm::StringLiteral decomposition = "tac.decomposition";
/// The lowest and highest value of each result, or on a function of each input.
constexpr llvm::StringLiteral ranges = "tac.ranges";
/// The same, to use at 8 bits.
constexpr llvm::StringLiteral ranges8Bit = "tac.ranges_8bit";
/// The mean of each channel of the op's input.
constexpr llvm::StringLiteral inputMeans = "tac.input_means";
/// The same for the tensor that its result is added to.
constexpr llvm::StringLiteral addendMeans = "tac.addend_means";
/// On an entry point: the precision in which each input, and each output, is to be passed.
constexpr llvm::StringLiteral inputTypes = "tac.input_types", outputTypes = "tac.output_types";
/// On the module: float32 constants, each with a narrower form in which the file can hold it.
constexpr llvm::StringLiteral narrowForms = "tac.narrow_forms";
/// The width that was chosen for the op's weights: 4, 8, or 32 to leave them as they are.
constexpr llvm::StringLiteral weightBits = "tac.weight_bits";
/// Why a method left the op as it was.
constexpr llvm::StringLiteral whyFloat = "tac.why_float";
// docs/libraries.md explains those of function libraries.
constexpr llvm::StringLiteral implements = "tac.implements";
constexpr llvm::StringLiteral precisions = "tac.precisions";
constexpr llvm::StringLiteral bind = "tac.bind";
constexpr llvm::StringLiteral rankOf = "tac.rank_of";
constexpr llvm::StringLiteral fromSite = "tac.from_site";
constexpr llvm::StringLiteral shape = "tac.shape";
constexpr llvm::StringLiteral type = "tac.type";
} // namespace mark

/// A mark whose value is a number.
std::optional<int64_t> integerMark(Operation *op, StringRef name);
/// A mark whose value is a string; empty if it is absent.
StringRef textMark(Operation *op, StringRef name);

} // namespace tac
