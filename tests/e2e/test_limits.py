"""Limits that some plan meets are never refused, and a refusal says what is known.

TAC_LIMIT_CASES sets how many random graphs are tried.
"""

import itertools
import os
from collections import Counter

import numpy as np
import pytest
from conftest import CORPUS, needs_corpus
from models import Graph, Op, make, op_names
from random_models import RandomModel
from runtime import Model, worst_db

CASES = int(os.environ.get("TAC_LIMIT_CASES", 40))
INFEASIBLE = "the limits are infeasible"


def usage_of(plan):
    """What the plan takes of each thing that can be limited, by flag and device."""
    counts = Counter(each["device"] for each in plan["partitions"])
    usage = {("--max-partitions", None): len(plan["partitions"])}
    for device in plan["devices"]:
        usage["--max-partitions", device["name"]] = counts[device["name"]]
        usage["--max-weight-bytes", device["name"]] = device["weight_bytes"]
        usage["--max-activation-bytes", device["name"]] = device["peak_activation_bytes"]
    return usage


def flags_for(limits):
    return [
        f"{flag}={device}={most}" if device else f"{flag}={most}"
        for (flag, device), most in limits.items()
    ]


def meets(usage, limits):
    return all(usage[key] <= most for key, most in limits.items())


def some_limits(random, usage):
    """Two to four limits with no slack."""
    keys = [key for key, amount in usage.items() if amount > 0]
    return {
        keys[at]: usage[keys[at]] for at in random.permutation(len(keys))[: random.integers(2, 5)]
    }


def random_devices(driver, random, model):
    flags = driver.spec("HOST", {"*": 5}, host=True)
    for name in "AB":
        kinds = [op for op in sorted(set(op_names(model))) if random.random() < 0.85]
        flags += driver.spec(
            name,
            {op: float(10 ** random.uniform(-1, 1)) for op in kinds or ["ADD"]}
            | {"QUANTIZE": 1, "DEQUANTIZE": 1},
            links={"host": {"latency_us": float(10 ** random.uniform(-1, 0.5))}},
            defaults={"precisions": ["f32", "int8"]},
        )
    return [*flags, "--device-specs", "A,B,HOST"]


def random_pins(driver, random, model, flags, few):
    """Holds a few ops, or long runs of them, to devices that take them."""
    options = {}
    plan = driver.compile(model, *flags).plan
    for op in plan["ops"]:
        if "source" in op:
            others = [name for name, why in op["rejected"].items() if "would cost" in why]
            options[op["source"]] = [op["device"], *others]
    count = len(options)
    if few:
        chosen = random.permutation(list(options))[: random.integers(2, 9)]
        return [f"--pin=index:{index}={random.choice(options[index])}" for index in chosen]
    pins, ranking = [], [device["name"] for device in plan["devices"]]
    for index in sorted(options):
        if not pins or random.random() < 3 / count:
            random.shuffle(ranking)
        pins.append(f"--pin=index:{index}={min(options[index], key=ranking.index)}")
    return pins


def assert_limits_of_a_plan_are_met(driver, random, model, flags):
    pins = random_pins(driver, random, model, flags, few=random.random() < 0.3)
    limits = some_limits(random, usage_of(driver.compile(model, *flags, *pins).plan))
    kept = random.permutation(pins)[: random.integers(0, 6)]
    plan = driver.compile(model, *flags, *kept, *flags_for(limits)).plan
    assert meets(usage_of(plan), limits)
    assert plan["lower_bound_us"] <= plan["additive_cost_us"]


def quantizing(driver, model):
    samples = driver.samples(model, Model(model).random_samples(2))
    return ["--calibration", samples, "--min-sqnr=off", "--algorithm=minmax"]


@pytest.mark.parametrize("seed", range(CASES))
def test_the_limits_of_a_plan_for_a_random_graph(driver, seed):
    random = np.random.default_rng([seed, 2])
    model = RandomModel(seed).build()
    flags = random_devices(driver, random, model)
    if seed % 2:
        flags += quantizing(driver, model)
    assert_limits_of_a_plan_are_met(driver, random, model, flags)


