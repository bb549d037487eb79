// The part of TFLite's classic C interface that a delegate uses. LiteRT's package ships no headers
// and exports none of these functions, so all calls go through the context's pointers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace tac::runtime::tflite {

using Status = int;
constexpr Status ok = 0, error = 1;

/// A length, and then the elements. TFLite releases those that it is given with free().
struct Integers {
  int size;

  std::span<const int> all() const { return {&size + 1, static_cast<size_t>(size)}; }
};

struct Tensor {
  static constexpr int readOnly = 1, dynamic = 4;

  int type;
  void *data;
  Integers *shape;
  float scale;
  int32_t zeroPoint;
  int allocation;
  size_t bytes;
  char unused[64];
};
static_assert(sizeof(void *) != 8 || sizeof(Tensor) == 112);

struct Node {
  Integers *inputs, *outputs, *intermediates, *temporaries;
  void *userData;
};

struct Context;

struct Registration {
  static constexpr int32_t delegateCode = 51;

  void *(*init)(Context *, const char *, size_t);
  void (*release)(Context *, void *);
  Status (*prepare)(Context *, Node *);
  Status (*invoke)(Context *, Node *);
  void *profilingString;
  int32_t code;
  const char *name;
  int version;
  void *external, *asyncKernel;
  uint64_t inPlace;
};

struct Delegate {
  static constexpr int64_t allowsDynamicTensors = 1;

  void *data;
  Status (*prepare)(Context *, Delegate *);
  void *copyFromHandle, *copyToHandle, *freeHandle;
  int64_t flags;
  void *opaqueBuilder;
};

/// What `Registration::init` gets as its buffer.
struct DelegateParameters {
  Delegate *delegate;
  const Integers *nodes;
};

struct Context {
  size_t tensorCount;
  Status (*executionPlan)(Context *, Integers **);
  Tensor *tensors;
  void *implementation;
  Status (*resizeTensor)(Context *, Tensor *, Integers *);
  void (*reportError)(Context *, const char *, ...);
  void *addTensors;
  Status (*nodeAt)(Context *, int, Node **, Registration **);
  Status (*replaceNodes)(Context *, Registration, const Integers *, Delegate *);
  int threads;
  void *externalContexts[2];
  bool allowsHalves;
  void *unused[9];
  Status (*metadata)(const Context *, const char *, const char **, size_t *);
  Status (*acquireSubgraph)(Context *, int, Context **);
  Status (*releaseSubgraph)(Context *, int);
};

} // namespace tac::runtime::tflite
