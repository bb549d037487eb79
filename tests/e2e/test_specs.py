"""What the keys of a spec do to a plan."""

import json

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
        ({"(channels%8=0)": 1, "(channels % 16 > 0)": 2, "(channels%4>0)": 4}, 3),
        ({"added_channels * input_bits": 1, "retyped": 1000}, 5 * 32),
        ([{"1": 3}, {"channels": 1}], 8),
    ],
    ids=str,
)
def test_fitted_terms(driver, fitted, cost):
    flags = driver.slow_host_and({"CONV_2D": {"cost": {"fitted": fitted}}})
    assert driver.compile(convolution(), *flags).column("cost_us") == [pytest.approx(cost)]


@pytest.mark.parametrize("term", ["ceil(channels/1 6)", "chan nels", "(kernel=9 9)"])
def test_a_space_inside_a_name_or_number(driver, term):
    flags = driver.slow_host_and({"CONV_2D": {"cost": {"fitted": {term: 1}}}})
    assert f"'{term}'" in driver.refuse(convolution(), *flags)


def custom_transposed_convolution(operands=3):
    graph = Graph()
    constants = [graph.constant(np.ones([5, 2, 2, 3])), graph.constant(np.zeros(5))]
    inputs, result = [graph.input([1, 4, 4, 3]), *constants], graph.tensor([1, 8, 8, 5])
    graph.add(Op.CUSTOM, inputs[:operands], [result], custom="Convolution2DTransposeBias")
    return graph.finish(result)


def test_the_custom_transposed_convolution_costs_as_the_builtin_one(driver):
    host = driver.spec("HOST", {"*": {"cost": {"macs_per_us": 1}}}, host=True)
    macs = 4 * 4 * 3 * 5 * 2 * 2

    def cost(flags, operands=3):
        model = custom_transposed_convolution(operands)
        return driver.compile(model, *flags, "--device-specs=HOST").plan["cost_us"]

    assert cost(host) == macs
    assert cost(host, operands=1) == 8 * 8 * 5
    ops = {"TRANSPOSE_CONV": {"cost": {"fitted": {"macs * stride * kernel": 1}}}}
    fit = {"extends": "HOST.yaml", "fit": {"machine": "any"}, "ops": ops}
    (driver.folder / "fit.yaml").write_text(json.dumps({"format": 1, "name": "HOST"} | fit))
    assert cost(["--spec=fit.yaml"]) == macs * 2 * 4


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


def heir_of_acme(driver, text, **fields):
    flags = driver.slow_host_and({"CONV_2D": 10}, **fields)
    (driver.folder / "heir.yaml").write_text(f"{{format: 1, name: ACME, extends: ACME, {text}}}")
    return driver.compile(convolution(), *flags, "--spec=heir.yaml").plan["cost_us"]


def test_an_heir_changes_one_key_of_a_link(driver):
    links = {"host": {"latency_us": 1, "gb_per_s": 0.1}}
    cost = heir_of_acme(driver, "links: {host: {latency_us: 3}}", links=links)
    assert cost == pytest.approx(10 + 2 * 3 + (192 + 288) * 4 / 100)


def test_the_later_link_to_the_host_counts_under_either_name(driver):
    flags = [*driver.spec("ACME", {"CONV_2D": 1}, links={"CPU": {"latency_us": 900}})]
    heir = "{format: 1, name: ACME, extends: ACME, links: {host: {latency_us: 2}}}"
    (driver.folder / "heir.yaml").write_text(heir)
    flags += ["--spec=heir.yaml", "--device-specs=ACME", "--pin=op:*=ACME"]
    assert driver.compile(convolution(), *flags).plan["cost_us"] == 5


def test_a_fit_scales_only_the_costs_that_it_saw(driver):
    fit = {"scale_of_other_ops": 0.5}
    assert heir_of_acme(driver, "priority: 1", fit=fit) == 5 + 2
    assert heir_of_acme(driver, "ops: {CONV_2D: {cost: {fixed_us: 30}}}", fit=fit) == 30 + 2


def test_the_installed_host_can_be_extended_beside_other_plugins(driver):
    (driver.folder / "mine").mkdir()
    (driver.folder / "heir.yaml").write_text("{format: 1, name: CPU, extends: CPU}")
    assert driver.compile(convolution(), "--plugins=mine", "--spec=heir.yaml").column("device") == [
        "CPU"
    ]


def test_advice_never_takes_a_missing_cost_for_zero(driver):
    defaults = {"precisions": ["int8"], "cost": {"int8": {"macs_per_us": 1}}}
    flags = driver.spec(
        "ACME", {"CONV_2D": {}}, defaults=defaults, links={"host": {"latency_us": 0}}
    )
    advice = driver.data(
        "advise", driver.place(convolution()), *flags, "--device=ACME", "--as-written"
    )
    assert advice["together"]["saved_us"] == 0


def test_a_spec_may_come_before_the_one_that_it_extends(driver):
    flags = driver.slow_host_and({"CONV_2D": {"cost": {"fixed_us": 3}}})
    heir = "{format: 1, name: ACME, extends: ACME, ops: {CONV_2D: {cost: {fixed_us: 5}}}}"
    (driver.folder / "heir.yaml").write_text(heir)
    assert driver.compile(convolution(), "--spec=heir.yaml", *flags).column("cost_us") == [5]


@pytest.mark.parametrize(
    ("amount", "fits"), [("1K", True), ("0.88 kib", True), ("0.88KB", False), (880, False)]
)
def test_limits_take_units(driver, amount, fits):
    """The filter and the bias have 896 bytes."""
    flags = driver.slow_host_and({"CONV_2D": {"cost": {"fixed_us": 3}}})
    heir = f"{{format: 1, name: ACME, extends: ACME, limits: {{weight_bytes: {amount}}}}}"
    (driver.folder / "heir.yaml").write_text(heir)
    devices = driver.compile(convolution(), *flags, "--spec=heir.yaml").column("device")
    assert (devices == ["ACME"]) == fits


@pytest.mark.parametrize("leaves", [True, False])
def test_the_npu_copies_a_slice_that_leaves(driver, leaves):
    integers = {"dtype": np.int8, "scale": 0.1}
    graph = Graph()
    operands = [graph.input([1, 8, 500], **integers), *map(graph.integers, ([0] * 3, [1, 4, 500]))]
    part = graph.op(Op.SLICE, operands, [1, 4, 500], **integers)
    model = graph.finish(part if leaves else graph.op(Op.RELU, [part], **integers))
    free = (
        "{format: 1, name: NPU, extends: NPU, ops: {'SLICE, RELU': {cost: {fitted: {'1': 0.25}}}}}"
    )
    (driver.folder / "npu.yaml").write_text(free)
    [partition] = driver.compile(model, "--spec=npu.yaml", "--pin=op:*=NPU").plan["partitions"]
    assert partition["cost_us"] == pytest.approx(1 + 2 * 2000 / 4000 if leaves else 0.5)
