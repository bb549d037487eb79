"""Follows a hand-off as a runtime would."""

import json
from pathlib import Path

from runtime import Array, Model


class Partitioned:
    """Runs the first entry of a manifest, file after file."""

    def __init__(self, folder: Path, xnnpack: bool = True) -> None:
        manifest = json.loads((folder / "manifest.json").read_text())
        self.entry = manifest["entries"][0]
        self.models = [
            Model((folder / part["file"]).read_bytes(), xnnpack)
            for part in self.entry["partitions"]
        ]
        initial = manifest.get("initial_state")
        self.state = Model((folder / initial).read_bytes())() if initial else []

    def __call__(self, *inputs: Array) -> list[Array]:
        names = [end["tensor"] for end in self.entry["inputs"]] + [
            each["before"] for each in self.entry["state"]
        ]
        tensors = dict(zip(names, [*inputs, *self.state], strict=True))
        for part, model in zip(self.entry["partitions"], self.models, strict=True):
            tensors |= zip(
                part["outputs"], model(*(tensors[name] for name in part["inputs"])), strict=True
            )
        self.state = [tensors[each["after"]] for each in self.entry["state"]]
        return [tensors[end["tensor"]] for end in self.entry["outputs"]]
