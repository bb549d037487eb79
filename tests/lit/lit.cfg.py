# ruff: noqa: F821 (lit defines `config` and `lit_config`)
import os
import shlex
import sys

import lit.formats

build = lit_config.params["build"]
config.name = "tac"
config.suffixes = [".mlir"]
config.test_format = lit.formats.ShTest()
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(build, "tests", "lit")
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(build, "bin"), lit_config.params["llvm"], os.environ["PATH"]]
)
# A host on which each op takes 100 us, and a device with a few ops at 1 us. A move takes 20 us.
config.substitutions.append(("%devices", "device-specs=ACME,HOST spec=%S/acme.yaml,%S/host.yaml"))
# Prints its arguments as raw float32 samples.
floats = "import array, sys; array.array('f', map(float, sys.argv[1:])).tofile(sys.stdout.buffer)"
config.substitutions.append(("%floats", shlex.join([sys.executable, "-c", floats])))
