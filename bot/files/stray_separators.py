"""Mending a row in which a cell has a separator but no quotes around it, as in `Vampire, Bat Form,144,16`."""

import re
from collections import Counter
from collections.abc import Iterator

from rules import Refusal, Table, find_header, known_column, listed

_A_FIGURE = re.compile(r"\s*[+-]?[0-9]")
_FIGURE = "0"  # the look of any cell that starts with one
_MOST_STRAYS = 10  # in one row
_ROWS_TO_A_STRAY = 20  # A file that has more is broken in some other way.
_SHORT = 12  # characters of a cell that others in its column may share, such as a size


def with_strays_mended(table: Table, separator: str) -> tuple[Table, list[str]]:
    """The table, and a note of what was changed. A row is refused unless one way to join its cells fits best."""
    known, header_line = find_header(table, known_column)
    header = table.get(header_line, [])
    rows = {line: row for line, row in table.items() if line > header_line}
    crowded = {line: row for line, row in rows.items() if len(row) > len(header)}
    sound = [row for row in rows.values() if len(row) == len(header)]
    if not known or not sound or not 0 < len(crowded) <= max(1, len(rows) // _ROWS_TO_A_STRAY):
        return table, []
    looks = [Counter(map(_look, column)) for column in zip(*sound, strict=True)]
    read = [place for place, cell in enumerate(header) if known_column(cell.strip().casefold())]
    mended, doubtful = {}, []
    for line, row in crowded.items():
        ways = [(_misfits(way, looks), way) for way in _ways(row, len(header), separator)]
        fewest = min((misfits for misfits, _ in ways), default=(1, 0))
        best = [way for misfits, way in ways if misfits == fewest]
        if row[: len(header)] in best:  # It only ends in blank cells.
            continue
        if not fewest[0] and len({tuple(way[place] for place in read) for way in best}) == 1:
            mended[line] = best[0]
        else:
            doubtful.append(str(line))
    if doubtful:
        those = f"Row {doubtful[0]} has" if len(doubtful) == 1 else f"Rows {listed(doubtful)} have"
        raise Refusal(
            f"{those} more cells than the header, so one is under no heading. "
            "Put quotes around any cell that has a separator in it. Nothing was loaded."
        )
    joined = f"I joined cells that a stray separator had split, in {listed(f'row {line}' for line in mended)}."
    return table | mended, [joined] if mended else []


def _ways(row: list[str], width: int, separator: str) -> Iterator[list[str]]:
    """Each joins one run of cells. Only words are joined, as a figure too many could belong anywhere."""
    span = len(row) - width + 1
    if not any(row[width:]):
        yield row[:width]
    for start in range(width if span - 1 <= _MOST_STRAYS else 0):
        run = row[start : start + span]
        if all(re.search(r"[^\W\d]", cell) for cell in run):
            yield [*row[:start], f"{separator} ".join(run), *row[start + span :]]


def _look(cell: str) -> str:
    """What a cell may have in common with the rest of its column."""
    return _FIGURE if _A_FIGURE.match(cell) else cell.casefold() if len(cell) <= _SHORT else "…"


def _misfits(row: list[str], looks: list[Counter[str]]) -> tuple[int, int]:
    """How many cells are a figure among words or the reverse, and how many are like no other in their column."""
    out_of_place = unlike = 0
    for cell, column in zip(row, looks, strict=True):
        if cell:
            has_words = column.total() > column[_FIGURE] + column[""]
            out_of_place += not column[_FIGURE] if _look(cell) == _FIGURE else bool(column[_FIGURE] and not has_words)
            unlike += not column[_look(cell)]
    return out_of_place, unlike
