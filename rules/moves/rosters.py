"""/init load with a spreadsheet: a roster, or a table of the system's own, such as a deck."""

import re
from functools import partial

from rules.commands import Add, LoadTable
from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import listed, quoted, whole_number
from rules.moves.arrivals import add_with_stats
from rules.names import tell_of
from rules.reading.stats import NO, YES, yes_or_no
from rules.reading.tables import Row, blaming, find_header, read_rows
from rules.registry import all_systems
from rules.state import Combatant
from rules.system import AnySystem

_COLUMNS = ("name", "count", "group", "hidden")
_STAT = re.compile("|".join(["[+−-]?[0-9.,]+", "[0-9]?d[0-9]+", *YES, *NO]), re.IGNORECASE)


def any_column(heading: str) -> str | None:
    """The heading, if some system knows it."""
    systems = all_systems().values()
    return heading if any(heading in system.table_columns or _column(system, heading) for system in systems) else None


def load_table(game: AnySystem, command: LoadTable) -> None:
    game.require_gm("load a file")
    game.discreet = True
    roster_column = partial(_column, type(game))
    as_roster = find_header(command.rows, roster_column)[0]
    for system in all_systems().values():
        if find_header(command.rows, dict.fromkeys(system.table_columns, system.id).get)[0] > as_roster:
            if system.id != game.id:
                raise Refusal(f"That file is for {system.title}, and this fight is {game.title}. Load a roster.")
            game.load_table(command.rows)
            return
    columns = [*_COLUMNS, *(stat.name for stat in game.sheet().stats.values())]
    known = f"A roster's columns can be {listed(columns, most=len(columns))}."
    rows = read_rows(command.rows, roster_column, known, texts=("name", "group"))
    if not any("name" in row.cells for row in rows):
        raise Refusal("A roster needs a column headed name, with a name in each row. Nothing was loaded.")
    remarks = _remarks(rows, known)
    tell_of(game, [who for row in rows for who in _add_row(game, row)], "join")
    if remarks:
        game.confide(None, f"Not read from the roster: {listed(map(quoted, remarks))}.")


def _remarks(rows: list[Row], known: str) -> list[str]:
    """The columns that are the GM's own notes. One full of values is more likely a misspelt stat."""
    headings = list(dict.fromkeys(heading for row in rows for heading in row.others))
    for heading in headings:
        if all(_STAT.fullmatch(row.others.get(heading, "0")) for row in rows):
            raise Refusal(f"I don't know the column {quoted(heading)}. Rename or delete it. {known}")
    return headings


def _column(system: type[AnySystem], heading: str) -> str | None:
    stat = system.sheet().find(heading)
    return heading if heading in _COLUMNS else stat.field if stat else None


def _add_row(game: AnySystem, row: Row) -> list[Combatant]:
    cells = dict(row.cells)
    name, count, group, hidden = (cells.pop(column, "") for column in _COLUMNS)
    group = "" if group.casefold() in ("none", "n/a") else group
    with blaming(f"Row {row.line}" + (name and f", {quoted(' '.join(name.split()))}")):
        stats = {field: game.sheet().stats[field].read(cell.casefold()) for field, cell in cells.items()}
        copies = whole_number(count or 1, "Count", 1, limits.COMBATANTS)
        return add_with_stats(game, Add(name, "", copies, group, yes_or_no(hidden or "no", "Hidden")), stats)
