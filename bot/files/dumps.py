"""Spreadsheets that a program made out of its records."""

import json
import re
from typing import Any

from rules import Table

_IN_A_LIST = re.compile(r"\w+/[0-9]{1,3}(?:/\w+){0,12}")

Path = list[str]


def with_labels_as_header(table: Table) -> Table:
    """Every cell may have its heading, as in `Name:Wolf,AC:13`. The header then comes before row 1."""
    labels = [cell.partition(":")[0] + ":" for cell in next(iter(table.values()), [])]
    if len(labels) < 2 or not all(_is_labelled(row, labels) for row in table.values()):
        return table
    return {0: labels} | {line: list(map(str.removeprefix, row, labels)) for line, row in table.items()}


def _is_labelled(row: list[str], labels: list[str]) -> bool:
    return len(row) == len(labels) and all(map(str.startswith, row, labels))


def folded(table: Table) -> Table:
    """Flattened JSON has columns such as `actions/0/name` and `actions/1/name`. Each list gets one column again."""
    first, header = next(iter(table.items()), (0, []))
    paths = [cell.split("/") if _IN_A_LIST.fullmatch(cell) else [cell] for cell in header]
    lists = [*dict.fromkeys(path[0] for path in paths if path[1:2] == ["0"])]
    if not lists:
        return table
    in_lists = {place: path for place, path in enumerate(paths) if path[0] in lists and path[1:]}
    rows = {}
    for line, row in table.items():
        trees: dict[str, Any] = {}
        for place, path in in_lists.items():
            if place < len(row) and row[place]:
                _put(trees, path, row[place])
        cells = lists if line == first else [_as_cell([*trees.get(name, {}).values()]) for name in lists]
        rows[line] = [*cells, *(cell for place, cell in enumerate(row) if place not in in_lists)]
    return rows


def _put(tree: dict[str, Any], path: Path, cell: str) -> None:
    for key in path[:-1]:
        if not isinstance(tree.get(key), dict):
            tree[key] = {}
        tree = tree[key]
    tree[path[-1]] = cell


def _as_cell(items: list[Any]) -> str:
    return "; ".join(items) if all(isinstance(item, str) for item in items) else json.dumps(items, ensure_ascii=False)
