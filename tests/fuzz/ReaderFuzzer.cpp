// Whatever the reader accepts must be safe to place and to write, and must read back.

#include "core/devices/SpecFile.h"
#include "core/formats/tflite/Reader.h"
#include "core/formats/tflite/Writer.h"
#include "core/pipeline/TacModule.h"

namespace tac {
namespace {

constexpr const char *hostSpec =
    "{format: 1, name: CPU, host: true, ops: {'*': {cost: {macs_per_us: 1}}}}";
constexpr const char *deviceSpec = R"(
format: 1
name: DEVICE
links: {CPU: {latency_us: 0}}
rewrites: [pack-to-concat, split-to-slices, pad-slice-rank, pad-concat-rank, sub-to-add, add-conv-bias,
           squared-difference-to-mul, mean-to-average-pool, fully-connected-to-conv, quantized-in-float,
           unfold-batch-matmul]
defaults: {precisions: [f32], cost: {fixed_us: 0}}
ops:
  CONV_2D, RESHAPE, CONCATENATION, SLICE, ADD, MUL, AVERAGE_POOL_2D, TRANSPOSE: {}
  QUANTIZE, DEQUANTIZE: {precisions: [int8, uint8, int16x8]}
)";

struct Importer : TacImporter {
  explicit Importer(StringRef bytes) : bytes(bytes) {}
  Expected<mlir::OwningOpRef<ModuleOp>> importModule(MLIRContext &context) override {
    return readModel(llvm::MemoryBuffer::getMemBufferCopy(bytes), context);
  }
  StringRef bytes;
};

struct Exporter : TacExporter {
  Error exportModule(ModuleOp module, const Plan &) override {
    TAC_ASSIGN(const ModelImage image, writeModel(module));
    TAC_ASSIGN(SharedBuffer file, image.flatten());
    if (auto again = readModel(std::move(file), *module.getContext()); !again)
      llvm::report_fatal_error(again.takeError());
    return Error::success();
  }
};

} // namespace
} // namespace tac

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const tac::Registry backends = [] {
    tac::Registry registry;
    for (const char *spec : {tac::deviceSpec, tac::hostSpec})
      registry.addSpec(llvm::cantFail(tac::parseSpec(spec, "spec")));
    return registry;
  }();
  tac::TacModule pipeline({}, backends);
  pipeline.setImporter(std::make_unique<tac::Importer>(llvm::toStringRef({data, size})));
  pipeline.setExporter(std::make_unique<tac::Exporter>());
  llvm::consumeError(pipeline.run().takeError());
  return 0;
}
