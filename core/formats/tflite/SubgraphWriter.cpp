#include "core/formats/tflite/SubgraphWriter.h"

#include "core/formats/tflite/Format.h"
#include "core/formats/tflite/TensorWriter.h"
#include "core/ir/Names.h"
#include "core/ir/Versions.h"

namespace tac {
namespace {

template <typename T>
using VectorOffset = flatbuffers::Offset<flatbuffers::Vector<T>>;

int64_t integerOr(Attribute attribute, int64_t otherwise) {
  const auto integer = dyn_cast_if_present<mlir::IntegerAttr>(attribute);
  return integer ? integer.getValue().trySExtValue().value_or(otherwise) : otherwise;
}

class SubgraphWriter {
public:
  SubgraphWriter(FuncOp function, WriterState &state)
      : function(function), state(state), builder(state.builder), tensors(state) {}

  Expected<WrittenSubgraph> write() {
    const EndNames names = endNamesOf(function);
    const ValueRange outputs = function.front().getTerminator()->getOperands();
    for (const auto [value, name] : llvm::zip(function.getArguments(), names.inputs))
      endNames.try_emplace(value, name);
    for (const auto [value, name] : llvm::zip(outputs, names.outputs))
      endNames.try_emplace(value, name);

    WrittenSubgraph result;
    TAC_ASSIGN(result.inputs, indicesOf(function.getArguments()));
    std::vector<flatbuffers::Offset<schema::Operator>> operators;
    for (Operation &op : function.front().without_terminator()) {
      if (isPseudo(&op))
        continue;
      if (!operatorOf(&op) || op.getNumRegions() != 0)
        return fail("{0} has no form in a .tflite file; write MLIR text, to a FILE.mlir",
                    describe(&op));
      auto written = writeOperator(&op);
      if (!written)
        return within(describe(&op), written.takeError());
      operators.push_back(*written);
    }
    TAC_ASSIGN(result.outputs, indicesOf(outputs));

    const auto given = function->getAttrOfType<StringAttr>(model_key::subgraphName);
    const auto name = builder.CreateString((given ? given.getValue() : function.getName()).str());
    const auto tensorList = builder.CreateVector(tensors.tables);
    const auto inputList = builder.CreateVector(result.inputs);
    const auto outputList = builder.CreateVector(result.outputs);
    result.table = schema::CreateSubGraph(
        builder, tensorList, inputList, outputList, builder.CreateVector(operators), name,
        static_cast<int32_t>(integerOr(function->getAttr(model_key::debugIndex), -1)));
    return result;
  }

private:
  Expected<int32_t> addTensor(Value value) {
    const StringRef name = endNames.lookup_or(value, tensorName(value));
    const Attribute data = constantAttribute(value);
    if (!isConstant(value))
      return tensors.add(name, value.getType());
    const int64_t external = integerOr(value.getDefiningOp()->getAttr(option::externalBuffer), 0);
    if (data && (external == 0 || !state.keepExternal))
      return tensors.add(name, value.getType(), data);
    if (external <= 0 || external > UINT32_MAX)
      return fail("the constant '{0}' has no data", name);
    state.usedExternal.insert(external);
    return tensors.add(name, value.getType(), nullptr, external);
  }

  Expected<std::vector<int32_t>> indicesOf(ValueRange values) {
    std::vector<int32_t> result;
    result.reserve(values.size());
    for (const Value value : values) {
      const auto [entry, isNew] = indices.try_emplace(value, absentTensor);
      if (isNew && !isa<mlir::NoneType>(value.getType())) {
        TAC_ASSIGN(entry->second, addTensor(value));
      }
      result.push_back(entry->second);
    }
    return result;
  }

  uint32_t codeIndexOf(Operation *op) {
    const auto custom = optionsOf(op).getAs<StringAttr>(option::customCode);
    const auto builtin =
        integerOr(is(op, newerOperator) ? op->getAttr(option::builtinCode) : nullptr,
                  static_cast<int64_t>(operatorOf(op)->code));
    const WriterState::OperatorCode code{static_cast<int32_t>(builtin),
                                         custom ? custom.getValue() : "", versionOf(op)};
    return state.operatorCodes.try_emplace(code, state.operatorCodes.size()).first->second;
  }

