"""What the driver writes for MICRO runs on TFLite Micro, in the memory that it predicts."""

import micro
import numpy as np
import pytest
import yaml
from conftest import CORPUS, DEMO, DEMO_SAMPLES, ROOT, needs_corpus
from models import Graph, Op, decode, encode, make, op_names, storage_of
from runtime import Model, sqnr_db
from single_ops import BUILDERS, IMAGE, TWO, at_precision, normal, retype, simple

MICRO = ("--device-specs", "MICRO")
SPEC = yaml.safe_load((ROOT / "backends/micro/micro.yaml").read_text())
CLAIMS = {
    op: rule.get("precisions", SPEC["defaults"]["precisions"])
    for ops, rule in SPEC["ops"].items()
    for op in ops.split(", ")
}


def by_constant(name):
    return simple(name, weights=(np.full(IMAGE, 2.0),), options=make(f"{name.title()}Options"))


def logical(name, count):
    return name, lambda g: [
        g.op(getattr(Op, name), [g.input(IMAGE, bool) for _ in range(count)], dtype=bool)
    ]


def reduce_all(graph):
    operands = [graph.input([16, 2], bool), graph.integers([1])]
    return [graph.op(Op.REDUCE_ALL, operands, [16], make("ReducerOptions"), dtype=bool)]


def lookup(graph):
    operands = [graph.input([3], np.int32), graph.constant(normal(4, 8))]
    return [graph.op(Op.EMBEDDING_LOOKUP, operands, [3, 8])]


def broadcast_args(graph):
    operands = [graph.input([2], np.int32), graph.integers([1, 1])]
    return [graph.op(Op.BROADCAST_ARGS, operands, dtype=np.int32)]


def svdf(graph):
    weights = [graph.constant(normal(*shape)) for shape in ((4, 8), (4, 3), (4,))]
    operands = [graph.input([1, 8]), *weights, graph.tensor([1, 12], isVariable=True)]
    return [
        graph.op(Op.SVDF, operands, [1, 4], make("SVDFOptions", rank=1, fusedActivationFunction=1))
    ]


WINDOW = make("Pool2DOptions", padding=1, strideW=2, strideH=2, filterWidth=2, filterHeight=2)
OPS = BUILDERS | dict(
    [
        *map(simple, "CEIL COS FLOOR NEG ROUND SIN SQUARE ZEROS_LIKE".split()),
        *(simple(name, weights=(np.full(IMAGE, 0.25),)) for name in ("FLOOR_DIV", "FLOOR_MOD")),
        by_constant("DIV"),
        simple("ADD_N", inputs=TWO),
        simple("CAST", dtype=np.int32),
        simple("CUMSUM", IMAGE, 1, options=make("CumsumOptions")),
        simple("L2_POOL_2D", [1, 3, 3, 8], options=WINDOW),
        logical("LOGICAL_AND", 2),
        logical("LOGICAL_OR", 2),
        logical("LOGICAL_NOT", 1),
        ("BROADCAST_ARGS", broadcast_args),
        ("EMBEDDING_LOOKUP", lookup),
        ("REDUCE_ALL", reduce_all),
        ("SVDF", svdf),
    ]
)
# Other tests cover these, or the corpus does.
ELSEWHERE = {"QUANTIZE", "DEQUANTIZE", "UNIDIRECTIONAL_SEQUENCE_LSTM", "CUSTOM", "IF", "WHILE"}
ELSEWHERE |= {"CALL_ONCE", "VAR_HANDLE", "READ_VARIABLE", "ASSIGN_VARIABLE"}


def as_integers(file):
    model = decode(file)
    for tensor in model.subgraphs[0].tensors:
        if tensor.type == storage_of(np.float32):
            tensor.type, buffer = storage_of(np.int32), model.buffers[tensor.buffer]
            if buffer.data is not None:
                buffer.data = np.frombuffer(buffer.data, np.float32).astype(np.int32).view(np.uint8)
    return encode(model)


def single_op(name, precision):
    graph = Graph()
    file = graph.finish(*OPS[name](graph))
    if precision == "hybrid":
        retype(graph.model, graph.graph.operators[0].inputs[1], np.int8, 2.0**-7)
        return encode(graph.model)
    if (name, precision) == ("SVDF", "int8"):
        # The time weights and the state have 16 bits.
        types = (np.int8, np.int8, np.int16, np.int32, np.int16, np.int8)
        op, scales = graph.graph.operators[0], 2.0 ** -np.array([7, 7, 7, 14, 7, 5])
        for index, dtype, scale in zip([*op.inputs, *op.outputs], types, scales, strict=True):
            retype(graph.model, index, dtype, scale)
        return encode(graph.model)
    if precision in ("f32", "plain"):
        return file if precision == "f32" else as_integers(file)
    return at_precision(file, precision, per_channel=precision == "int8")


