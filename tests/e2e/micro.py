"""Runs models on the tflite-micro wheel, in a child process, since its kernels can abort."""

import multiprocessing
import os
import re
import tempfile
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass

import numpy as np
from models import decode
from runtime import Array
from tflite_micro.python.tflite_micro import runtime


@dataclass
class Run:
    outputs: list[Array]
    activation_bytes: int
    arena_bytes: int


def _run(file: bytes, samples: Sequence[Array], arena_bytes: int, log: int) -> list[Array]:
    os.dup2(log, 2)
    interpreter = runtime.Interpreter.from_bytes(file, arena_size=arena_bytes)
    count, rows = len(decode(file).subgraphs[0].outputs), []
    for values in zip(*samples, strict=True):
        for index, value in enumerate(values):
            interpreter.set_input(np.asarray(value), index)
        interpreter.invoke()
        rows.append([interpreter.get_output(index).copy() for index in range(count)])
    interpreter.print_allocations()
    return [np.stack(column) for column in zip(*rows, strict=True)]


def run(file: bytes, samples: Sequence[Array], arena_bytes: int = 64 << 20) -> Run:
    """`samples` has one stack for each input. A failure is a RuntimeError with the log."""
    context = multiprocessing.get_context("fork")
    with tempfile.TemporaryFile("w+") as log, ProcessPoolExecutor(1, context) as pool:
        job = pool.submit(_run, file, samples, arena_bytes, log.fileno())
        error = job.exception()
        log.seek(0)
        text = log.read()
    if isinstance(error, RuntimeError | BrokenProcessPool):
        raise RuntimeError(text)
    sizes = dict(re.findall(r"Arena allocation (\w+) (\d+)", text))
    return Run(job.result(), int(sizes["head"]), int(sizes["total"]))
