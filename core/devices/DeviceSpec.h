// A device as its YAML file describes it. docs/specs.md is the reference.
#pragma once

#include "core/devices/Formula.h"
#include "core/ir/Method.h"
#include "core/ir/Precision.h"
#include "core/transforms/Rewrites.h"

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
  /// A fitted formula. It overrides both the terms above and the plugin's cost.
  std::shared_ptr<const Formula> fitted;
  /// Whether these terms were inherited from before the fit, so that Fit::othersScale applies.
  bool isScaled = false;

  bool isGiven() const { return fixedUs || macsPerUs || gbPerS || fitted; }
};

/// The allowed values of an op's option or quantity.
struct ValueRule {
  std::optional<double> min, max, multipleOf;
  /// Numbers, or the names of an enum's values. Empty allows any.
  std::vector<std::string> oneOf;
};

struct OpRule {
  PrecisionSet precisions = PrecisionSet::all();
  std::vector<Storage> types, weightTypes; ///< Empty allows any.
  std::optional<int64_t> minRank, maxRank, maxVersion;
  bool staticShapes = false;
  bool perChannel = true;
  bool blockwise = true;
  bool symmetricWeights = false;
  bool sameQuantization = false;
  /// Operands that must be constant, and optional ones that must be there.
  std::vector<Role> constant, required;
  std::map<std::string, ValueRule> attributes;
  std::map<Quantity, ValueRule> shapes;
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

/// An op in `then` is free when it is the only reader of an op in `first`, and both run on this
/// device at the same precision.
struct FusionRule {
  std::vector<OpCode> first, then;
  PrecisionSet precisions = PrecisionSet::all();
  /// Whether the op in `first` is the free one instead, like a PAD that a convolution absorbs.
  bool freesFirst = false;
};

struct Limits {
  std::optional<int64_t> weightBytes, activationBytes, partitions;
};

/// Where fitted costs come from, and how well they predict benchmarks that were held out.
struct Fit {
  std::string machine;
  std::optional<int64_t> threads, benchmarks;
  std::optional<double> medianErrorPercent, withinTenPercent;
  /// Multiplies the costs that were not fitted.
  double othersScale = 1;
};

/// A vendor's program that turns a placed model into the file that the chip runs.
struct CompilerSpec {
  enum class Kind : uint8_t { None, Vela, LiteRtPlugin };

  Kind kind = Kind::None;
  /// Empty for the usual one of its kind.
  std::string program;
  std::vector<std::string> arguments;
  /// For a LiteRT plugin: its folder under LiteRT's `vendors`, and the chip.
  std::string vendor, manufacturer, soc;
  /// Folders of the vendor's libraries.
  std::vector<std::string> libraryPath;
  /// What to install, for when it does not start.
  std::string needs;
  int64_t timeLimitSeconds = 600;
};

struct SpecSource {
  std::string path, text;

  /// Resolves a path relative to this file.
  std::string beside(StringRef file) const;
};

bool isSpecFile(StringRef path);
/// Whether the name is valid for a device. It must be safe in option lists, file names and symbols.
bool isDeviceName(StringRef name);

struct DeviceSpec {
  /// The key in `links` that stands for whichever device is the host.
  static constexpr llvm::StringLiteral hostLink = "HOST";
  /// The bundled plugin that serves specs with a `delegate`.
  static constexpr llvm::StringLiteral delegatePlugin = "delegate";

  std::string path;
  /// The files of the specs that it extends, base first, and then its own.
  std::vector<SpecSource> sources;
  std::string name, description, plugin, delegate;
  Fit fit;
  std::string provenance = "illustrative";
  bool isHost = false;
  /// Whether the host runs TFLite Micro, and so has an arena to plan.
  bool runsMicro = false;
  /// The host to use if none is named. Empty means CPU.
  std::string defaultHost;
  CompilerSpec compiler;
  bool isDefault = true;
  double priority = 0;
  std::map<std::string, Link> links; ///< By name in capitals.
  /// The index of the layer that last set each link. The host can be named directly or as HOST, and
  /// the later layer wins.
  std::map<std::string, size_t> linkLayers;
  std::map<std::string, std::string> options;
  std::vector<const Rewrite *> rewrites;
  std::vector<FusionRule> fusions;
  Limits limits;
  Opset opset = Opset::UniformQuantized;
  /// The paths of its function libraries.
  std::map<std::pair<Method, Opset>, std::string> libraries;
  /// The paths of its IRDL and PDL files.
  std::vector<std::string> dialects, patterns;
  OpRule defaults;
  /// The rule for each op, under a key such as "CONV_2D", "CUSTOM:Name", "acme.swish" or "*".
  llvm::StringMap<OpRule> ops;
  /// Ops that "*" does not cover.
  llvm::StringSet<> lacking;

  /// Returns the op's rule, or null if the spec does not list the op. Only on the host does "*"
  /// cover custom, vendor and newer ops.
  const OpRule *ruleFor(OpCode code, StringRef customCode = "") const;
};

} // namespace tac
