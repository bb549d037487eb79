"""Runs compiled models as an app would: through tac/runtime.h, or through the delegate."""

import ctypes as c
import os
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter, load_delegate
from runtime import Array, Model

BUILD = Path(os.environ.get("TAC_BUILD", Path(__file__).resolve().parents[2] / "build"))
TYPES = {0: "f4", 1: "f2", 2: "i4", 3: "u1", 4: "i8", 6: "?", 7: "i2", 9: "i1"}
CODES = {np.dtype(name): code for code, name in TYPES.items()}
SHAPE = c.POINTER(c.c_int64)


def struct(**fields: Any) -> Any:
    return type("Struct", (c.Structure,), {"_fields_": [("size", c.c_size_t), *fields.items()]})


def array_of(kind: Any) -> Any:
    return c.POINTER(c.POINTER(kind))


Buffer = struct(type=c.c_int32, shape=SHAPE, rank=c.c_size_t, data=c.c_void_p, bytes=c.c_size_t)
Options = struct(folders=c.c_char_p, threads=c.c_int32)
Port = struct(name=c.c_char_p, type=c.c_int32, shape=SHAPE, rank=c.c_size_t)
Partition = struct(device=c.c_char_p, fallback=c.c_char_p, ops=c.c_size_t, us=c.c_double)
Signature = struct(
    key=c.c_char_p,
    inputs=array_of(Port),
    input_count=c.c_size_t,
    outputs=array_of(Port),
    output_count=c.c_size_t,
    partitions=array_of(Partition),
    partition_count=c.c_size_t,
)


class Runtime(Model):
    def __init__(self, file: bytes, folders: Path | None = None) -> None:
        self.api, self.handle = c.CDLL(f"{BUILD}/lib/libtac_runtime.so"), c.c_void_p()
        self.api.tacLastError.restype = c.c_char_p
        self.api.tacRuntimeGetSignature.restype = c.POINTER(Signature)
        options = Options(c.sizeof(Options), folders and str(folders).encode())
        size = c.c_size_t(len(file))
        self.check(self.api.tacRuntimeCreate(file, size, c.byref(options), c.byref(self.handle)))

    def __del__(self) -> None:
        self.api.tacRuntimeDestroy(self.handle)

    def check(self, status: int) -> None:
        if status != 0:
            raise RuntimeError(self.api.tacLastError().decode(errors="replace"))

    def signature(self, index: int = 0) -> Any:
        return self.api.tacRuntimeGetSignature(self.handle, c.c_size_t(index))[0]

    def partitions(self) -> list[tuple[str, str]]:
        """The device of each, and why it runs on the host instead."""
        signature = self.signature()
        found = [each[0] for each in signature.partitions[: signature.partition_count]]
        return [(each.device.decode(), each.fallback.decode()) for each in found]

    def __call__(self, *given: Array, signature: int = 0) -> list[Array]:
        values = [np.asarray(value, order="C") for value in given]
        inputs = (c.POINTER(Buffer) * len(values))()
        for index, each in enumerate(values):
            shape = (c.c_int64 * each.ndim)(*each.shape)
            fields = CODES[each.dtype], shape, each.ndim, each.ctypes.data, each.nbytes
            inputs[index] = c.pointer(Buffer(c.sizeof(Buffer), *fields))
        outputs, count = array_of(Buffer)(), c.c_size_t()
        arguments = c.c_size_t(signature), inputs, c.c_size_t(len(values))
        self.check(
            self.api.tacRuntimeRun(self.handle, *arguments, c.byref(outputs), c.byref(count))
        )
        return [
            np.frombuffer(c.string_at(each.data, each.bytes), TYPES[each.type]).reshape(
                each.shape[: each.rank]
            )
            for each in (pointer[0] for pointer in outputs[: count.value])
        ]


class Delegated(Model):
    def __init__(self, file: bytes, **options: str) -> None:
        delegate = load_delegate(str(BUILD / "lib/libtac_delegate.so"), options)
        self.interpreter = Interpreter(model_content=file, experimental_delegates=[delegate])
        self.interpreter.allocate_tensors()
        self.inputs = self.interpreter.get_input_details()
