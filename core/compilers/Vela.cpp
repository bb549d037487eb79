#include "core/compilers/Vela.h"

#include "core/compilers/ModelPatch.h"
#include "core/compilers/Program.h"
#include "core/formats/tflite/Writer.h"
#include "core/ir/Verifier.h"
#include "core/support/Child.h"

namespace tac {
namespace {

using Op = ModelPatch::Op;

constexpr llvm::StringLiteral npuCode = "ethos-u", hiddenCode = "tac_hidden";

/// The ops that the plan keeps off the NPU. Vela takes every op that it can, but passes custom ones
/// on, so it gets each of these as a custom op whose options are its number.
class HostOps {
public:
  void hide(ModuleOp module, StringRef device, ModelPatch &patch) {
    for (auto [function, ops] : llvm::zip(module.getOps<FuncOp>(), patch.ops)) {
      for (auto [placed, op] : llvm::zip(operatorsOf(function), ops)) {
        if (textMark(placed, mark::device) == device)
          continue;
        ++counts[op.builtin];
        // Vela has to see which subgraphs and side tensors are in use.
        if (!calleesOf(placed).empty() || !op.intermediates.empty())
          continue;
        hidden.push_back(op);
        op = {OpCode::CUSTOM, hiddenCode.str(), std::to_string(hidden.size() - 1), 1,
              op.inputs,      op.outputs};
        llvm::erase(op.inputs, absentTensor);
      }
    }
  }

  Error restore(ModelPatch &patch) const {
    for (std::vector<Op> &ops : patch.ops)
      for (Op &op : ops)
        if (op.customCode == hiddenCode)
          TAC_TRY(restore(op));
    return Error::success();
  }

  /// Checks that these are the only ops beside the NPU's, and that none is missing.
  Error checkPlacement(const ModelPatch &patch, StringRef device) const {
    std::map<OpCode, int64_t> missing = counts;
    for (const std::vector<Op> &ops : patch.ops)
      for (const Op &op : ops)
        if (op.customCode != npuCode && --missing[op.builtin] < 0)
          return fail(
              ErrorKind::Backend,
              "Vela refuses {0}, which the spec admits; keep it off with <exclude> op:{0}={1}",
              schema::EnumNameBuiltinOperator(op.builtin), device);
    for (const auto [code, count] : missing)
      if (count > 0)
        return fail(ErrorKind::Backend, "Vela takes or drops {0}, which the plan keeps on the host",
                    schema::EnumNameBuiltinOperator(code));
    return Error::success();
  }

private:
  /// Gives the op its code and options again, and keeps the tensors as Vela has numbered them.
  Error restore(Op &op) const {
    size_t number = 0;
    if (!llvm::to_integer(op.customOptions, number, 10) || number >= hidden.size() ||
        hidden[number].inputs.size() !=
            op.inputs.size() + llvm::count(hidden[number].inputs, absentTensor))
      return fail(ErrorKind::Backend, "Vela has changed an op of the host");
    Op restored = hidden[number];
    auto next = op.inputs.begin();
    for (int32_t &input : restored.inputs)
      input = input == absentTensor ? input : *next++;
    restored.outputs = op.outputs;
    op = std::move(restored);
    return Error::success();
  }

  std::vector<Op> hidden;
  std::map<OpCode, int64_t> counts;
};

/// For each variable of each subgraph, its reads and assignments in order.
std::map<std::pair<size_t, StringRef>, std::vector<OpCode>> accessesIn(StringRef file) {
  const ModelPatch patch(file);
  std::map<std::pair<size_t, StringRef>, std::vector<OpCode>> accesses;
  for (const auto [index, ops] : llvm::enumerate(patch.ops)) {
    const auto names = variableNamesIn(*schema::GetModel(file.data())->subgraphs()->Get(index));
    for (const Op &op : ops)
      if (!op.inputs.empty() && names.contains(op.inputs[0]))
        accesses[{index, names.at(op.inputs[0])}].push_back(op.builtin);
  }
  return accesses;
}

/// Vela moves CALL_ONCE behind the first reads of the variables that it initializes. It can go back
/// to the front if its subgraph computes nothing in the arena, which holds the inputs by then.
Error initializeFirst(ModelPatch &patch) {
  const auto isOnce = [](const Op &op) { return op.builtin == OpCode::CALL_ONCE; };
  const auto computes = [](const Op &op) {
    return op.builtin != OpCode::VAR_HANDLE && op.builtin != OpCode::ASSIGN_VARIABLE;
  };
  for (std::vector<Op> &ops : patch.ops) {
    if (std::ranges::is_partitioned(ops, isOnce))
      continue;
    const auto initializers = llvm::filter_to_vector<1>(ops, isOnce);
    for (const Op &once : initializers)
      for (const int32_t callee : subgraphsOf(*once.optionsFrom))
        if (llvm::any_of(patch.ops[callee], computes))
          return fail(ErrorKind::Backend,
                      "Vela initializes the variables too late, unless they start as constants");
    std::erase_if(ops, isOnce);
    ops.insert(ops.begin(), initializers.begin(), initializers.end());
  }
  return Error::success();
}

/// Reads Vela's summary, which is a line of names and a line of values.
Error readEstimate(const std::string &folder, CompiledModel &compiled) {
  TAC_ASSIGN(const std::vector<std::string> paths, filesIn(folder, ".csv"));
  for (const std::string &path : paths) {
    TAC_ASSIGN(const SharedBuffer file, readFile(path, UINT32_MAX));
    SmallVector<StringRef> names, values;
    file->getBuffer().split('\n').first.split(names, ',');
    file->getBuffer().split('\n').second.split(values, ',');
    for (const auto [name, text] : llvm::zip(names, values)) {
      double value = 0;
      if (name.trim() == "cycles_total" && llvm::to_float(text.trim(), value))
        compiled.cycles = value;
      if (name.trim() == "inference_time" && llvm::to_float(text.trim(), value))
        compiled.estimatedUs = value * 1e6;
    }
  }
  return Error::success();
}

} // namespace

Expected<CompiledModel> compileWithVela(ModuleOp module, const DeviceSpec &device) {
  TAC_ASSIGN(const std::string program,
             findCompiler(device.compiler, "vela", "../../../../bin/vela"));
  TAC_ASSIGN(const auto original, fileOf(*copyForCompiler(module)));
  ModelPatch input(original->getBuffer());
  HostOps hostOps;
  hostOps.hide(module, device.name, input);
  TAC_ASSIGN(const std::string given, input.apply());
  CompiledModel compiled{"Vela", device.name};
  std::string file;
  TAC_TRY(withScratchFolder([&](const std::string &folder) -> Error {
    const std::string path = folder + "/model.tflite";
    TAC_TRY(runCompiler(device.compiler, {program, path, "--output-dir=" + folder}, given, path)
                .takeError());
    TAC_ASSIGN(file, readCompiled(folder + "/model_vela.tflite"));
    return readEstimate(folder, compiled);
  }));
  compiled.calls = countCustomOps(*schema::GetModel(file.data()), npuCode);
  ModelPatch output(file);
  TAC_TRY(hostOps.restore(output));
  TAC_TRY(hostOps.checkPlacement(output, device.name));
  TAC_TRY(initializeFirst(output));
  TAC_ASSIGN(compiled.file, output.apply());
  if (accessesIn(compiled.file) != accessesIn(original->getBuffer()))
    return fail(ErrorKind::Backend, "Vela reorders the reads and assignments of a variable");
  return compiled;
}

} // namespace tac
