"""The parts of the .tflite format around the operators."""

import io
import json
import zipfile

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from conftest import corpus_models
from models import Graph, Op, Storage, as_data, decode, encode, make, op_names
from runtime import Model


def content_of(file, buffer):
    if buffer.offset > 1:
        return file[buffer.offset : buffer.offset + buffer.size]
    return b"" if buffer.data is None else bytes(buffer.data)


def metadata_of(file):
    model = decode(file)
    entries = [(e.name, content_of(file, model.buffers[e.buffer])) for e in model.metadata or []]
    return sorted(entry for entry in entries if not entry[0].startswith(b"tac"))


def meaning(file):
    """All that a file says, with indices replaced by what they point to."""
    model = decode(file)

    def tensor(graph, index):
        if index < 0:
            return None
        fields = as_data(graph.tensors[index])
        fields["buffer"] = content_of(file, model.buffers[fields["buffer"]])
        details = (fields["quantization"] or {}).get("details") or {}
        for key in {"scales", "zeroPoints"} & details.keys():
            details[key] = tensor(graph, details[key])
        return fields

    def operator(graph, op):
        fields = as_data(op) | {"opcodeIndex": as_data(model.operatorCodes[op.opcodeIndex])}
        for key in ("inputs", "outputs", "intermediates"):
            fields[key] = [tensor(graph, index) for index in fields[key] or []]
        return fields

    def subgraph(graph):
        ends = [[tensor(graph, index) for index in side] for side in (graph.inputs, graph.outputs)]
        return graph.name or b"", ends, [operator(graph, op) for op in graph.operators or []]

    def signature(entry):
        graph = model.subgraphs[entry.subgraphIndex]
        ports = [(p.name, tensor(graph, p.tensorIndex)) for p in (*entry.inputs, *entry.outputs)]
        return entry.signatureKey, entry.subgraphIndex, ports

    signatures = [signature(entry) for entry in model.signatureDefs or []]
    return [*map(subgraph, model.subgraphs)], signatures, metadata_of(file), model.description


def assert_comes_back_whole(driver, original):
    direct = driver.copy(original)
    assert meaning(direct) == meaning(original)
    assert driver.copy(driver.text(original)) == direct
    return direct


def read_by_a_custom_op(graph, *tensors, **fields):
    output = graph.tensor([1])
    graph.add(Op.CUSTOM, list(tensors), [output], custom="Reader", customOptions=[], **fields)
    return graph.finish(output)


BITS = {"INT4": 4, "UINT4": 4, "INT2": 2, "BOOL": 8, "FLOAT8_E4M3FN": 8, "FLOAT8_E5M2": 8}


