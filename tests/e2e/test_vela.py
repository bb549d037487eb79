"""The NPU backend takes what Arm's compiler takes."""

import numpy as np
import pytest
from conftest import CORPUS, needs_corpus
from models import Graph, Op, make
from vela import PRESETS, left_on_cpu

INTEGER_MODELS = sorted(
    path
    for pattern in ("*int8*", "*int16x8*")
    for path in (CORPUS.glob(f"models/{pattern}.tflite") if CORPUS else [])
)


def refused_ops(driver, path, device):
    """The names of the model's ops that we keep off the device, and how many it has."""
    flags = ["--device-specs", device, "--strategy", "first-fit", "--export-partitions", "parts"]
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
