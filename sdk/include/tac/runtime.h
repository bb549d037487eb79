/* Runs a compiled model by its plan, each partition on the plugin of its device.
 *
 * Link libtac_runtime.so. A call that can fail returns TAC_OK or TAC_FAILED, and tacLastError then
 * says why. A runtime is used by one thread at a time.
 */
#ifndef TAC_RUNTIME_H
#define TAC_RUNTIME_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming) */
#include "tac/plugin.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TAC_EXPORT __attribute__((visibility("default")))

typedef struct TacRuntime TacRuntime;

typedef struct TacRuntimeOptions {
  size_t size; /* TAC_RUNTIME_OPTIONS_SIZE. */
  /* Folders with colons between them. Null means those of TAC_PLUGIN_PATH. The folder tac/plugins
   * beside the library is searched last. */
  const char *plugin_folders;
  int32_t threads; /* For each backend; 0 means 1. */
} TacRuntimeOptions;

#define TAC_RUNTIME_OPTIONS_SIZE TAC_END_OF(TacRuntimeOptions, threads)

/* An input or output, with the shape that the file gives it. */
typedef struct TacPort {
  size_t size;
  const char *name; /* Its name in the signature, or else that of its tensor. */
  int32_t type;
  const int64_t *shape;
  size_t rank;
  float scale; /* 0 unless it is quantized. */
  int64_t zero_point;
} TacPort;

typedef struct TacPartition {
  size_t size;
  const char *device;   /* Where the plan puts it. */
  const char *fallback; /* Why it runs on the host instead; empty if it does not. */
  size_t op_count;
  double last_run_us; /* The time of its backend's last call. */
} TacPartition;

/* An entry point. Inputs and outputs are in the order of its subgraph's. */
typedef struct TacSignature {
  size_t size;
  const char *key; /* Empty for a model without signatures. */
  const TacPort *const *inputs;
  size_t input_count;
  const TacPort *const *outputs;
  size_t output_count;
  const TacPartition *const *partitions; /* In running order. */
  size_t partition_count;
} TacSignature;

/* Checks a compiled file and loads all its partitions. `options` may be null. The caller owns the
 * result until tacRuntimeDestroy. `data` is copied. */
TAC_EXPORT TacStatus tacRuntimeCreate(const void *data, size_t bytes,
                                      const TacRuntimeOptions *options, TacRuntime **runtime);
TAC_EXPORT TacStatus tacRuntimeCreateFromFile(const char *path, const TacRuntimeOptions *options,
                                              TacRuntime **runtime);
TAC_EXPORT void tacRuntimeDestroy(TacRuntime *runtime);

/* Null past the last one. It lasts as long as the runtime. */
TAC_EXPORT const TacSignature *tacRuntimeGetSignature(const TacRuntime *runtime, size_t index);

/* Runs one signature. The runtime owns the outputs, which last until that signature's next run. */
TAC_EXPORT TacStatus tacRuntimeRun(TacRuntime *runtime, size_t signature,
                                   const TacBuffer *const *inputs, size_t input_count,
                                   const TacBuffer *const **outputs, size_t *output_count);

/* Why the last call on this thread failed. It lasts until the next failure on this thread. */
TAC_EXPORT const char *tacLastError(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
