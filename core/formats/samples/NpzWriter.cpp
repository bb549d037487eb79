#include "core/formats/samples/NpzWriter.h"

#include "core/formats/samples/NpyArray.h"

#include <deque>
#include <zip.h>

namespace tac {
namespace {

Expected<std::string> npyOf(ArrayRef<InputValue> samples) {
  const InputValue &first = samples.front();
  const StringRef type = numpyTypeOf(first.storage);
  if (type.empty())
    return fail("NumPy has no type for {0}", shortName(first.storage));
  std::string header =
      llvm::formatv("{{'descr': '<{0}', 'fortran_order': False, 'shape': ({1}, {2})}", type,
                    samples.size(), llvm::iterator_range(ArrayRef(first.shape)));
  // With the ten bytes before it, the header ends on a multiple of 64.
  header.resize(llvm::alignTo(header.size() + 11, 64) - 11, ' ');
  header += '\n';
  std::string file = std::string("\x93NUMPY\x01") + '\0' + static_cast<char>(header.size() % 256) +
                     static_cast<char>(header.size() / 256) + header;
  for (const InputValue &sample : samples) {
    if (sample.shape != first.shape)
      return fail("its shape differs from sample to sample, so give one sample at a time");
    file.append(sample.bytes.begin(), sample.bytes.end());
  }
  return file;
}

} // namespace

Expected<std::string> npzOf(const NamedSamples &arrays) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t *)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  std::unique_ptr<zip_t, void (*)(zip_t *)> archive(
      zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
  if (!archive)
    return fail("cannot start an archive");
  zip_source_keep(memory.get());
  std::deque<std::string> files;
  for (const auto &[name, samples] : arrays) {
    TAC_ASSIGN(files.emplace_back(), within("the output '" + name + "'", npyOf(samples)));
    const zip_int64_t index = zip_file_add(
        archive.get(), (name + ".npy").c_str(),
        zip_source_buffer(archive.get(), files.back().data(), files.back().size(), 0), 0);
    // A fixed date, 1 January 1980, keeps the bytes the same from run to run.
    if (index < 0 || zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) != 0 ||
        zip_file_set_dostime(archive.get(), index, 0, 0x21, 0) != 0)
      return fail("the output '{0}': {1}", name, zip_strerror(archive.get()));
  }
  if (zip_close(archive.get()) != 0)
    return fail("{0}", zip_strerror(archive.get()));
  [[maybe_unused]] const zip_t *closed = archive.release();
  zip_stat_t status{};
  if (zip_source_stat(memory.get(), &status) != 0 || zip_source_open(memory.get()) != 0)
    return fail("the model has no output to write");
  std::string bytes(status.size, '\0');
  zip_source_read(memory.get(), bytes.data(), bytes.size());
  zip_source_close(memory.get());
  return bytes;
}

} // namespace tac
