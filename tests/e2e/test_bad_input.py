"""Whatever is wrong, the message names it, the status is 1 or 2, and nothing is lost."""

import os
import resource
import shutil

import numpy as np
import pytest
from conftest import BUILD, DEMO
from models import Graph, Op, decode, encode, make
from runtime import Model


def dense_model():
    graph = Graph()
    x = graph.input([1, 64], name="x")
    y = graph.op(Op.TANH, [graph.dense(x, np.random.default_rng(0).normal(size=(64, 64)) / 8)])
    graph.signature("run", {"x": x}, {"y": y})
    graph.finish(y)
    return graph


def quantization(**fields):
    return make("QuantizationParameters", **fields)


@pytest.mark.parametrize(
    ("place", "field", "value", "message"),
    [
        (
            "graph.operators[0]",
            "inputs",
            [0, 99, -1],
            "op 0 (FULLY_CONNECTED): it refers to tensor 99",
        ),
        ("graph.operators[0]", "inputs", [0, -2, -1], "refers to tensor -2"),
        ("graph.operators[0]", "inputs", [-1, 1, -1], "needs a tensor as operand 0"),
        ("graph.operators[0]", "inputs", [0], "cannot take 1 operand"),
        ("graph.operators[0]", "inputs", [3, 1, -1], "before the op that writes it"),
        ("graph.operators[0]", "opcodeIndex", 7, "refers to operator code 7"),
        ("graph.operators[0]", "intermediates", [50], "refers to tensor 50"),
        ("graph.operators[0]", "largeCustomOptionsOffset", 2**63, "past the end"),
        ("graph.operators[1]", "outputs", [2], "written more than once"),
        ("graph", "outputs", [44], "its outputs: it refers to tensor 44"),
        ("graph.tensors[1]", "buffer", 9, "refers to buffer 9"),
        ("graph.tensors[1]", "buffer", 0, "no data, and no op writes it"),
        ("graph.tensors[1]", "externalBuffer", 5, "external buffer 5"),
        ("graph.tensors[1]", "shape", [65, 64], "needs 16,640"),
        ("graph.tensors[1]", "shape", [-64, 64], "impossible size"),
        ("graph.tensors[2]", "shape", [2**30] * 4, "above the limit of 2^40"),
        ("graph.tensors[2]", "shape", [1] * 17, "rank 17 is above the limit of 16"),
        ("graph.tensors[2]", "type", 99, "element type 99"),
        (
            "graph.tensors[1]",
            "quantization",
            quantization(scale=[1, 2]),
            "2 scales but 0 zero points",
        ),
        (
            "graph.tensors[1]",
            "quantization",
            quantization(scale=[1, 2], zeroPoint=[0, 0]),
            "2 scales for 64 channels",
        ),
        ("model.buffers[1]", "offset", 2**40, "past the end"),
        ("model.signatureDefs[0]", "subgraphIndex", 3, "signature 'run': it refers to subgraph 3"),
        ("model.signatureDefs[0].inputs[0]", "tensorIndex", 2, "not an input or output"),
        ("model", "metadata", [make("Metadata", name="a", buffer=70)], "refers to buffer 70"),
        ("model", "metadata", [make("Metadata", name="LiteRtStamp")], "already compiled"),
        ("model", "subgraphs", [], "no subgraph"),
        ("model", "version", 2, "schema version 2"),
    ],
)
def test_a_damaged_model(driver, place, field, value, message):
    graph = dense_model()
    setattr(eval(place, vars(graph)), field, value)
    assert message in driver.refuse(encode(graph.model)).partition("in.tflite: ")[2]


def test_a_model_cut_at_any_length(driver):
    file = encode(dense_model().model)
    for length in (0, 7, 8, 40, len(file) // 2, len(file) - 30):
        assert "in.tflite: " in driver.refuse(file[:length])


@pytest.mark.parametrize("depth", [None, 65])
def test_subgraphs_nested_without_end(driver, depth):
    graphs = [Graph()]
    graphs += [Graph(graphs[0]) for _ in range(depth or 0)]
    for graph in graphs[: depth or 1]:
        options = make("CallOnceOptions", initSubgraphIndex=graph.index + 1 if depth else 0)
        graph.add(Op.CALL_ONCE, [], [], options)
    assert "more than 64 deep" in driver.refuse(graphs[0].finish())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no public function"),
        ("func.func @main() {\n  oops\n}", "in.mlir:2:3: "),
        ("func.func private @main()", "must have a body"),
        ("func.func @main(%x: memref<4xf32>) { return }", "cannot hold its type"),
        ("module attributes {a.b = " + "[" * 100_000, "nest more than 200 deep"),
    ],
    ids=range(5),
)
def test_bad_text(driver, text, message):
    error = driver.refuse(text)
    assert "in.mlir" in error and message in error


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--spec", "missing.yaml"], "missing.yaml: cannot read"),
        (["--plugins", "missing"], "missing: cannot read the plugin folder"),
        (["--calibration", "missing.npy"], "missing.npy: cannot read"),
        (["--calibration", "in.tflite"], "in.tflite: not a NumPy"),
        (["--apply-plan", "in.tflite"], "in.tflite: not valid JSON"),
        (["--device-specs", "TPU9"], "no device is named 'TPU9'"),
        (["--quantization-method", "ptq"], "--calibration"),
        (["--export-partitions", "no/such/folder"], "no/such/folder: cannot write"),
    ],
)
def test_a_missing_or_wrong_file(driver, flags, message):
    assert message in driver.refuse(encode(dense_model().model), *flags)


