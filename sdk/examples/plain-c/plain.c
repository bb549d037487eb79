/* A backend on the C interface alone: a float vector unit that cannot broadcast. */

#include <tac/plugin.h>

static TacStatus checkOp(TacDevice *device, const TacOp *op, TacMessage *message) {
  (void)device;
  for (size_t index = 0; index < op->input_count; ++index) {
    if (op->inputs[index] && op->inputs[index]->bytes != op->outputs[0]->bytes) {
      message->set(message, "it does not broadcast");
      return TAC_REFUSED;
    }
  }
  return TAC_OK;
}

/* It has no state, so it needs no `create`. All that is left out follows the spec. */
const TacPlugin *tacGetPlugin(uint32_t driver_abi_version) {
  static const TacPlugin table = {.size = TAC_PLUGIN_SIZE,
                                  .abi_version = TAC_ABI_VERSION,
                                  .name = "plain",
                                  .check_op = checkOp};
  (void)driver_abi_version;
  return &table;
}
