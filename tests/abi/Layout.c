/* Where each field of ABI version 1 lies on 64-bit machines. Lines may be added, and never changed.
 */

#include "tac/plugin.h"

/* NOLINTBEGIN(bugprone-sizeof-expression) */
#define FIELD(type, field, offset, bytes)                                                          \
  _Static_assert(offsetof(type, field) == (offset) &&                                              \
                     TAC_END_OF(type, field) == (offset) + (bytes),                                \
                 #type "." #field " has moved")

FIELD(TacMessage, size, 0, 8);
FIELD(TacMessage, set, 8, 8);
FIELD(TacTensor, size, 0, 8);
FIELD(TacTensor, type, 8, 4);
FIELD(TacTensor, flags, 12, 4);
FIELD(TacTensor, shape, 16, 8);
FIELD(TacTensor, rank, 24, 8);
FIELD(TacTensor, bytes, 32, 8);
FIELD(TacTensor, data, 40, 8);
FIELD(TacTensor, scales, 48, 8);
FIELD(TacTensor, zero_points, 56, 8);
FIELD(TacTensor, scale_count, 64, 8);
FIELD(TacTensor, quantized_axis, 72, 4);
FIELD(TacAttribute, size, 0, 8);
FIELD(TacAttribute, name, 8, 8);
FIELD(TacAttribute, numbers, 16, 8);
FIELD(TacAttribute, number_count, 24, 8);
FIELD(TacAttribute, text, 32, 8);
FIELD(TacAttribute, text_bytes, 40, 8);
FIELD(TacOp, size, 0, 8);
FIELD(TacOp, name, 8, 8);
FIELD(TacOp, custom_code, 16, 8);
FIELD(TacOp, version, 24, 4);
FIELD(TacOp, precision, 32, 8);
FIELD(TacOp, inputs, 40, 8);
FIELD(TacOp, input_count, 48, 8);
FIELD(TacOp, outputs, 56, 8);
FIELD(TacOp, output_count, 64, 8);
FIELD(TacOp, attributes, 72, 8);
FIELD(TacOp, attribute_count, 80, 8);
FIELD(TacOp, macs, 88, 8);
FIELD(TacOp, traffic_bytes, 96, 8);
FIELD(TacOp, as_model, 104, 8);
FIELD(TacOp, missed_name, 112, 8);
FIELD(TacSpecCost, size, 0, 8);
FIELD(TacSpecCost, fixed_us, 8, 8);
FIELD(TacSpecCost, compute_us, 16, 8);
FIELD(TacSpecCost, memory_us, 24, 8);
FIELD(TacSubgraph, size, 0, 8);
FIELD(TacSubgraph, op_count, 8, 8);
FIELD(TacSubgraph, ops, 16, 8);
FIELD(TacSubgraph, op_costs_us, 24, 8);
FIELD(TacSubgraph, op_inputs, 32, 8);
FIELD(TacSubgraph, op_outputs, 40, 8);
FIELD(TacSubgraph, tensor_count, 48, 8);
FIELD(TacSubgraph, outputs, 56, 8);
FIELD(TacSubgraph, output_count, 64, 8);
FIELD(TacSpec, size, 0, 8);
FIELD(TacSpec, name, 8, 8);
FIELD(TacSpec, option_names, 16, 8);
FIELD(TacSpec, option_values, 24, 8);
FIELD(TacSpec, option_count, 32, 8);
FIELD(TacSpec, path, 40, 8);
FIELD(TacSpec, delegate, 48, 8);
FIELD(TacBuffer, size, 0, 8);
FIELD(TacBuffer, type, 8, 4);
FIELD(TacBuffer, shape, 16, 8);
FIELD(TacBuffer, rank, 24, 8);
FIELD(TacBuffer, data, 32, 8);
FIELD(TacBuffer, bytes, 40, 8);
FIELD(TacModel, size, 0, 8);
FIELD(TacModel, data, 8, 8);
FIELD(TacModel, bytes, 16, 8);
FIELD(TacModel, signature, 24, 8);
FIELD(TacModel, threads, 32, 4);
FIELD(TacModel, fp16, 36, 4);
FIELD(TacBlob, size, 0, 8);
FIELD(TacBlob, set, 8, 8);
FIELD(TacPlugin, size, 0, 8);
FIELD(TacPlugin, abi_version, 8, 4);
FIELD(TacPlugin, name, 16, 8);
FIELD(TacPlugin, create, 24, 8);
FIELD(TacPlugin, destroy, 32, 8);
FIELD(TacPlugin, check_op, 40, 8);
FIELD(TacPlugin, op_cost, 48, 8);
FIELD(TacPlugin, function_cost, 56, 8);
FIELD(TacPlugin, switch_cost, 64, 8);
FIELD(TacPlugin, load, 72, 8);
FIELD(TacPlugin, run, 80, 8);
FIELD(TacPlugin, unload, 88, 8);
FIELD(TacPlugin, quantized_library, 96, 8);
FIELD(TacPlugin, transformations, 104, 8);
FIELD(TacPlugin, compile, 112, 8);
FIELD(TacPlugin, is_simulated, 120, 8);
FIELD(TacPlugin, last_run_us, 128, 8);
FIELD(TacModel, blob, 40, 8);
FIELD(TacModel, blob_bytes, 48, 8);
FIELD(TacModel, planned_inputs, 56, 8);
FIELD(TacModel, planned_input_count, 64, 8);
FIELD(TacDestination, size, 0, 8);
FIELD(TacDestination, data, 8, 8);
FIELD(TacDestination, bytes, 16, 8);
FIELD(TacPlugin, run_into, 136, 8);
FIELD(TacPlugin, check_graph, 144, 8);
FIELD(TacPlugin, version, 152, 8);
FIELD(TacPlugin, loads_blobs, 160, 8);
/* NOLINTEND(bugprone-sizeof-expression) */

_Static_assert(TAC_ABI_VERSION == 1, "");
_Static_assert(TAC_OK == 0, "");
_Static_assert(TAC_REFUSED == 1, "");
_Static_assert(TAC_FAILED == 2, "");
_Static_assert(TAC_TENSOR_CONSTANT == 1, "");
_Static_assert(TAC_TENSOR_RESIZABLE == 2, "");
_Static_assert(TAC_TENSOR_QUANTIZED == 4, "");
_Static_assert(TAC_TENSOR_SPARSE == 8, "");
_Static_assert(TAC_TENSOR_VARIABLE == 16, "");
