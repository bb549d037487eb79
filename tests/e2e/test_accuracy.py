"""The accurate algorithm, the floor, and models that are hard to calibrate."""

import numpy as np
import pytest
from conftest import CORPUS, ROOT, needs_corpus
from models import Graph, Op, make
from PIL import Image
from runtime import Model, sqnr_db, worst_db
from single_ops import normal

CPU_INT8 = ("--device-specs", "CPU", "--precision", "int8")
SHAPES = ROOT / "examples/shapes"
ADD = make("AddOptions")


def calibrated(driver, model, *flags, count=40):
    samples = Model(model).random_samples(count)
    return driver.compile(model, "--calibration", driver.samples(model, samples), *flags)


def precisions(result):
    pairs = zip(result.column("op"), result.column("precision"), strict=True)
    return [(op, precision) for op, precision in pairs if "QUANTIZE" not in op]


def test_bias_correction_removes_what_rounded_weights_add(driver):
    weights = normal(16, 64) * 0.01
    weights[:, 0] = 1
    graph = Graph()
    original = graph.finish(graph.dense(graph.input([1, 64]), weights, np.zeros(16)))
    samples = np.random.default_rng(0).uniform(9, 10, (2, 64, 1, 64)).astype(np.float32)
    samples[..., 0] = 0
    flags = [*CPU_INT8, "--calibration", driver.samples(original, samples[:1]), "--min-sqnr", "off"]
    accurate, minmax = (
        worst_db(original, driver.compile(original, *flags, "--algorithm", name).file, samples[1:])
        for name in ("accurate", "minmax")
    )
    assert accurate > max(minmax + 15, 25)


@pytest.mark.parametrize("seed", range(6))
def test_equalizing_channels_keeps_the_function(driver, seed):
    random = np.random.default_rng(seed)
    graph = Graph()

    def convolve(source, inputs, outputs, activation=0):
        spread = 10 ** random.uniform(-2, 0, (outputs, 1, 1, 1))
        weights = random.normal(size=(outputs, 3, 3, inputs)) * spread
        constants = map(graph.constant, (weights, random.normal(size=outputs) * spread.ravel()))
        options = make("Conv2DOptions", strideW=1, strideH=1, fusedActivationFunction=activation)
        return graph.op(Op.CONV_2D, [source, *constants], [1, 5, 5, outputs], options)

    first = convolve(graph.input([1, 5, 5, 3]), 3, 4, activation=[0, 1, 3][seed % 3])
    padding = graph.integers([[0, 0]] * 3 + [[seed % 2, 2 - seed % 2]])
    skipped = graph.op(Op.PAD, [first, padding], [1, 5, 5, 6])
    joined = graph.op(Op.ADD, [skipped, convolve(first, 4, 6)], options=ADD)
    original = graph.finish(convolve(graph.op(Op.RELU, [joined]), 6, 2))
    written = calibrated(driver, original, "--device-specs", "CPU", "--pin", "name:*=f32").file
    assert worst_db(original, written, Model(original).random_samples(4, seed=1)) > 100


def fragile():
    """A small signal rides on a large offset between two of its layers."""
    graph = Graph()
    hidden = graph.dense(graph.input([1, 32]), normal(32, 32), normal(32), activation=1)
    offsets = np.linspace(-300, 300, 32)
    lifted = graph.op(Op.ADD, [hidden, graph.constant(offsets)], options=ADD)
    lowered = graph.op(Op.SUB, [lifted, graph.constant(offsets)], options=make("SubOptions"))
    return graph.finish(graph.dense(lowered, normal(8, 32), normal(8)))


def test_the_floor_widens_only_the_ops_at_fault(driver):
    original = fragile()
    unseen = Model(original).random_samples(32, seed=1)
    ruined = calibrated(driver, original, *CPU_INT8, "--min-sqnr", "off")
    assert worst_db(original, ruined.file, unseen) < 10
    result = calibrated(driver, original, *CPU_INT8)
    assert worst_db(original, result.file, unseen) > 20
    assert [precision == "int8" for _, precision in precisions(result)] == [1, 0, 0, 1]
    assert "2 ops widened" in result.summary
    measured = result.plan["accuracy"][0]
    assert (measured["samples"], measured["count"]) == ("held-out", 40)
    assert "xnnpack" in measured["kernels"]


def test_any_floor_is_met_in_float(driver):
    result = calibrated(driver, fragile(), *CPU_INT8, "--min-sqnr", 90)
    assert {precision for _, precision in precisions(result)} == {"f32"}


