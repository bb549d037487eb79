"""Smoothing and error-compensated rounding, under drq and weight-only with samples."""

import numpy as np
import pytest
from models import Graph, Op, make, op_names
from runtime import worst_db


def gain_db(driver, model, stack, *flags):
    """Of the default over plain rounding, on the samples that neither has seen."""
    stack = np.float32(stack)
    flags = [*flags, "--calibration", driver.samples(model, [stack[8:]]), "--min-sqnr=off"]
    tuned, plain = (
        driver.compile(model, *flags, *more).file for more in ([], ["--algorithm=minmax"])
    )
    return worst_db(model, tuned, [stack[:8]]) - worst_db(model, plain, [stack[:8]]), tuned


def correlated(random, *shape):
    mixing = random.normal(size=(6, shape[-1]))
    return random.normal(size=(*shape[:-1], 6)) @ mixing + 0.2 * random.normal(size=shape)


@pytest.mark.parametrize("format_", ["", "--weight-bits=4", "--weight-bits=4 --block-size=32"])
@pytest.mark.parametrize("width", [96, 640])
def test_a_dense_layer_makes_up_for_its_rounding(driver, format_, width):
    random = np.random.default_rng(width)
    graph = Graph()
    model = graph.finish(graph.dense(graph.input([32, width]), random.normal(size=(300, width))))
    flags = ["--quantization-method=weight-only", *format_.split()]
    assert gain_db(driver, model, correlated(random, 72, 32, width), *flags)[0] > 6


@pytest.mark.parametrize("seed", range(4))
def test_a_convolution_makes_up_for_its_rounding(driver, seed):
    random = np.random.default_rng(seed)
    height, width, dilation = (int(each) for each in random.integers([1, 2, 1], [4, 5, 3]))
    graph = Graph()
    constants = map(graph.constant, (random.normal(size=(16, height, width, 72)), np.zeros(16)))
    options = make(
        "Conv2DOptions", strideW=1, strideH=1, dilationHFactor=dilation, dilationWFactor=dilation
    )
    model = graph.finish(
        graph.op(Op.CONV_2D, [graph.input([2, 9, 7, 72]), *constants], [2, 9, 7, 16], options)
    )
    stack = correlated(random, 72, 2, 9, 7, 72).cumsum(2).cumsum(3)
    assert gain_db(driver, model, stack, "--quantization-method=weight-only")[0] > 6


@pytest.mark.parametrize("count", [8, 16, 64])
def test_few_rows_of_white_noise_do_no_harm(driver, count):
    random = np.random.default_rng(count)
    graph = Graph()
    model = graph.finish(graph.dense(graph.input([1, 512]), random.normal(size=(512, 512))))
    stack = random.normal(size=(8 + count, 1, 512))
    assert gain_db(driver, model, stack, "--quantization-method=drq")[0] > -0.5


@pytest.mark.parametrize("has_norm", [True, False])
def test_outliers_move_into_the_weights(driver, has_norm):
    random = np.random.default_rng(0)
    sizes = np.where(np.arange(128) % 50 == 3, 60, 1)
    graph = Graph()
    source = graph.input([16, 128])
    if has_norm:
        source = graph.op(Op.MUL, [source, graph.constant(sizes)], options=make("MulOptions"))
        source = graph.op(
            Op.ADD, [source, graph.constant(random.normal(size=128))], options=make("AddOptions")
        )
    model = graph.finish(
        *(graph.dense(source, random.normal(size=(64, 128)) / sizes) for _ in range(2))
    )
    stack = random.normal(size=(40, 16, 128)) * (1 if has_norm else sizes)
    gain, tuned = gain_db(driver, model, stack, "--quantization-method=drq")
    assert gain > 8
    assert op_names(tuned).count("MUL") == 1
    flags = ["--quantization-method=drq", "--calibration", "samples.npz"]
    exact = driver.compile(model, *flags, "--min-sqnr=90")
    assert worst_db(model, exact.file, [np.float32(stack[:8])]) > 100
    assert (exact.plan["accuracy"][0]["samples"], exact.plan["accuracy"][0]["count"]) == (
        "held-out",
        16,
    )
    assert len({driver.compile(model, *flags, "--threads", each).file for each in (1, 3)}) == 1


def test_ptq_fits_the_weights_of_a_plan_that_cannot_clip(driver):
    random = np.random.default_rng(0)
    sizes = np.where(np.arange(256) % 50 == 3, 60, 1)
    graph = Graph()
    weights = random.normal(size=(256, 256)) / sizes
    model = graph.finish(graph.dense(graph.input([16, 256]), weights))
    stack = np.float32(correlated(random, 40, 16, 256) * sizes)
    flags = [
        "--calibration",
        driver.samples(model, [stack[8:]]),
        "--min-sqnr=33",
        "--report=r.html",
    ]
    result = driver.compile(model, *flags)
    assert op_names(result.file) == ["MUL", "FULLY_CONNECTED"]
    assert result.column("precision")[1] == "hybrid"
    measured = worst_db(model, result.file, [stack[:8]])
    assert measured > 38
    assert result.plan["accuracy"][0]["samples"] == "held-out"
    assert result.plan["ops"][1]["sqnr_db"] == pytest.approx(measured, abs=2)
