"""What leaving XNNPACK costs. It prints the options of backends/cpu/cpu.yaml.

The spec's rates are a phone's, so each time is set against what the spec gives the same op in
float on XNNPACK. Times are the least of several runs, in CPU time of the thread.
"""

import json
import re
import statistics
import subprocess
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import yaml
from harness import DRIVER, header, row
from models import Graph, Op, make
from runtime import Array, Model
from single_ops import ACTIVATIONS, WEIGHTED, at_precision, on_xnnpack

PRECISIONS = ["f32", "hybrid", *ACTIVATIONS]
CASES_PER_OP = 15
# The work of a case by the spec: well above the cost of a call, and short enough to repeat.
LEAST_US, MOST_US = 20, 1500
# These have no work of their own to scale, or no integer form.
SKIPPED = ("RESHAPE", "SQUEEZE", "EXPAND_DIMS", "UNIDIRECTIONAL_SEQUENCE_LSTM")


def drive(*arguments: object) -> bytes:
    return subprocess.run([DRIVER, *map(str, arguments)], check=True, capture_output=True).stdout


def positive(values: Array) -> Array:
    if values.dtype.kind == "f":
        return np.abs(values)
    return values | 0x81 if values.dtype == np.uint8 else values & np.iinfo(values.dtype).max | 1


def run_once(model: Model) -> None:
    """On noise that is not negative, which suits every op."""
    model(*(positive(stack[0]) for stack in model.random_samples(1)))


def times_us(models: list[Model], rounds: int = 3, runs: int = 3) -> list[float]:
    """The models take turns, so that noise hits all alike."""
    least = [float("inf")] * len(models)
    for model in models:
        run_once(model)
    for _ in range(rounds):
        for index, model in enumerate(models):
            for _ in range(runs):
                start = time.thread_time_ns()
                model.interpreter.invoke()
                least[index] = min(least[index], (time.thread_time_ns() - start) / 1000)
    return least


def work_us(folder: Path) -> dict[str, float]:
    """What the spec gives each model in the folder, with no slowdown and no fixed cost."""
    spec = {"format": 1, "name": "CPU", "extends": "CPU", "defaults": {"cost": {"fixed_us": 0}}}
    path = folder / "work.yaml"
    path.write_text(yaml.safe_dump(spec | {"options": {"fallback_slowdown": 1, "fallback_us": 0}}))
    flags = ["--spec", path, "--device-specs=CPU", "--as-written", "--json=-"]
    models = json.loads(drive("compare", folder, *flags))["models"]
    return {model["name"]: model["cost_us"][0] for model in models}


