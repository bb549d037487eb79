/* A plugin in plain C, built once for each fault. Without one, it halves every cost. */

#include "tac/plugin.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

#define FAULT_NONE 0
#define FAULT_ABI 1
#define FAULT_CREATE 2
#define FAULT_CRASH 3
#define FAULT_NAN_COST 4
#define FAULT_UNRELATED 5
#define FAULT_SHORT_TABLE 6
#define FAULT_MISSING_SYMBOL 7
#define FAULT_MISSING_LIBRARY 8

#if FAULT == FAULT_UNRELATED

__attribute__((constructor)) static void neverRuns(void) { abort(); }

#else

void definedNowhere(void);

/* Lies beyond the size of a short table, so it must not be called. */
static TacStatus transformations(TacDevice *device, TacMessage *text) {
  (void)device;
  (void)text;
  abort();
}

static TacStatus create(const TacSpec *spec, TacDevice **device, TacMessage *message) {
  (void)spec;
  (void)device;
  message->set(message, "no board is attached");
  return FAULT == FAULT_CREATE ? TAC_FAILED : TAC_OK;
}

static TacStatus opCost(TacDevice *device, const TacOp *op, const TacSpecCost *bySpec,
                        double *costUs, TacMessage *message) {
  (void)device;
  (void)op;
  (void)bySpec;
  (void)message;
#if FAULT == FAULT_MISSING_SYMBOL
  definedNowhere();
#endif
  if (FAULT == FAULT_CRASH)
    (void)raise(SIGSEGV);
  *costUs = FAULT == FAULT_NAN_COST ? NAN : *costUs / 2;
  return TAC_OK;
}

const TacPlugin *tacGetPlugin(uint32_t driver_abi_version) {
  (void)driver_abi_version;
  static const TacPlugin table = {
      .size =
          FAULT == FAULT_SHORT_TABLE ? TAC_END_OF(TacPlugin, quantized_library) : TAC_PLUGIN_SIZE,
      .abi_version = FAULT == FAULT_ABI ? 99 : TAC_ABI_VERSION,
      .name = "faulty",
      .create = create,
      .op_cost = opCost,
      .transformations = FAULT == FAULT_SHORT_TABLE ? transformations : NULL};
  return &table;
}

#endif
