// Each stage of the pipeline as a pass. Those that start with `tfl-` have the names and options of
// TensorFlow's TAC. Pipelines.cpp puts them in order.

include "mlir/Pass/PassBase.td"

class ModulePass<string name> : Pass<name, "::mlir::ModuleOp"> {
  let dependentDialects = ["::tac::TflDialect"];
}

// A pass that needs devices takes those of the CompileContext. Its own options replace them, for it
// and for the passes after it.
class DevicePass<string name, list<Option> own = []> : ModulePass<name> {
  let options = !listconcat([
    ListOption<"deviceNames", "device-specs", "std::string", "The devices to use, best first">,
    ListOption<"pluginFolders", "plugins", "std::string", "Folders of backends">,
    ListOption<"specFiles", "spec", "std::string", "More device specs">,
    Option<"allowsLossy", "allow-lossy-rewrites", "bool", "false", "Allow rewrites that add rounding">
  ], own);
}

def FromTensorFlowSpelling : ModulePass<"tac-from-tf-spelling"> {
  let summary = "Outline control flow and gather signatures; tac-opt always starts with this";
}

def ToTensorFlowSpelling : ModulePass<"tac-to-tf-spelling"> {
  let summary = "The reverse of tac-from-tf-spelling; tac-opt always ends with this";
}

def Prepare : ModulePass<"tac-prepare"> {
  let summary = "Inline calls, drop unused ops, merge equal ones and number the rest";
  let description = [{
    `%a = tanh(%x); %b = tanh(%x); add(%a, %b)` becomes
    `%a = tanh(%x) {tac.origin = 0}; add(%a, %a) {tac.origin = 2}`.
  }];
}

def FixInputShapes : DevicePass<"tac-fix-input-shapes"> {
  let summary = "Fix the dynamic sizes of inputs, and of the tensors that follow from them";
  let description = [{ With `--input-shape 2x4`, `tensor<?x4xf32>` becomes `tensor<2x4xf32>`. }];
}

def DropStaleMetadata : ModulePass<"tac-drop-stale-metadata"> {
  let summary = "Drop the metadata that refers to tensors by number";
  let description = [{ `tfl.metadata` loses its entry `OfflineMemoryAllocation`. }];
}

def OpenSamples : DevicePass<"tac-open-samples"> {
  let summary = "Bind the samples to the inputs, and keep a copy of the model to compare with";
}

def DecodeWeights : ModulePass<"tac-decode-weights"> {
  let summary = "Turn fp16 and sparse weights, and under ptq 8-bit ones, into float32";
  let description = [{ `dequantize(%f16)` becomes a float32 constant, which `tac.narrow_forms` maps back. }];
}

def UseLookups : DevicePass<"tac-use-embedding-lookups"> {
  let summary = "Turn a GATHER of a tied or 4-bit table into EMBEDDING_LOOKUP";
  let description = [{ `gather(%table, %ids)` becomes `embedding_lookup(%ids, %table)`. }];
}

def Fuse : ModulePass<"tac-fuse"> {
  let summary = "Fuse biases and activations into the ops before them";
  let description = [{ `relu(add(%a, %b))` becomes `add(%a, %b) {fused_activation_function = "RELU"}`. }];
}

def UseTrainedRanges : DevicePass<"tac-use-trained-ranges"> {
  let summary = "Turn the ops between fake quantization into integer ops";
  let description = [{ `fake_quant(tanh(fake_quant(%x)))` becomes `dequantize(tanh(quantize(%x)))`. }];
}

def TuneWeights : DevicePass<"tac-tune-weights"> {
  let summary = "Smooth the inputs of dense layers, and observe what error-compensated rounding needs";
  let description = [{ `fully_connected(%x, %w)` becomes `fully_connected(mul(%x, 1 / s), %w * s)`. }];
}

def QuantizeWeights : DevicePass<"tac-quantize-weights"> {
  let summary = "Round the weights, for the methods drq, weight-only and fp16";
  let description = [{ Under drq, the float32 weights of a `fully_connected` become an int8 constant. }];
}

def Calibrate : DevicePass<"tac-calibrate", [
  Option<"samples", "samples", "std::string", "", "The samples to run">
]> {
  let summary = "Run the samples, and let each quantization algorithm set ranges and change weights";
  let description = [{ `tanh(%x)` becomes `tanh(%x) {tac.ranges = array<f32: -0.7, 0.9>}`. }];
}

def MarkEnds : ModulePass<"tac-mark-ends"> {
  let summary = "Record the types that inputs and outputs are to have";
  let description = [{ With `--input-type uint8`, `@main` gets `tac.input_types = [#tac.end<precision = uint8>]`. }];
}

