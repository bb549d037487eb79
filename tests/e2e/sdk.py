"""Builds projects against an installed SDK, as a vendor does."""

import subprocess
from pathlib import Path


def call(*command: object, cwd: Path | None = None) -> str:
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build_project(source: Path, build: Path, **settings: object) -> Path:
    """Gives the folder of its plugins."""
    flags = [f"-D{name}={value}" for name, value in settings.items()]
    call("cmake", "-S", source, "-B", build, "-GNinja", *flags)
    call("cmake", "--build", build)
    return build / "plugins"
