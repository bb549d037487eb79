/* The C interface between tac-driver and a backend. It stands alone: no LLVM, no MLIR, no C++.
 *
 * A plugin is a shared library that exports tacGetPlugin. The rules for all that follows:
 *  - A struct starts with its `size`, the end of its last field, and only ever grows. Where a
 * comment says so, an older driver lacks a field: read it only if TAC_HAS says that it is there.
 *  - What the driver passes is read-only and lasts for the call, unless a comment says otherwise.
 *  - Strings end in a NUL and are never null. Times are microseconds and sizes are bytes.
 *  - No exception may leave a call. Calls on one device may come from several threads at once,
 *    except that each executable is used by one thread at a time.
 *  - The same question must get the same answer: the driver asks once and remembers.
 */
#ifndef TAC_PLUGIN_H
#define TAC_PLUGIN_H

/* NOLINTBEGIN(modernize-*,performance-enum-size,readability-identifier-naming) */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TAC_ABI_VERSION 1

#define TAC_END_OF(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))
#define TAC_HAS(type, object, field) ((object)->size >= TAC_END_OF(type, field))

typedef enum TacStatus {
  TAC_OK = 0,
  TAC_REFUSED = 1, /* The device cannot do this, and the message says why. */
  TAC_FAILED = 2   /* Something broke. The driver stops and shows the message. */
} TacStatus;

/* Takes the text that goes with TAC_REFUSED or TAC_FAILED. `set` copies it. */
typedef struct TacMessage {
  size_t size;
  void (*set)(struct TacMessage *self, const char *text);
} TacMessage;

/* Element types, numbered as TensorType is in the .tflite schema. Others may occur. */
enum {
  TAC_FLOAT32 = 0,
  TAC_FLOAT16 = 1,
  TAC_INT32 = 2,
  TAC_UINT8 = 3,
  TAC_INT64 = 4,
  TAC_STRING = 5,
  TAC_BOOL = 6,
  TAC_INT16 = 7,
  TAC_INT8 = 9,
  TAC_INT4 = 17
};

enum {
  TAC_TENSOR_CONSTANT = 1,  /* Known before the model runs. */
  TAC_TENSOR_RESIZABLE = 2, /* Has a dynamic size; `shape` has the size that is planned for. */
  TAC_TENSOR_QUANTIZED = 4,
  TAC_TENSOR_SPARSE = 8,
  TAC_TENSOR_VARIABLE = 16
};

typedef struct TacTensor {
  size_t size;
  int32_t type;
  uint32_t flags;
  const int64_t *shape;
  size_t rank;
  int64_t bytes;
  /* The data as a .tflite file holds it, maybe unaligned. Null unless the tensor is a dense
   * constant, and also while the driver is only considering whether to quantize it. */
  const void *data;
  /* One pair for the tensor, or one for each index of `quantized_axis`; none for blocks. While the
   * driver is only considering a precision, the count is right and the values are provisional. */
  const float *scales;
  const int64_t *zero_points;
  size_t scale_count;
  int32_t quantized_axis;
} TacTensor;

/* An option of an op, named as in the .tflite schema. An enum has both a number and a text. */
typedef struct TacAttribute {
  size_t size;
  const char *name;
  const double *numbers;
  size_t number_count;
  const char *text;
  size_t text_bytes;
} TacAttribute;

typedef struct TacOp {
  size_t size;
  const char *name;        /* "CONV_2D"; "CUSTOM"; "STABLEHLO_COMPOSITE" for a vendor's op. */
  const char *custom_code; /* The name of a custom op or of a vendor's op; otherwise empty. */
  int32_t version;
  const char *precision;          /* f32, fp16, hybrid, int8, uint8, int16x8 or plain. */
  const TacTensor *const *inputs; /* Null for an absent operand. */
  size_t input_count;
  const TacTensor *const *outputs;
  size_t output_count;
  const TacAttribute *const *attributes;
  size_t attribute_count;
  double macs;          /* Multiply-accumulates; for element-wise ops, elements. */
  double traffic_bytes; /* Read and written, weights included. */

  /* Gives a .tflite file that holds this op alone, for a compiler that judges whole models. It is
   * aligned to 64 bytes. Null if the op cannot stand alone. Test for it with TAC_HAS. */
  const void *(*as_model)(const struct TacOp *self, size_t *bytes);

  /* Null except under `tac-driver check`. Tell it the name of an op or option that did not match,
   * and the check reports those that look misspelled. Test for it with TAC_HAS. */
  void (*missed_name)(const struct TacOp *self, const char *name, size_t bytes);
} TacOp;

/* An op's cost by the spec, which is the sum of the three. */
typedef struct TacSpecCost {
  size_t size;
  double fixed_us;
  double compute_us;
  double memory_us;
} TacSpecCost;

/* Ops that run one after another on a device, with no other device in between. Tensors are
 * numbered from 0 to tensor_count - 1; a constant or absent operand has the number -1. */
typedef struct TacSubgraph {
  size_t size;
  size_t op_count;
  const TacOp *const *ops;
  const double *op_costs_us; /* 0 for an op that the spec fuses into another. */
  const int32_t *const *op_inputs;
  const int32_t *const *op_outputs;
  size_t tensor_count;
  const int32_t *outputs; /* The tensors that are read after the subgraph ends. */
  size_t output_count;
} TacSubgraph;

/* The device that a YAML spec describes. It lasts until `destroy`. */
typedef struct TacSpec {
  size_t size;
  const char *name;
  const char *const *option_names; /* The spec's `options`. */
  const char *const *option_values;
  size_t option_count;

  /* Test for these with TAC_HAS. */
  const char *path;     /* Of the YAML file. */
  const char *delegate; /* The path of its `delegate`; otherwise empty. */
} TacSpec;

