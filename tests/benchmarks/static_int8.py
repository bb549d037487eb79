"""Static int8 on the corpus's tasks: accuracy, time and memory beside ai-edge-quantizer."""

import csv
from pathlib import Path

import numpy as np
from harness import DRIVER, PEER, Command, Cost, corpus, header, mean_ratio, race, row
from models import decode, encode, make, op_names
from PIL import Image
from runtime import Array, Model, sqnr_db

ALL_INT8 = ["--device-specs", "CPU", "--precision", "int8", "--min-sqnr", "off"]
OURS = ["accurate", "minmax"]
# The peer's algorithms that take static int8; the first is its default.
PEERS = ["min_max_uniform_quantize", "OCTAV"]


def prepared(file: bytes) -> bytes:
    """Drops a final softmax, which hides noise. The peer needs the other changes."""
    model = decode(file)
    graph = model.subgraphs[0]
    if op_names(file)[-1] == "SOFTMAX":
        graph.tensors[graph.outputs[0]].name = ""  # The peer reads every tensor that has a name.
        graph.outputs = list(graph.operators.pop().inputs)
    for op, name in zip(list(graph.operators), op_names(file), strict=False):
        if name == "DEQUANTIZE":
            half, full = (graph.tensors[side[0]] for side in (op.inputs, op.outputs))
            buffer = model.buffers[half.buffer]
            buffer.data = buffer.data.view(np.float16).astype(np.float32).view(np.uint8)
            full.buffer, half.buffer, half.name = half.buffer, 0, ""
            graph.operators.remove(op)
    for code in model.operatorCodes:
        code.builtinCode = max(code.builtinCode, code.deprecatedBuiltinCode)
    inputs, outputs = (
        [make("TensorMap", name=f"{kind}{at}", tensorIndex=index) for at, index in enumerate(side)]
        for kind, side in (("input", graph.inputs), ("output", graph.outputs))
    )
    model.signatureDefs = [make("SignatureDef", signatureKey="run", inputs=inputs, outputs=outputs)]
    return encode(model)


def samples_of(task: dict[str, str], split: str, shape: Array) -> Array:
    folder = corpus() / task["samples"]
    if (folder / f"{split}.npy").exists():
        return np.asarray(np.load(folder / f"{split}.npy")).reshape(-1, *shape)
    size = (int(shape[2]), int(shape[1]))
    paths = sorted((folder / split).glob("*.png"))
    images = (Image.open(path).resize(size, Image.Resampling.BILINEAR) for path in paths)
    pixels = np.stack([np.asarray(image) for image in images])
    low, high = float(task["low"]), float(task["high"])
    return np.asarray(pixels[:, None] / 255 * (high - low) + low, np.float32)


def quality(wanted: list[Array], file: Path, samples: Array) -> tuple[float, str]:
    """The mean SQNR of the outputs and, for class scores, how often the best class is the same."""
    got = Model(file.read_bytes()).over([samples])
    mean = float(np.mean([sqnr_db(*pair) for pair in zip(wanted, got, strict=True)]))
    same = np.mean(wanted[0].argmax(-1) == got[0].argmax(-1))
    return mean, f"{same:.1%}" if len(wanted) == 1 else "-"


def main(scratch: Path) -> None:
    names = [*(f"tac-driver {each}" for each in OURS), *(f"peer {each}" for each in PEERS)]
    model, calibration = scratch / "float.tflite", scratch / "samples.npy"
    files = [scratch / f"written{index}.tflite" for index in range(len(names))]
    ours = [DRIVER, model, *ALL_INT8, "--calibration", calibration]
    commands: list[Command] = [
        *([*ours, "-o", file, "--algorithm", a] for file, a in zip(files, OURS, strict=False)),
        *(
            [*PEER, model, f, "static", a, calibration]
            for f, a in zip(files[2:], PEERS, strict=True)
        ),
    ]
    costs: list[list[Cost]] = []
    header("Model", "Tool", "SQNR (dB)", "Top-1 agreement", "Time (s)", "Peak (MB)")
    for task in csv.DictReader((corpus() / "TASKS.tsv").read_text().splitlines(), delimiter="\t"):
        model.write_bytes(prepared((corpus() / f"models/{task['model']}.tflite").read_bytes()))
        original = Model(model.read_bytes())
        np.save(calibration, samples_of(task, "calibration", original.inputs[0]["shape"]))
        samples = samples_of(task, "eval", original.inputs[0]["shape"])
        wanted = original.over([samples])
        costs.append(race(commands))
        for name, file, cost in zip(names, files, costs[-1], strict=True):
            db, same = quality(wanted, file, samples)
            row(
                task["model"], name, f"{db:.1f}", same, f"{cost.seconds:.3f}", f"{cost.peak_mb:.0f}"
            )
    for index, name in enumerate(OURS):
        ratio = mean_ratio((each[len(OURS)] for each in costs), (each[index] for each in costs))
        print(f"\n{name}: {ratio:.1f} times as fast as the peer's default (geometric mean)")
