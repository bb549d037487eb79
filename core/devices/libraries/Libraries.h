// The function libraries through which devices express quantized ops.
#pragma once

#include "core/devices/DeviceSet.h"

namespace tac {

/// Whether the op, in its current form, is one that the method's libraries implement.
bool isQuantizedBy(Method method, Operation *op);

class Libraries {
public:
  struct Function {
    FuncOp op;
    bool isOwn; ///< From the device, and not from the SDK.
    Rewrite rewrite;
  };

  /// Loads each device's libraries. If given, `opset` overrides the op sets of the devices.
  static Expected<Libraries> load(const DeviceSet &devices, Method method,
                                  std::optional<Opset> opset, MLIRContext &context);

  Opset opsetOf(int device) const { return opsets[device]; }
  bool uses(Opset opset) const { return llvm::is_contained(opsets, opset); }

  /// The device's own functions, then those of the SDK.
  ArrayRef<Function> functionsOf(int device) const { return functions[device]; }
  const Function *functionFor(Operation *op, int device) const;

  /// Returns the rewrite that expands the op, or null if the op is kept until export, as for XLA.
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
