#include "core/solver/Router.h"

#include <array>
#include <bit>
#include <limits>

namespace tac::solver {
namespace {

constexpr double impossible = std::numeric_limits<double>::infinity();

/// Branch and bound: tries every device for the conversion behind each wanted copy, and prunes a
/// branch as soon as it costs as much as the best route so far.
class RouteSearch {
public:
  RouteSearch(const Problem &problem, const Transfers &costs, Copy source)
      : problem(problem), costs(costs), source(source) {}

  std::optional<Route> find(Copies wanted) {
    for (; wanted != 0; wanted &= wanted - 1) {
      const Copy copy = Copy::ofBit(std::countr_zero(wanted));
      if (copy.format == source.format)
        route.movesUs += send(source, copy.device);
      else
        route.deliveries.push_back({copy, 0});
    }
    deliver(0);
    return best;
  }

private:
  /// Adds a destination to the copy made at `origin`, and gives the added cost.
  double send(Copy origin, int device) {
    uint16_t &devices = reached[origin.bit()];
    if (device == origin.device || (devices >> device & 1) != 0)
      return 0;
    devices |= 1U << device;
    if (const Transfers::Cost direct = costs.moveUs(origin.format, origin.device, device))
      return *direct;
    if (device == problem.host)
      return impossible;
    return send(origin, problem.host) +
           costs.moveUs(origin.format, problem.host, device).value_or(impossible);
  }

  void deliver(size_t index) {
    if (route.costUs() >= (best ? best->costUs() : impossible))
      return;
    if (index == route.deliveries.size()) {
      best = route;
      return;
    }
    const Copy wanted = route.deliveries[index].copy;
    for (int step = 0; step < problem.deviceCount; ++step) {
      // Starting on the reader's own device finds a good route early.
      const Copy site{static_cast<uint8_t>((wanted.device + step) % problem.deviceCount),
                      wanted.format};
      const Transfers::Cost conversion =
          costs.conversionUs(site.device, source.format, site.format);
      if (!conversion)
        continue;
      const auto before = std::tuple(route.movesUs, route.conversionsUs, converted,
                                     reached[source.bit()], reached[site.bit()]);
      if ((converted >> site.bit() & 1) == 0)
        route.conversionsUs += *conversion;
      converted |= Copies{1} << site.bit();
      route.movesUs += send(source, site.device);
      route.movesUs += send(site, wanted.device);
      route.deliveries[index].convertedOn = site.device;
      deliver(index + 1);
      std::tie(route.movesUs, route.conversionsUs, converted, reached[source.bit()],
               reached[site.bit()]) = before;
    }
  }

  const Problem &problem;
  const Transfers &costs;
  Copy source;
  /// For each copy that is made, the devices that it has been sent to.
  std::array<uint16_t, size_t{maxDevices} * maxFormats> reached{};
  Copies converted = 0;
  Route route;
  std::optional<Route> best;
};

} // namespace

const Route *Router::route(int kind, Copy source, Copies wanted) {
  const auto [entry, isNew] =
      known.try_emplace({static_cast<uint64_t>(kind) << 8 | source.bit(), wanted}, nullptr);
  if (isNew)
    if (std::optional<Route> found =
            RouteSearch(problem, problem.transfers[kind], source).find(wanted))
      entry->second = &routes.emplace_back(std::move(*found));
  return entry->second;
}

const Route *Router::route(const Problem &owner, const Tensor &tensor,
                           const Assignment &assignment) {
  Copies wanted = 0;
  for (const Port reader : tensor.readers)
    wanted |= Copies{1} << owner.copyAt(reader, assignment).bit();
  return route(tensor.kind, owner.copyAt(tensor.producer, assignment), wanted);
}

} // namespace tac::solver
