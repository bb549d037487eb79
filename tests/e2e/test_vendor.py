"""A vendor's own ops, patterns, delegate and compiler."""

import json

import numpy as np
import pytest
from conftest import BUILD, ROOT
from models import Graph, Op, decode, make, op_names
from runtime import Model, worst_db

from sdk import build_project, call

SHAPE = [1, 16, 16, 8]
SAMPLES = [np.random.default_rng(0).uniform(-3, 3, [16, *SHAPE]).astype(np.float32)]
DIALECT = (ROOT / "sdk/examples/own-op/acme.irdl").read_text()
DELEGATE = str(BUILD / "tests/libtiny_delegate.so")


@pytest.fixture(scope="module")
def acme(prefix, tmp_path_factory):
    source = prefix / "share/tac/examples/own-op"
    plugins = build_project(source, tmp_path_factory.mktemp("acme"), CMAKE_PREFIX_PATH=prefix)
    return ["--plugins", plugins]


def swish(shares_sigmoid=False, activation=0):
    graph = Graph()
    source = graph.input(SHAPE)
    sigmoid = graph.op(Op.LOGISTIC, [source])
    options = make("MulOptions", fusedActivationFunction=activation)
    product = graph.op(Op.MUL, [source, sigmoid], options=options)
    return graph.finish(product, *[sigmoid] * shares_sigmoid)


def chain(*codes):
    graph = Graph()
    source = last = graph.input(SHAPE)
    for code in codes:
        last = graph.op(code, [last, source] if code in (Op.ADD, Op.MUL) else [last])
    return graph.finish(last)


def with_patterns(driver, pdll, ops):
    (driver.folder / "p.pdll").write_text('#include "tac/constraints.pdll"\n' + pdll)
    (driver.folder / "acme.irdl").write_text(DIALECT)
    includes = f"-I{ROOT}/sdk/include"
    call("mlir-pdll-22", "-x", "mlir", "p.pdll", includes, "-o", "p.pdl", cwd=driver.folder)
    return driver.slow_host_and(ops, dialects=["acme.irdl"], patterns=["p.pdl"])


@pytest.mark.parametrize("quantizes", [False, True])
def test_a_vendor_op_runs_on_stock_litert(driver, acme, quantizes):
    samples = ["--calibration", driver.samples(swish(), SAMPLES), "--precision", "int8"]
    result = driver.compile(swish(), *acme, *samples * quantizes, "--pin", "op:*=ACME")
    assert "STABLEHLO_COMPOSITE" in op_names(result.file)
    assert op_names(result.file, 1) == ["LOGISTIC", "MUL"]
    [composite] = [op for op in decode(result.file).subgraphs[0].operators if op.builtinOptions2]
    assert composite.builtinOptions2.name == b"acme.swish"
    assert worst_db(swish(), result.file, SAMPLES) > (30 if quantizes else 120)
    (driver.folder / "compiled.tflite").write_bytes(result.file)
    partitions = driver.data("run", "compiled.tflite", *acme)["partitions"]
    assert [each["device"] for each in partitions] == ["ACME"]
    assert partitions[0]["predicted_us"] == pytest.approx(result.plan["cost_us"])


@pytest.mark.parametrize("model", [swish(shares_sigmoid=True), swish(activation=1)], ids="ab")
def test_a_pattern_keeps_what_it_does_not_match(driver, acme, model):
    assert worst_db(model, driver.compile(model, *acme).file, SAMPLES) > 120


def test_a_pattern_is_used_only_where_it_pays(driver):
    pdll = (ROOT / "sdk/examples/own-op/acme.pdll").read_text().split("\n", 1)[1]
    for cost, used in [(1, True), (500, False)]:
        flags = with_patterns(driver, pdll, {"acme.swish": cost, "MUL": 10, "LOGISTIC": 10})
        names = op_names(driver.compile(swish(), *flags).file)
        assert names == (["STABLEHLO_COMPOSITE"] if used else ["LOGISTIC", "MUL"])


@pytest.mark.parametrize(("exponent", "name"), [(2, "MUL"), (3, "POW")])
def test_a_constraint_guards_a_pattern(driver, acme, exponent, name):
    graph = Graph()
    model = graph.finish(graph.op(Op.POW, [graph.input(SHAPE), graph.constant(exponent)]))
    result = driver.compile(model, *acme, *driver.spec("HOST", {"*": 1000}, host=True))
    assert op_names(result.file) == [name]
    assert worst_db(model, result.file, SAMPLES) > 120


