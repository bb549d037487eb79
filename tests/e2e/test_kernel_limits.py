"""Models at the edges of the integer kernels' arithmetic, on both sets of kernels."""

import numpy as np
import pytest
from models import OP_NAMES, Graph, Op, decode, make, op_names
from runtime import Model, worst_db
from single_ops import normal
from test_methods import CPU, fake_quant

QAT = ("--quantization-method", "qat")


def uniform(low, high, *shape):
    return np.float32(np.random.default_rng(shape).uniform(low, high, (8, *shape)))


def ptq(driver, original, samples, precision="int8"):
    flags = ["--calibration", driver.samples(original, samples), "--min-sqnr", "off"]
    return driver.compile(original, *CPU, *flags, "--precision", precision, "--algorithm=minmax")


def lowest_db(original, written, samples):
    return min(worst_db(original, written, samples, xnnpack) for xnnpack in (True, False))


@pytest.mark.parametrize("name", ["FULLY_CONNECTED", "ADD", "HARD_SWISH", "SQUARED_DIFFERENCE"])
def test_a_silent_input_that_a_later_op_widens(driver, name):
    graph = Graph()
    silent, loud = graph.input([1, 16]), graph.input([1, 16])
    if name == "FULLY_CONNECTED":
        early = graph.dense(silent, normal(16, 16), np.zeros(16))
    else:
        early = graph.op(getattr(Op, name), [silent] * (1 if name == "HARD_SWISH" else 2))
    joined = graph.op(Op.CONCATENATION, [silent, loud], [2, 16], make("ConcatenationOptions"))
    original = graph.finish(early, joined)
    samples = [uniform(0, 0, 1, 16), uniform(-1, 1, 1, 16)]
    assert lowest_db(original, ptq(driver, original, samples).file, samples) > 40


@pytest.mark.parametrize(("reach", "precision"), [(1e-3, "f32"), (1, "int8"), (300, "f32")])
def test_a_comparison_is_quantized_only_where_its_kernel_is_right(driver, reach, precision):
    graph = Graph()
    original = graph.finish(graph.op(Op.LESS, [graph.input([256]), graph.input([256])], dtype=bool))
    samples = [uniform(-reach, reach, 256), uniform(-reach, reach, 256)[::-1]]
    result = ptq(driver, original, samples)
    assert result.column("precision")[-1] == precision
    assert np.mean(Model(result.file).over(samples)[0] == (samples[0] < samples[1])) > 0.99


@pytest.mark.parametrize("code", [Op.SQRT, Op.RSQRT])
def test_rounding_below_zero_does_not_stop_a_run(driver, code):
    graph = Graph()
    difference = graph.op(Op.SUB, [graph.input([256]), graph.input([256])])
    original = graph.finish(graph.op(code, [difference]))
    base = uniform(-1, 1, 256)
    result = ptq(driver, original, [base + uniform(0, 1, 256) ** 8 + 1e-6, base], "int16x8")
    assert result.column("precision")[-1] != "int16x8"


@pytest.mark.parametrize(("name", "reach"), [("Mul", 50), ("Add", 500)])
def test_a_clamped_result_does_not_wrap_around(driver, name, reach):
    graph = Graph()
    options = make(f"{name}Options", fusedActivationFunction=3)
    operands = [graph.input([256]), graph.input([256])]
    original = graph.finish(graph.op(getattr(Op, name.upper()), operands, options=options))
    samples = [uniform(-reach, reach, 256), uniform(-reach, reach, 256)[::-1]]
    assert lowest_db(original, ptq(driver, original, samples).file, samples) > 14


@pytest.mark.parametrize("name", ["FULLY_CONNECTED", "MEAN"])
def test_long_16_bit_sums_do_not_overflow(driver, name):
    graph = Graph()
    source = graph.input([1, 150_000])
    if name == "MEAN":
        result = graph.op(Op.MEAN, [source, graph.integers([1])], [1], make("ReducerOptions"))
    else:
        result = graph.dense(source, np.ones((2, 150_000)))
    original, samples = graph.finish(result), [uniform(0.5, 1, 1, 150_000)]
    assert lowest_db(original, ptq(driver, original, samples, "int16x8").file, samples) > 40


