"""Function libraries, and the three op sets that the SDK's own express."""

import re
import subprocess

import numpy as np
import pytest
from conftest import ROOT
from models import Graph, Op, Storage, decode, make, op_names
from runtime import Model, worst_db
from single_ops import model_of, normal

LOWERING = (
    "builtin.module(func.func(tosa-optional-decompositions,tosa-to-linalg-named,tosa-to-linalg,"
    "tosa-to-arith{include-apply-rescale=true},tosa-to-tensor),"
    "one-shot-bufferize{bufferize-function-boundaries},func.func(convert-linalg-to-loops),"
    "expand-strided-metadata,lower-affine,convert-scf-to-cf,convert-to-llvm,"
    "reconcile-unrealized-casts)"
)
RUNNER_LIBRARIES = ",".join(
    f"/usr/lib/llvm-22/lib/libmlir_{name}_utils.so" for name in ("runner", "c_runner")
)


def strided_convolution():
    graph = Graph()
    operands = [graph.input([1, 8, 7, 3]), *map(graph.constant, (normal(4, 3, 3, 3), normal(4)))]
    options = make("Conv2DOptions", strideW=2, strideH=2, fusedActivationFunction=3)
    return graph.finish(graph.op(Op.CONV_2D, operands, [1, 4, 4, 4], options))


def lookup():
    graph = Graph()
    operands = [graph.input([6, 8]), graph.integers([4, 0, 4])]
    return graph.finish(graph.op(Op.GATHER, operands, [3, 8], make("GatherOptions")))


OPS = ["CONV_2D", "DEPTHWISE_CONV_2D", "TRANSPOSE_CONV", "FULLY_CONNECTED", "BATCH_MATMUL"]
MODELS = {name: model_of(name) for name in OPS} | {"strided": strided_convolution()}
MODELS["GATHER"] = lookup()


def tool(*command, text):
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout


def run_tosa(text, inputs, shape):
    """Calls the module's one function with stock MLIR tools."""
    name = re.search(r"func\.func @(\w+)", text)[1]

    def typed(sizes):
        return f"tensor<{'x'.join(map(str, sizes))}xf32>"

    types = [typed(value.shape) for value in inputs]
    constants = "".join(
        f'%in{index} = arith.constant dense<"0x{value.tobytes().hex()}"> : {types[index]}\n'
        for index, value in enumerate(inputs)
    )
    operands = ", ".join(f"%in{index}" for index in range(len(inputs)))
    caller = f"""
        func.func private @printMemrefF32(tensor<*xf32>)
        func.func @caller() {{
          {constants}
          %out = call @{name}({operands}) : ({", ".join(types)}) -> {typed(shape)}
          %any = tensor.cast %out : {typed(shape)} to tensor<*xf32>
          call @printMemrefF32(%any) : (tensor<*xf32>) -> ()
          return
        }}
    }}"""
    lowered = tool("mlir-opt-22", f"--pass-pipeline={LOWERING}", text=text.rstrip()[:-1] + caller)
    flags = ["-e", "caller", "-entry-point-result=void", f"-shared-libs={RUNNER_LIBRARIES}"]
    printed = tool("mlir-runner-22", *flags, text=lowered).split("data =")[1]
    return np.array(re.findall(r"-?[\d.]+(?:e[-+]\d+)?", printed), float).reshape(shape)


@pytest.mark.parametrize("name", MODELS)
def test_the_op_sets_agree_within_one_step(driver, name):
    original = MODELS[name]
    samples = Model(original).random_samples(16)
    flags = ["--device-specs", "CPU", "--calibration", driver.samples(original, samples)]
    flags += ["--precision", "int8", "--algorithm", "minmax", "--target-opset"]
    native, mimic = (driver.compile(original, *flags, s).file for s in ("UNIFORM_QUANTIZED", "TF"))
    graph = decode(native).subgraphs[0]
    step = graph.tensors[graph.operators[-1].inputs[0]].quantization.scale[0] * 1.01
    wanted = Model(native).over(samples)[0]

    plain = decode(mimic).subgraphs[0]
    for op, kind in zip(plain.operators, op_names(mimic), strict=True):
        types = {plain.tensors[index].type for index in (*op.inputs, *op.outputs) if index >= 0}
        assert Storage.INT8 not in types or kind in ("CAST", "GATHER")
    for xnnpack in (True, False):
        assert np.abs(Model(mimic, xnnpack).over(samples)[0] - wanted).max() <= step

    text = driver.text(original, *flags, "XLA")
    target = "--tosa-attach-target=profiles=pro_int,pro_fp"
    tool("mlir-opt-22", target, "--tosa-validate", text=text)
    text = tool("mlir-opt-22", text=text)
    got = run_tosa(text, [stack[0] for stack in samples], wanted[0].shape)
    assert np.abs(got - wanted[0]).max() <= step