  /// Returns 0 for an op with no options: to LiteRT that is not the same as the defaults.
  Expected<flatbuffers::uoffset_t> writeOptions(Operation *op, const Table &table) {
    DictionaryAttr options = optionsOf(op);
    bool any = table.fields.empty() || options.contains(option::optionsTable);
    for (const Field &field : table.fields) {
      if (field.ofResult && op->getNumResults() > 0) {
        mlir::NamedAttrList more(options);
        const Storage storage = storageOf(op->getResults().back().getType());
        more.set(field.name,
                 integerAttribute(field, static_cast<int64_t>(storage), op->getContext()));
        options = more.getDictionary(op->getContext());
      }
      // Without the table the runtime zeroes its own enums, for which zero means "unknown".
      any = any || options.contains(field.name) || field.name == "mode" ||
            field.name == "quantized_bias_type";
    }
    if (!any)
      return 0;
    // Equal options are written once.
    flatbuffers::uoffset_t &written = writtenOptions[{&table, options}];
    if (written == 0) {
      const auto subgraph = [&](Attribute callee) -> Expected<int64_t> {
        const auto symbol = dyn_cast<mlir::FlatSymbolRefAttr>(callee);
        if (!symbol || !state.subgraphIndices.contains(symbol.getAttr()))
          return fail("it names a function that the model lacks");
        return state.subgraphIndices[symbol.getAttr()];
      };
      TAC_ASSIGN(written, (TableWriter{builder, subgraph, nullptr}.write(table, options)));
    }
    return written;
  }

  Expected<VectorOffset<uint8_t>> writeCustomOptions(Operation *op) {
    const Attribute attribute = optionsOf(op).get(option::customOption);
    if (!attribute)
      return VectorOffset<uint8_t>();
    TAC_ASSIGN(const std::string bytes, constBytesOf(attribute));
    if (builder.GetSize() + bytes.size() > maxFlatbufferBytes / 2)
      return fail("the options of custom ops are limited to 1 GiB in all");
    builder.ForceVectorAlignment(bytes.size(), 1, bufferAlignment);
    return builder.CreateVector(StringRef(bytes).bytes_begin(), bytes.size());
  }

  Expected<flatbuffers::Offset<schema::Operator>> writeOperator(Operation *op) {
    const DictionaryAttr options = optionsOf(op);
    TAC_ASSIGN(const std::vector<int32_t> inputs, indicesOf(op->getOperands()));
    TAC_ASSIGN(const std::vector<int32_t> outputs, indicesOf(op->getResults()));
    std::vector<int32_t> intermediates;
    if (auto list = options.getAs<ArrayAttr>(option::intermediates)) {
      for (const Attribute description : list) {
        TAC_ASSIGN(intermediates.emplace_back(), tensors.addSideTensor(description));
      }
    }
    const Table *table = optionsTableOf(op);
    TAC_ASSIGN(const flatbuffers::uoffset_t optionsTable,
               table ? writeOptions(op, *table) : Expected<flatbuffers::uoffset_t>(0));
    TAC_ASSIGN(const VectorOffset<uint8_t> custom, writeCustomOptions(op));
    const auto flags = options.getAs<mlir::DenseBoolArrayAttr>(option::mutatedInputs);
    const auto mutated = flags ? builder.CreateVector(std::vector<uint8_t>(
                                     flags.asArrayRef().begin(), flags.asArrayRef().end()))
                               : 0;
    const auto intermediateList = intermediates.empty() ? 0 : builder.CreateVector(intermediates);
    const auto inputList = builder.CreateVector(inputs);
    const auto outputList = builder.CreateVector(outputs);

    schema::OperatorBuilder result(builder);
    result.add_opcode_index(codeIndexOf(op));
    result.add_inputs(inputList);
    result.add_outputs(outputList);
    result.add_custom_options(custom);
    result.add_mutating_variable_inputs(mutated);
    result.add_intermediates(intermediateList);
    result.add_debug_metadata_index(
        static_cast<int32_t>(integerOr(options.get(option::debugIndex), -1)));
    if (optionsTable != 0 && table->inSecondUnion) {
      result.add_builtin_options_2(optionsTable);
      result.add_builtin_options_2_type(static_cast<schema::BuiltinOptions2>(table->optionsTag));
    } else if (optionsTable != 0) {
      result.add_builtin_options(optionsTable);
      result.add_builtin_options_type(static_cast<schema::BuiltinOptions>(table->optionsTag));
    }
    return result.Finish();
  }

  FuncOp function;
  WriterState &state;
  flatbuffers::FlatBufferBuilder &builder;
  TensorWriter tensors;
  DenseMap<Value, int32_t> indices;
  DenseMap<Value, StringRef> endNames;
  DenseMap<std::pair<const Table *, Attribute>, flatbuffers::uoffset_t> writtenOptions;
};

} // namespace

Expected<WrittenSubgraph> writeSubgraph(FuncOp function, WriterState &state) {
  return SubgraphWriter(function, state).write();
}

} // namespace tac
