"""Runs the benchmarks that are named, or all, and prints their tables."""

import sys
import tempfile
from pathlib import Path

import large_models
import placement
import static_int8

BENCHMARKS = {
    "static-int8": static_int8.main,
    "large-models": large_models.main,
    "placement": placement.main,
}

for name in sys.argv[1:] or BENCHMARKS:
    if name not in BENCHMARKS:
        sys.exit(f"the benchmarks are {', '.join(BENCHMARKS)}")
    with tempfile.TemporaryDirectory() as scratch:
        BENCHMARKS[name](Path(scratch))
