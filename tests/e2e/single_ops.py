"""A small float model for each operator that has an integer kernel."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from models import Graph, Op, make
from runtime import Array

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
