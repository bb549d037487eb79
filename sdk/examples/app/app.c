/* Runs a compiled model of one float input on zeros, and shows where the time goes. */

#include <tac/runtime.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { RUNS = 100 };

static double nowUs(void) {
  struct timespec now;
  (void)timespec_get(&now, TIME_UTC);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int run(TacRuntime *runtime) {
  const TacSignature *signature = tacRuntimeGetSignature(runtime, 0);
  if (signature->input_count != 1 || signature->output_count == 0) {
    puts("the model needs one input, and an output");
    return 1;
  }
  const TacPort *port = signature->inputs[0];
  size_t bytes = sizeof(float);
  for (size_t axis = 0; axis < port->rank; ++axis)
    bytes *= (size_t)port->shape[axis];
  void *zeros = calloc(1, bytes);
  const TacBuffer input = {sizeof(TacBuffer), TAC_FLOAT32, port->shape, port->rank, zeros, bytes};
  const TacBuffer *inputs[] = {&input};
  const TacBuffer *const *outputs = NULL;
  size_t count = 0;
  TacStatus status = TAC_OK;
  double ownUs = 0;
  for (int turn = 0; turn < RUNS && status == TAC_OK; ++turn) {
    const double startUs = nowUs();
    status = tacRuntimeRun(runtime, 0, inputs, 1, &outputs, &count);
    ownUs = nowUs() - startUs;
  }
  free(zeros);
  if (status != TAC_OK) {
    puts(tacLastError());
    return 1;
  }
  for (size_t index = 0; index < signature->partition_count; ++index) {
    const TacPartition *partition = signature->partitions[index];
    printf("%s: %.1f us%s%s\n", partition->device, partition->last_run_us,
           *partition->fallback ? ", on the host: " : "", partition->fallback);
    ownUs -= partition->last_run_us;
  }
  printf("The runtime itself: %.1f us\n", ownUs);
  printf("%s has %zu bytes\n", signature->outputs[0]->name, outputs[0]->bytes);
  return 0;
}

int main(int count, char **arguments) {
  TacRuntime *runtime = NULL;
  if (count != 2 || tacRuntimeCreateFromFile(arguments[1], NULL, &runtime) != TAC_OK) {
    puts(count == 2 ? tacLastError() : "usage: app MODEL");
    return 1;
  }
  const int status = run(runtime);
  tacRuntimeDestroy(runtime);
  return status;
}
