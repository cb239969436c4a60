"""A Future Imperfect combatant."""

import re
from typing import Annotated

from rules.model.refusal import Refusal
from rules.model.state import Number, Tally
from rules.model.text import number, quoted
from rules.parts.hit_points import Hp
from rules.parts.plans import NOTHING, Declarer
from rules.reading.stats import Flag, Stat, Value
from rules.systems.future_imperfect.cards import QUARTILES, split_skill
from rules.systems.future_imperfect.plans import Plan, parse_plan


class Skill(Stat):
    def read(self, text: str) -> Value:
        if not re.fullmatch("[1-5]?d(4|6|8|10|12)", text):
            raise Refusal(
                f"{self.name.capitalize()} is training 1 to 5 and a die from d4 to d12, as in 3d8, not {quoted(text)}."
            )
        return text.removeprefix("1")


class Crewmate(Declarer):
    reflex: Annotated[
        str, Skill("Your training and die: `d8` is training 1, and `3d8` is training 3.", "ref", "2d8", required=True)
    ] = ""
    hp: Hp = None
    quick_draw: Annotated[str, Skill("That skill, written like Reflex; the same as Reflex unless given.")] = ""
    surprised: Annotated[bool, Flag("Surprised in the first round.")] = False

    damage: Tally = 0
    temp: Tally = 0
    missed: Tally = 0  # rounds in a row without an action
    eased: Tally = 0  # what `missed` took off this round's targets
    failed: bool = False  # she drew a CF
    targets: list[Number] = []
    impulse: Tally = 0
    quartile: Tally = 0  # 0 while she has no action

    def check_stats(self) -> None:
        if not self.reflex:
            raise Refusal("A fixed score still draws a card for its targets, so it needs Reflex, as in: reflex 2d8")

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
        sides, _ = split_skill(self.reflex)
        return sides // 2 - 1 if self.declared.defensive and not self.is_surprised else 0

    @property
    def quartiles_met(self) -> list[int]:
        met = [quartile for quartile, target in enumerate(self.targets, 1) if (self.score or 0) >= target]
        return met if QUARTILES in met else []

    @property
    def card_notes(self) -> list[str]:
        return [f"targets {'/'.join(map(number, self.targets))}", f"impulse {self.impulse}"] if self.targets else []

    def place(self, initiative: int) -> None:
        """Give her an Initiative number, and the earliest quartile that it meets."""
        self.score = initiative
        self.quartile = min(self.quartiles_met, default=0)
        self.missed = 0 if self.quartile else self.eased + 1
