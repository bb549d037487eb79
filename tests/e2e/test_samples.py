"""Samples and statistics, in the forms that users keep them in."""

import json
import os
import pty
import subprocess

import numpy as np
import pytest
from conftest import BUILD, CORPUS, needs_corpus
from models import Graph, Op, decode, make
from PIL import Image
from single_ops import normal

FLAGS = ("--device-specs", "CPU", "--precision", "int8")
PIXELS = np.random.default_rng(0).integers(0, 256, (12, 6, 8, 3), np.uint8)


def image_model(shape=(1, 6, 8, 3)):
    graph = Graph()
    rows = graph.op(Op.RESHAPE, [graph.input(shape), graph.integers([1, 144])], [1, 144])
    return graph.finish(graph.dense(rows, normal(4, 144), normal(4)))


def written(driver, samples, *flags, model=None):
    return driver.compile(model or image_model(), *FLAGS, "--calibration", samples, *flags).file


def from_array(driver, array, *flags, **options):
    np.save(driver.folder / "clean.npy", array)
    return written(driver, "clean.npy", *flags, **options)


def fill(folder, save, extension):
    """As people do: unpadded numbers, other files, and the shadows that macOS leaves."""
    folder.mkdir(parents=True)
    for index, sample in enumerate(PIXELS):
        with (folder / f"sample {index}{extension}").open("wb") as file:
            save(file, sample)
    (folder / f"._sample 0{extension}").write_text("shadow")
    (folder / "notes.txt").write_text("twelve samples")
    return folder


@pytest.mark.parametrize(
    "change",
    [
        lambda a: a.astype(">f4"),
        lambda a: a.astype(np.float64),
        lambda a: a.astype(np.float16),
        lambda a: a.astype(">i8"),
        lambda a: np.asfortranarray(a.astype(np.float32)),
        lambda a: a[:, None],
    ],
)
@pytest.mark.parametrize("save", [np.save, np.savez, np.savez_compressed])
def test_any_array_of_the_same_numbers_gives_the_same_model(driver, change, save):
    with (driver.folder / "other").open("wb") as file:
        save(file, change(PIXELS))
    assert written(driver, "other") == from_array(driver, PIXELS.astype(np.float32))


@pytest.mark.parametrize("change", [np.asarray, np.asfortranarray, lambda sample: sample[None]])
def test_a_folder_of_arrays_is_the_same_as_one(driver, change):
    folder = fill(driver.folder / "arrays", lambda file, a: np.save(file, change(a)), ".NPY")
    assert written(driver, folder) == from_array(driver, PIXELS)


def test_folders_bind_to_inputs_by_name(driver):
    graph = Graph()
    operands = [graph.input([6, 8, 3], name=name) for name in ("left", "right")]
    model = graph.finish(graph.op(Op.ADD, operands, options=make("AddOptions")))
    fill(driver.folder / "pair/right", np.save, ".npy")
    fill(driver.folder / "pair/left", lambda file, sample: np.save(file, sample / 8), ".npy")
    arrays = driver.samples(model, [PIXELS / 8, PIXELS])
    assert written(driver, "pair", model=model) == written(driver, arrays, model=model)


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("axes", [(0, 1, 2, 3), (0, 3, 1, 2)])
def test_images_are_the_same_as_their_pixels(driver, mode, axes):
    fill(
        driver.folder / "images/class",
        lambda f, a: Image.fromarray(a).convert(mode).save(f, "png"),
        ".PNG",
    )
    pixels = PIXELS.transpose(axes)
    model = image_model([1, *pixels.shape[1:]])
    got = written(driver, "images", "--input-range", "0,255", model=model)
    assert got == from_array(driver, pixels, model=model)


def input_scale(file):
    graph = decode(file).subgraphs[0]
    return graph.tensors[graph.operators[0].outputs[0]].quantization.scale[0]


def test_a_jpeg_is_resized_and_brought_into_the_range(driver):
    (driver.folder / "photos").mkdir()
    Image.new("L", (50, 70), 51).save(driver.folder / "photos/grey.jpeg")
    file = written(driver, "photos", "--input-range=-10,10", "--algorithm", "minmax")
    assert input_scale(file) == pytest.approx(6 / 255)


@needs_corpus
def test_the_models_metadata_gives_the_range(driver):
    model = CORPUS / "models/mobilenet_v1_025_224_f32_meta.tflite"
    flags = [CORPUS / "photos/calibration", "--algorithm", "minmax", "--min-sqnr", "off"]
    assert written(driver, *flags, model=model) == written(
        driver, *flags, "--input-range=-1,1", model=model
    )


def test_bad_folders_name_the_cause(driver):
    def refusal(*flags):
        return driver.refuse(image_model(), "--calibration", "images", *flags)

    folder = fill(driver.folder / "images", lambda f, a: Image.fromarray(a).save(f, "png"), ".png")
    assert "--input-range" in refusal()
    (folder / "sample 3.png").write_text("not an image")
    assert "sample 3: images/sample 3.png: it is not a JPEG" in refusal("--input-range=0,1")
    np.save(folder / "odd.npy", np.zeros(5))
    assert "both images and .npy" in refusal()
    for image in folder.glob("*.png"):
        image.unlink()
    assert "images/odd.npy: it has shape [5]" in refusal()
    (folder / "odd.npy").unlink()
    assert "no samples" in refusal()


