"""The search over all forms, and what the accuracy floor sees."""

import numpy as np
import pytest
from models import Graph, Op
from runtime import Model, sqnr_db, worst_db
from test_accuracy import ADD, CPU_INT8, calibrated, fragile, precisions


def layers(seed=0, depth=4, width=128):
    random = np.random.default_rng(seed)
    graph = Graph()
    hidden = graph.input([16, width])
    for _ in range(depth):
        hidden = graph.dense(hidden, random.normal(size=(width, width)) / width**0.5)
    return graph.finish(hidden)


def unseen(model):
    return Model(model).random_samples(16, seed=1)


def forms(result):
    return [
        (op["precision"], op["weight_bits"]) for op in result.plan["ops"] if "weight_bits" in op
    ]


@pytest.mark.parametrize("seed", range(3))
def test_rows_of_any_size_get_dynamic_range_ops(driver, seed):
    original = layers(seed)
    sizes = np.float32(10 ** np.random.default_rng(seed).normal(0, 1.2, (24, 1, 1)))
    samples = [Model(original).random_samples(24)[0] * np.minimum(sizes, np.sort(sizes, 0)[-2] * 4)]
    flags = ["--calibration", driver.samples(original, samples), "--min-sqnr", 33]
    result = driver.compile(original, *flags)
    assert set(forms(result)) == {("hybrid", 8)}
    assert len(result.file) < len(original) / 3
    assert worst_db(original, result.file, [unseen(original)[0] * 1e4]) > 33


@pytest.mark.parametrize(
    ("target", "form"),
    [
        ("f32", ("f32", 32)),
        ("weight-only", ("f32", 8)),
        ("weight-only-w4", ("f32", 4)),
        ("dynamic-range", ("hybrid", 8)),
        ("hybrid-w4", ("hybrid", 4)),
        ("int8", ("int8", 8)),
        ("int8-w4", ("int8", 4)),
        ("int16x8", ("int16x8", 8)),
    ],
)
def test_an_op_takes_the_form_of_its_pin_and_a_plan_repeats_it(driver, target, form):
    original = layers(depth=1)
    result = calibrated(driver, original, "--pin", f"op:FULLY_CONNECTED={target}", "--min-sqnr=15")
    assert forms(result) == [form]
    assert len(result.file) == pytest.approx(128 * 128 * form[1] / 8, abs=4096)
    assert worst_db(original, result.file, unseen(original)) > (18 if form[1] == 4 else 35)
    (driver.folder / "plan.json").rename(driver.folder / "saved.json")
    again = calibrated(driver, original, "--apply-plan", "saved.json", "--min-sqnr=15")
    assert again.file == result.file


@pytest.mark.parametrize("method", ["drq", "weight-only"])
def test_a_named_method_widens_weights_and_stays_itself(driver, method):
    original = layers()
    flags = ["--quantization-method", method, "--weight-bits", 4]
    assert worst_db(original, driver.compile(original, *flags).file, unseen(original)) < 17
    result = calibrated(driver, original, *flags)
    assert worst_db(original, result.file, unseen(original)) > 20
    assert len(result.file) < len(original) / 3
    assert {each for _, each in precisions(result)} == {"hybrid" if method == "drq" else "f32"}
    assert result.plan["kept_wide"] and "Kept wide" in result.summary


def test_without_samples_the_rounding_gives_an_estimate(driver):
    original = layers()
    result = driver.compile(original, "--quantization-method", "weight-only")
    measured = worst_db(original, result.file, unseen(original))
    assert result.plan["estimated_sqnr_db"] == pytest.approx(measured, abs=1.5)
    assert "would settle it" in result.summary


@pytest.mark.parametrize("limit", [45_000, 55_000, 65_000])
def test_a_size_limit_takes_four_bits_only_as_needed(driver, limit):
    result = calibrated(driver, layers(), "--max-size", limit, "--min-sqnr", 10)
    assert limit - 10_000 < len(result.file) <= limit


def test_a_size_that_cannot_be_met_is_refused(driver):
    original = layers()
    samples = driver.samples(original, Model(original).random_samples(16))
    for flags in (["--max-size=10K"], ["--max-size=45000", "--min-sqnr=30"]):
        assert "--max-size" in driver.refuse(original, "--calibration", samples, *flags)


def test_integer_only_leaves_no_float_op(driver):
    original = fragile()
    result = calibrated(driver, original, "--integer-only")
    assert {each for _, each in precisions(result)} <= {"int8", "int16x8"}
    assert worst_db(original, result.file, unseen(original)) > 20
    graph = Graph()
    original = graph.finish(graph.op(Op.SIN, [graph.input([1, 8])]))
    samples = driver.samples(original, Model(original).random_samples(8))
    assert "op 0 (SIN" in driver.refuse(original, "--calibration", samples, "--integer-only")


@pytest.mark.parametrize(
    ("flag", "key", "limit"),
    [
        ("--min-cosine", "cosine", 0.9999),
        ("--min-agreement", "agreement", 99),
        ("--max-kl", "kl", 2e-5),
    ],
)
def test_other_measures_hold_on_unseen_samples(driver, flag, key, limit):
    original = layers()

    def measure(file):
        want, got = (np.float64(Model(each).over(unseen(original))[0]) for each in (original, file))
        if key == "agreement":
            return 100 * np.mean(want.argmax(-1) == got.argmax(-1))
        if key == "cosine":
            return np.sum(want * got) / np.linalg.norm(want) / np.linalg.norm(got)
        want, got = (each - np.log(np.exp(each).sum(-1, keepdims=True)) for each in (want, got))
        return -(np.exp(want) * (want - got)).sum(-1).mean()

    least = -limit if key == "kl" else limit
    assert measure(calibrated(driver, original, *CPU_INT8).file) < least
    result = calibrated(driver, original, *CPU_INT8, flag, limit)
    assert measure(result.file) >= least
    assert key in result.plan["accuracy"][0]["metrics"][0]


