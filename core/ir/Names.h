// The names of a model's tensors and entry points.
#pragma once

#include "core/ir/Mlir.h"

namespace tac {

/// Tensor names live in locations, where they do not keep CSE from merging equal ops.
Location locationFor(MLIRContext *context, ArrayRef<StringRef> resultNames);
StringRef tensorName(Value value);
void setTensorName(Value result, StringRef name);

/// The tensor names of a function's inputs and outputs.
struct EndNames {
  std::vector<std::string> inputs, outputs;
};
EndNames endNamesOf(FuncOp function);
/// Sets the input and output names, and marks the function as an entry point. The names then
/// survive any rewrite.
void setEndNames(FuncOp function, const EndNames &names);
/// Like setEndNames, with the names input_0, output_0 and so on.
void numberEnds(FuncOp function);
bool isEntryPoint(FuncOp function);

struct Signature {
  struct Port {
    std::string name;
    unsigned position; ///< Among the function's inputs or outputs.
    bool operator==(const Port &) const = default;
  };
  std::string key;
  std::string function;
  std::vector<Port> inputs, outputs;
  bool operator==(const Signature &) const = default;
};
Expected<std::vector<Signature>> signaturesOf(ModuleOp module);
void setSignatures(ModuleOp module, ArrayRef<Signature> signatures);

/// The attributes of a module, and of its functions, that stand for parts of the file.
namespace model_key {
constexpr llvm::StringLiteral description = "tfl.description";
constexpr llvm::StringLiteral metadata = "tfl.metadata";
constexpr llvm::StringLiteral unnamedMetadata = "tfl.metadata_buffers";
constexpr llvm::StringLiteral archive = "tfl.packed_files";
constexpr llvm::StringLiteral externalBuffers = "tfl.external_buffers";
constexpr llvm::StringLiteral externalGroups = "tfl.external_buffer_groups";
constexpr llvm::StringLiteral signatures = "tfl.signatures";
constexpr llvm::StringLiteral entryFunction = "tf.entry_function";
constexpr llvm::StringLiteral subgraphName = "tfl.subgraph_name";
constexpr llvm::StringLiteral debugIndex = "tfl.debug_metadata_index";
} // namespace model_key

std::optional<std::string> metadataOf(ModuleOp module, StringRef name);
/// Sets one entry of the model's metadata or, for nullopt, removes it.
void setMetadata(ModuleOp module, StringRef name, std::optional<StringRef> content);

} // namespace tac
