"""What the keys of a spec do to a plan."""

import numpy as np
import pytest
from conftest import DEMO
from models import Graph, Op, make

COST = {"cost": {"fixed_us": 1}}


def convolution(channels=8, pad=False):
    graph = Graph()
    source = graph.input([1, 6, 6, 3] if pad else [1, 8, 8, 3])
    if pad:
        margins = graph.integers([[0, 0], [1, 1], [1, 1], [0, 0]])
        source = graph.op(Op.PAD, [source, margins], [1, 8, 8, 3])
    operands = [graph.constant(np.ones([channels, 3, 3, 3])), graph.constant(np.zeros(channels))]
    options = make("Conv2DOptions", padding=1, strideW=1, strideH=1)
    return graph.finish(graph.op(Op.CONV_2D, [source, *operands], [1, 6, 6, channels], options))


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"shapes": {"channels": {"max": 4}}}, ["channels", "8", "4"]),
        ({"shapes": {"channels": {"multiple_of": 16}}}, ["channels", "multiple of 16"]),
        ({"shapes": {"kernel_width": [1, 5]}}, ["kernel_width", "3"]),
        ({"attributes": {"padding": "SAME"}}, ["padding", "VALID"]),
        ({"weight_types": ["i8"]}, ["f32 weights"]),
        ({"max_rank": 3}, ["rank"]),
    ],
    ids=str,
)
def test_a_constraint_gives_its_reason(driver, rule, words):
    flags = driver.slow_host_and({"CONV_2D": rule | COST})
    result = driver.compile(convolution(), *flags, "--explain", "0")
    assert result.column("device") == ["HOST"]
    explanation = result.summary.split("Op 0:")[1]
    assert all(word in explanation for word in words), explanation


@pytest.mark.parametrize(
    ("fitted", "cost"),
    [
        ({"1": 2, "macs": 0.01}, 2 + 0.01 * 36 * 8 * 27),
        ({"rows * ceil(channels/16)": 0.5}, 18),
        ({"1": 1, "(kernel=9)": 4, "(kernel<9)": 100}, 5),
        ({"beyond(outputs-280)": 1}, 8),
        ([{"1": 3}, {"channels": 1}], 8),
    ],
    ids=str,
)
def test_fitted_terms(driver, fitted, cost):
    flags = driver.slow_host_and({"CONV_2D": {"cost": {"fitted": fitted}}})
    assert driver.compile(convolution(), *flags).column("cost_us") == [pytest.approx(cost)]


def test_a_pad_can_vanish_into_its_reader(driver):
    fusions = [{"first": "PAD", "then": "CONV_2D", "free": "first"}]
    flags = driver.slow_host_and({"PAD": 50, "CONV_2D": 7}, fusions=fusions)
    assert driver.compile(convolution(pad=True), *flags).column("cost_us") == [0, 7]


def test_an_heir_changes_only_what_it_says(driver):
    flags = driver.slow_host_and({"CONV_2D": {"shapes": {"channels": {"max": 8}}} | COST, "PAD": 1})

    def compile_with(text, model):
        (driver.folder / "heir.yaml").write_text(f"format: 1\nname: ACME\n{text}")
        return driver.compile(model, *flags, "--spec", "heir.yaml")

    for parent in ["ACME.yaml", "ACME"]:
        heir = f"extends: {parent}\nops: {{CONV_2D: {{cost: {{fixed_us: 5}}}}}}\n"
        assert compile_with(heir, convolution(pad=True)).column("cost_us") == [1, 5]
        assert compile_with(heir, convolution(16)).column("device") == ["HOST"]
    result = compile_with("extends: ACME\nwithout: [PAD]\n", convolution(pad=True))
    assert result.column("device") == ["HOST", "ACME"]


def test_specs_that_extend_each_other(driver):
    for name, parent in ["ab", "ba"]:
        (driver.folder / f"{name}.yaml").write_text(f"format: 1\nname: X\nextends: {parent}.yaml\n")
    assert "in a circle" in driver.refuse(DEMO, "--spec", "a.yaml")