def run_both(driver, file, *flags):
    """Compiles for MICRO, and checks the result on TFLite Micro against the input on LiteRT."""
    result, reference = driver.compile(file, *MICRO, *flags), Model(file, xnnpack=False)
    samples = reference.random_samples(2)
    run = micro.run(result.file, samples)
    for want, got in zip(reference.over(samples), run.outputs, strict=True):
        assert sqnr_db(want.astype(float), got.reshape(want.shape)) > 35
    return result, run


def check_arena(result, run):
    firmware = result.plan["firmware"]
    assert firmware["flash_bytes"] == len(result.file)
    assert firmware["activation_bytes"] == pytest.approx(run.activation_bytes, rel=0.01)
    assert firmware["activation_bytes"] <= firmware["online_activation_bytes"]
    assert firmware["arena_bytes"] >= 0.95 * run.arena_bytes


@pytest.mark.parametrize("name", sorted(CLAIMS.keys() - ELSEWHERE))
def test_an_op_at_each_precision_that_the_spec_admits(driver, name):
    for precision in CLAIMS[name]:
        print(precision)
        check_arena(*run_both(driver, single_op(name, precision)))


def test_generated_ops_of_many_shapes(driver):
    driver.show("bench", "--device=MICRO", "--export=b", "--count=100")
    paths = sorted(driver.folder.glob("b/*.tflite"))
    assert len(paths) > 50
    for path in paths:
        print(path.stem)
        if driver.compile(path, *MICRO).plan["cost_us"] < 5e5:
            check_arena(*run_both(driver, path.read_bytes()))


@pytest.mark.parametrize(
    ("builder", "reason"),
    [
        (simple("PRELU", [1, *IMAGE], inputs=([1, *IMAGE],), weights=(normal(8),)), "rank 5"),
        (
            simple(
                "STRIDED_SLICE",
                [1, 6, 6, 2],
                *([0, 0], [0, 2], [1, 1]),
                options=make("StridedSliceOptions", ellipsisMask=1),
            ),
            "ellipsis_mask",
        ),
        (simple("GELU"), "it has no GELU"),
    ],
)
def test_what_it_refuses_fails_on_tflite_micro(driver, builder, reason):
    graph = Graph()
    file = graph.finish(*builder[1](graph))
    assert reason in driver.refuse(file, *MICRO)
    with pytest.raises(RuntimeError):
        micro.run(file, Model(file).random_samples(1))


def test_a_branch(driver):
    graph, shape = Graph(), [1, 256]
    for code in (Op.TANH, Op.ABS):
        branch = Graph(graph)
        branch.finish(branch.op(code, [branch.input(shape)]))
    operands = [graph.input([1], bool), graph.input(shape)]
    options = make("IfOptions", thenSubgraphIndex=1, elseSubgraphIndex=2)
    check_arena(*run_both(driver, graph.finish(graph.op(Op.IF, operands, shape, options))))


TYPES = (np.float32, np.int8, np.uint8, np.int16)


@pytest.mark.parametrize("source", TYPES)
def test_each_conversion_runs_or_is_refused(driver, source):
    def fields(dtype, scale):
        return {} if dtype is np.float32 else {"scale": scale * 256 / (np.iinfo(dtype).max + 1)}

    refused = set()
    for target in [each for each in TYPES if np.float32 not in (source, each) or source != each]:
        graph = Graph()
        code = Op.DEQUANTIZE if target is np.float32 else Op.QUANTIZE
        value = graph.input([1, 64], source, **fields(source, 0.01))
        file = graph.finish(graph.op(code, [value], dtype=target, **fields(target, 0.02)))
        if driver.run(driver.place(file), "-o", "out.tflite", *MICRO).returncode:
            refused.add(target)
        else:
            run_both(driver, file)
    assert np.int8 not in refused and all(np.uint8 in (source, each) for each in refused)


def decoded_weights(dtype, **fields):
    graph = Graph()
    weights = graph.op(Op.DEQUANTIZE, [graph.constant(normal(4, 8) * 50, dtype, **fields)])
    options = make("FullyConnectedOptions")
    return graph.finish(
        graph.op(Op.FULLY_CONNECTED, [graph.input([1, 8]), weights, -1], [1, 4], options)
    )


def test_only_weights_with_one_scale_are_dequantized(driver):
    run_both(driver, decoded_weights(np.int8, scale=0.1))
    per_channel = decoded_weights(np.int8, scale=[0.1, 0.2, 0.3, 0.4])
    assert "only the first scale" in driver.refuse(per_channel, *MICRO)
    assert "no fp16" in driver.refuse(decoded_weights(np.float16), *MICRO)


def test_a_relu6_that_rescales_is_refused(driver):
    graph = Graph()
    value = graph.input([1, 8], np.int8, scale=0.1)
    file = graph.finish(graph.op(Op.RELU6, [value], dtype=np.int8, scale=0.03))
    assert "same quantization" in driver.refuse(file, *MICRO)