def Filter : DevicePass<"tfl-tac-filter", [
  ListOption<"pins", "pin", "std::string", "OPS=TARGET, as for tac-driver">,
  ListOption<"excludes", "exclude", "std::string", "OPS=TARGET, as for tac-driver">,
  ListOption<"skips", "skip", "std::string", "OPS to keep on the host">
]> {
  let summary = "Mark ops with pins and exclusions";
  let description = [{
    With `pin=op:ADD=GPU`, `add(%a, %b)` becomes `add(%a, %b) {tac.pins = [#tac.pin<device = "GPU">]}`. With
    `skip=op:ADD`, it gets `tac.skip_target_annotation`.
  }];
}

def Annotate : DevicePass<"tfl-target-annotation", [
  Option<"strategy", "strategy", "::tac::Strategy", "::tac::Strategy::Optimal", "How to place ops",
         [{::llvm::cl::values(clEnumValN(::tac::Strategy::Optimal, "optimal", "The cheapest plan"),
                              clEnumValN(::tac::Strategy::FirstFit, "first-fit", "As TAC does"))}]>,
  Option<"precision", "precision", "std::string", "", "Quantize calibrated ops: auto, int8 or int16x8">
]> {
  let summary = "Choose each op's device and precision";
  let description = [{
    `add(%a, %b)` becomes `add(%a, %b) {tac.device = "GPU", tac.inference_type = "FLOAT"}`. An op
    that changes precision gets its new types and conversions.
  }];
}

def RefineConstants : DevicePass<"tac-refine-constants"> {
  let summary = "Let each quantization algorithm adjust the constants of placed ops";
  let description = [{ Bias correction replaces the unrounded bias of an int8 `conv_2d` with a shifted one. }];
}

def ApplyPatterns : DevicePass<"tac-apply-patterns"> {
  let summary = "Apply the vendors' patterns that placement chose";
  let description = [{ The ops marked `tac.absorbed` become the ops of their `tac.pattern`. }];
}

def VerifyPlacement : DevicePass<"tac-verify-placement"> {
  let summary = "Ask each device, and its compiler, about its ops as they will be written";
  let description = [{ It changes nothing. It fails if a device refuses an op or a limit is broken. }];
}

def PricePlan : DevicePass<"tac-price-plan"> {
  let summary = "Start the plan, with the cost of each op and why it is where it is";
}

def StoreNarrowForms : DevicePass<"tac-store-narrow-forms"> {
  let summary = "Store float32 weights as narrow as they came, or as they were rounded";
  let description = [{ A float32 constant of `tac.narrow_forms` becomes `dequantize(%f16)` again. }];
}

def WrapNpuCalls : DevicePass<"tac-wrap-npu-calls"> {
  let summary = "Wrap partitions for LiteRT's compiler plugins";
  let description = [{ With `--npu-calls NPU`, ops on the NPU move into an `odml.npu_call` composite. }];
}

def RecordPlan : ModulePass<"tac-record-plan"> {
  let summary = "Verify the model, list its ops in the plan, and write the placement into its metadata";
  let description = [{ `tfl.metadata` gets the entry `tac_placement`. }];
}

def AskCompilers : DevicePass<"tac-ask-compilers"> {
  let summary = "Ask each LiteRT compiler plugin which ops it takes";
  let description = [{ An op that a plugin refuses gets a pin that excludes its device, with the reason. }];
}

def OrderForArena : DevicePass<"tac-order-for-arena"> {
  let summary = "Order the ops of each partition for a small arena, if the host runs TFLite Micro";
  let description = [{ `widen(%x); widen(%x); narrow; narrow` becomes `widen(%x); narrow; widen(%x); narrow`. }];
}

def Deploy : DevicePass<"tac-deploy"> {
  let summary = "Run the compiler of --compile-for, and plan the memory of a host on TFLite Micro";
  let description = [{ `tfl.metadata` gets the entry `OfflineMemoryAllocation`. No pass may follow. }];
}

def ForgetRanges : ModulePass<"tac-forget-ranges"> {
  let summary = "Remove what calibration recorded";
  let description = [{ `tanh(%x) {tac.ranges = ...}` becomes `tanh(%x)`. }];
}

def ExpandToTosa : DevicePass<"tac-expand-to-tosa"> {
  let summary = "Expand the quantized ops of devices whose op set is XLA";
  let description = [{ An int8 `conv_2d` becomes `tosa.conv2d` and `tosa.rescale`. }];
}

def Compile : DevicePass<"tac-compile"> {
  let summary = "Run the whole pipeline of tac-driver, with its retry loop";
}

def RoundConstants : ModulePass<"tac-round-constants"> {
  let summary = "Give quantized constants their integer data";
  let description = [{ `tfl.unrounded_const` of 0.5 at scale 0.25 becomes `tfl.pseudo_qconst` of 2. }];
}

