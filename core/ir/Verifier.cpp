#include "core/ir/Verifier.h"

#include "core/ir/Constants.h"
#include "core/ir/Precision.h"
#include "core/ir/Schema.h"
#include "core/support/Text.h"

namespace tac {
namespace {

/// Besides those of its table, any operator may have these. TensorFlow writes the last ones, which
/// repeat what the types say.
constexpr llvm::StringLiteral commonOptions[] = {option::customCode,
                                                 option::customOption,
                                                 option::builtinCode,
                                                 option::optionsTable,
                                                 option::version,
                                                 option::intermediates,
                                                 option::mutatedInputs,
                                                 option::debugIndex,
                                                 option::controlId,
                                                 option::controlAfter,
                                                 "qtype",
                                                 "is_stateless",
                                                 "volatile"};

Error verifyOptions(Operation *op) {
  const Table *table = optionsTableOf(op);
  const ArrayRef<Field> fields = table ? ArrayRef(table->fields) : ArrayRef<Field>();
  const DictionaryAttr options = optionsOf(op);
  for (const mlir::NamedAttribute entry : options) {
    const StringRef name = entry.getName();
    const Field *field = table ? table->find(name) : nullptr;
    if (!field && !llvm::is_contained(commonOptions, name) && !name.ends_with("_intermediate"))
      return fail("has no option '{0}'; {1}", name,
                  didYouMean(name, llvm::map_to_vector(fields, std::mem_fn(&Field::name))));
    if (field && !field->isVector && !field->subgraph && !field->ofResult &&
        flatbuffers::IsInteger(field->scalar) && !integerValue(*field, entry.getValue()))
      return fail("has a value for '{0}' that the format lacks", name);
  }
  // In a function library, options may be left to the call site.
  if (op->getDiscardableAttr(mark::fromSite))
    return Error::success();
  for (const Field &field : fields)
    if ((field.needed || (field.subgraph && !field.isVector && op->getNumRegions() == 0)) &&
        !options.contains(field.name))
      return fail("needs the option '{0}'", field.name);
  if (is(op, OpCode::CUSTOM) && !options.getAs<StringAttr>(option::customCode))
    return fail("needs the option '{0}'", option::customCode);
  if (is(op, newerOperator) && !options.getAs<mlir::IntegerAttr>(option::builtinCode))
    return fail("needs the option '{0}'", option::builtinCode);
  return Error::success();
}

Error verifyOperator(Operation *op, const Operator &row) {
  if (!row.acceptsOperandCount(op->getNumOperands()))
    return fail("cannot take {0}", counted(op->getNumOperands(), "operand"));
  const bool needsResult = !row.has(Operator::Effects);
  if (row.results == Operator::anyResults ? needsResult && op->getNumResults() == 0
                                          : std::cmp_not_equal(op->getNumResults(), row.results))
    return fail("cannot give {0}", counted(op->getNumResults(), "result"));
  for (OpOperand &operand : op->getOpOperands())
    if (!isa<mlir::TensorType>(operand.get().getType()) &&
        !(isa<mlir::NoneType>(operand.get().getType()) &&
          row.isOptional(operand.getOperandNumber())))
      return fail("needs a tensor as operand {0}", operand.getOperandNumber());
  return verifyOptions(op);
}

Error verifyQuantization(Type tensor) {
  const Quantization quantization = quantizationOf(tensor);
  if (!llvm::all_of(quantization.zeroPoints, llvm::isInt<32>))
    return fail("it has a zero point beyond 32 bits");
  if (!quantization.isPerChannel())
    return Error::success();
  // LiteRT reads the scales of a one-dimensional bias whatever its axis says.
  const int64_t rank = rankOf(tensor);
  if (quantization.axis < 0 || (quantization.axis >= rank && rank != 1))
    return fail("it is quantized along axis {0}, but has rank {1}", quantization.axis, rank);
  const int64_t channels = dimension(tensor, rank == 1 ? 0 : quantization.axis);
  if (std::ssize(quantization.scales) != channels)
    return fail("it has {0} for {1}", counted(quantization.scales.size(), "scale"),
                counted(channels, "channel"));
  return Error::success();
}

class CallChecker {
public:
  explicit CallChecker(ModuleOp module) : symbols(module) {}

