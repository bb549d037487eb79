#include "runtime/Program.h"

#include "runtime/Chain.h"

namespace tac::runtime {

Program::Program(std::string_view file, int threads)
    : graph(std::make_unique<Graph>(file)), threads(threads), chains(graph->entries().size()) {
  const std::optional<std::string_view> text = graph->metadata(placementKey);
  if (!text)
    throw std::runtime_error(noPlanMessage);
  placement = placementOf(*graph, *text);
  if (const std::optional<std::string_view> entry = graph->metadata(packageKey))
    package = Package::read(*entry);
}

Program::~Program() = default;

void Program::load(size_t signature, Backends &backends) {
  chains.at(signature) = std::make_unique<Chain>(*this, graph->entries()[signature], backends);
}

Buffers Program::run(size_t signature, Buffers inputs) {
  if (signature >= chains.size() || !chains[signature])
    throw std::runtime_error("the model has no signature " + std::to_string(signature));
  return chains[signature]->run(inputs);
}

std::span<const Partition> Program::partitions(size_t signature) const {
  return chains.at(signature)->partitions;
}

} // namespace tac::runtime
