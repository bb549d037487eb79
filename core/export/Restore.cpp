#include "core/export/Restore.h"

#include "core/devices/patterns/VendorOps.h"
#include "core/export/Metadata.h"
#include "core/export/NpuCalls.h"
#include "core/ir/Verifier.h"

namespace tac {

Expected<DeviceSet> restorePlacement(ModuleOp module, const Registry &registry) {
  TAC_ASSIGN(const std::vector<std::string> names, markFromMetadata(module));
  TAC_ASSIGN(DeviceSet devices, within("the model's plan", registry.select(names)));
  unwrapNpuCalls(module);
  const mlir::SymbolTable symbols(module);
  for (const FuncOp function : module.getOps<FuncOp>()) {
    for (Operation *op : operatorsOf(function)) {
      const auto name = op->getAttrOfType<StringAttr>("name");
      if (!is(op, OpCode::STABLEHLO_COMPOSITE) || !name)
        continue;
      TAC_ASSIGN(const int device, devices.find(textMark(op, mark::device)));
      if (devices[device].spec.ops.contains(name))
        TAC_TRY(within(describe(op),
                       markAsVendorOp(op, symbols.lookup<FuncOp>(calleesOf(op).front()))));
    }
  }
  return devices;
}

} // namespace tac
