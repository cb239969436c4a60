"""Spreadsheets in the formats of Excel and LibreOffice."""

import io
import re
import zlib
from collections.abc import Iterator, Sequence
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bot.files.spreadsheets import MOST_ROWS, TOO_LARGE, read_sheet
from rules import LoadTable, Refusal, Table, likeness_to_a_roster, listed, quoted

MIB = 1 << 20
MOST_UNPACKED = 32 * MIB
MOST_SHEETS = 50
_MOST_PARTS = 2000
_MOST_AREA = 2_000_000  # cells from the first that is filled to the last, on all sheets together
_ZIP, _OLD_OR_LOCKED = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_OTHERS_NAMED = 3  # sheets
_OF_NPCS = re.compile(r"monster|npc|enem|creature|bestiary|villain|\bfoe", re.IGNORECASE)
_OF_THE_PARTY = re.compile(r"hero|party|player|\bpcs?\b", re.IGNORECASE)
_DAMAGED = (
    "That file is not a spreadsheet that I can open: it may be damaged, or have a password. "
    "Save it again as .xlsx, .ods or CSV."
)


def read_workbook(data: bytes) -> LoadTable | None:
    """The sheet whose header is most like a roster's. None for a file that is no workbook."""
    if data.startswith(_OLD_OR_LOCKED):
        raise Refusal("That is an old .xls file, or one with a password. Save it again as .xlsx, .ods or CSV.")
    if not data.startswith(_ZIP):
        return None
    _check_unpacked_size(data)
    sheets = {name: table for name, table in _sheets(data) if table}
    if not sheets:
        raise Refusal("That spreadsheet is empty. Give it a header row, and a row for each NPC.")
    name = max(sheets, key=lambda name: (likeness_to_a_roster(sheets[name]), _likeness_to_npcs(name)))
    others = listed((quoted(other) for other in sheets if other != name), "or", most=_OTHERS_NAMED)
    note = f"Of the file's sheets, only {quoted(name)} was read, not {others}. For another, hide the rest."
    return read_sheet(sheets[name], [note] if others else [])


def _likeness_to_npcs(name: str) -> int:
    """A party's sheet often has the same header as its enemies'."""
    return bool(_OF_NPCS.search(name)) - bool(_OF_THE_PARTY.search(name))


def _check_unpacked_size(data: bytes) -> None:
    """An archive's own list of sizes can lie, so each part is unpacked and counted, a little at a time."""
    left = MOST_UNPACKED
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            parts = archive.infolist()
            if len(parts) > _MOST_PARTS or any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
                raise Refusal(_DAMAGED)
            for part in parts:
                with archive.open(part) as stream:
                    while left >= 0 and (chunk := stream.read(MIB)):
                        left -= len(chunk)
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise Refusal(_DAMAGED) from None
    if left < 0:
        raise Refusal(f"That file unpacks to over {MOST_UNPACKED // MIB} MiB. Save just the one sheet, or use CSV.")


def _sheets(data: bytes) -> Iterator[tuple[str, Table]]:
    """The visible ones, each up to just past the limit on rows."""
    from python_calamine import CalamineError, SheetTypeEnum, SheetVisibleEnum, load_workbook  # for the worker only

    area = 0
    try:
        book = load_workbook(io.BytesIO(data))
        wanted = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        names = [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == wanted]
        for name in names[:MOST_SHEETS]:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            area += (sheet.total_height + 1) * (sheet.total_width + 1)
            if area > _MOST_AREA:
                raise Refusal(TOO_LARGE)
            table: Table = {}
            rows: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            for line, row in enumerate(rows, 1):
                if len(table) <= MOST_ROWS and any(cell != "" for cell in row):
                    table[line] = list(map(_as_text, row))
            yield name, table
    except CalamineError as error:
        raise Refusal(TOO_LARGE if "limit" in str(error) else _DAMAGED) from None


def _as_text(cell: object) -> str:
    """As it would be saved in a CSV file. An error, such as #REF!, stays one."""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return str(getattr(cell, "value", cell))
