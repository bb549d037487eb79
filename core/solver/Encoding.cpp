#include "core/solver/Encoding.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <bit>

namespace tac::solver {
namespace {

constexpr size_t maxHeldSets = 4096;

class Encoder {
public:
  Encoder(const Problem &problem, Router &router) : problem(problem), router(router) {}

  Encoding encode() && {
    // Variables follow the flow of data, which is the order that tightening sweeps in.
    std::vector<int> tensorOrder = indices(problem.tensors.size());
    std::ranges::sort(tensorOrder, {}, [&](int index) {
      return std::pair(problem.tensors[index].producer.op, index);
    });
    std::vector<std::vector<Copies>> heldSets(problem.tensors.size());
    std::vector<int> heldVariables(problem.tensors.size(), none);
    auto next = tensorOrder.begin();
    for (int op = Port::host; op < std::ssize(problem.ops); ++op) {
      if (op != Port::host)
        addOp(problem.ops[op]);
      for (; next != tensorOrder.end() && problem.tensors[*next].producer.op == op; ++next)
        if (heldSets[ *next] = setsFor(problem.tensors[*next]); !heldSets[*next].empty())
          heldVariables[*next] = result.network.addVariable(heldSets[*next].size());
    }
    for (const auto [tensor, sets, held] : llvm::zip(problem.tensors, heldSets, heldVariables)) {
      if (held == none)
        addDirectRoutes(tensor);
      else
        addHeldRoutes(tensor, sets, held);
    }
    for (const Fusion &fusion : problem.fusions)
      addTerm(variableOf({fusion.first}), variableOf({fusion.second}),
              [&](int first, int second) { return -problem.savingUs(fusion, first, second); });
    for (const Bond &bond : problem.bonds)
      addTerm(variableOf({bond.first}), variableOf({bond.second}), [&](int first, int second) {
        return problem.holds(bond, first, second) ? 0 : forbidden;
      });
    return std::move(result);
  }

private:
  static constexpr int none = -1;

  static std::vector<int> indices(size_t count) {
    const auto all = llvm::seq(static_cast<int>(count));
    return {all.begin(), all.end()};
  }

  void addOp(const Choices &choices) {
    const int variable =
        result.variableOfOp.emplace_back(result.network.addVariable(choices.size()));
    for (auto [cost, choice] : llvm::zip(result.network.costs(variable), choices))
      cost = choice.costUs;
  }

  /// Whether the port has a choice to make.
  bool isFree(Port port) const { return port.op != Port::host && problem.ops[port.op].size() > 1; }
  int variableOf(Port port) const { return isFree(port) ? result.variableOfOp[port.op] : none; }

  Copies copyOf(Port port, int choice) const {
    return Copies{1} << problem.copyAt(port, choice).bit();
  }

  Copies fixedCopies(const Tensor &tensor) const {
    Copies fixed = 0;
    for (const Port reader : tensor.readers)
      fixed |= isFree(reader) ? 0 : copyOf(reader, 0);
    return fixed;
  }

  size_t freeReaders(const Tensor &tensor) const {
    return llvm::count_if(tensor.readers, [&](Port reader) { return isFree(reader); });
  }

  /// Returns the sets of copies that form the domain of a tensor's variable. The result is empty if
  /// the tensor needs no variable, or has too many sets.
  std::vector<Copies> setsFor(const Tensor &tensor) {
    const size_t readers = freeReaders(tensor);
    if (readers < 2)
      return {};
    const Copies fixed = fixedCopies(tensor);
    Copies open = 0;
    for (const Port reader : tensor.readers)
      if (isFree(reader))
        for (const int choice : llvm::seq(static_cast<int>(problem.ops[reader.op].size())))
          open |= copyOf(reader, choice) & ~fixed;
    std::vector<Copies> sets{fixed};
    for (; open != 0; open &= open - 1) {
      for (const size_t index : llvm::seq(sets.size()))
        if (std::cmp_less(std::popcount(sets[index] & ~fixed), readers))
          sets.push_back(sets[index] | Copies{1} << std::countr_zero(open));
      if (sets.size() > maxHeldSets) {
        result.exact = false;
        return {};
      }
    }
    return sets;
  }

  template <typename Cost>
  void addTerm(int first, int second, Cost cost) {
    Network &network = result.network;
    if (first == none && second == none) {
      network.constant += cost(0, 0);
    } else if (first == none || second == none || first == second) {
      for (auto [value, total] : llvm::enumerate(network.costs(std::max(first, second))))
        total += cost(first == none ? 0 : static_cast<int>(value),
                      second == none ? 0 : static_cast<int>(value));
    } else {
      double *entry = network.addEdge(first, second).data();
      for (int a = 0; std::cmp_less(a, network.size(first)); ++a)
        for (int b = 0; std::cmp_less(b, network.size(second)); ++b)
          *entry++ = cost(a, b);
    }
  }

  double routeUs(const Tensor &tensor, int producerChoice, Copies wanted) {
    const Route *route =
        router.route(tensor.kind, problem.copyAt(tensor.producer, producerChoice), wanted);
    return route ? route->costUs() : forbidden;
  }

  /// Adds the routing cost without a variable for the tensor. This is exact for one reader with a
  /// choice. For more it is the mean of their routes, which is a lower bound.
  void addDirectRoutes(const Tensor &tensor) {
    const Copies fixed = fixedCopies(tensor);
    const auto readers = static_cast<double>(freeReaders(tensor));
    if (readers == 0)
      addTerm(variableOf(tensor.producer), none,
              [&](int from, int) { return routeUs(tensor, from, fixed); });
    for (const Port reader : tensor.readers)
      if (isFree(reader))
        addTerm(variableOf(tensor.producer), variableOf(reader), [&](int from, int to) {
          return routeUs(tensor, from, fixed | copyOf(reader, to)) / readers;
        });
  }

  void addHeldRoutes(const Tensor &tensor, llvm::ArrayRef<Copies> sets, int held) {
    addTerm(variableOf(tensor.producer), held,
            [&](int from, int set) { return routeUs(tensor, from, sets[set]); });
    for (const Port reader : tensor.readers)
      if (isFree(reader))
        addTerm(held, variableOf(reader), [&](int set, int choice) {
          return (sets[set] & copyOf(reader, choice)) != 0 ? 0 : forbidden;
        });
  }

  const Problem &problem;
  Router &router;
  Encoding result;
};

} // namespace

Encoding encode(const Problem &problem, Router &router) {
  return Encoder(problem, router).encode();
}

} // namespace tac::solver
