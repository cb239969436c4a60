"""A Future Imperfect combatant, and the fight that holds the deck."""

import re
from typing import Annotated, Generic

from rules.kit.declarations import NOTHING, Declarer
from rules.kit.turn_list import ListedFight
from rules.model.refusal import Refusal
from rules.model.text import number, quoted
from rules.reading.stats import Flag, Stat, Value
from rules.state import C, HitPoints
from rules.systems.future_imperfect.cards import QUARTILES, Card, split_skill
from rules.systems.future_imperfect.plans import Plan, parse_plan


class Skill(Stat):
    def read(self, text: str) -> Value:
        if not re.fullmatch("[1-5]?d(4|6|8|10|12)", text):
            raise Refusal(
                f"{self.name.capitalize()} is training 1 to 5 and a die from d4 to d12, as in 3d8, not {quoted(text)}."
            )
        return text.removeprefix("1")


class Crewmate(Declarer):
    reflex: Annotated[str, Skill("`d8` for training 1, `3d8` for training 3.", "ref", "2d8", required=True)] = ""
    hp: HitPoints = None
    quick_draw: Annotated[str, Skill("In the same form; Reflex unless given.")] = ""
    surprised: Annotated[bool, Flag("Surprised in the first round.")] = False
    missed: int = 0
    eased: int = 0  # what `missed` took off this round's targets
    failed: bool = False  # drew a CF
    targets: list[int] = []
    impulse: int = 0
    quartile: int = 0

    @property
    def declared(self) -> Plan:
        return parse_plan(self.plan or NOTHING)

    @property
    def skill(self) -> str:
        return self.quick_draw if self.quick_draw and self.declared.quick_draw else self.reflex

    @property
    def is_surprised(self) -> bool:
        return self.surprised or self.failed

    @property
    def defense(self) -> int:
        return split_skill(self.reflex)[0] // 2 - 1 if self.declared.defensive and not self.is_surprised else 0

    @property
    def quartiles_met(self) -> list[int]:
        met = [quartile for quartile, target in enumerate(self.targets, 1) if (self.score or 0) >= target]
        return met if QUARTILES in met else []

    @property
    def card_notes(self) -> list[str]:
        return [f"targets {'/'.join(map(number, self.targets))}", f"impulse {self.impulse}"] if self.targets else []


class CardFight(ListedFight[C], Generic[C]):
    deck: list[Card] = []  # the table's own
    drawn: list[int] = []
