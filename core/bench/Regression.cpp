#include "core/bench/Regression.h"

#include "core/bench/CostFeatures.h"
#include "core/bench/LeastSquares.h"

#include <set>

namespace tac {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;
using Terms = std::vector<Term>;

constexpr size_t mostTerms = 28;
/// The threshold of the Huber loss (Huber, 1964): beyond this relative error, an observation counts
/// linearly and not squared.
constexpr double outlierError = 0.1;

/// Some observations, with the value of each factor for each.
struct Data {
  std::vector<const Observation *> rows;
  /// A slow op matters more to a model's latency, so `importance` weights it a little more.
  ArrayXd times, scales, importance;

  /// If `unit` is given, the times are those of that hardware unit.
  Data(std::vector<const Observation *> observations, std::optional<size_t> unit)
      : rows(std::move(observations)), times(rows.size()), scales(rows.size()) {
    for (const auto [index, row] : llvm::enumerate(rows)) {
      times[static_cast<Eigen::Index>(index)] = unit ? row->unitsUs[*unit] : row->timeUs;
      scales[static_cast<Eigen::Index>(index)] = row->scaleUs;
    }
    importance = scales.pow(0.1);
  }

  MatrixXd valuesOf(ArrayRef<Term> terms) const {
    return MatrixXd::NullaryExpr(std::ssize(rows), std::ssize(terms),
                                 [&](Eigen::Index row, Eigen::Index term) {
                                   return terms[term].valueFor(rows[row]->quantities);
                                 });
  }

  ArrayXd errorsOf(const Formula &formula) const {
    return ArrayXd::NullaryExpr(std::ssize(rows), [&](Eigen::Index row) {
      return (formula.costUs(rows[row]->quantities) - times[row]) / scales[row];
    });
  }

  double lossOf(const Formula &formula) const {
    return (errorsOf(formula).abs().min(1) * importance).sum() / importance.sum();
  }
  double lossOf(const Terms &terms) const { return lossOf(Formula{{terms}}); }
};

/// The effective sample size of a term (Kish, 1965). A term that rests on few observations
/// overfits.
double supportOf(const VectorXd &values) {
  return std::pow(values.sum(), 2) / values.squaredNorm();
}

class Search {
public:
  Search(const Data &data, const CostFeatures &features)
      : data(data), features(features), rowWeights(data.importance / data.scales) {}

  /// Fits the weights by iteratively reweighted least squares, and drops terms whose weight is
  /// zero.
  void weigh(Terms &terms) {
    const MatrixXd values = data.valuesOf(terms);
    VectorXd weights;
    for (int pass = 0; pass < 2; ++pass) {
      weights = nonNegativeLeastSquares(rowWeights.matrix().asDiagonal() * values,
                                        (rowWeights * data.times).matrix());
      // Dividing by the time alone would favour low predictions.
      const ArrayXd misses = (values * weights).array() - data.times;
      const ArrayXd scales = (data.scales * (data.scales + misses).max(data.scales / 4)).sqrt();
      rowWeights = data.importance *
                   (outlierError / (misses / scales).abs().max(outlierError)).sqrt() / scales;
    }
    for (auto [term, weight] : llvm::zip(terms, weights))
      term.weightUs = weight;
    llvm::erase_if(terms, [](const Term &term) { return !(term.weightUs > 0); });
  }

