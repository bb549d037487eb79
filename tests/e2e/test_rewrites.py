"""Each rewrite, on random shapes, axes and types: both forms run, and give the same numbers."""

import numpy as np
import pytest
from models import Graph, Op, make, op_names
from runtime import Model, sqnr_db

RELU = 1


class Case:
    """A graph whose tensors share a random type, and perhaps a dynamic batch."""

    def __init__(self, seed, types):
        self.random = np.random.default_rng(seed)
        self.graph = Graph()
        self.zero_bias = None
        self.dtype = np.dtype(types[seed % len(types)])
        self.quantized = self.dtype.itemsize < 4
        self.dynamic = seed // len(types) % 3 == 2

    def size(self, low=1, high=5):
        return int(self.random.integers(low, high + 1))

    def shape(self, rank):
        return [-1 if self.dynamic and axis == 0 else self.size() for axis in range(rank)]

    def axis(self, axis, rank):
        return axis - rank * self.size(0, 1)

    def fields(self, reach=1.0):
        if not self.quantized:
            return {"dtype": self.dtype}
        limits = np.iinfo(self.dtype)
        zero = 0 if self.dtype == np.int16 else (limits.min + limits.max) // 2 + 9
        return {"dtype": self.dtype, "scale": 2 * reach / (limits.max - limits.min), "zero": zero}

    def input(self, shape, reach=1.0):
        return self.graph.input(shape, **self.fields(reach))

    def op(self, code, inputs, shape, options=None, reach=1.0):
        return self.graph.op(code, inputs, shape, options, **self.fields(reach))

    def weights(self, shape, axis=None):
        if not self.quantized:
            return self.graph.constant(self.random.uniform(-1, 1, shape)), None
        if self.dtype == np.uint8:
            return self.graph.constant(
                self.random.integers(0, 256, shape), np.uint8, scale=0.008, zero=120
            ), 0.008
        scales = self.random.uniform(0.004, 0.008, 1 if axis is None else shape[axis])
        values = self.random.integers(-127, 128, shape)
        return self.graph.constant(values, np.int8, scale=scales, axis=axis or 0), scales

    def bias(self, channels, weight_scales, factor=1):
        if not self.quantized:
            return self.graph.constant(factor * self.random.uniform(-1, 1, channels))
        scales = np.float32(self.fields()["scale"]) * np.float32(weight_scales)
        dtype = np.int64 if self.dtype == np.int16 else np.int32
        return self.graph.constant(
            factor * self.random.integers(-9000, 9000, channels), dtype, scale=scales
        )


def pack(case):
    rank, count = case.size(0, 3), case.size(1, 3)
    shape, axis = case.shape(rank), case.size(1 if case.dynamic and rank else 0, rank)
    options = make("PackOptions", valuesCount=count, axis=case.axis(axis, rank + 1))
    inputs = [case.input(shape) for _ in range(count)]
    return [case.op(Op.PACK, inputs, [*shape[:axis], count, *shape[axis:]], options)]


def split(case):
    rank, even = case.size(2, 4), case.size(0, 1)
    shape, axis = case.shape(rank), case.size(int(case.dynamic), rank - 1)
    sizes = [case.size()] * 2 if even else [case.size() for _ in range(3)]
    shape[axis] = sum(sizes)
    source, at = case.input(shape), case.graph.integers(case.axis(axis, rank))
    outputs = [
        case.graph.tensor([*shape[:axis], size, *shape[axis + 1 :]], **case.fields())
        for size in sizes
    ]
    if even:
        case.graph.add(Op.SPLIT, [at, source], outputs, make("SplitOptions", numSplits=2))
    else:
        listed = case.graph.integers([sizes[0], -1, sizes[2]])
        case.graph.add(
            Op.SPLIT_V, [source, listed, at], outputs, make("SplitVOptions", numSplits=3)
        )
    return outputs


def slice_below_rank_4(case):
    shape = case.shape(case.size(1, 3))
    begin = [0 if size < 0 else case.size(0, size - 1) for size in shape]
    result = [
        size if size < 0 else case.size(1, size - start)
        for size, start in zip(shape, begin, strict=True)
    ]
    return [
        case.op(Op.SLICE, [case.input(shape), *map(case.graph.integers, (begin, result))], result)
    ]


def concat_below_rank_4(case):
    rank = case.size(1, 3)
    shape, axis = case.shape(rank), case.size(0, rank - 1)
    result = [2 * size if index == axis and size > 0 else size for index, size in enumerate(shape)]
    options = make("ConcatenationOptions", axis=case.axis(axis, rank))
    return [case.op(Op.CONCATENATION, [case.input(shape), case.input(shape)], result, options)]


def subtract(case):
    shape = case.shape(case.size(2, 4))
    constant = case.dtype == np.float32 and case.size(0, 1)
    right = (
        case.graph.constant(case.random.normal(size=shape[-1]))
        if constant
        else case.input(shape[-1:], 0.7)
    )
    options = make("SubOptions", fusedActivationFunction=case.size(0, 1))
    return [case.op(Op.SUB, [case.input(shape), right], shape, options, 1.5)]


