// Queries devices for the costs of ops, including rewrites, and caches the answers.
#pragma once

#include "core/cost/ModelGraph.h"
#include "core/devices/DeviceSet.h"
#include "core/devices/libraries/Libraries.h"
#include "core/devices/patterns/Transformations.h"
#include "core/quantize/IntegerForm.h"

namespace tac {

/// How a device runs an op.
struct Lowering {
  /// Tensors are numbered within the lowering: the op's operands, its results, then any others.
  struct Step {
    const OpDescription *op;
    double costUs;
    SmallVector<int, 3> inputs;
    SmallVector<int, 1> outputs;
  };

  Verdict verdict;
  const Rewrite *rewrite = nullptr; ///< The first to apply, if the op does not run as it is.
  SmallVector<Step, 1> steps;
  int tensorCount = 0;
  int64_t weightBytes = 0;
};

/// A copy of an op, held outside the model, that represents all equivalent ops.
struct CanonicalOp {
  mlir::Block block;
  Operation *op = nullptr;
  std::unique_ptr<OpDescription> description;
  /// For each device, and then for each again where the op came out of a library.
  SmallVector<std::unique_ptr<Lowering>, 8> lowerings;
  std::map<Variant, CanonicalOp *> variants;
};

class Pricer {
public:
  enum class Rewrites : uint8_t { None, Exact, All };

  /// With `libraries`, a quantized op is priced as the body that its device's library gives it.
  Pricer(const DeviceSet &devices, Rewrites rewrites, const Libraries *libraries = nullptr,
         const Transformations *transformations = nullptr)
      : devices(devices), libraries(libraries), transformations(transformations),
        rewrites(rewrites) {}

  /// `op` must be an operator.
  CanonicalOp &canonical(Operation *op, bool hasComputedShape);
  CanonicalOp &canonical(const ModelGraph::Node &node) {
    return canonical(node.op, node.hasComputedShape);
  }

  /// A float op at another precision, with provisional scales.
  CanonicalOp &canonicalAt(CanonicalOp &original, Variant variant);

  /// The op that converts a float tensor of this type between two precisions.
  CanonicalOp &canonicalConversion(Type tensor, Precision from, Precision to,
                                   bool hasComputedShape);

  /// Whether the host, which runs the whole file on a stock runtime, can turn such weights into
  /// float32.
  Expected<bool> hostDecodes(Type stored);

  /// The cheapest lowering. Lossy rewrites and rewrites to float are tried only if the op is
  /// refused.
  Expected<const Lowering *> lower(CanonicalOp &canonical, int device, bool isFromLibrary = false);

  const DeviceSet &devices;
  const Libraries *const libraries;
  const Transformations *const transformations;

private:
  Expected<std::optional<Lowering>> lowerBy(const Rewrite &rewrite, CanonicalOp &canonical,
                                            int device, bool mustBeExact, bool isFromLibrary);

  Rewrites rewrites;
  llvm::StringMap<CanonicalOp> canonicalOps;
};

/// The op in one step, as it is.
Lowering directLowering(const CanonicalOp &canonical, Verdict verdict);

/// The bytes of the constant at this operand as the device stores it; 0 for any other operand.
int64_t weightBytesOf(const CanonicalOp &canonical, unsigned operand);

} // namespace tac
