"""The conformance kit passes sound backends, and catches each planted fault."""

import os
from xml.etree import ElementTree

import pytest
import yaml
from conftest import ROOT
from models import Graph, Op

RULE = {"precisions": ["f32", "int8"], "cost": {"fixed_us": 1, "macs_per_us": 1000}}
OPS = {"CONV_2D, ADD, TANH, SOFTMAX": RULE}


def failures(driver, *flags):
    done = driver.run("check", *flags, "--junit", "junit.xml")
    cases = list(ElementTree.parse(driver.folder / "junit.xml").iter("testcase"))
    failed = {
        case.get("name"): failure.get("message", "") + (failure.text or "")
        for case in cases
        for failure in case.iter("failure")
    }
    assert cases and done.returncode == bool(failed), done.stderr
    return failed


def test_the_bundled_backends(driver):
    assert failures(driver) == {}


def test_the_plugin_without_a_fault(driver):
    assert failures(driver, *driver.planted(OPS)) == {}


@pytest.mark.parametrize(
    ("fault", "check", "message"),
    [
        ("crash", "repeatable", "crashed in check_op"),
        ("exception", "costs", "the table is empty"),
        ("moody", "repeatable", "not now"),
        ("race", "threads", "beside other calls"),
        ("shrinking", "costs", "but the larger"),
        ("negative", "costs", "gave -1"),
        ("free-partitions", "costs", "a partition of it alone"),
        ("misspelled-op", "names", "did you mean 'CONV_2D'"),
        ("misspelled-option", "names", "'stride_width' names no op or option"),
        ("unstable-blob", "compiler", "compiles differently"),
        ("overclaims", "execution", "the firmware lacks this op"),
        ("skewed", "execution", "a result is off"),
    ],
)
def test_a_planted_fault(driver, fault, check, message):
    assert message in failures(driver, *driver.planted(OPS, fault=fault))[check]


@pytest.mark.skipif("TAC_SANITIZED" in os.environ, reason="TSan resets errno in signal handlers")
def test_a_plugin_that_crashes_for_lack_of_memory(driver):
    message = failures(driver, *driver.planted(OPS, fault="starved"))["repeatable"]
    assert "crashed in check_op, after running out of memory" in message


def test_a_plugin_that_hangs(driver):
    flags = [*driver.planted(OPS, fault="hang"), "--time-limit", 2, "--threads", 7]
    assert "2 s" in failures(driver, *flags)["repeatable"]


def test_a_library_function_that_is_wrong(driver):
    library = (ROOT / "sdk/examples/own-op/acme_ptq.mlir").read_text()
    wrong = library.replace('"tfl.softmax"(%real) {tac.from_site = ["beta"]}', '"tfl.abs"(%real)')
    (driver.folder / "ptq.mlir").write_text(wrong)
    flags = driver.spec("ACME", OPS, libraries={"ptq": {"UNIFORM_QUANTIZED": "ptq.mlir"}})
    assert "a result is off" in failures(driver, *flags)["libraries"]


@pytest.mark.parametrize(
    ("source", "target", "device"),
    [
        ("float32", "int32", "GPU"),
        ("int32", "float32", "GPU"),
        ("bool", "float32", "GPU"),
        ("float32", "bool", "GPU"),
        ("uint8", "float32", "CPU"),
        ("int64", "float32", "CPU"),
        ("float32", "int8", "CPU"),
        ("bool", "int32", "CPU"),
    ],
)
def test_the_casts_that_the_gpu_takes(driver, source, target, device):
    graph = Graph()
    model = graph.finish(graph.op(Op.CAST, [graph.input([1, 8], source)], dtype=target))
    flags = ["--device-specs=GPU,CPU", "--strategy=first-fit"]
    assert driver.compile(model, *flags).column("device") == [device]


def test_a_crash_names_the_op_and_can_be_saved_as_an_exclusion(driver):
    flags = driver.planted({"TANH": RULE}, fault="crash")
    assert failures(driver, *flags, "--save-exclusions=safe.yaml")["costs"].startswith("TANH-f32-")
    safe = yaml.safe_load((driver.folder / "safe.yaml").read_text())
    assert safe["extends"] == "ACME.yaml" and safe["ops"] == {"TANH": {"precisions": ["int8"]}}


def test_a_device_passes_without_the_ops_that_failed(driver):
    flags = driver.planted(OPS, fault="skewed")
    assert list(failures(driver, *flags, "--save-exclusions=safe.yaml")) == ["execution"]
    assert failures(driver, *flags[:2], "--spec=safe.yaml") == {}


def test_exclusions_are_for_one_device(driver):
    assert "one device" in driver.complain("check", "--save-exclusions=safe.yaml")


def test_a_slow_engine_gets_fewer_cases(driver):
    flags = [*driver.planted({"*": RULE}, fault="sluggish"), "--time-limit=4", "--threads=2"]
    assert "the time limit left some cases out" in driver.show("check", *flags)
