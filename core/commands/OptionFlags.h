// The flags that fill in Options, which tac-driver and tac-opt share.
#pragma once

#include "core/commands/CommandLine.h"
#include "core/pipeline/Options.h"

namespace tac {

struct OptionFlags {
  Expected<Options> read() const;

  cl::OptionCategory files{"1. Files"}, reports{"2. Reports"}, backends{"3. Devices"},
      placement{"4. Placement"}, quantization{"5. Quantization"}, handoff{"6. Hand-off"};
  Texts inputShapes{"input-shape", value_desc("[NAME=]1x49x10"),
                    desc("Fix the dynamic sizes of an input"), cat(files)};
  cl::opt<unsigned> threads{"threads", value_desc("N"), desc("Threads to use (default: all cores)"),
                            cat(files)};
  BackendFlags loaded{backends};
  Texts devices{
      "device-specs", cl::CommaSeparated, value_desc("A,B"),
      desc("The devices to use, best first (default: CPU, and those of --plugins and --spec)"),
      cat(backends)};
  cl::opt<Strategy> strategy{
      "strategy", desc("How to place ops"), cl::init(Strategy::Optimal), cat(placement),
      cl::values(clEnumValN(Strategy::Optimal, "optimal", "The cheapest plan (default)"),
                 clEnumValN(Strategy::FirstFit, "first-fit",
                            "Each op on the first device that takes it"))};
  Texts pins{"pin", value_desc("OPS=TARGET"),
             desc("Hold op:TYPE, name:PATTERN, index:N-M or function:NAME to a DEVICE, PRECISION "
                  "or DEVICE:PRECISION"),
             cat(placement)};
  Texts excludes{"exclude", value_desc("OPS=TARGET"), desc("Keep ops from a target"),
                 cat(placement)};
  Texts maxWeights{"max-weight-bytes", value_desc("DEVICE=512K"),
                   desc("Limit the weights on a device"), cat(placement)};
  Texts maxActivations{"max-activation-bytes", value_desc("DEVICE=2M"),
                       desc("Limit the peak activations on a device"), cat(placement)};
  Texts maxPartitions{"max-partitions", value_desc("[DEVICE=]N"),
                      desc("Limit the partitions of a device, or of the plan"), cat(placement)};
  Flag lossy{"allow-lossy-rewrites",
             desc("Allow rewrites that add rounding, even under method none"), cat(placement)};
  Flag fuse{"fuse-after-rewrites", cl::init(true),
            desc("With =false, biases and activations beside rewrites stay apart"), cat(placement)};
  Text method{
      "quantization-method", value_desc("METHOD"),
      desc("none, ptq, qat, drq, weight-only or fp16 (default: ptq with samples, else none)"),
      cat(quantization)};
  Text opset{"target-opset", value_desc("OPSET"),
             desc("UNIFORM_QUANTIZED, TF or XLA (default: each device's own)"), cat(quantization)};
  cl::opt<unsigned> weightBits{"weight-bits", value_desc("8|4"), cl::init(8),
                               desc("For ptq, drq and weight-only"), cat(quantization)};
  cl::opt<unsigned> blockSize{"block-size", value_desc("N"),
                              desc("For drq and weight-only: a scale for each N weights of a row"),
                              cat(quantization)};
  Texts inputTypes{"input-type", cl::CommaSeparated, value_desc("[NAME=]TYPE"),
                   desc("For ptq: f32, int8, uint8 or int16, for all inputs or one"),
                   cat(quantization)};
  Texts outputTypes{"output-type", cl::CommaSeparated, value_desc("[NAME=]TYPE"),
                    desc("The same for the outputs"), cat(quantization)};
  Text calibration{
      "calibration", value_desc("PATH"),
      desc("Samples to tune on: .npy, .npz, .raw, or a folder of such files or pictures"),
      cat(quantization)};
  PixelFlags pixels{quantization};
  Texts statistics{"statistics", value_desc("FILE.json"), desc("Merge in saved statistics"),
                   cat(quantization)};
  Text labels{"labels", value_desc("FILE"),
              desc("The class of each --eval sample, to report top-1"), cat(quantization)};
  cl::opt<double> maxTop1Drop{"max-top1-drop", value_desc("POINTS"),
                              desc("Fail if top-1 falls by more"), cat(quantization)};
  Text eval{"eval", value_desc("PATH"), desc("Samples that only judge the result"),
            cat(quantization)};
  Text precision{"precision", value_desc("auto|int8|int16x8"), cl::init("auto"),
                 desc("The cheapest for each op (default), or one for all that can"),
                 cat(quantization)};
  Text minSqnr{"min-sqnr", value_desc("DB|off"),
               desc("The accuracy floor for each output (default: 20)"), cat(quantization)};
  cl::opt<double> minCosine{"min-cosine", value_desc("COSINE"),
                            desc("A floor on the cosine similarity, in place of SQNR"),
                            cat(quantization)};
  cl::opt<double> minAgreement{"min-agreement", value_desc("PERCENT"),
                               desc("A floor on how often top-1 stays the same"),
                               cat(quantization)};
  cl::opt<double> maxKl{"max-kl", value_desc("NATS"), desc("A limit on the KL divergence"),
                        cat(quantization)};
  Text maxSize{"max-size", value_desc("BYTES"), desc("A limit on the written file, such as 4M"),
               cat(quantization)};
  Flag integerOnly{"integer-only", desc("Leave no op in float, or fail"), cat(quantization)};
  cl::opt<double> timeBudget{"time-budget", value_desc("SECONDS"),
                             desc("About how long to spend on estimating each op's noise"),
                             cat(quantization)};
  Texts feedback{"feedback", cl::CommaSeparated, value_desc("INPUT=OUTPUT|none"),
                 desc("State that the caller feeds back (default: found from the samples)"),
                 cat(quantization)};
  Text algorithm{"algorithm", value_desc("accurate|minmax"), cl::init("accurate"),
                 desc("How to choose ranges and biases (default: accurate)"), cat(quantization)};
  Flag verify{"verify", desc("Run the written model even without samples"), cat(quantization)};
  Texts npuCalls{"npu-calls", cl::CommaSeparated, value_desc("A,B"),
                 desc("Wrap the partitions of these devices in odml.npu_call"), cat(handoff)};
};

} // namespace tac
