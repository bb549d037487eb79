"""Fitting, validating and running. Times are made up from a known law, so nothing here is timed."""

import re
import subprocess
import time
from xml.etree import ElementTree

import numpy as np
import pytest
import yaml
from ai_edge_litert.schema_py_generated import BuiltinOptions
from ai_edge_litert.schema_py_generated import TensorType as Type
from conftest import BUILD, DEMO, DEMO_SAMPLES, Driver
from models import Graph, Op, decode, op_names
from runtime import Model, sqnr_db

OPS = {"FULLY_CONNECTED": {"precisions": ["f32"], "cost": {"macs_per_us": 1000}}}
EVAL = DEMO.with_name("eval.npy")


def law_us(path):
    """A device with 16 lanes, and a start that takes 5 us."""
    graph = decode(path.read_bytes()).subgraphs[0]
    outputs, depth = graph.tensors[graph.operators[0].inputs[1]].shape
    rows = np.prod(graph.tensors[graph.outputs[0]].shape) // outputs
    return float(5 + rows * -(-outputs // 16) * depth / 100)


@pytest.fixture(scope="module")
def times(tmp_path_factory):
    driver = Driver(tmp_path_factory.mktemp("benchmarks"))
    driver.show("bench", *driver.spec("ACME", OPS), "--device=ACME", "--export=b", "--count=160")
    listed = (driver.folder / "b/times.csv").read_text().splitlines()
    assert listed[0] == "benchmark,time_us" and len(listed) == 161
    return {path: law_us(path) for path in sorted(driver.folder.glob("b/*.tflite"))}


def own_csv(times, header="benchmark,time_us\n", row="{0},{1:.4f}\n"):
    return {"m.csv": header + "".join(row.format(path.stem, us) for path, us in times.items())}


def profiles(times):
    header = "node type, first, avg_ms, %, cdf%, mem KB, times called, name\n"
    text = (
        "Profiling Info for Benchmark Initialization:\n=== Run Order ===\n"
        f"{header}AllocateTensors, 9, 9, 100%, 100%, 0, 1, AllocateTensors/0\n\n"
        "Operator-wise Profiling Info for Regular Benchmark Runs:\n=== Run Order ===\n"
        f"{header}Fully Connected (NC, F32) GEMM, 1, {{0}}, 100%, 100%, 0, 1, Delegate/x:0\n\n"
        f"=== Top by Computation Time ===\n{header}FC, 1, {{0}}, 100%, 100%, 0, 1, [y]:0\n"
    )
    return {f"{path.stem}.csv": text.format(f"{us / 1000:.7f}") for path, us in times.items()}


def layers(times):
    text = "TFLite_operator,NNG Operator,Op Cycles,Name\nFULLY_CONNECTED,FullyConnected,{0},y\n"
    return {
        f"{path.stem}_per-layer.csv": text.format(round(us * 500)) for path, us in times.items()
    }


def save(driver, files):
    (driver.folder / "m").mkdir(exist_ok=True)
    for name, text in files.items():
        (driver.folder / "m" / name).write_bytes(text.encode())
    spec = driver.spec("ACME", OPS, links={"host": {"latency_us": 0}})
    clock = ["--clock-mhz", 500] if any("per-layer" in name for name in files) else []
    return [*spec, "--measurements", "m", *clock]


def fit(driver, files):
    driver.show("bench", *save(driver, files), "--device=ACME", "--name=FIT", "-o", "fit.yaml")
    return yaml.safe_load((driver.folder / "fit.yaml").read_text())


@pytest.mark.parametrize(
    ("source", "provenance"), [(own_csv, "measured"), (profiles, "measured"), (layers, "estimated")]
)
def test_the_fit_finds_the_law(driver, times, source, provenance):
    paths = list(times)
    spec = fit(driver, source({path: times[path] for path in paths if path not in paths[::8]}))
    assert spec["provenance"] == provenance and spec["fit"]["median_error_percent"] < 0.5
    for path in paths[::8]:
        flags = ["--spec", "fit.yaml", "--device-specs", "FIT", "--strategy", "first-fit"]
        [cost] = driver.compile(path, *flags).column("cost_us")
        assert cost == pytest.approx(times[path], rel=0.02)


def test_a_few_times_state_no_error(driver, times):
    spec = fit(driver, own_csv(dict(list(times.items())[:12])))
    assert spec["fit"]["benchmarks"] == 12 and "median_error_percent" not in spec["fit"]
    assert "FIT" in driver.show("devices", "--spec=ACME.yaml", "--spec=fit.yaml")


def test_the_time_of_a_call_is_counted_once(driver):
    flags = [*driver.spec("ACME", {"ADD, TANH": OPS["FULLY_CONNECTED"]}), "--device=ACME"]
    driver.show("bench", *flags, "--export=b", "--count=300")
    times = {
        path: 30 + 3 * len(op_names(path.read_bytes())) for path in driver.folder.glob("b/*.tflite")
    }
    (driver.folder / "m.csv").write_text(own_csv(times)["m.csv"])
    driver.show("bench", *flags, "--measurements=m.csv", "-o", "fit.yaml")
    graph = Graph()
    model = graph.finish(graph.op(Op.TANH, [graph.op(Op.TANH, [graph.input([1, 64])])]))
    plan = driver.compile(model, "--spec=fit.yaml", "--device-specs=ACME", "--pin=op:*=ACME").plan
    assert plan["cost_us"] == pytest.approx(36, rel=0.01)
    assert "same name" in driver.complain(
        "validate", "in.tflite", "--spec=ACME.yaml", "--spec=fit.yaml"
    )


def test_noise_gives_no_free_op(driver, times):
    random = np.random.default_rng(0)
    spec = fit(driver, own_csv({path: random.uniform(1, 100) for path in times}))
    sums = spec["ops"]["FULLY_CONNECTED"]["cost"]["f32"]["fitted"]
    assert spec["fit"]["median_error_percent"] > 10
    assert all(float(weight) > 0 for terms in sums for weight in terms.values())
    assert any("macs" in terms for terms in sums)


def test_a_sheet_as_people_save_it(driver, times):
    clean = fit(driver, own_csv(times))
    saved = own_csv(
        times, "\ufeffBoard 2\r\n\r\nBenchmark;Time (µs)\r\n", "{0}.tflite;{1:.4f}\r\n;\r\n"
    )
    assert fit(driver, {"m.csv": re.sub(r"(\d)\.(\d)", r"\1,\2", saved["m.csv"])}) == clean


@pytest.mark.parametrize(
    ("header", "row", "unit_us", "footer"),
    [
        ("benchmark,time_us\n", "{0},{1}\n", 1, "Total,{0}\nAverage,7\n"),
        ("benchmark,time_us\n", "{0},{1}\n", 1, ",{0}\n"),
        ("benchmark,time_us\nname,µs\n", "{0},{1}\n", 1, ""),
        ("benchmark,time_ms\n,(ms)\n", "{0},{1}\n", 1000, ""),
        ("benchmark,time_us\n-,-\n", "{0},{1}\n", 1, ""),
        ("benchmark,time\n,ms\n", "{0},{1}\n", 1000, ""),
        ("benchmark,time\n,[seconds]\n", "{0},{1}\n", 1e6, ""),
        (",benchmark,,time_us,\n", ",{0},,{1},\n", 1, "Total:,,,{0},\n"),
    ],
)
def test_totals_units_and_empty_columns(driver, times, header, row, unit_us, footer):
    some = {path: us / unit_us for path, us in list(times.items())[:10]}
    text = own_csv(some, header, row)["m.csv"] + footer.format(sum(some.values()))
    models = driver.data("validate", *some, *save(driver, {"m.csv": text}))["models"]
    assert [each["time_us"] for each in models] == pytest.approx([times[path] for path in some])


def test_spaces_between_thousands(driver, times):
    path = next(iter(times))
    text = "Op Cycles;Name\n-;-\n12\u00a0000,5;a\n499,5;b\n"
    flags = save(driver, {f"{path.stem}_per-layer.csv": text})
    assert driver.data("validate", path, *flags)["models"][0]["time_us"] == pytest.approx(25)


def test_a_profile_with_units_a_total_and_an_op_named_sum(driver, times):
    path = next(iter(times))
    text = ",node type,avg_ms,name\n,,ms,\n,SUM,1,a\n,MEAN,2,b\n,Sum,3,\n"
    [model] = driver.data("validate", path, *save(driver, {f"{path.stem}.csv": text}))["models"]
    assert model["time_us"] == pytest.approx(3000)
    flags = save(driver, {f"{path.stem}.csv": text.replace(",ms,", ",us,")})
    assert "the unit 'us' contradicts the header" in driver.complain("validate", path, *flags)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("benchmark,time_us\nADD-f32,fast\n", "m.csv:2: 'fast'"),
        ("benchmark,time_us\nADD-f32,-1\n", "m.csv:2: '-1'"),
        ("benchmark;time_us\nADD-f32;1,234\n", "decimal mark or a thousands mark"),
        ('benchmark,time_us\n"ADD-f32,1\nMUL-f32,2\n', "not closed"),
        ("benchmark,speed\nADD-f32,1\n", "no table of times"),
        ("benchmark,time\nADD-f32,1\n", "m.csv:1: the times have no unit"),
        ("benchmark,time_us\n,ms\nADD-f32,1\n", "m.csv:2: the unit 'ms' contradicts"),
        ("benchmark,time_us\nADD-f32,1\n,5\n", "m.csv:3: it has a time but no name"),
        ("benchmark,time_us\nmobilenet,1\n", "mobilenet"),
        ("benchmark,time_us\nADD-f32,\n", "no times"),
    ],
)
def test_a_bad_sheet(driver, text, message):
    flags = save(driver, {"m.csv": text})
    assert message in driver.complain("bench", *flags, "--device=ACME", "-o", "fit.yaml")
    assert not (driver.folder / "fit.yaml").exists()


