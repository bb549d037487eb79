"""Every method on a tiny model and on two real ones, beside the peer and through TacModule."""

from pathlib import Path

import numpy as np
from harness import DRIVER, PEER, ROOT, Command, header, race, row
from hub_models import Task, bert, resnet, save
from runtime import Model
from static_int8 import prepared, quality

SHAPES = ROOT / "examples/shapes"
MODULE = ROOT / "build/tests/module-benchmark"
MIN_MAX = "min_max_uniform_quantize"


def tiny(scratch: Path) -> Task:
    stacks = (np.load(SHAPES / name) for name in ("calibration.npy", "eval.npy"))
    model = prepared((SHAPES / "shapes.tflite").read_bytes())
    shape = Model(model).inputs[0]["shape"]
    return save(scratch, "tiny", model, *(np.float32(each).reshape(-1, *shape) for each in stacks))


def jobs(task: Task) -> dict[str, tuple[Command, Command]]:
    """Our flags, and the peer's arguments if it has the job."""
    samples: Command = ["--calibration", task.calibration]
    static = [*samples, "--min-sqnr=off"]
    peer_static: Command = ["static", MIN_MAX, task.calibration]
    found: dict[str, tuple[Command, Command]] = {
        "defaults": (samples, []),
        "int8": ([*static, "--precision=int8"], peer_static),
        "int8, minmax": ([*static, "--precision=int8", "--algorithm=minmax"], peer_static),
        "drq": (["--quantization-method=drq"], ["dynamic", 8, "CHANNELWISE"]),
        "weight-only": (["--quantization-method=weight-only"], ["weight-only", 8, "CHANNELWISE"]),
        "fp16": (["--quantization-method=fp16"], ["fp16"]),
    }
    # LiteRT's int16 kernels take minutes on the large ones.
    if task.name == "tiny":
        found["int16x8"] = [*static, "--precision=int16x8"], [*peer_static, 16]
    if task.name == "BERT-base":
        flags = ["--quantization-method=drq", "--weight-bits=4", "--block-size=32"]
        found["drq, 4 bits"] = flags, ["dynamic", 4, "BLOCKWISE_32"]
    return found


def compare(task: Task, scratch: Path) -> None:
    wanted = Model(task.model.read_bytes()).over([task.held_out])
    files = [scratch / f"written-{tool}.tflite" for tool in ("ours", "peer")]
    for job, (flags, arguments) in jobs(task).items():
        ours = [DRIVER, task.model, "-o", files[0], "--device-specs=CPU", *flags]
        commands = [ours, [*PEER, task.model, files[1], *arguments]][: 2 if arguments else 1]
        costs = race(commands)
        scores = [quality(wanted, file, task.held_out) for file in files[: len(costs)]]
        columns = [
            [f"{db:.1f}" for db, _ in scores],
            [same for _, same in scores],
            [f"{cost.peak_mb:.0f}" for cost in costs],
            [f"{cost.seconds:.3g}" for cost in costs],
        ]
        ratio = f"{costs[1].seconds / costs[0].seconds:.1f}x" if arguments else ""
        row(task.name, job, *(" / ".join(column) for column in columns), ratio)


def through_both(task: Task, scratch: Path) -> None:
    output = scratch / "written.tflite"
    for method in ("none", "drq", "ptq"):
        samples = [task.calibration] if method == "ptq" else []
        flags = ["--quantization-method", method, *(["--calibration", *samples] if samples else [])]
        commands: list[Command] = [
            [DRIVER, task.model, "-o", output, *flags],
            [MODULE, task.model, output, method, *samples],
        ]
        row(task.name, method, *(f"{cost.seconds:.3g}" for cost in race(commands, rounds=1)))


def main(scratch: Path) -> None:
    tasks = [tiny(scratch), resnet(scratch), bert(scratch)]
    header("Model", "Job", "SQNR (dB)", "Top-1 agreement", "Peak (MB)", "Time (s)", "Speed")
    for task in tasks:
        compare(task, scratch)
    header("Model", "Method", "tac-driver (s)", "TacModule (s)")
    for task in tasks[:2]:
        through_both(task, scratch)