def test_a_floor_that_pins_forbid_names_the_ops(driver):
    original = fragile()
    samples = driver.samples(original, Model(original).random_samples(40))
    message = driver.refuse(original, *CPU_INT8, "--calibration", samples, "--pin", "op:SUB=int8")
    assert "below the floor" in message
    assert "op 2 (SUB" in message


def test_eval_samples_only_judge(driver):
    original = fragile()
    far = driver.samples(original, [Model(original).random_samples(8)[0] * 50], "far.npz")
    judged = calibrated(driver, original, *CPU_INT8, "--eval", far)
    assert judged.plan["accuracy"][-1]["outputs"][0]["sqnr_db"] < 10
    assert "below the floor" in judged.plan["warnings"][0]
    assert judged.summary.startswith("WARNING")
    assert judged.file == calibrated(driver, original, *CPU_INT8).file


def test_fp16_partitions_are_simulated(driver):
    original = fragile()
    devices = driver.slow_host_and({"*": {"precisions": ["fp16"], "cost": {"fixed_us": 1}}})
    result = calibrated(driver, original, *devices)
    assert {precision for _, precision in precisions(result)} == {"fp16"}
    measured = result.plan["accuracy"][0]
    assert "fp16 simulated" in measured["kernels"]
    # Near 300, halves are 0.25 apart.
    assert 20 < measured["outputs"][0]["sqnr_db"] < 35


def test_each_part_of_a_concatenated_output_meets_the_floor(driver):
    graph = Graph()
    source = graph.input([1, 16])
    parts = [graph.dense(source, normal(4, 16) * 500), graph.dense(source, normal(3, 16))]
    options = make("ConcatenationOptions", axis=-1)
    original = graph.finish(graph.op(Op.CONCATENATION, parts, [1, 7], options))
    result = calibrated(driver, original, *CPU_INT8)
    unseen = Model(original).random_samples(32, seed=1)
    want, got = (Model(file).over(unseen)[0][..., 4:] for file in (original, result.file))
    assert sqnr_db(want, got) > 20
    assert result.plan["accuracy"][0]["outputs"][2]["name"].endswith("[..., 4:7]")


@pytest.mark.parametrize("infinity", [-1e4, -1e9, np.finfo(np.float32).min])
def test_a_mask_works_though_no_sample_uses_it(driver, infinity):
    graph = Graph()
    scores = graph.dense(graph.input([1, 16]), normal(8, 16))
    operands = [graph.input([1, 8]), graph.constant(infinity)]
    masked = graph.op(
        Op.ADD, [scores, graph.op(Op.MUL, operands, options=make("MulOptions"))], options=ADD
    )
    original = graph.finish(graph.op(Op.SOFTMAX, [masked], options=make("SoftmaxOptions", beta=1)))
    values, mask = Model(original).random_samples(20)
    samples = driver.samples(original, [values, mask * 0])
    result = driver.compile(original, *CPU_INT8, "--calibration", samples)
    assert ("FULLY_CONNECTED", "int8") in precisions(result)
    assert worst_db(original, result.file, [values, (mask > 0.5).astype(np.float32)]) > 25


def test_zero_ranges_and_empty_tensors_are_quantized(driver):
    graph = Graph()
    source = graph.input([1, 16])
    dead = graph.dense(source, np.zeros((4, 16)), -np.ones(4), activation=1)
    empty = graph.op(Op.SLICE, [source, graph.integers([0, 0]), graph.integers([1, 0])], [1, 0])
    options = make("ConcatenationOptions", axis=1)
    joined = graph.op(Op.CONCATENATION, [dead, empty, source], [1, 20], options)
    original = graph.finish(graph.dense(joined, normal(4, 20), normal(4)), dead)
    result = calibrated(driver, original, *CPU_INT8)
    assert {precision for _, precision in precisions(result)} == {"int8"}
    for xnnpack in (True, False):
        assert worst_db(original, result.file, Model(original).random_samples(8, 1), xnnpack) > 25