  /// Returns the depth of the call tree below the function.
  Expected<unsigned> heightOf(FuncOp function, unsigned depth) {
    if (const auto known = heights.find(function); known != heights.end())
      return checked(known->second, depth);
    TAC_TRY(checked(0, depth).takeError());
    unsigned height = 0;
    for (Operation &op : function.getOps()) {
      for (const StringAttr name : calleesOf(&op)) {
        auto callee = symbols.lookup<FuncOp>(name);
        if (!callee || callee.isExternal())
          return fail("{0} calls '{1}', which the model lacks", describe(&op), name.getValue());
        TAC_ASSIGN(const unsigned below, heightOf(callee, depth + 1));
        height = std::max(height, below + 1);
      }
    }
    return heights[function] = height;
  }

private:
  static Expected<unsigned> checked(unsigned height, unsigned depth) {
    if (height + depth > maxNesting)
      return fail("subgraphs call each other in a circle, or more than {0} deep", maxNesting);
    return height;
  }

  mlir::SymbolTable symbols;
  DenseMap<Operation *, unsigned> heights;
};

} // namespace

Error verifyOp(Operation *op) {
  if (is(op, Pseudo::Yield))
    return Error::success();
  if (is(op, Pseudo::NoValue))
    return op->getNumResults() == 1 && isa<mlir::NoneType>(op->getResult(0).getType())
               ? Error::success()
               : fail("must give one value of type none");
  for (const Type result : op->getResultTypes())
    TAC_TRY(within("has a bad result", verifyTensor(result)));
  if (const Operator *row = operatorOf(op))
    return verifyOperator(op, *row);
  if (op->getNumOperands() != 0 || op->getNumResults() != 1)
    return fail("must take nothing and give one tensor");
  if (is(op, Pseudo::Unrounded))
    return checkValue(withElements(op->getResult(0).getType(), Storage::FLOAT32),
                      optionsOf(op).get("value"));
  if (is(op, Pseudo::Const) || is(op, Pseudo::QuantConst))
    return checkValue(op->getResult(0).getType(), optionsOf(op).get("value"));
  return Error::success();
}

Error verifyTensor(Type tensor) {
  if (!findStorage(tensor))
    return fail("a .tflite file cannot hold its type");
  TAC_TRY(checkShape(storedShape(tensor)));
  return verifyQuantization(tensor);
}

Error verifyCalls(ModuleOp module) {
  CallChecker checker(module);
  for (FuncOp function : module.getOps<FuncOp>())
    TAC_TRY(checker.heightOf(function, 0).takeError());
  return Error::success();
}

SmallVector<StringAttr> calleesOf(Operation *op) {
  if (auto call = dyn_cast<mlir::func::CallOp>(op))
    return {call.getCalleeAttr().getAttr()};
  SmallVector<StringAttr> callees;
  const Table *table = operatorOf(op) ? optionsTableOf(op) : nullptr;
  for (const Field &field : table ? ArrayRef(table->fields) : ArrayRef<Field>())
    if (Attribute value = field.subgraph ? optionsOf(op).get(field.name) : nullptr)
      value.walk([&](mlir::FlatSymbolRefAttr symbol) { callees.push_back(symbol.getAttr()); });
  return callees;
}

void addCallees(llvm::SetVector<FuncOp> &functions, llvm::function_ref<FuncOp(StringAttr)> lookup) {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (size_t index = 0; index < functions.size(); ++index)
    for (Operation *op : operatorsOf(functions[index]))
      functions.insert_range(llvm::map_range(calleesOf(op), lookup));
}

} // namespace tac
