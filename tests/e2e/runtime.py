"""Runs models on LiteRT's Python interpreter, which shares no code with the driver."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from numpy.typing import NDArray

Array = NDArray[Any]


class Model:
    def __init__(self, file: bytes, xnnpack: bool = True) -> None:
        resolvers = OpResolverType
        self.interpreter = Interpreter(
            model_content=file,
            experimental_op_resolver_type=(
                resolvers.AUTO if xnnpack else resolvers.BUILTIN_WITHOUT_DEFAULT_DELEGATES
            ),
        )
        self.interpreter.allocate_tensors()
        self.inputs = self.interpreter.get_input_details()

    def __call__(self, *values: Array) -> list[Array]:
        for detail, value in zip(self.inputs, values, strict=True):
            if tuple(detail["shape"]) != value.shape:
                self.interpreter.resize_tensor_input(detail["index"], value.shape, strict=True)
                detail["shape"] = value.shape
        self.interpreter.allocate_tensors()
        for detail, value in zip(self.inputs, values, strict=True):
            self.interpreter.set_tensor(detail["index"], value)
        self.interpreter.invoke()
        outputs = self.interpreter.get_output_details()
        return [self.interpreter.get_tensor(detail["index"]) for detail in outputs]

    def over(self, samples: Sequence[Array]) -> list[Array]:
        """Each output, stacked over the samples. `samples` has one stack for each input."""
        rows = [self(*map(np.asarray, values)) for values in zip(*samples, strict=True)]
        return [np.stack(column) for column in zip(*rows, strict=True)]

    def random_samples(self, count: int, seed: int = 0, batch: int | None = None) -> list[Array]:
        """`batch` replaces dynamic sizes."""
        random = np.random.default_rng(seed)
        stacks = []
        for detail in self.inputs:
            sizes = zip(detail["shape"], detail["shape_signature"], strict=True)
            shape = (count, *(batch if batch and free < 0 else size for size, free in sizes))
            dtype = np.dtype(detail["dtype"])
            if dtype.kind == "f":
                stacks.append(random.uniform(-1, 1, shape).astype(dtype))
            elif detail["quantization"][0]:
                limits = np.iinfo(dtype)
                stacks.append(random.integers(limits.min, limits.max, shape, dtype, endpoint=True))
            else:
                stacks.append(random.integers(0, 2, shape).astype(dtype))
        return stacks


def sqnr_db(want: Array, got: Array) -> float:
    signal = np.square(want, dtype=np.float64).sum()
    noise = np.square(want.astype(np.float64) - got).sum()
    return float("inf") if noise == 0 else float(10 * np.log10(signal / noise))


def worst_db(before: bytes, after: bytes, samples: Sequence[Array], xnnpack: bool = True) -> float:
    wanted, got = (Model(file, xnnpack).over(samples) for file in (before, after))
    return min(sqnr_db(*pair) for pair in zip(wanted, got, strict=True))
