"""Bringing combatants into a fight: by joining, or by the GM's hand."""

from typing import Any

from rules.commands import Add, Join
from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, clean_name, listed, whole_number
from rules.names import claim, find_one, numbered, tell_of
from rules.reading.stats import Stats
from rules.state import Combatant
from rules.system import AnySystem

_LOTS = 10_000


def complete_stats(system: type[AnySystem], stats: Stats) -> Stats:
    """The stats, if they are enough for a combatant and go together."""
    if missing := system.missing_stats(stats):
        raise Refusal(f"The stats lack {listed(missing)}. For example: {system.sheet().example}")
    system.check_stats(system.combatant(0, "", **stats))  # type: ignore[arg-type]
    return stats


def join(game: AnySystem, command: Join) -> None:
    stats = complete_stats(type(game), game.sheet().read(command.stats))
    _require_room(game, 1)
    master = _master(game, command.master)
    who = _create(game, clean_name(command.name), stats, owner=game.seat)
    game.tell(who, f"{who.name} joins the fight.")
    if master:
        game.bind(who, master)


def add(game: AnySystem, command: Add) -> None:
    if not game.is_gm:
        raise Refusal("Only a GM can add NPCs. /init join adds a combatant of your own.")
    master = _master(game, command.master)
    added = add_with_stats(game, command, game.sheet().read(command.stats))
    tell_of(game, added, "join")
    for who in added if master else ():
        game.bind(who, master)


def add_with_stats(game: AnySystem, command: Add, stats: Stats) -> list[Combatant]:
    complete_stats(type(game), stats)
    _require_room(game, whole_number(command.count, "Count", 1, limits.COMBATANTS))
    owner = game.owner_for(command.player)
    game.discreet |= owner is None or command.hidden
    names = numbered(game, clean_name(command.name), command.count, command.hidden)
    added = [_create(game, name, stats, owner=owner, hidden=command.hidden) for name in names]
    for who in added:
        enrol(game, who, command.group)
    return added


def _require_room(game: AnySystem, count: int) -> None:
    if len(game.fight.combatants) + count > limits.COMBATANTS:
        raise Refusal(f"A fight can have at most {limits.COMBATANTS} combatants. Make room with /init remove.")


def _create(game: AnySystem, name: str, stats: Stats, **fields: Any) -> Combatant:
    claim(game, name, fields.get("hidden", False))
    # The roll-off is not a roll that anyone could want to repeat, so it doesn't bar an undo.
    who = game.combatant(game.new_id(), name, lot=game.call.dice(_LOTS), **fields, **stats)  # type: ignore[arg-type]
    who.out = game.is_down(who)
    game.fight.combatants.append(who)
    game.who[who.id] = who
    return who


def enrol(game: AnySystem, who: Combatant, group: str) -> None:
    who.group = clean(group, "A group's name", limits.NAME)
    if mate := group_mate(game, who):
        who.group, who.lot = mate.group, mate.lot
        require_alike(game, who)


def group_mate(game: AnySystem, who: Combatant) -> Combatant | None:
    key = who.group.casefold()
    others = (other for other in game.fight.combatants if other is not who and other.group.casefold() == key)
    return next(others, None) if key else None


def require_alike(game: AnySystem, who: Combatant) -> None:
    mates = (mate for mate in game.fight.combatants if who.group and mate.group == who.group)
    if any(game.group_key(mate) != game.group_key(who) for mate in mates):
        raise Refusal(
            f"The group {who.group} shares one roll, so {who.name} needs the same stats for it as the others. "
            "Edit the whole group by its name, or keep this one out of it (the GM's /init edit group:none)."
        )


def _master(game: AnySystem, name: str) -> Combatant | None:
    master = find_one(game, name) if name.strip() else None
    if master and not game.owns(master):
        raise Refusal(f"{master.name} can't be the master. Name another combatant of your own.")
    return master
