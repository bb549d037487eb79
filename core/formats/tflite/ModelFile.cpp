#include "core/formats/tflite/ModelFile.h"

#include "core/formats/tflite/ForeignFiles.h"
#include "core/formats/tflite/Format.h"

#include "llvm/Support/Path.h"

namespace tac {
namespace {

Expected<Bytes> slice(const SharedBuffer &file, uint64_t offset, uint64_t size) {
  if (offset > file->getBufferSize() || size > file->getBufferSize() - offset)
    return fail("its data lies past the end of {0}, which may be cut short",
                file->getBufferIdentifier());
  return Bytes{file->getBuffer().substr(offset, size), file};
}

/// A model may only name files in or below its own folder.
bool staysInside(StringRef path) {
  namespace paths = llvm::sys::path;
  return paths::is_relative(path) && !path.contains('\0') &&
         !llvm::is_contained(llvm::make_range(paths::begin(path), paths::end(path)), "..");
}

} // namespace

Expected<ModelFile> ModelFile::open(SharedBuffer file, std::optional<std::string> folder) {
  const StringRef bytes = file->getBuffer();
  if (bytes.empty())
    return fail("the file is empty");
  if (bytes.size() < 8 || !schema::ModelBufferHasIdentifier(bytes.data()))
    return explainForeignFile(file->getMemBufferRef());

  flatbuffers::Verifier::Options limits;
  // A valid file needs at least four bytes for each table.
  limits.max_tables = std::min(bytes.size(), maxFlatbufferBytes) / 4;
  flatbuffers::Verifier verifier(bytes.bytes_begin(), std::min(bytes.size(), maxFlatbufferBytes),
                                 limits);
  if (!schema::VerifyModelBuffer(verifier))
    return fail("the model is damaged or cut short; copy or download it again");

  ModelFile result(std::move(file), std::move(folder));
  if (result.model().version() != schemaVersion)
    return fail("it has schema version {0}; only version {1} exists in LiteRT",
                result.model().version(), schemaVersion);
  TAC_TRY(checkNotCompiled(result.model()));
  for (const schema::ExternalBuffer *external : each(result.model().external_buffers()))
    result.externalById[external->id()] = external;
  return result;
}

Expected<Bytes> ModelFile::buffer(int64_t index) const {
  if (index == 0 && sizeOf(model().buffers()) == 0)
    return Bytes();
  TAC_ASSIGN(const schema::Buffer *entry, elementAt(model().buffers(), index, "buffer"));
  return inlinedOrAt(textOf(entry->data()), entry->offset(), entry->size());
}

Expected<Bytes> ModelFile::inlinedOrAt(StringRef inlined, uint64_t offset, uint64_t size) const {
  // Converters write an offset of 1 as a placeholder.
  return offset > 1 ? slice(file, offset, size) : Bytes{inlined, file};
}

Expected<std::optional<Bytes>> ModelFile::externalBuffer(uint32_t id) {
  const schema::ExternalBuffer *external = externalById.lookup(id);
  if (!external)
    return fail("it refers to external buffer {0}, which the model does not list", id);
  TAC_ASSIGN(const schema::ExternalBufferGroup *group,
             elementAt(model().external_buffer_groups(), external->group(), "external group"));
  const StringRef name = textOf(group->name());
  const StringRef packing = textOf(external->packing());
  if (!folder || !staysInside(name) || !(packing.empty() || packing == "unpacked"))
    return std::nullopt;

  SharedBuffer &mapped = externalFiles[name];
  if (!mapped) {
    const std::string path = (*folder + "/" + name).str();
    if (!llvm::sys::fs::is_regular_file(path))
      return std::nullopt;
    TAC_ASSIGN(mapped, within(path, readFile(path, maxModelBytes)));
  }
  return slice(mapped, external->offset(), external->length());
}

mlir::ElementsAttr ModelFile::sharedBlob(const Bytes &bytes, MLIRContext *context) {
  mlir::ElementsAttr &blob = blobs[distinct.add(bytes)];
  if (!blob)
    blob = blobAttribute(bytes, context);
  return blob;
}

} // namespace tac
