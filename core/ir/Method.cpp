#include "core/ir/Method.h"

namespace tac {
namespace {

constexpr StringRef methodNames[] = {"none", "ptq", "qat", "drq", "weight-only", "fp16"};
constexpr StringRef opsetNames[] = {"UNIFORM_QUANTIZED", "TF", "XLA"};

template <typename Enum>
Expected<Enum> parseAmong(StringRef typed, ArrayRef<StringRef> names, StringRef what) {
  const auto folded = [](char each) { return each == '-' ? '_' : llvm::toLower(each); };
  for (const auto [index, name] : llvm::enumerate(names))
    if (std::ranges::equal(typed, name, {}, folded, folded))
      return static_cast<Enum>(index);
  return fail("'{0}' is not {1}; those are {2}", typed, what, llvm::join(names, ", "));
}

} // namespace

StringRef nameOf(Method method) { return methodNames[static_cast<size_t>(method)]; }

StringRef nameOf(Opset opset) { return opsetNames[static_cast<size_t>(opset)]; }

Expected<Method> parseMethod(StringRef name) {
  return parseAmong<Method>(name, methodNames, "a quantization method");
}

Expected<Opset> parseOpset(StringRef name) {
  return parseAmong<Opset>(name, opsetNames, "an op set");
}

} // namespace tac