/* A tensor going into or coming out of a run. */
typedef struct TacBuffer {
  size_t size;
  int32_t type;
  const int64_t *shape;
  size_t rank;
  const void *data; /* Null for an output that the backend cannot read back. */
  size_t bytes;
} TacBuffer;

typedef struct TacModel {
  size_t size;
  const void
      *data; /* A .tflite file, aligned to 64 bytes. After `load`, it lasts until `unload`. */
  size_t bytes;
  size_t signature; /* Which of its signatures to run; 0 if it has none. */
  int32_t threads;

  int32_t fp16; /* Whether the plan has its float ops in 16 bits. Test for it with TAC_HAS. */

  /* Test for these with TAC_HAS. The first is what `compile` made of this same model, if the
   * compiled file carries it, and otherwise null. It is aligned and lasts like `data`. It may come
   * from another release of the plugin, which then compiles `data` instead. */
  const void *blob;
  size_t blob_bytes;
  /* The types and shapes that runs are planned to have, without data. The count is 0 if they are
   * the file's own. A run may still bring other shapes. */
  const TacBuffer *const *planned_inputs;
  size_t planned_input_count;
} TacModel;

/* Memory of the caller's that takes one output. It is aligned for the output's type. */
typedef struct TacDestination {
  size_t size;
  void *data;
  size_t bytes;
} TacDestination;

/* Takes what a vendor's compiler made of a partition. `set` copies it. */
typedef struct TacBlob {
  size_t size;
  void (*set)(struct TacBlob *self, const void *data, size_t bytes);
} TacBlob;

typedef struct TacDevice TacDevice;         /* Whatever the plugin likes. */
typedef struct TacExecutable TacExecutable; /* Likewise. */

/* Any function may be null, which leaves the answer to the spec. */
typedef struct TacPlugin {
  size_t size;
  uint32_t abi_version;
  const char *name; /* What specs give as their `plugin`. */

  /* Called once for each spec in use. */
  TacStatus (*create)(const TacSpec *spec, TacDevice **device, TacMessage *message);
  void (*destroy)(TacDevice *device);

  /* Asked only about ops that the spec admits. */
  TacStatus (*check_op)(TacDevice *device, const TacOp *op, TacMessage *message);

  /* Each `cost_us` holds the spec's answer on entry, and must end finite and not negative. */
  TacStatus (*op_cost)(TacDevice *device, const TacOp *op, const TacSpecCost *by_spec,
                       double *cost_us, TacMessage *message);
  TacStatus (*function_cost)(TacDevice *device, const TacSubgraph *subgraph, double *cost_us,
                             TacMessage *message);
  /* Asked of the device whose spec declares the link, for both directions. */
  TacStatus (*switch_cost)(TacDevice *device, const char *from, const char *to, int64_t bytes,
                           double *cost_us, TacMessage *message);

  /* Execution: all three or none. `load` refuses if the device cannot execute here. Buffers are in
   * the order of the subgraph's inputs and outputs. The executable owns the outputs, which last
   * until its next run. */
  TacStatus (*load)(TacDevice *device, const TacModel *model, TacExecutable **executable,
                    TacMessage *message);
  TacStatus (*run)(TacExecutable *executable, const TacBuffer *const *inputs, size_t input_count,
                   const TacBuffer *const **outputs, size_t *output_count, TacMessage *message);
  void (*unload)(TacExecutable *executable);

  /* Passes the MLIR text of a function library to `text`. TAC_REFUSED leaves it to the spec. */
  TacStatus (*quantized_library)(TacDevice *device, const char *method, const char *opset,
                                 TacMessage *text);
  /* Likewise for PDL patterns and IRDL dialects, in one text. */
  TacStatus (*transformations)(TacDevice *device, TacMessage *text);

  /* Compiles one partition. If it refuses, the driver finds the ops at fault by offering parts of
   * the partition, and places them elsewhere. */
  TacStatus (*compile)(TacDevice *device, const TacModel *partition, TacBlob *blob,
                       TacMessage *message);

  /* Not zero if `run` only stands in for the hardware. Its times are then never the device's. */
  int32_t (*is_simulated)(TacDevice *device);
  /* What the last run took on the device, without moving its inputs and outputs; negative if that
   * is not known. The driver then times the whole call. */
  double (*last_run_us)(TacExecutable *executable);

  /* Like `run`, but writes the outputs to the caller's memory, which has their exact sizes. It may
   * refuse before it changes any state, and the caller then copies them from `run`. */
  TacStatus (*run_into)(TacExecutable *executable, const TacBuffer *const *inputs,
                        size_t input_count, const TacDestination *const *outputs,
                        size_t output_count, TacMessage *message);
  /* Says whether the device takes a whole partition, more quickly than `compile` would. A refusal
   * is handled like one from `compile`, which is then called only for blobs that are saved. */
  TacStatus (*check_graph)(TacDevice *device, const TacModel *partition, TacMessage *message);
  /* Passes to `text` all that the answers of `check_graph` and `compile` depend on beyond the
   * plugin's file and the spec's options, such as the release of the vendor's library. The driver
   * then remembers those answers on disk. TAC_REFUSED forbids that. */
  TacStatus (*version)(TacDevice *device, TacMessage *text);
  /* Not zero if compiled files are to carry the blobs of `compile`, for `load`. */
  int32_t (*loads_blobs)(TacDevice *device);
} TacPlugin;

#define TAC_PLUGIN_SIZE TAC_END_OF(TacPlugin, loads_blobs)

/* Gives a table that lasts as long as the library, for `driver_abi_version` or an earlier one. */
__attribute__((visibility("default"))) const TacPlugin *tacGetPlugin(uint32_t driver_abi_version);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,performance-enum-size,readability-identifier-naming) */

#endif
