// The part of LiteRT's C API that we call. The package ships no headers, so it is declared here,
// for the releases that docs/execution.md lists.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tac::litert {

using Status = int;
using Handle = void *;

constexpr int cpuAccelerator = 1;
constexpr size_t maxRank = 8;
constexpr size_t bufferAlignment = 64;

struct EnvironmentOption {
  static constexpr int autoRegisterAccelerators = 24;
  static constexpr int minLoggerSeverity = 25;

  int tag;
  struct {
    int type = 2; // An integer.
    int64_t integer;
  } value;
};
static_assert(sizeof(EnvironmentOption) == 24);

struct Layout {
  unsigned rank : 7;
  bool hasStrides : 1;
  int32_t dimensions[maxRank];
  uint32_t strides[maxRank];
};

struct RankedType {
  int element;
  Layout layout;
};
static_assert(sizeof(RankedType) == 72);

// Each entry is the name after "LiteRt", the result and the parameters.
#define TAC_LITERT_FUNCTIONS(F)                                                                    \
  F(CreateEnvironment, Status, int, const EnvironmentOption *, Handle *)                           \
  F(DestroyEnvironment, void, Handle)                                                              \
  F(CreateModelFromBuffer, Status, Handle, const void *, size_t, Handle *)                         \
  F(DestroyModel, void, Handle)                                                                    \
  F(CreateOptions, Status, Handle *)                                                               \
  F(DestroyOptions, void, Handle)                                                                  \
  F(SetOptionsHardwareAccelerators, Status, Handle, int)                                           \
  F(CreateOpaqueOptions, Status, const char *, void *, void (*)(void *), Handle *)                 \
  F(AddOpaqueOptions, Status, Handle, Handle)                                                      \
  F(CreateCompiledModel, Status, Handle, Handle, Handle, Handle *)                                 \
  F(DestroyCompiledModel, void, Handle)                                                            \
  F(GetModelSignature, Status, Handle, size_t, Handle *)                                           \
  F(GetSignatureInputTensorByIndex, Status, Handle, size_t, Handle *)                              \
  F(GetSignatureOutputTensorByIndex, Status, Handle, size_t, Handle *)                             \
  F(GetRankedTensorType, Status, Handle, RankedType *)                                             \
  F(CompiledModelResizeInputTensor, Status, Handle, size_t, size_t, const int *, size_t)           \
  F(GetCompiledModelOutputTensorLayouts, Status, Handle, size_t, size_t, Layout *, bool)           \
  F(CreateTensorBufferFromHostMemory, Status, const RankedType *, void *, size_t,                  \
    void (*)(void *), Handle *)                                                                    \
  F(DestroyTensorBuffer, void, Handle)                                                             \
  F(RunCompiledModel, Status, Handle, size_t, size_t, Handle *, size_t, Handle *)                  \
  F(CompiledModelGetErrorMessages, Status, Handle, char **)

struct Api {
// NOLINTNEXTLINE(bugprone-macro-parentheses): these are declarations.
#define TAC_DECLARE(name, Result, ...) Result (*name)(__VA_ARGS__);
  // NOLINTNEXTLINE(readability-identifier-naming): the names are LiteRT's.
  TAC_LITERT_FUNCTIONS(TAC_DECLARE)
#undef TAC_DECLARE
};

/// Loads the library on first use: the one that TAC_LITERT names, or else ours. Throws on failure.
const Api &api();

} // namespace tac::litert
