"""Costs, pins, limits and reasons, on graphs small enough to work out by hand."""

import itertools
import json

import numpy as np
import pytest
from conftest import CORPUS, corpus_models
from models import Graph, Op, decode, make, op_names
from runtime import Model, worst_db


def chain(*codes, size=250):
    """Each tensor has 1000 bytes."""
    graph = Graph()
    x = graph.input([1, size])
    for index, code in enumerate(codes):
        x = graph.op(code, [x], name=f"layer{index}/out")
    return graph.finish(x)


def host_and(driver, ops, latency_us=10, **fields):
    """An op takes 100 us on the host."""
    host = driver.spec("HOST", {"*": 100}, host=True)
    links = {"HOST": {"latency_us": latency_us, "gb_per_s": 1}}
    return [*host, *driver.spec("ACME", ops, links=links, **fields), "--device-specs", "acme,host"]


def test_an_op_stays_on_the_host_when_the_moves_cost_more(driver):
    model = chain(Op.TANH, Op.SIN, Op.COS, Op.SIN)
    flags = host_and(driver, {"TANH": 1, "COS": 90})
    result = driver.compile(model, *flags)
    assert result.column("device") == ["ACME", "HOST", "HOST", "HOST"]
    assert result.plan["cost_us"] == result.plan["lower_bound_us"] == 11 + 1 + 11 + 300
    assert result.plan["baselines"] == {"host_only": 400, "first_fit": 335, "first_fit_pick": 323}
    assert result.column("rejected")[:3] == [
        {"HOST": "would cost 77.00 us more"},
        {"ACME": "it has no SIN"},
        {"ACME": "would cost 12.00 us more"},
    ]
    greedy = driver.compile(model, *flags, "--strategy", "first-fit")
    assert greedy.column("device") == ["ACME", "HOST", "ACME", "HOST"]
    assert (greedy.plan["cost_us"], greedy.plan["lower_bound_us"]) == (335, 323)


def test_a_tensor_moves_once_to_each_device_and_through_the_host_without_a_link(driver):
    graph = Graph()
    x = graph.op(Op.TANH, [graph.input([250])])
    model = graph.finish(*(graph.op(code, [x]) for code in (Op.SIN, Op.COS, Op.EXP)))
    flags = driver.spec("HOST", {"EXP": 0}, host=True) + driver.spec("A", {"TANH": 0})
    flags += driver.spec("B", {"SIN, COS": 0}, links={"HOST": {"latency_us": 100}})
    # In to A; A to the host, and on to B; two results back from B.
    assert (
        driver.compile(model, *flags, "--device-specs", "A,B,HOST").plan["cost_us"]
        == 1 + 1 + 100 + 200
    )


def test_an_op_that_a_spec_fuses_is_free_beside_its_producer(driver):
    flags = host_and(
        driver, {"TANH": 150, "RELU": 150}, fusions=[{"first": "TANH", "then": "RELU"}]
    )
    result = driver.compile(chain(Op.TANH, Op.RELU), *flags)
    assert (result.column("cost_us"), result.plan["cost_us"], result.plan["lower_bound_us"]) == (
        [150, 0],
        172,
        172,
    )


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ({"attributes": {"stride_w": {"max": 3}}}, "stride_w 4 is above 3"),
        ({"attributes": {"padding": ["valid"]}}, "padding SAME is not valid"),
        ({"max_rank": 3}, "rank 4 is above 3"),
        ({"precisions": ["int8"]}, "it runs CONV_2D at int8, not f32"),
        ({"types": ["i8"]}, "it has no f32 tensors"),
        ({"constant": ["bias"]}, "operand 2 must be constant"),
    ],
)
def test_the_plan_names_the_failed_constraint(driver, rule, reason):
    graph = Graph()
    inputs = [graph.input([1, 8, 8, 1]), graph.constant(np.ones((1, 1, 1, 1))), graph.input([1])]
    model = graph.finish(
        graph.op(Op.CONV_2D, inputs, [1, 2, 2, 1], make("Conv2DOptions", strideW=4, strideH=4))
    )
    flags = host_and(driver, {"CONV_2D": rule | {"cost": {"fixed_us": 1}}})
    assert driver.compile(model, *flags).column("rejected") == [{"ACME": reason}]


def dynamic_model():
    graph = Graph()
    x = graph.op(Op.TANH, [graph.input([-1, 250], name="x")])
    shape = graph.op(Op.SHAPE, [x], [2], make("ShapeOptions", outType=2), dtype=np.int32)
    return graph.finish(graph.op(Op.SIN, [graph.op(Op.RESHAPE, [x, shape])]), graph.op(Op.COS, [x]))


