"""The CPU backend knows which ops LiteRT gives to XNNPACK, and plans stay there."""

import itertools

import numpy as np
import pytest
import yaml
from conftest import corpus_models
from models import Graph, Op, Storage, decode, encode, make, op_names
from runtime import Model
from single_ops import (
    ACTIVATIONS,
    BUILDERS,
    IMAGE,
    PADDED,
    PADDING,
    TWO,
    WEIGHTED,
    at_precision,
    model_of,
    normal,
    on_xnnpack,
    simple,
)

LEAVING_US = 1e9
TANH = 4


def answer_of(file):
    """None if LiteRT cannot run the model at all."""
    try:
        return on_xnnpack(file)
    except (RuntimeError, ValueError):
        return None


def built(named):
    graph = Graph()
    return graph.finish(*named[1](graph))


def one(*arguments, **keywords):
    return built(simple(*arguments, **keywords))


def edited(file, change):
    """`change` gets the model, its last op, and that op's operands followed by its results."""
    model = decode(file)
    graph = model.subgraphs[0]
    op = graph.operators[-1]
    change(model, op, [graph.tensors[index] for index in [*op.inputs, *op.outputs]])
    return encode(model)


def with_options(file, **fields):
    return edited(file, lambda _, op, __: vars(op.builtinOptions).update(fields))


def with_parameters(file, position, factor=1, shift=0):
    def change(_, __, tensors):
        parameters = tensors[position].quantization
        parameters.scale = parameters.scale * factor
        parameters.zeroPoint = parameters.zeroPoint + shift

    return edited(file, change)


def with_input(file, position):
    """A constant operand becomes an input of the model."""

    def change(model, op, tensors):
        tensors[position].buffer = 0
        model.subgraphs[0].inputs = [*model.subgraphs[0].inputs, op.inputs[position]]

    return edited(file, change)


def with_operands(file, kept):
    return edited(file, lambda _, op, __: setattr(op, "inputs", kept(list(op.inputs))))


