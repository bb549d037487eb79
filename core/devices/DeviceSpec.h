// A device as its YAML file describes it. docs/specs.md is the reference.
#pragma once

#include "core/ir/Method.h"
#include "core/ir/Precision.h"
#include "core/rewrite/Rewrites.h"

#include <map>

namespace tac {

class PrecisionSet {
public:
  static PrecisionSet all() { return PrecisionSet(~0U); }
  PrecisionSet() = default;

  void insert(Precision precision) { bits |= 1U << static_cast<unsigned>(precision); }
  bool contains(Precision precision) const {
    return (bits >> static_cast<unsigned>(precision) & 1) != 0;
  }

private:
  explicit PrecisionSet(unsigned bits) : bits(bits) {}
  unsigned bits = 0;
};

/// An op costs `fixedUs + macs / macsPerUs + bytes / (gbPerS * 1000)`, over the terms that it has.
struct CostTerms {
  std::optional<double> fixedUs, macsPerUs, gbPerS;
};

struct AttributeRule {
  std::optional<double> min, max;
  /// Numbers, or the names of an enum's values. Empty allows any.
  std::vector<std::string> oneOf;
};

struct OpRule {
  PrecisionSet precisions = PrecisionSet::all();
  std::vector<Storage> types; ///< Empty allows any.
  std::optional<int64_t> minRank, maxRank, maxVersion;
  bool staticShapes = false;
  bool perChannel = true;
  bool blockwise = true;
  /// Operands that must be constant, and optional ones that must be there.
  std::vector<Role> constant, required;
  std::map<std::string, AttributeRule> attributes;
  std::array<CostTerms, allPrecisions.size()> costs;
};

struct Link {
  double latencyUs = 0;
  std::optional<double> gbPerS;

  double costUs(int64_t bytes) const {
    return latencyUs + (gbPerS ? static_cast<double>(bytes) / (*gbPerS * 1000) : 0);
  }
  bool operator==(const Link &) const = default;
};

/// An op of `then` is free when it alone reads an op of `first`, on this device at one precision.
struct FusionRule {
  std::vector<OpCode> first, then;
  PrecisionSet precisions = PrecisionSet::all();
};

struct Limits {
  std::optional<int64_t> weightBytes, activationBytes, partitions;
};

struct DeviceSpec {
  /// In `links`, whichever device is the host.
  static constexpr llvm::StringLiteral hostLink = "HOST";

  std::string path;
  std::string name, description, plugin;
  std::string provenance = "illustrative";
  bool isHost = false;
  bool isDefault = true;
  double priority = 0;
  std::map<std::string, Link> links; ///< By name in capitals.
  std::map<std::string, std::string> options;
  std::vector<const Rewrite *> rewrites;
  std::vector<FusionRule> fusions;
  Limits limits;
  Opset opset = Opset::UniformQuantized;
  /// The paths of its function libraries.
  std::map<std::pair<Method, Opset>, std::string> libraries;
  /// By "CONV_2D", "CUSTOM:Name" or "*".
  llvm::StringMap<OpRule> ops;

  /// Null if the spec does not list the op. "*" covers custom and newer ops only on the host.
  const OpRule *ruleFor(OpCode code, StringRef customCode = "") const;
};

constexpr uint64_t maxSpecBytes = uint64_t{4} << 20;

/// Errors start with `path` and the line.
Expected<DeviceSpec> parseSpec(StringRef text, StringRef path);
Expected<DeviceSpec> loadSpec(StringRef path);

} // namespace tac
