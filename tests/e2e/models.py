"""Builds and takes apart .tflite files with LiteRT's own Python bindings."""

from collections.abc import Sequence
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from numpy.typing import ArrayLike, DTypeLike

Op = schema.BuiltinOperator
Storage = schema.TensorType
OP_NAMES: dict[int, str] = {code: name for name, code in vars(Op).items() if name.isupper()}


def storage_of(dtype: DTypeLike) -> int:
    return int(getattr(Storage, np.dtype(dtype).name.upper()))


def make(table: str, **fields: Any) -> Any:
    """An object of the bindings, such as make("Conv2DOptions", strideW=1)."""
    made = getattr(schema, table + "T")()
    for name, value in fields.items():
        assert hasattr(made, name), f"{table} has no {name}"
        setattr(made, name, value)
    return made


def decode(file: bytes) -> Any:
    return schema.ModelT.InitFromPackedBuf(bytearray(file), 0)


def encode(model: Any) -> bytes:
    builder = flatbuffers.Builder(1024)
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


def op_names(file: bytes, subgraph: int = 0) -> list[str]:
    model = decode(file)
    codes = [max(code.builtinCode, code.deprecatedBuiltinCode) for code in model.operatorCodes]
    ops = model.subgraphs[subgraph].operators or []
    return [OP_NAMES.get(codes[op.opcodeIndex], "newer") for op in ops]


def as_data(value: Any) -> Any:
    """Any object of the bindings as dictionaries and lists, which compare by value."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, list):
        return [as_data(element) for element in value]
    if isinstance(value, str):
        return value.encode()
    if hasattr(value, "Pack"):
        return {name: as_data(field) for name, field in vars(value).items()}
    return value


class Graph:
    """One subgraph under construction. Tensors are their indices."""

    def __init__(self, parent: "Graph | None" = None) -> None:
        self.model: Any = (
            parent.model
            if parent
            else make("Model", version=3, buffers=[make("Buffer")], operatorCodes=[], subgraphs=[])
        )
        self.index = len(self.model.subgraphs)
        self.graph = make("SubGraph", tensors=[], inputs=[], outputs=[], operators=[])
        self.model.subgraphs.append(self.graph)

    def buffer(self, data: bytes) -> int:
        self.model.buffers.append(make("Buffer", data=np.frombuffer(data, np.uint8)))
        return len(self.model.buffers) - 1

    def tensor(self, shape: Sequence[int], dtype: DTypeLike = np.float32, **fields: Any) -> int:
        """A size of -1 is dynamic. `scale` and `zero` give quantization parameters."""
        if "scale" in fields:
            scales = np.atleast_1d(fields.pop("scale")).tolist()
            fields["quantization"] = make(
                "QuantizationParameters",
                scale=scales,
                zeroPoint=[int(fields.pop("zero", 0))] * len(scales),
                quantizedDimension=fields.pop("axis", 0),
            )
        defaults = {
            "name": f"t{len(self.graph.tensors)}",
            "shape": [abs(int(size)) for size in shape],
            "shapeSignature": list(shape) if -1 in shape else None,
            "type": storage_of(dtype),
            "hasRank": True,
        }
        self.graph.tensors.append(make("Tensor", **defaults | fields))
        return len(self.graph.tensors) - 1

    def input(self, shape: Sequence[int], dtype: DTypeLike = np.float32, **fields: Any) -> int:
        self.graph.inputs.append(self.tensor(shape, dtype, **fields))
        return int(self.graph.inputs[-1])

    def constant(self, values: ArrayLike, dtype: DTypeLike = np.float32, **fields: Any) -> int:
        array = np.asarray(values, dtype)
        return self.tensor(array.shape, dtype, buffer=self.buffer(array.tobytes()), **fields)

    def integers(self, values: ArrayLike) -> int:
        return self.constant(values, np.int32)

    def add(
        self, code: int, inputs: list[int], outputs: list[int], options: Any = None, **fields: Any
    ) -> None:
        entry = make(
            "OperatorCode",
            builtinCode=code,
            deprecatedBuiltinCode=min(code, 127),
            customCode=fields.pop("custom", None),
            version=fields.pop("version", 2 if code == Op.BROADCAST_TO else 1),
        )
        known = [vars(each) for each in self.model.operatorCodes]
        if vars(entry) not in known:
            self.model.operatorCodes.append(entry)
        table = type(options).__name__[:-1]
        if hasattr(schema.BuiltinOptions, table):
            fields |= {"builtinOptionsType": getattr(schema.BuiltinOptions, table)}
            fields |= {"builtinOptions": options}
        elif options:
            fields |= {"builtinOptions2Type": getattr(schema.BuiltinOptions2, table)}
            fields |= {"builtinOptions2": options}
        index = [*known, vars(entry)].index(vars(entry))
        self.graph.operators.append(
            make("Operator", opcodeIndex=index, inputs=inputs, outputs=outputs, **fields)
        )

    def op(
        self,
        code: int,
        inputs: list[int],
        shape: Sequence[int] | None = None,
        options: Any = None,
        **fields: Any,
    ) -> int:
        """An op with one result, shaped by default as its first operand."""
        like = self.graph.tensors[inputs[0]]
        own = (like.shapeSignature or like.shape) if shape is None else shape
        result = self.tensor(own, **fields)
        self.add(code, inputs, [result], options)
        return result

    def dense(
        self, source: int, weights: ArrayLike, bias: ArrayLike | None = None, **f: Any
    ) -> int:
        inputs = [source, self.constant(weights), -1 if bias is None else self.constant(bias)]
        like = self.graph.tensors[source]
        shape = [(like.shapeSignature or like.shape)[0], np.shape(weights)[0]]
        options = make("FullyConnectedOptions", fusedActivationFunction=f.pop("activation", 0))
        return self.op(Op.FULLY_CONNECTED, inputs, shape, options, **f)

    def metadata(self, name: str, content: bytes) -> None:
        entry = make("Metadata", name=name, buffer=self.buffer(content))
        self.model.metadata = [*(self.model.metadata or []), entry]

    def signature(self, key: str, inputs: dict[str, int], outputs: dict[str, int]) -> None:
        sides = [
            [make("TensorMap", name=name, tensorIndex=index) for name, index in side.items()]
            for side in (inputs, outputs)
        ]
        entry = make("SignatureDef", signatureKey=key, subgraphIndex=self.index)
        entry.inputs, entry.outputs = sides
        self.model.signatureDefs = [*(self.model.signatureDefs or []), entry]

    def finish(self, *outputs: int) -> bytes:
        self.graph.outputs = list(outputs)
        return encode(self.model)
