// A cost network (a binary weighted constraint satisfaction problem): a sum of costs over single
// variables and pairs of variables, to be minimized.
#pragma once

#include "llvm/ADT/ArrayRef.h"

#include <limits>
#include <vector>

namespace tac::solver {

constexpr double forbidden = std::numeric_limits<double>::infinity();

/// A value for each variable.
using Values = std::vector<int>;

class Network {
public:
  struct Edge {
    int first, second;
    size_t offset;
  };

  /// Costs start at zero. Adding to the network invalidates the arrays that it has handed out.
  int addVariable(size_t size) {
    starts.push_back(unary.size() + size);
    unary.resize(starts.back());
    return variableCount() - 1;
  }
  /// The cost of values (a, b) is at `a * size(second) + b`.
  llvm::MutableArrayRef<double> addEdge(int first, int second) {
    edges.push_back({first, second, pairwise.size()});
    pairwise.resize(pairwise.size() + size(first) * size(second));
    return costs(edges.back());
  }

  int variableCount() const { return static_cast<int>(starts.size()) - 1; }
  size_t size(int variable) const { return starts[variable + 1] - starts[variable]; }
  size_t entryCount() const { return unary.size() + pairwise.size(); }

  llvm::MutableArrayRef<double> costs(int variable) {
    return {&unary[starts[variable]], size(variable)};
  }
  llvm::ArrayRef<double> costs(int variable) const {
    return {&unary[starts[variable]], size(variable)};
  }
  llvm::MutableArrayRef<double> costs(const Edge &edge) {
    return {&pairwise[edge.offset], size(edge.first) * size(edge.second)};
  }
  llvm::ArrayRef<double> costs(const Edge &edge) const {
    return {&pairwise[edge.offset], size(edge.first) * size(edge.second)};
  }

  std::vector<Edge> edges;
  double constant = 0;

private:
  std::vector<size_t> starts{0};
  std::vector<double> unary, pairwise;
};

} // namespace tac::solver