@pytest.mark.parametrize(
    ("devices", "host"),
    [("NPU", "MICRO"), ("ETHOS-U85", "MICRO"), ("NPU,CPU", "CPU"), ("NPU,GPU", "CPU")],
)
def test_the_host_of_an_ethos_u(driver, devices, host):
    plan = driver.compile(DEMO, "--device-specs", devices).plan
    assert [device["name"] for device in plan["devices"] if device["host"]] == [host]
    assert ("firmware" in plan) == (host == "MICRO")


def test_a_comparison_keeps_one_host(driver):
    alone, on_cpu, on_micro = (
        driver.data("compare", DEMO, "--device-specs", devices)["models"]
        for devices in ("NPU", "NPU+CPU", "NPU+MICRO")
    )
    assert str(alone) == str(on_cpu).replace("+CPU", "") != str(on_micro).replace("+MICRO", "")


def test_a_quantized_model_runs_in_its_arena_with_the_listed_ops(driver):
    path = DEMO.with_name("eval.npy")
    result = driver.compile(DEMO, *MICRO, *DEMO_SAMPLES, "--precision=int8", "--eval", path)
    shape, firmware = Model(result.file).inputs[0]["shape"], result.plan["firmware"]
    samples = [np.load(path).reshape(-1, *shape).astype(np.float32)]
    run = micro.run(result.file, samples, int(firmware["arena_bytes"] * 1.05))
    measured = sqnr_db(Model(DEMO.read_bytes()).over(samples)[0], run.outputs[0])
    assert measured == pytest.approx(result.plan["accuracy"][-1]["outputs"][0]["sqnr_db"], abs=1)
    with pytest.raises(RuntimeError):
        micro.run(result.file, samples, int(firmware["arena_bytes"] * 0.95))
    assert len(firmware["register"]) == len(set(op_names(result.file)))
    assert "AddConv2D" in firmware["register"] and "AddConv2D" in result.summary


@needs_corpus
@pytest.mark.parametrize(
    "name",
    [
        *("arm_ds_cnn_int16x8", "dtln_1_f32", "microwakeword_okay_nabu_int8_resvars"),
        *("mlperf_ad_f32", "mlperf_ic_resnet8_int8", "mlperf_kws_int8", "mnist_lstm_f32"),
        *("movie_review_text_f32", "mp_blazeface_f32", "while_loop_f32"),
    ],
)
def test_the_arena_of_a_corpus_model(driver, name):
    path = CORPUS / f"models/{name}.tflite"
    file = path.read_bytes()
    samples = Model(file).random_samples(1)
    before, result = micro.run(file, samples), driver.compile(path, *MICRO)
    predicted = result.plan["firmware"]["arena_bytes"]
    after = micro.run(result.file, samples, int(predicted * 1.05))
    check_arena(result, after)
    assert after.activation_bytes <= before.activation_bytes
    assert all(map(np.array_equal, before.outputs, after.outputs))
    with pytest.raises(RuntimeError):
        micro.run(result.file, samples, int(predicted * 0.95))


def test_ops_are_ordered_for_a_small_arena(driver):
    graph = Graph()
    source = graph.input([1, 4])
    wide = [graph.dense(source, normal(1024, 4) + branch) for branch in range(4)]
    narrow = [graph.dense(each, normal(4, 1024)) for each in wide]
    file = graph.finish(graph.op(Op.ADD_N, narrow))
    assert micro.run(file, Model(file).random_samples(1)).activation_bytes > 4 * 4096
    assert run_both(driver, file)[1].activation_bytes < 4096 + 256


def test_an_offline_plan_beats_the_greedy_planner(driver):
    """The two largest tensors go to offset 0, and then the two between them cannot."""
    graph = Graph()
    tensor, sizes = graph.input([1, 256]), (256, 192, 192, 256)
    for before, after in zip(sizes, sizes[1:], strict=False):
        tensor = graph.dense(tensor, normal(after, before))
    file = graph.finish(tensor)
    result, run = run_both(driver, file)
    assert micro.run(file, Model(file).random_samples(1)).activation_bytes == 4 * (256 + 2 * 192)
    assert run.activation_bytes == 4 * (256 + 192) and result.plan["firmware"]["offline_plan"]
    again = driver.compile(result.file, *MICRO)
    assert again.plan["firmware"] == result.plan["firmware"] and again.plan["notes"] == []


@pytest.mark.parametrize("kind", ["arena", "flash"])
def test_a_limit(driver, kind):
    needed = driver.compile(DEMO, *MICRO).plan["firmware"][f"{kind}_bytes"]
    flag = f"--max-{kind}-bytes"
    driver.compile(DEMO, *MICRO, flag, needed)
    assert f"needs {needed} bytes" in driver.refuse(DEMO, *MICRO, flag, needed - 1)
    assert "name MICRO" in driver.refuse(DEMO, flag, needed)
