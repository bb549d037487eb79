#include "runtime/Package.h"

#include "runtime/Schedule.h"

#include "package_generated.h"

#include <set>
#include <stdexcept>

namespace tac::runtime {
namespace {

using flatbuffers::Offset;

AlignedBytes copyOf(const flatbuffers::Vector<uint8_t> &bytes) {
  return AlignedBytes({reinterpret_cast<const char *>(bytes.data()), bytes.size()});
}

auto addBytes(flatbuffers::FlatBufferBuilder &builder, std::string_view bytes) {
  return builder.CreateVector(reinterpret_cast<const uint8_t *>(bytes.data()), bytes.size());
}

} // namespace

Package Package::read(std::string_view entry) {
  const AlignedBytes aligned(entry);
  flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t *>(aligned.view().data()),
                                 std::min<size_t>(entry.size(), FLATBUFFERS_MAX_BUFFER_SIZE - 1));
  if (!package::VerifyPackageBuffer(verifier))
    throw std::runtime_error(std::string("its ") + packageKey + " is damaged; compile it again");
  const package::Package &root = *package::GetPackage(aligned.view().data());
  Package result{{}, copyOf(*root.graph()), {}};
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
  const auto bare = addBytes(builder, graph.withoutWeights());
  package::FinishPackageBuffer(
      builder, package::CreatePackage(builder, deviceList, bare, builder.CreateVector(blobs)));
  return {reinterpret_cast<const char *>(builder.GetBufferPointer()), builder.GetSize()};
}

} // namespace tac::runtime
