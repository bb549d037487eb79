"""Weights are never stored wider, or more often, than they need be."""

import numpy as np
import pytest
from models import Graph, Op, Storage, decode, make, op_names
from runtime import Model, worst_db
from single_ops import normal

ROWS, WIDTH = 256, 64
TABLE = normal(ROWS, WIDTH)
IDS = np.random.default_rng(0).integers(0, ROWS, (40, 1, 6))


def weight_bytes(file):
    model = decode(file)
    others = {entry.buffer for entry in model.metadata or []}
    buffers = [each.data for index, each in enumerate(model.buffers) if index not in others]
    return sum(len(data) for data in buffers if data is not None)


def calibration(driver, model, stacks=None):
    return ["--calibration", driver.samples(model, stacks or Model(model).random_samples(40))]


def language_model(lookup, index_type=np.int32, tied=True):
    graph = Graph()
    ids, table = graph.input([1, 6], index_type), graph.constant(TABLE)
    if lookup == "GATHER":
        rows = graph.op(Op.GATHER, [table, ids], [1, 6, WIDTH], make("GatherOptions"))
        rows = graph.op(Op.RESHAPE, [rows, graph.integers([6, WIDTH])], [6, WIDTH])
    else:
        flat = graph.op(Op.RESHAPE, [ids, graph.integers([6])], [6], dtype=np.int32)
        rows = graph.op(Op.EMBEDDING_LOOKUP, [flat, table], [6, WIDTH])
    if tied:
        options = make("FullyConnectedOptions")
        rows = graph.op(Op.FULLY_CONNECTED, [rows, table, -1], [6, ROWS], options)
    return graph.finish(rows)


@pytest.mark.parametrize("tied", [False, True])
@pytest.mark.parametrize(
    ("lookup", "index_type"),
    [("GATHER", np.int32), ("GATHER", np.int64), ("EMBEDDING_LOOKUP", np.int32)],
)
@pytest.mark.parametrize(
    ("method", "bits", "least_db"),
    [
        ("ptq", 8, 25),
        ("ptq --precision int8", 8, 25),
        ("drq", 8, 30),
        ("weight-only", 8, 30),
        ("fp16", 16, 60),
        ("drq --weight-bits 4", 4, 12),
        ("drq --weight-bits 4 --block-size 32", 4.5, 12),
    ],
)
def test_a_table_is_stored_once_and_narrow(
    driver, lookup, index_type, tied, method, bits, least_db
):
    model, stacks = language_model(lookup, index_type, tied), [IDS.astype(index_type)]
    samples = calibration(driver, model, stacks) if "ptq" in method else []
    result = driver.compile(model, "--quantization-method", *method.split(), *samples)
    assert weight_bytes(result.file) <= TABLE.size * bits / 8 + 512
    assert worst_db(model, result.file, stacks) >= least_db


def test_a_high_floor_keeps_a_table_float(driver):
    model, stacks = language_model("EMBEDDING_LOOKUP"), [IDS.astype(np.int32)]
    result = driver.compile(model, *calibration(driver, model, stacks), "--min-sqnr", "110")
    assert worst_db(model, result.file, stacks) >= 110


def two_signatures():
    first = Graph()
    second = Graph(first)
    layers = [normal(64, 32) * np.logspace(-1, 0, 64)[:, None], normal(16, 64)]
    buffers = [first.buffer(np.float32(layer).tobytes()) for layer in layers]
    for graph, key, batch in [(first, "one", 1), (second, "four", 4)]:
        source = result = graph.input([batch, 32])
        for layer, buffer in zip(layers, buffers, strict=True):
            operands = [result, graph.tensor(layer.shape, buffer=buffer), -1]
            options = make("FullyConnectedOptions", fusedActivationFunction=1)
            result = graph.op(Op.FULLY_CONNECTED, operands, [batch, len(layer)], options)
        graph.signature(key, {"x": source}, {"y": result})
        file = graph.finish(result)
    return file, sum(layer.size for layer in layers)


@pytest.mark.parametrize("calibrated", [["one", "four"], ["four"]])
def test_signatures_keep_sharing_their_weights(driver, calibrated):
    model, weights = two_signatures()
    stacks = {"one/x": normal(40, 1, 32), "four/x": 3 * normal(40, 4, 32)}
    np.savez(driver.folder / "s.npz", **{f"{key}/x": stacks[f"{key}/x"] for key in calibrated})
    result = driver.compile(model, "--calibration", "s.npz", "--precision=int8", "--min-sqnr=10")
    assert weight_bytes(result.file) <= weights + 512
    assert worst_db(model, result.file, [np.float32(stacks["one/x"])]) >= 20


def perceptron():
    graph = Graph()
    hidden = graph.dense(graph.input([8, 128]), normal(128, 128), normal(128), activation=1)
    return graph.finish(graph.dense(hidden, normal(64, 128), normal(64)))


@pytest.mark.parametrize("earlier", ["fp16", "weight-only", "drq", "drq --weight-bits 4"])
@pytest.mark.parametrize(
    "flags",
    [
        "--min-sqnr 100",
        "--min-sqnr off --pin op:FULLY_CONNECTED=GPU --device-specs GPU,CPU",
        "--quantization-method none --pin op:FULLY_CONNECTED=GPU --device-specs GPU,CPU",
    ],
)
def test_weights_are_never_wider_than_they_came(driver, earlier, flags):
    model = driver.compile(perceptron(), "--quantization-method", *earlier.split()).file
    if "drq" in earlier:
        flags = flags.replace("100", "25")
    result = driver.compile(model, *calibration(driver, model), *flags.split())
    assert weight_bytes(result.file) <= weight_bytes(model) + 1024
    assert worst_db(model, result.file, Model(model).random_samples(8, seed=1)) >= 25
    assert "Ran 1 sample" in driver.show("run", "out.tflite")


def test_an_fp16_op_has_fp16_weights(driver):
    model = perceptron()
    flags = ["--device-specs", "GPU,CPU", "--pin", "op:FULLY_CONNECTED=GPU:fp16"]
    result = driver.compile(model, *calibration(driver, model), *flags)
    assert weight_bytes(result.file) <= 0.52 * weight_bytes(model)
    assert result.column("op") == op_names(result.file)
    assert worst_db(model, result.file, Model(model).random_samples(8)) >= 60


def test_4_bit_weights_are_not_clipped_without_samples(driver):
    weights = normal(32, 256)
    weights[:, 7] = 12
    graph = Graph()
    model = graph.finish(graph.dense(graph.input([1, 256]), weights))
    result = driver.compile(model, "--quantization-method", "drq", "--weight-bits", "4")
    [stored] = [t for t in decode(result.file).subgraphs[0].tensors if t.type == Storage.INT4]
    np.testing.assert_allclose(7 * stored.quantization.scale, 12, rtol=1e-6)
