// What a run decided and measured. docs/plan.md describes its JSON form.
#pragma once

#include "core/accuracy/Accuracy.h"
#include "core/export/Deployment.h"
#include "core/partition/Annotate.h"
#include "core/partition/PlacedModel.h"

#include <set>

namespace tac {

struct Plan {
  struct Device {
    std::string name, provenance;
    bool isHost = false;
    Layout::Memory memory;
  };

  struct Op {
    int subgraph = 0, index = 0;
    std::string kind, name;
    int device = 0;
    Precision precision = Precision::F32;
    /// Whether the device holds tensors in 16 bits that are float32 in the file.
    bool narrowsFloats = false;
    int partition = 0;
    double costUs = 0;
    /// The op of the input that this one was made from; nothing for a conversion.
    struct Source {
      int subgraph, index;
      Precision precision;
      /// Where that was a choice: 4, 8, or 32 for float.
      std::optional<int64_t> weightBits;
    };
    std::optional<Source> source;
    std::string rewrite;
    /// Why a float op could not be an integer op.
    std::string whyFloat;
    /// The shape of its first result.
    Shape shape;
    int64_t weightBytes = 0;
    /// The indices in `ops` of the ops that produce its inputs.
    SmallVector<int, 2> feeders;
    /// The SQNR of its first result against the float model, if measured.
    std::optional<double> sqnrDb;

    /// The op's cost or refusal on each device. The entry for its own device has only a cost.
    struct Elsewhere {
      std::optional<double> costUs;  ///< As it is written.
      std::optional<double> extraUs; ///< What moving it there alone would add to the plan.
      const std::string *refusal = nullptr;
    };
    std::vector<Elsewhere> on;

    /// "3", or "1/3" in another subgraph than the first.
    std::string label() const {
      return (subgraph == 0 ? "" : std::to_string(subgraph) + "/") + std::to_string(index);
    }
  };

  struct Partition {
    int subgraph = 0, device = 0;
    double costUs = 0;
    /// The cost of transferring its inputs from other devices.
    double movesUs = 0;
  };

  using Measurement = tac::Measurement;
  /// A quantized input or output.
  struct End {
    std::string name;
    bool isInput;
    Storage storage;
    float scale;
    int64_t zeroPoint;
  };

  /// An op of the input that the accuracy floor keeps from its cheapest form.
  struct KeptWide {
    std::string op, form, cheapestForm;
    /// The estimated SQNR if it alone took that form.
    double aloneDb;
  };
  /// A plan on the way from the fastest to the most accurate.
  struct CurvePoint {
    double latencyUs;
    int64_t weightBytes;
    double decibels;
    bool isMeasured, isChosen;
  };

  /// The noisiest first.
  std::vector<KeptWide> keptWide;
  std::vector<CurvePoint> curve;
  /// Without samples: the SQNR that the rounding of the weights suggests.
  std::optional<double> estimatedDb;
  std::vector<std::string> warnings;
  /// Measured times vary from run to run, so they are never written to a file.
  std::optional<RunTimes> times;
  /// A line for each candidate that tuning tried.
  std::vector<std::string> race;
  std::vector<End> quantizedEnds;
  Strategy strategy = Strategy::Optimal;
  std::string method = "none";
  solver::Cost cost;
  double additiveCostUs = 0, lowerBoundUs = 0;
  Baselines baselines;
  /// What the written file costs on stock LiteRT, which ignores placement.
  std::optional<double> hostAloneUs;
  std::vector<Device> devices;
  /// The signature or function of each subgraph.
  std::vector<std::string> subgraphs;
  std::vector<Op> ops;
  std::vector<Partition> partitions;
  std::vector<Measurement> accuracy;
  /// What devices' compilers made, by the stem of the partition's file.
  std::map<std::string, std::string> blobs;
  /// The calibration statistics as JSON, if requested.
  std::string statistics;
  std::string oldestRuntime;
  Deployment deployment;
  std::vector<std::string> notes;
  /// Holds the text of the refusals.
  std::shared_ptr<std::set<std::string>> reasons = std::make_shared<std::set<std::string>>();

  bool isProven() const { return additiveCostUs <= lowerBoundUs * (1 + 1e-9); }
  /// Why the op is not on this other device.
  std::string whyNot(const Op &op, int device) const;
  const char *colourOf(int device) const;
};

/// Describes a placed model, and explains it from the placement that made it.
class PlanBuilder {
public:
  /// For a model that has been verified.
  Error price(PlacedModel &placed, const Placement &placement);

  /// Lists the ops where they now are. They may have moved into other functions since price().
  Plan finish(ModuleOp module) &&;

  Plan plan;

private:
  Plan::Op &entryFor(Operation *op, const mlir::SymbolTable &symbols);
  Error describeOps(const ModelGraph &graph, Evaluator &evaluator, const Layout &layout,
                    const Placement &placement);

  DenseMap<Operation *, size_t> positions;
  /// For each decomposition, the place of its vendor's op among the priced ones.
  DenseMap<StringRef, size_t> owners;
};

} // namespace tac