def test_dynamic_shapes(driver):
    flags = host_and(
        driver, {"TANH, SIN, COS": {"static_shapes": True, "cost": {"macs_per_us": 250}}}
    )
    result = driver.compile(dynamic_model(), *flags)
    ops = {op["op"]: op for op in result.plan["ops"]}
    assert ops["TANH"]["cost_us"] == 1 and "planned as [1, 250]" in result.plan["notes"][0]
    assert ops["SIN"]["rejected"] == {"ACME": "a shape is computed at run time"}

    fixed = driver.compile(dynamic_model(), *flags, "--input-shape", "x=4x250", "--verify")
    assert {op["op"]: op["cost_us"] for op in fixed.plan["ops"]}["COS"] == 4
    assert [list(detail["shape_signature"]) for detail in Model(fixed.file).inputs] == [[4, 250]]
    assert worst_db(dynamic_model(), fixed.file, Model(fixed.file).random_samples(2)) > 120
    assert "only the dynamic sizes" in driver.refuse(dynamic_model(), "--input-shape", "4x100")
    assert "did you mean 'x'" in driver.refuse(dynamic_model(), "--input-shape", "y=4x250")


@pytest.mark.parametrize(
    ("flags", "devices"),
    [
        (["--pin", "op:sin=host"], "AHAH"),
        (["--pin", "name:layer[02]/*=HOST"], "HAHA"),
        (["--pin", "index:1-2=HOST:f32"], "AHHA"),
        (["--pin", "function:main=HOST"], "HHHH"),
        (["--exclude", "index:0/3=ACME", "--exclude", "op:TANH=ACME:int8"], "AAAH"),
    ],
)
def test_pins(driver, flags, devices):
    result = driver.compile(
        chain(Op.TANH, Op.SIN, Op.COS, Op.SIN), *host_and(driver, {"*": 1}), *flags
    )
    assert "".join(name[0] for name in result.column("device")) == devices
    assert result.plan["cost_us"] <= min(result.plan["baselines"].values())


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--pin", "name:nothing*=HOST"], "no op matches name:nothing*"),
        (["--pin", "index:9=HOST"], "no op matches index:9"),
        (["--pin", "op:SIN=ACNE"], "did you mean 'ACME'"),
        (
            ["--pin", "op:SIN=ACME"],
            "op 1 (SIN 'layer1/out')\n  ACME: it has no SIN\n  HOST: it is pinned to ACME",
        ),
        (
            ["--pin", "op:TANH=ACME", "--max-partitions", "1"],
            "the plan has 2 partitions, and its limit is 1",
        ),
        (
            ["--max-activation-bytes", "HOST=1K"],
            "HOST needs 2,000 bytes for activations, and its limit is 1,024",
        ),
    ],
)
def test_a_constraint_that_cannot_be_met(driver, flags, message):
    assert message in driver.refuse(chain(Op.TANH, Op.SIN), *host_and(driver, {"TANH": 1}), *flags)