def squared_difference(case):
    shape = case.shape(3)
    return [
        case.op(
            Op.SQUARED_DIFFERENCE, [case.input(shape), case.input(shape[1:], 0.7)], shape, reach=2
        )
    ]


def mean(case):
    shape, keeps = case.shape(4), bool(case.size(0, 1))
    axes = [[1, 2], [2, 1], [1], [2]][case.size(0, 3)]
    result = [
        1 if axis in axes else size for axis, size in enumerate(shape) if keeps or axis not in axes
    ]
    inputs = [case.input(shape), case.graph.integers([case.axis(axis, 4) for axis in axes])]
    return [
        case.op(
            Op.MEAN,
            inputs,
            result,
            make("ReducerOptions", keepDims=keeps),
            [1, 0.6][case.size(0, 1)],
        )
    ]


def fully_connected(case):
    shape, channels, keeps = case.shape(case.size(2, 4)), case.size(), bool(case.size(0, 1))
    # Unless dimensions are kept, the depth may span several axes of the input.
    first = len(shape) - 1 if keeps else case.size(1, len(shape) - 1)
    weights, scales = case.weights(
        [channels, int(np.prod(shape[first:]))], [None, 0][case.size(0, 1)]
    )
    bias = case.bias(channels, scales) if case.size(0, 1) else -1
    rows = -1 if case.dynamic else int(np.prod(shape[:first]))
    options = make(
        "FullyConnectedOptions", keepNumDims=keeps, fusedActivationFunction=case.size(0, 1)
    )
    result = case.op(
        Op.FULLY_CONNECTED,
        [case.input(shape), weights, bias],
        [*shape[:-1], channels] if keeps else [rows, channels],
        options,
        4,
    )
    if not keeps:
        case.graph.graph.tensors[result].shape[0] = abs(int(np.prod(shape[:first])))
    return [result]


def conv_without_bias(case):
    shape, channels, kind = case.shape(4), case.size(), case.size(0, 2)
    step = {"strideW": 1, "strideH": 1}
    if kind == 0:
        weights, scales = case.weights([1, 2, 2, shape[3]], 3)
        case.zero_bias = case.bias(shape[3], scales, 0)
        options = make("DepthwiseConv2DOptions", depthMultiplier=1, **step)
        return [case.op(Op.DEPTHWISE_CONV_2D, [case.input(shape), weights], shape, options, 3)]
    result, (weights, scales) = [*shape[:3], channels], case.weights([channels, 2, 2, shape[3]], 0)
    if kind == 1:
        case.zero_bias = case.bias(channels, scales, 0)
        options = make("Conv2DOptions", **step)
        return [case.op(Op.CONV_2D, [case.input(shape), weights, -1], result, options, 4)]
    shape[0] = result[0] = abs(shape[0])
    inputs = [case.graph.integers(result), weights, case.input(shape)]
    return [case.op(Op.TRANSPOSE_CONV, inputs, result, make("TransposeConvOptions", **step), 4)]


def batch_matmul(case):
    rows, depth, columns = case.size(), case.size(), case.size()
    batch = [case.size(1, 3) for _ in range(case.size(0, 2))]
    other = [size if case.size(0, 1) else 1 for size in batch][case.size(0, len(batch)) :]
    swaps = case.size(0, 1), case.size(0, 1)
    left = case.input([*batch, *([depth, rows] if swaps[0] else [rows, depth])])
    shape = [*other, *([columns, depth] if swaps[1] else [depth, columns])]
    right = case.weights(shape)[0] if case.quantized or case.size(0, 1) else case.input(shape)
    options = make("BatchMatMulOptions", adjX=swaps[0], adjY=swaps[1])
    return [case.op(Op.BATCH_MATMUL, [left, right], [*batch, rows, columns], options, 3)]


def saturating_dense(case):
    weights, scales = case.weights([6, 9], 0)
    inputs = [case.input(case.shape(1) + [9]), weights, case.bias(6, scales)]
    shape = [case.graph.graph.tensors[inputs[0]].shape[0] * (-1 if case.dynamic else 1), 6]
    return [case.op(Op.FULLY_CONNECTED, inputs, shape, make("FullyConnectedOptions"), 0.5)]