def test_validation_sets_specs_side_by_side(driver, times):
    fit(driver, own_csv(times))
    flags = ["--spec=fit.yaml", "--spec=ACME.yaml", "--measurements=m", "--plot=plot.svg"]
    fitted, plain = driver.data("validate", *list(times)[:40], *flags)["specs"]
    assert fitted["median_error_percent"] < 1 < plain["median_error_percent"]
    marks = ElementTree.parse(driver.folder / "plot.svg").findall(".//{*}circle")
    assert len(marks) >= 80


def test_a_killed_run_goes_on(driver):
    flags = ["bench", *driver.planted(OPS), "--device=ACME", "--time-budget=4", "-o", "fit.yaml"]
    journal = driver.folder / "fit.yaml.journal"
    with subprocess.Popen([BUILD / "bin/tac-driver", *flags], cwd=driver.folder) as process:
        while process.poll() is None and not (journal.exists() and journal.stat().st_size > 300):
            time.sleep(0.01)
        process.kill()
    assert not (driver.folder / "fit.yaml").exists()
    first = journal.read_text().splitlines()[1].split(",")[0]
    assert "went on from" in driver.show(*flags, "--save-measurements=m.csv")
    assert first.lower() in (driver.folder / "m.csv").read_text() and not journal.exists()
    assert yaml.safe_load((driver.folder / "fit.yaml").read_text())["provenance"] == "measured"


