"""Quantizes a model with ai-edge-quantizer, as its own guide does.

peer.py MODEL OUT static ALGORITHM SAMPLES.npy
peer.py MODEL OUT dynamic BITS GRANULARITY
"""

import sys

import numpy as np
from ai_edge_quantizer import qtyping, quantizer, recipe
from ai_edge_quantizer.utils import tfl_interpreter_utils


def main(model: str, output: str, mode: str, *settings: str) -> None:
    tool = quantizer.Quantizer(model)
    ranges = None
    if mode == "static":
        algorithm, samples = settings
        tool.load_quantization_recipe(recipe.static_wi8_ai8())
        for op in ("CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED"):
            tool.add_static_config(".*", op, 8, 8, algorithm_key=algorithm)
        for end in (qtyping.TFLOperationName.INPUT, qtyping.TFLOperationName.OUTPUT):
            tool.update_quantization_recipe(".*", end, algorithm_key="no_quantize")
        interpreter = tfl_interpreter_utils.create_tfl_interpreter(model, allocate_tensors=False)
        ((key, ends),) = interpreter.get_signature_list().items()
        ranges = tool.calibrate({key: [{ends["inputs"][0]: each} for each in np.load(samples)]})
    else:
        granularity = qtyping.QuantGranularity[settings[1]]
        tool.add_dynamic_config(".*", "FULLY_CONNECTED", int(settings[0]), granularity)
    tool.quantize(ranges, serialize_to_path=output, enable_progress_report=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