def float_cases(scratch: Path) -> dict[str, list[bytes]]:
    """Some of the driver's own benchmarks for each op."""
    spec = scratch / "float.yaml"
    rule = {"precisions": ["f32"], "cost": {"macs_per_us": 1000}}
    spec.write_text(yaml.safe_dump({"format": 1, "name": "F", "host": True, "ops": {"*": rule}}))
    folder = scratch / "float"
    drive("bench", "--spec", spec, "--device=F", "--export", folder, "--count=12000")
    cases = defaultdict(list)
    for name, work in sorted(work_us(folder).items(), key=lambda each: -each[1]):
        op = name.split("-")[0]
        if "+" not in op and not re.search(r"-[ra]\d", name) and LEAST_US < work < MOST_US:
            cases[op].append(folder / f"{name}.tflite")
    return {
        op: [path.read_bytes() for path in paths[:: -(-len(paths) // CASES_PER_OP)]]
        for op, paths in cases.items()
        if op not in SKIPPED
    }


def conversion(source: type, target: type, size: int) -> bytes:
    graph = Graph()
    operand = graph.input([1, size], source, **({} if source is np.float32 else {"scale": 0.1}))
    if target is np.float32:
        return graph.finish(graph.op(Op.DEQUANTIZE, [operand]))
    return graph.finish(graph.op(Op.QUANTIZE, [operand], dtype=target, scale=0.15))


def all_cases(scratch: Path) -> dict[str, bytes]:
    """By "op-precision-number". A case has the same shapes at every precision."""
    cases = {}
    for op, files in float_cases(scratch).items():
        for number, file in enumerate(files):
            for precision in PRECISIONS:
                if precision != "hybrid" or op in WEIGHTED:
                    cases[f"{op}-{precision}-{number}"] = at_precision(file, precision)
    # Between integers, these are the conversions that XNNPACK lacks.
    sources = {"int8": (np.int16, np.uint8), "uint8": (np.int8,), "int16x8": (np.float32, np.int8)}
    for number, size in enumerate((30_000, 60_000, 100_000, 200_000)):
        cases[f"QUANTIZE-f32-{number}"] = conversion(np.float32, np.int8, size)
        cases[f"DEQUANTIZE-f32-{number}"] = conversion(np.int8, np.float32, size)
        for precision, dtype in ACTIVATIONS.items():
            source = sources[precision][number % len(sources[precision])]
            cases[f"QUANTIZE-{precision}-{number}"] = conversion(source, dtype, size)
            cases[f"DEQUANTIZE-{precision}-{number}"] = conversion(dtype, np.float32, size)
    return cases


def runnable(file: bytes) -> Model | None:
    """On LiteRT's builtin kernels, if it has one."""
    try:
        model = Model(file, xnnpack=False)
        run_once(model)
    except (RuntimeError, ValueError):
        return None
    return model


def chain(length: int, leaves: bool) -> bytes:
    """ADDs of a few elements, each followed by a RELU that XNNPACK lacks, or by one that it has."""
    graph = Graph()
    tensor = other = graph.input([1, 16])
    for _ in range(length):
        tensor = graph.op(Op.ADD, [tensor, other], options=make("AddOptions"))
        tensor = graph.op(Op.RELU_0_TO_1 if leaves else Op.ABS, [tensor])
    return graph.finish(tensor)


def main(scratch: Path) -> None:
    cases = all_cases(scratch)
    (folder := scratch / "cases").mkdir()
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, file in cases.items():
        if runnable(file):
            (folder / f"{name}.tflite").write_bytes(file)
            groups[name.split("-")[0], name.split("-")[2]].append(name)
    work = work_us(folder)

    # The time for each microsecond of the spec: of XNNPACK in float, and of the builtin kernels.
    units: dict[str, list[float]] = defaultdict(list)
    paces: dict[str, dict[str, list[tuple[float, float | None]]]] = defaultdict(dict)
    over_float: dict[tuple[str, str], list[float]] = defaultdict(list)
    idle = Model(chain(1, leaves=False))
    for (op, number), names in groups.items():
        real = f"{op}-f32-{number}"
        models = [idle, Model(cases[real]), *(Model(cases[name], False) for name in names)]
        call, *rest = times_us(models)
        floating, *builtin = (max(each - call, 0.05) for each in rest)
        unit = floating / work[real] if all(on_xnnpack(cases[real])) else None
        if unit:
            units[op].append(unit)
        for name, each in zip(names, builtin, strict=True):
            precision = name.split("-")[1]
            if precision != "f32" or "QUANTIZE" not in op:
                paces[op].setdefault(precision, []).append((each / work[name], unit))
                over_float[op, precision].append(each / floating)
    usual = statistics.median(map(statistics.median, units.values()))

    length = 200
    split, whole = times_us([Model(chain(length, leaves)) for leaves in (True, False)], rounds=100)
    leaving = (split - whole) / length

    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"Builtin kernels over the float op as LiteRT runs it, on {processor and processor[1]}")
    header("Op", *PRECISIONS)
    for op in sorted(paces):
        ratios = (over_float[op, precision] for precision in PRECISIONS)
        row(op, *(f"{statistics.median(each):.1f}x" if each else "" for each in ratios))
    print(f"\nLeaving takes {leaving:.3f} us. A microsecond of the spec takes {usual:.3f} us.\n")
    print(f"  fallback_us: {leaving / usual:.2g}")
    for op, by_precision in sorted(paces.items()):
        factors = {
            precision: statistics.median(pace / (unit or usual) for pace, unit in pairs)
            for precision in PRECISIONS
            if (pairs := by_precision.get(precision))
        }
        listed = ", ".join(f"{name} {float(f'{each:.2g}'):g}" for name, each in factors.items())
        print(f"  slowdown_{op}: {listed}")