  /// Returns the term that would reduce the squared error most, or nullopt if none does.
  std::optional<Term> bestAddition(const Terms &terms, ArrayRef<Term> starts) {
    if (factorValues.size() == 0) {
      Terms singles;
      for (const Factor &factor : features.factors)
        singles.push_back({{factor}});
      factorValues = data.valuesOf(singles);
      factorValues *= factorValues.colwise().maxCoeff().cwiseMax(1e-30).cwiseInverse().asDiagonal();
      factorSquares = factorValues.array().square();
    }
    MatrixXd basis = rowWeights.matrix().asDiagonal() * data.valuesOf(terms);
    basis.colwise().normalize();
    basis = basis.householderQr().householderQ() * MatrixXd::Identity(basis.rows(), basis.cols());
    // The last column is the residual of the current terms.
    MatrixXd against(basis.rows(), basis.cols() + 1);
    const VectorXd target = (rowWeights * data.times).matrix();
    against << basis, target - basis * (basis.transpose() * target);

    const double leastSupport = std::min(8.0, static_cast<double>(data.rows.size()) / 8);
    std::optional<Term> best;
    double bestGain = 1e-7 * target.squaredNorm();
    for (const Term &parent : parentsOf(starts)) {
      const VectorXd values = (data.valuesOf(parent).array() * rowWeights).matrix().normalized();
      const MatrixXd overlaps = (values.asDiagonal() * against).transpose() * factorValues;
      const VectorXd norms = factorSquares.transpose() * values.cwiseAbs2();
      for (const auto [index, factor] : llvm::enumerate(features.factors)) {
        const auto column = overlaps.col(static_cast<Eigen::Index>(index));
        const double whole = norms[static_cast<Eigen::Index>(index)];
        const double novel = whole - column.head(basis.cols()).squaredNorm();
        const double along = column[basis.cols()];
        // Penalize terms with more factors a little.
        const double gain =
            along * along / novel / (1 + 0.02 * static_cast<double>(parent.factors.size()));
        if (along > 0 && novel > 1e-7 * whole && gain > bestGain &&
            features.allows(parent, factor) &&
            supportOf(values.cwiseProduct(factorValues.col(static_cast<Eigen::Index>(index)))) >=
                leastSupport) {
          Term child = parent;
          child.factors.insert(llvm::lower_bound(child.factors, factor), factor);
          std::tie(best, bestGain) = std::pair(child, gain);
        }
      }
    }
    return best;
  }

  /// A greedy choice may look poor after later ones, so try replacing each term with a similar one.
  void exchange(Terms &terms) {
    for (size_t index = 0; index < terms.size() && terms.size() > 1; ++index) {
      Terms others = terms;
      others.erase(others.begin() + static_cast<ptrdiff_t>(index));
      const std::optional<Term> better = bestAddition(others, terms[index]);
      if (!better || better->factors == terms[index].factors)
        continue;
      others.insert(others.begin() + static_cast<ptrdiff_t>(index), *better);
      const ArrayXd before = rowWeights;
      weigh(others);
      if (data.lossOf(others) < data.lossOf(terms))
        terms = std::move(others);
      else
        rowWeights = before;
    }
  }

private:
  /// Returns the terms that a new one may extend by one factor: the current terms, each of them
  /// with a factor removed, and the seeds.
  Terms parentsOf(ArrayRef<Term> terms) const {
    std::map<std::string, Term> parents;
    for (const Term &term : llvm::concat<const Term>(terms, features.seeds)) {
      parents[term.str()] = term;
      for (const size_t index : llvm::seq(term.factors.size())) {
        Term shorter = term;
        shorter.factors.erase(shorter.factors.begin() + index);
        parents[shorter.str()] = shorter;
      }
    }
    const auto all = llvm::make_second_range(parents);
    return {all.begin(), all.end()};
  }