def with_four_bits(file, block=None):
    def change(model, _, tensors):
        weights = tensors[1]
        weights.type = Storage.INT4
        model.buffers[weights.buffer].data = np.ones(-(-np.prod(weights.shape) // 2), np.uint8)
        if block:
            shape = [weights.shape[0], weights.shape[1] // block]
            model.buffers.append(make("Buffer", data=np.ones(shape, np.float16).ravel().view("B")))
            listed = model.subgraphs[0].tensors
            listed.append(
                make("Tensor", shape=shape, type=Storage.FLOAT16, buffer=len(model.buffers) - 1)
            )
            blocks = make(
                "BlockwiseQuantization", scales=len(listed) - 1, zeroPoints=-1, blockSize=block
            )
            weights.quantization = make("QuantizationParameters", detailsType=2, details=blocks)

    return edited(file, change)


def dense(outputs, depth):
    weights = (normal(outputs, depth), normal(outputs))
    options = make("FullyConnectedOptions")
    return one(
        "FULLY_CONNECTED", [2, outputs], inputs=[[2, depth]], weights=weights, options=options
    )


def alone(name):
    """Without the ops that keep its input above zero."""
    return one(name) if name in ("LOG", "SQRT", "RSQRT") else model_of(name)


def float_ops():
    yield from ((name, alone(name)) for name in BUILDERS)
    for name in "CEIL COS FLOOR NEG ROUND SIGN SIN SQUARE ZEROS_LIKE".split():
        yield name, one(name)
    for name in "ADD_N ATAN2 FLOOR_DIV FLOOR_MOD POW".split():
        yield name, one(name, inputs=TWO)
    yield "DIV", one("DIV", inputs=TWO, options=make("DivOptions"))
    yield "CUMSUM", one("CUMSUM", IMAGE, 1, options=make("CumsumOptions"))
    yield "REDUCE_PROD", one("REDUCE_PROD", [1, 8], [1, 2], options=make("ReducerOptions"))
    for dtype in (np.int32, np.float16, np.bool_):
        yield f"CAST to {dtype.__name__}", one("CAST", dtype=dtype)


def shapes_and_options():
    for rank in (0, 1, 3, 5, 6, 7):
        shape, axes = [2] * rank, list(range(rank))
        for name in ("TANH", "ABS", "MAXIMUM", "ADD", "PRELU"):
            inputs = [shape] * (1 if name in ("TANH", "ABS") else 2)
            options = make("AddOptions") if name == "ADD" else None
            yield f"{name} of rank {rank}", one(name, shape, inputs=inputs, options=options)
        yield f"RESHAPE to rank {rank}", one("RESHAPE", shape, shape, inputs=[[1, 2**rank]])
        yield f"RESHAPE of rank {rank}", one("RESHAPE", [1, 2**rank], [1, -1], inputs=[shape])
        if rank == 0:
            continue
        cases = {
            "TRANSPOSE": (shape, [axes[::-1]], None),
            "PAD": ([3] * rank, [[[0, 1]] * rank], None),
            "SLICE": ([1] * rank, [[0] * rank, [1] * rank], None),
            "SOFTMAX": (shape, [], make("SoftmaxOptions", beta=1)),
            "MEAN": (shape[1:], [[-1]], make("ReducerOptions")),
            "SUM": (shape[1:], [[0]], make("ReducerOptions")),
        }
        for name, (result, integers, options) in cases.items():
            file = one(name, result, *integers, inputs=[shape], options=options)
            yield f"{name} of rank {rank}", file
    for count in (1, 3, 5, 6, 12):
        options = make("ConcatenationOptions", axis=0)
        file = one("CONCATENATION", [count, 8], inputs=[[1, 8]] * count, options=options)
        yield f"CONCATENATION of {count}", file
    for count in (1, 3, 4, 5, 12):
        graph = Graph()
        outputs = [graph.tensor([1, 8]) for _ in range(count)]
        operands = [graph.integers(0), graph.input([count, 8])]
        graph.add(Op.SPLIT, operands, outputs, make("SplitOptions", numSplits=count))
        yield f"SPLIT into {count}", graph.finish(*outputs)
    options = make("StridedSliceOptions")
    plain = one("STRIDED_SLICE", [1, 3, 6, 8], [0] * 4, [1, 3, 6, 8], [1] * 4, options=options)
    yield "STRIDED_SLICE by ones", plain
    for mask in ("beginMask", "endMask", "ellipsisMask", "newAxisMask", "shrinkAxisMask", "offset"):
        yield f"STRIDED_SLICE with {mask}", with_options(plain, **{mask: 1})
    file = one(
        "STRIDED_SLICE", [1, 2, 6, 7], [0, -2, 0, 0], [1, 6, 6, -1], [1] * 4, options=options
    )
    yield "STRIDED_SLICE from the end", file
    yield "SLICE to the end", one("SLICE", [1, 5, 6, 8], [0, 1, 0, 0], [1, -1, 6, 8])
    yield "PADV2 without a value", one("PADV2", PADDED, PADDING)
    for shape in ([], [8], [6, 6, 8], [6, 1, 1]):
        yield f"PRELU with slopes {shape}", one("PRELU", weights=[np.full(shape, 0.25)])
    yield "SOFTMAX with beta", with_options(alone("SOFTMAX"), beta=2)
    yield "GELU by tanh", one("GELU", options=make("GeluOptions", approximate=True))
    for alpha in (0, -0.5, 0.001, 2, 300):
        yield f"LEAKY_RELU of {alpha}", with_options(alone("LEAKY_RELU"), alpha=alpha)
    for name in ("ADD", "MUL", "CONV_2D", "DEPTHWISE_CONV_2D", "FULLY_CONNECTED", "MAX_POOL_2D"):
        yield f"{name} with TANH", with_options(alone(name), fusedActivationFunction=TANH)
    for name, size, stride in itertools.product(("MAX_POOL_2D", "AVERAGE_POOL_2D"), (1, 2), (1, 3)):
        sizes = {"filterWidth": size, "filterHeight": size, "strideW": stride, "strideH": stride}
        result = [1, 6 // stride, 6 // stride, 8]
        yield (
            f"{name} of {size} by {stride}",
            one(name, result, options=make("Pool2DOptions", **sizes)),
        )
    for name in WEIGHTED.keys() - {"BATCH_MATMUL"}:
        yield f"{name} without bias", with_operands(alone(name), lambda each: [*each[:-1], -1])
        yield f"{name} with one operand less", with_operands(alone(name), lambda each: each[:-1])
    options = make("Conv2DOptions", strideW=1, strideH=1)
    weights = (normal(4, 3, 3, 4), normal(4))
    yield "CONV_2D in groups", one("CONV_2D", [1, 6, 6, 4], weights=weights, options=options)
    yield (
        "DEPTHWISE_CONV_2D of no multiplier",
        with_options(alone("DEPTHWISE_CONV_2D"), depthMultiplier=0),
    )
    options = make("BatchMatMulOptions")
    constant = one("BATCH_MATMUL", [1, 6, 6, 8], weights=[normal(8, 8)], options=options)
    yield "BATCH_MATMUL of a constant", constant
    yield "BATCH_MATMUL of a transposed constant", with_options(constant, adjY=True)
    square = one("BATCH_MATMUL", [2, 8, 8], inputs=[[2, 8, 8]] * 2, options=options)
    yield "BATCH_MATMUL transposed", with_options(square, adjX=True, adjY=True)


def variable_operands(precision):
    for name in BUILDERS:
        file = at_precision(alone(name), precision)
        graph = decode(file).subgraphs[0]
        for position, index in enumerate(graph.operators[0].inputs):
            if graph.tensors[index].buffer:
                yield f"{name} with input {position}", with_input(file, position)


def weights(precision):
    for name in WEIGHTED.keys() - {"BATCH_MATMUL"}:
        for per_channel in (True, False):
            file = at_precision(alone(name), precision, per_channel)
            yield f"{name}, per channel {per_channel}", file
            yield f"{name} of 4 bits, per channel {per_channel}", with_four_bits(file)
            yield f"{name} off centre, per channel {per_channel}", with_parameters(file, 1, shift=1)
    yield "FULLY_CONNECTED of 4 bits, odd", with_four_bits(at_precision(dense(4, 7), precision))
    for block in (16, 32, 64) if precision == "hybrid" else ():
        file = with_four_bits(at_precision(dense(4, 3 * block), precision), block)
        yield f"FULLY_CONNECTED in blocks of {block}", file


def scales(precision):
    for name in BUILDERS:
        file = at_precision(alone(name), precision)
        if answer_of(file) == [True]:
            for power in (-13, -12, -11, -9, -8, -7, -1, 7, 8, 9, 10, 11, 12, 13):
                yield f"{name} with 2^{power} the scale", with_parameters(file, -1, 2.0**power)
            yield f"{name} with another zero point", with_parameters(file, -1, shift=1)
    for position in (0, 1):
        file = at_precision(alone("BATCH_MATMUL"), precision)
        yield f"BATCH_MATMUL with {position} off centre", with_parameters(file, position, shift=3)


def conversions():
    def tensor(dtype, scale):
        return {"dtype": dtype} | ({} if dtype is np.float32 else {"scale": scale})

    types = [np.float32, *ACTIVATIONS.values()]
    for source, target in itertools.product(types, types):
        for power in (0,) if np.float32 in (source, target) else (-9, -8, 0, 7, 8):
            graph = Graph()
            code = Op.DEQUANTIZE if target is np.float32 else Op.QUANTIZE
            operand = graph.input([2, 8], **tensor(source, 2.0**power))
            file = graph.finish(graph.op(code, [operand], **tensor(target, 1)))
            yield f"{source.__name__} to {target.__name__} by 2^{power}", file
    for name, code, source, target in [
        ("from channels", Op.DEQUANTIZE, tensor(np.int8, [1, 2]), {}),
        ("to channels", Op.QUANTIZE, {}, tensor(np.int8, [1, 2])),
        ("from halves", Op.DEQUANTIZE, {"dtype": np.float16}, {}),
        ("cast from halves", Op.CAST, {"dtype": np.float16}, {}),
    ]:
        graph = Graph()
        yield name, graph.finish(graph.op(code, [graph.input([2, 8], **source)], **target))


def retyped(dtype):
    def change(model, _, __):
        for tensor in model.subgraphs[0].tensors:
            if tensor.type == Storage.FLOAT32:
                tensor.type = getattr(Storage, dtype)

    for name, file in float_ops():
        tensors = decode(file).subgraphs[0].tensors
        if not any(each.buffer and each.type == Storage.FLOAT32 for each in tensors):
            yield name, edited(file, change)


def at(cases, precision):
    for name, file in cases():
        if precision != "hybrid" or op_names(file)[0] in WEIGHTED:
            yield name, at_precision(file, precision)


PRECISIONS = ["f32", "hybrid", *ACTIVATIONS]
GROUPS = {
    **{f"ops-{each}": lambda each=each: at(float_ops, each) for each in PRECISIONS},
    **{f"shapes-{each}": lambda each=each: at(shapes_and_options, each) for each in PRECISIONS},
    **{f"inputs-{each}": lambda each=each: variable_operands(each) for each in PRECISIONS[:3]},
    **{f"weights-{each}": lambda each=each: weights(each) for each in ("hybrid", "int8")},
    **{f"scales-{each}": lambda each=each: scales(each) for each in ("int8", "uint8")},
    **{f"ops-{each}": lambda each=each: retyped(each) for each in ("INT32", "FLOAT16")},
    "conversions": conversions,
}


def marked(driver):
    """The flags for a CPU on which an op that leaves XNNPACK is told by its cost."""
    options = {"fallback_us": LEAVING_US}
    spec = {"format": 1, "name": "CPU", "extends": "CPU", "options": options, "fusions": []}
    (driver.folder / "cpu.yaml").write_text(yaml.safe_dump(spec))
    return ["--spec=cpu.yaml", "--device-specs=CPU"]


def leaving(driver, files):
    """How many ops of each model leave XNNPACK, by the backend."""
    (driver.folder / "models").mkdir()
    for index, file in enumerate(files):
        (driver.folder / f"models/{index:04}.tflite").write_bytes(file)
    models = driver.data("compare", "models", "--as-written", *marked(driver))["models"]
    return [int(model["cost_us"][0] // LEAVING_US) for model in models]


@pytest.mark.parametrize("group", GROUPS)
def test_the_backend_agrees_with_the_runtime(driver, group):
    cases = {name: (file, answer) for name, file in GROUPS[group]() if (answer := answer_of(file))}
    counts = leaving(driver, [file for file, _ in cases.values()])
    wrong = {
        name: "taken" if all(answer) else "left"
        for (name, (_, answer)), count in zip(cases.items(), counts, strict=True)
        if count != answer.count(False)
    }
    assert len(cases) >= 5 and wrong == {}


@corpus_models()
def test_the_backend_agrees_on_real_models(driver, path):
    result = driver.compile(path, *marked(driver))
    names = op_names(result.file)
    said = [(op["op"], op["cost_us"]) for op in result.plan["ops"]]
    if len(decode(result.file).subgraphs) > 1 or "CUSTOM" in names and not answer_of(result.file):
        pytest.skip("the runtime tells only of one subgraph, and of ops that it has")
    left = [name for name, taken in zip(names, on_xnnpack(result.file), strict=True) if not taken]
    free = ("DEQUANTIZE", "DENSIFY")
    assert len([name for name, cost in said if cost >= LEAVING_US and name not in free]) == len(
        [name for name in left if name not in free]
    )


@pytest.mark.parametrize("precision", ["f32", *ACTIVATIONS])
def test_the_backend_agrees_on_variables(driver, precision):
    graph = Graph()
    handle, given = graph.tensor([], type=Storage.RESOURCE), graph.input([1, 8])
    graph.add(Op.VAR_HANDLE, [], [handle], make("VarHandleOptions", container="", sharedName="v"))
    graph.add(Op.ASSIGN_VARIABLE, [handle, given], [])
    file = at_precision(graph.finish(graph.op(Op.READ_VARIABLE, [handle], [1, 8])), precision)
    assert leaving(driver, [file]) == [0 if on_xnnpack(file)[-1] else 2]


@corpus_models("sdpa_*")
def test_the_backend_agrees_on_attention(driver, path):
    assert all(on_xnnpack(path.read_bytes())) and leaving(driver, [path.read_bytes()]) == [0]


def calibrated(driver, file, *flags):
    samples = driver.samples(file, Model(file).random_samples(8))
    return driver.compile(file, "--calibration", samples, "--min-sqnr=off", *flags)


@pytest.mark.parametrize("precision", ["int8", "uint8"])
@pytest.mark.parametrize(
    "name", "ADD SUB MUL LEAKY_RELU RESHAPE CONCATENATION DEPTHWISE_CONV_2D LOGISTIC".split()
)
def test_provisional_scales_meet_the_conditions(driver, name, precision):
    result = calibrated(driver, alone(name), *marked(driver), f"--pin=op:{name}={precision}")
    assert all(on_xnnpack(result.file)) and result.plan["cost_us"] < LEAVING_US


def between_convolutions(middle):
    graph = Graph()
    options = make("Conv2DOptions", strideW=1, strideH=1)

    def convolve(source):
        operands = [source, graph.constant(normal(32, 3, 3, 32)), graph.constant(normal(32))]
        return graph.op(Op.CONV_2D, operands, options=options)

    return graph.finish(convolve(middle(graph, convolve(graph.input([1, 32, 32, 32])))))


@pytest.mark.parametrize("name", ["PRELU", "ABS"])
def test_float_on_xnnpack_beats_a_slow_integer_kernel(driver, name):
    slopes = [normal(1, 1, 32)] if name == "PRELU" else []
    file = between_convolutions(
        lambda graph, x: graph.op(getattr(Op, name), [x, *map(graph.constant, slopes)])
    )
    result = calibrated(driver, file, "--device-specs=CPU")
    planned = set(zip(result.column("op"), result.column("precision"), strict=True))
    assert {("CONV_2D", "int8"), (name, "f32")} <= planned and all(on_xnnpack(result.file))


def cost_with(driver, file, **options):
    rule = {"cost": {"fixed_us": 1, "macs_per_us": 288}}
    flags = driver.spec("CPU", {"*": rule}, host=True, plugin="cpu", options=options)
    return driver.compile(file, *flags, "--device-specs=CPU").plan["cost_us"]


@pytest.mark.parametrize(
    ("options", "cost"),
    [
        ({}, 2),
        ({"fallback_us": 5}, 7),
        ({"fallback_us": 0, "other_slowdown": 4}, 5),
        ({"slowdown_ABS": "f32 2, int8 10", "other_slowdown": 4}, 11),
        ({"slowdown_ABS": "int8 10", "fallback_slowdown": 3}, 4),
        ({"slowdown_ABS": "int8 10", "fallback_us": 5, "kernels": "builtin"}, 11),
    ],
)
def test_the_options_price_an_op_that_leaves(driver, options, cost):
    assert cost_with(driver, at_precision(alone("ABS"), "int8"), **options) == pytest.approx(cost)


@pytest.mark.parametrize("text", ["int8", "int9 2", "int8 0", "int8 fast"])
def test_a_bad_slowdown(driver, text):
    flags = driver.spec("CPU", {"*": 1}, host=True, plugin="cpu", options={"slowdown_ABS": text})
    assert "slowdown_abs must list" in driver.refuse(alone("ABS"), *flags).lower()
