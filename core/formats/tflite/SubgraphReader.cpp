#include "core/formats/tflite/SubgraphReader.h"

#include "core/formats/tflite/Format.h"
#include "core/formats/tflite/TensorReader.h"
#include "core/ir/Names.h"
#include "core/ir/Verifier.h"
#include "core/ir/Versions.h"

namespace tac {
namespace {

int32_t builtinCode(const schema::OperatorCode &code) {
  return std::max<int32_t>(static_cast<int32_t>(code.builtin_code()),
                           code.deprecated_builtin_code());
}

OpCode knownCode(const schema::OperatorCode &code) {
  const int32_t number = builtinCode(code);
  return number < 0 || number > static_cast<int32_t>(OpCode::MAX) ? newerOperator
                                                                  : static_cast<OpCode>(number);
}

std::string nameOf(const schema::OperatorCode &code) {
  if (knownCode(code) == newerOperator)
    return llvm::formatv("BUILTIN_{0}", builtinCode(code));
  return (knownCode(code) == OpCode::CUSTOM ? textOf(code.custom_code())
                                            : operatorFor(knownCode(code)).name())
      .str();
}

class SubgraphReader {
public:
  SubgraphReader(ModelFile &file, const schema::SubGraph &graph, ArrayRef<StringAttr> symbols,
                 FuncOp function)
      : file(file), graph(graph), symbols(symbols), function(function),
        builder(function.getContext()), tensors(file, graph, function.getContext()),
        values(sizeOf(graph.tensors())), isWritten(values.size()) {}

  Error read() {
    mlir::Block *body = function.addEntryBlock();
    builder.setInsertionPointToEnd(body);
    TAC_TRY(file.budget.spend(values.size() + sizeOf(graph.inputs()) + sizeOf(graph.outputs())));
    for (const schema::Operator *op : each(graph.operators())) {
      TAC_TRY(file.budget.spend(4 * (1 + sizeOf(op->inputs()) + sizeOf(op->outputs()))));
      for (const int32_t index : each(op->outputs()))
        if (index >= 0 && std::cmp_less(index, values.size()))
          isWritten[index] = true;
    }
    for (const int32_t index : each(graph.inputs()))
      TAC_TRY(within("its inputs", readInput(index, *body)));
    for (const auto [position, op] : llvm::enumerate(each(graph.operators()))) {
      TAC_ASSIGN(
          const schema::OperatorCode *code,
          within("op " + llvm::Twine(position),
                 elementAt(file.model().operator_codes(), op->opcode_index(), "operator code")));
      if (Error error = readOperator(*op, *code))
        return within(llvm::formatv("op {0} ({1})", position, nameOf(*code)), std::move(error));
    }
    SmallVector<Value> outputs;
    for (const int32_t index : each(graph.outputs())) {
      TAC_ASSIGN(outputs.emplace_back(), within("its outputs", valueOf(index)));
    }
    mlir::func::ReturnOp::create(builder, builder.getUnknownLoc(), outputs);
    function.setType(
        builder.getFunctionType(body->getArgumentTypes(), ValueRange(outputs).getTypes()));
    return Error::success();
  }

private:
  Location locationOf(const schema::Tensor &tensor) const {
    return locationFor(builder.getContext(), textOf(tensor.name()));
  }

  /// The type of a tensor that an input or an op is about to define.
  Expected<Type> claim(int32_t index) {
    TAC_ASSIGN(const schema::Tensor *tensor, tensors.at(index));
    if (values[index])
      return fail("{0} is written more than once", tensors.describe(index));
    Expected<Type> type = tensors.typeOf(*tensor, /*isConstant=*/false);
    return type ? *type : Expected<Type>(within(tensors.describe(index), type.takeError()));
  }

  Error readInput(int32_t index, mlir::Block &body) {
    TAC_ASSIGN(const Type type, claim(index));
    values[index] = body.addArgument(type, locationOf(*graph.tensors()->Get(index)));
    return Error::success();
  }

