"""Each quantization method, judged by running what it writes."""

import os

import numpy as np
import pytest
from conftest import corpus_models
from models import Graph, Op, Storage, decode, make, op_names
from runtime import Model, sqnr_db, worst_db
from single_ops import model_of, normal

CPU = ("--device-specs", "CPU")
WEIGHT_METHODS = {
    "drq": (["drq"], 30),
    "drq-int4": (["drq", "--weight-bits", 4], 12),
    "drq-int4-blocks": (["drq", "--weight-bits", 4, "--block-size", 32], 14),
    "drq-int8-blocks": (["drq", "--block-size", 32], 30),
    "drq-tf": (["drq", "--target-opset", "TF"], 30),
    "weight-only": (["weight-only"], 35),
    "weight-only-int4-blocks": (["weight-only", "--weight-bits", 4, "--block-size", 32], 14),
    "fp16": (["fp16"], 60),
}


def layers():
    graph = Graph()
    hidden = graph.dense(graph.input([2, 64]), normal(96, 64), normal(96), activation=1)
    return graph.finish(graph.dense(hidden, normal(32, 96)))


@pytest.mark.parametrize("name", WEIGHT_METHODS)
def test_a_method_without_samples_shrinks_the_weights(driver, name):
    (flags, floor), original = WEIGHT_METHODS[name], layers()
    written = driver.compile(original, *CPU, "--quantization-method", *flags).file
    assert len(written) < len(original) * (0.55 if name == "fp16" else 0.45)
    for xnnpack in (True, False):
        assert worst_db(original, written, Model(original).random_samples(8), xnnpack) > floor


@corpus_models("*_f[3p]*")
@pytest.mark.parametrize("name", [*WEIGHT_METHODS, "ptq", "ptq-int16x8", "ptq-tf"])
def test_a_float_model_runs_after_every_method(driver, path, name):
    original = path.read_bytes()
    samples = Model(original).random_samples(2)
    first = [stack[:1] for stack in samples]
    wanted = Model(original).over(first)
    if name in WEIGHT_METHODS:
        flags = ["--quantization-method", *WEIGHT_METHODS[name][0]]
    else:
        flags = ["--calibration", driver.samples(original, samples), "--min-sqnr", "off"]
        flags += ["--precision", "int16x8" if name == "ptq-int16x8" else "int8"]
        flags += ["--target-opset", "TF"] if name == "ptq-tf" else []
    written = driver.compile(path, *CPU, *flags).file
    # Only XNNPACK has MediaPipe's custom ops.
    for xnnpack in (True,) if "CUSTOM" in op_names(original) else (True, False):
        for want, got in zip(wanted, Model(written, xnnpack).over(first), strict=True):
            assert (got.shape, got.dtype) == (want.shape, want.dtype)
            assert np.isfinite(got).all() or not np.isfinite(want).all()


def fake_quant(graph, tensor, low, high):
    options = make("FakeQuantOptions", min=low, max=high, numBits=8)
    return graph.op(Op.FAKE_QUANT, [tensor], options=options)


def quantize_and_back(graph, tensor, low, high):
    scale = (high - low) / 255
    zero = round(-128 - low / scale)
    stored = graph.op(Op.QUANTIZE, [tensor], dtype=np.int8, scale=scale, zero=zero)
    return graph.op(Op.DEQUANTIZE, [stored])


@pytest.mark.parametrize("train", [fake_quant, quantize_and_back])
def test_qat_keeps_the_trained_ranges(driver, train):
    graph = Graph()
    source = train(graph, graph.input([1, 16]), -1, 1)
    weights = train(graph, graph.constant(normal(8, 16)), -1.28, 1.27)
    operands = [source, weights, graph.constant(normal(8))]
    dense = graph.op(Op.FULLY_CONNECTED, operands, [1, 8], make("FullyConnectedOptions"))
    original = graph.finish(train(graph, graph.op(Op.RELU, [dense]), 0, 2.55))

    written = driver.compile(original, *CPU, "--quantization-method", "qat").file
    assert op_names(written) == ["QUANTIZE", "FULLY_CONNECTED", "DEQUANTIZE"]
    result = decode(written).subgraphs[0]
    op = result.operators[1]
    scales = [result.tensors[i].quantization.scale[0] for i in (*op.inputs[:2], op.outputs[0])]
    assert scales == pytest.approx([2 / 255, 0.01, 0.01])
    samples = Model(original, xnnpack=False).random_samples(32)
    want, got = (Model(file, xnnpack=False).over(samples)[0] for file in (original, written))
    assert np.abs(want - got).max() <= 0.0101


def test_qat_needs_trained_ranges(driver):
    assert "--calibration" in driver.refuse(layers(), "--quantization-method", "qat")