def two_layers():
    graph = Graph()
    hidden = graph.dense(graph.input([1, 64]), normal(48, 64), normal(48))
    return graph.finish(graph.dense(hidden, normal(32, 48), normal(32)))


def with_library(driver, text, ops=None):
    (driver.folder / "own.mlir").write_text(text)
    libraries = {"drq": {"UNIFORM_QUANTIZED": "own.mlir"}}
    devices = driver.slow_host_and(ops or {"*": 1}, libraries=libraries)
    return [*devices, "--quantization-method", "drq"]


NATIVE = (ROOT / "sdk/libraries/native.mlir").read_text()
NEGATED = re.sub(
    r'%result = ("tfl.fully_connected".*?-> tensor<\*xf32>)',
    r"""%plain = \1
    %result = "tfl.neg"(%plain) : (tensor<*xf32>) -> tensor<*xf32>""",
    NATIVE.replace(
        "%weights, %bias) {tac.from_site", '%weights, %bias) {tac.shape = "output", tac.from_site'
    ),
    flags=re.S,
)


def test_an_edited_function_changes_its_own_device_alone(driver):
    original, pins = two_layers(), ["--pin", "index:0=HOST", "--pin", "index:1=ACME"]
    before = driver.compile(original, *with_library(driver, NATIVE), *pins)
    after = driver.compile(original, *with_library(driver, NEGATED), *pins)
    assert op_names(before.file) == ["FULLY_CONNECTED"] * 2
    assert op_names(after.file) == [*op_names(before.file), "NEG"]
    assert after.column("device") == ["HOST", "ACME", "ACME"]
    assert after.plan["cost_us"] == pytest.approx(before.plan["cost_us"] + 1)
    samples = Model(original).random_samples(4)
    np.testing.assert_array_equal(
        *(Model(r.file).over(samples)[0] * s for r, s in ((before, 1), (after, -1)))
    )
    assert worst_db(original, before.file, samples) > 30


def test_a_device_must_run_the_body_of_its_function(driver):
    result = driver.compile(two_layers(), *with_library(driver, NEGATED, {"FULLY_CONNECTED": 1}))
    assert result.column("device") == ["HOST", "HOST"]


def test_a_missing_library_or_attribute_is_named(driver):
    flags = ["--device-specs", "CPU", "--quantization-method", "drq", "--target-opset", "XLA"]
    assert "CPU for the method drq and the op set XLA is missing" in driver.refuse(
        two_layers(), *flags
    )
    message = driver.refuse(two_layers(), *with_library(driver, NATIVE.replace('"bias"', '"bais"')))
    assert "ACME for the method drq and the op set UNIFORM_QUANTIZED" in message
    assert "no 'bais'" in message


def test_a_zero_point_of_zero_is_not_subtracted(driver):
    original = MODELS["FULLY_CONNECTED"]
    samples = driver.samples(original, Model(original).random_samples(16))
    flags = ["--device-specs", "CPU", "--calibration", samples, "--precision", "int8"]
    written = driver.compile(original, *flags, "--target-opset", "TF").file
    model = decode(written)
    graph = model.subgraphs[0]
    for op, kind in zip(graph.operators, op_names(written), strict=True):
        constant = model.buffers[graph.tensors[op.inputs[-1]].buffer].data
        assert kind != "SUB" or constant.any()
    assert "SUB" in op_names(written) or "ADD" in op_names(written)
