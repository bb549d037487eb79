"""ResNet-50 and BERT with their published weights, as .tflite files with real samples."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from harness import corpus
from huggingface_hub import hf_hub_download
from models import Graph, Op, make
from PIL import Image
from runtime import Array
from safetensors.numpy import load_file
from tokenizers import Tokenizer

RESNET, BERT = "microsoft/resnet-50", "dslim/bert-base-NER"
RELU, VALID = 1, 1
TOKENS, WIDTH, HEADS, LAYERS = 64, 768, 12, 12


@dataclass
class Task:
    name: str
    model: Path
    calibration: Path
    held_out: Array


def save(scratch: Path, name: str, file: bytes, calibration: Array, held_out: Array) -> Task:
    task = Task(name, scratch / f"{name}.tflite", scratch / f"{name}.npy", held_out)
    task.model.write_bytes(file)
    np.save(task.calibration, calibration)
    return task


class Network(Graph):
    def __init__(self, repository: str) -> None:
        super().__init__()
        self.weights = load_file(hf_hub_download(repository, "model.safetensors"))

    def shape(self, tensor: int) -> Any:
        return self.graph.tensors[tensor].shape

    def binary(self, name: str, left: int, right: int, activation: int = 0) -> int:
        options = make(f"{name}Options", fusedActivationFunction=activation)
        return self.op(getattr(Op, name.upper()), [left, right], options=options)

    def linear(self, source: int, name: str) -> int:
        return self.dense(source, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def mean(self, source: int, axes: list[int], shape: list[int]) -> int:
        options = make("ReducerOptions", keepDims=len(shape) == len(self.shape(source)))
        return self.op(Op.MEAN, [source, self.integers(axes)], shape, options)

    def signed(self, source: int, scores: int) -> bytes:
        self.signature("run", {"input": source}, {"scores": scores})
        return self.finish(scores)


class ResNet(Network):
    def padded(self, source: int, margin: int) -> int:
        batch, height, width, depth = self.shape(source)
        margins = self.integers([[0, 0], [margin] * 2, [margin] * 2, [0, 0]])
        shape = [batch, height + 2 * margin, width + 2 * margin, depth]
        return self.op(Op.PAD, [source, margins], shape)

    def convolution(self, source: int, name: str, stride: int, activation: int) -> int:
        """With its batch normalization folded in."""
        gain, shift, mean, variance = (
            self.weights[f"{name}.normalization.{part}"]
            for part in ("weight", "bias", "running_mean", "running_var")
        )
        gain = gain / np.sqrt(variance + 1e-5)
        kernel = self.weights[f"{name}.convolution.weight"] * gain[:, None, None, None]
        size, pads = self.shape(source)[1] // stride, stride > 1 and kernel.shape[2] > 1
        source = self.padded(source, kernel.shape[2] // 2) if pads else source
        options = make("Conv2DOptions", padding=int(pads), strideW=stride, strideH=stride)
        options.fusedActivationFunction = activation
        operands = self.constant(kernel.transpose(0, 2, 3, 1)), self.constant(shift - mean * gain)
        return self.op(Op.CONV_2D, [source, *operands], [1, size, size, len(kernel)], options)

    def build(self) -> bytes:
        picture = self.input([1, 224, 224, 3])
        state = self.padded(self.convolution(picture, "resnet.embedder.embedder", 2, RELU), 1)
        pool = make(
            "Pool2DOptions", padding=VALID, strideW=2, strideH=2, filterWidth=3, filterHeight=3
        )
        state = self.op(Op.MAX_POOL_2D, [state], [1, 56, 56, 64], pool)
        for stage, blocks in enumerate([3, 4, 6, 3]):
            for block in range(blocks):
                name = f"resnet.encoder.stages.{stage}.layers.{block}"
                stride = 2 if stage > 0 and block == 0 else 1
                branch = self.convolution(state, f"{name}.layer.0", 1, RELU)
                branch = self.convolution(branch, f"{name}.layer.1", stride, RELU)
                branch = self.convolution(branch, f"{name}.layer.2", 1, 0)
                if block == 0:
                    state = self.convolution(state, f"{name}.shortcut", stride, 0)
                state = self.binary("Add", branch, state, RELU)
        return self.signed(
            picture, self.linear(self.mean(state, [1, 2], [1, 2048]), "classifier.1")
        )


class Bert(Network):
    def normalized(self, source: int, name: str) -> int:
        centred = self.binary("Sub", source, self.mean(source, [1], [TOKENS, 1]))
        variance = self.mean(self.binary("Mul", centred, centred), [1], [TOKENS, 1])
        inverse = self.op(Op.RSQRT, [self.binary("Add", variance, self.constant(1e-12))])
        gain, shift = (
            self.constant(self.weights[f"{name}.LayerNorm.{p}"]) for p in ("weight", "bias")
        )
        return self.binary(
            "Add", self.binary("Mul", self.binary("Mul", centred, inverse), gain), shift
        )

    def reshaped(self, source: int, shape: list[int]) -> int:
        return self.op(Op.RESHAPE, [source, self.integers(shape)], shape)

    def swapped(self, source: int) -> int:
        first, second, last = self.shape(source)
        return self.op(Op.TRANSPOSE, [source, self.integers([1, 0, 2])], [second, first, last])

    def attention(self, source: int, name: str) -> int:
        depth = WIDTH // HEADS
        query, key, value = (
            self.swapped(
                self.reshaped(self.linear(source, f"{name}.{part}"), [TOKENS, HEADS, depth])
            )
            for part in ("query", "key", "value")
        )
        options = make("BatchMatMulOptions", adjY=True)
        scores = self.op(Op.BATCH_MATMUL, [query, key], [HEADS, TOKENS, TOKENS], options)
        scores = self.binary("Mul", scores, self.constant(depth**-0.5))
        shares = self.op(Op.SOFTMAX, [scores], options=make("SoftmaxOptions", beta=1))
        options = make("BatchMatMulOptions")
        mixed = self.op(Op.BATCH_MATMUL, [shares, value], [HEADS, TOKENS, depth], options)
        return self.reshaped(self.swapped(mixed), [TOKENS, WIDTH])

    def build(self) -> bytes:
        words, places, kinds = (
            self.weights[f"bert.embeddings.{part}_embeddings.weight"]
            for part in ("word", "position", "token_type")
        )
        tokens = self.input([TOKENS], np.int32)
        state = self.op(Op.EMBEDDING_LOOKUP, [tokens, self.constant(words)], [TOKENS, WIDTH])
        state = self.binary("Add", state, self.constant(places[:TOKENS] + kinds[0]))
        state = self.normalized(state, "bert.embeddings")
        for layer in range(LAYERS):
            name = f"bert.encoder.layer.{layer}"
            mixed = self.attention(state, f"{name}.attention.self")
            mixed = self.linear(mixed, f"{name}.attention.output.dense")
            state = self.normalized(self.binary("Add", mixed, state), f"{name}.attention.output")
            hidden = self.op(Op.GELU, [self.linear(state, f"{name}.intermediate.dense")])
            hidden = self.linear(hidden, f"{name}.output.dense")
            state = self.normalized(self.binary("Add", hidden, state), f"{name}.output")
        return self.signed(tokens, self.linear(state, "classifier"))


def photos(split: str) -> Array:
    paths = sorted((corpus() / "photos" / split).glob("*.png"))
    pixels = np.stack([np.asarray(Image.open(path).resize((224, 224))) for path in paths])
    centred = pixels[:, None] / 255 - [0.485, 0.456, 0.406]
    return np.asarray(centred / [0.229, 0.224, 0.225], np.float32)


def passages(licence: str) -> Array:
    """The prose of a licence that Debian ships."""
    # The model has the vocabulary of the one that it was tuned from.
    tokenizer = Tokenizer.from_file(
        hf_hub_download("google-bert/bert-base-cased", "tokenizer.json")
    )
    first, *tokens, last = (
        tokenizer.compile().encode(Path("/usr/share/common-licenses", licence).read_text()).ids
    )
    rows = np.reshape(tokens[: 32 * (TOKENS - 2)], (32, -1))
    return np.array([[first, *row, last] for row in rows], np.int32)


def resnet(scratch: Path) -> Task:
    return save(scratch, "ResNet-50", ResNet(RESNET).build(), photos("calibration"), photos("eval"))


def bert(scratch: Path) -> Task:
    return save(scratch, "BERT-base", Bert(BERT).build(), passages("GPL-3"), passages("MPL-2.0"))