def test_loops_and_branches_are_calibrated(driver):
    main = Graph()
    condition, body, taken, never = (Graph(main) for _ in range(4))
    counter, _ = condition.input([], np.int32), condition.input([1, 16])
    condition.finish(condition.op(Op.LESS, [counter, condition.integers(3)], dtype=bool))
    counter, state = body.input([], np.int32), body.input([1, 16])
    following = body.op(Op.ADD, [counter, body.integers(1)], options=ADD, dtype=np.int32)
    body.finish(following, body.dense(state, normal(16, 16) * 1.5, normal(16)))
    for branch in (taken, never):
        branch.finish(branch.dense(branch.input([1, 16]), normal(4, 16) * branch.index))
    looped = [main.tensor([], np.int32), main.tensor([1, 16])]
    options = make("WhileOptions", condSubgraphIndex=1, bodySubgraphIndex=2)
    main.add(Op.WHILE, [main.integers(0), main.input([1, 16])], looped, options)
    ran = main.op(Op.GREATER, [looped[0], main.integers(0)], dtype=bool)
    options = make("IfOptions", thenSubgraphIndex=3, elseSubgraphIndex=4)
    original = main.finish(main.op(Op.IF, [ran, looped[1]], [1, 4], options))

    result = calibrated(driver, original, *CPU_INT8, "--min-sqnr", "off", count=200)
    dense = [precision for op, precision in precisions(result) if op == "FULLY_CONNECTED"]
    assert dense == ["int8", "int8", "f32"]
    assert "calibration could not observe" in result.summary
    assert worst_db(original, result.file, Model(original).random_samples(16, seed=1)) > 20


def test_what_comes_before_an_unknown_custom_op_is_quantized(driver):
    graph = Graph()
    before, after = graph.dense(graph.input([1, 16]), normal(16, 16)), graph.tensor([1, 16])
    graph.add(Op.CUSTOM, [before], [after], custom="Unknown")
    original = graph.finish(graph.dense(after, normal(4, 16)))
    samples = driver.samples(original, [np.random.default_rng(0).uniform(-1, 1, (40, 1, 16))])
    result = driver.compile(original, *CPU_INT8, "--calibration", samples)
    assert [precision for _, precision in precisions(result)] == ["int8", "f32", "f32"]
    assert "cannot run the custom ops" in result.summary
    assert result.plan["accuracy"][0]["outputs"][0]["sqnr_db"] > 30


def test_every_signature_is_calibrated(driver):
    first = Graph()
    arrays = {}
    for graph, key, size in ((first, "small", 1), (Graph(first), "large", 100)):
        source = graph.input([1, 16])
        result = graph.dense(source, normal(4, 16), normal(4))
        graph.signature(key, {"x": source}, {"y": result})
        original = graph.finish(result)
        arrays[f"{key}/x"] = normal(40, 16) * size
    np.savez(driver.folder / "both.npz", **arrays)
    result = driver.compile(original, *CPU_INT8, "--calibration", "both.npz")
    assert precisions(result) == [("FULLY_CONNECTED", "int8")] * 2
    assert [each["outputs"][0]["sqnr_db"] > 25 for each in result.plan["accuracy"]] == [True] * 4


def test_the_result_does_not_depend_on_the_threads(driver):
    flags = [*CPU_INT8, "--calibration", SHAPES / "calibration.npy", "--threads"]
    assert len({driver.compile(SHAPES / "shapes.tflite", *flags, n).file for n in (1, 2, 5)}) == 1


def test_labels_give_top_1_and_limit_its_drop(driver):
    model, samples, labels = (SHAPES / name for name in ("shapes.tflite", "eval.npy", "labels.npy"))
    flags = [*CPU_INT8, "--eval", samples, "--labels", labels, "--calibration"]
    result = driver.compile(model, *flags, SHAPES / "calibration.npy", "--max-top1-drop", 5)
    inputs = np.load(samples).reshape(-1, 1, 39, 39, 1).astype(np.float32)
    for key, file in (("original_top1", model.read_bytes()), ("top1", result.file)):
        right = Model(file).over([inputs])[0].argmax(-1).ravel() == np.load(labels)
        assert result.plan["accuracy"][-1][key] == pytest.approx(right.mean() * 100)
    np.save(driver.folder / "faint.npy", inputs / 100)
    assert "top-1 falls" in driver.refuse(model, *flags, "faint.npy", "--max-top1-drop", 5)


@needs_corpus
def test_one_wild_pixel_costs_under_a_decibel(driver):
    model = CORPUS / "models/mlperf_ic_resnet8_f32.tflite"
    calibration, unseen = (
        np.stack(
            [Image.open(path).resize((32, 32), Image.BILINEAR) for path in sorted(paths)]
        ).astype(np.float32)[:, None]
        for paths in (CORPUS.glob(f"photos/{split}/*.png") for split in ("calibration", "eval"))
    )
    scores = []
    for pixel in (calibration[7, 0, 3, 3, 0], 1e4):
        calibration[7, 0, 3, 3, 0] = pixel
        np.save(driver.folder / "photos.npy", calibration)
        result = driver.compile(
            model, *CPU_INT8, "--calibration", "photos.npy", "--min-sqnr", "off"
        )
        scores.append(worst_db(model.read_bytes(), result.file, [unseen]))
    assert "1 sample left out" in result.summary
    assert scores[1] > scores[0] - 1


