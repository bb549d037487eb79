"""Seeded float models of any wiring, from the ops that real networks are made of."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from models import Graph, Op, make

Shape = list[int]
UNARY = "ABS ELU GELU HARD_SWISH LOGISTIC NEG RELU RELU6 RELU_N1_TO_1 SIN TANH".split()
MOST_ELEMENTS = 6000
MOST_OPS = 24


class RandomModel:
    """Each step adds an op on an earlier tensor, or nothing if that tensor does not suit it."""

    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.graph = Graph()
        self.tensors: list[int] = []

    def pick(self, *choices: Any) -> Any:
        return choices[self.random.integers(len(choices))]

    def number(self, low: int, high: int) -> int:
        return int(self.random.integers(low, high, endpoint=True))

    def shape(self, tensor: int) -> Shape:
        return list(self.graph.graph.tensors[tensor].shape)

    def weights(self, *shape: int, fan_in: int = 4) -> int:
        return self.graph.constant(self.random.normal(0, 1.4 / np.sqrt(fan_in), shape))

    def like(self, tensor: int) -> int:
        return int(self.pick(*(t for t in self.tensors if self.shape(t) == self.shape(tensor))))

    def activation(self) -> dict[str, int]:
        return {"fusedActivationFunction": self.pick(0, 0, 1, 2, 3)}

    def emit(
        self, name: str, operands: list[int], shape: Sequence[int], options: Any = None
    ) -> None:
        if 0 < np.prod(shape) <= MOST_ELEMENTS and 0 < len(shape) <= 5 and min(shape) > 0:
            self.tensors.append(self.graph.op(getattr(Op, name), operands, shape, options))

    def unary(self, x: int, shape: Shape) -> None:
        name, options = self.pick(
            *((name, None) for name in UNARY),
            ("LEAKY_RELU", make("LeakyReluOptions", alpha=0.2)),
            ("SOFTMAX", make("SoftmaxOptions", beta=self.pick(1.0, 0.5))),
        )
        self.emit(name, [x], shape, options)

    def binary(self, x: int, shape: Shape) -> None:
        name = self.pick("ADD", "ADD", "SUB", "MUL", "MAXIMUM", "MINIMUM", "SQUARED_DIFFERENCE")
        other = self.like(x) if self.pick(0, 1) else self.weights(*self.pick([], shape[-1:], shape))
        options = make(f"{name.title()}Options", **self.activation()) if len(name) == 3 else None
        self.emit(name, self.pick([x, other], [other, x]), shape, options)

    def window(self, x: int, shape: Shape) -> None:
        if len(shape) != 4:
            return
        name = self.pick(
            "CONV_2D", "CONV_2D", "DEPTHWISE_CONV_2D", "MAX_POOL_2D", "AVERAGE_POOL_2D"
        )
        is_pool, is_valid, depth = "POOL" in name, self.pick(0, 1), shape[3]
        kernel, stride = [self.number(1 + is_pool, 3) for _ in "hw"], self.pick(1, 1, 2)
        dilation = 1 if is_pool or stride > 1 else self.pick(1, 1, 2)
        sizes = [
            -(-(size - is_valid * (reach - 1) * dilation) // stride)
            for size, reach in zip(shape[1:3], kernel, strict=True)
        ]
        fields = {"padding": is_valid, "strideW": stride, "strideH": stride} | self.activation()
        spread = {"dilationWFactor": dilation, "dilationHFactor": dilation}
        taps, operands = kernel[0] * kernel[1], [x]
        if is_pool:
            options = make("Pool2DOptions", filterHeight=kernel[0], filterWidth=kernel[1], **fields)
        elif name == "CONV_2D":
            depth = self.pick(1, 3, 8, 16, 40)
            operands += [self.weights(depth, *kernel, shape[3], fan_in=taps * shape[3])]
            options = make("Conv2DOptions", **fields, **spread)
        else:
            multiplier = self.pick(1, 1, 2)
            depth *= multiplier
            operands += [self.weights(1, *kernel, depth, fan_in=taps)]
            options = make("DepthwiseConv2DOptions", depthMultiplier=multiplier, **fields, **spread)
        bias = [] if is_pool else [self.weights(depth, fan_in=30)]
        self.emit(name, operands + bias, [shape[0], *sizes, depth], options)

    def dense(self, x: int, shape: Shape) -> None:
        depth, keeps = self.pick(1, 5, 32, 64), self.pick(False, True)
        bias = self.weights(depth, fan_in=30) if self.pick(0, 1) else -1
        rows = shape[:-1] if keeps else [int(np.prod(shape[:-1]))]
        options = make("FullyConnectedOptions", keepNumDims=keeps, **self.activation())
        operands = [x, self.weights(depth, shape[-1], fan_in=shape[-1]), bias]
        self.emit("FULLY_CONNECTED", operands, [*rows, depth], options)

    def matmul(self, x: int, shape: Shape) -> None:
        if len(shape) < 2:
            return
        if self.pick(0, 1):
            right, columns, flips = self.like(x), shape[-2], True
        else:
            columns, flips = self.pick(4, 32), self.pick(False, True)
            right = self.weights(*[shape[-1], columns][:: -1 if flips else 1], fan_in=shape[-1])
        options = make("BatchMatMulOptions", adjY=flips)
        self.emit("BATCH_MATMUL", [x, right], [*shape[:-1], columns], options)

    def reduce(self, x: int, shape: Shape) -> None:
        axes = [1, 2] if len(shape) == 4 and self.pick(0, 1) else [self.number(0, len(shape) - 1)]
        keeps = self.pick(False, True)
        left = [1 if i in axes else size for i, size in enumerate(shape) if keeps or i not in axes]
        name, options = (
            self.pick("MEAN", "MEAN", "SUM", "REDUCE_MAX"),
            make("ReducerOptions", keepDims=keeps),
        )
        self.emit(name, [x, self.graph.integers(axes)], left, options)

    def join(self, x: int, shape: Shape) -> None:
        axis, parts = self.number(0, len(shape) - 1), [x, self.like(x)]
        if self.pick(0, 1):
            options = make("PackOptions", valuesCount=2, axis=axis)
            self.emit("PACK", parts, [*shape[:axis], 2, *shape[axis:]], options)
        else:
            shape[axis] *= 2
            options = make("ConcatenationOptions", axis=self.pick(axis, axis - len(shape)))
            self.emit("CONCATENATION", parts, shape, options)

    def split(self, x: int, shape: Shape) -> None:
        axis = self.number(0, len(shape) - 1)
        if shape[axis] % 2 == 0:
            shape[axis] //= 2
            halves = [self.graph.tensor(shape) for _ in range(2)]
            options = make("SplitOptions", numSplits=2)
            self.graph.add(Op.SPLIT, [self.graph.integers(axis), x], halves, options)
            self.tensors += halves

    def cut(self, x: int, shape: Shape) -> None:
        starts = [self.number(0, size // 2) for size in shape]
        sizes = [size - start for size, start in zip(shape, starts, strict=True)]
        self.emit("SLICE", [x, *map(self.graph.integers, [starts, sizes])], sizes)

    def pad(self, x: int, shape: Shape) -> None:
        margins = [[self.number(0, int(size > 2)) for _ in "ab"] for size in shape]
        padded = [size + sum(pair) for size, pair in zip(shape, margins, strict=True)]
        name, options = self.pick(("PAD", None), ("MIRROR_PAD", make("MirrorPadOptions")))
        self.emit(name, [x, self.graph.integers(margins)], padded, options)

    def rearrange(self, x: int, shape: Shape) -> None:
        order = self.random.permutation(len(shape)).tolist()
        moved = [shape[axis] for axis in order]
        if self.pick(0, 1):
            self.emit("TRANSPOSE", [x, self.graph.integers(order)], moved)
        else:
            sizes = self.pick(
                moved, [1, int(np.prod(shape))], [1, 1, 1, *shape][-4:] if len(shape) < 5 else moved
            )
            self.emit("RESHAPE", [x, self.graph.integers(sizes)], sizes)

    def resize(self, x: int, shape: Shape) -> None:
        if len(shape) == 4:
            shape[1:3] = shape[1] * 2, shape[2] + self.number(0, 3)
            name, table = self.pick(
                ("RESIZE_BILINEAR", "ResizeBilinearOptions"),
                ("RESIZE_NEAREST_NEIGHBOR", "ResizeNearestNeighborOptions"),
            )
            options = make(
                table, **self.pick({}, {"alignCorners": True}, {"halfPixelCenters": True})
            )
            self.emit(name, [x, self.graph.integers(shape[1:3])], shape, options)

    def build(self) -> bytes:
        image = [self.pick(1, 1, 2), self.number(2, 10), self.number(2, 10), self.pick(1, 3, 8, 32)]
        shape = self.pick(image, image, image[1:], image[2:])
        self.tensors += [self.graph.input(shape) for _ in range(self.pick(1, 1, 2))]
        steps: list[Callable[[int, Shape], None]] = [
            *[self.unary, self.binary, self.window, self.dense] * 3,
            *[self.matmul, self.reduce, self.join, self.split, self.cut, self.pad],
            *[self.rearrange, self.resize],
        ]
        for _ in range(self.number(1, MOST_OPS)):
            x = self.pick(self.tensors[-1], self.tensors[-1], self.pick(*self.tensors))
            self.pick(*steps)(x, self.shape(x))
        return self.graph.finish(*{self.tensors[-1], self.pick(self.tensors[-1], *self.tensors)})
