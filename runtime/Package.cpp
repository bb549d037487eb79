#include "runtime/Package.h"

#include "runtime/Schedule.h"

#include "package_generated.h"

#include <set>
#include <stdexcept>
#include <zlib.h>

namespace tac::runtime {
namespace {

using flatbuffers::Offset;

AlignedBytes copyOf(const flatbuffers::Vector<uint8_t> &bytes) {
  return AlignedBytes({reinterpret_cast<const char *>(bytes.data()), bytes.size()});
}

auto addBytes(flatbuffers::FlatBufferBuilder &builder, std::string_view bytes) {
  return builder.CreateVector(reinterpret_cast<const uint8_t *>(bytes.data()), bytes.size());
}

[[noreturn]] void throwDamaged() {
  throw std::runtime_error(std::string("its ") + packageKey + " is damaged; compile it again");
}

std::vector<uint8_t> compressed(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::vector<uint8_t> result(size);
  if (compress(result.data(), &size, reinterpret_cast<const Bytef *>(bytes.data()), bytes.size()) !=
      Z_OK)
    throw std::bad_alloc();
  result.resize(size);
  return result;
}

AlignedBytes expanded(const flatbuffers::Vector<uint8_t> &bytes, uLongf size) {
  // No stream of this format expands by more.
  constexpr uLongf mostGrowth = 1032;
  if (size > mostGrowth * bytes.size())
    throwDamaged();
  std::string result(size, 0);
  if (uncompress(reinterpret_cast<Bytef *>(result.data()), &size, bytes.data(), bytes.size()) !=
          Z_OK ||
      size != result.size())
    throwDamaged();
  return AlignedBytes(result);
}

} // namespace

Package Package::read(std::string_view entry) {
  const AlignedBytes aligned(entry);
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t *>(aligned.view().data()),
                                 std::min<size_t>(entry.size(), FLATBUFFERS_MAX_BUFFER_SIZE - 1));
  if (!package::VerifyPackageBuffer(verifier))
    throwDamaged();
  const package::Package &root = *package::GetPackage(aligned.view().data());
  Package result{{}, expanded(*root.graph(), root.graph_bytes()), {}};
  for (const package::Device *device : *root.devices()) {
    DeviceSetup &setup = result.devices[device->name()->str()];
    setup = {device->plugin()->str(), device->delegate()->str(), {}};
    for (const package::Option *option : *device->options())
      setup.options[option->name()->str()] = option->value()->str();
  }
  for (const package::Blob *blob : *root.blobs())
    result.blobs[{blob->subgraph(), {blob->ops()->begin(), blob->ops()->end()}}] =
        copyOf(*blob->data());
  return result;
}

AlignedBytes Package::blobFor(size_t subgraph, const Indices &ops) const {
  const auto found = blobs.find({subgraph, ops});
  return found == blobs.end() ? AlignedBytes() : found->second;
}

std::string writePackage(std::string_view model, const DeviceSetups &devices,
                         const std::map<std::string, Compiler> &compilers) {
  const Graph graph(model);
  const Placement placement = placementOf(graph, graph.metadata(placementKey).value_or(""));
  flatbuffers::FlatBufferBuilder builder;
  std::vector<Offset<package::Device>> packedDevices;
  for (const auto &[name, setup] : devices) {
    std::vector<Offset<package::Option>> options;
    for (const auto &[key, value] : setup.options)
      options.push_back(package::CreateOptionDirect(builder, key.c_str(), value.c_str()));
    packedDevices.push_back(package::CreateDeviceDirect(builder, name.c_str(), setup.plugin.c_str(),
                                                        &options, setup.delegate.c_str()));
  }
  std::vector<Offset<package::Blob>> blobs;
  const std::vector<size_t> entries = graph.entries();
  for (const size_t subgraph : std::set(entries.begin(), entries.end())) {
    for (const Step &step : schedule(graph, subgraph, placement[subgraph])) {
      const auto compiler = compilers.find(step.place.device);
      if (compiler == compilers.end() || step.border.outputs.empty())
        continue;
      const auto data =
          addBytes(builder, compiler->second(cut(graph, subgraph, step.ops, step.border).view(),
                                             step.place.fp16));
      blobs.push_back(package::CreateBlob(builder, subgraph, builder.CreateVector(step.ops), data));
    }
  }
  const auto deviceList = builder.CreateVector(packedDevices);
  const auto bare = graph.withoutWeights();
  const auto packed = builder.CreateVector(compressed(bare));
  package::FinishPackageBuffer(builder,
                               package::CreatePackage(builder, deviceList, packed,
                                                      builder.CreateVector(blobs), bare.size()));
  return {reinterpret_cast<const char *>(builder.GetBufferPointer()), builder.GetSize()};
}

} // namespace tac::runtime
