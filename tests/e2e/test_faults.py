"""Whatever befalls a run, each output is the old file or the whole new one."""

import contextlib
import os
import resource
import subprocess
import time

import numpy as np
import pytest
from conftest import BUILD, DEMO
from models import Graph

OUTPUTS = ["out.tflite", "plan.json", "report.html"]
FLAGS = ["-o", OUTPUTS[0], "--plan", OUTPUTS[1], "--report", OUTPUTS[2], "--quiet"]
COMMAND = [BUILD / "bin/tac-driver", "in.tflite", *FLAGS, "--calibration=s.npy", "--threads=2"]


def contents(folder):
    return {
        path.name: path.read_bytes()
        for path in folder.iterdir()
        if path.name[:2] not in ("in", "s.")
    }


def make_old(folder):
    for name in OUTPUTS:
        (folder / name).write_bytes(b"old")


@pytest.fixture
def whole(tmp_path):
    """What an undisturbed run writes, and how long it takes."""
    random, graph = np.random.default_rng(0), Graph()
    (tmp_path / "in.tflite").write_bytes(
        graph.finish(graph.dense(graph.input([1, 1024]), random.normal(size=(2048, 1024))))
    )
    np.save(tmp_path / "s.npy", random.normal(size=(8, 1024)))
    start = time.monotonic()
    subprocess.run(COMMAND, cwd=tmp_path, check=True)
    return contents(tmp_path), time.monotonic() - start


def assert_undamaged(folder, wanted):
    left = contents(folder)
    for name in OUTPUTS:
        assert left[name] in (b"old", wanted[name])
    assert all(name in OUTPUTS or name.startswith(".tac-") for name in left)


def test_killed_at_any_moment(tmp_path, whole):
    wanted, seconds = whole
    for share in np.random.default_rng(0).uniform(0.3, 1.2, 40):
        make_old(tmp_path)
        with contextlib.suppress(subprocess.TimeoutExpired):
            subprocess.run(COMMAND, cwd=tmp_path, timeout=share * seconds)
        assert_undamaged(tmp_path, wanted)


def run_within(folder, kilobytes, command):
    limit = (resource.RLIMIT_DATA, (kilobytes << 10,) * 2)
    return subprocess.run(
        command, cwd=folder, capture_output=True, preexec_fn=lambda: resource.setrlimit(*limit)
    )


@pytest.mark.skipif("TAC_SANITIZED" in os.environ, reason="sanitizers reserve terabytes")
def test_too_little_memory(tmp_path, whole):
    statuses = set()
    # Under about 11 MB the loader or a library's constructor fails, before the driver starts.
    for kilobytes in [*range(16_000, 100_000, 500), 4_000_000]:
        make_old(tmp_path)
        done = run_within(tmp_path, kilobytes, COMMAND)
        assert_undamaged(tmp_path, whole[0])
        assert done.returncode != 1 or b"tac-driver: error: " in done.stderr
        statuses.add(done.returncode)
    # glibc itself exits with 127 when it finds no memory for a library's thread-local data.
    assert statuses - {127} == {0, 1}


@pytest.mark.skipif("TAC_SANITIZED" in os.environ, reason="sanitizers reserve terabytes")
def test_threads_that_cannot_start_are_done_without(tmp_path, whole):
    def ask_for_huge_stacks():
        resource.setrlimit(resource.RLIMIT_DATA, (2 << 30,) * 2)
        resource.setrlimit(resource.RLIMIT_STACK, (3 << 30,) * 2)

    make_old(tmp_path)
    subprocess.run(COMMAND, cwd=tmp_path, check=True, preexec_fn=ask_for_huge_stacks)
    assert contents(tmp_path) == whole[0]


def test_many_drivers_on_the_same_files(tmp_path, whole):
    make_old(tmp_path)
    processes = [subprocess.Popen(COMMAND, cwd=tmp_path) for _ in range(12)]
    assert [process.wait() for process in processes] == [0] * 12
    assert contents(tmp_path) == whole[0]


def test_tac_opt_keeps_a_file_until_it_has_its_successor(driver):
    text = driver.text(DEMO)
    (driver.folder / "bad.mlir").write_text("not MLIR")
    for source, status in (("bad.mlir", 1), ("out.mlir", 0)):
        command = [BUILD / "bin/tac-opt", source, "--mlir-print-debuginfo", "-o", "out.mlir"]
        assert subprocess.run(command, cwd=driver.folder, capture_output=True).returncode == status
        assert driver.text(driver.folder / "out.mlir") == text
