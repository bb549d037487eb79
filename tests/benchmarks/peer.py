"""Quantizes a model with ai-edge-quantizer, as its own guide does.

peer.py MODEL OUT static ALGORITHM SAMPLES.npy [ACTIVATION_BITS]
peer.py MODEL OUT dynamic|weight-only BITS GRANULARITY
peer.py MODEL OUT fp16
"""

import sys

import numpy as np
from ai_edge_quantizer import qtyping, quantizer, recipe
from ai_edge_quantizer.utils import tfl_interpreter_utils

WEIGHTED = ("CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED")


def main(model: str, output: str, mode: str, *settings: str) -> None:
    tool = quantizer.Quantizer(model)
    ranges = None
    if mode == "static":
        algorithm, samples, bits = [*settings, "8"][:3]
        tool.load_quantization_recipe(getattr(recipe, f"static_wi8_ai{bits}")())
        for op in WEIGHTED:
            tool.add_static_config(".*", op, int(bits), 8, algorithm_key=algorithm)
        for end in (qtyping.TFLOperationName.INPUT, qtyping.TFLOperationName.OUTPUT):
            tool.update_quantization_recipe(".*", end, algorithm_key="no_quantize")
        interpreter = tfl_interpreter_utils.create_tfl_interpreter(model, allocate_tensors=False)
        ((key, ends),) = interpreter.get_signature_list().items()
        ranges = tool.calibrate({key: [{ends["inputs"][0]: each} for each in np.load(samples)]})
    elif mode == "fp16":
        tool.add_weight_only_config(".*", "*", 16, algorithm_key="float_casting")
    else:
        add = tool.add_dynamic_config if mode == "dynamic" else tool.add_weight_only_config
        add(".*", "*", int(settings[0]), qtyping.QuantGranularity[settings[1]])
    tool.quantize(ranges, serialize_to_path=output, enable_progress_report=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
