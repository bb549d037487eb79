#include "core/compilers/LiteRtPlugin.h"

#include "core/compilers/Program.h"
#include "core/export/NpuCalls.h"
#include "core/firmware/FlatModel.h"
#include "core/formats/tflite/Writer.h"
#include "core/ir/Names.h"
#include "core/support/Child.h"
#include "core/support/Text.h"

#include <filesystem>

namespace tac {
namespace {

constexpr llvm::StringLiteral dispatchCode = "DISPATCH_OP";

struct Applied {
  std::string file, log;

  const schema::Model &model() const { return *schema::GetModel(file.data()); }
};

Expected<Applied> apply(const CompilerSpec &compiler, StringRef command, ModuleOp module) {
  TAC_ASSIGN(const std::string program,
             findCompiler(compiler, "apply_plugin_main", "tools/apply_plugin_main"));
  // The plugins must be those of the program's own release.
  std::error_code ignored;
  const std::filesystem::path plugins =
      std::filesystem::canonical(program, ignored).parent_path().parent_path() / "vendors" /
      compiler.vendor / "compiler";
  TAC_ASSIGN(const auto file, fileOf(module));
  Applied applied;
  TAC_TRY(withScratchFolder([&](const std::string &folder) -> Error {
    const std::string input = folder + "/model.tflite";
    const std::string output = folder + "/applied.tflite";
    TAC_ASSIGN(applied.log, runCompiler(compiler,
                                        {program, "--cmd=" + command.str(), "--model=" + input,
                                         "--o=" + output, "--libs=" + plugins.string(),
                                         "--soc_manufacturer=" + compiler.manufacturer,
                                         "--soc_model=" + compiler.soc},
                                        file->getBuffer(), input));
    TAC_ASSIGN(applied.file, readCompiled(output));
    return Error::success();
  }));
  return applied;
}

std::string labelOf(size_t number) { return "tac_op_" + std::to_string(number); }

SmallVector<Operation *> allOperatorsOf(ModuleOp module) {
  SmallVector<Operation *> ops;
  for (const FuncOp function : module.getOps<FuncOp>())
    llvm::append_range(ops, operatorsOf(function));
  return ops;
}

/// Names each op's first result after the op's number, by which the answer is then read.
void labelOps(ModuleOp module) {
  for (const auto [number, op] : llvm::enumerate(allOperatorsOf(module)))
    if (op->getNumResults() > 0)
      setTensorName(op->getResult(0), labelOf(number));
  for (FuncOp function : module.getOps<FuncOp>()) {
    if (!isEntryPoint(function))
      continue;
    EndNames names = endNamesOf(function);
    for (auto [name, value] :
         llvm::zip(names.outputs, function.front().getTerminator()->getOperands()))
      name = tensorName(value);
    setEndNames(function, names);
  }
}

/// Qualcomm's compiler needs the tensors at the ends of a partition to have distinct names.
void makeNamesUnique(ModuleOp module) {
  llvm::StringSet<> names{""};
  for (Operation *op : allOperatorsOf(module))
    for (const Value result : op->getResults())
      for (size_t number = names.size(); !names.insert(tensorName(result)).second; ++number)
        setTensorName(result, labelOf(number));
}

/// The partitions are the last subgraphs of the answer, one for each dispatch op.
llvm::StringSet<> labelsTaken(const schema::Model &model) {
  llvm::StringSet<> labels;
  const int64_t first = std::ssize(*model.subgraphs()) - countCustomOps(model, dispatchCode);
  for (const schema::SubGraph *graph :
       llvm::drop_begin(each(model.subgraphs()), std::max<int64_t>(first, 0)))
    for (const schema::Operator *op : each(graph->operators()))
      if (const schema::Tensor *result = resultOf(*graph, *op))
        labels.insert(textOf(result->name()));
  return labels;
}

/// The refusals in a plugin's log. Qualcomm's lists an op's tensors under each, with its result
/// last, and Intel's gives the op's code.
class Reasons {
public:
  explicit Reasons(StringRef log) {
    std::string cause;
    std::string reason;
    StringRef lastTensor;
    for (StringRef line : llvm::split(log, '\n')) {
      if (line.starts_with("  ") && !line.contains("ERROR: ")) {
        if (line.contains("name=\""))
          lastTensor = line.split("name=\"").second.split('"').first;
        continue;
      }
      if (!reason.empty() && !lastTensor.empty())
        byLabel[lastTensor] = reason;
      reason = lastTensor = "";
      line = line.contains("] ") ? line.rsplit("] ").second.trim() : line.trim();
      if (line.contains("validation failed"))
        cause = line.split(':').first;
      if (!line.contains("not supported"))
        continue;
      reason = line.rtrim('.').str() + (cause.empty() ? "" : " (" + std::exchange(cause, "") + ")");
      if (int64_t code = 0; line.consume_front("op type ") && !line.consumeInteger(10, code))
        byCode[code] = reason;
    }
  }

  std::string of(Operation *op, StringRef label) const {
    const auto code = byCode.find(static_cast<int64_t>(operatorOf(op)->code));
    if (byLabel.contains(label) || code != byCode.end())
      return "its compiler plugin says: " +
             (byLabel.contains(label) ? byLabel.at(label) : code->second);
    return "its compiler plugin does not take the op, and gives no reason";
  }

private:
  llvm::StringMap<std::string> byLabel;
  std::map<int64_t, std::string> byCode;
};

} // namespace

Error excludeRefusedOps(ModuleOp module, int device, const DeviceSet &devices) {
  const mlir::OwningOpRef<ModuleOp> copy = copyForCompiler(module);
  labelOps(*copy);
  TAC_ASSIGN(const Applied answer, apply(devices[device].spec.compiler, "partition", *copy));
  const llvm::StringSet<> taken = labelsTaken(answer.model());
  const Reasons reasons(answer.log);
  for (const auto [number, op] : llvm::enumerate(allOperatorsOf(module)))
    if (!taken.contains(labelOf(number)))
      addPin(op, {device, std::nullopt, /*isExcluded=*/true, reasons.of(op, labelOf(number))},
             devices);
  return Error::success();
}

Expected<CompiledModel> compileWithPlugin(ModuleOp module, const DeviceSpec &device) {
  const mlir::OwningOpRef<ModuleOp> copy = copyForCompiler(module);
  makeNamesUnique(*copy);
  wrapInNpuCalls(*copy, device.name);
  const int64_t planned = llvm::count_if(allOperatorsOf(*copy), isNpuCall);
  TAC_ASSIGN(Applied applied, apply(device.compiler, "apply", *copy));
  const int64_t calls = countCustomOps(applied.model(), dispatchCode);
  if (calls != planned)
    return fail(ErrorKind::Backend, "its compiler plugin made {0}, and the plan has {1}",
                counted(calls, "partition"), planned);
  return CompiledModel{"LiteRT's " + device.compiler.manufacturer + " plugin", device.name,
                       std::move(applied.file), calls};
}

} // namespace tac
