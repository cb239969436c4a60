"""A Novus combatant, and the harm that lasts: bleeding and stun."""

from typing import Annotated, Literal, cast

from rules.kit.declarations import Declarations, Declarer
from rules.model import limits
from rules.model.text import counted
from rules.reading.stats import Flag, Stat
from rules.state import HitPoints, Record

Stun = Literal["staggered", "stunned", "dazed"]
STUNS: tuple[Stun, ...] = ("staggered", "stunned", "dazed")  # in the order that they run


class Planned(Record, array_like=True):
    action: str
    part: Literal[0, 1]  # the pass that it resolves in
    resolved: bool = False


class Hero(Declarer):
    initiative: Annotated[int, Stat("The bonus.", "init", "4", required=True, least=-limits.NUMBER)] = 0
    hp: HitPoints = None
    haste: Annotated[bool, Flag("One more Half, and no limit on attacks and castings if one of them is Full.")] = False
    actions: list[Planned] = []
    rerolls: bool = False
    bleed: int = 0
    stun: Stun | None = None  # the kind that applies this round
    stuns: dict[Stun, int] = {}  # rounds left of each kind, this one included


class Harm(Declarations[Hero]):
    harm_kinds = ("hits", "bleed", "dazed", "stunned", "staggered")

    def hurt(self, who: Hero, amount: int, kind: str) -> None:
        if kind == "hits":
            super().hurt(who, amount, kind)
        elif kind == "bleed":
            who.bleed += amount
            self.tell_details(who, f"{who.name} bleeds {who.bleed} a round.", f"{who.name} is hit.")
            if self.fight.phase != "acting" and self.fight.round > 1:  # it belongs to the round just ended
                self._bleed(who, amount)
        else:
            stun = cast(Stun, kind)
            who.stuns[stun] = who.stuns.get(stun, 0) + amount
            later = ", from next round" if self.fight.phase == "acting" else ""
            self.tell(who, f"{who.name} is {kind} for {counted(amount, 'round')}{later}.")
            if self.fight.phase != "acting":
                _apply_stun(who)

    def heal(self, who: Hero, amount: int, kind: str) -> None:
        if kind == "hits":
            super().heal(who, amount, kind)
        elif kind == "bleed":
            who.bleed = max(0, who.bleed - amount)
            self.tell_details(who, f"{who.name} bleeds {who.bleed} a round.", f"{who.name} is healed.")
        else:
            left = _shorten(who, cast(Stun, kind), amount)
            self.tell(
                who,
                f"{who.name} is {kind} for {counted(left, 'round')}." if left else f"{who.name} is no longer {kind}.",
            )
            if self.fight.phase != "acting":
                _apply_stun(who)
            elif who.stun not in who.stuns:
                who.stun = None

    def _bleed(self, who: Hero, hits: int) -> None:
        who.damage += hits
        who.spoil_queue()
        self.tell_details(who, f"{who.name} bleeds for {hits}.")

    def end_round(self) -> None:
        """Upkeep."""
        for who in self.fight.combatants:
            if who.bleed:
                with self.changing(who):
                    self._bleed(who, who.bleed)
            if who.stun:
                _shorten(who, who.stun, 1)
            if who.stun or who.stuns:
                _apply_stun(who)
        super().end_round()


def _apply_stun(who: Hero) -> None:
    who.stun = next((stun for stun in STUNS if stun in who.stuns), None)


def _shorten(who: Hero, stun: Stun, rounds: int) -> int:
    left = max(0, who.stuns.pop(stun, 0) - rounds)
    if left:
        who.stuns[stun] = left
    return left
