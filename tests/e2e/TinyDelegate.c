/* A TFLite external delegate that takes float32 ADD of equal shapes, without an activation.
 * Its option "offset" is added to each sum, which shows that it ran. */

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* As much of TFLite's C structures as is used here. The package ships no headers. */
typedef struct {
  int size;
  int data[];
} Integers;

typedef struct {
  int type;
  float *data;
  Integers *shape;
  float scale;
  int32_t zeroPoint;
  int allocation;
  size_t bytes;
  char rest[64];
} Tensor;

typedef struct {
  Integers *inputs, *outputs, *intermediates, *temporaries;
  void *userData;
  const int *options;
} Node;

typedef struct Context Context;
typedef struct Delegate Delegate;

typedef struct {
  void *(*init)(Context *, const char *, size_t);
  void (*release)(Context *, void *);
  int (*prepare)(Context *, Node *);
  int (*invoke)(Context *, Node *);
  void *profilingString;
  int32_t code;
  const char *name;
  int version;
  void *external, *asyncKernel;
  uint64_t inPlace;
} Registration;

struct Context {
  size_t tensorCount;
  int (*executionPlan)(Context *, Integers **);
  Tensor *tensors;
  void *implementation, *resizeTensor, *reportError, *addTensors;
  int (*nodeAt)(Context *, int, Node **, Registration **);
  int (*replaceNodes)(Context *, Registration, const Integers *, Delegate *);
};

struct Delegate {
  void *data;
  int (*prepare)(Context *, Delegate *);
  void *copyFromHandle, *copyToHandle, *freeHandle;
  int64_t flags;
  void *opaqueBuilder;
  float offset; /* Ours. */
};

typedef struct {
  const Delegate *delegate;
  const Integers *nodes;
} Parameters;

typedef struct {
  float offset;
  int count;
  int sums[][3]; /* Two operands and a result. */
} Program;

enum { ADD_CODE = 0, DELEGATE_CODE = 51, FLOAT32_TYPE = 1 };

static void *compile(Context *context, const char *buffer, size_t length) {
  (void)length;
  const Parameters *parameters = (const Parameters *)buffer;
  Program *program = malloc(sizeof(Program) + sizeof(int[3]) * parameters->nodes->size);
  program->offset = parameters->delegate->offset;
  program->count = parameters->nodes->size;
  for (int index = 0; index < program->count; ++index) {
    Node *node = NULL;
    Registration *registration = NULL;
    context->nodeAt(context, parameters->nodes->data[index], &node, &registration);
    memcpy(program->sums[index], node->inputs->data, sizeof(int[2]));
    program->sums[index][2] = node->outputs->data[0];
  }
  return program;
}

static void release(Context *context, void *program) {
  (void)context;
  free(program);
}

/* Tensors inside a partition have no memory, so it works one element at a time. */
static int invoke(Context *context, Node *node) {
  const Program *program = node->userData;
  float *inner = calloc(context->tensorCount, sizeof(float));
  for (size_t element = 0, left = 1; left > 0; ++element) {
    left = 0;
    for (int index = 0; index < program->count; ++index) {
      const int *sum = program->sums[index];
      if (element >= context->tensors[sum[2]].bytes / sizeof(float))
        continue;
      ++left;
      inner[sum[2]] = program->offset;
      for (int side = 0; side < 2; ++side) {
        const float *data = context->tensors[sum[side]].data;
        inner[sum[2]] += data ? data[element] : inner[sum[side]];
      }
      if (context->tensors[sum[2]].data)
        context->tensors[sum[2]].data[element] = inner[sum[2]];
    }
  }
  free(inner);
  return 0;
}

static bool takes(const Context *context, const Node *node, const Registration *registration) {
  if (registration->code != ADD_CODE || (node->options && *node->options != 0))
    return false;
  const Tensor *left = &context->tensors[node->inputs->data[0]];
  return left->type == FLOAT32_TYPE &&
         left->bytes == context->tensors[node->inputs->data[1]].bytes &&
         left->bytes == context->tensors[node->outputs->data[0]].bytes;
}

static int prepare(Context *context, Delegate *delegate) {
  Integers *plan = NULL;
  context->executionPlan(context, &plan);
  Integers *taken = calloc(plan->size + 1, sizeof(int));
  for (int index = 0; index < plan->size; ++index) {
    Node *node = NULL;
    Registration *registration = NULL;
    context->nodeAt(context, plan->data[index], &node, &registration);
    if (takes(context, node, registration))
      taken->data[taken->size++] = plan->data[index];
  }
  const Registration kernel = {.init = compile,
                               .release = release,
                               .invoke = invoke,
                               .code = DELEGATE_CODE,
                               .name = "tiny",
                               .version = 1};
  const int status = context->replaceNodes(context, kernel, taken, delegate);
  free(taken);
  return status;
}

/* NOLINTBEGIN(readability-identifier-naming): the names are TFLite's. */
__attribute__((visibility("default"))) Delegate *
tflite_plugin_create_delegate(char **keys, char **values, size_t count,
                              void (*report)(const char *)) {
  if (count > 0 && strcmp(keys[0], "offset") != 0) {
    report("its only option is offset");
    return NULL;
  }
  Delegate *delegate = calloc(1, sizeof(Delegate));
  delegate->prepare = prepare;
  delegate->offset = count > 0 ? strtof(values[0], NULL) : 0;
  return delegate;
}

__attribute__((visibility("default"))) void tflite_plugin_destroy_delegate(Delegate *delegate) {
  free(delegate);
}
/* NOLINTEND(readability-identifier-naming) */
