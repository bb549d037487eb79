"""Trains the demo's model, which tells discs, squares, rings and crosses apart in noisy pictures.

Run it with .deps/venv/bin/python after `scripts/setup test`. It rewrites the files beside it.
"""

import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests/e2e"))

from models import Graph, Op, make  # noqa: E402
from runtime import Array, Model  # noqa: E402

SIZE = 39
CHANNELS = (1, 16, 32, 64)
STRIDES = (2, 2, 1)
CLASSES = 4
RELU, VALID = 1, 1


def draw(random: np.random.Generator, count: int) -> tuple[Array, Array]:
    labels = random.integers(CLASSES, size=count)
    centre_y, centre_x = random.uniform(12, SIZE - 12, (2, count, 1, 1))
    radius = random.uniform(5, 11, (count, 1, 1))
    dy = np.abs(np.arange(SIZE)[:, None] - centre_y) / radius
    dx = np.abs(np.arange(SIZE)[None, :] - centre_x) / radius
    distance, box = np.hypot(dx, dy), np.maximum(dx, dy)
    masks = [
        distance < 1,
        box < 0.9,
        abs(distance - 0.8) < 0.2,
        (box < 1) & (np.minimum(dx, dy) < 0.25),
    ]
    pictures = np.choose(labels[:, None, None], masks) * random.uniform(0.5, 1, (count, 1, 1))
    noisy = pictures + random.normal(0, 0.2, pictures.shape)
    return noisy[..., None].astype(np.float32), labels


def window(images: Array, row: int, column: int, stride: int) -> Array:
    """The pixels under one tap of a 3 by 3 filter."""
    end = images.shape[1] - 2
    return images[:, row : row + end : stride, column : column + end : stride]


def gradients(parameters: list[Array], images: Array, labels: Array) -> list[Array]:
    """Of the cross-entropy. `parameters` alternate between weights and biases."""
    taps = [(row, column) for row in range(3) for column in range(3)]
    layers = [images]
    for weights, bias, stride in zip(parameters[::2], parameters[1::2], STRIDES, strict=False):
        total = sum(window(layers[-1], *tap, stride) @ weights[:, tap[0], tap[1]].T for tap in taps)
        layers.append(np.maximum(total + bias, 0))
    pooled = layers[-1].mean((1, 2))
    logits = pooled @ parameters[-2].T + parameters[-1]
    odds = np.exp(logits - logits.max(1, keepdims=True))
    error = (odds / odds.sum(1, keepdims=True) - np.eye(CLASSES)[labels]) / len(labels)

    result = [error.T @ pooled, error.sum(0)]
    back = (error @ parameters[-2])[:, None, None] / layers[-1].shape[1] ** 2
    for index in reversed(range(len(STRIDES))):
        back = back * (layers[index + 1] > 0)
        weights, before = parameters[2 * index], np.zeros_like(layers[index])
        slope = np.zeros_like(weights)
        for row, column in taps:
            seen = window(layers[index], row, column, STRIDES[index])
            slope[:, row, column] = np.tensordot(back, seen, ((0, 1, 2), (0, 1, 2)))
            window(before, row, column, STRIDES[index])[...] += back @ weights[:, row, column]
        result[:0] = [slope, back.sum((0, 1, 2))]
        back = before
    return result


def train(random: np.random.Generator, steps: int = 800) -> list[Array]:
    """Adam, on fresh pictures at each step."""
    pairs = zip(CHANNELS, CHANNELS[1:], strict=False)
    shapes: list[tuple[int, ...]] = [(after, 3, 3, before) for before, after in pairs]
    parameters = []
    for shape in (*shapes, (CLASSES, CHANNELS[-1])):
        parameters += [random.normal(0, (2 / np.prod(shape[1:])) ** 0.5, shape), np.zeros(shape[0])]
    means, squares = ([np.zeros_like(each) for each in parameters] for _ in range(2))
    for step in range(steps):
        slopes = gradients(parameters, *draw(random, 32))
        for value, slope, mean, square in zip(parameters, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            value -= 0.004 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-8)
    return parameters


def as_tflite(parameters: list[Array]) -> bytes:
    graph = Graph()
    x = picture = graph.input([1, SIZE, SIZE, 1], name="picture")
    size = SIZE
    for index, stride in enumerate(STRIDES):
        size = (size - 3) // stride + 1
        constants = [graph.constant(each) for each in parameters[2 * index : 2 * index + 2]]
        options = make(
            "Conv2DOptions",
            padding=VALID,
            strideW=stride,
            strideH=stride,
            fusedActivationFunction=RELU,
        )
        x = graph.op(
            Op.CONV_2D,
            [x, *constants],
            [1, size, size, CHANNELS[index + 1]],
            options,
            name=f"conv{index}",
        )
    x = graph.op(
        Op.MEAN, [x, graph.integers([1, 2])], [1, CHANNELS[-1]], make("ReducerOptions"), name="pool"
    )
    x = graph.dense(x, parameters[-2], parameters[-1], name="logits")
    x = graph.op(Op.SOFTMAX, [x], options=make("SoftmaxOptions", beta=1), name="probabilities")
    graph.signature("serving_default", {"picture": picture}, {"probabilities": x})
    return graph.finish(x)


def main() -> None:
    folder = Path(__file__).parent
    random = np.random.default_rng(0)
    file = as_tflite(train(random))
    (folder / "shapes.tflite").write_bytes(file)
    np.save(folder / "calibration.npy", draw(random, 64)[0].astype(np.float16))
    pictures, labels = draw(random, 64)
    np.save(folder / "eval.npy", pictures.astype(np.float16))
    np.save(folder / "labels.npy", labels.astype(np.uint8))
    predicted = Model(file).over([pictures[:, None]])[0].argmax(-1).ravel()
    print(f"top-1 on the evaluation pictures: {np.mean(predicted == labels):.1%}")


if __name__ == "__main__":
    main()
