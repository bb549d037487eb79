// The PDL patterns and IRDL dialects that devices bring. MLIR trusts such text, so it is checked
// here.
#pragma once

#include "core/devices/DeviceSet.h"

#include "mlir/Dialect/PDL/IR/PDLOps.h"
#include "mlir/Rewrite/FrozenRewritePatternSet.h"

#include <deque>

namespace tac {

struct VendorPattern {
  std::string name;
  std::string origin; ///< The file or plugin.
  int device = 0;
  OpCode root = OpCode::ADD;
  /// The largest distance from the root to a matched op.
  size_t depth = 0;
  mlir::pdl::PatternOp source;
  mlir::FrozenRewritePatternSet compiled;

  std::string str() const { return origin + ": the pattern " + name; }
};

class Transformations {
public:
  static Expected<Transformations> load(const DeviceSet &devices, MLIRContext &context);

  /// Returns the device's pattern of this name, or null.
  const VendorPattern *find(int device, StringRef name) const;

  std::deque<VendorPattern> patterns;

private:
  Error addDevice(const Device &device, int index, MLIRContext &context);
  Error addDialects(ModuleOp module, llvm::StringSet<> &vendorOps);
  Error addPatterns(ModuleOp module, StringRef origin, int device,
                    const llvm::StringSet<> &vendorOps);

  std::vector<mlir::OwningOpRef<ModuleOp>> modules;
  /// The definition of each loaded dialect. Devices of one family share theirs.
  llvm::StringMap<Operation *> dialects;
};

} // namespace tac