def test_a_distant_bound_costs_no_accuracy(driver):
    graph = Graph()
    original = graph.finish(graph.op(Op.MINIMUM, [graph.input([64]), graph.constant(1e4)]))
    samples = [uniform(-1, 1, 64)]
    assert lowest_db(original, ptq(driver, original, samples).file, samples) > 45


def test_mirror_pad_keeps_its_default_options(driver):
    graph = Graph()
    operands = [graph.input([4]), graph.integers([[1, 1]])]
    original = graph.finish(graph.op(Op.MIRROR_PAD, operands, [6], make("MirrorPadOptions")))
    assert Model(driver.copy(original))(np.float32([1, 2, 3, 4]))[0].tolist() == [2, 1, 2, 3, 4, 3]


def masked(graph, source):
    mask = graph.constant(np.where(normal(4, 16) > 0, 0, -1e5))
    return graph.op(Op.ADD, [source, mask], options=make("AddOptions"))


@pytest.mark.parametrize(
    ("build", "before", "after"),
    [
        (masked, (-1, 1), (-1, 1)),
        (lambda graph, source: graph.op(Op.HARD_SWISH, [source]), (-60, 0.1), (-0.375, 0.05)),
        (lambda graph, source: graph.op(Op.LOG_SOFTMAX, [source]), (-20, 20), (-40, 0)),
        (lambda graph, source: graph.dense(source, normal(8, 16)), (-50, 50), (0, 1e-4)),
    ],
)
def test_qat_leaves_float_what_a_kernel_cannot_do(driver, build, before, after):
    graph = Graph()
    source = fake_quant(graph, graph.input([4, 16]), *before)
    original = graph.finish(fake_quant(graph, build(graph, source), *after))
    written = driver.compile(original, *CPU, *QAT).file
    assert lowest_db(original, written, [uniform(*before, 4, 16)]) > 30


def test_qat_makes_room_for_the_bias_of_each_channel(driver):
    graph = Graph()
    steps = np.random.default_rng(0).integers(-127, 128, (4, 16))
    weights = graph.op(Op.DEQUANTIZE, [graph.constant(steps, np.int8, scale=[0.01, 2e-8] * 2)])
    operands = [fake_quant(graph, graph.input([1, 16]), -1, 1), weights]
    dense = graph.op(
        Op.FULLY_CONNECTED,
        [*operands, graph.constant([0.1, 3, 0.2, 0])],
        [1, 4],
        make("FullyConnectedOptions"),
    )
    original = graph.finish(fake_quant(graph, dense, -6, 6))
    written = driver.compile(original, *CPU, *QAT).file
    assert lowest_db(original, written, [uniform(-1, 1, 1, 16)]) > 30


def test_blocks_of_few_rows_run_without_xnnpack(driver):
    graph = Graph()
    original = graph.finish(graph.dense(graph.input([2, 1024]), normal(3, 1024)))
    flags = ["--quantization-method=drq", "--weight-bits=4", "--block-size=32"]
    written = driver.compile(original, *CPU, *flags).file
    assert lowest_db(original, written, [uniform(-1, 1, 2, 1024)]) > 14


@pytest.mark.parametrize("kind", ["uint8 weights", "raw sums"])
def test_ops_that_have_no_float_twin_stay_as_they_are(driver, kind):
    graph = Graph()
    if kind == "raw sums":
        operands = [graph.input([512, 512], np.int8, scale=0.01) for _ in range(2)]
        options = make("BatchMatMulOptions")
        result = graph.op(Op.BATCH_MATMUL, operands, options=options, dtype=np.int32)
    else:
        weights = graph.constant(np.arange(512 * 512).reshape(512, 512) % 251, np.uint8, scale=0.01)
        options = make("FullyConnectedOptions")
        result = graph.op(Op.FULLY_CONNECTED, [graph.input([256, 512]), weights, -1], None, options)
    original = graph.finish(result)
    assert op_names(driver.compile(original, "--device-specs=GPU,CPU").file) == op_names(original)


