"""What the loader makes of the files in a plugin folder."""

import pytest
from conftest import BUILD, DEMO

from sdk import call

PLUGIN = BUILD / "lib/tac/plugins/dsp.so"


@pytest.mark.parametrize("kept", [0, 3, 64, 5000, -1])
def test_a_library_that_is_cut_short(driver, kept):
    (driver.folder / "dsp.so").write_bytes(PLUGIN.read_bytes()[:kept])
    message = driver.refuse(DEMO, "--plugins=.")
    assert "dsp.so: not a shared library" in message and "cut short" in message


def test_a_stripped_plugin_loads(driver):
    call("strip", "--strip-all", PLUGIN, "-o", driver.folder / "dsp.so")
    flags = driver.spec("ACME", {"CONV_2D": 0.001}, plugin="dsp")
    assert "ACME" in driver.show("devices", "--plugins=.", *flags)
    assert driver.compile(DEMO, "--plugins=.", *flags).plan["devices"][0]["name"] == "ACME"
