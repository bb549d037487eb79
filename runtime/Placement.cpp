#include "runtime/Placement.h"

// Boost.JSON is compiled into this file, so that there is no library to link.
#include <boost/json/src.hpp>

namespace tac::runtime {
namespace {

[[noreturn]] void reportDamage() {
  throw std::runtime_error(std::string("its ") + placementKey +
                           " does not fit its ops; compile it again");
}

} // namespace

Placement parsePlacement(std::string_view text, const std::vector<size_t> &opCounts) {
  Placement placement(opCounts.begin(), opCounts.end());
  try {
    const boost::json::value root = boost::json::parse(text);
    if (root.at("format") != 1)
      throw std::invalid_argument("format");
    for (const boost::json::value &run : root.at("runs").as_array()) {
      std::vector<Place> &places = placement.at(run.at("subgraph").to_number<size_t>());
      const boost::json::value *fp16 = run.as_object().if_contains("fp16");
      const Place place{std::string(run.at("device").as_string()), fp16 && fp16->as_bool()};
      const size_t first = run.at("first_op").to_number<uint32_t>();
      for (size_t op = first; op < first + run.at("ops").to_number<uint32_t>(); ++op)
        places.at(op) = place;
    }
    for (const std::vector<Place> &places : placement)
      for (const Place &place : places)
        if (place.device.empty())
          throw std::invalid_argument("device");
  } catch (const std::exception &) {
    reportDamage();
  }
  return placement;
}

std::string textOf(const Placement &placement) {
  boost::json::array runs;
  for (size_t subgraph = 0; subgraph < placement.size(); ++subgraph) {
    const std::vector<Place> &places = placement[subgraph];
    for (size_t first = 0, end = 0; first < places.size(); first = end) {
      while (end < places.size() && places[end] == places[first])
        ++end;
      runs.push_back({{"subgraph", subgraph},
                      {"first_op", first},
                      {"ops", end - first},
                      {"device", places[first].device},
                      {"fp16", places[first].fp16}});
    }
  }
  return boost::json::serialize(boost::json::object{{"format", 1}, {"runs", std::move(runs)}});
}

std::set<std::string> devicesIn(std::string_view text) {
  std::set<std::string> devices;
  try {
    const boost::json::value root = boost::json::parse(text);
    for (const boost::json::value &run : root.at("runs").as_array())
      devices.emplace(run.at("device").as_string());
  } catch (const std::exception &) {
    reportDamage();
  }
  return devices;
}

} // namespace tac::runtime