def test_a_simulated_device_is_never_timed(driver):
    assert "simulated" in driver.complain("bench", "--device=NPU", "-o", "fit.yaml")


def test_run_follows_the_plan(driver):
    result = driver.compile(DEMO, *DEMO_SAMPLES, "--pin", "op:CONV_2D=NPU")
    partitions = driver.data("run", "out.tflite", "--inputs", EVAL, "-o", "out.npz")["partitions"]
    assert [each["device"] for each in partitions] == [
        each["device"] for each in result.plan["partitions"]
    ]
    assert sum(each["predicted_us"] for each in partitions) == pytest.approx(result.plan["cost_us"])
    assert all((each["measured_us"] is None) == (each["device"] == "NPU") for each in partitions)
    samples = np.load(EVAL).astype(np.float32)
    [want] = Model(result.file).over([samples.reshape(len(samples), 1, *samples.shape[-3:])])
    assert sqnr_db(want, np.load(driver.folder / "out.npz")["probabilities"]) > 30


def test_a_total_under_a_table_is_not_an_op(driver, times):
    files = {name: text + "Total,,999999,\n" for name, text in layers(times).items()}
    assert fit(driver, files) == fit(driver, layers(times))


def test_the_exported_list_counts_beside_other_files_and_only_grows(driver, times):
    rows = own_csv(times)["m.csv"].splitlines(keepends=True)
    files = {"times.csv": "".join(rows[:100]), "more.csv": "".join(rows[:1] + rows[100:])}
    assert fit(driver, files)["fit"]["benchmarks"] == len(times)
    driver.show("bench", "--spec=ACME.yaml", "--device=ACME", "--export=m", "--count=160")
    listed = (driver.folder / "m/times.csv").read_text().splitlines(keepends=True)
    assert listed[:100] == rows[:100] and len(listed) == len(rows)