EVERY_TYPE = ["float32", "int8", "uint8", "int16", "int32"]
FREE = {"cost": {"fixed_us": 1}}
ONLY_RANK_4 = {"cost": {"fixed_us": 1}, "min_rank": 4}
REWRITES = {
    "pack-to-concat": (pack, EVERY_TYPE, {"CONCATENATION, RESHAPE": 1}),
    "split-to-slices": (split, EVERY_TYPE, {"SLICE": 1}),
    "pad-slice-rank": (slice_below_rank_4, EVERY_TYPE, {"SLICE": ONLY_RANK_4, "RESHAPE": 1}),
    "pad-concat-rank": (
        concat_below_rank_4,
        EVERY_TYPE,
        {"CONCATENATION": ONLY_RANK_4, "RESHAPE": 1},
    ),
    "sub-to-add": (subtract, ["float32", "int8", "uint8", "int32"], {"ADD, MUL": 1}),
    "squared-difference-to-mul": (
        squared_difference,
        ["float32", "int8", "int32"],
        {"SUB, MUL": 1},
    ),
    "mean-to-average-pool": (mean, EVERY_TYPE[:4], {"AVERAGE_POOL_2D, QUANTIZE, RESHAPE": 1}),
    "fully-connected-to-conv": (fully_connected, EVERY_TYPE[:4], {"CONV_2D, RESHAPE": 1}),
    "add-conv-bias": (conv_without_bias, ["float32", "int8"], {"*": FREE | {"required": ["bias"]}}),
    "unfold-batch-matmul": (
        batch_matmul,
        ["float32", "int8"],
        {"FULLY_CONNECTED, RESHAPE, SLICE, TRANSPOSE, CONCATENATION": 1},
    ),
    "quantized-in-float": (
        saturating_dense,
        EVERY_TYPE[1:4],
        {"FULLY_CONNECTED": FREE | {"precisions": ["f32"]}, "QUANTIZE, DEQUANTIZE": 1},
    ),
}


def build(rewrite, seed):
    builder, types, _ = REWRITES[rewrite]
    case = Case(seed, types)
    outputs = builder(case)
    original = case.graph.finish(*outputs)
    # LiteRT's own convolutions cannot run without a bias.
    if case.zero_bias:
        case.graph.graph.operators[0].inputs[2:] = [case.zero_bias]
    return case, original, case.graph.finish(*outputs)


def is_lossy(rewrite, case):
    scales = {t.quantization.scale[0] for t in case.graph.graph.tensors if t.quantization}
    return len(scales) > 1 and rewrite in ("squared-difference-to-mul", "mean-to-average-pool")


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("rewrite", REWRITES)
def test_both_forms_agree(driver, rewrite, seed):
    case, original, reference = build(rewrite, seed)
    samples = Model(reference, xnnpack=False).random_samples(8, batch=3)
    flags = driver.slow_host_and(REWRITES[rewrite][2], rewrites=[rewrite])
    if is_lossy(rewrite, case):
        assert driver.compile(original, *flags).column("device") == ["HOST"]
        flags += ["--allow-lossy-rewrites"]
    result = driver.compile(original, *flags)
    assert set(result.column("device")) == {"ACME"} and set(result.column("rewrite")) == {rewrite}

    for xnnpack in (True, False):
        wanted, got = (
            Model(reference, False).over(samples),
            Model(result.file, xnnpack).over(samples),
        )
        for want, have in zip(wanted, got, strict=True):
            assert (want.shape, want.dtype) == (have.shape, have.dtype)
            if not case.quantized:
                assert sqnr_db(want, have) > 110
            else:
                steps = (
                    3
                    if is_lossy(rewrite, case)
                    else 0
                    if "-to-concat" in rewrite or "slice" in rewrite
                    else 1
                )
                assert np.abs(want.astype(int) - have).max() <= steps


def test_the_solver_weighs_a_rewrite_against_a_move(driver):
    graph = Graph()
    x = graph.op(Op.TANH, [graph.input([4])])
    model = graph.finish(
        graph.op(Op.TANH, [graph.op(Op.SQUARED_DIFFERENCE, [x, graph.constant([1, 2, 3, 4])])])
    )
    for part_us, devices in ((500, ["ACME"] * 4), (502, ["ACME", "HOST", "ACME"])):
        flags = driver.slow_host_and(
            {"TANH": 1, "SUB, MUL": part_us}, rewrites=["squared-difference-to-mul"]
        )
        assert driver.compile(model, *flags).column("device") == devices


def test_biases_and_activations_are_fused_again_after_rewrites(driver):
    graph = Graph()
    dense = graph.dense(graph.input([2, 3]), np.arange(12).reshape(4, 3) - 5.0, [1, 2, 3, 4])
    shifted = graph.op(Op.SUB, [dense, graph.constant([4, 0, -2, 1])], options=make("SubOptions"))
    model = graph.finish(graph.op(Op.RELU, [shifted]))
    flags = driver.slow_host_and({"FULLY_CONNECTED, ADD, RELU": 1}, rewrites=["sub-to-add"])
    fused, apart = (
        driver.compile(model, *flags),
        driver.compile(model, *flags, "--fuse-after-rewrites=false"),
    )
    assert op_names(fused.file) == ["FULLY_CONNECTED"]
    assert op_names(apart.file) == ["FULLY_CONNECTED", "ADD", "RELU"]
    x = np.float32([[1, 0, -1], [2, 3, 0.5]])
    np.testing.assert_array_equal(Model(fused.file)(x), Model(model)(x))
