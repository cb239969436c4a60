"""Finding the header and the rows in a spreadsheet's cells."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import counted, quoted

Table = dict[int, list[str]]
"""The cells of a spreadsheet's rows that are not blank, by row number."""

ColumnFor = Callable[[str], str | None]
"""Gives a heading's standard name, if it is known."""

TITLE_ROWS = 20
_FAULTS_NAMED = 8
_LONGEST_CELL = 2 * limits.MACRO_LIST  # Only prose can be so long and not be refused.
_BLANK = re.compile(r"[\s`:–—-]*")  # a dash for "nothing", or the rule and fence of a table copied from a chat
# Not 1.000, which is a thousand to some.
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}([.,][0-9]{1,2})?(e[+-]?[0-9]{1,2})?", re.IGNORECASE)
_TOTALS = ("total", "totals", "sum", "grand total")


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    others: dict[str, str]  # under headings that are not known


def heading(cell: str) -> str:
    return " ".join(
        cell[: limits.TITLE].casefold().replace("_", " ").replace("-", " ").strip().strip("\ufeff:*").split()
    )


def find_header(table: Table, column_for: ColumnFor) -> tuple[int, int]:
    """How many known headings the likeliest header row has, and its line. Anything above it is a title."""
    rows = list(table.items())[:TITLE_ROWS]
    scores = ((sum(bool(cell and column_for(heading(cell))) for cell in row), line) for line, row in rows)
    return max(scores, key=lambda score: score[0], default=(0, 0))


def read_rows(table: Table, column_for: ColumnFor, known: str) -> tuple[dict[str, str], list[Row]]:
    """The headings, by the keys that they have in a row, and the rows. `known` says what the columns can be."""
    found, header = find_header(table, column_for)
    if not found:
        raise Refusal(f"I found no header row. {known} Nothing was loaded.")
    headings = [heading(cell) for cell in table[header]]
    with blaming(f"Row {header}"):
        columns = _columns(headings, column_for)
    labels = [name or f"column {place}" for place, name in enumerate(headings, 1)]
    rows = []
    for line, cells in table.items():
        if line > header and not all(heading(cell) == name for cell, name in zip(cells, headings, strict=False)):
            with blaming(f"Row {line}"):
                rows.append(_row(line, cells, labels, columns))
    rows = [row for row in rows if row.cells]  # without a line of notes or a rule
    if not rows:
        raise Refusal("The file has a header, but no rows below it. Add some, and load it again.")
    named = {columns.get(place, label): label for place, label in enumerate(labels)}
    return named, rows[:-1] if _adds_up(rows[-1], rows[:-1]) else rows


def _columns(headings: list[str], column_for: ColumnFor) -> dict[int, str]:
    columns: dict[int, str] = {}
    for place, name in enumerate(headings):
        if column := column_for(name):
            if column in columns.values():
                raise Refusal(f"There are two columns for {quoted(name)}. Keep one.")
            columns[place] = column
    return columns


def _row(line: int, cells: list[str], headings: list[str], columns: dict[int, str]) -> Row:
    row = Row(line, {}, {})
    for place, cell in enumerate(cells):
        if not cell or _BLANK.fullmatch(cell):
            continue
        if place >= len(headings):  # A stray separator has probably moved the cells before it, too.
            raise Refusal(f"{quoted(cell)} is under no heading. Add one, or clear the cell.")
        if place in columns:
            row.cells[columns[place]] = cell.strip()[:_LONGEST_CELL]
        else:
            row.others[headings[place]] = cell.strip()
    return row


def as_typed(cell: str) -> str:
    """A whole number without the format that a spreadsheet gave it: 4.0, 4,00 or 4E+00."""
    cell = unicodedata.normalize("NFKC", cell[: limits.STATS]).replace("−", "-").replace("–", "-")
    value = float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None
    if value is None or not value.is_integer():
        return cell
    return f"{int(value):+}" if cell.startswith("+") else str(int(value))


def _adds_up(last: Row, rows: list[Row]) -> bool:
    """Whether it is a row of totals: labelled so, and with the sum of some column."""
    labelled = any(heading(cell) in _TOTALS for cell in (*last.cells.values(), *last.others.values()))
    return labelled and any(
        (cells := [as_typed(row.cells[column]) for row in rows if column in row.cells])
        and all(re.fullmatch("[+-]?[0-9]+", cell) for cell in cells)
        and str(sum(map(int, cells))) == as_typed(total)
        for column, total in last.cells.items()
    )


def refuse_all(faults: Sequence[str]) -> None:
    """Several are named at once, so that mending a long file doesn't take an upload for each."""
    if faults:
        more = [f"And {counted(left, 'more fault')}."] if (left := len(faults[_FAULTS_NAMED:])) else []
        raise Refusal(" ".join([*faults[:_FAULTS_NAMED], *more, "Nothing was loaded."]))


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Say where in the file a refusal arose."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal} Nothing was loaded.") from None
