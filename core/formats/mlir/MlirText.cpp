#include "core/formats/mlir/MlirText.h"

#include "core/formats/mlir/Spelling.h"
#include "core/ir/Dialect.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/SourceMgr.h"

namespace tac {
namespace {

/// MLIR's parser recurses on brackets, so deep enough text would overflow the stack.
Error checkNesting(StringRef text) {
  int64_t depth = 0;
  for (size_t index = 0; index < text.size(); ++index) {
    if (text[index] == '"') {
      for (++index; index < text.size() && text[index] != '"'; ++index)
        index += text[index] == '\\' ? 1 : 0;
    } else if (text.substr(index).starts_with("//")) {
      index = std::min(text.find('\n', index), text.size());
    } else if (text.substr(index).starts_with("->")) {
      ++index;
    } else if (StringRef(")]}>").contains(text[index])) {
      depth = std::max<int64_t>(depth - 1, 0);
    } else if (StringRef("([{<").contains(text[index]) && ++depth > maxTextNesting) {
      return fail("brackets nest more than {0} deep", maxTextNesting);
    }
  }
  return Error::success();
}

/// Keeps names, and drops positions in the file that was read.
Location namesOnly(Location location) {
  if (auto named = dyn_cast<mlir::NameLoc>(location))
    return mlir::NameLoc::get(named.getName());
  return isa<mlir::FusedLoc>(location) ? location : mlir::UnknownLoc::get(location.getContext());
}

} // namespace

Error withDiagnostics(MLIRContext &context, llvm::function_ref<mlir::LogicalResult()> action) {
  std::string message;
  const mlir::ScopedDiagnosticHandler handler(&context, [&](mlir::Diagnostic &diagnostic) {
    if (diagnostic.getSeverity() != mlir::DiagnosticSeverity::Error || !message.empty())
      return;
    if (auto position = diagnostic.getLocation()->findInstanceOf<mlir::FileLineColLoc>())
      message = llvm::formatv("{0}:{1}:{2}: ", position.getFilename().getValue(),
                              position.getLine(), position.getColumn());
    else if (auto named = diagnostic.getLocation()->findInstanceOf<mlir::NameLoc>())
      message = llvm::formatv("at '{0}': ", named.getName().getValue());
    message += diagnostic.str().substr(0, 1000);
  });
  if (succeeded(action()))
    return Error::success();
  return fail("{0}", message.empty() ? "a pass failed without a message" : message);
}

Expected<mlir::OwningOpRef<ModuleOp>> parseText(StringRef text, StringRef name,
                                                MLIRContext &context, Verifies verifies) {
  text.consume_front("\xEF\xBB\xBF");
  TAC_TRY(within(name, checkNesting(text)));
  mlir::DialectRegistry registry;
  registerDialects(registry);
  registerTextDialects(registry);
  // The dialect registry may not grow while a pass runs, and tac-opt has registered everything
  // already.
  if (!registry.isSubsetOf(context.getDialectRegistry()))
    context.appendDialectRegistry(registry);
  context.loadDialect<TflDialect>();
  context.printOpOnDiagnostic(false);

  mlir::OwningOpRef<ModuleOp> module;
  if (Error error = withDiagnostics(context, [&] {
        llvm::SourceMgr source;
        source.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text, name), llvm::SMLoc());
        mlir::Block block;
        if (failed(mlir::parseAsmSourceFile(
                source, &block, mlir::ParserConfig(&context, verifies == Verifies::Yes))))
          return mlir::failure();
        module = mlir::detail::constructContainerOpForParserIfNecessary<ModuleOp>(
            &block, &context, mlir::UnknownLoc::get(&context));
        return mlir::success(module.get() != nullptr);
      })) {
    const std::string message = llvm::toString(std::move(error));
    return StringRef(message).starts_with(name) ? fail("{0}", message)
                                                : fail("{0}: {1}", name, message);
  }
  return module;
}

Expected<mlir::OwningOpRef<ModuleOp>> readText(StringRef text, StringRef name,
                                               MLIRContext &context) {
  TAC_ASSIGN(mlir::OwningOpRef<ModuleOp> module, parseText(text, name, context, Verifies::Yes));
  TAC_TRY(within(name, fromTensorFlowSpelling(*module)));
  return module;
}

void writeText(ModuleOp module, llvm::raw_ostream &stream) {
  mlir::OwningOpRef<ModuleOp> copy = module.clone();
  toTensorFlowSpelling(*copy);
  copy->walk([](Operation *op) {
    op->setLoc(namesOnly(op->getLoc()));
    for (mlir::Region &region : op->getRegions())
      for (mlir::BlockArgument argument : region.getArguments())
        argument.setLoc(namesOnly(argument.getLoc()));
  });
  // Stock MLIR tools can read `tfl` ops beside TOSA only in the generic form.
  const auto isTosa = [](Operation *op) { return op->getName().getDialectNamespace() == "tosa"; };
  const bool generic = llvm::any_of(copy->getOps<FuncOp>(), [&](FuncOp function) {
    return llvm::any_of(llvm::make_pointer_range(function.getOps()), isTosa);
  });
  copy->print(stream, mlir::OpPrintingFlags().enableDebugInfo().printGenericOpForm(generic));
}

} // namespace tac
