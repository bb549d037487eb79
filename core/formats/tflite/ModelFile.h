// A verified .tflite file and the files beside it: the source of all bytes that a reader needs.
#pragma once

#include "core/formats/tflite/ModelImage.h"
#include "core/formats/tflite/TableReader.h"
#include "core/ir/Constants.h"
#include "core/support/Files.h"

namespace tac {

class ModelFile {
public:
  /// External buffers are looked for in `folder`, if there is one.
  static Expected<ModelFile> open(SharedBuffer file, std::optional<std::string> folder);

  const schema::Model &model() const { return *schema::GetModel(file->getBufferStart()); }
  StringRef contents() const { return file->getBuffer(); }

  Expected<Bytes> buffer(int64_t index) const;

  /// The bytes at an offset in the file, or else `inlined`.
  Expected<Bytes> inlinedOrAt(StringRef inlined, uint64_t offset, uint64_t size) const;

  /// Returns an external buffer's data, or nullopt if its file is missing or its layout is
  /// device-specific.
  Expected<std::optional<Bytes>> externalBuffer(uint32_t id);

  /// One attribute for all the tensors that share these bytes.
  mlir::ElementsAttr sharedBlob(const Bytes &bytes, MLIRContext *context);

  CopyBudget budget;

private:
  ModelFile(SharedBuffer contents, std::optional<std::string> folder)
      : budget(contents->getBufferSize()), file(std::move(contents)), folder(std::move(folder)) {}

  SharedBuffer file;
  std::optional<std::string> folder;
  DenseMap<uint64_t, const schema::ExternalBuffer *> externalById;
  llvm::StringMap<SharedBuffer> externalFiles;
  /// Buffers with equal bytes share one attribute.
  BufferPool distinct;
  DenseMap<uint32_t, mlir::ElementsAttr> blobs;
};

} // namespace tac
