/* ABI version 1 as it was frozen. Never edit this: plugins that were built from it must still load.
 */
/* NOLINTBEGIN */
#ifndef TAC_PLUGIN_H
#define TAC_PLUGIN_H
#include <stddef.h>
#include <stdint.h>
#ifdef __cplusplus
extern "C" {
#endif
#define TAC_ABI_VERSION 1
#define TAC_END_OF(type, field) (offsetof(type, field) + sizeof(((type *)0)->field))
#define TAC_HAS(type, object, field) ((object)->size >= TAC_END_OF(type, field))
typedef enum TacStatus { TAC_OK = 0, TAC_REFUSED = 1, TAC_FAILED = 2 } TacStatus;
typedef struct TacMessage {
  size_t size;
  void (*set)(struct TacMessage *self, const char *text);
} TacMessage;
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
  TAC_TENSOR_CONSTANT = 1,
  TAC_TENSOR_RESIZABLE = 2,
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
  const void *data;
  const float *scales;
  const int64_t *zero_points;
  size_t scale_count;
  int32_t quantized_axis;
} TacTensor;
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
  const char *name;
  const char *custom_code;
  int32_t version;
  const char *precision;
  const TacTensor *const *inputs;
  size_t input_count;
  const TacTensor *const *outputs;
  size_t output_count;
  const TacAttribute *const *attributes;
  size_t attribute_count;
  double macs;
  double traffic_bytes;
  const void *(*as_model)(const struct TacOp *self, size_t *bytes);
} TacOp;
typedef struct TacSpecCost {
  size_t size;
  double fixed_us;
  double compute_us;
  double memory_us;
} TacSpecCost;
typedef struct TacSubgraph {
  size_t size;
  size_t op_count;
  const TacOp *const *ops;
  const double *op_costs_us;
  const int32_t *const *op_inputs;
  const int32_t *const *op_outputs;
  size_t tensor_count;
  const int32_t *outputs;
  size_t output_count;
} TacSubgraph;
typedef struct TacSpec {
  size_t size;
  const char *name;
  const char *const *option_names;
  const char *const *option_values;
  size_t option_count;
  const char *path;
  const char *delegate;
} TacSpec;
typedef struct TacBuffer {
  size_t size;
  int32_t type;
  const int64_t *shape;
  size_t rank;
  const void *data;
  size_t bytes;
} TacBuffer;
typedef struct TacModel {
  size_t size;
  const void *data;
  size_t bytes;
  size_t signature;
  int32_t threads;
  int32_t fp16;
} TacModel;
typedef struct TacBlob {
  size_t size;
  void (*set)(struct TacBlob *self, const void *data, size_t bytes);
} TacBlob;
typedef struct TacDevice TacDevice;
typedef struct TacExecutable TacExecutable;
typedef struct TacPlugin {
  size_t size;
  uint32_t abi_version;
  const char *name;
  TacStatus (*create)(const TacSpec *spec, TacDevice **device, TacMessage *message);
  void (*destroy)(TacDevice *device);
  TacStatus (*check_op)(TacDevice *device, const TacOp *op, TacMessage *message);
  TacStatus (*op_cost)(TacDevice *device, const TacOp *op, const TacSpecCost *by_spec,
                       double *cost_us, TacMessage *message);
  TacStatus (*function_cost)(TacDevice *device, const TacSubgraph *subgraph, double *cost_us,
                             TacMessage *message);
  TacStatus (*switch_cost)(TacDevice *device, const char *from, const char *to, int64_t bytes,
                           double *cost_us, TacMessage *message);
  TacStatus (*load)(TacDevice *device, const TacModel *model, TacExecutable **executable,
                    TacMessage *message);
  TacStatus (*run)(TacExecutable *executable, const TacBuffer *const *inputs, size_t input_count,
                   const TacBuffer *const **outputs, size_t *output_count, TacMessage *message);
  void (*unload)(TacExecutable *executable);
  TacStatus (*quantized_library)(TacDevice *device, const char *method, const char *opset,
                                 TacMessage *text);
  TacStatus (*transformations)(TacDevice *device, TacMessage *text);
  TacStatus (*compile)(TacDevice *device, const TacModel *partition, TacBlob *blob,
                       TacMessage *message);
  int32_t (*is_simulated)(TacDevice *device);
  double (*last_run_us)(TacExecutable *executable);
} TacPlugin;
#define TAC_PLUGIN_SIZE TAC_END_OF(TacPlugin, last_run_us)
__attribute__((visibility("default"))) const TacPlugin *tacGetPlugin(uint32_t driver_abi_version);
#ifdef __cplusplus
}
#endif
#endif
/* NOLINTEND */
