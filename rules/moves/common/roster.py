"""Reading a roster or a monster sheet: a row for each NPC."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Refusal, objection
from rules.model.text import clipped, listed, quoted
from rules.parts.optional import TableReader
from rules.play.system import System
from rules.reading.blocks import Entry
from rules.reading.headings import (
    ACTIONS,
    COUNT,
    GROUP,
    HIDDEN,
    MACROS,
    NAME,
    PURPOSES,
    WEAPONS,
    key_of,
    purposes_of,
)
from rules.reading.macros import write_macros
from rules.reading.slips import near_miss
from rules.reading.spelling import read_name
from rules.reading.stats import NO, YES, Stats
from rules.reading.tables import TITLE_ROWS, Row, Table, as_typed, find_header, read_rows, refuse_all
from rules.reading.terms import Rank, plain, squashed
from rules.systems import all_systems

_COLUMNS = (NAME, COUNT, GROUP, HIDDEN, MACROS)
_NOTHING = ("n/a", "na", "null", "none", "?", "unknown", "varies", "temp", "[]")
_MAY_MEAN_HIDDEN = re.compile("hid[de]|secret|visib|conceal|unseen|reveal")
_MOST_LISTED = 30


class Listing(NamedTuple):
    """One row. Its `cells` are those of the name, count, group and hidden columns, and are yet to be checked."""

    place: str  # for a refusal
    cells: dict[str, str]
    stats: Stats
    macros: str
    keys: set[str]  # of the columns that its stats and its actions came from


class Roster(NamedTuple):
    listings: list[Listing]
    notes: list[str]


def read_roster(system: System, table: Table, wanted: Collection[str] = _COLUMNS) -> Roster:
    """Columns for a purpose that is not `wanted` are passed over."""
    columns = [*_COLUMNS, *(stat.name for stat in system.sheet.stats.values())]
    known = f"A roster's columns can be {listed(columns, most=len(columns))}."
    headings, rows = read_rows(table, partial(key_of, system.sheet), known)
    purposes = purposes_of(system.sheet, headings)
    _refuse_slips(system, headings, purposes, rows)
    if NAME not in purposes:
        raise Refusal("A roster needs a column headed name, with a name in each row. Nothing was loaded.")
    if WEAPONS in purposes and not _holds_macros(system, [row.cells.get(purposes[WEAPONS], "") for row in rows]):
        del purposes[WEAPONS]
    if COUNT in purposes and _numbers_the_rows(purposes[COUNT], rows):
        del purposes[COUNT]
    listings, faults = [], []
    for row in rows:
        try:
            listings.append(_listing(system, row, purposes))
        except Refusal as fault:
            faults.append(f"{_place(row, purposes)}: {fault}")
    refuse_all(faults)
    used = {key for purpose, key in purposes.items() if purpose in (*wanted, WEAPONS)}
    return Roster(listings, _notes(system, headings, rows, used.union(*(listing.keys for listing in listings))))


def _listing(system: System, row: Row, purposes: dict[str, str]) -> Listing:
    cells = {purpose: row.cells[key] for purpose, key in purposes.items() if key in row.cells}
    cells = {purpose: cell for purpose, cell in cells.items() if purpose in (NAME, HIDDEN) or _says_something(cell)}
    stats, keys = system.sheet.read_entries(_entries(system, row, purposes.values()))
    if attacks := write_macros(system.wording.attacks(cells.pop(ACTIONS, ""))):
        keys.add(purposes[ACTIONS])
    macros = "; ".join(filter(None, [attacks, cells.pop(WEAPONS, ""), cells.pop(MACROS, "")]))
    return Listing(_place(row, purposes), cells, stats, macros, keys)


def _place(row: Row, purposes: dict[str, str]) -> str:
    name = " ".join(row.cells.get(purposes[NAME], "")[: limits.TITLE].split())
    return f"Row {row.line}, {quoted(name)}" if name else f"Row {row.line}"


def listed_names(table: Table) -> list[str]:
    """Those in a roster that is small enough for a fight. They can be looked up before its system is known."""
    header = table.get(find_header(table, known_column)[1], [])
    places = [place for place, cell in enumerate(header) if PURPOSES.get(squashed(cell)) == NAME]
    rows = list(table.values())[: limits.COMBATANTS + TITLE_ROWS]
    cells = {row[place].strip() for row in rows for place in places if place < len(row)}
    return sorted({read_name(cell) for cell in cells if len(cell) <= limits.TITLE and not objection(read_name, cell)})


def known_column(heading: str) -> str | None:
    """The heading, if some system reads such a column."""
    for system in all_systems().values():
        reader = system.part(TableReader)
        if key_of(system.sheet, heading) or (reader and heading in reader.columns):
            return heading
    return None


def _entries(system: System, row: Row, not_stats: Collection[str]) -> list[Entry]:
    terms = system.sheet.terms
    entries = (
        Entry(key, terms[key], plain(as_typed(cell)))
        for key, cell in row.cells.items()
        if key in terms and key not in not_stats and _says_something(cell)
    )
    return [_zero(system, entry) if entry.text == "0" else _starred(system, entry) for entry in entries]


def _starred(system: System, entry: Entry) -> Entry:
    """A lone * for hit points sends the reader to the book. In another column it may be a tick."""
    if entry.text != "*" or not entry.term.gives or not (hp := system.sheet.find("hp")):
        return entry
    return entry._replace(text="-") if hp.field in entry.term.gives("0") else entry


def _zero(system: System, entry: Entry) -> Entry:
    """Monster sheets often have 0 for "not listed": for hit points where none can be 0, or for an ordinary save."""
    hp, fields = system.sheet.find("hp"), entry.term.gives("0") if entry.term.gives else {}
    if hp and hp.least and hp.field in fields:
        return entry._replace(text="-")
    if fields and all(field in system.wording.guessed_together for field in fields):
        return entry._replace(term=replace(entry.term, rank=Rank.GUESSED))
    return entry


def _says_something(cell: str) -> bool:
    return cell.casefold() not in _NOTHING


def _numbers_the_rows(key: str, rows: list[Row]) -> bool:
    """A column headed Number is a count, unless it holds codes or rises from row to row."""
    if key != "number":
        return False
    cells = [as_typed(row.cells.get(key, "")).strip("xX× ") for row in rows]
    if not all(cell.isdecimal() for cell in cells if cell):
        return True
    return len(cells) > 1 and all(cells) and all(int(cell) < int(below) for cell, below in pairwise(cells))


def _holds_macros(system: System, cells: Sequence[str]) -> bool:
    """A column of weapons may only name them. If most of its cells are macros, the others are mistakes."""
    filled = [cell for cell in cells if cell and _says_something(cell)][: limits.COMBATANTS]
    return 2 * sum(not objection(system.change_macros, {}, cell) for cell in filled) >= len(filled)


def _refuse_slips(system: System, headings: dict[str, str], purposes: Collection[str], rows: list[Row]) -> None:
    """Passing over a misspelt column would lose a stat unnoticed, or show the players someone who should be hidden."""
    terms = system.sheet.terms
    taken = [terms[key] for key in headings if key in terms]
    for place, term in enumerate(taken):
        if term.is_read and any(term is other for other in taken[:place]):
            twins = [quoted(heading) for key, heading in headings.items() if terms.get(key) is term]
            raise Refusal(f"The columns {listed(twins)} are for the same stat. Keep one. Nothing was loaded.")
    lacking = [key for key, purpose in PURPOSES.items() if purpose in _COLUMNS and purpose not in purposes]
    lacking += [word for term in terms.values() if term.is_read and term not in taken for word in term.words]
    for heading in dict.fromkeys(heading for row in rows for heading in row.others):
        key = squashed(heading)
        meant = None if key in _words_of_any_game() else near_miss(heading, dict.fromkeys(lacking))
        if _MAY_MEAN_HIDDEN.search(key) and all(row.others.get(heading, "").casefold() in YES | NO for row in rows):
            meant = HIDDEN if HIDDEN in lacking else None
        if meant:
            raise Refusal(
                f"I don't know the column {quoted(heading)}. If it is {quoted(meant)}, call it that. "
                "If not, rename or delete it. Nothing was loaded."
            )


@cache
def _words_of_any_game() -> set[str]:
    return {*PURPOSES, *(word for system in all_systems().values() for word in system.sheet.terms)}


def _notes(system: System, headings: dict[str, str], rows: list[Row], used: set[str]) -> list[str]:
    unused = {key for row in rows for key in (*row.cells, *row.others)} - used
    outranked = {
        entry.word
        for entry in _entries(system, rows[0], used)
        if entry.term.gives and entry.text != "-" and entry.term.gives(entry.text)
    }
    names = [
        quoted(clipped(heading, limits.NAME // 2)) + " (another column gives that stat)" * (key in outranked)
        for key, heading in headings.items()
        if key in unused
    ]
    return [f"Columns that were passed over: {listed(names, most=_MOST_LISTED)}."] if names else []
