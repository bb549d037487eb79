#include "core/formats/tflite/Archive.h"

#include "llvm/ADT/STLExtras.h"

#include <vector>

using llvm::StringRef;

namespace tac {
namespace {

// Records and field positions are those of PKWARE's APPNOTE.TXT, sections 4.3 and 4.5.3.
constexpr StringRef entryMark("PK\1\2"), endMark("PK\5\6");
constexpr StringRef end64Mark("PK\6\6"), locator64Mark("PK\6\7");
constexpr uint64_t entryBytes = 46, endBytes = 22, end64Bytes = 56, locator64Bytes = 20;
constexpr uint64_t seeZip64 = UINT32_MAX;
constexpr uint64_t maxArchiveBytes = uint64_t{2} << 30;

struct Number {
  uint64_t position;
  unsigned width;

  /// Bytes past the end count as zero.
  uint64_t read(StringRef file) const {
    uint64_t value = 0;
    for (const auto [index, byte] : llvm::enumerate(file.substr(position, width).bytes()))
      value |= uint64_t{byte} << (8 * index);
    return value;
  }
};

struct Layout {
  uint64_t start = 0;       ///< Where the archive starts in the file.
  uint64_t statedStart = 0; ///< Where its offsets say that it starts.
  std::vector<Number> offsets;
};

bool hasMark(StringRef file, uint64_t position, StringRef mark) {
  return file.substr(position).starts_with(mark);
}

std::optional<uint64_t> findEnd(StringRef file) {
  for (uint64_t comment = 0; comment <= UINT16_MAX && comment + endBytes <= file.size();
       ++comment) {
    const uint64_t end = file.size() - endBytes - comment;
    if (file[end] == 'P' && hasMark(file, end, endMark) &&
        Number{end + 20, 2}.read(file) == comment)
      return end;
  }
  return std::nullopt;
}

/// Where a directory entry keeps the offset of its file.
Number entryOffset(StringRef file, uint64_t entry) {
  const Number narrow{entry + 42, 4};
  uint64_t extra = entry + entryBytes + Number{entry + 28, 2}.read(file);
  const uint64_t extraEnd = extra + Number{entry + 30, 2}.read(file);
  for (; narrow.read(file) == seeZip64 && extra < extraEnd;
       extra += 4 + Number{extra + 2, 2}.read(file)) {
    if (Number{extra, 2}.read(file) != 1)
      continue;
    const uint64_t wideSizes = uint64_t{Number{entry + 20, 4}.read(file) == seeZip64} +
                               uint64_t{Number{entry + 24, 4}.read(file) == seeZip64};
    return {extra + 4 + 8 * wideSizes, 8};
  }
  return narrow;
}

std::optional<Layout> readLayout(StringRef file) {
  const std::optional<uint64_t> end = findEnd(file);
  if (!end)
    return std::nullopt;
  Layout layout;
  uint64_t directoryEnd = *end;
  Number size{*end + 12, 4};
  Number offset{*end + 16, 4};
  if (hasMark(file, *end - locator64Bytes, locator64Mark) &&
      hasMark(file, *end - locator64Bytes - end64Bytes, end64Mark)) {
    if (offset.read(file) != seeZip64)
      layout.offsets.push_back(offset);
    layout.offsets.push_back({*end - locator64Bytes + 8, 8});
    directoryEnd -= locator64Bytes + end64Bytes;
    size = {directoryEnd + 40, 8};
    offset = {directoryEnd + 48, 8};
  }
  layout.offsets.push_back(offset);
  if (size.read(file) > directoryEnd)
    return std::nullopt;

  const uint64_t directory = directoryEnd - size.read(file);
  layout.statedStart = offset.read(file);
  for (uint64_t entry = directory; entry < directoryEnd;) {
    const Number local = entryOffset(file, entry);
    if (!hasMark(file, entry, entryMark) || local.position + local.width > directoryEnd)
      return std::nullopt;
    layout.offsets.push_back(local);
    layout.statedStart = std::min(layout.statedStart, local.read(file));
    entry += entryBytes + Number{entry + 28, 2}.read(file) + Number{entry + 30, 2}.read(file) +
             Number{entry + 32, 2}.read(file);
  }
  const uint64_t filesBytes = offset.read(file) - layout.statedStart;
  if (filesBytes > directory)
    return std::nullopt;
  layout.start = directory - filesBytes;
  return layout;
}

std::string moved(StringRef file, const Layout &layout, uint64_t position) {
  const auto placed = [&](Number offset) {
    return offset.read(file) - layout.statedStart + position;
  };
  if (position != 0 && llvm::any_of(layout.offsets, [&](Number offset) {
        return offset.width == 4 && placed(offset) >= seeZip64;
      }))
    position = 0;
  std::string archive = file.substr(layout.start).str();
  for (const Number offset : layout.offsets)
    for (unsigned byte = 0; byte < offset.width; ++byte)
      archive[offset.position - layout.start + byte] =
          static_cast<char>(placed(offset) >> (8 * byte));
  return archive;
}

} // namespace

Expected<std::optional<std::string>> extractArchive(StringRef file) {
  const std::optional<Layout> layout = readLayout(file);
  if (!layout)
    return std::nullopt;
  if (file.size() - layout->start > maxArchiveBytes)
    return fail("its packed files are above the limit of 2 GiB");
  return moved(file, *layout, 0);
}

Expected<std::string> placeArchive(StringRef archive, uint64_t position) {
  const std::optional<Layout> layout = readLayout(archive);
  if (!layout)
    return fail("the packed files are not a zip archive");
  return moved(archive, *layout, position);
}

} // namespace tac
