#include "core/handoff/PartitionFiles.h"

#include "core/execute/Entry.h"
#include "core/handoff/ExplicitState.h"
#include "core/ir/Names.h"
#include "core/ir/Precision.h"
#include "core/ir/Verifier.h"
#include "core/partition/Raise.h"
#include "core/report/PlanJson.h"
#include "core/rewrite/CleanUp.h"
#include "core/tflite/Writer.h"

namespace json = llvm::json;

namespace tac {
namespace {

using mlir::func::CallOp;

class Splitter {
public:
  Splitter(ModuleOp module, StringRef folder, OutputFiles &files)
      : module(module), symbols(module), folder(folder), files(files) {}

  Expected<json::Value> split(const Entry &entry, ArrayRef<StateVariable> state) {
    auto function = symbols.lookup<FuncOp>(entry.function);
    const ValueRange outputs = function.front().getTerminator()->getOperands();
    json::Object description{{"signature", jsonText(entry.key)},
                             {"inputs", endsOf(entry.inputs, function.getArguments())}};
    json::Array partitions;
    for (CallOp call : function.getOps<CallOp>()) {
      TAC_ASSIGN(json::Value partition, stageCall(call));
      partitions.push_back(std::move(partition));
    }
    TAC_TRY(stageConstantOutputs(outputs, partitions));
    description["partitions"] = std::move(partitions);
    description["outputs"] = endsOf(entry.outputs, outputs);
    json::Array variables;
    for (const auto [index, variable] : llvm::enumerate(state))
      variables.push_back(
          json::Object{{"variable", jsonText(variable.name)},
                       {"before", idOf(function.getArgument(entry.inputs.size() + index))},
                       {"after", idOf(outputs[entry.outputs.size() + index])}});
    description["state"] = std::move(variables);
    return description;
  }

  /// A model without inputs whose outputs are these constants, under these names.
  Expected<std::string> stageConstants(ArrayRef<Value> constants, std::vector<std::string> names,
                                       StringRef stem) {
    OpBuilder builder(module.getContext());
    mlir::OwningOpRef<FuncOp> function =
        FuncOp::create(builder.getUnknownLoc(), stem,
                       builder.getFunctionType({}, ValueRange(constants).getTypes()));
    builder.setInsertionPointToEnd(function->addEntryBlock());
    const auto copies = llvm::map_to_vector(constants, [&](Value constant) -> Value {
      return builder.clone(*constant.getDefiningOp())->getResult(0);
    });
    mlir::func::ReturnOp::create(builder, builder.getUnknownLoc(), copies);
    return stageFunction(*function, {{}, std::move(names)}, stem);
  }

private:
  /// Tensor names need not be unique in a model, but they are in the manifest.
  std::string idOf(Value tensor) {
    std::string &id = ids[tensor];
    if (!id.empty())
      return id;
    Value named = tensor;
    if (auto call = tensor.getDefiningOp<CallOp>())
      named = symbols.lookup<FuncOp>(call.getCallee())
                  .front()
                  .getTerminator()
                  ->getOperand(cast<mlir::OpResult>(tensor).getResultNumber());
    id = jsonText(tensorName(named)).getAsString().value_or("");
    while (id.empty() || !taken.insert(id).second)
      id += "_" + std::to_string(ids.size());
    return id;
  }

  std::vector<std::string> idsOf(ValueRange tensors) {
    std::vector<std::string> result;
    for (const Value tensor : tensors)
      result.push_back(idOf(tensor));
    return result;
  }

  json::Array endsOf(ArrayRef<Entry::End> ends, ValueRange tensors) {
    json::Array list;
    for (const auto [end, tensor] : llvm::zip(ends, tensors))
      list.push_back(json::Object{{"name", jsonText(end.name)}, {"tensor", idOf(tensor)}});
    return list;
  }

