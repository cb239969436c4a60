"""A Novus combatant."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from rules.model import limits
from rules.model.state import Record, Tally, Words
from rules.parts.hit_points import Hp
from rules.parts.plans import Declarer
from rules.reading.stats import Flag, Stat
from rules.systems.novus.actions import MOST_ACTIONS, Action, parse_action

Stun = Literal["staggered", "stunned", "dazed"]
STUNS: tuple[Stun, ...] = ("staggered", "stunned", "dazed")  # in the order that they run


class Planned(Record):
    text: Words
    part: Literal[0, 1]  # the pass that it resolves in
    resolved: bool = False

    @property
    def action(self) -> Action:
        return parse_action(self.text)


class Hero(Declarer):
    initiative: Annotated[int, Stat("The bonus.", "init", "4", required=True, least=-limits.NUMBER)] = 0
    hp: Hp = None
    haste: Annotated[
        bool, Flag("Gives one more Half action, and lifts the limit on attacks and castings if one of them is Full.")
    ] = False

    actions: Annotated[list[Planned], Meta(max_length=MOST_ACTIONS)] = []
    rerolls: bool = False
    damage: Tally = 0
    temp: Tally = 0
    bleed: Tally = 0
    stun: Stun | None = None  # the kind that applies this round
    stuns: dict[Stun, Tally] = {}  # rounds left of each kind, this one included

    def unresolved(self, part: int) -> list[Planned]:
        return [planned for planned in self.actions if planned.part == part and not planned.resolved]

    @property
    def is_defending(self) -> bool:
        return bool([planned for planned in self.actions if _defends(planned.text)])


@lru_cache(maxsize=256)  # Every row of a board asks.
def _defends(action: str) -> bool:
    return parse_action(action).defends
