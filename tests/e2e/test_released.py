"""Files that release 0.2.0 stored still open whole, and have their effect."""

import json
import re
import shutil
import subprocess
from collections import Counter

import numpy as np
import pytest
import yaml
from conftest import BUILD, ROOT
from models import op_names
from partitioned import Partitioned
from runtime import Model, sqnr_db, worst_db

OLD = ROOT / "tests/released/0.2.0"
MODEL = OLD / "model.tflite"
SAMPLES = [np.load(OLD / "samples.npy")]
PLAN = json.loads((OLD / "plan.json").read_text())
NPU = ["--device-specs", "NPU,CPU"]
ACME = ["--spec", OLD / "acme.yaml"]
CALIBRATION = ["--calibration", OLD / "samples.npy"]


def opt(path, *passes):
    done = subprocess.run([BUILD / "bin/tac-opt", path, *passes], capture_output=True, text=True)
    assert done.returncode == 0 and not done.stderr, done.stderr
    return done.stdout


def placed(plan):
    """The device and precision of each op of the input."""
    return {op["source"]: (op["device"], op["precision"]) for op in plan["ops"] if "source" in op}


def test_a_written_spec(driver):
    flags = [*ACME, "--device-specs", "ACME,CPU"]
    result = driver.compile(MODEL, *flags)
    on_acme = [op for op in result.plan["ops"] if op["device"] == "ACME" and op["subgraph"] == 0]
    assert [op["op"] for op in on_acme] == ["CONV_2D", "acme.swish", "ADD"]
    assert [op["cost_us"] for op in on_acme] == pytest.approx([0.004 + 64 / 64000, 0.002, 0.002])
    assert worst_db(MODEL.read_bytes(), result.file, SAMPLES) > 120
    islands = ["--pin=op:CONV_2D=ACME", "--pin=op:LOGISTIC=CPU", "--pin=op:MUL=ACME"]
    assert driver.compile(MODEL, *flags, *islands).column("device").count("ACME") == 3


def cost_of_convolution(driver, spec):
    plan = driver.compile(MODEL, "--spec", spec, "--device-specs", "FITTED").plan
    assert [(each["name"], each["provenance"]) for each in plan["devices"]] == [
        ("FITTED", "measured")
    ]
    return plan["ops"][0]["cost_us"]


def test_a_fitted_spec(driver):
    spec = yaml.safe_load((OLD / "fitted.yaml").read_text())
    for terms in spec["ops"]["CONV_2D"]["cost"]["f32"]["fitted"]:
        terms |= {name: 2 * weight for name, weight in terms.items()}
    (driver.folder / "doubled.yaml").write_text(yaml.safe_dump(spec))
    cost_us = cost_of_convolution(driver, OLD / "fitted.yaml")
    assert cost_us > 0 and cost_of_convolution(driver, "doubled.yaml") == pytest.approx(2 * cost_us)


def test_measurements(driver):
    flags = ["--device", "CPU", "--name", "FITTED", "--measurements", OLD / "times.csv"]
    driver.show("bench", *flags, "-o", "fit.yaml")
    fit = yaml.safe_load((driver.folder / "fit.yaml").read_text())["fit"]
    rows = (OLD / "times.csv").read_text().splitlines()[1:]
    assert fit["benchmarks"] == len({row.split(",")[0] for row in rows})
    assert cost_of_convolution(driver, "fit.yaml") > 0


def test_a_plan(driver):
    assert placed(driver.compile(MODEL, *NPU, *CALIBRATION).plan) != placed(PLAN)
    result = driver.compile(MODEL, *NPU, *CALIBRATION, "--apply-plan", OLD / "plan.json")
    assert placed(result.plan) == placed(PLAN)


def test_statistics(driver):
    flags = ["--statistics", OLD / "statistics.json", "--min-sqnr=off", "--precision=int8"]
    result = driver.compile(MODEL, *NPU, *flags)
    assert [precision for _, precision in placed(result.plan).values()] == ["int8"] * 4 + ["f32"]
    assert worst_db(MODEL.read_bytes(), result.file, SAMPLES) > 30


