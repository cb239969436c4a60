"""Finding the header and the columns in a spreadsheet's cells."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, zip_longest
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import counted, quoted

Table = dict[int, list[str]]
"""The cells of a spreadsheet's rows that are not blank, by row number."""

ColumnFor = Callable[[str], str | None]
"""Gives a heading's standard name, if it is known."""

TITLE_ROWS = 20
_FEWEST_SIDEWAYS = 2  # So many names may look like headings by chance.
_FAULTS_NAMED = 8
_LONGEST_CELL = 2 * limits.MACRO_LIST  # Only prose can be so long and not be refused.
_BLANK = re.compile(r"[\s`:–—-]*")  # a dash for "nothing", or the rule and fence of a table copied from a chat
# Not 1.000, which is a thousand to some.
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}([.,][0-9]{1,2})?(e[+-]?[0-9]{1,2})?", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"[_-]|(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_A_FIGURE = re.compile(r"[+-]?[0-9][0-9.,/d +-]*(?:\(.*)?")
_TOTALS = ("total", "totals", "sum", "grand total")


class Column(NamedTuple):
    heading: str
    cells: dict[int, str]  # those that are not blank, by row number


def heading(cell: str) -> str:
    """In lower case, and in words: `hit points`, for `Hit_Points:` and `hitPoints`."""
    spaced = _BETWEEN_WORDS.sub(" ", cell[: limits.TITLE])
    return " ".join(spaced.casefold().strip().strip("\ufeff:*").split())


def find_header(table: Table, column_for: ColumnFor) -> tuple[int, int]:
    """How many known headings the likeliest header row has, and its line. Anything above it is a title."""
    rows = islice(table.items(), TITLE_ROWS)
    scores = ((_known_headings(row, column_for), line) for line, row in rows)
    return max(scores, key=lambda score: score[0], default=(0, 0))


def _known_headings(row: list[str], column_for: ColumnFor) -> int:
    """A row with as many figures is a creature's, and has such words by chance. Columns may be numbered, though."""
    known = len({column_for(heading(cell)) for cell in row if cell} - {None})
    figures = [cell.strip() for cell in row if known and _A_FIGURE.fullmatch(cell[: limits.TITLE].strip())]
    are_numbered = any(figures == [str(first + step) for step in range(len(figures))] for first in (0, 1))
    return known if known > len(figures) or are_numbered else 0


def upright(table: Table, column_for: ColumnFor) -> Table:
    """Turned about, if its headings run down its first column. What is then called a row is one of its columns."""
    first_column = {0: [row[0] for row in table.values()]}
    if find_header(first_column, column_for)[0] <= max(_FEWEST_SIDEWAYS, find_header(table, column_for)[0]):
        return table
    return dict(enumerate(map(list, zip_longest(*table.values(), fillvalue="")), 1))


def read_columns(table: Table, column_for: ColumnFor, known: str) -> list[Column]:
    """Without a row of totals, or the header again further down. `known` says what the columns can be."""
    found, header = find_header(table, column_for)
    if not found:
        raise Refusal(f"I found no header row with a heading that I know, in English. {known} Nothing was loaded.")
    headings = [heading(cell) for cell in table[header]]
    columns = [Column(name or f"column {place}", {}) for place, name in enumerate(headings, 1)]
    rows = {
        line: cells
        for line, cells in table.items()
        if line > header and not all(heading(cell) == name for cell, name in zip(cells, headings, strict=False))
    }
    _refuse_wide_rows(rows, len(columns))
    for line, cells in rows.items():
        for column, cell in zip(columns, cells, strict=False):
            if _has_content(cell):
                column.cells[line] = cell.strip()[:_LONGEST_CELL]
    _drop_totals(columns)
    if not any(column.cells for column in columns):
        raise Refusal("The file has a header, but no rows below it. Add some, and load it again.")
    return columns


def read_rows(table: Table, headings: Collection[str], known: str) -> dict[int, dict[str, str]]:
    """The cells under these headings, by row number. Other columns are left out."""
    columns = read_columns(table, lambda name: name if name in headings else None, known)
    wanted: dict[str, dict[int, str]] = {}
    for name, cells in columns:
        if name in wanted:
            raise Refusal(f"There are two columns for {quoted(name)}. Keep one. Nothing was loaded.")
        if name in headings:
            wanted[name] = cells
    lines = sorted({line for cells in wanted.values() for line in cells})
    return {line: {name: cells[line] for name, cells in wanted.items() if line in cells} for line in lines}


def _has_content(cell: str) -> bool:
    return bool(cell) and not _BLANK.fullmatch(cell)


def _refuse_wide_rows(rows: Table, width: int) -> None:
    """A cell beyond the header can't just be dropped, as a stray separator has probably moved those before it too."""
    strays = {line: cell for line, cells in rows.items() if (cell := next(filter(_has_content, cells[width:]), ""))}
    if not strays:
        return
    line, cell = next(iter(strays.items()))
    fault = f"Row {line}: {quoted(cell)} is under no heading."
    remedy = "Add one, or put quotes around a cell that has a separator in it."
    if len(strays) > 1:
        fault = f"{len(strays):,} of the {len(rows):,} rows have more cells than the header. {fault}"
        remedy = (
            "If a column lacks its heading, add it. If separators have split cells, put quotes around those. "
            "Or open the file as a spreadsheet, and delete the first column that is split and all to its right."
        )
    raise Refusal(f"{fault} {remedy} Nothing was loaded.")


def as_typed(cell: str) -> str:
    """A whole number without the format that a spreadsheet gave it: 4.0, 4,00 or 4E+00."""
    cell = unicodedata.normalize("NFKC", cell[: limits.STATS]).replace("−", "-").replace("–", "-")
    value = float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None
    if value is None or not value.is_integer():
        return cell
    return f"{int(value):+}" if cell.startswith("+") else str(int(value))


def _drop_totals(columns: list[Column]) -> None:
    """The last row is one of totals if it is labelled so, and has the sum of some column."""
    last = max((max(column.cells) for column in columns if column.cells), default=0)
    filled = [column.cells for column in columns if last in column.cells]
    if any(heading(cells[last]) in _TOTALS for cells in filled) and any(_adds_up([*one.values()]) for one in filled):
        for cells in filled:
            del cells[last]


def _adds_up(cells: list[str]) -> bool:
    *amounts, total = map(as_typed, cells)
    are_numbers = bool(amounts) and all(re.fullmatch("[+-]?[0-9]+", amount) for amount in amounts)
    return are_numbers and str(sum(map(int, amounts))) == total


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