  const Data &data;
  const CostFeatures &features;
  ArrayXd rowWeights;
  MatrixXd factorValues, factorSquares;
};

/// Scores a formula by its error with a penalty for its length. Lower is better.
double lossOf(const Data &data, const Terms &terms) {
  double factors = 0;
  for (const Term &term : terms)
    factors += static_cast<double>(term.factors.size());
  return data.lossOf(terms) * (1 + 0.002 * factors);
}

Terms chooseTerms(const Data &training, const Data &choosing, const CostFeatures &features) {
  const auto errorOf = [&](const Terms &terms) { return lossOf(choosing, terms); };
  Search search(training, features);
  Terms terms{Term(), features.work};
  search.weigh(terms);
  Terms best = terms;
  const size_t limit = std::min(mostTerms, 1 + training.rows.size() / 5);
  for (size_t step = 0, sinceBest = 0; step < 2 * limit && terms.size() < limit && sinceBest < 8;
       ++step) {
    const std::optional<Term> addition =
        terms.empty() ? std::nullopt : search.bestAddition(terms, terms);
    if (!addition)
      break;
    terms.push_back(*addition);
    search.weigh(terms);
    if (step < 4 || step % 3 == 0)
      search.exchange(terms);
    sinceBest = errorOf(terms) < errorOf(best) ? 0 : sinceBest + 1;
    if (sinceBest == 0)
      best = terms;
  }
  return best;
}

/// Returns a lower bound for the formula, so that no op is free or runs much above the best
/// observed rate.
Terms floorOf(ArrayRef<Observation> observations, Term work) {
  Term fixed{{}, INFINITY};
  work.weightUs = INFINITY;
  for (const Observation &each : observations) {
    fixed.weightUs = std::min(fixed.weightUs, std::max(each.timeUs / 4, 1e-3));
    work.weightUs = std::min(work.weightUs, 0.75 * std::max(each.timeUs, 0.0) /
                                                std::max(work.valueFor(each.quantities), 1.0));
  }
  return work.weightUs > 0 ? Terms{fixed, work} : Terms{fixed};
}

using Rows = std::vector<const Observation *>;

Terms bestSum(const Data &training, const Data &choosing, CostFeatures features) {
  Terms best;
  for (const int conditions : {0, 1, 2}) {
    features.mostConditions = conditions;
    if (Terms found = chooseTerms(training, choosing, features);
        conditions == 0 || lossOf(choosing, found) < lossOf(choosing, best))
      best = std::move(found);
  }
  return best;
}

/// Returns the hardware units that are the bottleneck in some observation. There are none unless
/// every observation has the times of units.
std::vector<std::optional<size_t>> unitsOf(ArrayRef<Observation> observations) {
  std::set<size_t> slowest;
  for (const Observation &each : observations) {
    if (each.unitsUs.empty() || each.unitsUs.size() != observations[0].unitsUs.size())
      return {};
    slowest.insert(llvm::max_element(each.unitsUs) - each.unitsUs.begin());
  }
  return {slowest.begin(), slowest.end()};
}

} // namespace

Regression fitFormula(ArrayRef<Observation> observations, const Operator &row) {
  // Of every eight observations, five are for training, two for validation and one for the test
  // set.
  Rows training, choosing, judging;
  for (const auto [index, each] : llvm::enumerate(observations))
    (index % 4 == 1 ? choosing : index % 8 == 3 ? judging : training).push_back(&each);
  const CostFeatures features(observations, row);
  const auto formulaFor = [&](ArrayRef<std::optional<size_t>> units) {
    Formula formula;
    for (const std::optional<size_t> unit : units)
      formula.sums.push_back(bestSum({training, unit}, {choosing, unit}, features));
    return formula;
  };
  std::vector<std::optional<size_t>> units{std::nullopt};
  Formula formula = formulaFor(units);
  if (const auto parts = unitsOf(observations); parts.size() > 1) {
    const Data whole(choosing, std::nullopt);
    if (Formula largest = formulaFor(parts); whole.lossOf(largest) < whole.lossOf(formula))
      std::tie(formula, units) = std::pair(std::move(largest), parts);
  }
  const ArrayXd errors = Data(judging, std::nullopt).errorsOf(formula).abs();

  llvm::append_range(training, llvm::concat<const Observation *>(choosing, judging));
  for (auto [terms, unit] : llvm::zip(formula.sums, units))
    if (const Data all(training, unit); !terms.empty())
      Search(all, features).weigh(terms);
  llvm::erase_if(formula.sums, std::mem_fn(&Terms::empty));
  formula.sums.push_back(floorOf(observations, features.work));
  return {std::move(formula), {errors.begin(), errors.end()}};
}

} // namespace tac
