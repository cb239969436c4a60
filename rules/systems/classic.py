"""One turn each, highest first: the plain system for every other game."""

from typing import Annotated, ClassVar

from rules.kit import delays
from rules.kit.delays import Delayer, Delays
from rules.model import limits
from rules.model.refusal import Refusal
from rules.reading.dice import read_expression
from rules.reading.stats import Stat
from rules.state import HitPoints, Roll
from rules.system import Guide

REROLL = "reroll"


class Fighter(Delayer):
    bonus: Annotated[int, Stat("Added to the roll; 0 unless given.", "init", "2", least=-limits.NUMBER)] = 0
    hp: HitPoints = None


class Classic(Delays[Fighter]):
    id = "classic"
    title = "Classic"
    combatant = Fighter
    group_stats = ("bonus",)
    faces_example = "14"
    options: ClassVar = {
        REROLL: "Roll again each round. Otherwise the order is kept.",
    }
    option_examples = ("d20", "2d6", "d10", "d20 reroll")
    guide = Guide(
        "One turn each, highest first, for any game. The roll is d20 + bonus, unless `options` gives other dice, "
        "such as `2d6`. Ties go to the higher bonus.",
        ["`/act` ends the turn.", *delays.MOVES],
        [delays.RULING],
    )

    @classmethod
    def read_option(cls, words: str) -> str:
        try:
            read_expression(words)
        except Refusal as refusal:
            raise Refusal(f"The options here are reroll, and dice such as 2d6. {refusal}") from None
        return words

    def formula(self, who: Fighter) -> str:
        dice = next((option for option in self.fight.options if option != REROLL), "d20")
        return f"{dice}{who.bonus:+}"

    def shares(self, who: Fighter, roll: Roll) -> bool:
        return True  # a group has one bonus, even if that was edited after its roll

    def keeps_roll(self, who: Fighter) -> bool:
        return REROLL not in self.fight.options

    def tiebreak(self, who: Fighter) -> tuple[float, ...]:
        return (who.bonus,)