def save_statistics(driver, name, *flags):
    (driver.folder / "model.tflite").write_bytes(image_model())
    done = driver.run("model.tflite", "--save-statistics", name, *flags)
    assert done.returncode == 0, done.stderr
    return json.loads((driver.folder / name).read_text())


def test_merged_statistics_equal_those_of_all_the_samples(driver):
    samples = normal(30, 6, 8, 3).round(2)
    for name, part in (("all", samples), ("a", samples[:7]), ("b", samples[7:])):
        np.save(driver.folder / f"{name}.npy", part)
        save_statistics(driver, f"{name}.json", "--calibration", f"{name}.npy")
    parts = ["--statistics", "b.json", "--statistics", "a.json"]
    merged = save_statistics(driver, "merged.json", *parts)
    assert merged == json.loads((driver.folder / "all.json").read_text())

    flags = ["--min-sqnr", "off", "--algorithm", "minmax"]
    reused = driver.compile(image_model(), *FLAGS, *parts, *flags).file
    assert reused == written(driver, "all.npy", *flags)
    mixed = driver.compile(
        image_model(), *FLAGS, "--statistics", "b.json", "--calibration", "a.npy"
    )
    assert mixed.plan["accuracy"][0]["outputs"][0]["sqnr_db"] > 25
    assert "--min-sqnr off" in driver.refuse(image_model(), *parts)


def test_foreign_or_damaged_statistics_are_refused(driver):
    np.save(driver.folder / "pixels.npy", PIXELS)
    saved = save_statistics(driver, "saved.json", "--calibration", "pixels.npy")
    flags = ["--statistics", "saved.json", "--min-sqnr", "off"]
    graph = Graph()
    other = graph.finish(graph.dense(graph.input([1, 144]), normal(4, 144)))
    assert "of another model" in driver.refuse(other, *flags)
    saved["tensors"][1]["positive"]["peaks"][0] = -1
    (driver.folder / "saved.json").write_text(json.dumps(saved))
    assert 'entry 1 of "tensors" is damaged' in driver.refuse(image_model(), *flags)


def test_a_terminal_gets_progress_and_is_left_clean(driver):
    (driver.folder / "model.tflite").write_bytes(image_model())
    np.save(driver.folder / "pixels.npy", PIXELS)
    command = [BUILD / "bin/tac-driver", "model.tflite", "-o", "out", "--calibration", "pixels.npy"]
    # With many threads, some still load the model when the others have run all samples.
    for threads in range(1, 17):
        screen, terminal = pty.openpty()
        streams = {"stderr": terminal, "stdout": subprocess.PIPE}
        subprocess.run([*command, f"--threads={threads}"], cwd=driver.folder, check=True, **streams)
        shown = os.read(screen, 4096)
        os.close(screen)
        os.close(terminal)
        assert shown.endswith(b"\x1b[K") and b"\n" not in shown


def test_no_output_replaces_the_samples(driver):
    np.save(driver.folder / "clean.npy", PIXELS)
    message = driver.refuse(image_model(), "--calibration=clean.npy", "--report=clean.npy")
    assert "would overwrite" in message
    assert np.array_equal(np.load(driver.folder / "clean.npy"), PIXELS)


def test_an_archive_may_hold_file_names_too(driver):
    np.savez(driver.folder / "more.npz", t0=PIXELS, names=["a.png"] * len(PIXELS))
    assert written(driver, "more.npz") == from_array(driver, PIXELS)


def test_samples_of_one_signature_never_feed_another(driver):
    first = Graph()
    for graph, key, name in ((first, "encode", "x"), (Graph(first), "decode", "z")):
        source = graph.input([1, 16], name=name)
        result = graph.dense(source, normal(4, 16))
        graph.signature(key, {name: source}, {"y": result})
        model = graph.finish(result)
    arrays = {"encode/x": normal(40, 16)}
    np.savez(driver.folder / "some.npz", **arrays)
    result = driver.compile(model, *FLAGS, "--calibration=some.npz")
    assert result.column("precision")[-1] == "f32" and "int8" in result.column("precision")
    np.savez(driver.folder / "some.npz", **arrays, **{"decode/z": normal(40, 15)})
    assert "'z' needs an array of shape" in driver.refuse(model, "--calibration=some.npz")


def test_rows_of_labels_must_be_one_hot(driver):
    np.save(driver.folder / "clean.npy", PIXELS)
    np.save(driver.folder / "labels.npy", [[index, 2] for index in range(len(PIXELS))])
    assert "one-hot" in driver.refuse(image_model(), "--eval=clean.npy", "--labels=labels.npy")


def test_images_of_any_size_are_stretched(driver):
    (driver.folder / "images").mkdir()
    for size in range(1, 40):
        Image.new("RGB", (size, size + 1), (10, 100, 200)).save(
            driver.folder / f"images/{size}.png"
        )
    pixels = np.broadcast_to(np.uint8([10, 100, 200]), (39, 6, 8, 3))
    assert written(driver, "images", "--input-range=0,255") == from_array(driver, pixels)
