"""How true the fitted specs are: the CPU's against measurement, and the NPU's against Vela."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import vela
from harness import DRIVER, ROOT, Command, corpus, header, race, row
from runtime import Model
from static_int8 import samples_of

BASELINES = [Path(__file__).with_name(name) for name in ("mac-count.yaml", "tac-constants.yaml")]
NPU_SPEC = ROOT / "backends/fitted/npu-vela.yaml"


def drive(*arguments: object) -> None:
    subprocess.run([DRIVER, *map(str, arguments)], check=True)


def float_tasks(scratch: Path, others: tuple[str, ...] = ()) -> dict[Path, Command]:
    """Each model, with the flags that calibrate it. `others` get random samples."""
    table = csv.DictReader((corpus() / "TASKS.tsv").read_text().splitlines(), delimiter="\t")
    tasks = {task["model"]: task for task in table}
    found: dict[Path, Command] = {}
    for name in [*tasks, *others]:
        path, samples = corpus() / f"models/{name}.tflite", scratch / f"{name}.npy"
        model = Model(path.read_bytes())
        shape = model.inputs[0]["shape"]
        np.save(
            samples,
            samples_of(tasks[name], "calibration", shape)
            if name in tasks
            else model.random_samples(16)[0],
        )
        found[path] = ["--calibration", samples, "--min-sqnr=off", "--quiet"]
    return found


def chosen_precisions(scratch: Path, spec: Path) -> None:
    header("Model", "Float (us)", "int8 (us)", "auto (us)", "auto over the faster")
    for path, flags in float_tasks(scratch, ("mnist_conv_fc_f32", "mnist_lstm_f32")).items():
        forms = [scratch / f"{precision}.tflite" for precision in ("int8", "auto")]
        for form in forms:
            drive(
                path,
                "-o",
                form,
                *flags,
                "--spec",
                spec,
                "--device-specs=CPU",
                "--precision",
                form.stem,
            )
        command = [DRIVER, "validate", path, *forms, "--spec", spec, "--json=-"]
        runs = [
            subprocess.run(list(map(str, command)), check=True, capture_output=True)
            for _ in range(3)
        ]
        lines = [line for run in runs for line in json.loads(run.stdout)["models"]]
        times = [
            min(line["time_us"] for line in lines if line["name"] == each.stem)
            for each in [path, *forms]
        ]
        row(path.stem, *(f"{each:.1f}" for each in times), f"{times[2] / min(times[:2]):.2f}x")


def cpu(scratch: Path) -> None:
    """TAC_CPU_SPEC names a spec that was fitted on this machine already."""
    spec = Path(os.environ.get("TAC_CPU_SPEC", scratch / "cpu.yaml"))
    if not spec.exists():
        drive("bench", "--device=CPU", "-o", spec)
    (scratch / "int8").mkdir()
    for path, flags in float_tasks(scratch).items():
        output = scratch / f"int8/{path.stem}_as_int8.tflite"
        drive(path, "-o", output, *flags, "--device-specs=CPU", "--precision=int8")
    specs = [f"--spec={each}" for each in [spec, *BASELINES]]
    drive("validate", corpus() / "models", scratch / "int8", *specs, "--min-time=50")
    chosen_precisions(scratch, spec)


def npu(scratch: Path) -> None:
    integer = [*corpus().glob("models/*int8*.tflite"), *corpus().glob("models/*int16x8*.tflite")]
    jobs: dict[Path, Command] = {path: ["--quiet"] for path in sorted(integer)}
    partitions, output = scratch / "partitions", scratch / "written.tflite"
    partitions.mkdir()
    greedy = ["--device-specs=NPU,CPU", "--strategy=first-fit"]
    for path, flags in (jobs | float_tasks(scratch)).items():
        precision = [] if path in jobs else ["--precision=int8"]
        drive(
            path,
            "-o",
            output,
            *flags,
            *precision,
            *greedy,
            "--export-partitions",
            scratch / path.stem,
        )
        for part in scratch.glob(f"{path.stem}/*_NPU.tflite"):
            part.rename(partitions / f"{path.stem}-{part.name}")
    subprocess.run([sys.executable, vela.__file__, partitions, scratch / "vela"], check=True)
    drive(
        "validate",
        partitions,
        "--spec",
        NPU_SPEC,
        "--measurements",
        scratch / "vela",
        "--clock-mhz=500",
    )

    header("Which ops the NPU takes", "tac-driver (s)", "Vela (s)", "Speed")
    for path in jobs:
        theirs = [sys.executable, "-m", "ethosu.vela", *vela.arguments(path, scratch / "whole")]
        ours, peer = race([[DRIVER, path, "-o", output, *greedy], theirs])
        row(
            path.stem,
            f"{ours.seconds:.3f}",
            f"{peer.seconds:.3f}",
            f"{peer.seconds / ours.seconds:.0f}x",
        )
