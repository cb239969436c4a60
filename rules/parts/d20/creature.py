"""A combatant in a d20 game."""

from typing import Annotated

from typing_extensions import TypeVar

from rules.model import limits
from rules.model.state import Combatant, Tally, Text
from rules.reading.stats import Flag, Stat

_HP = Stat(
    "Hit points. At 0 an NPC is out, and a player's combatant is dying.",
    example="24",
    least=1,
    most=limits.HIT_POINTS,
    title="Hit points",
)
_BONUS = Stat("Added to the initiative roll.", "init", "2", least=-limits.NUMBER, title="Initiative bonus")
_REACTS = Flag("A hit waits for your answer, in case you raise your AC against it.")


class Creature(Combatant):
    bonus: Annotated[int | None, _BONUS] = None
    ac: Annotated[int | None, Stat("Armor class.", example="15", title="AC")] = None
    hp: Annotated[int | None, _HP] = None
    reacts: Annotated[bool, _REACTS] = False

    damage: Tally = 0
    temp: Tally = 0
    turn_begun: bool = False  # her own turn has started, and what follows its end has yet to happen
    has_provoked: bool = False  # someone has attacked or jumped in as a reaction to that turn
    reaction_spent: bool = False
    readied: bool = False  # what she holds is a readied action
    trigger: Text = ""
    trigger_is_secret: bool = False  # she was hidden when she readied it
    raised_by: Tally = 0  # her AC, against a hit since her last turn
    dead: bool = False

    @property
    def is_at_zero(self) -> bool:
        return self.hp is not None and self.damage >= self.hp

    @property
    def is_unconscious(self) -> bool:
        """An NPC at 0 is out instead, or fights on if the GM says so."""
        return self.owner is not None and self.is_at_zero

    def after_resistances(self, amount: int, kind: str) -> int:
        return amount

    def added_by_weakness(self, amount: int, kind: str) -> int:
        """What a weakness adds to that sum."""
        return 0


D = TypeVar("D", bound=Creature, default=Creature)
