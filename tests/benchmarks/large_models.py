"""Generated transformers of gigabytes: weights quantized beside the peer, and a plain copy."""

from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter
from harness import DRIVER, PEER, Command, header, race, row
from models import Graph, Op, encode, make
from runtime import Array, sqnr_db

WIDTH, TOKENS, BYTES_PER_LAYER = 1024, 8, 12 * 1024 * 1024 * 4
HEAP_BYTES = 200_000_000


def write_transformer(path: Path, gibibytes: int) -> None:
    """The weights follow the flatbuffer, as they must past 2 GiB."""
    graph = Graph()
    shapes: dict[int, tuple[int, int]] = {}

    def dense(source: int, rows: int, columns: int) -> int:
        shapes[len(graph.model.buffers)] = rows, columns
        graph.model.buffers.append(make("Buffer", offset=2, size=rows * columns * 4))
        operands = [source, graph.tensor([rows, columns], buffer=max(shapes)), -1]
        return graph.op(Op.FULLY_CONNECTED, operands, [TOKENS, rows], make("FullyConnectedOptions"))

    def normalized(source: int) -> int:
        unit = graph.op(Op.L2_NORMALIZATION, [source], options=make("L2NormOptions"))
        return graph.op(Op.MUL, [unit, graph.constant(WIDTH**0.5)], options=make("MulOptions"))

    def product(left: int, right: int, columns: int, transposed: bool) -> int:
        options = make("BatchMatMulOptions", adjY=transposed)
        return graph.op(Op.BATCH_MATMUL, [left, right], [TOKENS, columns], options)

    state = tokens = graph.input([TOKENS, WIDTH])
    for _ in range(-(-(gibibytes << 30) // BYTES_PER_LAYER)):
        source = normalized(state)
        query, key, value = (dense(source, WIDTH, WIDTH) for _ in range(3))
        scores = product(query, key, TOKENS, True)
        shares = graph.op(Op.SOFTMAX, [scores], options=make("SoftmaxOptions", beta=WIDTH**-0.5))
        mixed = dense(product(shares, value, WIDTH, False), WIDTH, WIDTH)
        state = graph.op(Op.ADD, [state, mixed], options=make("AddOptions"))
        hidden = graph.op(Op.GELU, [dense(normalized(state), 4 * WIDTH, WIDTH)])
        state = graph.op(
            Op.ADD, [state, dense(hidden, WIDTH, 4 * WIDTH)], options=make("AddOptions")
        )
    graph.signature("run", {"tokens": tokens}, {"state": state})

    offset = start = -(-len(graph.finish(state)) // 64) * 64
    for index in shapes:
        graph.model.buffers[index].offset = offset
        offset += graph.model.buffers[index].size
    random = np.random.default_rng(0)
    with path.open("wb") as file:
        file.write(encode(graph.model).ljust(start, b"\0"))
        for shape in shapes.values():
            file.write((random.standard_normal(shape, np.float32) * shape[1] ** -0.5).tobytes())


def output_of(path: Path) -> Array:
    samples = np.random.default_rng(1).standard_normal((16, TOKENS, WIDTH), np.float32)
    run = Interpreter(str(path)).get_signature_runner()
    return np.stack([run(tokens=tokens)["state"] for tokens in samples])


def quantize(model: Path) -> None:
    write_transformer(model, 1)
    wanted = output_of(model)
    files = [model.with_name(name) for name in ("written-ours.tflite", "written-peer.tflite")]
    header("1 GiB transformer", "Tool", "SQNR (dB)", "Time (s)", "Peak (MB)")
    for name, flags, settings in (
        ("int8", [], [8, "CHANNELWISE"]),
        ("int4, blocks of 32", ["--weight-bits", 4, "--block-size", 32], [4, "BLOCKWISE_32"]),
    ):
        ours = [DRIVER, model, "-o", files[0], "--quantization-method", "drq", *flags]
        costs = race(
            [[*ours, "--device-specs", "CPU"], [*PEER, model, files[1], "dynamic", *settings]],
            rounds=5,
        )
        for tool, file, cost in zip(("tac-driver", "peer"), files, costs, strict=True):
            db = sqnr_db(wanted, output_of(file))
            row(name, tool, f"{db:.1f}", f"{cost.seconds:.2f}", f"{cost.peak_mb:.0f}")


def pass_through(model: Path) -> None:
    write_transformer(model, 3)
    copy = model.with_name("written.tflite")
    # The limit covers the heap and the threads' stacks, but not mapped files.
    driver: Command = ["prlimit", f"--data={HEAP_BYTES}", DRIVER, model, "-o", copy]
    header("3 GiB transformer", "Time (s)")
    costs = race([driver, ["cp", "--reflink=never", model, copy]])
    for name, cost in zip(("tac-driver, heap limited to 200 MB", "cp"), costs, strict=True):
        row(name, f"{cost.seconds:.2f}")


def main(scratch: Path) -> None:
    quantize(scratch / "transformer.tflite")
    pass_through(scratch / "transformer.tflite")
