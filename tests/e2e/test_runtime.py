"""The runtime and the delegate, held against LiteRT's Python interpreter."""

import shutil
import subprocess
import sys

import numpy as np
import pytest
from conftest import BUILD, DEMO, DEMO_SAMPLES, ROOT, corpus_models
from models import Graph, Op, decode, op_names
from random_models import RandomModel
from runtime import Model, sqnr_db
from tac_runtime import Delegated, Runtime

from sdk import call

PLANTED = BUILD / "lib/tac/planted"


def twin(driver, ops):
    """The flags for a second device that runs these ops on LiteRT, and is always worth using."""
    defaults = {"precisions": ["f32", "hybrid", "int8", "uint8", "int16x8", "plain"]}
    return driver.spec(
        "TWIN",
        dict.fromkeys(ops, 0),
        plugin="cpu",
        links={"host": {"latency_us": 0}},
        defaults=defaults,
    )


def every_other_kind(model):
    kinds = sorted(set(op_names(model)) - {"CUSTOM"})
    return kinds[::2]


def metadata_names(file):
    return [entry.name.decode() for entry in decode(file).metadata]


def assert_like_litert(file, samples, least_db=80):
    wanted = Model(file).over(samples)
    for runner in (Runtime(file), Delegated(file, fallback="error")):
        for want, got in zip(wanted, runner.over(samples), strict=True):
            assert (got.shape, got.dtype) == (want.shape, want.dtype)
            assert (
                np.allclose(want, got, atol=1e-5, equal_nan=True) or sqnr_db(want, got) > least_db
            )


@pytest.fixture
def skewed(driver):
    """TANH on a device whose results are off, which shows where it ran."""
    graph = Graph()
    model = graph.finish(
        graph.op(Op.NEG, [graph.op(Op.TANH, [graph.op(Op.ABS, [graph.input([64])])])])
    )
    return driver.compile(
        model, *driver.planted({"TANH": 0}, fault="skewed"), "--pin=op:TANH=ACME"
    ).file


VALUES = np.linspace(-1, 1, 64, dtype=np.float32)


def test_partitions_run_on_their_plugins(skewed):
    runtime = Runtime(skewed, PLANTED)
    assert runtime.partitions() == [("CPU", ""), ("ACME", ""), ("CPU", "")]
    [got] = runtime(VALUES)
    assert not np.allclose(got, Model(skewed)(VALUES)[0], atol=1e-3)
    assert np.array_equal(got, Delegated(skewed, plugins=str(PLANTED))(VALUES)[0])


def test_without_its_plugin_a_partition_runs_on_the_host(skewed, capfd):
    runtime, reason = Runtime(skewed), "the plugin 'planted' is not in the plugin folders"
    assert runtime.partitions()[1] == ("ACME", reason)
    [want] = Model(skewed)(VALUES)
    assert np.allclose(runtime(VALUES)[0], want)
    assert np.allclose(Delegated(skewed)(VALUES)[0], want)
    assert f"ops of ACME run on the host: {reason}" in capfd.readouterr().err
    with pytest.raises((RuntimeError, ValueError), match=reason):
        Delegated(skewed, fallback="error")


def test_a_plan_for_simulated_devices_and_a_released_file(driver):
    file = driver.compile(DEMO, *DEMO_SAMPLES, "--device-specs=NPU").file
    assert metadata_names(file) == ["tac_placement"]
    for each in (file, (ROOT / "tests/released/0.2.0/npu_calls.tflite").read_bytes()):
        runtime, samples = Runtime(each), Model(each).random_samples(2)
        assert ("NPU", "the file names no backend that runs them") in runtime.partitions()
        assert sqnr_db(Model(each).over(samples)[0], runtime.over(samples)[0]) > 30


def test_the_weights_are_stored_once_and_a_new_plan_drops_the_package(driver):
    plain = driver.copy(DEMO)
    mixed = driver.compile(DEMO, *twin(driver, ["CONV_2D"])).file
    assert metadata_names(mixed) == ["tac_placement", "tac_runtime"]
    weights = max(
        (bytes(each.data) for each in decode(plain).buffers if each.data is not None), key=len
    )
    assert mixed.count(weights) == 1
    assert driver.copy(mixed) == plain


