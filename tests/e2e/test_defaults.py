"""Defaults give a file that is right for stock LiteRT, and no option is ignored."""

import subprocess
import zipfile

import numpy as np
import pytest
from conftest import BUILD, DEMO, DEMO_SAMPLES
from models import Graph, Op, decode, make
from runtime import Model, sqnr_db
from single_ops import normal
from tflite_micro.python.tflite_micro import runtime as micro

PTQ = " ".join(map(str, DEMO_SAMPLES))


def devices(result):
    return [device["name"] for device in result.plan["devices"]]


def test_the_default_plan_is_for_the_cpu_alone(driver):
    result = driver.compile(DEMO, *DEMO_SAMPLES)
    assert devices(result) == ["CPU"]
    assert len(result.file) < DEMO.stat().st_size / 2
    assert devices(driver.compile(DEMO, *driver.spec("ACME", {"*": 1}))) == ["ACME", "CPU"]
    assert devices(driver.compile(DEMO, "--pin", "op:CONV_2D=gpu")) == ["GPU", "CPU"]
    assert "NPU" in devices(driver.compile(DEMO, "--plugins", BUILD / "lib/tac/plugins"))


def test_the_summary_leads_with_what_was_measured(driver):
    lead = driver.compile(DEMO, *DEMO_SAMPLES, "--device-specs=NPU,CPU").summary.split("\n\n")[0]
    rows = [line.split()[0] for line in lead.splitlines()]
    assert rows[-4:] == ["Accuracy", "Samples", "Wrote", "Time"]
    assert "measured on one thread of" in lead and "illustrative" not in lead


@pytest.mark.parametrize(
    ("flags", "status", "named"),
    [
        ("--min-sqnr 30", 1, "--min-sqnr"),
        ("--quantization-method drq --min-sqnr 30", 1, "--min-sqnr"),
        ("--algorithm minmax", 2, "--algorithm"),
        ("--quantization-method drq --algorithm accurate", 2, "--algorithm"),
        ("--target-opset TF", 1, "--target-opset"),
        ("--inline-subgraphs=false", 2, "--inline-subgraphs"),
        ("--quantization-method drq --input-type int8", 1, "--input-type"),
        ("--input-range=0,1", 1, "--input-range"),
        ("--input-bgr --verify", 1, "--input-bgr"),
        (f"{PTQ} --input-mean 0.5", 2, "--input-range"),
        (f"{PTQ} --input-range=0,1 --input-std 0", 2, "--input-std"),
        (f"{PTQ} --allow-lossy-rewrites=false", 2, "--allow-lossy-rewrites"),
    ],
)
def test_an_option_that_would_do_nothing_is_refused(driver, flags, status, named):
    assert named in driver.refuse(DEMO, *flags.split(), status=status)


@pytest.mark.parametrize("flags", ["--precision int8", "--verify", "--max-partitions 1"])
def test_saving_statistics_alone_takes_no_options_for_the_model(driver, flags):
    command = [DEMO, *DEMO_SAMPLES, "--save-statistics", "s.json", *flags.split()]
    assert "has no effect without -o" in driver.complain(*command, status=2)


@pytest.mark.parametrize("method", ["drq", "weight-only", "fp16"])
def test_a_given_floor_is_never_missed_in_silence(driver, method):
    flags = [*DEMO_SAMPLES, "--quantization-method", method, "--min-sqnr", "120"]
    done = driver.run(DEMO, "-o", "out.tflite", *flags)
    assert b"below the floor" in done.stderr or b"identical" in done.stdout


def on_micro(file, sample):
    interpreter = micro.Interpreter.from_bytes(file, arena_size=1 << 20)
    interpreter.set_input(sample, 0)
    interpreter.invoke()
    return interpreter.get_output(0).copy()


def test_a_stale_memory_plan_is_dropped_and_relu6_is_right_on_tflite_micro(driver):
    graph = Graph()
    wide = graph.dense(graph.input([1, 32]), normal(32, 32), normal(32))
    clamped = graph.dense(graph.op(Op.RELU6, [wide]), normal(32, 32), normal(32))
    total = graph.op(Op.ADD, [clamped, wide], None, make("AddOptions"))
    count = len(graph.graph.tensors)
    graph.metadata("OfflineMemoryAllocation", np.int32([1, 0, count, *[-1] * count]).tobytes())
    model = graph.finish(total)
    [samples] = Model(model).random_samples(40)
    flags = ["--calibration", driver.samples(model, [samples]), "--precision", "int8"]
    result = driver.compile(model, *flags)
    assert [entry.name for entry in decode(result.file).metadata] == [b"tac_placement"]
    assert "OfflineMemoryAllocation" in result.summary
    assert set(result.column("precision")) == {"int8"}
    assert sqnr_db(on_micro(model, samples[0]), on_micro(result.file, samples[0])) > 25


def test_a_foreign_file_is_named_for_what_it_is(driver):
    (driver.folder / "a.onnx").write_bytes(b"\x08\x09\x12\x07pytorch" + bytes(20))
    with zipfile.ZipFile(driver.folder / "bundle", "w") as archive:
        archive.write(DEMO, "detector.tflite")
    graph = Graph()
    result = graph.tensor([4])
    graph.add(Op.CUSTOM, [graph.input([4])], [result], custom="ethos-u")
    assert "ONNX model. Convert" in driver.refuse(driver.folder / "a.onnx")
    assert "Unzip it" in driver.refuse(driver.folder / "bundle")
    assert "Vela has already compiled it" in driver.refuse(graph.finish(result))


def test_a_failing_model_is_not_blamed_on_its_custom_ops(driver):
    graph = Graph()
    image = graph.input([1, 4, 4, 1])
    picked = graph.op(Op.GATHER, [image, graph.input([1], np.int32)], None, make("GatherOptions"))
    detected = graph.tensor([1, 4, 4, 1])
    graph.add(Op.CUSTOM, [picked], [detected], custom="Unknown")
    model = graph.finish(detected)
    samples = driver.samples(model, [normal(8, 1, 4, 4, 1), np.full((8, 1), 9, np.int32)])
    assert "out of bounds" in driver.refuse(model, "--calibration", samples)


@pytest.mark.parametrize("program", ["tac-driver", "tac-opt"])
def test_no_function_of_ours_is_forced_on_a_plugin(program):
    command = ["nm", "--dynamic", "--defined-only", "--demangle", BUILD / "bin" / program]
    symbols = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    exported = [line[19:] for line in symbols.splitlines() if line[17] in "TWi"]
    assert [name for name in exported if "std::" not in name and "YAML::" not in name] == []


def test_plugins_that_load_on_many_threads_leave_standard_error_alone(driver):
    flags = [*DEMO_SAMPLES, "--device-specs=GPU,CPU", "--pin=op:CONV_2D=GPU", "--threads=8"]
    for _ in range(20):
        done = driver.run(DEMO, "-o", "out.tflite", "--quiet", *flags)
        assert (done.returncode, done.stderr) == (0, b"")
