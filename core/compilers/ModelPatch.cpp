#include "core/compilers/ModelPatch.h"

#include "flatbuffers/reflection.h"
#include "tflite_bfbs_generated.h"

namespace tac {
namespace {

using flatbuffers::FlatBufferBuilder;
using flatbuffers::Offset;

std::vector<int32_t> numbersIn(const flatbuffers::Vector<int32_t> *list) {
  return list ? std::vector(list->begin(), list->end()) : std::vector<int32_t>();
}

Offset<void> copyOptions(FlatBufferBuilder &builder, const char *unionName, int64_t tag,
                         const void *options) {
  const reflection::Schema &tables = *reflection::GetSchema(schema::ModelBinarySchema::data());
  const reflection::EnumVal *member =
      tables.enums()->LookupByKey(unionName)->values()->LookupByKey(tag);
  if (!options || tag == 0 || !member)
    return 0;
  return flatbuffers::CopyTable(builder, tables,
                                *tables.objects()->Get(member->union_type()->index()),
                                *static_cast<const flatbuffers::Table *>(options))
      .Union();
}

Offset<schema::Operator> writeOp(FlatBufferBuilder &builder, const ModelPatch::Op &op,
                                 uint32_t codeIndex) {
  const schema::Operator *source = op.optionsFrom;
  const auto first = source ? copyOptions(builder, "tac.schema.BuiltinOptions",
                                          static_cast<int64_t>(source->builtin_options_type()),
                                          source->builtin_options())
                            : 0;
  const auto second = source ? copyOptions(builder, "tac.schema.BuiltinOptions2",
                                           static_cast<int64_t>(source->builtin_options_2_type()),
                                           source->builtin_options_2())
                             : 0;
  const auto inputs = builder.CreateVector(op.inputs);
  const auto outputs = builder.CreateVector(op.outputs);
  const auto intermediates = op.intermediates.empty() ? 0 : builder.CreateVector(op.intermediates);
  const StringRef bytes = op.customOptions;
  const auto custom = bytes.empty() ? 0 : builder.CreateVector(bytes.bytes_begin(), bytes.size());
  schema::OperatorBuilder table(builder);
  table.add_opcode_index(codeIndex);
  table.add_inputs(inputs);
  table.add_outputs(outputs);
  table.add_intermediates(intermediates);
  table.add_custom_options(custom);
  if (source) {
    table.add_builtin_options_type(source->builtin_options_type());
    table.add_builtin_options(first);
    table.add_builtin_options_2_type(source->builtin_options_2_type());
    table.add_builtin_options_2(second);
  }
  return table.Finish();
}

Offset<schema::OperatorCode> writeCode(FlatBufferBuilder &builder, const ModelPatch::Op &op) {
  return schema::CreateOperatorCode(
      builder, static_cast<int8_t>(std::min<int32_t>(static_cast<int32_t>(op.builtin), INT8_MAX)),
      op.builtin == OpCode::CUSTOM ? builder.CreateString(op.customCode) : 0, op.version,
      op.builtin);
}

} // namespace

ModelPatch::ModelPatch(StringRef file) : file(file) {
  const schema::Model &model = *schema::GetModel(file.data());
  for (const schema::SubGraph *graph : each(model.subgraphs())) {
    ops.emplace_back();
    for (const schema::Operator *op : each(graph->operators())) {
      const schema::OperatorCode &code = codeOf(model, *op);
      ops.back().push_back({builtinOf(code), textOf(code.custom_code()).str(),
                            textOf(op->custom_options()).str(), code.version(),
                            numbersIn(op->inputs()), numbersIn(op->outputs()),
                            numbersIn(op->intermediates()), op});
    }
  }
}

Expected<std::string> ModelPatch::apply() const {
  const schema::Model &model = *schema::GetModel(file.data());
  if (file.size() > maxFlatbufferBytes / 2 ||
      llvm::any_of(each(model.buffers()),
                   [](const schema::Buffer *each) { return each->size() > 0; }))
    return fail("the model must be below 1 GiB, with its weights inside the flatbuffer");
  FlatBufferBuilder builder;
  builder.PreAlign(file.size(), bufferAlignment);
  builder.PushBytes(file.bytes_begin(), file.size());
  const flatbuffers::uoffset_t start = builder.GetSize();
  // A builder counts offsets from the end.
  const auto old = [&]<typename T>(const T *part) {
    return Offset<T>(part ? start - (reinterpret_cast<const char *>(part) - file.data()) : 0);
  };

  std::map<std::tuple<OpCode, StringRef, int32_t>, uint32_t> codeIndices;
  std::vector<Offset<schema::OperatorCode>> codes;
  std::vector<Offset<schema::SubGraph>> graphs;
  for (const auto [index, list] : llvm::enumerate(ops)) {
    std::vector<Offset<schema::Operator>> tables;
    for (const Op &op : list) {
      const auto [code, isNew] =
          codeIndices.try_emplace({op.builtin, op.customCode, op.version}, codes.size());
      if (isNew)
        codes.push_back(writeCode(builder, op));
      tables.push_back(writeOp(builder, op, code->second));
    }
    const schema::SubGraph &graph = *model.subgraphs()->Get(index);
    graphs.push_back(schema::CreateSubGraph(builder, old(graph.tensors()), old(graph.inputs()),
                                            old(graph.outputs()), builder.CreateVector(tables),
                                            old(graph.name())));
  }
  const auto codeList = builder.CreateVector(codes);
  const auto graphList = builder.CreateVector(graphs);
  schema::FinishModelBuffer(builder,
                            schema::CreateModel(builder, model.version(), codeList, graphList,
                                                old(model.description()), old(model.buffers()),
                                                old(model.metadata_buffer()), old(model.metadata()),
                                                old(model.signature_defs())));
  return llvm::toStringRef(ArrayRef(builder.GetBufferPointer(), builder.GetSize())).str();
}

} // namespace tac
