"""Pictures, pixels in arrays, raw tensors and labels, as people keep them."""

import numpy as np
import pytest
from models import Graph, Op, decode, make
from PIL import Image, ImageOps
from runtime import worst_db
from single_ops import normal

PIXELS = np.random.default_rng(0).integers(0, 256, (4, 6, 8, 3), np.uint8)
MEAN, STD = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])
IMAGENET = "--input-range=0,1 --input-mean 0.485,0.456,0.406 --input-std 0.229,0.224,0.225".split()


def seen(driver, path, *flags, shape=(1, 6, 8, 3)):
    """What a model of this input shape is given."""
    graph = Graph()
    driver.copy(graph.finish(graph.op(Op.NEG, [graph.input(shape)])))
    driver.show("run", "out.tflite", "--inputs", path, "-o", "seen.npz", *flags)
    [values] = np.load(driver.folder / "seen.npz").values()
    return -values[:, 0]


def save_pictures(folder, extension=".png", pictures=PIXELS):
    folder.mkdir()
    for index, pixels in enumerate(pictures):
        Image.fromarray(pixels).save(folder / f"{index}{extension}", lossless=True)
    return folder


@pytest.mark.parametrize("bgr", [False, True])
@pytest.mark.parametrize("axes", [(0, 1, 2, 3), (0, 3, 1, 2)])
@pytest.mark.parametrize("form", [".png", ".bmp", ".webp", "array"])
def test_pixels_are_scaled_then_normalized(driver, form, axes, bgr):
    if form == "array":
        np.save(path := driver.folder / "pixels.npy", PIXELS.transpose(axes))
    else:
        path = save_pictures(driver.folder / "pictures", form)
    wanted = ((PIXELS[..., :: -1 if bgr else 1] / 255 - MEAN) / STD).transpose(axes)
    flags = IMAGENET + ["--input-bgr"] * bgr
    got = seen(driver, path, *flags, shape=wanted[:1].shape)
    np.testing.assert_allclose(got, wanted, atol=1e-5)


def test_a_gif_gives_its_first_frame(driver):
    frames = [Image.fromarray(pixels).quantize(256) for pixels in PIXELS]
    frames[0].save(driver.folder / "a.gif", save_all=True, append_images=frames[1:])
    got = seen(driver, "a.gif", "--input-range=0,255")
    np.testing.assert_array_equal(got[0], frames[0].convert("RGB"))


def test_a_16_bit_png_keeps_its_precision(driver):
    depths = np.arange(48, dtype=np.uint16).reshape(6, 8) * 13
    Image.fromarray(depths).save(driver.folder / "a.png")
    got = seen(driver, "a.png", "--input-range=0,65535", shape=(1, 6, 8, 1))
    np.testing.assert_allclose(got[0, ..., 0], depths, atol=1e-3)


