"""The manual's examples work as they are written."""

import json
import re
import subprocess

import pytest
from conftest import BUILD, ROOT

PAGES = {path.name: path.read_text() for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
MODEL = ROOT / "examples/shapes/shapes.tflite"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.S)


@pytest.mark.parametrize("page", sorted(page for page in PAGES if blocks(page, "sh")))
def test_the_commands_run(tmp_path, page):
    (tmp_path / "build").symlink_to(BUILD)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    script = "".join(blocks(page, "sh"))
    done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_spec_and_the_plugin_make_a_backend(driver):
    folder = driver.folder / "plugins"
    folder.mkdir()
    (folder / "acme.yaml").write_text(blocks("specs.md", "yaml")[0] + "plugin: acme\n")
    compiler = ["c++", "-std=c++20", "-shared", "-fPIC", f"-I{ROOT}/sdk/include", "-xc++", "-"]
    source = blocks("backends.md", "cpp")[0]
    subprocess.run([*compiler, "-o", folder / "acme.so"], input=source, text=True, check=True)
    plugins = ["--plugins", folder, "--plugins", BUILD / "lib/tac/plugins"]
    samples = ["--calibration", MODEL.with_name("calibration.npy")]
    result = driver.compile(MODEL, *plugins, *samples, "--device-specs", "ACME")
    assert "ACME" in result.column("device")


@pytest.mark.parametrize("command", ["", "run", "check", "bench", "validate", "advise", "compare"])
def test_every_option_is_documented(driver, command):
    options = set(re.findall(r"^  (--[a-z0-9-]+)", driver.show(*command.split(), "--help"), re.M))
    assert "--spec" in options
    missing = {option for option in options if option not in PAGES["commands.md"]}
    assert missing <= {"--help-list", "--version"}


def test_every_key_of_a_spec_is_documented():
    schema = json.loads((ROOT / "sdk/schema/device-spec.schema.json").read_text())
    rule = schema["definitions"]["rule"]["properties"]
    keys = [*schema["properties"], *rule, *rule["shapes"]["propertyNames"]["enum"]]
    assert [key for key in keys if f"`{key}" not in PAGES["specs.md"]] == []