@needs_corpus
@pytest.mark.parametrize(
    ("name", "pixels"),
    [
        ("mlperf_ic_resnet8_f32", ["--input-range=0,255"]),
        ("mobilenet_v1_025_224_f32_meta", []),
        ("deeplabv3_257_f32_meta", []),
        ("mp_face_landmark_f32", ["--input-range=0,1"]),
        ("mp_blazeface_f32", ["--input-range=-1,1"]),
    ],
)
def test_defaults_keep_photo_models_near_the_floor(driver, name, pixels):
    photos = ["--calibration", CORPUS / "photos/calibration", "--eval", CORPUS / "photos/eval"]
    model = CORPUS / f"models/{name}.tflite"
    result = driver.compile(model, "--device-specs", "CPU", *photos, *pixels)
    assert {"int8", "hybrid"} & set(result.column("precision"))
    assert min(each["sqnr_db"] for each in result.plan["accuracy"][-1]["outputs"]) >= 18


@needs_corpus
def test_defaults_keep_keyword_spotting(driver):
    calibration, samples, labels = (
        CORPUS / f"keywords/{name}.npy" for name in ("calibration", "eval", "labels")
    )
    flags = ["--calibration", calibration, "--eval", samples, "--labels", labels]
    result = driver.compile(
        CORPUS / "models/mlperf_kws_f32.tflite", "--device-specs", "CPU", *flags
    )
    measured = result.plan["accuracy"][-1]
    assert measured["top1"] >= 91.5
    assert measured["outputs"][0]["sqnr_db"] >= 18


@pytest.mark.parametrize("seed", range(24))
def test_every_kind_of_convolution_keeps_its_means(driver, seed):
    random = np.random.default_rng(seed)
    kind = ["CONV_2D", "grouped", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV"][seed % 4]
    height, width, stride, valid = (
        int(each) for each in random.integers([1, 1, 1, 0], [4, 4, 3, 2])
    )
    steps = {"strideW": stride, "strideH": stride, "padding": valid}
    if kind == "TRANSPOSE_CONV":
        sizes = [5 * stride + valid * max(taps - stride, 0) for taps in (height, width)]
    else:
        sizes = [-(-(5 - valid * (taps - 1)) // stride) for taps in (height, width)]
    shape = {"grouped": (8, height, width, 2), "DEPTHWISE_CONV_2D": (1, height, width, 8)}
    graph = Graph()
    source = graph.input([1, 5, 5, 4])
    weights = graph.constant(random.normal(size=shape.get(kind, (8, height, width, 4))))
    operands, result = [source, weights, graph.constant(normal(8))], [1, *sizes, 8]
    code, options = Op.CONV_2D, make("Conv2DOptions", **steps)
    if kind == "DEPTHWISE_CONV_2D":
        code, options = (
            Op.DEPTHWISE_CONV_2D,
            make("DepthwiseConv2DOptions", depthMultiplier=2, **steps),
        )
    if kind == "TRANSPOSE_CONV":
        code, options = Op.TRANSPOSE_CONV, make("TransposeConvOptions", **steps)
        operands = [graph.integers(result), weights, source, operands[2]]
    original = graph.finish(graph.op(code, operands, result, options))

    samples = [Model(original).random_samples(32)[0] + np.float32([9, -5, 3, 7])]
    flags = ["--calibration", driver.samples(original, samples), "--min-sqnr", "off"]
    written = driver.compile(original, *flags, "--device-specs", "CPU", "--precision", "int16x8")
    assert precisions(written)[0][1] == "int16x8"
    want, got = (Model(file).over(samples)[0].reshape(-1, 8) for file in (original, written.file))
    assert sqnr_db(want.mean(0), got.mean(0)) > 65


@needs_corpus
def test_bias_correction_does_not_starve_resnet_50(driver, monkeypatch):
    pytest.importorskip("huggingface_hub", reason="scripts/setup benchmark installs it")
    monkeypatch.syspath_prepend(ROOT / "tests/benchmarks")
    task = pytest.importorskip("hub_models").resnet(driver.folder)
    flags = [*CPU_INT8, "--calibration", task.calibration, "--min-sqnr=off"]
    written = driver.compile(task.model, *flags).file
    assert worst_db(task.model.read_bytes(), written, [task.held_out[:8]]) > 28
