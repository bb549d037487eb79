"""Random models, devices and options through the whole pipeline, checked on the real runtime.

TAC_RANDOM_GRAPHS sets how many.
"""

import os

import numpy as np
import pytest
from conftest import Driver
from models import op_names
from partitioned import Partitioned
from random_models import MOST_OPS, RandomModel
from runtime import Model, sqnr_db

REWRITES = """pack-to-concat split-to-slices pad-slice-rank pad-concat-rank sub-to-add
    squared-difference-to-mul mean-to-average-pool fully-connected-to-conv add-conv-bias
    unfold-batch-matmul quantized-in-float""".split()
HELPERS = "QUANTIZE DEQUANTIZE RESHAPE CONCATENATION SLICE ADD MUL CONV_2D AVERAGE_POOL_2D".split()
PRECISIONS = ["f32", "fp16", "hybrid", "int8", "uint8", "int16x8"]
# Greedy choices can have no way to each other, and a forced precision can overrun a limit.
NO_PLAN = [b"first fit needs a conversion that no device has", b"partitions, and its limit is 2"]
# An fp16 weight is off by at most 2^-11 of itself, and the runtime computes in float32. The layers
# have gains near 1, so at worst the errors of all ops add up, to 1.2%.
MOST_ERROR = {"none": 1e-4, "fp16": MOST_OPS * 2**-11, "drq": 0.15, "weight-only": 0.15}


def some(random, choices, share):
    return [each for each in choices if random.random() < share]


def random_device(driver, random, name, ops):
    def rule():
        return {"cost": {"fixed_us": float(10 ** random.uniform(-2, 1))}}

    return driver.spec(
        name,
        {op: rule() for op in some(random, sorted({*ops, *HELPERS}), 0.7) or ["ADD"]},
        links={"host": {"latency_us": float(10 ** random.uniform(-2, 1))}},
        rewrites=some(random, REWRITES, 0.6),
        defaults={
            "precisions": some(random, PRECISIONS, 0.5) or ["int8"],
            "per_channel": bool(random.random() < 0.7),
            "max_rank": int(random.choice([4, 5])),
        },
        limits={"partitions": 2} if random.random() < 0.1 else {},
    )


def random_options(driver, random, model):
    flags, names = [], some(random, ["NPU", "DSP", "GPU"], 0.2)
    for name in "ABC"[: random.integers(1, 4)]:
        flags += random_device(driver, random, name, op_names(model))
        names.append(name)
    flags += driver.spec("HOST", {"*": 20}, host=True)
    flags += ["--device-specs", ",".join([*names, str(random.choice(["HOST", "HOST", "CPU"]))])]
    extras = ["--npu-calls=A", "--export-partitions=parts", "--fuse-after-rewrites=false"]
    return flags + some(random, extras, 0.2) + some(random, ["--strategy=first-fit"], 0.1)


def relative_error(want, got):
    return np.sqrt(np.mean(np.square(want - got)) / max(np.mean(np.square(want)), 1))


def run(model, samples):
    """Each output, or None if LiteRT's two sets of kernels do not agree on it."""
    fast, plain = (Model(model, xnnpack).over(samples) for xnnpack in (True, False))
    return [a if relative_error(a, b) < 1e-5 else None for a, b in zip(fast, plain, strict=True)]


SEEDS = range(int(os.environ.get("TAC_RANDOM_GRAPHS", 300)))
# Dead tensors, differences that are zero, and decoded weights beside composites.
HARD_SEEDS = {332, 379, 395, 460, 613, 756, 792, 1189, 1212, 1489, 4052, 4055}
# Seeds run in batches, since parallel tests cannot share a count of what they left out.
BATCH, MOST_UNCOMPARED = 50, 2


def check_graph(driver, seed):
    """Gives the reason if the result could not be compared in full."""
    random = np.random.default_rng([seed, 1])
    model = RandomModel(seed).build()
    samples = Model(model).random_samples(12, seed)
    flags = random_options(driver, random, model)
    method = str(random.choice(["none", "ptq", "ptq", "ptq", "drq", "weight-only", "fp16"]))
    flags += ["--quantization-method", method]
    has_floor = method == "ptq" or (method != "none" and seed % 2 == 1)
    if has_floor:
        flags += ["--calibration", driver.samples(model, samples)]
    if method == "ptq":
        flags += ["--precision", str(random.choice(["auto", "auto", "int8", "int16x8"]))]
        flags += some(random, ["--algorithm=minmax", "--target-opset=TF"], 0.2)
    done = driver.run(driver.place(model), "-o", "out.tflite", *flags)
    if done.returncode == 1 and any(reason in done.stderr for reason in NO_PLAN):
        return done.stderr.decode()
    assert done.returncode == 0 and not done.stderr, done.stderr.decode()
    written = (driver.folder / "out.tflite").read_bytes()

    outputs = Model(written).over(samples)
    wanted = run(model, samples)
    for want, got in zip(wanted, outputs, strict=True):
        if want is None:
            continue
        assert got.shape == want.shape
        if has_floor:
            assert sqnr_db(want, got) > 19.9 or relative_error(want, got) < 1e-5
        if method != "ptq":
            assert relative_error(want, got) < MOST_ERROR[method]

    plain = Model(written, xnnpack=False)
    first = [stack[0] for stack in samples]
    whole = plain(*first)
    if "--export-partitions=parts" in flags:
        parts = Partitioned(driver.folder / "parts", xnnpack=False)(*first)
        assert all(np.array_equal(*pair) for pair in zip(whole, parts, strict=True))
    if any(want is None for want in wanted):
        return "LiteRT's kernels disagree on an output of the original"
    return None


@pytest.mark.parametrize("first", SEEDS[::BATCH])
def test_random_graphs(tmp_path, first):
    uncompared = {}
    for seed in SEEDS[first : first + BATCH]:
        folder = tmp_path / str(seed)
        folder.mkdir()
        try:
            if reason := check_graph(Driver(folder), seed):
                uncompared[seed] = reason
        except Exception as error:
            error.add_note(f"The seed is {seed}, and its files are in {folder}.")
            raise
    assert len(uncompared) <= MOST_UNCOMPARED, uncompared


@pytest.mark.parametrize("seed", sorted(HARD_SEEDS))
def test_a_hard_graph(driver, seed):
    assert check_graph(driver, seed) is None