@pytest.mark.parametrize("count", [3, 2001])
@pytest.mark.parametrize("name", [name for name in vars(Storage) if name.isupper()])
def test_every_tensor_type(driver, name, count):
    graph = Graph()
    storage = getattr(Storage, name)
    tensors = [graph.input([count], type=storage)]
    if name == "STRING":
        offsets = 4 * (count + 2) + 2 * np.arange(count + 1)
        data = np.array([count, *offsets], np.int32).tobytes() + b'\xff"' * count
    else:
        bits = BITS.get(name) or int("".join(filter(str.isdigit, name)) or 0)
        values = np.random.default_rng(0).integers(
            0, 2 if name == "BOOL" else 256, -(-count * bits // 8)
        )
        data = values.astype(np.uint8).tobytes()
    if data:
        tensors.append(graph.tensor([count], type=storage, buffer=graph.buffer(data)))
    assert_comes_back_whole(driver, read_by_a_custom_op(graph, *tensors))


def test_every_kind_of_quantization(driver):
    graph = Graph()
    scales = graph.constant(np.arange(1, 9).reshape(4, 2), np.float16)
    points = graph.constant(np.arange(8).reshape(4, 2), np.int32)

    def with_details(kind, **fields):
        tag = getattr(schema.QuantizationDetails, kind)
        parameters = make("QuantizationParameters", detailsType=tag, details=make(kind, **fields))
        data = graph.buffer(bytes(range(128)))
        return graph.tensor([4, 64], type=Storage.INT4, buffer=data, quantization=parameters)

    tensors = [
        graph.input([2], np.uint8, scale=0.1, zero=200),
        graph.input([2], np.int8, scale=0.0),
        graph.input(
            [2], np.float32, quantization=make("QuantizationParameters", min=[-1], max=[2])
        ),
        graph.constant(np.ones((2, 3)), np.int8, scale=[1e-30, 2, 3], axis=1),
        graph.constant([1, 2], np.int32, scale=[1, 2], axis=3),
        graph.constant([2**40, 2], np.int64, scale=[0.5, 2]),
        with_details("BlockwiseQuantization", scales=scales, zeroPoints=-1, blockSize=32),
        with_details("BlockwiseQuantization", scales=scales, zeroPoints=points, blockShape=[1, 32]),
        with_details(
            "MultiAxisQuantization", scales=scales, zeroPoints=-1, quantizedDimensions=[0, 1]
        ),
        with_details("CustomQuantization", custom=[1, 2, 3]),
    ]
    assert_comes_back_whole(driver, read_by_a_custom_op(graph, *tensors))


def test_variables_intermediates_sparsity_and_shapes(driver):
    graph = Graph()
    rows = make("DimensionMetadata", denseSize=2)
    columns = make("DimensionMetadata", format=1, arraySegmentsType=1, arrayIndicesType=3)
    columns.arraySegments = make("Int32Vector", values=[0, 1, 2])
    columns.arrayIndices = make("Uint8Vector", values=[3, 0])
    sparsity = make("SparsityParameters", traversalOrder=[0, 1], dimMetadata=[rows, columns])
    held = [make("VariantSubType", shape=[2], type=Storage.INT32, hasRank=True)]
    tensors = [
        graph.tensor([2, 4], buffer=graph.buffer(np.float32([1, 2]).tobytes()), sparsity=sparsity),
        graph.tensor([1, 4], isVariable=True),
        -1,
        graph.input([5, 4], shapeSignature=[-1, 4], name="with, comma and \\"),
        graph.input([], hasRank=False, name="\u00fcnranked"),
        graph.input([], type=Storage.VARIANT, variantTensors=held),
        graph.tensor([0, 3]),
    ]
    extras = {"intermediates": [graph.tensor([0], np.int16, scale=0.5)], "debugMetadataIndex": 4}
    mutated = [index == 1 for index in range(len(tensors))]
    graph.model.description = "made by a test"
    assert_comes_back_whole(
        driver, read_by_a_custom_op(graph, *tensors, mutatingVariableInputs=mutated, **extras)
    )


def two_signatures():
    weights = np.random.default_rng(0).normal(size=(64, 64))
    first = Graph()
    second = Graph(first)
    shared = first.constant(weights)
    for graph, key in ((second, "zeta"), (first, "alpha")):
        own = graph.tensor([64, 64], buffer=first.graph.tensors[shared].buffer)
        a, b = graph.input([1, 64]), graph.input([1, 64])
        output = graph.op(Op.FULLY_CONNECTED, [a, own, -1], options=make("FullyConnectedOptions"))
        graph.signature(key, {"b": b, "a": a}, {"same": output, "echo": b, "again": output})
        file = graph.finish(output, b, output)
    return file


def test_signatures_keep_their_order_and_share_their_weights(driver):
    original = two_signatures()
    assert len(assert_comes_back_whole(driver, original)) < len(original) + 1000


def small_model():
    graph = Graph()
    graph.finish(graph.dense(graph.input([1, 64]), np.random.default_rng(0).normal(size=(8, 64))))
    return graph


@pytest.mark.parametrize("style", ["appended", "concatenated", "zip64"])
def test_metadata_and_packed_files(driver, style, monkeypatch):
    graph = small_model()
    for name, content in (("b", b"\0\xff"), ("a", b""), ("b", b"again")):
        graph.metadata(name, content)
    if style == "zip64":
        monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 10)
    prefix = encode(graph.model)
    stream = io.BytesIO(b"" if style == "concatenated" else prefix)
    with zipfile.ZipFile(stream, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = b"a comment"
        archive.writestr("labels.txt", "cat\ndog\n")
        archive.writestr("vocabulary.txt", "word\n" * 1000)
    original = (prefix if style == "concatenated" else b"") + stream.getvalue()

    file = assert_comes_back_whole(driver, original)
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        assert archive.read("labels.txt") == b"cat\ndog\n"
        assert archive.read("vocabulary.txt") == b"word\n" * 1000
        # Readers on phones do not allow for a prefix, so the offsets must be the file's own.
        stated = int.from_bytes(file[-15:-11], "little")
        assert file[stated : stated + 4] == b"PK\1\2"


def test_buffers_outside_the_flatbuffer(driver):
    graph = small_model()
    expected = Model(encode(graph.model))(np.ones((1, 64), np.float32))
    graph.metadata("buffer_location", b"outside flatbuffers")
    weights = graph.model.buffers[1]
    data, weights.data, weights.offset, weights.size = bytes(weights.data), None, 4097, 2048
    file = assert_comes_back_whole(driver, encode(graph.model).ljust(4097, b"\0") + data)
    assert all(buffer.offset % 16 == 0 and buffer.data is None for buffer in decode(file).buffers)
    np.testing.assert_array_equal(Model(file)(np.ones((1, 64), np.float32)), expected)


def with_external_weights(driver, path):
    graph = small_model()
    inlined = encode(graph.model)
    (driver.folder / "weights.bin").write_bytes(b"pad" + bytes(graph.model.buffers.pop().data))
    graph.graph.tensors[1].buffer, graph.graph.tensors[1].externalBuffer = 0, 2**31 + 1
    graph.model.externalBufferGroups = [make("ExternalBufferGroup", name=path)]
    graph.model.externalBuffers = [make("ExternalBuffer", id=2**31 + 1, offset=3, length=2048)]
    return encode(graph.model), inlined


def test_external_weights_stay_beside_the_model_or_move_into_it(driver):
    original, inlined = with_external_weights(driver, "weights.bin")
    beside = decode(assert_comes_back_whole(driver, original))
    assert as_data(beside.externalBuffers) == as_data(decode(original).externalBuffers)
    (driver.folder / "elsewhere").mkdir()
    moved = driver.compile(
        original, "--device-specs", "CPU", "--verify", output="elsewhere/out.tflite"
    )
    assert meaning(moved.file) == meaning(inlined)


def test_a_model_cannot_pull_in_files_from_outside_its_folder(driver):
    original, _ = with_external_weights(driver, str(driver.folder / "weights.bin"))
    (driver.folder / "elsewhere").mkdir()
    moved = driver.compile(original, "--device-specs", "CPU", output="elsewhere/out.tflite")
    assert meaning(moved.file) == meaning(original)


def test_ops_with_effects_are_never_merged_dropped_or_reordered(driver):
    graph = Graph()
    x, shape = graph.input([4]), graph.integers([4])
    for _ in range(2):
        graph.add(Op.CUSTOM, [x], [graph.tensor([4])], custom="Log")
        graph.op(Op.RANDOM_UNIFORM, [shape], [4], make("RandomOptions"))
        last = graph.op(Op.TANH, [x])
    graph.op(Op.SIN, [x])
    result = driver.compile(
        graph.finish(graph.op(Op.COS, [last])), *driver.slow_host_and({"RANDOM_UNIFORM": 1})
    )
    names = op_names(result.file)
    assert [name for name in names if name not in ("TANH", "COS")] == [
        "CUSTOM",
        "RANDOM_UNIFORM",
    ] * 2
    assert names.count("TANH") == 1


def test_equal_outputs_keep_their_own_names(driver):
    graph = Graph()
    x = graph.input([4])
    assert_comes_back_whole(driver, graph.finish(graph.op(Op.TANH, [x]), graph.op(Op.TANH, [x])))


def test_control_dependencies_follow_their_ops(driver):
    graph = Graph()
    x = graph.input([4])
    _unused, first, second = (graph.op(code, [x]) for code in (Op.EXP, Op.SIN, Op.COS))
    graph.metadata("model_control_dependencies", bytes([1, 1, 1, 2 * 1, 2 * 2]))
    file = driver.copy(graph.finish(first, second))
    assert metadata_of(file) == [(b"model_control_dependencies", bytes([1, 1, 1, 2 * 0, 2 * 1]))]


def test_a_newer_op_stays_on_the_host_untouched(driver):
    graph = Graph()
    output = graph.op(400, [graph.input([4])], options=make("GeluOptions", approximate=True))
    assert_comes_back_whole(driver, graph.finish(output))
    result = driver.compile(graph.finish(output), *driver.slow_host_and({"*": 1}))
    assert (result.column("op"), result.column("device")) == (["BUILTIN_400"], ["HOST"])

    graph.graph.operators[0].builtinOptionsType = 250
    assert "BUILTIN_400): its options are newer" in driver.refuse(graph.finish(output))


@pytest.mark.parametrize(
    ("code", "types", "options", "version", "runtime"),
    [
        (Op.ADD, "ff", None, 1, "1.5.0"),
        (Op.ADD, "bb", None, 2, "1.14.0"),
        (Op.ADD, "qq", None, 4, "2.6.0"),
        (Op.ADD, "hh", make("AddOptions", potScaleInt16=False), 3, "2.4.0"),
        (Op.FULLY_CONNECTED, "ff", None, 6, "2.1.0"),
        (Op.FULLY_CONNECTED, "bbi", None, 4, "1.14.0"),
        (
            Op.FULLY_CONNECTED,
            "fbf",
            make("FullyConnectedOptions", asymmetricQuantizeInputs=True),
            9,
            "2.3.0",
        ),
        (Op.CONV_2D, "fbf", make("Conv2DOptions", strideW=1, strideH=1), 2, "1.14.0"),
        (Op.CONV_2D, "hbq", make("Conv2DOptions", strideW=1, strideH=1), 1, "1.5.0"),
        (
            Op.DEPTHWISE_CONV_2D,
            "fff",
            make("DepthwiseConv2DOptions", dilationWFactor=2),
            2,
            "1.12.0",
        ),
        (Op.DEQUANTIZE, "e", None, 3, "1.15.0"),
        (Op.GATHER, "fi", make("GatherOptions", batchDims=1), 5, "2.5.0"),
    ],
)
def test_operator_versions(driver, code, types, options, version, runtime):
    graph = Graph()
    scales = {"b": {"scale": 0.5}, "h": {"scale": 0.5}}
    inputs = [graph.input([1, 2, 2, 2], np.dtype(kind), **scales.get(kind, {})) for kind in types]
    graph.metadata("min_runtime_version", b"1.5.0".ljust(16, b"\0"))
    result = driver.compile(
        graph.finish(graph.op(code, inputs, options=options)), "--device-specs", "CPU"
    )
    assert decode(result.file).operatorCodes[0].version == version
    assert result.plan["min_runtime_version"] == runtime
    assert metadata_of(result.file)[0][1] == runtime.encode().ljust(16, b"\0")


def test_names_from_a_model_stay_text(driver):
    graph = Graph()
    output = graph.op(Op.TANH, [graph.input([-1, 4], name="\x1b[2J")], name=b'"\xff')
    result = driver.compile(graph.finish(output))
    assert "\x1b" not in result.summary and "\\x1b[2J" in result.summary
    assert json.dumps(result.column("name")) == '["\\"\\ufffd"]'


@corpus_models()
def test_a_public_model_gives_the_same_bytes_through_text(driver, path):
    direct = driver.copy(path, "--verify")
    assert driver.copy(driver.text(path)) == direct
    assert driver.copy(direct) == direct
    before, after = (decode(file) for file in (path.read_bytes(), direct))
    assert max(c.version for c in after.operatorCodes) >= max(
        c.version for c in before.operatorCodes
    )
