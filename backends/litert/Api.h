// The part of LiteRT's C API that we call. The package ships no headers, so it is declared here,
// for the releases that docs/execution.md lists.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace tac::litert {

using Status = int;
using Handle = void *;

constexpr int cpuAccelerator = 1, gpuAccelerator = 2;
constexpr int lockToRead = 0, lockToWrite = 1;
constexpr size_t maxRank = 8;
constexpr size_t bufferAlignment = 64;

struct EnvironmentOption {
  static constexpr int runtimeLibraryFolder = 22;
  static constexpr int autoRegisterAccelerators = 24;
  static constexpr int minLoggerSeverity = 25;

  EnvironmentOption(int tag, int64_t integer) : tag(tag), type(2), integer(integer) {}
  EnvironmentOption(int tag, const char *text) : tag(tag), type(8), text(text) {}

  int tag;
  alignas(8) int type;
  union {
    int64_t integer;
    const char *text;
  };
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

struct Version {
  int major, minor, patch;
};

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
  F(GetCompiledModelInputBufferRequirements, Status, Handle, size_t, size_t, Handle *)             \
  F(GetCompiledModelOutputBufferRequirements, Status, Handle, size_t, size_t, Handle *)            \
  F(CreateManagedTensorBufferFromRequirements, Status, Handle, const RankedType *, Handle,         \
    Handle *)                                                                                      \
  F(LockTensorBuffer, Status, Handle, void **, int)                                                \
  F(UnlockTensorBuffer, Status, Handle)                                                            \
  F(CompiledModelIsFullyAccelerated, Status, Handle, bool *)                                       \
  F(DestroyTensorBuffer, void, Handle)                                                             \
  F(RunCompiledModel, Status, Handle, size_t, size_t, Handle *, size_t, Handle *)                  \
  F(CompiledModelGetErrorMessages, Status, Handle, char **)

// These are exported, but not part of LiteRT's public API.
#define TAC_LITERT_ACCELERATOR_FUNCTIONS(F)                                                        \
  F(CreateAccelerator, Status, Handle *)                                                           \
  F(SetAcceleratorGetName, Status, Handle, Status (*)(Handle, const char **))                      \
  F(SetAcceleratorGetVersion, Status, Handle, Status (*)(Handle, Version *))                       \
  F(SetAcceleratorGetHardwareSupport, Status, Handle, Status (*)(Handle, int *))                   \
  F(SetDelegateFunction, Status, Handle, Status (*)(Handle, Handle, Handle, Handle, Handle *))     \
  F(RegisterAccelerator, Status, Handle, Handle, void *, void (*)(void *))                         \
  F(WrapDelegate, Status, void *, void (*)(void *), Handle *)                                      \
  F(DestroyDelegateWrapper, void, Handle)

// NOLINTBEGIN(bugprone-macro-parentheses,readability-identifier-naming): declarations, named by
// LiteRT.
#define TAC_DECLARE(name, Result, ...) Result (*name)(__VA_ARGS__);
struct Api {
  TAC_LITERT_FUNCTIONS(TAC_DECLARE)
};
struct AcceleratorApi {
  TAC_LITERT_ACCELERATOR_FUNCTIONS(TAC_DECLARE)
};
#undef TAC_DECLARE
// NOLINTEND(bugprone-macro-parentheses,readability-identifier-naming)

/// These load the library on first use: the one that TAC_LITERT names, or else ours. They throw on
/// failure.
const Api &api();
const AcceleratorApi &acceleratorApi();
std::string libraryFolder();

/// Throws unless the status is a success.
void check(Status status, const char *action);

} // namespace tac::litert
