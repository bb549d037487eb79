"""What the CPU backend gets from LiteRT's C API, held against LiteRT's Python interpreter."""

import json
import os
import subprocess
import time

import numpy as np
import pytest
from conftest import BUILD, DEMO, DEMO_SAMPLES
from models import Graph, Op, make
from runtime import Model

KERNELS = ("xnnpack", "builtin")


def outputs_of_run(driver, model, samples, *flags):
    driver.copy(model)
    inputs = driver.samples(model, samples)
    done = driver.run("run", "out.tflite", "--inputs", inputs, "-o", "outputs.npz", *flags)
    assert (done.returncode, done.stderr) == (0, b"")
    return list(np.load(driver.folder / "outputs.npz").values())


def test_the_spec_chooses_the_kernels(driver):
    model = driver.copy(DEMO, *DEMO_SAMPLES, "--precision=int8")
    samples = Model(model).random_samples(16)
    wanted = {kernels: Model(model, kernels == "xnnpack").over(samples)[0] for kernels in KERNELS}
    assert not np.array_equal(*wanted.values())
    for kernels in KERNELS:
        spec = f"{{format: 1, name: CPU, extends: CPU, options: {{kernels: {kernels}}}}}"
        (driver.folder / "cpu.yaml").write_text(spec)
        (got,) = outputs_of_run(driver, model, samples, "--spec=cpu.yaml")
        assert np.array_equal(got, wanted[kernels])


def test_the_backend_starts_the_threads_that_are_asked_for(driver):
    driver.copy(DEMO)
    command = [BUILD / "bin/tac-driver", "run", "out.tflite", "--threads=3", "--inputs"]
    np.save(driver.folder / "many.npy", np.tile(np.load(DEMO_SAMPLES[1]), (50, 1, 1, 1)))
    most = 0
    with subprocess.Popen([*command, "many.npy"], cwd=driver.folder, stdout=subprocess.PIPE) as run:
        while run.poll() is None:
            most = max(most, len(os.listdir(f"/proc/{run.pid}/task")))
            time.sleep(0.001)
    assert (run.returncode, most >= 3) == (0, True)


def positives(graph, source):
    """Its size is known only in the run."""
    above = graph.op(Op.GREATER, [source, graph.constant(0)], dtype=bool)
    places = graph.op(Op.WHERE, [above], [-1, 1], dtype=np.int64)
    return graph.op(Op.GATHER_ND, [source, places], [-1])


@pytest.mark.parametrize("delegated", [0, 2, 3])
def test_an_output_that_grows_in_the_run(driver, delegated):
    graph = Graph()
    state = source = graph.input([10_000])
    for _ in range(delegated):
        state = graph.op(Op.ADD, [state, source])
    model, samples = graph.finish(positives(graph, state)), [np.ones((2, 10_000), np.float32)]
    assert np.array_equal(outputs_of_run(driver, model, samples)[0], samples[0] * (delegated + 1))
    driver.compile(model, "--calibration", driver.samples(model, samples))


def test_such_an_output_advances_the_state_once(driver):
    graph = Graph()
    source = graph.input([4])
    parameters = map(graph.constant, ([[0]], [[1]], [1]))
    operands = [graph.constant([[0]]), *parameters, graph.tensor([1, 1], isVariable=True)]
    count = graph.op(Op.RNN, operands, [1, 1], make("RNNOptions"), name="count")
    model = graph.finish(count, positives(graph, source))
    samples = driver.samples(model, [np.float32(np.tri(4)[1:])])
    driver.show(driver.place(model), "--calibration", samples, "--save-statistics", "seen.json")
    tensors = json.loads((driver.folder / "seen.json").read_text())["tensors"]
    assert [each["positive"]["peaks"] for each in tensors if each["name"] == "count"] == [[3, 2, 1]]


def test_an_output_that_is_an_fp16_constant(driver):
    graph = Graph()
    constant = graph.op(Op.DEQUANTIZE, [graph.constant([1, 2], np.float16)])
    model = graph.finish(constant, graph.op(Op.ADD, [graph.input([2]), constant]))
    outputs = outputs_of_run(driver, model, [np.ones((1, 2), np.float32)])
    assert sorted(each.tolist() for each in outputs) == [[[1, 2]], [[2, 3]]]
