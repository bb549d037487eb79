#include "core/ir/Operators.h"

namespace tac {
namespace {

char letterOf(StringRef operands, unsigned index) {
  const StringRef letters = operands.rtrim('*');
  return letters.empty() ? 'A' : letters[std::min<size_t>(index, letters.size() - 1)];
}

} // namespace

Role Operator::role(unsigned operand) const {
  return static_cast<Role>(llvm::toLower(letterOf(operands, operand)));
}

bool Operator::isOptional(unsigned operand) const {
  return llvm::isUpper(letterOf(operands, operand));
}

bool Operator::acceptsOperandCount(unsigned count) const {
  const bool repeats = operands.ends_with("*");
  const StringRef fixed = operands.drop_back(repeats ? 2 : 0);
  if (count >= fixed.size())
    return repeats || count == fixed.size();
  return llvm::all_of(fixed.drop_front(count), llvm::isUpper);
}

std::optional<unsigned> Operator::operandWith(Role role) const {
  const size_t index = operands.find_insensitive(static_cast<char>(role));
  return index == StringRef::npos ? std::nullopt : std::optional<unsigned>(index);
}

const Operator &operatorFor(OpCode code) { return allOperators()[static_cast<size_t>(code)]; }

const Operator *findOperator(StringRef name) {
  const auto *row = llvm::find_if(
      allOperators(), [&](const Operator &row) { return row.name().equals_insensitive(name); });
  return row == allOperators().end() ? nullptr : row;
}

} // namespace tac