  Expected<Value> valueOf(int32_t index) {
    if (index >= 0 && std::cmp_less(index, values.size()) && values[index])
      return values[index];
    TAC_ASSIGN(const schema::Tensor *tensor, tensors.at(index));
    if (isWritten[index])
      return fail("it reads {0} before the op that writes it; ops must be in execution order",
                  tensors.describe(index));
    TAC_ASSIGN(values[index], within(tensors.describe(index), readUnwritten(*tensor)));
    return values[index];
  }

  /// Reads a tensor that no op writes: a constant or a variable.
  Expected<Value> readUnwritten(const schema::Tensor &tensor) {
    TAC_ASSIGN(Bytes data, tensors.dataOf(tensor));
    TAC_ASSIGN(const Type type, tensors.typeOf(tensor, !tensor.is_variable()));
    // LiteRT ignores the data of a variable, or refuses it.
    if (tensor.is_variable())
      return createPseudo(builder, locationOf(tensor), Pseudo::Variable, type);
    mlir::NamedAttrList options;
    if (tensor.external_buffer() != 0)
      options.append(option::externalBuffer, builder.getI64IntegerAttr(tensor.external_buffer()));
    if (data.data.empty() && !options.empty())
      return createPseudo(builder, locationOf(tensor), Pseudo::ExternalConst, type, options);
    if (data.data.empty() && elementCount(type) != 0 && !isSparse(type))
      return fail("it has no data, and no op writes it");
    TAC_ASSIGN(const Attribute value, tensors.valueOf(type, std::move(data)));
    return createConstant(builder, locationOf(tensor), type, value, options);
  }

  /// Old converters give RESHAPE a second operand without data, which LiteRT ignores.
  bool isIgnoredShape(OpCode code, size_t position, int32_t index) {
    if (code != OpCode::RESHAPE || position != 1 || index < 0 ||
        std::cmp_greater_equal(index, values.size()) || values[index] || isWritten[index])
      return false;
    const schema::Tensor &tensor = *graph.tensors()->Get(index);
    const std::optional<Bytes> data = llvm::expectedToStdOptional(tensors.dataOf(tensor));
    return data && data->data.empty() && tensor.external_buffer() == 0 &&
           (sizeOf(tensor.shape()) != 1 || tensor.type() != Storage::INT32);
  }

  Error readOperator(const schema::Operator &op, const schema::OperatorCode &code) {
    SmallVector<Value> operands;
    for (const auto [position, index] : llvm::enumerate(each(op.inputs()))) {
      if (index == absentTensor) {
        noValue = noValue ? noValue : createNoValue(builder);
        operands.push_back(noValue);
      } else if (!isIgnoredShape(knownCode(code), position, index)) {
        TAC_ASSIGN(operands.emplace_back(), valueOf(index));
      }
    }
    SmallVector<Type> types;
    SmallVector<StringRef> names;
    for (const int32_t index : each(op.outputs())) {
      TAC_ASSIGN(types.emplace_back(), claim(index));
      names.push_back(textOf(graph.tensors()->Get(index)->name()));
    }
    TAC_ASSIGN(mlir::NamedAttrList options, readOptions(op, code));
    TAC_TRY(readExtras(op, code, options));
    if (knownCode(code) == OpCode::QUANTIZE && types.size() == 1)
      options.append("qtype", mlir::TypeAttr::get(types[0]));

    Operation *created = createOp(builder, locationFor(builder.getContext(), names),
                                  knownCode(code), types, operands, options);
    TAC_TRY(verifyOp(created));
    if (code.version() > 1 && code.version() > neededVersion(created))
      created->setAttr(option::version, builder.getI32IntegerAttr(code.version()));
    for (const auto [index, result] : llvm::zip(each(op.outputs()), created->getResults())) {
      if (values[index])
        return fail("{0} is written more than once", tensors.describe(index));
      values[index] = result;
    }
    return Error::success();
  }

