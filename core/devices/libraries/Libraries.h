// The function libraries through which devices express quantized ops.
#pragma once

#include "core/devices/DeviceSet.h"

namespace tac {

/// Whether the method's libraries are about this op, as it now is.
bool isQuantizedBy(Method method, Operation *op);

class Libraries {
public:
  struct Function {
    FuncOp op;
    bool isOwn; ///< From the device, and not from the SDK.
    Rewrite rewrite;
  };

  /// `opset` takes the place of each device's own.
  static Expected<Libraries> load(const DeviceSet &devices, Method method,
                                  std::optional<Opset> opset, MLIRContext &context);

  Opset opsetOf(int device) const { return opsets[device]; }
  bool uses(Opset opset) const { return llvm::is_contained(opsets, opset); }

  /// The device's own functions, then those of the SDK.
  ArrayRef<Function> functionsOf(int device) const { return functions[device]; }
  const Function *functionFor(Operation *op, int device) const;

  /// Null if the op stays as it is until export, as it does for XLA.
  const Rewrite *expansionOf(Operation *op, int device) const;

  /// Whether the device can express this quantized op. With native ops it always can.
  Expected<bool> covers(Operation *op, int device) const;

private:
  void add(int device, ModuleOp library, bool isOwn, const std::string &description);

  Method method = Method::None;
  std::vector<Opset> opsets;
  std::vector<mlir::OwningOpRef<ModuleOp>> modules;
  std::vector<std::vector<Function>> functions;
};

} // namespace tac
