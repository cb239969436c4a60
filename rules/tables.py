"""Finding the header and the rows in a spreadsheet's cells."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rules.commands import Table
from rules.refusal import Refusal
from rules.text import quoted

ColumnFor = Callable[[str], str | None]
"""Gives a heading's standard name, if it is known."""

_TITLE_ROWS = 20


class Row(NamedTuple):
    line: int
    cells: dict[str, str]


def heading(cell: str) -> str:
    return " ".join(cell.casefold().replace("_", " ").replace("-", " ").strip().strip("\ufeff:*").split())


def find_header(table: Table, column_for: ColumnFor) -> tuple[int, int]:
    """How many known headings the likeliest header row has, and its line. Anything above it is a title."""
    rows = list(table.items())[:_TITLE_ROWS]
    scores = ((sum(bool(cell and column_for(heading(cell))) for cell in row), line) for line, row in rows)
    return max(scores, key=lambda score: score[0], default=(0, 0))


def read_rows(table: Table, column_for: ColumnFor, known: str) -> list[Row]:
    """The rows below the header. `known` tells the user what the columns can be."""
    found, header = find_header(table, column_for)
    if not found:
        raise Refusal(f"I found no header row. {known} Nothing was loaded.")
    headings = [heading(cell) for cell in table[header]]
    with blaming(f"Row {header}"):
        columns = _columns(headings, column_for, known)
    rows = []
    for line, cells in table.items():
        if line > header and [heading(cell) for cell in cells] != headings:
            with blaming(f"Row {line}"):
                rows.append(Row(line, _by_column(cells, columns)))
    if not rows:
        raise Refusal("The file has a header, but no rows below it. Add some, and load it again.")
    return rows


def _columns(headings: list[str], column_for: ColumnFor, known: str) -> dict[int, str]:
    columns: dict[int, str] = {}
    for place, name in enumerate(headings):
        if column := column_for(name):
            if column in columns.values():
                raise Refusal(f"There are two columns for {name}. Keep one.")
            columns[place] = column
        elif name:
            raise Refusal(f"I don't know the column {quoted(name)}. {known}")
    return columns


def _by_column(cells: list[str], columns: dict[int, str]) -> dict[str, str]:
    filled = {place: cell.strip() for place, cell in enumerate(cells) if cell.strip()}
    for place in filled.keys() - columns.keys():
        raise Refusal(f"{quoted(filled[place])} is under no heading. Add one, or clear the cell.")
    return {columns[place]: cell for place, cell in filled.items()}


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Say where in the file a refusal arose."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal} Nothing was loaded.") from None
