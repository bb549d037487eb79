#include "core/partition/ExplicitState.h"

#include "core/ir/Constants.h"
#include "core/ir/Dialect.h"
#include "core/ir/Names.h"
#include "core/ir/Verifier.h"

namespace tac {
namespace {

using enum schema::BuiltinOperator;

bool isVariableOp(Operation *op) {
  return is(op, VAR_HANDLE) || is(op, READ_VARIABLE) || is(op, ASSIGN_VARIABLE) ||
         is(op, CALL_ONCE);
}

/// The variable that an op reads or assigns; empty if its handle comes from elsewhere.
std::string variableOf(Operation *op) {
  Operation *handle = op->getOperand(0).getDefiningOp();
  if (!is(handle, VAR_HANDLE))
    return "";
  const auto text = [&](StringRef option) {
    const auto value = handle->getAttrOfType<StringAttr>(option);
    return value ? value.str() : "";
  };
  return text("container") + "/" + text("shared_name");
}

class StateFinder {
public:
  StateFinder(ModuleOp module, ArrayRef<Entry> entries) : module(module), symbols(module) {
    for (const Entry &entry : entries)
      entryFunctions.insert(symbols.lookup<FuncOp>(entry.function));
  }

  bool find() {
    for (const FuncOp function : entryFunctions)
      for (Operation *op : operatorsOf(function))
        if (is(op, CALL_ONCE) && !readInitializer(symbols.lookup<FuncOp>(calleesOf(op).front())))
          return false;
    return llvm::all_of(module.getOps<FuncOp>(), [&](FuncOp function) {
      return initializers.contains(function) ||
             llvm::all_of(operatorsOf(function), [&](Operation *op) {
               return !isVariableOp(op) || (entryFunctions.contains(function) && isPlainUse(op));
             });
    });
  }

  ModuleOp module;
  mlir::SymbolTable symbols;
  llvm::SetVector<FuncOp> entryFunctions, initializers;
  std::map<std::string, Value> initial;

private:
  bool readInitializer(FuncOp function) {
    initializers.insert(function);
    return llvm::all_of(operatorsOf(function), [&](Operation *op) {
      if (!is(op, ASSIGN_VARIABLE))
        return is(op, VAR_HANDLE);
      initial[variableOf(op)] = op->getOperand(1);
      return !variableOf(op).empty() && constantAttribute(op->getOperand(1));
    });
  }

  bool isPlainUse(Operation *op) const {
    if (is(op, CALL_ONCE) || is(op, VAR_HANDLE))
      return llvm::all_of(op->getUsers(), isVariableOp);
    const auto start = initial.find(variableOf(op));
    const Type type =
        is(op, READ_VARIABLE) ? op->getResult(0).getType() : op->getOperand(1).getType();
    return start != initial.end() && storedShape(type) == storedShape(start->second.getType()) &&
           storageOf(type) == storageOf(start->second.getType());
  }
};

void threadState(FuncOp function, const std::map<std::string, Value> &initial) {
  mlir::Block &body = function.front();
  std::map<std::string, Value> current;
  for (const auto &[name, start] : initial)
    current[name] =
        body.addArgument(start.getType(), locationFor(function.getContext(), StringRef(name)));
  const auto ops = llvm::filter_to_vector(operatorsOf(function), isVariableOp);
  for (Operation *op : ops) {
    if (is(op, ASSIGN_VARIABLE)) {
      current[variableOf(op)] = op->getOperand(1);
    } else if (is(op, READ_VARIABLE)) {
      // A read names the scale under which its readers see the stored values.
      Value value = current[variableOf(op)];
      if (isa<mlir::BlockArgument>(value) && value.use_empty())
        value.setType(op->getResult(0).getType());
      op->getResult(0).replaceAllUsesWith(value);
    }
  }
  for (Operation *op : llvm::reverse(ops))
    op->erase();
  body.getTerminator()->insertOperands(body.getTerminator()->getNumOperands(),
                                       llvm::to_vector(llvm::make_second_range(current)));
  refreshType(function);
}

/// Whether the function, or one that it calls, touches a resource.
bool usesResources(FuncOp function, const mlir::SymbolTable &symbols,
                   DenseMap<Operation *, bool> &known) {
  if (const auto found = known.find(function); found != known.end())
    return found->second;
  const bool uses = llvm::any_of(operatorsOf(function), [&](Operation *op) {
    return llvm::any_of(op->getOperandTypes(),
                        [](Type type) { return findStorage(type) == Storage::RESOURCE; }) ||
           llvm::any_of(calleesOf(op), [&](StringAttr callee) {
             return usesResources(symbols.lookup<FuncOp>(callee), symbols, known);
           });
  });
  return known[function] = uses;
}

} // namespace

Error checkVariablesAreNotShared(ModuleOp module) {
  for (FuncOp function : module.getOps<FuncOp>())
    for (Operation &op : function.getOps())
      if (is(&op, Pseudo::Variable) && !op.use_empty() && !llvm::all_equal(op.getUsers()))
        return fail("several ops share the variable '{0}', so the model cannot be split into files",
                    tensorName(op.getResult(0)));
  return Error::success();
}

std::vector<StateVariable> makeStateExplicit(ModuleOp module, ArrayRef<Entry> entries) {
  std::vector<StateVariable> state;
  StateFinder finder(module, entries);
  if (!finder.find() || finder.initial.empty())
    return state;
  for (const FuncOp function : finder.entryFunctions)
    threadState(function, finder.initial);
  for (const auto &[name, start] : finder.initial)
    state.push_back({name, start});
  return state;
}

Error checkStateIsNotShared(ModuleOp module, ArrayRef<Entry> entries) {
  const mlir::SymbolTable symbols(module);
  DenseMap<Operation *, bool> known;
  int users = 0;
  for (const Entry &entry : entries)
    for (mlir::func::CallOp call :
         symbols.lookup<FuncOp>(entry.function).getOps<mlir::func::CallOp>())
      users += usesResources(symbols.lookup<FuncOp>(call.getCallee()), symbols, known) ? 1 : 0;
  if (users > 1)
    return fail("{0} partitions share tables or variables that cannot be passed as tensors, so the "
                "model cannot be "
                "split into files; use <npu_calls>, or <max_partitions> 1",
                users);
  return Error::success();
}

} // namespace tac
