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
ALL_DEVICES = ["--device-specs", "NPU,DSP,GPU,CPU"]
QUANTIZED = [*ALL_DEVICES, "--calibration", SHAPES / "calibration.npy", "--precision", "int8"]
CPU_CALL, NPU_CALL = "odml.cpu_call", "odml.npu_call"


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


def running_sum():
    """The main graph, its initializer and its result."""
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
    return main, start, total


def test_a_variable_is_carried_between_partitions(driver):
    main, start, total = running_sum()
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
        driver, path, *ALL_DEVICES, "--strategy", strategy, xnnpack="custom" in path.stem
    )


def test_the_placement_is_in_the_metadata(driver):
    result = driver.compile(SHAPES / "shapes.tflite", *QUANTIZED)
    model = decode(result.file)
    (entry,) = (each for each in model.metadata if each.name == b"tac_placement")
    runs = json.loads(bytes(model.buffers[entry.buffer].data))["runs"]
    listed = [(run["first_op"] + i, run["device"]) for run in runs for i in range(run["ops"])]
    assert listed == list(zip(result.column("index"), result.column("device"), strict=True))


def calls_in(file, subgraph=0):
    """For each op, its name if it is a composite, and the ops of its function."""
    ops = decode(file).subgraphs[subgraph].operators
    return [
        (
            op.builtinOptions2.name.decode(),
            op_names(file, op.builtinOptions2.decompositionSubgraphIndex),
        )
        if name == "STABLEHLO_COMPOSITE"
        else (name, [])
        for op, name in zip(ops, op_names(file, subgraph), strict=True)
    ]


def assert_same_results(before, after, xnnpack=False):
    samples = Model(before).random_samples(3)
    assert worst_db(before, after, samples, xnnpack) > (100 if xnnpack else 1000)


def partitions_run(driver, *flags):
    partitions = driver.data("run", "out.tflite", *flags)["partitions"]
    return [(each["device"], each["ops"]) for each in partitions]


def test_npu_calls(driver):
    plain = driver.compile(SHAPES / "shapes.tflite", *QUANTIZED)
    planned = partitions_run(driver)
    wrapped = driver.compile(SHAPES / "shapes.tflite", *QUANTIZED, "--npu-calls", "npu")
    inside = [[op["op"] for op in plain.plan["ops"] if op["partition"] == at] for at in range(3)]
    assert calls_in(wrapped.file) == list(zip([CPU_CALL, NPU_CALL, CPU_CALL], inside, strict=True))
    assert wrapped.column("op") == op_names(wrapped.file) + plain.column("op")
    assert wrapped.plan["cost_us"] == plain.plan["cost_us"]
    assert_same_results(plain.file, wrapped.file)
    assert partitions_run(driver) == planned


def test_npu_calls_follow_the_new_plan_of_a_wrapped_model(driver):
    graph = Graph()
    model = graph.finish(
        graph.op(Op.COS, [graph.op(Op.SIN, [graph.op(Op.TANH, [graph.input([4])])])])
    )
    other = driver.spec("OTHER", {"COS": 1})
    flags = [*driver.slow_host_and({"TANH": 1})[:-2], *other]
    first = driver.compile(model, *flags, "--device-specs=ACME,OTHER,HOST", "--npu-calls=ACME")
    assert calls_in(first.file) == [(NPU_CALL, ["TANH"]), (CPU_CALL, ["SIN"]), (CPU_CALL, ["COS"])]

    flags = driver.slow_host_and({"SIN": 1})
    second = driver.compile(first.file, *flags, "--npu-calls=ACME", "--report=report.html")
    assert calls_in(second.file) == [(CPU_CALL, ["TANH"]), (NPU_CALL, ["SIN"]), (CPU_CALL, ["COS"])]
    assert len(decode(second.file).subgraphs) == 4
    assert [each["device"] for each in second.plan["partitions"]] == ["HOST", "ACME", "HOST"]
    assert partitions_run(driver, *flags[:-2]) == [("HOST", 1), ("ACME", 1), ("HOST", 1)]
    assert_same_results(model, second.file)


def test_npu_calls_with_state(driver):
    main, _, total = running_sum()
    model, flags = main.finish(total), [*driver.slow_host_and({"*": 1}), "--npu-calls=ACME"]
    result = driver.compile(model, *flags)
    assert [name for name, _ in calls_in(result.file)] == [CPU_CALL, NPU_CALL, CPU_CALL]
    for xnnpack in (False, True):
        assert_same_results(model, result.file, xnnpack)
    assert partitions_run(driver, *flags[:4]) == [("ACME", 1)]
    assert len(assert_partitions_give_the_whole(driver, model, *flags).state) == 1


def test_npu_calls_in_a_loop(driver):
    main = Graph()
    test, body = Graph(main), Graph(main)
    count, _ = test.input([], np.int32), test.input([4])
    test.finish(test.op(Op.LESS, [count, test.integers(3)], dtype=bool))
    count, x = body.input([], np.int32), body.input([4])
    body.finish(body.op(Op.ADD, [count, body.integers(1)], dtype=np.int32), body.op(Op.TANH, [x]))
    outputs = [main.tensor([], np.int32), main.tensor([4])]
    options = make("WhileOptions", condSubgraphIndex=1, bodySubgraphIndex=2)
    main.add(Op.WHILE, [main.integers(0), main.input([4])], outputs, options)
    model = main.finish(outputs[1])
    result = driver.compile(model, *driver.slow_host_and({"TANH": 1}), "--npu-calls=ACME")
    assert [calls_in(result.file, subgraph) for subgraph in range(3)] == [
        [(CPU_CALL, ["WHILE"])],
        [(CPU_CALL, ["LESS"])],
        [(CPU_CALL, ["ADD"]), (NPU_CALL, ["TANH"])],
    ]
    assert_same_results(model, result.file)


