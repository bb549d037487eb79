"""tac-driver and tac-opt run one list of passes, which docs/mlir.md describes."""

import re

import numpy as np
import pytest
from conftest import BUILD, DEMO, DEMO_SAMPLES, ROOT
from models import Graph, Op, make, op_names

from sdk import call

OWN, OTHERS = (
    re.findall(r"`([a-z-]+)`", "".join(row.split("|")[1] for row in table.splitlines()))
    for table in re.findall(
        r"^\| (?:The driver's passes, in order|Other passes) .*\n((?:\|.*\n)+)",
        (ROOT / "docs/mlir.md").read_text(),
        re.MULTILINE,
    )
)
METHODS = ["none", "ptq", "qat", "drq", "weight-only", "fp16"]


def dense_model(is_trained):
    """Its weights are large enough for every method. Only a host has its last op."""
    graph, random = Graph(), np.random.default_rng(0)

    def observed(tensor, shape, reach):
        options = make("FakeQuantOptions", min=-reach, max=reach, numBits=8)
        return graph.op(Op.FAKE_QUANT, [tensor], shape, options) if is_trained else tensor

    x = observed(graph.input([64, 128]), [64, 128], 1.0)
    for _ in range(2):
        weights = observed(graph.constant(random.uniform(-0.1, 0.1, (128, 128))), [128, 128], 0.1)
        operands = [x, weights, graph.constant(random.uniform(-0.1, 0.1, 128))]
        x = graph.op(Op.FULLY_CONNECTED, operands, [64, 128], make("FullyConnectedOptions"))
        x = observed(graph.op(Op.RELU, [x], [64, 128]), [64, 128], 2.0)
    return graph.finish(graph.op(Op.SIN, [x], [64, 128]))


def case_for(driver, method):
    """A model as text, and the flags for the method."""
    flags = ["--quantization-method", method]
    if method == "ptq":
        samples = np.random.default_rng(1).uniform(-1, 1, (10, 64, 128)).astype(np.float32)
        np.save(driver.folder / "samples.npy", samples)
        flags += ["--calibration", "samples.npy"]
    return driver.text(dense_model(method == "qat")), flags


def optimize(driver, text, *flags):
    program = BUILD / "bin/tac-opt"
    return call(program, driver.place(text), "--mlir-print-debuginfo", *flags, cwd=driver.folder)


def meaning(driver, text):
    """The file that the text gives, and its marks and metadata, which that run replaces."""
    marks = re.findall(r'tac[._]\w+ = (?:"[^"]*"|\[.*?\]|[^,}]*)|tac\.\w+', text)
    assert any(mark.startswith("tac_placement") for mark in marks)
    return marks, driver.copy(text)


def passes_run(driver, text, flags):
    done = driver.run(driver.place(text), "-o", "dump.tflite", "--mlir-print-ir-after-all", *flags)
    assert done.returncode == 0, done.stderr.decode()
    return re.findall(r"IR Dump After .*\(([a-z-]+)\)", done.stderr.decode())


@pytest.mark.parametrize("devices", ["CPU", "GPU,CPU", "NPU,DSP,GPU,CPU"])
@pytest.mark.parametrize("method", METHODS)
def test_tac_compile_writes_what_the_driver_writes(driver, method, devices):
    text, flags = case_for(driver, method)
    flags += ["--device-specs", devices]
    wanted = meaning(driver, driver.text(text, *flags))
    assert meaning(driver, optimize(driver, text, "--tac-compile", *flags)) == wanted


def test_tac_compile_retries_as_the_driver_does(driver):
    text, flags = case_for(driver, "ptq")
    # Eight bits give at most 50 dB, so the first placement must miss this floor.
    flags += [*driver.slow_host_and({"*": 1}, defaults={"precisions": ["int8"]}), "--min-sqnr=60"]
    assert passes_run(driver, text, flags).count("tfl-target-annotation") > 1
    wanted = meaning(driver, driver.text(text, *flags))
    assert meaning(driver, optimize(driver, text, "--tac-compile", *flags)) == wanted


def test_tac_compile_hands_off_as_the_driver_does(driver):
    text = driver.text(DEMO)
    flags = [*DEMO_SAMPLES, "--device-specs=NPU,CPU", "--npu-calls=NPU", "--input-type=uint8"]
    written = driver.text(text, *flags)
    assert "odml.npu_call" in written
    compiled = optimize(driver, text, "--tac-compile", *flags)
    assert meaning(driver, compiled) == meaning(driver, written)


@pytest.mark.parametrize("method", METHODS)
def test_the_drivers_passes_one_by_one_write_the_same(driver, method):
    text, flags = case_for(driver, method)
    flags += ["--device-specs", "NPU,GPU,CPU"]
    passes = passes_run(driver, text, flags)
    assert passes == [name for name in OWN if name in passes], "retried, or not in the docs' order"
    wanted = meaning(driver, driver.text(text, *flags))
    named = optimize(driver, text, *(f"--{name}" for name in passes), *flags)
    assert meaning(driver, named) == wanted


def test_some_method_runs_each_pass_that_the_docs_call_the_drivers(driver):
    run = {name for method in METHODS for name in passes_run(driver, *case_for(driver, method))}
    run |= set(passes_run(driver, DEMO, [*DEMO_SAMPLES, "--quantization-method=drq"]))
    assert run == set(OWN)


def test_the_docs_list_every_pass():
    declared = re.findall(r'Pass<"([a-z-]+)"', (ROOT / "core/pipeline/Passes.td").read_text())
    # tac-opt adds the first two itself, and the third stands for the first table.
    unlisted = ["tac-from-tf-spelling", "tac-to-tf-spelling", "tac-compile"]
    assert sorted([*OWN, *OTHERS, *unlisted]) == sorted(declared)


def test_the_driver_prints_the_model_after_each_pass(driver):
    wanted = driver.copy(DEMO)
    done = driver.run(DEMO, "-o", "-", "--device-specs=CPU", "--mlir-print-ir-after-all")
    assert done.stdout == wanted
    parts = re.split(r"IR Dump After .*\(([a-z-]+)\)", done.stderr.decode())
    dumps = dict(zip(parts[1::2], parts[2::2], strict=True))
    assert dumps["tac-prepare"].count("tac.origin") == len(op_names(wanted))
    assert "tac.device" not in dumps["tac-mark-ends"]
    assert dumps["tfl-target-annotation"].count('tac.device = "CPU"') == len(op_names(wanted))


def test_the_driver_prints_one_timing_report(driver):
    done = driver.run(DEMO, "-o", "out.tflite", *DEMO_SAMPLES, "--mlir-timing")
    report = done.stderr.decode()
    assert done.returncode == 0 and report.count("Execution time report") == 1
    assert re.search(r"%\)\s+Calibrate$", report, re.MULTILINE)


def test_the_timing_report_has_a_row_for_each_pass_that_ran(driver):
    flags = [*DEMO_SAMPLES, "--mlir-timing", "--mlir-print-ir-after-all"]
    printed = driver.run(DEMO, "-o", "out.tflite", *flags).stderr.decode()
    ran = set(re.findall(r"IR Dump After (\w+) ", printed))
    assert "Annotate" in ran
    assert set(re.findall(r"%\)\s+(\w+)$", printed, re.MULTILINE)) == {*ran, "Rest", "Total"}
