// A generated model at a precision, with inputs that suit it.
#pragma once

#include "core/formats/samples/Samples.h"
#include "core/generate/Recipe.h"
#include "core/ir/Rounding.h"

namespace tac {

struct GeneratedModel {
  mlir::OwningOpRef<ModuleOp> module;
  /// The real values that each input may have.
  SmallVector<Range> domains;

  /// Nothing if the sizes do not fit together, or the op has no such precision.
  static Expected<std::optional<GeneratedModel>> make(const Recipe &recipe, MLIRContext &context);
  /// For a module from a ModelBuilder. Nothing unless all of its ops have the precision.
  static Expected<std::optional<GeneratedModel>> from(mlir::OwningOpRef<ModuleOp> floatModel,
                                                      Precision precision, const Sizes &sizes);

  FuncOp function() const { return cast<FuncOp>(module.get().getBody()->front()); }
  SmallVector<Operation *> ops() const { return llvm::to_vector(operatorsOf(function())); }
  Entry entry() const;
  Samples samples(int64_t count) const;
};

} // namespace tac
