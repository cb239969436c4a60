"""Groups, whose members share one roll."""

from collections.abc import Sequence

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.state import Combatant
from rules.model.text import clean
from rules.play.game import Game
from rules.reading.spelling import name_key, read_name


def put_in_group(game: Game, members: Sequence[Combatant], group: str) -> None:
    """An empty name takes them out of any."""
    group = read_name(group, "A group's name") if clean(group, "A group's name", limits.NAME) else ""
    joining = set(members)
    others = (who for who in game.fight.combatants if who.group and who not in joining)
    first = next((who for who in others if name_key(who.group) == name_key(group)), None) if group else None
    for who in members:
        who.group = first.group if first else group
        if group:  # with one roll-off, they keep the order in which they were added
            who.roll_off = (first or members[0]).roll_off
    require_alike(game, members)


def require_alike(game: Game, members: Sequence[Combatant]) -> None:
    """Refuse if any of these differs from the rest of her group in the stats for their roll."""
    group_key = game.system.initiative.group_key
    for group in dict.fromkeys(who.group for who in members if who.group):
        mates = [who for who in game.fight.combatants if who.group == group]
        if any(group_key(mate) != group_key(mates[0]) for mate in mates):
            name = next(who.name for who in members if who.group == group)
            raise Refusal(
                f"The group {group} shares one roll, so {name} needs the same stats for it as the others. "
                "Edit the whole group by its name, or keep this one out of it (the GM's /init edit group:none)."
            )