def test_an_edited_plan_is_applied(driver):
    model, flags = chain(Op.TANH, Op.SIN, Op.COS), host_and(driver, {"*": 1})
    plan = driver.compile(model, *flags).plan
    plan["ops"][1]["device"] = "host"
    (driver.folder / "edited.json").write_text(
        json.dumps(plan), encoding="utf-8-sig", newline="\r\n"
    )
    flags += ["--apply-plan", "edited.json"]
    assert driver.compile(model, *flags).column("device") == ["ACME", "HOST", "ACME"]
    assert 'edited.json: entry 1 of "ops": no op matches' in driver.refuse(
        chain(Op.TANH, Op.EXP, Op.COS), *flags
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_weight_limit_gives_a_true_bound_and_a_near_best_plan(driver, seed):
    random = np.random.default_rng(seed)
    widths = random.integers(4, 40, 9)
    graph = Graph()
    x = graph.input([1, widths[0]])
    for before, after in itertools.pairwise(widths):
        x = graph.dense(x, random.normal(size=(after, before)))
    macs = widths[:-1] * widths[1:]
    limit = int(4 * macs.sum() * random.uniform(0.2, 0.8))
    flags = driver.spec("HOST", {"*": {"cost": {"macs_per_us": 1}}}, host=True)
    flags += driver.spec(
        "ACME", {"*": 20}, links={"host": {"latency_us": 30}}, limits={"weight_bytes": limit}
    )
    plan = driver.compile(graph.finish(x), *flags, "--device-specs", "ACME,HOST").plan

    choices = map(np.array, itertools.product((0, 1), repeat=8))
    least = min(
        np.where(on, 20, macs).sum() + 30 * np.abs(np.diff([0, *on, 0])).sum()
        for on in choices
        if 4 * macs @ on <= limit
    )
    assert plan["devices"][0]["weight_bytes"] <= limit
    assert plan["lower_bound_us"] <= least + 1e-6 <= plan["cost_us"] + 2e-6
    assert plan["cost_us"] <= min(1.2 * least, *plan["baselines"].values())


def test_limits_on_activations_and_partitions(driver):
    flags = host_and(driver, {"TANH": 1, "RESHAPE": 1, "TILE": 1})
    model = chain(Op.TANH, Op.SIN, Op.TANH, Op.TANH, Op.SIN, Op.TANH)
    for limit in ("ACME=1", "3"):
        result = driver.compile(model, *flags, "--max-partitions", limit)
        assert result.column("device") == ["HOST", "HOST", "ACME", "ACME", "HOST", "HOST"]
        assert (result.plan["cost_us"], result.plan["lower_bound_us"]) == (424, 270)

    graph = Graph()
    small = graph.op(Op.TANH, [graph.input([250])])
    model = graph.finish(graph.op(Op.TILE, [small, graph.integers([4])], [1000]))
    result = driver.compile(model, *flags, "--max-activation-bytes", "acme=4KB")
    assert result.column("device") == ["ACME", "HOST"]
    assert [device["peak_activation_bytes"] for device in result.plan["devices"]] == [2000, 5000]


def test_control_flow_bodies_are_partitioned_too(driver):
    main = Graph()
    test, body = Graph(main), Graph(main)
    count, _ = test.input([], np.int32), test.input([250])
    test.finish(test.op(Op.LESS, [count, test.integers(3)], dtype=bool))
    count, x = body.input([], np.int32), body.input([250])
    body.finish(body.op(Op.ADD, [count, body.integers(1)], dtype=np.int32), body.op(Op.TANH, [x]))
    outputs = [main.tensor([], np.int32), main.tensor([250])]
    options = make("WhileOptions", condSubgraphIndex=1, bodySubgraphIndex=2)
    main.add(Op.WHILE, [main.integers(0), main.input([250])], outputs, options)
    model = main.finish(outputs[1])
    result = driver.compile(model, *host_and(driver, {"TANH, WHILE": 1}))
    assert [(op["subgraph"], op["op"]) for op in result.plan["ops"] if op["device"] == "ACME"] == [
        (2, "TANH")
    ]
    assert worst_db(model, result.file, Model(model).random_samples(2)) == float("inf")


def test_the_command_line_of_tac_translate(driver):
    text = driver.text(chain(Op.TANH, Op.EXP, Op.EXP, size=10**6))
    done = driver.run(
        "-input-mlir", "-output-mlir", "-device-specs=GPU,CPU", "-", "-o", "-", input=text.encode()
    )
    assert done.returncode == 0 and done.stdout.count(b'tac.device = "GPU"') == 3
    assert b"Predicted" in done.stderr and b"Predicted" not in done.stdout

    shown = driver.text(text, "-device-specs=GPU,CPU", "-inline-subgraphs=false")
    functions = [line for line in shown.splitlines() if "func.func private" in line]
    assert [line.split("@")[1].split("(")[0] for line in functions] == [
        "func_0_GPU_FLOAT",
        "func_0_CPU_FLOAT",
    ]
    assert all("tac.cost" in line for line in functions) and "call @func_0_GPU_FLOAT" in shown
    assert op_names(driver.copy(shown)) == ["TANH", "EXP", "EXP"]


def random_calibration(driver, path):
    """Seeded samples for every signature."""
    model, arrays = decode(path.read_bytes()), {}
    random = np.random.default_rng(0)
    for index in {entry.subgraphIndex for entry in model.signatureDefs or []} or {0}:
        graph = model.subgraphs[index]
        for tensor in (graph.tensors[each] for each in graph.inputs):
            shape = (4, *([] if tensor.shape is None else tensor.shape))
            arrays[tensor.name.decode()] = (
                random.uniform(-1, 1, shape) if tensor.type == 0 else np.ones(shape, int)
            )
    np.savez(driver.folder / "random.npz", **arrays)
    return ["--calibration", "random.npz", "--algorithm", "minmax", "--min-sqnr", "off"]


@corpus_models()
def test_a_public_model_is_placed_optimally_at_all_precisions(driver, path):
    flags = random_calibration(driver, path)
    result = driver.compile(path, *flags)
    plan = result.plan
    assert plan["additive_cost_us"] == plan["lower_bound_us"]
    assert plan["cost_us"] <= min(plan["baselines"].values()) * (1 + 1e-8)
    assert driver.compile(path, *flags, "--threads", "1").file == result.file
    (driver.folder / "same.json").write_text(json.dumps(plan))
    again = driver.compile(path, *flags, "--apply-plan", "same.json")
    assert again.plan["cost_us"] <= plan["cost_us"] * (1 + 1e-8)
    Model(result.file)


@corpus_models("mlperf_kws_f32")
@pytest.mark.parametrize(("algorithm", "top_1"), [("minmax", 0.913)])
def test_keyword_spotting_keeps_its_accuracy(driver, path, algorithm, top_1):
    flags = [
        "--calibration",
        CORPUS / "keywords/calibration.npy",
        "--precision",
        "int8",
        "--algorithm",
        algorithm,
    ]
    result = driver.compile(path, *flags)
    scores = Model(result.file).over([np.load(CORPUS / "keywords/eval.npy")[:, None]])[0]
    assert np.mean(scores.argmax(-1).ravel() == np.load(CORPUS / "keywords/labels.npy")) >= top_1
