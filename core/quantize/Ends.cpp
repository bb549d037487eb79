#include "core/quantize/Ends.h"

#include "core/ir/TacDialect.h"
#include "core/quantize/Eligibility.h"
#include "core/quantize/Ranges.h"
#include "core/quantize/ScaleGroups.h"
#include "core/support/Text.h"

namespace tac {
namespace {

FuncOp functionOf(Value tensor) { return cast<FuncOp>(tensor.getParentBlock()->getParentOp()); }

EndAttr markOf(FuncOp function, StringRef key, size_t index) {
  const auto list = function->getAttrOfType<ArrayAttr>(key);
  return list && index < list.size() ? cast<EndAttr>(list[index]) : nullptr;
}

Precision markedPrecision(FuncOp function, StringRef key, size_t index) {
  const EndAttr end = markOf(function, key, index);
  return end ? end.getPrecision().value_or(Precision::F32) : Precision::F32;
}

void setMarks(FuncOp function, StringRef key, ArrayRef<Precision> precisions,
              ArrayRef<bool> pixels = {}) {
  SmallVector<Attribute> ends;
  for (const auto [index, precision] : llvm::enumerate(precisions))
    ends.push_back(EndAttr::get(function.getContext(),
                                isInteger(precision) ? std::optional(precision) : std::nullopt,
                                !pixels.empty() && pixels[index]));
  if (llvm::any_of(precisions, isInteger))
    function->setAttr(key, ArrayAttr::get(function.getContext(), ends));
}

/// The inputs, or the outputs, of all entry points.
class Side {
public:
  Side(const EndTypes &types, const char *noun, StringRef key)
      : types(types), noun(noun), key(key) {}

  Error mark(FuncOp function, ArrayRef<Entry::End> ends, ValueRange tensors) {
    SmallVector<Precision> marks;
    for (const auto [end, tensor] : llvm::zip(ends, tensors)) {
      names.push_back(end.name);
      auto named = types.byName.find(end.name);
      named = named != types.byName.end() ? named : types.byName.find(end.tensorName);
      const bool isNamed = named != types.byName.end();
      const Precision wanted = isNamed ? named->second : types.all;
      const bool converts = isFloat32(end.type) && isCalibratedEnd(tensor);
      const bool holds =
          converts ||
          storageOf(end.type) == (isInteger(wanted) ? activationStorage(wanted) : Storage::FLOAT32);
      if (isNamed && !holds)
        return fail(ErrorKind::BadOptions,
                    "the {0} '{1}' cannot be {2}: only a float32 one with a finite, calibrated "
                    "range can change",
                    noun, end.name, nameOf(wanted));
      if (isNamed)
        used.insert(named->first);
      anyHolds = anyHolds || holds;
      marks.push_back(converts ? wanted : Precision::F32);
    }
    setMarks(function, key, marks);
    return Error::success();
  }

