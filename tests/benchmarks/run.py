"""Runs the benchmarks that are named, or all, and prints their tables."""

import sys
import tempfile
from pathlib import Path

import costs
import growth
import large_models
import methods
import placement
import static_int8
import xnnpack

BENCHMARKS = {
    "static-int8": static_int8.main,
    "methods": methods.main,
    "growth": growth.main,
    "cpu-costs": costs.cpu,
    "npu-costs": costs.npu,
    "large-models": large_models.main,
    "placement": placement.main,
    "xnnpack": xnnpack.main,
}

sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
for name in sys.argv[1:] or BENCHMARKS:
    if name not in BENCHMARKS:
        sys.exit(f"the benchmarks are {', '.join(BENCHMARKS)}")
    with tempfile.TemporaryDirectory() as scratch:
        BENCHMARKS[name](Path(scratch))
