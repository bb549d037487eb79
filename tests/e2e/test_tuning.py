"""Plans are judged where they run: for accuracy always, and for time under --tune."""

import numpy as np
from conftest import DEMO, DEMO_SAMPLES, ROOT
from models import Graph, Op


def chain():
    graph = Graph()
    state = graph.input([1, 8])
    for op in (Op.ABS, Op.TANH, Op.NEG, Op.SIN):
        state = graph.op(op, [state])
    return graph.finish(state)


def test_a_device_whose_costs_lie_loses_the_race(driver):
    # It claims to be free, and takes over 300 us for what the host does in a few.
    flags = driver.planted(
        {"ABS, TANH, NEG, SIN": 0}, {"links": {"host": {"latency_us": 0}}}, fault="slow"
    )
    assert set(driver.compile(chain(), *flags).column("device")) == {"ACME"}
    tuned = driver.compile(chain(), *flags, "--tune")
    assert set(tuned.column("device")) == {"CPU"}
    assert "the predicted plan takes" in tuned.summary and "kept CPU" in tuned.summary
    assert "ACME is the same file as the predicted plan" in tuned.summary
    assert driver.compile(chain(), *flags, "--apply-plan=plan.json").file == tuned.file


def test_the_winner_meets_the_floor_and_can_be_repeated(driver):
    tuned = driver.compile(DEMO, *DEMO_SAMPLES, "--tune", "--min-sqnr=30")
    assert all(f"CPU at {each} " in tuned.summary for each in ("hybrid", "f32", "int8"))
    outputs = [output for each in tuned.plan["accuracy"] for output in each["outputs"]]
    assert outputs and all((output["sqnr_db"] or 999) >= 30 for output in outputs)
    again = driver.compile(DEMO, *DEMO_SAMPLES, "--apply-plan=plan.json", "--min-sqnr=30")
    assert again.file == tuned.file


def test_the_budget_leaves_candidates_out(driver):
    result = driver.compile(DEMO, *DEMO_SAMPLES, "--tune", "--tune-seconds=0.001")
    assert "--tune-seconds left no time for CPU at hybrid" in result.summary


def test_what_cannot_be_tuned_is_refused(driver):
    assert "NPU cannot execute here" in driver.refuse(DEMO, "--tune", "--device-specs=NPU")
    assert "without --tune" in driver.refuse(DEMO, "--tune-seconds=5", status=2)


def test_an_op_that_its_device_gets_wrong_loses_that_choice(driver):
    # The device adds 0.01 to a result, which ruins small values.
    graph = Graph()
    small = graph.op(Op.TANH, [graph.op(Op.NEG, [graph.input([1, 8])])])
    model = graph.finish(graph.op(Op.ABS, [small]))
    flags = driver.planted({"TANH": 0}, {"links": {"host": {"latency_us": 0}}}, fault="skewed")
    flags += ["--quantization-method=none"]
    for scale, device in [(10, "ACME"), (1e-3, "CPU")]:
        values = np.random.default_rng(0).normal(0, scale, (8, 1, 8)).astype(np.float32)
        result = driver.compile(
            model, *flags, "--calibration", driver.samples(model, [values]), "--explain=TANH"
        )
        assert result.column("device")[1] == device
    assert "it gave wrong results there" in result.summary


def test_guessed_costs_are_not_called_measured(driver):
    graph = Graph()
    model = graph.finish(graph.op(Op.FLOOR_MOD, [graph.op(Op.ADD, [graph.input([8])] * 2)] * 2))
    result = driver.compile(model, "--spec", ROOT / "backends/fitted/cpu-epyc.yaml")
    assert "the costs of FLOOR_MOD are not measured" in result.summary
