"""Every builtin operator, with options that are not the defaults, through each format."""

import re

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema
from conftest import ROOT
from models import OP_NAMES, Graph, Op, Storage, as_data, decode, make

TABLE = (ROOT / "core/ir/OperatorTable.cpp").read_text()
ROWS = {
    name: (operands, results, options)
    for name, operands, results, options in re.findall(r'\{(\w+), "(.*?)", (\w+),\s+"(\w*)"', TABLE)
}
SCHEMA = re.sub(r"//.*", "", (ROOT / "sdk/schema/tflite.fbs").read_text())
FIELDS = {
    name: re.findall(r"(\w+): (\[?\w+\]?)(?: = (\S+?))?(?: \((.*?)\))?;", body)
    for name, body in re.findall(r"table (\w+) \{(.*?)\}", SCHEMA, re.S)
}
LISTS = {
    name: body.replace(",", " ").split()
    for name, body in re.findall(r"(?:enum|union) (\w+)[^{]*\{(.*?)\}", SCHEMA, re.S)
}


def camel(name):
    return re.sub(r"_(.)", lambda match: match[1].upper(), name)


def test_the_schema_has_the_tables_and_enums_of_the_bindings():
    classes = {name: kind for name, kind in vars(schema).items() if isinstance(kind, type)}
    assert FIELDS.keys() == {name for name, kind in classes.items() if hasattr(kind, "GetRootAs")}
    for name, members in LISTS.items():
        theirs = {k: v for k, v in vars(classes[name]).items() if not k.startswith("_")}
        first = 0 if members[0] in theirs and theirs[members[0]] == 0 else 1
        assert {member: first + i for i, member in enumerate(members)} | (
            {"NONE": 0} if first else {}
        ) == theirs
    for name, fields in FIELDS.items():
        ours = [camel(field) for field, _, _, notes in fields if notes != "deprecated"]
        unions = [field + "Type" for field in ours]
        assert ours == [field for field in vars(make(name)) if field not in unions]


def test_every_operator_and_options_table_has_a_row():
    assert list(ROWS) == list(OP_NAMES.values())
    used = {options + "Options" for _, _, options in ROWS.values() if options}
    assert used == {*LISTS["BuiltinOptions"], *LISTS["BuiltinOptions2"]}


def unusual_value(position, kind, default, notes):
    if kind.startswith("["):
        return [1, 1] if "subgraph" in notes else [unusual_value(position, kind[1:-1], "", "")] * 2
    if "subgraph" in notes:
        return 1 + position % 2
    if "of_result" in notes:
        return Storage.INT64
    if kind in LISTS:
        return len(LISTS[kind]) - 1
    wide = {"long": 2**40 + position, "ubyte": 200, "float": 0.375 + position, "string": 'a"b'}
    return {**wide, "bool": default != "true"}.get(kind, 3 + position)


@pytest.mark.parametrize("name", [name for name in ROWS if not name.startswith("PLACEHOLDER")])
def test_an_operator_survives_flatbuffer_and_text(driver, name):
    operands, results, table = ROWS[name]
    options = None
    if table:
        fields = enumerate(FIELDS[table + "Options"])
        values = {
            camel(field): unusual_value(position, *rest)
            for position, (field, *rest) in fields
            if rest[2] != "deprecated"
        }
        options = make(table + "Options", **values)
    graph = Graph()
    inputs = [graph.input([2, 3]) for _ in operands.rstrip("*")]
    outputs = [
        graph.tensor([2, 3], np.int64) for _ in range(2 if results == "any" else int(results))
    ]
    custom = {"custom": "Mine", "customOptions": [0, 255, 7]} if name == "CUSTOM" else {}
    graph.add(getattr(Op, name), inputs, outputs, options, version=20, **custom)
    for _ in range(2):
        callee = Graph(graph)
        callee.finish(callee.input([2, 3]))
    original = graph.finish(*outputs)

    direct = driver.copy(original)
    assert driver.copy(driver.text(original)) == direct
    before, after = decode(original), decode(direct)
    assert as_data(after.operatorCodes) == as_data(before.operatorCodes)
    assert as_data(after.subgraphs[0].operators) == as_data(before.subgraphs[0].operators)
    assert as_data(after.subgraphs[0].tensors) == as_data(before.subgraphs[0].tensors)