def test_a_fit_keeps_the_fusions_that_it_did_not_time(driver):
    fusions = [{"first": "SUB", "then": "COS", "precisions": ["f32"]}]
    flags = [*driver.spec("ACME", {"ADD, RELU": 1}, fusions=fusions), "--device=ACME"]
    driver.show("bench", *flags, "--export=b", "--count=300")
    times = {path: len(op_names(path.read_bytes())) for path in driver.folder.glob("b/*.tflite")}
    (driver.folder / "m.csv").write_text(own_csv(times)["m.csv"])
    driver.show("bench", *flags, "--measurements=m.csv", "-o", "fit.yaml")
    fitted = yaml.safe_load((driver.folder / "fit.yaml").read_text())["fusions"]
    assert fitted == [{"first": ["SUB"], "then": ["COS"], "precisions": ["f32"]}]


def test_each_kind_of_conversion_has_its_own_cost(driver):
    """Between int16 and int8 LiteRT takes a hundred times as long as from float."""
    ops = {"QUANTIZE": {"precisions": ["int8"], "cost": {"fixed_us": 1}}}
    flags = [*driver.spec("ACME", ops, links={"host": {"latency_us": 0}}), "--device=ACME"]
    driver.show("bench", *flags, "--export=b", "--count=200")
    rates = {Type.FLOAT32: 0.01, Type.INT8: 0.01, Type.UINT8: 0.2, Type.INT16: 1}
    times, sources = {}, {}
    for path in sorted(driver.folder.glob("b/*.tflite")):
        graph = decode(path.read_bytes()).subgraphs[0]
        source = graph.tensors[graph.inputs[0]]
        times[path] = rates[source.type] * np.prod(source.shape)
        if np.prod(source.shape) > 1000:
            sources[source.type] = path
    (driver.folder / "m.csv").write_text(own_csv(times)["m.csv"])
    driver.show("bench", *flags, "--measurements=m.csv", "-o", "fit.yaml")
    assert sources.keys() == rates.keys()
    lines = driver.data("validate", *sources.values(), "--spec=fit.yaml", "--measurements=m.csv")
    assert lines["specs"][0]["within_10_percent"] == 100


