"""Runs Arm's Vela compiler. As a program, it writes a per-layer file for each model of a folder.

vela.py MODELS RESULTS
"""

import multiprocessing
import os
import sys
from pathlib import Path

from ethosu.vela import vela
from models import decode, op_names

PRESETS = {
    "NPU": ("ethos-u55-256", "Ethos_U55_High_End_Embedded", "Shared_Sram"),
    "ETHOS-U65": ("ethos-u65-512", "Ethos_U65_High_End", "Dedicated_Sram"),
    "ETHOS-U85": ("ethos-u85-512", "Ethos_U85_SYS_DRAM_Mid", "Dedicated_Sram"),
}


def arguments(model: Path, results: Path, device: str = "NPU") -> list[str]:
    accelerator, system, memory = PRESETS[device]
    return [
        *[str(model), f"--output-dir={results}", "--config=Arm/vela.ini", "--verbose-performance"],
        *[
            f"--accelerator-config={accelerator}",
            f"--system-config={system}",
            f"--memory-mode={memory}",
        ],
    ]


def left_on_cpu(model: Path, results: Path, device: str = "NPU") -> dict[str, str]:
    """The kind of each op that Vela does not compile, by the name of its result."""
    vela.main(arguments(model, results, device))
    file = (results / f"{model.stem}_vela.tflite").read_bytes()
    compiled = decode(file)
    graph = compiled.subgraphs[0]
    return {
        graph.tensors[op.outputs[0]].name.decode() if len(op.outputs) else "": kind
        for op, kind in zip(graph.operators or [], op_names(file), strict=True)
        if compiled.operatorCodes[op.opcodeIndex].customCode != b"ethos-u"
    }


def silence() -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


if __name__ == "__main__":
    jobs = [arguments(path, Path(sys.argv[2])) for path in Path(sys.argv[1]).glob("*.tflite")]
    with multiprocessing.Pool(initializer=silence, maxtasksperchild=50) as pool:
        pool.map(vela.main, jobs, chunksize=1)
