"""A combatant in Pathfinder."""

from typing import Annotated

from rules.model import limits
from rules.model.state import Place, Tally
from rules.parts.d20.creature import Creature
from rules.reading.stats import Stat

DAMAGE_KINDS = (
    "acid", "bleed", "bludgeoning", "cold", "electricity", "fire", "force", "mental", "piercing", "poison",
    "slashing", "sonic", "spirit", "vitality", "void",
)  # fmt: skip

_BONUS = Stat("Added to the initiative roll.", "perception", "7", least=-limits.NUMBER)


def _save(name: str, alias: str = "") -> Stat:
    return Stat(f"The bonus to {name} saves.", alias, least=-limits.NUMBER)


class Character(Creature):
    bonus: Annotated[int | None, _BONUS] = None
    fortitude: Annotated[int | None, _save("Fortitude", "fort")] = None
    reflex: Annotated[int | None, _save("Reflex", "ref")] = None
    will: Annotated[int | None, _save("Will")] = None
    wounded: Annotated[int, Stat("It rises whenever dying ends. `/init edit stats:wounded 0` clears it.")] = 0

    dying: Tally = 0
    attacks_made: Tally = 0  # in this turn
    place: Place = []  # once she has moved in the order: the score that she moved to, and her precedence there

    @property
    def is_delaying(self) -> bool:
        return self.holding and not self.readied
