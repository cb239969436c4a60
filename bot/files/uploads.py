"""What /init load was given: an export, or a spreadsheet."""

import csv
import io
from itertools import islice

from charset_normalizer import from_bytes

from bot.referee import LoadExport
from rules.commands import LoadTable, Table
from rules.moves.rosters import any_column
from rules.refusal import Refusal
from rules.tables import find_header

SEPARATORS = ",;\t|"
MOST_ROWS, MOST_COLUMNS = 1000, 100
_SAMPLE = 1 << 15  # characters in which to look for the header


def read_upload(data: bytes) -> LoadExport | LoadTable:
    # Left to choose among all encodings, the library garbles short Windows files.
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    text = str(decoded or "").lstrip("\ufeff")
    if "\0" in text or not text.strip():
        raise Refusal("That file is empty, or is not text. Save a spreadsheet as CSV, or use a fight's JSON export.")
    if text.lstrip().startswith("{"):
        return LoadExport(text)
    try:
        separator = max(SEPARATORS, key=lambda mark: find_header(_cells(text[:_SAMPLE], mark, 30), any_column)[0])
        rows = _cells(text, separator, MOST_ROWS + 1)
    except csv.Error:
        raise Refusal(
            "That file can't be read as CSV: a quote may be left open. Save it again from the spreadsheet."
        ) from None
    if len(rows) > MOST_ROWS or any(any(row[MOST_COLUMNS:]) for row in rows.values()):
        raise Refusal(
            f"A spreadsheet can have at most {MOST_ROWS} rows and {MOST_COLUMNS} columns. Nothing was loaded."
        )
    return LoadTable({line: row[:MOST_COLUMNS] for line, row in rows.items()})


def _cells(text: str, separator: str, most: int) -> Table:
    rows = enumerate(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True), 1)
    return dict(islice(((line, row) for line, row in rows if "".join(row).strip()), most))