  Error checkAllUsed() const {
    for (const std::string &name : llvm::make_first_range(types.byName))
      if (!used.contains(name))
        return fail(ErrorKind::BadOptions, "the model has no {0} '{1}'; {2}", noun, name,
                    didYouMean(name, names));
    return anyHolds || !isInteger(types.all)
               ? Error::success()
               : fail(ErrorKind::BadOptions,
                      "no {0} can be {1}: only a float32 one with a finite, calibrated range can "
                      "change",
                      noun, nameOf(types.all));
  }

private:
  const EndTypes &types;
  const char *noun;
  StringRef key;
  SmallVector<StringRef> names;
  llvm::StringSet<> used;
  bool anyHolds = false;
};

Error markPixels(ModuleOp module, FuncOp function, const Entry &entry, const PixelOptions &pixels,
                 std::vector<std::string> &notes) {
  SmallVector<bool> marks(entry.inputs.size());
  for (const auto [index, argument] : llvm::enumerate(function.getArguments())) {
    const Precision precision = inputPrecision(argument);
    if (precision != Precision::Int8 && precision != Precision::Uint8)
      continue;
    TAC_ASSIGN(const std::optional<PixelFormat> format,
               pixelFormatOf(module, entry, index, pixels));
    const std::optional<Range> range = format ? format->range() : std::nullopt;
    if (!range || !range->isFinite())
      continue;
    marks[index] = true;
    setRange(argument, range->joined({}));
    setRange8Bit(argument, range->joined({}));
    if (!llvm::all_equal(format->means) || !llvm::all_equal(format->deviations) || range->min > 0 ||
        range->max < 0 || format->deviations[0] < 0)
      notes.push_back(llvm::formatv(
          "the bytes of '{0}' are not pixels, since one scale cannot hold its normalization; "
          "normalize first, then quantize",
          entry.inputs[index].name));
  }
  setMarks(function, mark::inputTypes, llvm::map_to_vector(function.getArguments(), inputPrecision),
           marks);
  return Error::success();
}

} // namespace

Expected<std::vector<std::string>> markEnds(ModuleOp module, const EndTypes &inputs,
                                            const EndTypes &outputs, const PixelOptions &pixels) {
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(module));
  const mlir::SymbolTable symbols(module);
  Side before(inputs, "input", mark::inputTypes);
  Side after(outputs, "output", mark::outputTypes);
  std::vector<std::string> notes;
  for (const Entry &entry : entries) {
    auto function = symbols.lookup<FuncOp>(entry.function);
    TAC_TRY(before.mark(function, entry.inputs, function.getArguments()));
    TAC_TRY(after.mark(function, entry.outputs, function.front().getTerminator()->getOperands()));
    TAC_TRY(markPixels(module, function, entry, pixels, notes));
  }
  TAC_TRY(before.checkAllUsed());
  TAC_TRY(after.checkAllUsed());
  return notes;
}

void markAllEnds(FuncOp function, Precision precision) {
  const auto mark = [&](StringRef key, ValueRange tensors) {
    setMarks(function, key, llvm::map_to_vector(tensors, [&](Value tensor) {
               return isFloat32(tensor.getType()) && isCalibratedEnd(tensor) ? precision
                                                                             : Precision::F32;
             }));
  };
  mark(mark::inputTypes, function.getArguments());
  mark(mark::outputTypes, function.front().getTerminator()->getOperands());
}

Precision inputPrecision(Value argument) {
  return markedPrecision(functionOf(argument), mark::inputTypes,
                         cast<mlir::BlockArgument>(argument).getArgNumber());
}

Precision outputPrecision(Value returned) {
  const ValueRange outputs = returned.getParentBlock()->getTerminator()->getOperands();
  return markedPrecision(functionOf(returned), mark::outputTypes,
                         llvm::find(outputs, returned) - outputs.begin());
}

bool hasIntegerEnds(FuncOp function) {
  return function->hasAttr(mark::inputTypes) || function->hasAttr(mark::outputTypes);
}

bool hasPixelInputs(FuncOp function) {
  return llvm::any_of(function.getArguments(),
                      [](Value input) { return fixedInputParameters(input).has_value(); });
}

std::optional<Quantization> fixedInputParameters(Value argument) {
  const EndAttr end = markOf(functionOf(argument), mark::inputTypes,
                             cast<mlir::BlockArgument>(argument).getArgNumber());
  if (!end || !end.getPixels())
    return std::nullopt;
  return parametersFor(rangeOf(argument).value_or(Range()),
                       activationStorage(inputPrecision(argument)));
}

std::optional<Quantization> fixedOutputParameters(Value returned) {
  Operation *op = returned.getDefiningOp();
  while (operatorOf(op) && operatorOf(op)->scales == Scales::Shared &&
         floatTensorsOf(op).size() == 2 && !is(op, OpCode::PADV2))
    op = floatTensorsOf(op)[0].getDefiningOp();
  return operatorOf(op) && operatorOf(op)->scales != Scales::LogSoftmax
             ? fixedParameters(operatorOf(op)->scales, outputPrecision(returned))
             : std::nullopt;
}

} // namespace tac
