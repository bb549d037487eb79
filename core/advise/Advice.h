// What a device would gain from each op or limit that it lacks, found by solving again without it.
#pragma once

#include "core/devices/Registry.h"
#include "core/formats/samples/Samples.h"

namespace tac {

struct StudyOptions {
  std::vector<std::string> models;
  bool quantizes = true;
  unsigned threads = 0;
  Progress progress;
};

struct Advice {
  struct Item {
    std::string op;
    /// One example for each constraint that must go.
    std::vector<std::string> reasons;
    int64_t ops = 0, models = 0;
    double savedUs = 0;
    /// The mean over all models of the share of its plan that is saved.
    double share = 0;
  };

  std::string device, provenance;
  size_t models = 0;
  double totalUs = 0;
  /// Best first.
  std::vector<Item> items;
  /// With every one of them lifted.
  Item together;
};

/// `others` are the devices beside it; the host is added.
Expected<Advice> advise(const Registry &registry, StringRef device, ArrayRef<std::string> others,
                        const StudyOptions &options);

void writeAdviceTable(const Advice &advice, llvm::raw_ostream &stream);
void writeAdviceJson(const Advice &advice, llvm::raw_ostream &stream);

} // namespace tac
