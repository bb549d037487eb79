"""The installed SDK, its examples, and the schema of specs."""

import json
import shutil

import jsonschema
import pytest
import yaml
from conftest import DEMO, DEMO_SAMPLES, ROOT

from sdk import build_project, call

DEVICES = {"minimal": "MINIMAL", "own-op": "ACME", "plain-c": "PLAIN", "yaml-only": "FAMILY"}
SCHEMA = json.loads((ROOT / "sdk/schema/device-spec.schema.json").read_text())


@pytest.mark.parametrize("compilers", [("gcc", "g++"), ("clang-22", "clang++-22")], ids=str)
@pytest.mark.parametrize("example", DEVICES)
def test_an_example_builds_apart_and_conforms(prefix, tmp_path, example, compilers):
    source = shutil.copytree(prefix / "share/tac/examples" / example, tmp_path / "source")
    plugins = build_project(
        source,
        tmp_path / "build",
        CMAKE_PREFIX_PATH=prefix,
        CMAKE_C_COMPILER=compilers[0],
        CMAKE_CXX_COMPILER=compilers[1],
    )
    for library in plugins.glob("*.so"):
        symbols = call("nm", "--demangle", library) + call("readelf", "--dynamic", library)
        assert "tacGetPlugin" in symbols
        assert "llvm" not in symbols.lower() and "mlir" not in symbols.lower()
    driver = prefix / "bin/tac-driver"
    assert f"{DEVICES[example]} " in call(driver, "check", "--plugins", plugins)
    summary = call(driver, DEMO, "-o", tmp_path / "out.tflite", "--plugins", plugins, *DEMO_SAMPLES)
    assert DEVICES[example] in summary


def test_an_installed_backend_is_found(prefix, tmp_path):
    own = shutil.copytree(prefix, tmp_path / "prefix", ignore=shutil.ignore_patterns("*.a"))
    build_project(own / "share/tac/examples/minimal", tmp_path / "build", CMAKE_PREFIX_PATH=own)
    call("cmake", "--install", tmp_path / "build", "--prefix", own)
    assert "MINIMAL" in call(own / "bin/tac-driver", "devices")


@pytest.mark.parametrize(
    "path",
    sorted([*ROOT.glob("backends/*/*.yaml"), *ROOT.glob("sdk/examples/*/*.yaml")]),
    ids=lambda path: path.name,
)
def test_the_schema_admits_our_specs(path):
    jsonschema.validate(yaml.safe_load(path.read_text()), SCHEMA)


@pytest.mark.parametrize(
    "wrong",
    [
        {"colour": "red"},
        {"provenance": "guessed"},
        {"ops": {"ADD": {"precisions": ["int7"]}}},
        {"ops": {"ADD": {"shapes": {"girth": {"max": 3}}}}},
        {"ops": {"ADD": {"cost": {"fixed_us": -1}}}},
    ],
    ids=str,
)
def test_the_schema_and_the_driver_refuse_alike(driver, wrong):
    spec = {"format": 1, "name": "ACME", "ops": {"ADD": {"cost": {"fixed_us": 1}}}} | wrong
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(spec, SCHEMA)
    (driver.folder / "acme.yaml").write_text(yaml.safe_dump(spec))
    assert "acme.yaml:" in driver.complain("devices", "--spec", "acme.yaml")