  Expected<mlir::NamedAttrList> readOptions(const schema::Operator &op,
                                            const schema::OperatorCode &code) {
    static const Table &operatorTable = *findTable("Operator");
    TAC_TRY(checkKnownFields(operatorTable, asTable(op)));
    const bool second = op.builtin_options_2_type() != schema::BuiltinOptions2::NONE;
    const auto tag = second ? static_cast<uint8_t>(op.builtin_options_2_type())
                            : static_cast<uint8_t>(op.builtin_options_type());
    const void *data = second ? op.builtin_options_2() : op.builtin_options();
    const Table *table = optionsTableWithTag(second, tag);
    if (tag != 0 && !table)
      return fail("its options are newer than this tool, which cannot keep them safely");
    const bool newer = knownCode(code) == newerOperator;
    // LiteRT treats the options of another operator as absent.
    if (!table || !data || (!newer && table != optionsTableOf(operatorFor(knownCode(code)))))
      return mlir::NamedAttrList();

    const auto symbol = [&](int64_t index) -> Expected<Attribute> {
      TAC_TRY(elementAt(file.model().subgraphs(), index, "subgraph").takeError());
      return mlir::FlatSymbolRefAttr::get(symbols[index]);
    };
    const TableReader reader{builder.getContext(), file.budget, symbol, nullptr};
    TAC_ASSIGN(mlir::NamedAttrList options,
               reader.read(*table, *static_cast<const flatbuffers::Table *>(data)));
    if (newer)
      options.append(option::optionsTable, builder.getStringAttr(table->name));
    return options;
  }

  /// What an operator holds outside its options table.
  Error readExtras(const schema::Operator &op, const schema::OperatorCode &code,
                   mlir::NamedAttrList &options) {
    TAC_ASSIGN(const Bytes custom,
               file.inlinedOrAt(textOf(op.custom_options()), op.large_custom_options_offset(),
                                op.large_custom_options_size()));
    TAC_TRY(file.budget.spend(custom.data.size() + textOf(code.custom_code()).size() +
                              sizeOf(op.mutating_variable_inputs()) + sizeOf(op.intermediates())));
    if (knownCode(code) == OpCode::CUSTOM)
      options.append(option::customCode, builder.getStringAttr(textOf(code.custom_code())));
    if (knownCode(code) == OpCode::CUSTOM || !custom.data.empty())
      options.append(option::customOption, constBytesAttribute(custom.data, builder.getContext()));
    if (knownCode(code) == newerOperator)
      options.append(option::builtinCode, builder.getI32IntegerAttr(builtinCode(code)));
    if (sizeOf(op.mutating_variable_inputs()) > 0)
      options.append(option::mutatedInputs, builder.getDenseBoolArrayAttr(llvm::to_vector_of<bool>(
                                                each(op.mutating_variable_inputs()))));
    if (op.debug_metadata_index() != -1)
      options.append(option::debugIndex, builder.getI32IntegerAttr(op.debug_metadata_index()));
    SmallVector<Attribute> intermediates;
    for (const int32_t index : each(op.intermediates())) {
      TAC_ASSIGN(intermediates.emplace_back(), tensors.sideTensor(index));
    }
    if (!intermediates.empty())
      options.append(option::intermediates, builder.getArrayAttr(intermediates));
    return Error::success();
  }

  ModelFile &file;
  const schema::SubGraph &graph;
  ArrayRef<StringAttr> symbols;
  FuncOp function;
  OpBuilder builder;
  TensorReader tensors;
  std::vector<Value> values;
  std::vector<bool> isWritten;
  Value noValue;
};

} // namespace

Error readSubgraph(ModelFile &file, const schema::SubGraph &graph, ArrayRef<StringAttr> symbols,
                   FuncOp function) {
  TAC_TRY(checkKnownFields(*findTable("SubGraph"), asTable(graph)));
  return SubgraphReader(file, graph, symbols, function).read();
}

} // namespace tac
