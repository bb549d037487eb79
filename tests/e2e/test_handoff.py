"""The forms in which a plan reaches a runtime."""

import json

import numpy as np
import pytest
from conftest import ROOT, corpus_models
from flatbuffers import number_types
from flatbuffers.table import Table
from models import Graph, Op, Storage, decode, make, op_names
from partitioned import Partitioned
from runtime import Model, sqnr_db, worst_db

SHAPES = ROOT / "examples/shapes"
QUANTIZED = ["--calibration", SHAPES / "calibration.npy", "--precision", "int8"]


def assert_partitions_give_the_whole(driver, model, *flags, xnnpack=False):
    result = driver.compile(model, *flags, "--export-partitions", "parts")
    whole, parts = Model(result.file, xnnpack), Partitioned(driver.folder / "parts", xnnpack)
    for sample in zip(*whole.random_samples(3), strict=True):
        inputs = [np.asarray(value) for value in sample]
        for want, got in zip(whole(*inputs), parts(*inputs), strict=True):
            assert want.shape == got.shape and sqnr_db(want, got) > (100 if xnnpack else 1000)
    return parts


def test_partitions_of_a_quantized_model(driver):
    parts = assert_partitions_give_the_whole(driver, SHAPES / "shapes.tflite", *QUANTIZED)
    assert [part["device"] for part in parts.entry["partitions"]] == ["CPU", "NPU", "CPU"]


def test_partitions_that_cross_and_outputs_that_no_op_makes(driver):
    graph = Graph()
    x = graph.input([4])
    left, right = graph.op(Op.TANH, [x], name="same"), graph.op(Op.SIN, [x], name="same")
    crossed = graph.op(Op.SIN, [left]), graph.op(Op.TANH, [right])
    model = graph.finish(*crossed, x, left, graph.constant([1, 2]))
    parts = assert_partitions_give_the_whole(driver, model, *driver.slow_host_and({"TANH": 1}))
    assert [part["device"] for part in parts.entry["partitions"]] == ["ACME", "HOST", "ACME", None]


def test_a_variable_is_carried_between_partitions(driver):
    main = Graph()
    start = Graph(main)

    def handle(graph):
        resource = graph.tensor([], type=Storage.RESOURCE)
        graph.add(Op.VAR_HANDLE, [], [resource], make("VarHandleOptions", sharedName="sum"))
        return resource

    start.add(Op.ASSIGN_VARIABLE, [handle(start), start.constant([1, 2, 3, 4])], [])
    start.finish()
    main.add(Op.CALL_ONCE, [], [], make("CallOnceOptions", initSubgraphIndex=1))
    variable = handle(main)
    total = main.op(Op.ADD, [main.input([4]), main.op(Op.READ_VARIABLE, [variable], [4])])
    main.add(Op.ASSIGN_VARIABLE, [variable, total], [])
    parts = assert_partitions_give_the_whole(
        driver, main.finish(total), *driver.slow_host_and({"*": 1})
    )
    assert len(parts.state) == 1

    start.graph.operators.pop()
    flags = [*driver.slow_host_and({"*": 1}), "--export-partitions", "other"]
    assert "2 partitions share" in driver.refuse(main.finish(total), *flags)


@corpus_models()
@pytest.mark.parametrize("strategy", ["optimal", "first-fit"])
def test_partitions_of_a_public_model(driver, path, strategy):
    # Only XNNPACK has the selfie model's custom op.
    assert_partitions_give_the_whole(
        driver, path, "--strategy", strategy, xnnpack="custom" in path.stem
    )


def test_the_placement_is_in_the_metadata(driver):
    result = driver.compile(SHAPES / "shapes.tflite", *QUANTIZED)
    model = decode(result.file)
    (entry,) = (each for each in model.metadata if each.name == b"tac_placement")
    runs = json.loads(bytes(model.buffers[entry.buffer].data))["runs"]
    listed = [(run["first_op"] + i, run["device"]) for run in runs for i in range(run["ops"])]
    assert listed == list(zip(result.column("index"), result.column("device"), strict=True))


def test_npu_calls(driver):
    plain = driver.compile(SHAPES / "shapes.tflite", *QUANTIZED)
    wrapped = driver.compile(SHAPES / "shapes.tflite", *QUANTIZED, "--npu-calls", "npu")
    on_npu = [op["op"] for op in plain.plan["ops"] if op["device"] == "NPU"]
    assert op_names(wrapped.file, 1) == on_npu
    assert wrapped.column("op") == op_names(wrapped.file) + on_npu
    (composite,) = (
        op.builtinOptions2
        for op in decode(wrapped.file).subgraphs[0].operators
        if op.builtinOptions2
    )
    assert (composite.name, composite.decompositionSubgraphIndex) == (b"odml.npu_call", 1)
    assert wrapped.plan["cost_us"] == plain.plan["cost_us"]
    assert worst_db(plain.file, wrapped.file, Model(plain.file).random_samples(3), False) == float(
        "inf"
    )
    assert len(decode(driver.compile(wrapped.file, "--npu-calls", "NPU").file).subgraphs) == 2


def test_runtime_metadata(driver):
    result = driver.compile(SHAPES / "shapes.tflite", *QUANTIZED, "--export-runtime-metadata")
    data = (driver.folder / "out.rtmeta").read_bytes()

    def slots(table, field, size=4):
        offset = table.Offset(4 + 2 * field)
        return [table.Vector(offset) + size * index for index in range(table.VectorLen(offset))]

    def table_at(position):
        return Table(data, Table(data, 0).Indirect(position))

    root = table_at(0)
    names = [root.String(at).decode() for at in slots(table_at(root.Pos + root.Offset(4)), 0)]
    assert names == ["NPU", "DSP", "GPU", "CPU"]
    (subgraph,) = map(table_at, slots(root, 1))
    for op, planned in zip(map(table_at, slots(subgraph, 0)), result.plan["ops"], strict=True):
        costs = [op.Get(number_types.Float32Flags, at) for at in slots(op, 2)]
        device = op.GetSlot(6, 0, number_types.Uint8Flags)
        assert (op.GetSlot(4, 0, number_types.Int32Flags), names[device]) == (
            planned["index"],
            planned["device"],
        )
        assert costs[device] == pytest.approx(planned["cost_us"])
        assert planned["op"] != "CONV_2D" or costs[names.index("GPU")] == -1


@pytest.mark.parametrize("wraps", [[], ["--npu-calls=GPU"]])
@pytest.mark.parametrize(("last", "fp16"), [("fp16", True), ("f32", False)])
def test_a_partition_is_fp16_only_if_no_op_needs_more(driver, wraps, last, fp16):
    graph = Graph()
    model = graph.finish(graph.op(Op.TANH, [graph.dense(graph.input([1, 64]), np.ones((8, 64)))]))
    flags = ["--quantization-method=fp16", "--pin=op:FULLY_CONNECTED=GPU:fp16", *wraps]
    driver.compile(model, *flags, f"--pin=op:TANH=GPU:{last}", "--export-partitions=parts")
    [entry] = json.loads((driver.folder / "parts/manifest.json").read_text())["entries"]
    assert [each["fp16"] for each in entry["partitions"] if each["device"] == "GPU"] == [fp16]
