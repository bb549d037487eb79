#include "core/bench/Scores.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace tac {

double medianPercent(std::vector<double> errors) { return 100 * medianOf(std::move(errors)); }

double percentWithin(llvm::ArrayRef<double> errors, double bound) {
  return 100.0 *
         static_cast<double>(llvm::count_if(errors, [&](double each) { return each <= bound; })) /
         std::max(static_cast<double>(errors.size()), 1.0);
}

std::string percentText(std::optional<double> percent) {
  return percent ? llvm::formatv("{0:f1}%", *percent).str() : "unknown";
}

} // namespace tac