def test_a_manifest(driver):
    whole, parts = (
        Model((OLD / "compiled.tflite").read_bytes(), False),
        Partitioned(OLD / "parts", False),
    )
    for sample in SAMPLES[0]:
        np.testing.assert_array_equal(parts(sample), whole(sample))
    for part in parts.entry["partitions"]:
        file = OLD / "parts" / part["file"]
        assert op_names(driver.copy(file)) == op_names(file.read_bytes())

    folder = shutil.copytree(OLD / "parts", driver.folder / "parts")
    driver.copy(MODEL, "--export-partitions=parts")
    assert sorted(path.name for path in folder.iterdir()) == ["000_CPU.tflite", "manifest.json"]


@pytest.mark.parametrize(
    ("name", "specs", "partitions"),
    [
        ("compiled", [], [("CPU", 1), ("NPU", 1), ("CPU", 5)]),
        ("npu_calls", [], [("CPU", 1), ("NPU", 1), ("CPU", 5)]),
        ("vendor", ACME, [("ACME", 3), ("CPU", 1)]),
    ],
)
def test_a_compiled_model(driver, name, specs, partitions):
    path = OLD / f"{name}.tflite"
    ran = driver.data("run", path, *specs, "--inputs", OLD / "samples.npy", "-o", "out.npz")
    assert [(each["device"], each["ops"]) for each in ran["partitions"]] == partitions
    [want], [got] = (
        Model(path.read_bytes()).over(SAMPLES),
        np.load(driver.folder / "out.npz").values(),
    )
    assert sqnr_db(want, got) > 35
    again = driver.compile(path, *NPU, "--npu-calls=NPU")
    assert worst_db(path.read_bytes(), again.file, SAMPLES, xnnpack=False) == float("inf")


def marks_in(text):
    def as_string(pin):
        fields = dict(re.findall(r'(\w+) = "?([\w-]+)', pin[1]))
        target = ":".join(fields[key] for key in ("device", "precision") if key in fields)
        return f'"{"!" if "excluded" in fields else ""}{target}"'

    text = re.sub(r"#tac\.pin<([^>]*)>", as_string, text)
    return Counter(
        re.findall(r"tac\.\w+(?: = (?:\[[^]]*]|array<[^>]*>|\"[^\"]*\"|[-+.\w]+))?", text)
    )


@pytest.mark.parametrize("path", sorted(OLD.glob("*.mlir")), ids=lambda path: path.stem)
def test_text_keeps_its_marks_and_its_meaning(driver, path):
    assert marks_in(opt(path)) == marks_in(path.read_text())
    flags = [*NPU, *CALIBRATION] if path.stem == "pinned" else ["--device-specs=GPU,NPU,CPU"]
    if path.stem == "alternatives":
        flags.append("--quantization-method=fp16")
    assert worst_db(MODEL.read_bytes(), driver.compile(path, *flags).file, SAMPLES) > 30


def test_pins_and_ranges_in_text():
    text = opt(OLD / "pinned.mlir", "--tfl-target-annotation=device-specs=NPU,CPU precision=auto")
    lines = {
        name: next(line for line in text.splitlines() if f"tfl.{name}" in line)
        for name in ("quantize", "conv_2d", "logistic", "sub")
    }
    assert 'tac.device = "NPU", tac.inference_type = "QUANTIZED_INT8"' in lines["conv_2d"]
    assert 'tac.device = "CPU"' in lines["logistic"] and 'tac.device = "CPU"' in lines["sub"]
    scale = float(re.search(r"i8:f32, ([\d.]+)", lines["quantize"])[1])
    assert scale == pytest.approx(np.ptp(SAMPLES[0]) / 255, rel=0.01)


def test_alternatives_in_text():
    text = (OLD / "alternatives.mlir").read_text()
    assert "call @func_1_CPU_FLOAT" in text
    picked = opt(OLD / "alternatives.mlir", "--tfl-pick-subgraphs=device-specs=GPU,CPU")
    assert re.findall(r"call @(func_\d)", picked) == ["func_0", "func_1"]
    assert "call @func_0_GPU_FLOAT16" in picked


def test_composites_in_text():
    assert '"tfl.conv_2d"' in (OLD / "composites.mlir").read_text()
    text = opt(OLD / "composites.mlir", "--quant-specialize-composites", "--symbol-dce")
    [convolution] = (line for line in text.splitlines() if "tfl.conv_2d" in line)
    assert "!quant.uniform" not in convolution