@pytest.mark.parametrize(
    "flags",
    [
        ["--no-such-option"],
        ["second.tflite"],
        ["--min-sqnr", "high"],
        ["--pin", "ADD"],
        ["--threads", "-1"],
        ["--precision", "f32"],
    ],
)
def test_bad_usage(driver, flags):
    assert "--help" in driver.refuse(DEMO, *flags, status=2)


def plugin_flags(driver, fault):
    spec = driver.spec("ACME", {"*": 2}, plugin="faulty")
    folders = [BUILD / "lib/tac/plugins", BUILD / "tests/plugins" / fault]
    return [*spec, *(flag for folder in folders for flag in ("--plugins", folder))]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("abi", "faulty_abi.so: the plugin is for ABI version 99"),
        ("create", "faulty_create.so: create failed: no board is attached"),
        ("crash", "faulty_crash.so: the plugin crashed in op_cost"),
        ("nan_cost", "faulty_nan_cost.so: op_cost gave nan us"),
        ("missing_symbol", "definedNowhere"),
        ("missing_library", "libtiny_delegate.so"),
        ("unrelated", "ACME.yaml: it needs the plugin 'faulty'"),
    ],
)
def test_a_bad_plugin(driver, fault, message):
    assert message in driver.refuse(DEMO, *plugin_flags(driver, fault))


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("exception", "planted.so: check_op failed: the table is empty"),
        ("odd-exception", "planted.so: check_op failed"),
        ("negative", "planted.so: op_cost gave -1"),
    ],
)
def test_a_bad_plugin_on_the_cpp_header(driver, fault, message):
    assert message in driver.refuse(DEMO, *driver.planted({"*": 1}, fault=fault))


@pytest.mark.parametrize("build", ["none", "short_table"])
def test_a_plugin_built_from_the_frozen_header(driver, build):
    result = driver.compile(DEMO, *plugin_flags(driver, build), "--pin", "op:*=ACME")
    assert set(result.column("cost_us")) == {1}


@pytest.mark.parametrize("length", [0, 100, 5000])
def test_a_plugin_cut_short(driver, length):
    (driver.folder / "plugins").mkdir()
    whole = (BUILD / "tests/plugins/none/faulty_none.so").read_bytes()
    (driver.folder / "plugins/cut.so").write_bytes(whole[:length])
    assert "cut.so" in driver.refuse(DEMO, "--plugins", "plugins")


def test_two_plugins_of_one_name(driver):
    shutil.copytree(BUILD / "tests/plugins/none", driver.folder / "copy")
    assert "both plugins named 'faulty'" in driver.refuse(
        DEMO, *plugin_flags(driver, "none"), "--plugins", "copy"
    )


def test_the_working_folder_is_never_searched(driver):
    shutil.copy(BUILD / "tests/plugins/abi/faulty_abi.so", driver.folder)
    done = driver.run("devices", env=os.environ | {"TAC_PLUGIN_PATH": ":"})
    assert done.returncode == 0 and b"NPU" in done.stdout


def test_without_litert_only_execution_fails(driver):
    environment = os.environ | {"TAC_LITERT": "gone"}
    assert driver.run(DEMO, "-o", "a.tflite", env=environment).returncode == 0
    done = driver.run(DEMO, "-o", "b.tflite", "--verify", env=environment)
    assert done.returncode == 1 and b"gone" in done.stderr and b"TAC_LITERT" in done.stderr


def test_a_full_disk_leaves_the_old_file(driver):
    (driver.folder / "out.tflite").write_bytes(b"old")
    limit = (resource.RLIMIT_FSIZE, (1000, 1000))
    done = driver.run(DEMO, "-o", "out.tflite", preexec_fn=lambda: resource.setrlimit(*limit))
    assert done.returncode == 1 and b"out.tflite: cannot write" in done.stderr
    assert {path.name: path.read_bytes() for path in driver.folder.iterdir()} == {
        "out.tflite": b"old"
    }


def test_a_plan_that_cannot_be_written_leaves_no_model(driver):
    assert driver.run(DEMO, "-o", "out.tflite", "--plan", "no/folder/plan.json").returncode == 1
    assert not list(driver.folder.iterdir())


def test_the_output_may_be_the_input_or_a_link_to_it(driver):
    original = encode(dense_model().model)
    (driver.folder / "in.tflite").touch(mode=0o600)
    (driver.folder / "link.tflite").symlink_to("in.tflite")
    result = driver.compile(original, output="link.tflite")
    assert (driver.folder / "link.tflite").is_symlink()
    assert (driver.folder / "in.tflite").stat().st_mode & 0o777 == 0o600
    assert decode(result.file).metadata[0].name == b"tac_placement"
    x = np.ones((1, 64), np.float32)
    np.testing.assert_array_equal(Model(result.file)(x), Model(original)(x))
