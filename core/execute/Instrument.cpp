#include "core/execute/Instrument.h"

#include "core/formats/tflite/Writer.h"
#include "core/ir/Constants.h"
#include "core/ir/Names.h"
#include "core/ir/Slices.h"
#include "core/ir/Verifier.h"
#include "core/ir/Work.h"

namespace tac {
namespace {

/// LiteRT keeps such a tensor in memory of its own, and its C API can only read a copy of it.
bool needsCopy(Value tensor) {
  Operation *op = tensor.getDefiningOp();
  return operatorOf(op) &&
         (computesShape(op) || !calleesOf(op).empty() || is(op, OpCode::CUSTOM) ||
          decodesWeights(op)) &&
         isObservable(tensor.getType());
}

} // namespace

bool isObservable(Type tensor) {
  // The highest rank that LiteRT's C API can pass.
  constexpr int64_t maxObservedRank = 8;
  return !isVariable(tensor) && rankOf(tensor) <= maxObservedRank &&
         bitWidth(storageOf(tensor)) >= 8;
}

Expected<std::unique_ptr<llvm::MemoryBuffer>> instrumentedModel(ModuleOp module, const Entry &entry,
                                                                ArrayRef<Value> observed) {
  mlir::IRMapping copies;
  mlir::OwningOpRef<ModuleOp> instrumented =
      copyWithCallees(module.lookupSymbol<FuncOp>(entry.function), copies);
  auto function = cast<FuncOp>(instrumented->getBody()->front());
  OpBuilder builder(function.front().getTerminator());
  const auto outputs = llvm::map_to_vector(observed, [&](Value original) -> Value {
    const Value tensor = copies.lookup(original);
    return needsCopy(tensor)
               ? createOp(builder, builder.getUnknownLoc(), OpCode::CAST, tensor.getType(), tensor)
                     ->getResult(0)
               : tensor;
  });
  function.front().getTerminator()->setOperands(outputs);
  refreshType(function);

  Signature own{"probe", entry.function, {}, {}};
  for (const unsigned position : llvm::seq(function.getNumArguments()))
    own.inputs.push_back({"input" + std::to_string(position), position});
  for (const unsigned position : llvm::seq(function.getNumResults()))
    own.outputs.push_back({"output" + std::to_string(position), position});
  setSignatures(*instrumented, own);
  return fileOf(*instrumented);
}

Expected<std::unique_ptr<llvm::MemoryBuffer>> runnableModel(ModuleOp module, const Entry &entry) {
  return instrumentedModel(
      module, entry,
      llvm::to_vector(
          module.lookupSymbol<FuncOp>(entry.function).front().getTerminator()->getOperands()));
}

} // namespace tac
