#include "core/generate/Recipe.h"

#include "core/generate/OpBuilders.h"

namespace tac {
namespace {

struct Letter {
  char letter;
  int64_t Sizes::*size;
  int64_t least, most;
};
constexpr int64_t longest = 1 << 20;
constexpr Letter letters[] = {
    {'n', &Sizes::batch, 1, 1024},         {'h', &Sizes::height, 1, 4096},
    {'w', &Sizes::width, 1, longest},      {'c', &Sizes::channels, 1, longest},
    {'o', &Sizes::outputs, 1, longest},    {'k', &Sizes::kernelHeight, 1, 256},
    {'q', &Sizes::kernelWidth, 1, 256},    {'s', &Sizes::stride, 1, 64},
    {'d', &Sizes::dilation, 1, 64},        {'m', &Sizes::mode, 0, 64},
    {'b', &Sizes::weightBits, 4, 8},       {'t', &Sizes::perTensor, 0, 1},
    {'x', &Sizes::outlier, 1, 1024},       {'r', &Sizes::repeats, 1, 64},
    {'a', &Sizes::amid, 0, Sizes::framed}, {'v', &Sizes::withMoves, 0, 1}};

std::optional<OpCode> generatedOp(StringRef name) {
  const Operator *row = findOperator(name);
  return row && llvm::is_contained(generatedOps(), row->code) ? std::optional(row->code)
                                                              : std::nullopt;
}

} // namespace

std::string Recipe::name() const {
  std::string text = operatorFor(op).name().str();
  if (then)
    text += "+" + operatorFor(*then).name().str();
  text += "-" + nameOf(precision).str();
  for (const Letter &each : letters)
    if (sizes.*each.size != Sizes().*each.size)
      text += std::string{'-', each.letter} + std::to_string(sizes.*each.size);
  return text;
}

Recipe Recipe::second() const {
  Recipe alone{then.value_or(op),
               precision,
               {.height = sizes.height, .width = sizes.width, .channels = sizes.channels},
               std::nullopt};
  Sizes &own = alone.sizes;
  if (op == OpCode::CONV_2D || op == OpCode::FULLY_CONNECTED)
    own.channels = sizes.outputs;
  if (op == OpCode::PAD) {
    own.height += 2;
    own.width += 2;
    own.kernelHeight = own.kernelWidth = 3;
    own.stride = 2;
    own.mode = 1;
    own.outputs = then == OpCode::CONV_2D ? 8 : 1;
  }
  return alone;
}

Expected<Recipe> Recipe::parse(StringRef name) {
  const auto notOne = [&] { return fail("'{0}' is not the name of a benchmark", name); };
  SmallVector<StringRef> parts;
  name.split(parts, '-');
  const auto [first, second] = parts[0].split('+');
  const std::optional<OpCode> op = generatedOp(first);
  const std::optional<Precision> precision =
      llvm::expectedToStdOptional(parsePrecision(parts.size() > 1 ? parts[1] : ""));
  if (!op || !precision || (!second.empty() && !generatedOp(second)))
    return notOne();
  Recipe recipe{*op, *precision, {}, generatedOp(second)};
  for (const StringRef part : ArrayRef(parts).drop_front(2)) {
    const auto *each =
        std::ranges::find(letters, part.empty() ? ' ' : llvm::toLower(part[0]), &Letter::letter);
    int64_t value = 0;
    if (each == std::end(letters) || part.drop_front().getAsInteger(10, value) ||
        value < each->least || value > each->most)
      return notOne();
    recipe.sizes.*each->size = value;
  }
  return recipe;
}

} // namespace tac