@pytest.mark.parametrize("dtype", ["int8", "uint8", "int16"])
@pytest.mark.parametrize("precision", ["int8", "int16x8"])
def test_inputs_and_outputs_can_be_integers(driver, dtype, precision):
    original = layers()
    samples = Model(original).random_samples(32)
    flags = ["--calibration", driver.samples(original, samples), "--precision", precision]
    written = driver.compile(original, *CPU, *flags, "--input-type", dtype, "--output-type", dtype)
    model = Model(written.file)
    scale, zero = model.inputs[0]["quantization"]
    limits = np.iinfo(dtype)
    stored = np.clip(np.round(samples[0] / scale) + zero, limits.min, limits.max).astype(dtype)
    got = model.over([stored])[0]
    assert got.dtype == dtype
    scale, zero = model.interpreter.get_output_details()[0]["quantization"]
    assert sqnr_db(Model(original).over(samples)[0], (got.astype(float) - zero) * scale) > 28


@pytest.mark.parametrize("earlier", ["fp16", "weight-only"])
def test_a_model_with_narrow_weights_is_ordinary_input(driver, earlier):
    original = layers()
    narrow = driver.compile(original, *CPU, "--quantization-method", earlier).file
    samples = Model(original).random_samples(32)
    flags = ["--calibration", driver.samples(original, samples), "--precision", "int8"]
    written = driver.compile(narrow, *CPU, *flags).file
    assert op_names(written) == ["QUANTIZE", "FULLY_CONNECTED", "FULLY_CONNECTED", "DEQUANTIZE"]
    assert worst_db(original, written, samples) > 28


def test_sparse_weights_are_ordinary_input(driver):
    weights = (normal(32, 64) * (normal(64, 32).T > 0.2)).astype(np.float32)
    rows, columns = np.nonzero(weights)

    def vector(values):
        return make("Int32Vector", values=list(map(int, values)))

    sparse_axis = make(
        "DimensionMetadata",
        format=1,
        arraySegmentsType=1,
        arraySegments=vector(np.searchsorted(rows, range(33))),
        arrayIndicesType=1,
        arrayIndices=vector(columns),
    )
    axes = [make("DimensionMetadata", denseSize=32), sparse_axis]
    graph = Graph()
    stored = graph.tensor(
        [32, 64],
        buffer=graph.buffer(weights[rows, columns].tobytes()),
        sparsity=make("SparsityParameters", traversalOrder=[0, 1], dimMetadata=axes),
    )
    operands = [graph.input([1, 64]), graph.op(Op.DENSIFY, [stored]), -1]
    original = graph.finish(
        graph.op(Op.FULLY_CONNECTED, operands, [1, 32], make("FullyConnectedOptions"))
    )
    written = driver.compile(original, *CPU, "--quantization-method", "drq").file
    assert Storage.INT8 in {tensor.type for tensor in decode(written).subgraphs[0].tensors}
    assert worst_db(original, written, Model(original).random_samples(8)) > 30


def test_the_summary_says_why_an_op_stays_float(driver):
    result = driver.compile(model_of("CONV_2D"), *CPU, "--quantization-method", "drq")
    assert "its weights have under 1,024 elements" in result.summary


def test_weights_too_large_for_memory_pass_through_a_temporary_file(driver):
    graph = Graph()
    state = source = graph.input([1, 4096])
    buffers = []
    for _ in range(5):
        buffers.append(make("Buffer", offset=2, size=4096 * 4096 * 4))
        graph.model.buffers.append(buffers[-1])
        weights = graph.tensor([4096, 4096], buffer=len(graph.model.buffers) - 1)
        branch = graph.op(
            Op.FULLY_CONNECTED, [source, weights, -1], None, make("FullyConnectedOptions")
        )
        state = graph.op(Op.ADD, [state, branch], options=make("AddOptions"))
    # The matrices overlap in the file, each a few rows further on.
    for index, buffer in enumerate(buffers):
        buffer.offset = 4096 * (4 + 8 * index)
    values = np.random.default_rng(0).random(4096 * 4110, np.float32) - 0.5
    original = graph.finish(state).ljust(4096 * 4, b"\0") + values.tobytes()
    flags = [*CPU, "--quantization-method", "drq"]
    written = driver.compile(original, *flags).file
    assert worst_db(original, written, Model(original).random_samples(2)) > 35
    done = driver.run(
        "in.tflite", "-o", "other.tflite", *flags, env=os.environ | {"TMPDIR": "missing"}
    )
    assert (done.returncode, b"set TMPDIR" in done.stderr) == (1, True)


def test_fp16_leaves_biases_exact(driver):
    graph = Graph()
    original = graph.finish(graph.dense(graph.input([1, 16]), np.ones((128, 16)), normal(128)))
    written = driver.compile(original, *CPU, "--quantization-method=fp16").file
    assert len(written) < len(original) * 0.7
    assert worst_db(original, written, Model(original).random_samples(4)) > 120
