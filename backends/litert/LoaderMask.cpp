#include "litert/LoaderMask.h"

#include "tflite_generated.h"

namespace tac::litert {

std::vector<Span> bytesToMask(const schema::Model &model, const void *file) {
  std::vector<Span> spans;
  const auto mask = [&](const void *address, size_t bytes) {
    spans.push_back(
        {static_cast<size_t>(static_cast<const char *>(address) - static_cast<const char *>(file)),
         bytes});
  };
  const auto maskField = [&](const void *table, flatbuffers::voffset_t field) {
    if (const uint8_t *address =
            static_cast<const flatbuffers::Table *>(table)->GetAddressOf(field))
      mask(address, 1);
  };
  // A vector starts with its length.
  const auto maskVector = [&](const auto *vector) {
    if (vector && vector->size() > 0)
      mask(vector, sizeof(flatbuffers::uoffset_t));
  };
  for (const schema::SubGraph *graph : *model.subgraphs()) {
    for (const schema::Tensor *tensor : *graph->tensors()) {
      if (tensor->is_variable())
        maskField(tensor, schema::Tensor::VT_IS_VARIABLE);
      maskVector(tensor->variant_tensors());
    }
    if (!graph->operators())
      continue;
    for (const schema::Operator *op : *graph->operators()) {
      maskVector(op->intermediates());
      maskVector(op->mutating_variable_inputs());
    }
  }
  return spans;
}

} // namespace tac::litert
