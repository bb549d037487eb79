// A generated model at a precision, with inputs that suit it.
#pragma once

#include "core/formats/samples/Samples.h"
#include "core/generate/Recipe.h"
#include "core/ir/Rounding.h"

namespace tac {

struct GeneratedModel {
  mlir::OwningOpRef<ModuleOp> module;
  /// The range of valid real values for each input.
  SmallVector<Range> domains;

  /// Builds the recipe's model. Returns nullopt if the sizes are inconsistent, or the op lacks the
  /// precision.
  static Expected<std::optional<GeneratedModel>> make(const Recipe &recipe, MLIRContext &context);
  /// Converts a float module from a ModelBuilder to the precision. Returns nullopt unless all of
  /// its ops support that.
  static Expected<std::optional<GeneratedModel>> from(mlir::OwningOpRef<ModuleOp> floatModel,
                                                      Precision precision, const Sizes &sizes);

  FuncOp function() const { return cast<FuncOp>(module.get().getBody()->front()); }
  SmallVector<Operation *> ops() const { return llvm::to_vector(operatorsOf(function())); }
  Entry entry() const;
  Samples samples(int64_t count) const;
};

} // namespace tac
