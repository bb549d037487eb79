"""The NPU backend takes what Arm's compiler takes."""

import numpy as np
import pytest
from conftest import CORPUS, DEMO, DEMO_SAMPLES, needs_corpus
from models import Graph, Op, as_data, decode, make, op_names
from vela import PRESETS, left_on_cpu

INTEGER_MODELS = sorted(
    path
    for pattern in ("*int8*", "*int16x8*")
    for path in (CORPUS.glob(f"models/{pattern}.tflite") if CORPUS else [])
)


def refused_ops(driver, path, device):
    """The names of the model's ops that we keep off the device, and how many it has."""
    flags = [f"--device-specs={device},CPU", "--strategy=first-fit", "--export-partitions=parts"]
    ops = [op for op in driver.compile(path, *flags).plan["ops"] if op["subgraph"] == 0]
    if device == "ETHOS-U85":
        # Vela gives it resource variables too, which the driver keeps on the host.
        ops = [
            op for op in ops if op["op"] not in ("VAR_HANDLE", "READ_VARIABLE", "ASSIGN_VARIABLE")
        ]
    return {op["name"] for op in ops if op["device"] != device}, len(ops)


@needs_corpus
@pytest.mark.parametrize("device", PRESETS)
@pytest.mark.parametrize("path", INTEGER_MODELS, ids=lambda path: path.stem)
def test_a_corpus_model(driver, path, device):
    refused, count = refused_ops(driver, path, device)
    partitions = list(driver.folder.glob(f"parts/*_{device}.tflite"))
    assert partitions
    for partition in partitions:
        assert left_on_cpu(partition, driver.folder, device) == {}
    theirs = left_on_cpu(path, driver.folder, device)
    assert len(refused - theirs.keys()) <= 0.02 * (count - len(theirs))


@pytest.mark.parametrize("device", PRESETS)
def test_generated_ops(driver, device):
    rule = {"precisions": ["int8"], "cost": {"fixed_us": 1}}
    driver.show(
        "bench", *driver.spec("ANY", {"*": rule}), "--device=ANY", "--export=b", "--count=400"
    )
    accepted, overclaimed, underclaimed = 0, [], []
    for path in sorted(driver.folder.glob("b/*.tflite")):
        we_take = not refused_ops(driver, path, device)[0]
        try:
            they_take = not left_on_cpu(path, driver.folder, device)
        except RuntimeError:
            they_take = False
        accepted += they_take
        if we_take != they_take:
            (overclaimed if we_take else underclaimed).append(path.stem)
    assert overclaimed == []
    assert len(underclaimed) <= 0.02 * accepted, underclaimed


def test_a_batch_of_arg_max_stays_on_the_host(driver):
    """Vela gives up on the whole model there."""
    graph = Graph()
    scores = graph.input([3, 8, 8, 4], dtype=np.int8, scale=0.1)
    axis = graph.constant(3, np.int32)
    options = make("ArgMaxOptions", outputType=2)
    best = graph.op(Op.ARG_MAX, [scores, axis], [3, 8, 8], dtype=np.int32, options=options)
    path = driver.folder / "batch.tflite"
    path.write_bytes(graph.finish(best))
    with pytest.raises(RuntimeError):
        left_on_cpu(path, driver.folder)
    assert refused_ops(driver, path, "NPU")[0]


def on_host(file):
    """The kinds of the ops in a compiled file, but for its calls of the NPU."""
    model = decode(file)
    kinds = [
        (model.operatorCodes[op.opcodeIndex].customCode or kind.encode()).decode()
        for index, graph in enumerate(model.subgraphs)
        for op, kind in zip(graph.operators, op_names(file, index), strict=True)
    ]
    return sorted(kind for kind in kinds if kind != "ethos-u")


def planned_on_host(plan):
    return sorted(op["op"] for op in plan["ops"] if op["device"] == "MICRO")


@needs_corpus
@pytest.mark.parametrize("device", ["NPU", "ETHOS-U85"])
@pytest.mark.parametrize("path", INTEGER_MODELS, ids=lambda path: path.stem)
def test_the_compiled_file_has_our_placement(driver, path, device):
    pins = [] if "uint8" in path.name else ["--pin=op:DEPTHWISE_CONV_2D=MICRO"]
    pins = ["--pin=op:ADD=MICRO"] if "resnet" in path.name else pins
    result = driver.compile(path, "--compile-for", device, *pins)
    assert on_host(result.file) == planned_on_host(result.plan)
    assert "CALL_ONCE" not in op_names(result.file)[1:]


def test_from_a_float_model_to_a_board(driver):
    flags = [*DEMO_SAMPLES, "--pin=op:FULLY_CONNECTED=MICRO:int8"]
    plain = driver.compile(DEMO, "--device-specs=NPU", *flags)
    result = driver.compile(DEMO, "--compile-for=NPU", *flags)
    assert result.plan["ops"] == plain.plan["ops"] and "compiled" not in plain.plan
    assert on_host(result.file) == planned_on_host(result.plan)
    compiled, firmware = result.plan["compiled"], result.plan["firmware"]
    assert compiled["calls"] == op_names(result.file).count("CUSTOM") > 0
    assert compiled["estimated_us"] == pytest.approx(compiled["estimated_cycles"] / 500, rel=0.01)
    assert "AddEthosU" in firmware["register"] and firmware["flash_bytes"] == len(result.file)
    assert driver.compile(DEMO, "--compile-for=NPU", *flags).file == result.file

    def dense_layers(file):
        model = decode(file)
        graph = model.subgraphs[0]
        return [
            (as_data(op.builtinOptions), as_data(graph.tensors[index].quantization.scale))
            + (as_data(model.buffers[graph.tensors[index].buffer].data),)
            for op, kind in zip(graph.operators, op_names(file), strict=True)
            if kind == "FULLY_CONNECTED"
            for index in [*op.inputs, *op.outputs]
        ]

    assert dense_layers(result.file) == dense_layers(plain.file) != []


@pytest.mark.parametrize("device", PRESETS)
def test_int32_arithmetic(driver, device):
    graph = Graph()
    left, right = (graph.input([1, 8, 8, 4], np.int32) for _ in range(2))
    for name in ("ADD", "SUB", "MUL"):
        options = make(f"{name.title()}Options")
        left = graph.op(getattr(Op, name), [left, right], options=options, dtype=np.int32)
    flat = graph.op(Op.RESHAPE, [left, graph.integers([1, 256])], [1, 256], dtype=np.int32)
    result = driver.compile(graph.finish(flat), "--compile-for", device, "--strategy=first-fit")
    assert op_names(result.file) == ["CUSTOM"]


def test_an_op_that_vela_refuses_is_named(driver):
    flags = driver.spec(
        "WIDE", {"SIN": {"precisions": ["f32"], "types": []}}, extends="NPU", plugin=None
    )
    graph = Graph()
    model = graph.finish(graph.op(Op.SIN, [graph.input([1, 4096])]))
    assert "Vela refuses SIN" in driver.refuse(model, *flags, "--compile-for=WIDE")


def test_only_compile_for_needs_vela(driver):
    flags = [*driver.spec("BARE", {}, extends="NPU", compiler={"program": "absent"}), *DEMO_SAMPLES]
    assert "BARE" in driver.compile(DEMO, *flags, "--device-specs=BARE").column("device")
    assert "pip install ethos-u-vela" in driver.refuse(DEMO, *flags, "--compile-for=BARE")
    assert "no op on NPU" in driver.refuse(DEMO, "--compile-for=NPU")
    assert "names no `compiler`" in driver.refuse(DEMO, "--compile-for=GPU")