def test_generated_ops_have_their_options_tables(driver):
    rule = {"precisions": ["f32", "int8"], "cost": {"fixed_us": 1}}
    driver.show(
        "bench", *driver.spec("ACME", {"*": rule}), "--device=ACME", "--export=b", "--count=900"
    )
    tables = {name.upper() for name in vars(BuiltinOptions)}
    seen, bare = set(), set()
    for path in driver.folder.glob("b/*.tflite"):
        file = path.read_bytes()
        for name, op in zip(op_names(file), decode(file).subgraphs[0].operators, strict=True):
            seen.add(name)
            if op.builtinOptions is None and name.replace("_", "") + "OPTIONS" in tables:
                bare.add(name)
    assert {"ADD", "SUB", "MUL", "DIV", "STRIDED_SLICE", "SQUEEZE", "RESHAPE"} <= seen
    assert bare == set()


def test_it_says_which_benchmarks_did_not_run(driver):
    rule = OPS["FULLY_CONNECTED"]
    flags = driver.planted({"ADD, TANH, SOFTMAX": rule}, fault="overclaims")
    text = driver.show(
        "bench",
        *flags,
        "--device=ACME",
        "--time-budget=2",
        "-o",
        "fit.yaml",
        "--save-measurements=m.csv",
    )
    [(failed, total)] = re.findall(r"(\d+) of (\d+) benchmarks did not run", text)
    kinds = re.findall(r"  \S+-f32, (\d+) of \d+: .*the firmware lacks this op", text)
    assert int(failed) == sum(map(int, kinds)) > 0
    assert int(total) - int(failed) == len((driver.folder / "m.csv").read_text().splitlines()) - 1


def test_it_says_which_times_are_empty(driver, times):
    text = own_csv(times)["m.csv"] + "TANH-f32-c8,\nTANH-f32-c16,\n"
    flags = [*save(driver, {"m.csv": text}), "--device=ACME", "-o", "fit.yaml"]
    said = "2 of 162 benchmarks did not run:\n  TANH-f32, 2 of 2: its time is empty\n"
    assert said in driver.show("bench", *flags)
    assert driver.run("bench", *flags, "--quiet").stderr.decode() == said


EXPORT, TIME = "bench --device=CPU --export=b", "bench --device=CPU -o fit.yaml"
FIT, VALIDATE = f"{TIME} --measurements=m.csv", "validate in.tflite"


@pytest.mark.parametrize(
    ("command", "option"),
    [
        (command, option)
        for command, options in {
            EXPORT: "--name=A --threads=2 --machine=A --measurements=m.csv --clock-mhz=5 "
            "--time-budget=5 --save-measurements=s.csv",
            TIME: "--count=5 --for-vela --clock-mhz=5 --machine= --save-measurements=fit.yaml",
            FIT: "--count=5 --for-vela --clock-mhz=5 --time-budget=5 --save-measurements=s.csv",
            VALIDATE: "--clock-mhz=5 --threads=0 --min-time=-1 --plot=",
            f"{VALIDATE} --measurements=m.csv": "--threads=2 --clock-mhz=5",
            f"{VALIDATE} --json=-": "--plot=-",
            "check": "--time-limit=0 --threads=0 --junit=",
            "advise in.tflite --device=NPU": "--threads=2 --json=",
            "compare in.tflite": "--device=NPU --threads=0 --json=",
        }.items()
        for option in options.split()
    ],
)
def test_an_option_without_effect_is_refused(driver, command, option):
    driver.place(DEMO.read_bytes())
    (driver.folder / "m.csv").write_text("benchmark,time_us\nin,1\n")
    assert option.split("=")[0] in driver.complain(*command.split(), option, status=2)
    assert sorted(path.name for path in driver.folder.iterdir()) == ["in.tflite", "m.csv"]


def test_compare_shows_every_default_device(driver):
    columns = [each["name"] for each in driver.data("compare", DEMO)["devices"]]
    assert columns[0] == "CPU" and {"GPU", "DSP", "NPU"} <= set(columns)
    assert "ETHOS-U85" not in columns
    host = driver.spec("HOST", {"*": 1}, host=True)
    assert [each["name"] for each in driver.data("compare", DEMO, *host)["devices"]] == [
        "HOST",
        *columns,
    ]
