"""Each operator at each integer precision that the table claims, run against float."""

import re

import numpy as np
import pytest
from conftest import ROOT
from models import Graph, Op
from runtime import Model, sqnr_db
from single_ops import BUILDERS, model_of

ROWS = re.findall(
    r"\{([A-Z][A-Z_0-9]+), (.*?)\},\n", (ROOT / "core/ir/OperatorTable.cpp").read_text(), re.S
)
CLAIMS = [
    (name, precision)
    for name, row in ROWS
    for precision, flag in (("int8", ""), ("uint8", "Uint8"), ("int16x8", "Int16"))
    if "NoKernel" not in row and flag in row
]


def test_every_quantizable_operator_has_a_model():
    assert {name for name, _ in CLAIMS} == BUILDERS.keys()


@pytest.mark.parametrize(("name", "precision"), CLAIMS)
def test_an_operator_is_close_to_float(driver, name, precision):
    original = model_of(name)
    samples = Model(original).random_samples(16)
    flags = [
        "--calibration",
        driver.samples(original, samples),
        "--algorithm",
        "minmax",
        "--min-sqnr",
        "off",
    ]
    # Cheaper 8-bit neighbours would add their own noise.
    flags += ["--exclude", "name:*=int8", "--exclude", "name:*=uint8"] * (precision == "int16x8")
    result = driver.compile(
        original, *flags, "--device-specs", "CPU", "--pin", f"op:{name}={precision}"
    )
    assert (name, precision) in zip(result.column("op"), result.column("precision"), strict=True)

    has_weights = "CONV" in name or name == "FULLY_CONNECTED"
    floor = 60 if precision == "int16x8" and not has_weights else 28
    for xnnpack in (True, False):
        wanted, got = (Model(file, xnnpack).over(samples) for file in (original, result.file))
        for want, have in zip(wanted, got, strict=True):
            if want.dtype == np.float32:
                assert sqnr_db(want, have) > (45 if floor == 60 and name in LOOKUPS else floor)
            else:
                assert np.mean(want == have) > 0.95


# These interpolate in a table at 16 bits.
LOOKUPS = ("SOFTMAX", "LOGISTIC", "TANH", "EXP", "LOG", "RSQRT", "SQRT")


@pytest.mark.parametrize("name", ["LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL", "EQUAL"])
def test_a_comparison_of_unlike_ranges_in_16_bits(driver, name):
    graph = Graph()
    operands = [graph.input([1, 64]), graph.input([1, 64])]
    original = graph.finish(graph.op(getattr(Op, name), operands, dtype=np.bool_))
    small, large = Model(original).random_samples(16)
    samples = [small, large * 50]
    flags = ["--calibration", driver.samples(original, samples), "--min-sqnr", "off"]
    result = driver.compile(original, *flags, "--device-specs", "CPU", "--precision", "int16x8")
    assert np.mean(Model(result.file).over(samples)[0] == Model(original).over(samples)[0]) > 0.99