@pytest.mark.parametrize("seed", range(40))
def test_a_random_graph(driver, seed):
    model = RandomModel(seed).build()
    flags = [*twin(driver, every_other_kind(model)), *["--npu-calls=TWIN"] * (seed % 4 == 0)]
    file = driver.compile(model, *flags).file
    assert "tac_runtime" in metadata_names(file)
    assert not any(fallback for _, fallback in Runtime(file).partitions())
    assert_like_litert(file, Model(file).random_samples(2, seed))


@corpus_models("[acdlmstw]*")
def test_a_public_model(driver, path):
    model = path.read_bytes()
    if "CUSTOM" in op_names(model) or "text" in path.stem:
        pytest.skip("the Python interpreter and the C API register other custom ops")
    file = driver.compile(path, *twin(driver, every_other_kind(model))).file
    assert_like_litert(file, Model(file).random_samples(3), least_db=25)


def test_resized_inputs(driver):
    graph = Graph()
    source = graph.input([-1, 4])
    model = graph.finish(
        graph.op(Op.ADD, [graph.op(Op.TANH, [graph.op(Op.NEG, [source])]), source])
    )
    file = driver.compile(model, *twin(driver, ["TANH"])).file
    for runner in (Runtime(file), Delegated(file, fallback="error")):
        for rows in (1, 5, 2, 1):
            values = VALUES[: rows * 4].reshape(rows, 4)
            assert np.allclose(runner(values)[0], values - np.tanh(values), atol=1e-6)


def test_bad_calls(skewed):
    runtime = Runtime(skewed)
    for values, message in [
        ([], "has 1 inputs"),
        ([VALUES[:3]], "wrong"),
        ([np.int32(VALUES)], "wrong"),
    ]:
        with pytest.raises(RuntimeError, match=message):
            runtime(*values)
    with pytest.raises(RuntimeError, match="no signature 1"):
        runtime(VALUES, signature=1)
    for load in (Runtime, Delegated):
        with pytest.raises((RuntimeError, ValueError), match="holds no plan"):
            load(DEMO.read_bytes())
    with pytest.raises(ValueError, match="its options|the options"):
        Delegated(skewed, plugin="misspelled")


DAMAGE = """
import random, sys
from tac_runtime import Delegated, Runtime, np
file, refused = open(sys.argv[1], "rb").read(), 0
package = file.index(b"TACR")
random.seed(1)
for trial in range(600):
    damaged, load = bytearray(file), (Runtime, Delegated)[trial % 3 == 0]
    # LiteRT reads the rest of the file before the delegate sees it.
    start, count = (package, int(sys.argv[2]) - 4) if load is Delegated else (0, len(file))
    damaged[start + random.randrange(count)] = random.choice([0, 1, 255, random.randrange(256)])
    kept = random.randrange(len(file)) if trial % 30 == 1 else len(file)
    try:
        load(bytes(damaged[:kept]))(np.ones(64, "f4"))
    except (RuntimeError, ValueError):
        refused += 1
print(refused)
"""


def test_a_damaged_file_gets_an_error(driver):
    graph = Graph()
    scaled = graph.op(Op.MUL, [graph.input([64]), graph.constant(VALUES)])
    model = graph.finish(graph.op(Op.NEG, [graph.op(Op.TANH, [scaled])]))
    parsed = decode(driver.compile(model, *twin(driver, ["MUL", "NEG"])).file)
    size = len(parsed.buffers[parsed.metadata[-1].buffer].data)
    command = [sys.executable, "-c", DAMAGE, driver.folder / "out.tflite", str(size)]
    done = subprocess.run(command, cwd=ROOT / "tests/e2e", capture_output=True)
    assert done.returncode == 0, done.stderr[-2000:]
    assert int(done.stdout) > 150


def test_the_libraries_are_small_and_free_of_llvm():
    for name in ("runtime", "delegate"):
        library = (BUILD / f"lib/libtac_{name}.so").read_bytes()
        assert len(library) < 2_000_000 and b"N4llvm" not in library and b"libLLVM" not in library


def test_an_app_in_c_builds_against_the_installed_runtime(driver, prefix):
    shutil.copytree(prefix / "share/tac/examples/app", driver.folder / "app")
    build = driver.folder / "app/build"
    call("cmake", "-S", build.parent, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
    call("cmake", "--build", build)
    driver.compile(DEMO, *twin(driver, ["CONV_2D"]))
    shown = subprocess.check_output([build / "app", driver.folder / "out.tflite"], text=True)
    assert "TWIN" in shown and "host" not in shown and "probabilities" in shown