@needs_corpus
@pytest.mark.parametrize("seed", range(CASES // 20))
@pytest.mark.parametrize("quantizes", [False, True])
@pytest.mark.parametrize(
    "name", ["mlperf_ic_resnet8_f32", "mp_blazeface_f32", "conformer_f32", "mlperf_kws_f32"]
)
def test_the_limits_of_a_plan_for_a_public_model(driver, name, quantizes, seed):
    model = (CORPUS / f"models/{name}.tflite").read_bytes()
    flags = ["--device-specs", "NPU,DSP,GPU,CPU", *(quantizing(driver, model) if quantizes else [])]
    random = np.random.default_rng([seed, len(model), quantizes])
    assert_limits_of_a_plan_are_met(driver, random, model, flags)


def tiny_graph(random):
    graph = Graph()
    tensors = [graph.input([1, 4])]
    for _ in range(5):
        x = tensors[-1] if random.random() < 0.6 else int(random.choice(tensors))
        shape = graph.graph.tensors[x].shape
        alike = [each for each in tensors if graph.graph.tensors[each].shape == shape and each != x]
        if alike and random.random() < 0.5:
            tensors.append(graph.op(Op.ADD, [x, int(random.choice(alike))]))
        else:
            tensors.append(graph.dense(x, random.normal(size=(random.choice([4, 8]), shape[1]))))
    return graph.finish(*tensors[1:])


@pytest.mark.parametrize("seed", range(max(CASES // 10, 1)))
def test_infeasible_agrees_with_brute_force(driver, seed):
    random = np.random.default_rng([seed, 3])
    model, flags = tiny_graph(random), driver.slow_host_and({"*": 1})
    indices = [op["source"] for op in driver.compile(model, *flags).plan["ops"]]
    usages = [
        usage_of(driver.compile(model, *flags, *map("--pin=index:{}={}".format, indices, on)).plan)
        for on in itertools.product(["ACME", "HOST"], repeat=len(indices))
    ]
    outcomes = set()
    for _ in range(20):
        limits = {}
        for _ in range(random.integers(1, 6)):
            limits |= some_limits(random, random.choice(usages))
        feasible = any(meets(usage, limits) for usage in usages)
        outcomes.add(feasible)
        if feasible:
            assert meets(usage_of(driver.compile(model, *flags, *flags_for(limits)).plan), limits)
        else:
            assert INFEASIBLE in driver.refuse(model, *flags, *flags_for(limits))
    assert outcomes == {False, True}


def long_chain(length):
    graph = Graph()
    x = graph.input([1, 8])
    for index in range(length):
        x = graph.op(Op.SIN if index % 2 else Op.TANH, [x])
    return graph.finish(x)


@pytest.mark.parametrize("strategy", ["optimal", "first-fit"])
def test_two_pinned_ops_take_the_op_between_them(driver, strategy):
    model = long_chain(3)
    flags = driver.spec("HOST", {"*": 1}, host=True) + driver.spec("B", {"SIN": 0.1})
    flags += driver.spec("ACME", {"*": 50}, limits={"partitions": 1})
    flags += ["--device-specs=B,ACME,HOST", "--pin=op:TANH=ACME", "--strategy", strategy]
    result = driver.compile(model, *flags)
    assert result.column("device") == ["ACME"] * 3
    assert worst_db(model, result.file, Model(model).random_samples(2)) == float("inf")
    assert driver.compile(model, *flags).file == result.file


def test_a_limit_counts_only_the_used_parts_of_a_rewrite(driver):
    graph = Graph()
    halves = [graph.tensor([1, 4]) for _ in range(2)]
    operands = [graph.integers(1), graph.input([1, 8])]
    graph.add(Op.SPLIT, operands, halves, make("SplitOptions", numSplits=2))
    model = graph.finish(halves[1])
    flags = [*driver.slow_host_and({"SLICE": 1}, rewrites=["split-to-slices"]), "--pin=op:*=ACME"]
    limits = usage_of(driver.compile(model, *flags).plan)
    limits = {key: most for key, most in limits.items() if most > 0}
    assert driver.compile(model, *flags, *flags_for(limits)).column("op") == ["SLICE"]


def test_bounds_show_that_a_large_problem_is_infeasible(driver):
    model, flags = long_chain(400), driver.slow_host_and({"*": 1})
    flags += ["--pin=index:50=ACME", "--pin=index:200=HOST", "--pin=index:350=ACME"]
    for limit in ("ACME=1", "2"):
        assert INFEASIBLE in driver.refuse(model, *flags, "--max-partitions", limit)


def test_the_search_says_when_it_gives_up(driver):
    """Each layer has a multiple of 8 bytes. Three odd limits waste more than they have to spare."""
    random = np.random.default_rng(0)
    graph = Graph()
    x = graph.input([1, 2])
    rows = random.integers(1, 400, 60)
    model = graph.finish(*(graph.dense(x, random.normal(size=(each, 2))) for each in rows))
    flags = [*driver.slow_host_and({"*": 1})[:-2], *driver.spec("B", {"*": 2})]
    third = 8 * (rows.sum() // 3)
    for name, most in [("ACME", third), ("B", third), ("HOST", 8 * rows.sum() - 2 * third - 8)]:
        flags.append(f"--max-weight-bytes={name}={most + 7}")
    message = driver.refuse(model, *flags, "--device-specs=ACME,B,HOST")
    assert "gave up" in message and INFEASIBLE not in message