def test_the_worst_sample_is_named(driver):
    original = layers(depth=1)
    (driver.folder / "set").mkdir()
    for index, sample in enumerate(Model(original).random_samples(12)[0]):
        np.save(driver.folder / f"set/clip{index:02}.npy", sample * (0.1 if index == 7 else 1))
    result = driver.compile(original, *CPU_INT8, "--calibration", "set")
    output = result.plan["accuracy"][0]["outputs"][0]
    assert output["worst_sample"].endswith("clip07.npy") and "clip07.npy" in result.summary
    assert output["worst_db"] < output["median_db"] - 10


@pytest.mark.parametrize("seed", range(4))
def test_small_channels_count_wherever_they_lie(driver, seed):
    random = np.random.default_rng(seed)
    sizes = np.where(random.permutation(12) < 3, 1, 1000)
    graph = Graph()
    weights = random.normal(size=(12, 128)) * sizes[:, None]
    original = graph.finish(graph.dense(graph.input([4, 128]), weights))
    written = calibrated(driver, original, *CPU_INT8).file
    want, got = (
        Model(file).over(unseen(original))[0][..., sizes == 1] for file in (original, written)
    )
    assert sqnr_db(want, got) > 20


def accumulator(names, states=1):
    """Each state gains a hundredth of a layer's result on each run."""
    graph = Graph()
    frame = graph.input([1, 64])
    inputs, outputs = {"frame": frame}, {}
    for index in range(states):
        step = graph.dense(frame, np.random.default_rng(index).normal(size=(32, 64)) / 800)
        state = inputs[names[0].format(index)] = graph.input([1, 32])
        outputs[names[1].format(index + 7 * (names[1] == "b{}"))] = graph.op(
            Op.ADD, [state, step], options=ADD
        )
    outputs["y"] = graph.dense(graph.op(Op.TANH, [state]), np.eye(8, 32))
    graph.signature("run", inputs, outputs)
    return graph.finish(*outputs.values())


def in_loop(file, frames):
    model, state, results = Model(file), np.zeros((1, 32), np.float32), []
    for frame in frames:
        state, result = model(frame, state)
        results.append(result)
    return np.stack(results)


def test_state_is_found_and_judged_in_its_loop(driver):
    original = accumulator(("h{}", "next{}"))
    frames = np.float32(np.random.default_rng(0).normal(size=(2, 400, 1, 64)))
    np.savez(driver.folder / "frames.npz", frame=frames[0])
    result = driver.compile(original, *CPU_INT8, "--calibration", "frames.npz", "--min-sqnr", 30)
    assert "'next0' into 'h0'" in result.summary
    assert len(result.file) < len(original) * 0.7
    assert sqnr_db(in_loop(original, frames[1]), in_loop(result.file, frames[1])) > 28


def test_unclear_state_needs_feedback(driver):
    np.savez(
        driver.folder / "frames.npz",
        frame=np.float32(np.random.default_rng(0).normal(size=(20, 1, 64))),
    )
    flags = ["--calibration", "frames.npz"]
    named = driver.compile(accumulator(("state_in_{}", "state_out_{}"), 2), *flags)
    assert "'state_out_1' into 'state_in_1'" in named.summary
    unclear = accumulator(("a{}", "b{}"), 2)
    assert "--feedback 'a0=OUTPUT'" in driver.refuse(unclear, *flags)
    assert "'b8' into 'a1'" in driver.compile(unclear, *flags, "--feedback", "a0=b7,a1=b8").summary
    assert "no output 'y'" in driver.refuse(unclear, *flags, "--feedback", "a0=y")
    assert "no input 'a9'" in driver.refuse(unclear, *flags, "--feedback", "a9=b7")


@pytest.mark.parametrize("budget", [0.001, 0.02, 100])
def test_any_time_budget_meets_the_floor_on_any_threads(driver, budget):
    flags = [*CPU_INT8, "--time-budget", budget, "--threads"]
    (file,) = {calibrated(driver, fragile(), *flags, threads).file for threads in (1, 3)}
    assert worst_db(fragile(), file, unseen(fragile())) > 20


def test_the_report_has_the_curve(driver):
    curve = calibrated(driver, layers(), "--report", "plan.html").plan["curve"]
    assert [each["measured"] for each in curve if each["chosen"]] == [True]
    estimates = [each for each in curve if not each["measured"]]
    assert estimates[0]["db"] == pytest.approx(curve[0]["db"], abs=3)
    assert estimates[-1]["db"] == 200 and estimates[-1]["weight_bytes"] == 4 * 4 * 128 * 128


def test_a_channel_that_is_constant_but_for_rounding_is_no_part(driver):
    weights = np.random.default_rng(0).normal(size=(8, 32)) / 8
    weights[2] *= 1e-6
    graph = Graph()
    original = graph.finish(graph.dense(graph.input([4, 32]), weights, np.eye(8)[2] * 1.5))
    assert precisions(calibrated(driver, original, *CPU_INT8)) == [("FULLY_CONNECTED", "int8")]