@pytest.mark.parametrize("extension", ["jpg", "png", "webp"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_picture_is_turned_upright(driver, orientation, extension):
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = PIXELS[0].transpose(1, 0, 2) if orientation >= 5 else PIXELS[0]
    path = driver.folder / f"a.{extension}"
    Image.fromarray(stored).save(path, exif=exif, lossless=True, quality=100, subsampling=0)
    wanted = ImageOps.exif_transpose(Image.open(path))
    np.testing.assert_allclose(seen(driver, path, "--input-range=0,255")[0], wanted, atol=3)


def classifier(*more_inputs):
    graph = Graph()
    rows = graph.input([1, 6, 8, 3], name="image")
    rows = graph.op(Op.RESHAPE, [rows, graph.integers([1, 144])], [1, 144])
    logits = graph.dense(rows, normal(4, 144) / 20, normal(4))
    for name in more_inputs:
        logits = graph.op(
            Op.ADD, [logits, graph.input([1, 4], name=name)], None, make("AddOptions")
        )
    scores = graph.op(Op.SOFTMAX, [logits], None, make("SoftmaxOptions", beta=1))
    return graph.finish(graph.op(Op.RESHAPE, [scores, graph.integers([4])], [4], name="scores"))


def test_a_skipped_picture_is_named(driver):
    folder = save_pictures(driver.folder / "pictures")
    (folder / "holiday.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    result = driver.compile(classifier(), "--calibration", folder, "--input-range=0,1")
    assert "holiday.HEIC" in result.summary


def test_raw_tensors(driver):
    values = normal(4, 6, 8, 3).astype(np.float32)
    (driver.folder / "raw").mkdir()
    for index, sample in enumerate(values):
        sample.tofile(driver.folder / f"raw/{index}.raw")
    values.tofile(driver.folder / "all.bin")
    for path in ["raw", "all.bin"]:
        np.testing.assert_array_equal(seen(driver, path), values)
    (driver.folder / "raw/9.raw").write_bytes(b"short")
    assert "9.raw has 5 bytes" in driver.complain("run", "out.tflite", "--inputs", "raw")


@pytest.mark.parametrize(
    "text",
    [
        "3\n1\n0\n1",
        "\ufefflabel\r\n3.0e+00\r\n\r\n1\r\n0\r\n1\r\n",
        "Labels of 2026\n3\n1\n0\n1\n",
        "file;class\n3.png;1\n2.png;0\n1.png;1\n0.png;3\nother.png;2\n",
        'pictures\\0.png 3\n"1.png"\t1\n2.png, 0\n3.png 1\n',
    ],
)
def test_labels_as_text(driver, text):
    flags = ["--eval", save_pictures(driver.folder / "pictures"), "--input-range=0,1", "--labels"]
    (driver.folder / "labels.txt").write_text(text, newline="")
    for label in range(4):
        graph = Graph()
        rows = graph.op(Op.RESHAPE, [graph.input([1, 6, 8, 3]), graph.integers([1, 144])], [1, 144])
        model = graph.finish(graph.dense(rows, np.zeros((4, 144)), np.eye(4)[label]))
        [accuracy] = driver.compile(model, *flags, "labels.txt").plan["accuracy"]
        assert accuracy["top1"] == 25 * [3, 1, 0, 1].count(label)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cat\ndog\n", "no class numbers"),
        ("1\n2\ndog\n3\n", "line 3"),
        ("0.png 1\n1.png 1\n", "no line for"),
        ("1\n2\n", "has 2 labels"),
    ],
)
def test_bad_labels_name_the_cause(driver, text, message):
    flags = ["--eval", save_pictures(driver.folder / "pictures"), "--input-range=0,1"]
    (driver.folder / "labels.txt").write_text(text)
    assert message in driver.refuse(classifier(), *flags, "--labels", "labels.txt")


def parameters(file):
    graph = decode(file).subgraphs[0]
    ends = [graph.tensors[index] for index in [*graph.inputs, *graph.outputs]]
    return {
        end.name.decode(): (end.quantization.scale[0], end.quantization.zeroPoint[0])
        for end in ends
        if end.quantization
    }


@pytest.mark.parametrize("precision", ["auto", "int8"])
@pytest.mark.parametrize(
    ("pixels", "low", "high", "zero"),
    [("--input-range=0,1", 0, 1, 0), ("--input-mean 127.5 --input-std 127.5", -1, 1, 128)],
)
def test_callers_can_copy_bytes(driver, precision, pixels, low, high, zero):
    dim = low + (high - low) * np.random.default_rng(0).uniform(0.3, 0.6, (40, 6, 8, 3))
    np.save(driver.folder / "dim.npy", dim)
    types = ["--input-type", "uint8", "--output-type", "uint8", "--precision", precision]
    result = driver.compile(classifier(), "--calibration", "dim.npy", *types, *pixels.split())
    ends = parameters(result.file)
    assert ends["image"] == (pytest.approx((high - low) / 255), zero)
    assert ends["scores"] == (1 / 256, 0)
    assert "'scores' is uint8, with scale 0.00390625 and zero point 0" in result.summary


def test_each_input_has_its_own_type(driver):
    model = classifier("prior")
    samples = ["--calibration", driver.samples(model, [normal(40, 6, 8, 3), normal(40, 4)])]
    result = driver.compile(model, *samples, "--input-type", "image=int8")
    assert list(parameters(result.file)) == ["image"]
    assert "did you mean 'image'" in driver.refuse(model, *samples, "--input-type", "imag=int8")


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_only_a_mask_may_hold_minus_infinity(driver, dtype):
    model = classifier("mask")
    images, masks = normal(40, 1, 6, 8, 3), np.zeros((40, 1, 4), dtype)
    masks[7, 0, 2] = -np.inf
    result = driver.compile(model, "--calibration", driver.samples(model, [images, masks]))
    assert "left out" not in result.summary
    assert worst_db(model, result.file, [np.float32(images), np.float32(masks)]) >= 20
    for bad in [
        [images, -masks],
        [images + masks[..., 2, None, None, None], 0 * images[..., 0, :4, 0]],
    ]:
        assert "sample 7" in driver.refuse(model, "--calibration", driver.samples(model, bad))
