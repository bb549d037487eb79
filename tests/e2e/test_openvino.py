"""The backend for a real second engine. It is optional, and so are most of these tests."""

import os
import shutil

import numpy as np
import pytest
from conftest import BUILD, DEMO, DEMO_SAMPLES
from runtime import Model, sqnr_db
from tac_runtime import Delegated, Runtime

needs_openvino = pytest.mark.skipif(
    not (BUILD / "lib/tac/libtac_openvino.so").exists(), reason="OpenVINO is not set up"
)
ON_IT = ["--device-specs=OPENVINO", "--strategy=first-fit"]
SAMPLES = [np.load(DEMO_SAMPLES[1])[:4, None].astype(np.float32)]


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TAC_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def assert_runs_on_it(file, least_db):
    runtime = Runtime(file)
    assert ("OPENVINO", "") in runtime.partitions()
    [want], [got] = Model(DEMO.read_bytes()).over(SAMPLES), runtime.over(SAMPLES)
    assert sqnr_db(want, got) > least_db
    assert sqnr_db(got, Delegated(file, fallback="error").over(SAMPLES)[0]) > 30


@needs_openvino
def test_a_float_plan_stays_in_32_bits(driver):
    assert_runs_on_it(driver.compile(DEMO, *ON_IT).file, 90)
    ran = driver.data("run", "out.tflite")
    assert [each["device"] for each in ran["partitions"]] == ["OPENVINO"]
    assert ran["measured_us"] > 0


@needs_openvino
def test_the_floor_is_measured_on_it(driver):
    result = driver.compile(DEMO, *DEMO_SAMPLES, "--pin=op:CONV_2D=OPENVINO")
    assert "samples with OPENVINO and CPU" in result.summary
    assert_runs_on_it(result.file, 20)


@needs_openvino
def test_blobs_travel_only_on_request(driver):
    plain = driver.compile(DEMO, *ON_IT).file
    spec = "{format: 1, name: OPENVINO, extends: OPENVINO, options: {carry_blobs: true}}"
    (driver.folder / "blobs.yaml").write_text(spec)
    carrying = driver.compile(DEMO, *ON_IT, "--spec=blobs.yaml").file
    assert len(plain) < 1.05 * DEMO.stat().st_size < 0.6 * len(carrying)
    assert_runs_on_it(carrying, 90)
    # With a blob, OpenVINO never reads the file's own weights.
    [want] = Runtime(carrying).over(SAMPLES)
    weights = plain[len(plain) // 2 :][:4000]
    first, last = carrying.index(weights), carrying.rindex(weights)
    changed = [carrying[:at] + bytes(4000) + carrying[at + 4000 :] for at in (first, last)]
    assert any(np.array_equal(Runtime(each).over(SAMPLES)[0], want) for each in changed)


@needs_openvino
def test_answers_are_remembered(driver, cache):
    def entries():
        return {path: path.stat().st_ino for path in cache.glob("llvmcache-*")}

    first = driver.compile(DEMO, *ON_IT).file
    known = entries()
    assert len(known) == 1
    assert driver.compile(DEMO, *ON_IT).file == first and entries() == known
    [path] = known
    path.write_bytes(path.read_bytes().replace(b"\n+", b"\n-"))
    assert driver.compile(DEMO, *ON_IT).file == first and path.read_bytes().endswith(b"\n+")
    driver.compile(DEMO, *ON_IT, "--export-partitions=parts")
    assert len(entries()) == 2


@needs_openvino
@pytest.mark.skipif(os.path.exists("/dev/accel"), reason="this machine may have an NPU")
def test_missing_hardware_falls_back_to_the_host(driver):
    flags = ["--device-specs=OPENVINO-NPU", "--strategy=first-fit"]
    file = driver.compile(DEMO, *flags, "--quantization-method=fp16").file
    assert ("OPENVINO-NPU", "OpenVINO finds no NPU on this machine") in Runtime(file).partitions()


def test_without_openvino_the_error_says_what_to_do(driver):
    folder = driver.folder / "lib/plugins"
    folder.mkdir(parents=True)
    for name in ("openvino.so", "openvino.yaml"):
        shutil.copy(BUILD / "lib/tac/plugins" / name, folder)
    assert "scripts/setup openvino" in driver.refuse(DEMO, "--plugins", folder, *ON_IT)
