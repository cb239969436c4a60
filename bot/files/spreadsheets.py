"""Spreadsheets that were saved as text, and the limits on any spreadsheet."""

import csv
import io
import re
from itertools import islice

from bot.files.dumps import folded, with_labels_as_header
from bot.files.stray_separators import with_strays_mended
from rules import LoadTable, Refusal, Table, find_header, known_column, limits

SEPARATORS = ",;\t|"
MOST_ROWS = limits.SAVED_NPCS + 100  # with room for titles and subheadings
MOST_COLUMNS = 1000
# These bound the time that a sheet takes to read. Attacks are the slowest part, and nearly every one has dice.
MOST_CELLS, MOST_CHARACTERS, MOST_DICE = (each * limits.SAVED_NPCS for each in (80, 1200, 12))
_DICE = re.compile(r"(?<![a-zA-Z])[dD][0-9]{1,3}\b")
_FILLER = SEPARATORS + " \r\n"  # all that blank rows and columns are made of
_SAMPLE = 1 << 15  # characters in which to look for the header
TOO_LARGE = (
    f"A spreadsheet can have at most {MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns, {MOST_CELLS:,} filled cells, "
    f"{MOST_CHARACTERS:,} characters and {MOST_DICE:,} rolls of dice. Delete what you don't need. Nothing was loaded."
)
_TOO_LONG = (
    f"A spreadsheet can have at most {MOST_ROWS:,} rows, as you can keep {limits.SAVED_NPCS:,} NPCs, and that one "
    "has more. Delete the rows that you don't need, or filter it and save the rest. Nothing was loaded."
)


def read_csv(text: str, notes: list[str]) -> LoadTable:
    """`notes` are what the caller should know of how the text was read."""
    filled = text.rstrip(_FILLER)
    text = filled + "".join(text[len(filled) : len(filled) + MOST_COLUMNS].splitlines()[:1])  # with its blank cells
    if len(text) - sum(map(text.count, _FILLER)) > MOST_CHARACTERS:
        raise Refusal(TOO_LARGE)
    separator, _ = _separator_in(text)
    try:
        rows = _unwrapped(_cells(f"{text}\n\0", separator), separator)
    except csv.Error:
        raise Refusal("That file has a cell far too long to read: a quote may be left open. Check it.") from None
    if len(rows) > MOST_ROWS + 1:
        raise Refusal(_TOO_LONG)
    # The reader lets an open quote swallow the rest, end mark included. Its strict mode would refuse `"Ace" Jones` too.
    line, last = rows.popitem()
    if last != ["\0"]:
        raise Refusal(f"Row {line} has a quote that is never closed. Close or remove it. Nothing was loaded.")
    table, changes = with_strays_mended(_unpadded(_within_limits(rows), separator), separator)
    return LoadTable(folded(with_labels_as_header(table)), [*notes, *changes])


def read_sheet(table: Table, notes: list[str]) -> LoadTable:
    """A workbook's sheet may be a CSV file that was opened with the wrong separator, and so has a row in each cell."""
    table = _within_limits(table)
    separator, known = _separator_in("\n".join(row[0] for row in table.values()))
    if known <= max(1, find_header(table, known_column)[0]):
        return LoadTable(folded(table), notes)
    wrong = _mistaken_for(separator)  # at which some rows have spilled into further cells
    lines = (wrong.join(table.get(line, [])).rstrip(wrong) for line in range(1, max(table) + 1))
    return read_csv("\n".join(lines), [*notes, "The sheet had all its columns in one, so I split them."])


def _unpadded(table: Table, separator: str) -> Table:
    """When such a sheet is saved as CSV again, each line ends in the wrong separator, to match the widest."""
    wrong = _mistaken_for(separator)
    header = table.get(find_header(table, known_column)[1], [""])
    if not header[-1].endswith(wrong):
        return table
    return {line: [*row[:-1], row[-1].rstrip(wrong)] for line, row in table.items()}


def _mistaken_for(separator: str) -> str:
    return ";" if separator == "," else ","


def _separator_in(text: str) -> tuple[str, int]:
    """The one that gives the most known headings, and how many."""
    known = {mark: find_header(_cells(text[:_SAMPLE], mark), known_column)[0] for mark in SEPARATORS}
    return max(known.items(), key=lambda pair: pair[1])


def _within_limits(table: Table) -> Table:
    """The table without any blank columns past the limit."""
    if len(table) > MOST_ROWS:
        raise Refusal(_TOO_LONG)
    cells = [cell for row in table.values() for cell in row if cell]
    if (
        len(cells) > MOST_CELLS
        or any(any(row[MOST_COLUMNS:]) for row in table.values())
        or sum(map(len, cells)) > MOST_CHARACTERS
        or len(_DICE.findall(" ".join(cells))) > MOST_DICE
    ):
        raise Refusal(TOO_LARGE)
    return {line: row[:MOST_COLUMNS] for line, row in table.items()}


def _unwrapped(table: Table, separator: str) -> Table:
    """Excel, when it expects another separator, takes a line for one cell, and saves it in quotes if it has any."""
    width = len(table.get(find_header(table, known_column)[1], []))
    wrapped = {line: row[0] for line, row in table.items() if len(row) == 1 and '"' in row[0] and "\n" not in row[0]}
    split = {line: _cells(cell, separator).get(1, []) for line, cell in wrapped.items()}
    return table | {line: row for line, row in split.items() if len(row) >= width > 1}


def _cells(text: str, separator: str) -> Table:
    """Up to just past the limits, so that the caller can tell when they are passed."""
    rows = enumerate(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True), 1)
    filled = islice(((line, row) for line, row in rows if any(row) and "".join(row).strip()), MOST_ROWS + 2)
    return {line: row[:MOST_COLUMNS] + ["…"] * any(row[MOST_COLUMNS:]) for line, row in filled}
