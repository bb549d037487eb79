"""LiteRT's compiler plugins as backends.

Qualcomm's is tested if TAC_QUALCOMM_SPEC names a spec that extends QUALCOMM with its `program` and
`library_path`.
"""

import csv
import os
import sys

import pytest
from conftest import CORPUS, DEMO, DEMO_SAMPLES, needs_corpus
from models import Graph, Op, decode, op_names

ON_CPU_TARGET = {"arguments": ["--intel_openvino_graph_backends=cpu"]}
QUALCOMM_SPEC = os.environ.get("TAC_QUALCOMM_SPEC")
needs_qualcomm = pytest.mark.skipif(not QUALCOMM_SPEC, reason="TAC_QUALCOMM_SPEC is not set")


def intel(driver, **compiler):
    return driver.spec("INTEL", {}, extends="INTEL-NPU", compiler=ON_CPU_TARGET | compiler)


def check_partitions(result, device):
    """The file has one dispatch op for each planned partition, and the host's ops between them."""
    planned, seen = [], set()
    for op in result.plan["ops"]:
        if op["device"] != device:
            planned.append(op["op"])
        elif op["partition"] not in seen:
            planned.append("CUSTOM")
            seen.add(op["partition"])
    assert seen and sorted(op_names(result.file)) == sorted(planned)
    assert result.plan["compiled"]["calls"] == len(seen)
    assert b"LiteRtStamp" in [entry.name for entry in decode(result.file).metadata]


@pytest.mark.parametrize("method", [[], DEMO_SAMPLES], ids=["none", "ptq"])
def test_intel_compiles_exactly_the_planned_partitions(driver, method):
    flags = [*intel(driver), "--compile-for=INTEL", "--strategy=first-fit", "--pin=index:2=CPU"]
    result = driver.compile(DEMO, *flags, *method)
    check_partitions(result, "INTEL")
    assert result.plan["compiled"]["calls"] == 2


def test_intel_gives_its_reason(driver):
    graph = Graph()
    waves = graph.op(Op.TANH, [graph.input([1, 4, 4])])
    model = graph.finish(graph.op(Op.MATRIX_DIAG, [waves], [1, 4, 4, 4]))
    flags = ["--device-specs=INTEL-NPU", "--strategy=first-fit", "--explain=MATRIX_DIAG"]
    result = driver.compile(model, *flags)
    assert result.column("device") == ["INTEL-NPU", "CPU"]
    assert f"says: op type {Op.MATRIX_DIAG} is not supported" in result.summary


def fake_program(driver, body):
    path = driver.folder / "fake"
    path.write_text(f"#!{sys.executable}\nimport os, shutil, sys, time\n{body}\n")
    path.chmod(0o755)
    return "./fake"


def test_it_is_asked_once_and_arguments_stay_text(driver):
    """The fake answers with the model as it came, which means that it takes no op."""
    program = fake_program(
        driver,
        "print(sys.argv[-1], file=open('calls.txt', 'a'))\n"
        "given = dict(word.split('=', 1) for word in sys.argv[1:])\n"
        "shutil.copy(given['--model'], given['--o'])",
    )
    argument = "--note=$(echo a); `b` 'c' *"
    flags = [*intel(driver, program=program, arguments=[argument]), "--strategy=first-fit"]
    assert set(driver.compile(DEMO, *flags, *DEMO_SAMPLES).column("device")) == {"CPU"}
    assert (driver.folder / "calls.txt").read_text() == argument + "\n"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("time.sleep(600)", "time limit of 1 s"),
        ("os.abort()", "Aborted"),
        ("sys.exit('error: no licence')", "no licence"),
        ("open(sys.argv[3][4:], 'w').write('not a model at all')", "not a valid .tflite"),
    ],
)
def test_a_compiler_that_fails(driver, body, message):
    limit = 1 if "sleep" in body else 60
    flags = intel(driver, program=fake_program(driver, body), time_limit_s=limit)
    assert message in driver.refuse(DEMO, *flags)


@pytest.mark.parametrize("device", ["QUALCOMM", "MEDIATEK", "GOOGLE-TENSOR"])
def test_a_missing_compiler_says_what_to_install(driver, device):
    flags = driver.spec("CHIP", {}, extends=device, compiler={"program": "absent"})
    assert "on LD_LIBRARY_PATH" in driver.refuse(DEMO, *flags)


def test_an_incomplete_compiler_is_an_error(driver):
    flags = driver.spec("CHIP", {"*": 1}, compiler={"kind": "litert-plugin", "soc": "X1"})
    assert "needs `vendor`" in driver.refuse(DEMO, *flags)


def task_models():
    rows = csv.DictReader((CORPUS / "TASKS.tsv").open(), delimiter="\t") if CORPUS else []
    return [row["model"] for row in rows]


@needs_corpus
@needs_qualcomm
@pytest.mark.parametrize("name", [*task_models(), "arm_ds_cnn_int16x8"])
def test_qualcomm_compiles_exactly_the_planned_partitions(driver, name):
    flags = ["--spec", QUALCOMM_SPEC, "--compile-for=QUALCOMM", "--strategy=first-fit"]
    result = driver.compile(
        CORPUS / f"models/{name}.tflite", *flags, "--pin=index:5=CPU", "--explain"
    )
    check_partitions(result, "QUALCOMM")
    assert ("is not supported in Qualcomm Compiler" in result.summary) == ("int16" in name)
