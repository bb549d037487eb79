import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
import yaml
from models import decode

from sdk import call

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("TAC_BUILD", ROOT / "build"))
CORPUS = Path(os.environ["TAC_CORPUS"]).resolve() if os.environ.get("TAC_CORPUS") else None
DEMO = ROOT / "examples/shapes/shapes.tflite"
DEMO_SAMPLES = ["--calibration", DEMO.with_name("calibration.npy")]
needs_corpus = pytest.mark.skipif(CORPUS is None, reason="TAC_CORPUS is not set")


def corpus_models(pattern="*"):
    paths = sorted(CORPUS.glob(f"models/{pattern}.tflite")) if CORPUS else [None]
    ids = [path.stem if path else "none" for path in paths]
    return lambda test: needs_corpus(pytest.mark.parametrize("path", paths, ids=ids)(test))


@dataclass
class Result:
    file: bytes
    plan: dict
    summary: str

    def column(self, key):
        return [op.get(key) for op in self.plan["ops"]]


class Driver:
    """Runs tac-driver in a scratch folder."""

    def __init__(self, folder):
        self.folder = folder

    def run(self, *arguments, **options):
        command = [BUILD / "bin/tac-driver", *map(str, arguments)]
        return subprocess.run(command, cwd=self.folder, capture_output=True, timeout=120, **options)

    def show(self, *arguments):
        """The output of a command that must succeed."""
        done = self.run(*arguments)
        assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
        return done.stdout.decode()

    def complain(self, *arguments, status=1):
        done = self.run(*arguments)
        assert done.returncode == status, done.stderr
        return done.stderr.decode(errors="replace")

    def data(self, *arguments):
        """What a command writes with --json."""
        self.show(*arguments, "--json", "data.json")
        return json.loads((self.folder / "data.json").read_text())

    def place(self, model):
        if isinstance(model, Path):
            return model
        name = "in.mlir" if isinstance(model, str) else "in.tflite"
        (self.folder / name).write_bytes(model.encode() if isinstance(model, str) else model)
        return name

    def compile(self, model, *flags, output="out.tflite"):
        """`model` is a path, the bytes of a .tflite file, or MLIR text."""
        done = self.run(self.place(model), "-o", output, "--plan", "plan.json", *flags)
        assert done.returncode == 0, done.stderr.decode(errors="replace")
        plan = json.loads((self.folder / "plan.json").read_text())
        warnings = [f"tac-driver: warning: {each}" for each in plan.get("warnings", [])]
        assert done.stderr.decode(errors="replace").splitlines() == warnings
        return Result(
            (self.folder / output).read_bytes(), plan, done.stdout.decode(errors="replace")
        )

    def copy(self, model, *flags):
        return self.compile(model, "--device-specs", "CPU", *flags).file

    def text(self, model, *flags):
        return self.compile(
            model, *(flags or ("--device-specs", "CPU")), output="out.mlir"
        ).file.decode()

    def refuse(self, model, *flags, status=1):
        """The message of a run that must fail and leave the folder as it was."""
        name = self.place(model)
        before = sorted(self.folder.rglob("*"))
        done = self.run(name, "-o", "refused.tflite", "--plan", "refused.json", *flags)
        assert done.returncode == status, done.stderr
        assert sorted(self.folder.rglob("*")) == before
        return done.stderr.decode(errors="replace")

    def spec(self, name, ops, **fields):
        """The flags that add a device. An op may be given as just its fixed cost."""
        rules = {
            op: rule if isinstance(rule, dict) else {"cost": {"fixed_us": rule}}
            for op, rule in ops.items()
        }
        links = {} if fields.get("host") else {"host": {"latency_us": 1}}
        spec = {"format": 1, "name": name, "links": links, "ops": rules} | fields
        (self.folder / f"{name}.yaml").write_text(yaml.safe_dump(spec))
        return ["--spec", f"{name}.yaml"]

    def slow_host_and(self, ops, **fields):
        """The flags for a host on which every op takes 1000 us, and a device named ACME."""
        host = self.spec("HOST", {"*": 1000}, host=True)
        return [*host, *self.spec("ACME", ops, **fields), "--device-specs", "ACME,HOST"]

    def planted(self, ops, fields=None, **options):
        """The flags for a device named ACME on PlantedPlugin.cpp, with these options."""
        spec = self.spec("ACME", ops, plugin="planted", options=options, **fields or {})
        return ["--plugins", BUILD / "lib/tac/planted", *spec]

    def samples(self, model, stacks, name="samples.npz"):
        """Saves one stack for each input under its tensor's name, and gives the file's name."""
        graph = decode(model).subgraphs[0]
        names = [graph.tensors[index].name.decode() for index in graph.inputs]
        np.savez(self.folder / name, **dict(zip(names, stacks, strict=True)))
        return name


@pytest.fixture
def driver(tmp_path):
    return Driver(tmp_path)


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """Where the product is installed."""
    folder = tmp_path_factory.mktemp("prefix")
    call("cmake", "--install", BUILD, "--prefix", folder)
    return folder
