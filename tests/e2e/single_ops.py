"""A small float model for each operator that has an integer kernel, and its other forms."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from models import Graph, Op, decode, encode, make, op_names, storage_of
from runtime import Array, Model

IMAGE = [1, 6, 6, 8]
RELU, VALID = 1, 1
Builder = Callable[[Graph], Sequence[int]]


def normal(*shape: int) -> Array:
    return np.random.default_rng(sum(shape)).normal(0, 0.3, shape)


def simple(
    name: str,
    result: Sequence[int] = IMAGE,
    *integers: Any,
    inputs: Sequence[Sequence[int]] = (IMAGE,),
    weights: Sequence[Array] = (),
    options: Any = None,
    dtype: Any = np.float32,
    results: int = 1,
) -> tuple[str, Builder]:
    """Operands are the float inputs, then the float constants, then the integer ones."""

    def build(graph: Graph) -> Sequence[int]:
        operands = [
            *map(graph.input, inputs),
            *map(graph.constant, weights),
            *map(graph.integers, integers),
        ]
        outputs = [graph.tensor(result, dtype) for _ in range(results)]
        graph.add(getattr(Op, name), operands, outputs, options)
        return outputs

    return name, build


def transpose_conv(graph: Graph) -> Sequence[int]:
    shape = [1, 12, 12, 4]
    operands = [
        graph.integers(shape),
        graph.constant(normal(4, 2, 2, 8)),
        graph.input(IMAGE),
        graph.constant(normal(4)),
    ]
    return [
        graph.op(
            Op.TRANSPOSE_CONV, operands, shape, make("TransposeConvOptions", strideW=2, strideH=2)
        )
    ]


def split(graph: Graph) -> Sequence[int]:
    outputs = [graph.tensor([1, 6, 6, 4]) for _ in range(2)]
    graph.add(
        Op.SPLIT,
        [graph.integers(3), graph.input(IMAGE)],
        outputs,
        make("SplitOptions", numSplits=2),
    )
    return outputs


def top_k(graph: Graph) -> Sequence[int]:
    values, indices = graph.tensor([1, 6, 6, 3]), graph.tensor([1, 6, 6, 3], np.int32)
    graph.add(Op.TOPK_V2, [graph.input(IMAGE), graph.integers(3)], [values, indices])
    return [values]


def select(code: int) -> Builder:
    return lambda g: [
        g.op(code, [g.constant(normal(*IMAGE) > 0, bool), g.input(IMAGE), g.input(IMAGE)])
    ]


def pad_v2(graph: Graph) -> Sequence[int]:
    operands = [graph.input(IMAGE), graph.integers(PADDING), graph.constant(-1.5)]
    return [graph.op(Op.PADV2, operands, PADDED)]


def fill(graph: Graph) -> Sequence[int]:
    return [graph.op(Op.FILL, [graph.integers([2, 3]), graph.input([])], [2, 3])]


def positive(code: int) -> Builder:
    """For ops that need inputs above zero."""

    def build(graph: Graph) -> Sequence[int]:
        size = graph.op(Op.ABS, [graph.input(IMAGE)])
        shifted = graph.op(Op.ADD, [size, graph.constant(0.5)], options=make("AddOptions"))
        return [graph.op(code, [shifted])]

    return build


PADDING, PADDED = [[0, 0], [1, 1], [2, 0], [0, 0]], [1, 8, 8, 8]
TWO = (IMAGE, IMAGE)
STEP = {"strideW": 1, "strideH": 1, "fusedActivationFunction": RELU}
POOL = make("Pool2DOptions", padding=VALID, strideW=2, strideH=2, filterWidth=2, filterHeight=2)
UNARY = "ABS ELU EXP GELU HARD_SWISH LOGISTIC LOG_SOFTMAX RELU RELU6 RELU_0_TO_1 RELU_N1_TO_1 TANH"
COMPARISONS = "EQUAL NOT_EQUAL LESS LESS_EQUAL GREATER GREATER_EQUAL"

BUILDERS: dict[str, Builder] = dict(
    [
        *(simple(name) for name in UNARY.split()),
        *((name, positive(getattr(Op, name))) for name in ("LOG", "SQRT", "RSQRT")),
        *(simple(name, inputs=TWO) for name in ("MAXIMUM", "MINIMUM", "SQUARED_DIFFERENCE")),
        *(simple(name, inputs=TWO, dtype=bool) for name in COMPARISONS.split()),
        *(
            simple(n, inputs=(IMAGE, [8]), options=make(f"{n.title()}Options"))
            for n in ("ADD", "SUB", "MUL")
        ),
        *(
            simple(n, [1, 8], [1, 2], options=make("ReducerOptions"))
            for n in ("MEAN", "SUM", "REDUCE_MAX", "REDUCE_MIN")
        ),
        *(simple(name, [1, 3, 3, 8], options=POOL) for name in ("AVERAGE_POOL_2D", "MAX_POOL_2D")),
        *(
            simple(name, [1, 12, 12, 8], [12, 12])
            for name in ("RESIZE_BILINEAR", "RESIZE_NEAREST_NEIGHBOR")
        ),
        *((name, select(getattr(Op, name))) for name in ("SELECT", "SELECT_V2")),
        simple(
            "ARG_MAX", [1, 6, 6], 3, dtype=np.int32, options=make("ArgMaxOptions", outputType=2)
        ),
        simple(
            "ARG_MIN", [1, 6, 6], 3, dtype=np.int32, options=make("ArgMinOptions", outputType=2)
        ),
        simple(
            "BATCH_MATMUL",
            [1, 6, 6, 5],
            inputs=(IMAGE, [1, 6, 8, 5]),
            options=make("BatchMatMulOptions"),
        ),
        simple("BATCH_TO_SPACE_ND", [1, 6, 6, 8], [2, 2], [[0, 0], [0, 0]], inputs=([4, 3, 3, 8],)),
        simple("BROADCAST_TO", [2, 6, 6, 8], [2, 6, 6, 8]),
        simple(
            "CONCATENATION", [1, 6, 6, 16], inputs=TWO, options=make("ConcatenationOptions", axis=3)
        ),
        simple(
            "CONV_2D",
            [1, 6, 6, 4],
            weights=(normal(4, 3, 3, 8), normal(4)),
            options=make("Conv2DOptions", **STEP),
        ),
        simple(
            "DEPTHWISE_CONV_2D",
            weights=(normal(1, 3, 3, 8), normal(8)),
            options=make("DepthwiseConv2DOptions", depthMultiplier=1, **STEP),
        ),
        simple("DEPTH_TO_SPACE", [1, 12, 12, 2], options=make("DepthToSpaceOptions", blockSize=2)),
        simple("DYNAMIC_UPDATE_SLICE", IMAGE, [0, 1, 1, 0], inputs=(IMAGE, [1, 2, 2, 8])),
        simple("EXPAND_DIMS", [1, *IMAGE], 0),
        simple(
            "FULLY_CONNECTED",
            [36, 5],
            weights=(normal(5, 8), normal(5)),
            options=make("FullyConnectedOptions"),
        ),
        simple("GATHER", [1, 2, 6, 8], [4, 0], options=make("GatherOptions", axis=1)),
        simple("GATHER_ND", [2, 6, 8], [[0, 4], [0, 1]]),
        simple("L2_NORMALIZATION", options=make("L2NormOptions")),
        simple("LEAKY_RELU", options=make("LeakyReluOptions", alpha=0.2)),
        simple("MATRIX_SET_DIAG", inputs=(IMAGE, [1, 6, 6])),
        simple("MIRROR_PAD", PADDED, PADDING, options=make("MirrorPadOptions")),
        simple("PACK", [2, *IMAGE], inputs=TWO, options=make("PackOptions", valuesCount=2)),
        simple("PAD", PADDED, PADDING),
        simple("PRELU", weights=(normal(1, 1, 8),)),
        simple("RANK", [], dtype=np.int32),
        simple("RESHAPE", [36, 8], [36, 8]),
        simple("REVERSE_V2", IMAGE, [1]),
        simple("SHAPE", [4], dtype=np.int32, options=make("ShapeOptions", outType=2)),
        simple("SLICE", [1, 2, 6, 8], [0, 1, 0, 0], [1, 2, 6, 8]),
        simple("SOFTMAX", options=make("SoftmaxOptions", beta=1)),
        simple("SPACE_TO_BATCH_ND", [4, 3, 3, 8], [2, 2], [[0, 0], [0, 0]]),
        simple("SPACE_TO_DEPTH", [1, 3, 3, 32], options=make("SpaceToDepthOptions", blockSize=2)),
        simple(
            "SPLIT_V",
            [1, 6, 6, 4],
            [4, 4],
            3,
            options=make("SplitVOptions", numSplits=2),
            results=2,
        ),
        simple("SQUEEZE", [6, 6, 8], options=make("SqueezeOptions", squeezeDims=[0])),
        simple(
            "STRIDED_SLICE",
            [1, 3, 6, 8],
            [0] * 4,
            IMAGE,
            [1, 2, 1, 1],
            options=make("StridedSliceOptions"),
        ),
        simple("TILE", [2, 6, 6, 8], [2, 1, 1, 1]),
        simple("TRANSPOSE", [1, 8, 6, 6], [0, 3, 1, 2]),
        simple("UNPACK", [6, 6, 8], options=make("UnpackOptions", num=1)),
        ("FILL", fill),
        ("PADV2", pad_v2),
        ("SPLIT", split),
        ("TOPK_V2", top_k),
        ("TRANSPOSE_CONV", transpose_conv),
    ]
)


def model_of(name: str) -> bytes:
    graph = Graph()
    return graph.finish(*BUILDERS[name](graph))


# The operands that are weights and bias.
WEIGHTED = {
    "CONV_2D": (1, 2),
    "DEPTHWISE_CONV_2D": (1, 2),
    "FULLY_CONNECTED": (1, 2),
    "TRANSPOSE_CONV": (1, 3),
    "BATCH_MATMUL": (1, None),
}
ACTIVATIONS = {"int8": np.int8, "uint8": np.uint8, "int16x8": np.int16}
# The range of the results of ops whose kernels fix it: its width, and where zero lies in it.
FIXED = {
    "LOGISTIC": (1, 0.0),
    "SOFTMAX": (1, 0.0),
    "TANH": (2, 0.5),
    "L2_NORMALIZATION": (2, 0.5),
    "LOG_SOFTMAX": (16, 255 / 256),
}


def retype(model: Any, index: int, dtype: Any, scale: Any, zero: int = 0, axis: int = 0) -> None:
    """Makes a float tensor a quantized one, with one scale or a list of them."""
    tensor = model.subgraphs[0].tensors[index]
    scales = np.atleast_1d(scale).tolist()
    tensor.type = storage_of(dtype)
    tensor.quantization = make(
        "QuantizationParameters",
        scale=scales,
        zeroPoint=[zero] * len(scales),
        quantizedDimension=axis if len(scales) > 1 else 0,
    )
    if (data := model.buffers[tensor.buffer].data) is not None:
        steps = np.frombuffer(data, np.float32) / scales[0]
        values = (np.clip(np.round(steps), -127, 127) + zero).astype(dtype)
        model.buffers.append(make("Buffer", data=values.view(np.uint8)))
        tensor.buffer = len(model.buffers) - 1


def at_precision(file: bytes, precision: str, per_channel: bool = True) -> bytes:
    """A float model at a precision, with scales that suit its kernels but not its values."""
    model = decode(file)
    graph = model.subgraphs[0]
    dtype = ACTIVATIONS.get(precision)
    step, zero = 2.0 ** (-12 if dtype is np.int16 else -4), 128 if dtype is np.uint8 else 0
    for name, op in zip(op_names(file), graph.operators, strict=True):
        weights, bias = WEIGHTED.get(name, (None, None))
        is_matrix = name == "BATCH_MATMUL"
        if weights and (precision == "hybrid" or dtype and not is_matrix):
            shape = graph.tensors[op.inputs[weights]].shape
            axis = 3 if name == "DEPTHWISE_CONV_2D" else 0
            count = shape[axis] if per_channel and not zero and not is_matrix else 1
            scales = np.full(count, 2.0**-7)
            retype(model, op.inputs[weights], np.uint8 if zero else np.int8, scales, zero, axis)
            if dtype and bias and bias < len(op.inputs) and op.inputs[bias] >= 0:
                wide = np.int64 if dtype is np.int16 else np.int32
                retype(model, op.inputs[bias], wide, scales * step)
        if dtype and name in FIXED:
            width, share = FIXED[name]
            if dtype is np.int16:
                retype(model, op.outputs[0], dtype, 2.0**-15)
            else:
                retype(model, op.outputs[0], dtype, width / 256, round(share * 256) - 128 + zero)
        if hasattr(op.builtinOptions, "potScaleInt16"):
            op.builtinOptions.potScaleInt16 = False
    for index, tensor in enumerate(graph.tensors):
        if dtype and tensor.type == storage_of(np.float32):
            retype(model, index, dtype, step, zero)
    return encode(model)


def on_xnnpack(file: bytes) -> list[bool]:
    """For each op of the first subgraph, whether LiteRT gives it to XNNPACK."""
    ops = decode(file).subgraphs[0].operators
    makers = {tensor: index for index, op in enumerate(ops) for tensor in op.outputs}
    taken = set()
    for node in Model(file).interpreter._get_ops_details():
        due = list(node["outputs"]) if node["op_name"] == "DELEGATE" else []
        while due:
            tensor = due.pop()
            if tensor in makers and tensor not in node["inputs"] and makers[tensor] not in taken:
                taken.add(makers[tensor])
                due.extend(ops[makers[tensor]].inputs)
    return [index in taken for index in range(len(ops))]
