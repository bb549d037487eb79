"""Each command at a usual size, and at ten times the ops, weights, samples or devices."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import yaml
from harness import DRIVER, Command, header, race, row
from models import Graph, Op, make

Jobs = dict[str, Command]


def residual_model(blocks: int, width: int) -> bytes:
    random, graph = np.random.default_rng(0), Graph()
    state = graph.input([4, width])
    for block in range(blocks):
        weights = random.normal(0, 0.1 / np.sqrt(width * blocks), (width, width))
        branch = graph.op(Op.SIN if block % 50 == 0 else Op.TANH, [graph.dense(state, weights)])
        state = graph.op(Op.ADD, [state, branch], options=make("AddOptions"))
    return graph.finish(state)


def prepare(folder: Path, blocks: int, width: int, samples: int) -> tuple[Command, Command]:
    """The command that compiles the model, and the flags that quantize it."""
    (folder / "model.tflite").write_bytes(residual_model(blocks, width))
    np.save(folder / "samples.npy", np.random.default_rng(1).uniform(-1, 1, (samples, 4, width)))
    race([[DRIVER, folder / "model.tflite", "-o", folder / "compiled.tflite"]], rounds=1)
    return (
        [DRIVER, folder / "model.tflite", "-o", folder / "written.tflite"],
        ["--calibration", folder / "samples.npy", "--precision=int8", "--min-sqnr=off"],
    )


def by_ops(folder: Path, times: int) -> Jobs:
    plain, int8 = prepare(folder, 1667 * times, 8, 4)
    model, text = plain[1], folder / "text.mlir"
    return {
        "plan": [*plain, "--plan", folder / "plan.json"],
        "--report, --dot": [*plain, "--report", folder / "r.html", "--dot", folder / "g.dot"],
        "--export-partitions": [*plain, "--export-partitions", folder / "parts"],
        "write MLIR": [DRIVER, model, "-o", text],
        "read MLIR": [DRIVER, text, "-o", folder / "written.tflite"],
        "int8, minmax": [*plain, *int8, "--algorithm=minmax"],
        "advise": [DRIVER, "advise", model, "--device=NPU"],
        "compare": [DRIVER, "compare", model],
    }


def by_layers(folder: Path, times: int) -> Jobs:
    plain, int8 = prepare(folder, 334 * times, 8, 16)
    return {
        "int8": [*plain, *int8],
        "int8, --report": [*plain, *int8, "--report", folder / "r.html"],
        "run": [DRIVER, "run", folder / "compiled.tflite"],
        "validate": [DRIVER, "validate", plain[1]],
    }


def by_weights(folder: Path, times: int) -> Jobs:
    plain, int8 = prepare(folder, 8, round(1000 * times**0.5), 16)
    methods = ("none", "drq", "weight-only", "fp16")
    jobs: Jobs = {each: [*plain, f"--quantization-method={each}"] for each in methods}
    return jobs | {"int8": [*plain, *int8]}


def by_samples(folder: Path, times: int) -> Jobs:
    plain, int8 = prepare(folder, 16, 256, 500 * times)
    return {
        "int8": [*plain, *int8],
        "run": [DRIVER, "run", folder / "compiled.tflite", "--inputs", int8[1]],
    }


def by_devices(folder: Path, times: int) -> Jobs:
    plain, _ = prepare(folder, 3334, 8, 1)
    names = [f"D{index}" for index in range(times)]
    for index, name in enumerate(names):
        ops = {"*": {"cost": {"fixed_us": 0.1 + index / 100, "macs_per_us": 1000 * (1 + index)}}}
        spec = {"format": 1, "name": name, "links": {"host": {"latency_us": 1}}, "ops": ops}
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(spec))
    specs = [f"--spec={folder / name}.yaml" for name in names]
    return {
        "plan": [*plain, *specs, f"--device-specs={','.join(names)}"],
        "check": [DRIVER, "check", *specs],
    }


SIZES: dict[str, Callable[[Path, int], Jobs]] = {
    "5,000 ops": by_ops,
    "1,000 ops": by_layers,
    "32 MB of weights": by_weights,
    "500 samples": by_samples,
    "1 device": by_devices,
}


def main(scratch: Path) -> None:
    header("Usual size", "Job", "Time (s)", "At ten times", "Growth", "Peak (MB)", "At ten times")
    for size, jobs_for in SIZES.items():
        folders = [scratch / "usual", scratch / "large"]
        for folder in folders:
            folder.mkdir(exist_ok=True)
        usual, large = jobs_for(folders[0], 1), jobs_for(folders[1], 10)
        for job in usual:
            small, big = race([usual[job], large[job]], rounds=1)
            times = (
                f"{small.seconds:.2f}",
                f"{big.seconds:.2f}",
                f"{big.seconds / small.seconds:.1f}x",
            )
            row(size, job, *times, f"{small.peak_mb:.0f}", f"{big.peak_mb:.0f}")