@pytest.mark.parametrize("taken", ["ADD", "SIN"])
def test_npu_calls_with_ops_that_read_only_constants(driver, taken):
    graph = Graph()
    total = graph.op(Op.ADD, [graph.input([2]), graph.op(Op.SIN, [graph.constant([1, 2])])])
    widened = graph.op(Op.DEQUANTIZE, [graph.constant([3, 4], np.float16)])
    model = graph.finish(total, widened)
    result = driver.compile(model, *driver.slow_host_and({taken: 1}), "--npu-calls=ACME")
    calls = calls_in(result.file)
    assert [ops for name, ops in calls if name != CPU_CALL] == [["ADD"]] * (taken == "ADD")
    assert_same_results(model, result.file)


@pytest.mark.parametrize("xnnpack", [False, True])
def test_npu_calls_with_ops_that_litert_evaluates_ahead(driver, xnnpack):
    graph = Graph()
    x, square = graph.input([4]), graph.constant([[1, 2], [3, 4]])
    options = make("ShapeOptions", outType=Storage.INT32)
    shape = graph.op(Op.SHAPE, [x], [1], options, dtype=np.int32)
    flat = graph.op(Op.RESHAPE, [graph.op(Op.MUL, [square, square]), graph.integers([4])], [4])
    total = graph.op(Op.TANH, [graph.op(Op.ADD, [x, flat])])
    model = graph.finish(graph.op(Op.RESHAPE, [total, shape]), flat)
    result = driver.compile(model, *driver.slow_host_and({"ADD": 1}), "--npu-calls=ACME")
    assert [name for name, _ in calls_in(result.file)] == [CPU_CALL, NPU_CALL, CPU_CALL]
    assert_same_results(model, result.file, xnnpack)


@corpus_models()
def test_npu_calls_in_a_public_model(driver, path):
    flags = [*ALL_DEVICES, "--strategy=first-fit"]
    plain = driver.compile(path, *flags)
    wrapped = driver.compile(path, *flags, "--npu-calls=NPU,GPU")
    bare = {name for name, _ in calls_in(wrapped.file)} - {CPU_CALL, NPU_CALL}
    assert bare == ({"UNIDIRECTIONAL_SEQUENCE_LSTM"} if "mnist_lstm" in path.stem else set())
    assert ("unwrapped" in wrapped.summary) == bool(bare)
    assert_same_results(plain.file, wrapped.file, xnnpack="custom" in path.stem)
    again = driver.compile(wrapped.file, *flags, "--npu-calls=NPU,GPU")
    assert_same_results(plain.file, again.file, xnnpack="custom" in path.stem)


def contents_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


EXPORT = [SHAPES / "shapes.tflite", *QUANTIZED, "--export-partitions=parts"]
EXPORT_WHOLE = [SHAPES / "shapes.tflite", "--device-specs=CPU", "--export-partitions=parts"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("manifest.json", '{"name": "an app"}'),
        ("manifest.json", '{"format": 1, "entries": [{"file": "a.txt"}]}'),
        ("manifest.json", "not JSON"),
        ("manifest.json", ""),
        ("000_CPU.tflite", "a model"),
    ],
)
def test_an_export_replaces_no_other_file(driver, name, text):
    (driver.folder / "parts").mkdir()
    (driver.folder / "parts" / name).write_text(text)
    assert f"parts/{name} is not from an earlier export" in driver.refuse(*EXPORT_WHOLE)
    assert contents_of(driver.folder / "parts") == {name: text.encode()}


def test_an_export_removes_what_is_stale_once_it_succeeds(driver):
    folder = driver.folder / "parts"
    driver.compile(*EXPORT)
    (folder / "009_NPU.tflite").write_text("unlisted")
    before = contents_of(folder)
    driver.refuse(*EXPORT_WHOLE, "--dot=missing/graph.dot")
    assert contents_of(folder) == before
    driver.compile(*EXPORT_WHOLE)
    assert set(contents_of(folder)) == {"000_CPU.tflite", "009_NPU.tflite", "manifest.json"}

    (folder / "001_NPU.tflite").write_text("unlisted")
    assert "001_NPU.tflite is not from an earlier export" in driver.refuse(*EXPORT)


def test_an_output_may_take_the_name_of_a_stale_file(driver):
    driver.compile(*EXPORT)
    result = driver.compile(*EXPORT_WHOLE, output="parts/002_CPU.tflite")
    assert op_names(result.file) == op_names((SHAPES / "shapes.tflite").read_bytes())


def test_an_export_touches_nothing_outside_its_folder(driver):
    folder, outside = driver.folder / "parts", driver.folder / "001_NPU.tflite"
    driver.compile(*EXPORT)
    (folder / outside.name).rename(outside)
    (folder / outside.name).symlink_to(outside)
    assert "001_NPU.tflite is not from an earlier export" in driver.refuse(*EXPORT)
    manifest = folder / "manifest.json"
    manifest.write_text(manifest.read_text().replace(outside.name, f"../{outside.name}"))
    assert "manifest.json is not from an earlier export" in driver.refuse(*EXPORT_WHOLE)
    assert outside.exists()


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
    flags = [
        *ALL_DEVICES,
        "--quantization-method=fp16",
        "--pin=op:FULLY_CONNECTED=GPU:fp16",
        *wraps,
    ]
    driver.compile(model, *flags, f"--pin=op:TANH=GPU:{last}", "--export-partitions=parts")
    [entry] = json.loads((driver.folder / "parts/manifest.json").read_text())["entries"]
    assert [each["fp16"] for each in entry["partitions"] if each["device"] == "GPU"] == [fp16]