  Expected<std::string> stageFunction(FuncOp function, const EndNames &names, StringRef stem) {
    mlir::OwningOpRef<ModuleOp> part = ModuleOp::create(function.getLoc());
    llvm::SetVector<FuncOp> needed;
    needed.insert(function);
    for (size_t index = 0; index < needed.size(); ++index) {
      part->push_back(needed[index]->clone());
      for (Operation *op : operatorsOf(needed[index]))
        for (const StringAttr callee : calleesOf(op))
          needed.insert(symbols.lookup<FuncOp>(callee));
    }
    setEndNames(cast<FuncOp>(part->getBody()->front()), names);
    const std::string file = (stem + ".tflite").str();
    TAC_ASSIGN(const ModelImage image, writeModel(*part));
    TAC_TRY(files.stage((folder + "/" + file).str(),
                        [image](llvm::raw_ostream &stream) { image.writeTo(stream); }));
    return file;
  }

  Expected<json::Value> stageCall(CallOp call) {
    auto callee = symbols.lookup<FuncOp>(call.getCallee());
    const StringRef device = textMark(call, mark::device);
    const EndNames names{idsOf(call.getOperands()), idsOf(call.getResults())};
    TAC_ASSIGN(
        const std::string file,
        stageFunction(callee, names, llvm::formatv("{0:d3}_{1}", fileCount++, device).str()));
    const bool half =
        llvm::any_of(operatorsOf(callee), [](Operation *op) { return op->hasAttr(mark::fp16); });
    return json::Object{{"file", file},
                        {"device", device.str()},
                        {"fp16", half},
                        {"inputs", names.inputs},
                        {"outputs", names.outputs}};
  }

  Error stageConstantOutputs(ValueRange outputs, json::Array &partitions) {
    llvm::SetVector<Value> constants;
    for (const Value output : outputs)
      if (isPseudo(output.getDefiningOp()))
        constants.insert(output);
    if (constants.empty())
      return Error::success();
    const std::vector<std::string> names = idsOf(constants.getArrayRef());
    TAC_ASSIGN(const std::string file,
               stageConstants(constants.getArrayRef(), names,
                              llvm::formatv("{0:d3}_constants", fileCount++).str()));
    partitions.push_back(json::Object{{"file", file},
                                      {"device", nullptr},
                                      {"fp16", false},
                                      {"inputs", json::Array()},
                                      {"outputs", names}});
    return Error::success();
  }

  ModuleOp module;
  mlir::SymbolTable symbols;
  StringRef folder;
  OutputFiles &files;
  DenseMap<Value, std::string> ids;
  llvm::StringSet<> taken;
  int fileCount = 0;
};

} // namespace

Error stagePartitionFiles(ModuleOp module, StringRef folder, OutputFiles &files) {
  mlir::OwningOpRef<ModuleOp> copy = module.clone();
  TAC_TRY(inlineCalls(*copy));
  TAC_ASSIGN(const std::vector<Entry> entries, entriesOf(*copy));
  TAC_ASSIGN(const ExplicitState state, makeStateExplicit(*copy, entries));
  const auto isInBody = [&](Operation *op) {
    return !llvm::is_contained(llvm::map_range(entries, std::mem_fn(&Entry::function)),
                               op->getParentOfType<FuncOp>().getName());
  };
  raiseSubgraphs(*copy, {isInBody, /*ignoreInferenceType=*/true, /*keepsOrder=*/true,
                         /*takesConstants=*/true});
  TAC_TRY(checkStateIsNotShared(*copy, entries));

  TAC_TRY(files.stageFolder(folder));
  Splitter splitter(*copy, folder, files);
  json::Object manifest{{"format", 1}};
  if (!state.variables.empty()) {
    std::vector<std::string> names;
    llvm::append_range(names, llvm::map_range(state.variables, std::mem_fn(&StateVariable::name)));
    TAC_ASSIGN(manifest["initial_state"],
               splitter.stageConstants(
                   llvm::map_to_vector(state.variables, std::mem_fn(&StateVariable::initial)),
                   names, "initial_state"));
  }
  json::Array list;
  for (const Entry &entry : entries) {
    TAC_ASSIGN(json::Value description, splitter.split(entry, state.variables));
    list.push_back(std::move(description));
  }
  manifest["entries"] = std::move(list);
  return files.stage((folder + "/manifest.json").str(),
                     [text = json::Value(std::move(manifest))](llvm::raw_ostream &stream) {
                       stream << llvm::formatv("{0:2}\n", text);
                     });
}

} // namespace tac