def Raise : DevicePass<"tfl-raise-target-subgraphs", [
  Option<"skipsHost", "skip-raise-cpu-ops", "bool", "false", "Leave the host's ops in place">,
  Option<"ignoresType", "ignore-inference-type", "bool", "false", "Let inference types share a function">,
  Option<"asPlaced", "as-placed", "bool", "false", "Keep the order of ops, and move constants in">
]> {
  let summary = "Move each partition into a function";
  let description = [{
    Two ops on the GPU become `call @func_0_GPU_FLOAT(...) {tac.interface_name = "func_0"}`.
  }];
}

def FoldConstants : ModulePass<"tfl-fold-constants-to-subgraph"> {
  let summary = "Copy constants into the raised functions that take them";
  let description = [{ In `@func_0_GPU_FLOAT`, `reshape(%x, %arg1)` becomes `reshape(%x, %shape)`. }];
  let options = [Option<"all", "fold-all-constants", "bool", "false", "Not only those of int32 and int64">];
}

defvar fuseOption = Option<"fuse", "legalize-to-tflite-ops", "bool", "true",
                           "Fuse biases and activations again after rewrites">;

def Alternatives : DevicePass<"tfl-get-alternative-subgraph", [fuseOption]> {
  let summary = "Copy each raised function for every other device that can run it";
  let description = [{ Beside `@func_0_GPU_FLOAT` comes `@func_0_CPU_FLOAT`, each with its device's rewrites. }];
}

def Legalize : DevicePass<"tac-legalize", [fuseOption]> {
  let summary = "Apply the rewrites that each op's device needs";
  let description = [{ On a device without PACK, `pack(%a, %b)` becomes `reshape(concatenation(%a, %b))`. }];
}

def OpCosts : DevicePass<"tfl-get-op-cost"> {
  let summary = "Mark each op with its cost in microseconds";
  let description = [{ `add {tac.device = "GPU"}` becomes `add {tac.cost = 10.2, tac.device = "GPU"}`. }];
}

def FunctionCosts : DevicePass<"tfl-compute-cost"> {
  let summary = "Mark each raised function with its cost in microseconds";
  let description = [{ `@func_0_GPU_FLOAT` gets `tac.cost`, from its backend's function cost. }];
}

def Pick : DevicePass<"tfl-pick-subgraphs"> {
  let summary = "Point each call at the alternative that makes the whole cheapest";
  let description = [{ `call @func_0_GPU_FLOAT` becomes `call @func_0_CPU_FLOAT` if the moves cost more than the GPU saves. }];
}

def RemoveDeadOps : ModulePass<"tac-remove-dead-ops"> {
  let summary = "Remove the ops that nothing reads and that have no effects";
}

def Inline : ModulePass<"tac-inline"> {
  let summary = "Inline calls, remove unused functions and ops, and merge equal ops";
  let description = [{ `call @func_0_GPU_FLOAT` becomes its ops, which keep their `tac.device`. }];
}

defvar methodOption = Option<"method", "quantization-method", "std::string", "\"ptq\"",
                             "ptq, qat, drq, weight-only or fp16">;

def Lift : DevicePass<"quant-lift-quantizable-patterns", [methodOption]> {
  let summary = "Move each quantized op, with its constants, into a composite function";
  let description = [{ An int8 `conv_2d(%x, %weights, %bias)` becomes `call @composite_conv_2d(%x)`. }];
}

def InsertFunctions : DevicePass<"quant-insert-quantized-functions", [
  methodOption,
  Option<"opset", "target-opset", "std::string", "", "UNIFORM_QUANTIZED, TF or XLA">
]> {
  let summary = "Copy in the function library of each device that has ops";
  let description = [{
    The module gains `func.func private @quantized_conv_2d` and the rest, unless it defines them.
    The functions of a device's own library have its name in front: `@DSP.quantized_conv_2d`.
  }];
  let dependentDialects = ["::tac::TflDialect", "::mlir::arith::ArithDialect", "::mlir::tosa::TosaDialect"];
}

def Specialize : ModulePass<"quant-specialize-composites"> {
  let summary = "Give each composite the body of its library function, with the site's types";
  let description = [{ In `@composite_conv_2d`, the int8 `conv_2d` becomes `cast`, `sub`, a float `conv_2d` and so on. }];
}

def NormalizeTypes : ModulePass<"normalize-quant-types"> {
  let summary = "Turn sub-channel types into per-tensor or per-axis ones that mean the same";
  let description = [{
    `tensor<4x8x!quant.uniform<i8:f32:{0:2}, {{1.0}, {2.0}}>>` becomes
    `tensor<4x8x!quant.uniform<i8:f32:0, {1.0, 1.0, 2.0, 2.0}>>`.
  }];
}