def test_weights_with_a_zero_point_do_not_become_a_filter(driver):
    graph = Graph()
    weights = graph.constant(np.ones((4, 16)), np.int8, scale=0.01, zero=7)
    operands = [graph.input([2, 16], np.int8, scale=0.01), weights, -1]
    options = make("FullyConnectedOptions")
    result = graph.op(Op.FULLY_CONNECTED, operands, [2, 4], options, dtype=np.int8, scale=0.1)
    flags = driver.slow_host_and({"CONV_2D, RESHAPE": 1}, rewrites=["fully-connected-to-conv"])
    assert op_names(driver.compile(graph.finish(result), *flags).file) == ["FULLY_CONNECTED"]


@pytest.mark.parametrize("precision", ["int8", "int16x8"])
@pytest.mark.parametrize("code", [Op.SQRT, Op.RSQRT, Op.LOG])
def test_noise_gives_no_nan_in_a_float_op(driver, code, precision):
    """A variance, as the mean of squares less the square of the mean."""
    graph = Graph()
    source, axis = graph.input([16, 8]), graph.integers([1])

    def times(left, right):
        return graph.op(Op.MUL, [left, right], None, make("MulOptions"))

    def mean(tensor):
        return graph.op(Op.MEAN, [tensor, axis], [16], make("ReducerOptions"))

    parts = [mean(times(source, source)), times(*[mean(source)] * 2)]
    model = graph.finish(graph.op(code, [graph.op(Op.SUB, parts, None, make("SubOptions"))]))
    samples = np.float32(normal(20, 16, 1) + normal(20, 16, 8) * np.logspace(-2, 0, 16)[:, None])
    flags = ["--precision", precision, "--min-sqnr", "off", "--pin", f"op:{OP_NAMES[code]}=f32"]
    result = driver.compile(model, "--calibration", driver.samples(model, [samples]), *flags)
    assert precision in result.column("precision")
    for xnnpack in [False, True]:
        assert np.isfinite(Model(result.file, xnnpack).over([samples])[0]).all()


def test_qat_saturates_huge_values(driver):
    graph = Graph()
    options = make("FakeQuantOptions", min=-1, max=7, numBits=8)
    huge = graph.op(Op.SQUARE, [graph.input([4])])
    model = graph.finish(graph.op(Op.FAKE_QUANT, [huge], None, options))
    result = driver.compile(model, "--quantization-method", "qat")
    values = np.float32([0, 1, 1e6, 1e18])
    for xnnpack in [False, True]:
        np.testing.assert_allclose(Model(result.file, xnnpack)(values)[0], [0, 1, 7, 7], atol=0.03)


@pytest.mark.parametrize("code", [Op.SOFTMAX, Op.LOG_SOFTMAX])
def test_a_softmax_of_very_many_classes_stays_float(driver, code):
    graph = Graph()
    options = make("SoftmaxOptions", beta=1) if code == Op.SOFTMAX else None
    model = graph.finish(graph.op(code, [graph.input([1, 40_000])], None, options))
    samples = driver.samples(model, [normal(4, 1, 40_000)])
    flags = ["--calibration", samples, "--precision", "int8", "--min-sqnr", "off"]
    result = driver.compile(model, *flags)
    assert result.column("precision") == ["f32"] and "too many classes" in result.summary


@pytest.mark.parametrize("right", [Op.RELU, Op.LOGISTIC])
def test_an_int8_batch_matmul_has_the_zero_point_that_xnnpack_takes(driver, right):
    graph = Graph()
    operands = [graph.input([2, 8, 8]), graph.op(right, [graph.input([2, 8, 8])])]
    model = graph.finish(graph.op(Op.BATCH_MATMUL, operands, None, make("BatchMatMulOptions")))
    samples = Model(model).random_samples(20)
    flags = ["--calibration", driver.samples(model, samples), "--precision", "int8"]
    result = driver.compile(model, *flags)
    written = decode(result.file).subgraphs[0]
    product = written.operators[op_names(result.file).index("BATCH_MATMUL")]
    assert list(written.tensors[product.inputs[1]].quantization.zeroPoint) == [0]
    assert worst_db(model, result.file, samples) > 30
