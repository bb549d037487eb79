"""Plans on the four bundled devices: their cost beside the baselines, and the time to find them."""

import json
import statistics
from pathlib import Path
from typing import Any

import numpy as np
from harness import DRIVER, corpus, header, race, row
from models import Graph, Op, make
from runtime import Model

ALL_DEVICES = "--device-specs=NPU,DSP,GPU,CPU"
BASELINES = ("host_only", "first_fit", "first_fit_pick")


def long_chain(op_count: int) -> bytes:
    """Residual blocks of int8 ops, in which some ops suit only some devices."""
    graph = Graph()
    int8: dict[str, Any] = {"dtype": np.int8, "scale": 1 / 128}
    state = graph.input([1, 16, 16, 32], np.int8, scale=1 / 128)
    for block in range(op_count // 4):
        branch = graph.op(Op.MUL, [state, state], options=make("MulOptions"), **int8)
        branch = graph.op(Op.TANH, [branch], **int8)
        branch = graph.op(Op.GELU if block % 5 == 0 else Op.RELU, [branch], **int8)
        state = graph.op(Op.ADD, [state, branch], options=make("AddOptions"), **int8)
    return graph.finish(state)


def calibration_flags(path: Path, samples: Path) -> list[object]:
    """Random samples open every precision to a float model."""
    if "f32" not in path.stem:
        return []
    try:
        model = Model(path.read_bytes())
    except RuntimeError:
        return []
    names = (each["name"] for each in model.inputs)
    np.savez(samples, allow_pickle=False, **dict(zip(names, model.random_samples(2), strict=True)))
    return ["--calibration", samples, "--min-sqnr", "off", "--algorithm", "minmax"]


def main(scratch: Path) -> None:
    output, plan = scratch / "written.tflite", scratch / "plan.json"
    header("Model", "Plan (us)", "Proven", "Host only", "First fit", "First fit, pick", "Time (ms)")
    ratios = []
    for path in sorted(corpus().glob("models/*.tflite")):
        command = [DRIVER, path, "-o", output, "--plan", plan, ALL_DEVICES]
        (cost,) = race([command], rounds=5)
        race([[*command, *calibration_flags(path, scratch / "samples.npz")]], rounds=1)
        result = json.loads(plan.read_text())
        ratios.append([result["baselines"][name] / result["cost_us"] for name in BASELINES])
        proven = result["additive_cost_us"] <= result["lower_bound_us"] * (1 + 1e-8)
        cells = [f"{result['cost_us']:,.0f}", "yes" if proven else "no"]
        row(
            path.stem, *cells, *(f"{each:.2f}x" for each in ratios[-1]), f"{cost.seconds * 1e3:.0f}"
        )
    means = (statistics.geometric_mean(column) for column in zip(*ratios, strict=True))
    row("Geometric mean", "", "", *(f"{each:.2f}x" for each in means), "")

    header("Ops", "Time (s)", "Peak (MB)")
    for count in (10_000, 100_000):
        (scratch / "chain.tflite").write_bytes(long_chain(count))
        (cost,) = race(
            [[DRIVER, scratch / "chain.tflite", "-o", output, "--plan", plan, ALL_DEVICES]]
        )
        row(f"{count:,}", f"{cost.seconds:.2f}", f"{cost.peak_mb:.0f}")
