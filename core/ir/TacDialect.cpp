#include "core/ir/TacDialect.h"

#include "core/ir/Constants.h"
#include "core/ir/Tensors.h"

#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

namespace tac {
namespace {

using EmitError = llvm::function_ref<mlir::InFlightDiagnostic()>;

mlir::FailureOr<std::optional<Precision>> parsePrecisionKeyword(mlir::AsmParser &parser) {
  StringRef word;
  if (parser.parseKeyword(&word))
    return mlir::failure();
  Expected<Precision> precision = parsePrecision(word);
  if (!precision)
    return parser.emitError(parser.getNameLoc(), llvm::toString(precision.takeError()));
  return std::optional(*precision);
}

/// The number of tensors that a mark on this op describes.
size_t tensorCount(Operation *op) {
  auto function = dyn_cast<FuncOp>(op);
  return function ? function.getNumArguments() : op->getNumResults();
}

template <typename... Elements>
bool isListOf(Attribute list) {
  return llvm::all_of(cast<ArrayAttr>(list), llvm::IsaPred<Elements...>);
}

/// What is wrong with a mark that has the right type; null if nothing is.
const char *problemWith(Operation *op, StringRef name, Attribute value) {
  if (name == mark::ranges || name == mark::ranges8Bit) {
    const size_t count = cast<mlir::DenseF32ArrayAttr>(value).size();
    return count % 2 == 0 && count <= 2 * tensorCount(op)
               ? nullptr
               : "a minimum and a maximum for each tensor";
  }
  if (name == mark::pins)
    return isListOf<PinAttr, StringAttr>(value) ? nullptr : "a list of #tac.pin";
  if (name == mark::narrowForms)
    return isa<ModuleOp>(op) && isListOf<NarrowFormAttr>(value)
               ? nullptr
               : "a module's list of #tac.narrow_form";
  if (name == mark::inputTypes || name == mark::outputTypes) {
    auto function = dyn_cast<FuncOp>(op);
    return function && isListOf<EndAttr>(value) &&
                   cast<ArrayAttr>(value).size() == (name == mark::inputTypes
                                                         ? function.getNumArguments()
                                                         : function.getNumResults())
               ? nullptr
               : "a function's list with a #tac.end for each tensor";
  }
  return nullptr;
}

} // namespace
} // namespace tac

#include "TacDialect.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "TacAttributes.cpp.inc"

namespace tac {

void TacDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "TacAttributes.cpp.inc"
      >();
}

mlir::LogicalResult TacDialect::verifyOperationAttribute(Operation *op, mlir::NamedAttribute mark) {
  const auto hasWrongType = [&](auto... helpers) {
    return (... || (helpers.getName() == mark.getName() &&
                    !isa<decltype(helpers.getAttr(op))>(mark.getValue())));
  };
  if (hasWrongType(getDeviceAttrHelper(), getInferenceTypeAttrHelper(),
                   getInterfaceNameAttrHelper(), getCostAttrHelper(), getOriginAttrHelper(),
                   getPinsAttrHelper(), getFp16AttrHelper(), getWeightBitsAttrHelper(),
                   getWhyFloatAttrHelper(), getRewriteAttrHelper(), getPatternAttrHelper(),
                   getAbsorbedAttrHelper(), getVendorOpAttrHelper(), getRangesAttrHelper(),
                   getRanges_8bitAttrHelper(), getInputMeansAttrHelper(),
                   getAddendMeansAttrHelper(), getInputTypesAttrHelper(),
                   getOutputTypesAttrHelper(), getNarrowFormsAttrHelper()))
    return op->emitOpError() << "has a " << mark.getName().getValue() << " of the wrong type";
  if (const char *wanted = problemWith(op, mark.getName(), mark.getValue()))
    return op->emitOpError() << "has a " << mark.getName().getValue() << " that is not " << wanted;
  return mlir::success();
}

mlir::LogicalResult PinAttr::verify(EmitError emitError, StringAttr device,
                                    std::optional<Precision> precision, unsigned weightBits, bool,
                                    StringAttr) {
  if (!llvm::is_contained({0U, 4U, 8U, 32U}, weightBits))
    return emitError() << "weights have 4, 8 or 32 bits";
  return device || precision ? mlir::success()
                             : emitError() << "a pin needs a device or a precision";
}

mlir::LogicalResult EndAttr::verify(EmitError emitError, std::optional<Precision> precision,
                                    bool pixels) {
  if (precision && !isInteger(*precision))
    return emitError() << "an end's precision is int8, uint8 or int16x8";
  return precision || !pixels ? mlir::success() : emitError() << "pixels need a precision";
}

mlir::LogicalResult NarrowFormAttr::verify(EmitError emitError, Attribute wide, Type type,
                                           Attribute value, bool) {
  if (!isa<RankedTensorType>(type) || !findStorage(type))
    return emitError() << "a narrow form needs a tensor type";
  if (Error error =
          llvm::joinErrors(checkValue(type, value),
                           checkValue(withElements(withDetail(type, detail_key::sparsity, nullptr),
                                                   Storage::FLOAT32),
                                      wide)))
    return emitError() << llvm::toString(std::move(error));
  return mlir::success();
}

Error upgradePins(ModuleOp module) {
  MLIRContext *context = module.getContext();
  const auto textOrNull = [&](StringRef text) {
    return text.empty() ? nullptr : StringAttr::get(context, text);
  };
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) {
    if (op->getDiscardableAttr(mark::pins))
      ops.push_back(op);
  });
  for (Operation *op : ops) {
    SmallVector<Attribute> pins(cast<ArrayAttr>(op->getDiscardableAttr(mark::pins)).getValue());
    for (Attribute &pin : llvm::make_filter_range(pins, llvm::IsaPred<StringAttr>)) {
      auto [target, reason] = cast<StringAttr>(pin).getValue().split('#');
      const bool isExcluded = target.consume_front("!");
      const auto [first, second] = target.split(':');
      const std::optional<Precision> precision =
          llvm::expectedToStdOptional(parsePrecision(target.contains(':') ? second : first));
      const StringRef device = precision && !target.contains(':') ? "" : first;
      if ((!precision && !second.empty()) || (!precision && device.empty()))
        return fail("{0}: '{1}' is not a device or a precision", mark::pins, target);
      pin = PinAttr::get(context, textOrNull(device), precision, 0, isExcluded, textOrNull(reason));
    }
    op->setDiscardableAttr(mark::pins, ArrayAttr::get(context, pins));
  }
  return Error::success();
}

} // namespace tac
