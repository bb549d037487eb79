#include "core/formats/tflite/ForeignFiles.h"

#include "llvm/Support/Path.h"

namespace tac {
namespace {

struct Kind {
  /// A match of either identifies the format. The magic may start within the first five bytes.
  StringRef extensions, magic;
  const char *advice;
};

constexpr Kind kinds[] = {
    {"", "version https://git-lfs", "a Git LFS pointer. Run `git lfs pull` to fetch the model"},
    {"", "<!DOCTYPE", "a web page. Download the file itself, not the page that shows it"},
    {".onnx .ort", "ORTM",
     "an ONNX model. Convert it first, with onnx2tf, or convert its PyTorch source with "
     "litert-torch"},
    {".litertlm", "LITERTLM", "a LiteRT-LM container. Give one of the .tflite models inside it"},
    {".task", "",
     "a MediaPipe task bundle, which is a zip archive. Unzip it, and give one of the .tflite "
     "models inside"},
    {".pt .pth .pt2 .safetensors", "",
     "a PyTorch file. Convert the model first, with litert-torch"},
    {".keras .h5 .pb", "\x89HDF",
     "a TensorFlow or Keras model. Convert it first, with tf.lite.TFLiteConverter"},
    {".gguf", "GGUF", "a GGUF model. Convert its PyTorch source with litert-torch"},
    {"", "PK\x03\x04",
     "a zip archive, as MediaPipe's task bundles are. Unzip it, and give one of the .tflite models "
     "inside"},
};

} // namespace

Error explainForeignFile(llvm::MemoryBufferRef file) {
  const std::string extension = llvm::sys::path::extension(file.getBufferIdentifier()).lower();
  for (const Kind &kind : kinds)
    if ((!extension.empty() && llvm::is_contained(llvm::split(kind.extensions, ' '), extension)) ||
        (!kind.magic.empty() &&
         file.getBuffer().take_front(kind.magic.size() + 4).contains_insensitive(kind.magic)))
      return fail("not a .tflite model, but {0}", kind.advice);
  return fail("not a .tflite model: it lacks the identifier TFL3");
}

Error checkNotCompiled(const schema::Model &model) {
  for (const schema::OperatorCode *code : each(model.operator_codes()))
    if (textOf(code->custom_code()) == "ethos-u")
      return fail("Vela has already compiled it for an Ethos-U. Give the model that Vela read, "
                  "and run Vela on the result");
  for (const schema::Metadata *entry : each(model.metadata())) {
    if (textOf(entry->name()) == metadata_name::compiledStamp)
      return fail("it is already compiled for an NPU, and its code refers to positions in the "
                  "file; use the model that it was compiled from");
    if (textOf(entry->name()) == metadata_name::compression)
      return fail("its weights are compressed for TFLite Micro. Give the model as it was before, "
                  "and compress the result");
  }
  return Error::success();
}

} // namespace tac
