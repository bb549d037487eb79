#include "core/formats/samples/NpyArray.h"

#include "core/support/Text.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <unistd.h>
#include <zip.h>

namespace fs = llvm::sys::fs;

namespace tac {
namespace {

constexpr StringRef magic("\x93NUMPY");
constexpr uint64_t maxHeaderBytes = 1 << 16;
constexpr zip_int64_t maxArrays = 512;

constexpr std::pair<StringRef, Storage> numpyTypes[] = {
    {"f4", Storage::FLOAT32},  {"f8", Storage::FLOAT64}, {"f2", Storage::FLOAT16},
    {"b1", Storage::BOOL},     {"i1", Storage::INT8},    {"i2", Storage::INT16},
    {"i4", Storage::INT32},    {"i8", Storage::INT64},   {"u1", Storage::UINT8},
    {"u2", Storage::UINT16},   {"u4", Storage::UINT32},  {"u8", Storage::UINT64},
    {"c8", Storage::COMPLEX64}};

/// What follows `'key':` in the header, which is a Python dictionary.
StringRef valueOf(StringRef header, StringRef key) {
  return header.split(key).second.split(':').second.ltrim();
}

/// Unpacks an entry into a temporary file that has no name, so that memory does not hold it.
Expected<int> unpack(zip_t *archive, zip_uint64_t index) {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> entry(zip_fopen_index(archive, index, 0),
                                                                 zip_fclose);
  if (!entry)
    return fail("{0}", zip_strerror(archive));
  int descriptor = -1;
  llvm::SmallString<128> path;
  TAC_TRY(within("cannot make a temporary file",
                 llvm::errorCodeToError(fs::createTemporaryFile("tac", "npy", descriptor, path))));
  TAC_TRY(llvm::errorCodeToError(fs::remove(path)));
  llvm::raw_fd_ostream stream(descriptor, /*shouldClose=*/false);
  std::vector<char> chunk(1 << 18);
  zip_int64_t count = 0;
  while (!stream.has_error() && (count = zip_fread(entry.get(), chunk.data(), chunk.size())) > 0)
    stream.write(chunk.data(), count);
  stream.flush();
  const std::error_code code = stream.error();
  stream.clear_error();
  if (count >= 0 && !code)
    return descriptor;
  close(descriptor);
  return code ? fail("cannot unpack it in the temporary folder: {0}", code.message())
              : fail("{0}", zip_file_strerror(entry.get()));
}

} // namespace

StringRef numpyTypeOf(Storage storage) {
  const auto *found =
      std::ranges::find(numpyTypes, storage, &std::pair<StringRef, Storage>::second);
  return found == std::end(numpyTypes) ? "" : found->first;
}

Expected<NpyArray> NpyArray::open(StringRef path) {
  TAC_ASSIGN(const int descriptor, within("cannot read", fs::openNativeFileForRead(path)));
  TAC_ASSIGN(NpyArray array, fromDescriptor(descriptor));
  TAC_TRY(array.requireNumbers());
  return array;
}

Expected<std::map<std::string, NpyArray>> NpyArray::openArchive(StringRef path) {
  const std::unique_ptr<zip_t, void (*)(zip_t *)> archive(
      zip_open(path.str().c_str(), ZIP_RDONLY, nullptr), zip_discard);
  if (!archive)
    return fail("the .npz file is damaged or cut short");
  const zip_int64_t count = zip_get_num_entries(archive.get(), 0);
  if (count > maxArrays)
    return fail(
        "it holds {0} arrays, and the limit is {1}; stack the samples of each input in one array",
        count, maxArrays);
  std::map<std::string, NpyArray> arrays;
  for (zip_int64_t index = 0; index < count; ++index) {
    StringRef name = zip_get_name(archive.get(), index, 0);
    if (!name.consume_back(".npy"))
      continue;
    TAC_ASSIGN(const int descriptor, within("'" + name + "'", unpack(archive.get(), index)));
    TAC_ASSIGN(arrays[name.str()], within("'" + name + "'", fromDescriptor(descriptor)));
  }
  return arrays;
}

Expected<NpyArray> NpyArray::fromDescriptor(int descriptor) {
  NpyArray array;
  array.file = {new int(descriptor), [](const int *open) {
                  close(*open);
                  delete open;
                }};
  std::array<char, 12> start{};
  if (llvm::errorToBool(array.readAt(0, start)) ||
      !StringRef(start.data(), start.size()).starts_with(magic))
    return fail("not a NumPy .npy or .npz file");
  // Version 1 has a header length of two bytes, and later ones of four.
  const bool narrow = start[6] == 1;
  const uint64_t length = narrow ? llvm::support::endian::read16le(&start[8])
                                 : llvm::support::endian::read32le(&start[8]);
  std::vector<char> header(std::min(length, maxHeaderBytes));
  TAC_TRY(array.readAt(narrow ? 10 : 12, header));
  TAC_TRY(array.parseHeader({header.data(), header.size()}));
  if (array.foreignType)
    return array;
  array.dataStart = (narrow ? 10 : 12) + length;

  fs::file_status status;
  TAC_TRY(llvm::errorCodeToError(fs::status(descriptor, status)));
  const uint64_t needed =
      array.dataStart + mlir::ShapedType::getNumElements(array.sizes) * bitWidth(array.type) / 8;
  if (status.getSize() < needed)
    return fail("it is cut short: shape {0} needs {1:N} bytes, but it has {2:N}",
                formatShape(array.sizes), needed, status.getSize());
  if (array.columnMajor) {
    TAC_ASSIGN(array.mapped, llvm::errorOrToExpected(llvm::MemoryBuffer::getOpenFileSlice(
                                 descriptor, "samples", needed, 0)));
  }
  return array;
}

Error NpyArray::parseHeader(StringRef header) {
  const StringRef value = valueOf(header, "descr");
  const StringRef description =
      value.substr(1).take_until([](char each) { return each == '\'' || each == '"'; });
  const auto *known = llvm::find_if(
      numpyTypes, [&](const auto &entry) { return entry.first == description.ltrim("<>|="); });
  if (known == std::end(numpyTypes)) {
    foreignType = value.starts_with("[") ? "record" : description.take_front(20);
    return Error::success();
  }
  type = known->second;
  swapBytes = description.starts_with(">");
  columnMajor = valueOf(header, "fortran_order").starts_with("True");
  for (const StringRef size :
       llvm::split(valueOf(header, "shape").split('(').second.split(')').first, ','))
    if (!size.trim().empty() && !llvm::to_integer(size.trim().rtrim('L'), sizes.emplace_back(), 10))
      return fail("its header is damaged");
  return checkShape(sizes);
}

Error NpyArray::requireNumbers() const {
  return foreignType ? fail("its elements are of type '{0}', not numbers of up to 64 bits; save "
                            "one plain array of samples",
                            *foreignType)
                     : Error::success();
}

Error NpyArray::readAt(uint64_t offset, llvm::MutableArrayRef<char> bytes) const {
  while (!bytes.empty()) {
    TAC_ASSIGN(const size_t count, fs::readNativeFileSlice(*file, bytes, offset));
    if (count == 0)
      return fail("it is cut short");
    bytes = bytes.drop_front(count);
    offset += count;
  }
  return Error::success();
}

void NpyArray::gatherColumnMajor(int64_t sample, std::vector<char> &bytes) const {
  const size_t width = bitWidth(type) / 8;
  for (size_t element = 0; element * width < bytes.size(); ++element) {
    size_t position = 0;
    size_t rest = element;
    for (const int64_t size : llvm::reverse(shape().drop_front())) {
      position = position * size + rest % size;
      rest /= size;
    }
    std::memcpy(&bytes[element * width],
                mapped->getBufferStart() + dataStart + (position * sizes[0] + sample) * width,
                width);
  }
}

Error NpyArray::read(int64_t sample, std::vector<char> &bytes) const {
  bytes.resize(mlir::ShapedType::getNumElements(shape().drop_front()) * bitWidth(type) / 8);
  if (columnMajor)
    gatherColumnMajor(sample, bytes);
  else
    TAC_TRY(readAt(dataStart + sample * bytes.size(), bytes));
  const size_t width = type == Storage::COMPLEX64 ? sizeof(float) : bitWidth(type) / 8;
  for (size_t start = 0; swapBytes && start < bytes.size(); start += width)
    std::ranges::reverse(llvm::MutableArrayRef(bytes).slice(start, width));
  return Error::success();
}

} // namespace tac
