"""Reading a roster or a monster sheet: a row for each NPC."""

from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import listed, quoted
from rules.moves.common.roster_columns import COLUMNS, lay_out
from rules.moves.common.roster_macros import MacrosReader
from rules.moves.common.roster_notes import what_was_not_read
from rules.play.system import System
from rules.reading.name_keys import is_blank
from rules.reading.rosters.headings import MACROS, NAME
from rules.reading.rosters.layout import Layout
from rules.reading.rosters.rows import odd_cells, stat_fields, stats_reader
from rules.reading.sheets import GivenTwice
from rules.reading.stats import Stats
from rules.reading.tables import Table, refuse_all

LONG_SHEET = 20  # rows


class Listing(NamedTuple):
    """One row. Its `cells` are those of the name, count, group and hidden columns, and are yet to be checked."""

    place: str  # for a refusal
    cells: dict[str, str]
    stats: Stats
    macros: str
    score: int | None  # the initiative that she has rolled already
    wounds: int  # the hit points that she has lost already


class Roster(NamedTuple):
    listings: list[Listing]
    notes: list[str]


def read_roster(system: System, table: Table, for_saving: bool = False, is_strict: bool = True) -> Roster:
    """`for_saving` passes over what only a fight has. Unless `is_strict`, a long sheet may have odd cells."""
    purposes = (NAME, MACROS) if for_saving else COLUMNS
    layout = lay_out(system, table, purposes)
    served = {field.purpose: field for field in layout.fields if field.purpose}
    wanted = {purpose: served[purpose] for purpose in purposes if purpose in served}
    for field in wanted.values():
        field.is_used = True
    if for_saving:
        layout.forget_the_fight()
    names = {line: name for line, name in served[NAME].cells.items() if not is_blank(name[: limits.TITLE])}
    lines = {line for field in (*wanted.values(), *stat_fields(layout)) for line in field.cells}
    is_lenient = not is_strict and len(names) >= LONG_SHEET
    if is_lenient and (nameless := sorted(lines - names.keys())):
        layout.notes.append(f"Rows that have no name were passed over: {listed(map(str, nameless))}.")
        lines &= names.keys()
    _set_odd_cells_aside(layout, lines, is_lenient)
    stats, macros = stats_reader(layout), MacrosReader(system, layout, is_lenient)
    listings, faults = [], []
    places = {line: _place(line, names) for line in sorted(lines)}
    for line, place in places.items():
        cells = {purpose: field.cells[line] for purpose, field in wanted.items() if line in field.cells}
        try:
            so_far = layout.scores.get(line), layout.wounds.get(line, 0)
            listings.append(Listing(place, cells, stats(line), macros.read(line), *so_far))
        except GivenTwice as clash:  # The fault is the header's, so once is enough.
            columns = listed(map(quoted, dict.fromkeys(clash.words)))
            raise Refusal(f"{place} has {clash.stat} twice, under {columns}. Keep one. Nothing was loaded.") from None
        except Refusal as fault:
            faults.append(f"{place}: {fault}")
    refuse_all(faults)
    if not listings:
        raise Refusal("The file has a header, but no names below it. Add some, and load it again.")
    return Roster(listings, [*layout.notes, *what_was_not_read(layout, macros, places, names)])


def _place(line: int, names: dict[int, str]) -> str:
    name = " ".join(names.get(line, "")[: limits.TITLE].split())
    return f"Row {line}, {quoted(name)}" if name else f"Row {line}"


def _set_odd_cells_aside(layout: Layout, lines: set[int], is_lenient: bool) -> None:
    """A column that is mostly odd is not what its heading suggests. Any odd cell that stays will refuse its row."""
    for field in stat_fields(layout):
        if not (is_lenient or field.is_a_guess):
            continue
        field.cells = {line: cell for line, cell in field.cells.items() if line in lines}
        odd = odd_cells(layout, field)
        if odd and 2 * len(odd) >= len(field.cells):
            layout.pass_over_for(field, field.cells[min(odd)])
        elif is_lenient:
            field.cells = {line: cell for line, cell in field.cells.items() if line not in odd}
