"""Times whole processes, and finds the programs and data that the benchmarks use."""

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DRIVER = ROOT / "build/bin/tac-driver"
PEER = [ROOT / ".deps/peer/bin/python", Path(__file__).with_name("peer.py")]
Command = Sequence[object]


@dataclass(order=True)
class Cost:
    seconds: float
    peak_mb: float


def run_once(command: Command) -> Cost:
    """Files whose names start with "written" are taken to be its outputs."""
    # Otherwise a run would wait for the disk to take, or to free, the files of earlier ones.
    for word in command:
        if isinstance(word, Path) and word.name.startswith("written"):
            word.unlink(missing_ok=True)
    os.sync()
    # A child of this process would start its peak from ours, so GNU time forks it.
    with tempfile.NamedTemporaryFile("r") as report:
        start = time.perf_counter()
        timed = ["/usr/bin/time", "-f", "%M", "-o", report.name, *map(str, command)]
        done = subprocess.run(timed, capture_output=True, text=True)
        seconds = time.perf_counter() - start
        if done.returncode:
            raise RuntimeError(done.stderr[-2000:])
        return Cost(seconds, int(report.read()) / 1000)


def race(commands: Sequence[Command], rounds: int = 3) -> list[Cost]:
    """The median run of each command. They take turns, so that noise hits all alike."""
    runs = [[run_once(command) for command in commands] for _ in range(rounds)]
    return [sorted(column)[rounds // 2] for column in zip(*runs, strict=True)]


def corpus() -> Path:
    if "TAC_CORPUS" not in os.environ:
        raise SystemExit("set TAC_CORPUS to the folder that holds TASKS.tsv")
    return Path(os.environ["TAC_CORPUS"]).resolve()


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*("---" for _ in cells))


def mean_ratio(slower: Iterable[Cost], faster: Iterable[Cost]) -> float:
    pairs = zip(slower, faster, strict=True)
    return statistics.geometric_mean(one.seconds / other.seconds for one, other in pairs)
