"""/init load with a spreadsheet: a roster, or a table of the system's own, such as a deck."""

from functools import partial

from rules import limits
from rules.commands import Add, LoadTable
from rules.moves.arrivals import add_with_stats, announce
from rules.refusal import Refusal
from rules.registry import all_systems
from rules.state import Combatant
from rules.stats import yes_or_no
from rules.system import AnySystem
from rules.tables import Row, blaming, find_header, read_rows
from rules.text import listed, whole_number

_COLUMNS = ("name", "count", "group", "hidden")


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
    rows = read_rows(command.rows, roster_column, f"A roster's columns can be {listed(columns, most=len(columns))}.")
    announce(game, [who for row in rows for who in _add_row(game, row)])


def _column(system: type[AnySystem], heading: str) -> str | None:
    stat = system.sheet().find(heading)
    return heading if heading in _COLUMNS else stat.field if stat else None


def _add_row(game: AnySystem, row: Row) -> list[Combatant]:
    cells = dict(row.cells)
    name, count, group, hidden = (cells.pop(column, "") for column in _COLUMNS)
    with blaming(f"Row {row.line}" + (name and f" ({name[: limits.NAME]})")):
        stats = {field: game.sheet().stats[field].read(cell.casefold()) for field, cell in cells.items()}
        copies = whole_number(count or 1, "Count", 1, limits.COMBATANTS)
        return add_with_stats(game, Add(name, "", copies, group, yes_or_no(hidden or "no", "Hidden")), stats)