@pytest.mark.parametrize(
    ("pdll", "message"),
    [
        ("Pattern P => replace op<tfl.abs>(x: Value) with op<tfl.abs>(x);", "does not end"),
        ("Pattern P => replace op<tfl.abs>(x: Value) with op<tfl.abz>(x);", "no op 'tfl.abz'"),
        ("Pattern P => replace op<tfl.abs>(x: Value) with op<tfl.add>(x);", "makes a"),
        ("Pattern P => erase op<tfl.abs>;", "must replace its root"),
        ("Pattern P => erase op<>;", "names an operator"),
        ("Constraint Odd(v: Value);\nPattern P => erase op<tfl.abs>(x: Odd);", "Odd"),
        (
            "Rewrite Mine(o: Op);\nPattern P { let o: Op<tfl.abs>; rewrite o with { Mine(o); }; }",
            "native",
        ),
    ],
)
def test_a_bad_pattern_is_named(driver, pdll, message):
    said = driver.refuse(chain(Op.ABS), *with_patterns(driver, pdll, {"ABS": 1, "ADD": 1}))
    assert message in said and "p.pdl" in said


def test_a_dialect_cannot_take_a_known_name(driver):
    (driver.folder / "tfl.irdl").write_text(DIALECT.replace("@acme", "@tfl"))
    flags = driver.slow_host_and({"ABS": 1}, dialects=["tfl.irdl"])
    assert "'tfl' is taken" in driver.refuse(chain(Op.ABS), *flags)


def test_check_catches_a_pattern_that_changes_results(driver):
    pdll = "Pattern Wrong => replace op<tfl.tanh>(x: Value) with op<tfl.logistic>(x);"
    flags = with_patterns(driver, pdll, {"LOGISTIC": 1})[:-2]
    done = driver.run("check", *flags, "--device", "ACME")
    assert done.returncode == 1 and b"Wrong at f32: a result is off" in done.stdout


def test_a_delegate_answers_and_executes(driver):
    model = chain(Op.ADD, Op.ADD, Op.MUL, Op.ADD)
    flags = driver.slow_host_and({"*": 1}, delegate=DELEGATE, options={"offset": 100})
    assert driver.compile(model, *flags).column("device") == ["ACME", "ACME", "HOST", "ACME"]
    inputs = driver.samples(model, SAMPLES)
    driver.show("run", "out.tflite", *flags[:-2], "--inputs", inputs, "-o", "out.npz")
    [got] = np.load(driver.folder / "out.npz").values()
    x = SAMPLES[0]
    np.testing.assert_allclose(got, (3 * x + 200) * x + x + 100, atol=1e-3)
    np.testing.assert_allclose(Model(model).over(SAMPLES)[0], 3 * x * x + x, atol=1e-4)


@pytest.mark.parametrize(("offset", "status"), [(0, 0), (1, 1)])
def test_check_runs_a_delegate(driver, offset, status):
    flags = driver.spec("ACME", {"ADD": 1, "MUL": 1}, delegate=DELEGATE, options={"offset": offset})
    assert driver.run("check", *flags).returncode == status


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"delegate": "gone.so"}, "gone.so"),
        ({"delegate": DELEGATE, "options": {"speed": 2}}, "its only option is offset"),
    ],
)
def test_a_delegate_that_does_not_start(driver, fields, message):
    assert message in driver.refuse(chain(Op.ADD), *driver.slow_host_and({"*": 1}, **fields))


def compiled(driver, model, **options):
    host = driver.spec("HOST", {"*": 1000}, host=True)
    flags = [*driver.planted({"*": 1}, **options), *host, "--export-partitions", "parts"]
    result = driver.compile(model, *flags, "--explain")
    [entry] = json.loads((driver.folder / "parts/manifest.json").read_text())["entries"]
    blobs = [each["blob"] for each in entry["partitions"] if each["device"] == "ACME"]
    return result, [(driver.folder / "parts" / blob).read_text().split() for blob in blobs]


def test_a_refused_op_is_placed_again(driver):
    result, blobs = compiled(
        driver, chain(Op.ADD, Op.TANH, Op.ABS, Op.MUL), compiler_refuses="TANH"
    )
    assert blobs == [["ADD"], ["ABS", "MUL"]]
    assert "no microcode for TANH" in result.summary


def test_a_partition_that_is_too_long_is_cut(driver):
    _, blobs = compiled(driver, chain(*[Op.ADD] * 8), compiler_takes=3)
    assert [len(blob) for blob in blobs] == [3, 3]


def test_an_heir_of_a_delegate_keeps_all_its_ops(driver):
    fields = {"delegate": DELEGATE, "defaults": {"cost": {"fixed_us": 1}}}
    flags = driver.slow_host_and({}, **fields)
    (driver.folder / "heir.yaml").write_text("{format: 1, name: ACME, extends: ACME, ops: {MUL: }}")
    assert driver.compile(chain(Op.ADD), *flags, "--spec=heir.yaml").column("device") == ["ACME"]
