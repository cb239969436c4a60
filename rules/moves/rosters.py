"""/init load with a spreadsheet: a roster, or a table of the system's own, such as a deck."""

import re
from functools import partial
from typing import Annotated

from rules.model import limits
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant
from rules.model.text import listed, quoted, whole_number
from rules.moves.arrivals import Add
from rules.moves.common.command import Command
from rules.moves.common.options import Option
from rules.parts.optional import TableReader
from rules.play.game import Game
from rules.play.naming import tell_of_crowd
from rules.play.system import System
from rules.reading.stats import NO, YES, yes_or_no
from rules.reading.tables import Row, Table, blaming, find_header, read_rows
from rules.systems import all_systems

_COLUMNS = ("name", "count", "group", "hidden", "macros")
_OTHER_HEADINGS = {"weapons": "macros"}
_STAT = re.compile("|".join(["[+−-]?[0-9.,]+", "[0-9]?d[0-9]+", *YES, *NO]), re.IGNORECASE)


class LoadTable(Command):
    rows: Annotated[Table, Option("The cells of a spreadsheet")] = {}

    def check(self, game: Game) -> Apply:
        game.viewer.require_gm("load a file")
        roster_column = partial(_column, game.system)
        roster_headings, _ = find_header(self.rows, roster_column)
        for system in all_systems().values():
            reader = system.part(TableReader)
            if reader and find_header(self.rows, dict.fromkeys(reader.columns, system.id).get)[0] > roster_headings:
                if system.id != game.system.id:
                    raise Refusal(
                        f"That file is for {system.title}, and this fight is {game.system.title}. Load a roster."
                    )
                return reader.check_table(game, self.rows)
        return self._check_roster(game)

    def _check_roster(self, game: Game) -> Apply:
        columns = [*_COLUMNS, *(stat.name for stat in game.system.sheet.stats.values())]
        known = f"A roster's columns can be {listed(columns, most=len(columns))}."
        rows = read_rows(self.rows, partial(_column, game.system), known, texts=("name", "group", "macros"))
        if not any("name" in row.cells for row in rows):
            raise Refusal("A roster needs a column headed name, with a name in each row. Nothing was loaded.")
        remarks = _remarks(rows, known)

        def load() -> None:
            tell_of_crowd(game, [who for row in rows for who in _add_row(game, row)], "join")
            if remarks:
                game.story.tell_caller(f"Not read from the roster: {listed(map(quoted, remarks))}.")

        return load


def known_column(heading: str) -> str | None:
    """The heading, if some system knows it."""
    for system in all_systems().values():
        reader = system.part(TableReader)
        if _column(system, heading) or (reader and heading in reader.columns):
            return heading
    return None


def _column(system: System, heading: str) -> str | None:
    if heading in _COLUMNS or heading in _OTHER_HEADINGS:
        return _OTHER_HEADINGS.get(heading, heading)
    stat = system.sheet.find(heading)
    return stat.field if stat else None


def _remarks(rows: list[Row], known: str) -> list[str]:
    """The columns that are the GM's own notes. One that is full of values is more likely a misspelt stat."""
    headings = list(dict.fromkeys(heading for row in rows for heading in row.others))
    for heading in headings:
        if all(_STAT.fullmatch(row.others.get(heading, "0")) for row in rows):
            raise Refusal(f"I don't know the column {quoted(heading)}. Rename or delete it. {known}")
    return headings


def _add_row(game: Game, row: Row) -> list[Combatant]:
    cells = dict(row.cells)
    name, count, group, hidden, macros = (cells.pop(column, "") for column in _COLUMNS)
    group, macros = ("" if cell.casefold() in ("none", "n/a") else cell for cell in (group, macros))
    with blaming(f"Row {row.line}, {quoted(' '.join(name.split()))}" if name else f"Row {row.line}"):
        stats = {field: game.system.sheet.stats[field].read(cell.casefold()) for field, cell in cells.items()}
        copies = whole_number(count or 1, "Count", 1, limits.COMBATANTS)
        return Add(name, "", copies, group, yes_or_no(hidden or "no", "Hidden"), macros=macros).create(game, stats)
