"""Who declares when, and what is offered."""

from collections.abc import Sequence

from rules.model.refusal import Refusal
from rules.parts.plans import Plans
from rules.play.game import Game
from rules.systems.future_imperfect.cards import split_skill
from rules.systems.future_imperfect.crewmate import Crewmate
from rules.systems.future_imperfect.plans import MAIN_ACTIONS, SPEEDS, parse_plan

_ITEMS = (
    *(action for action in MAIN_ACTIONS if action not in SPEEDS),
    "move",
    "defensive",
    *(f"{action} {size}" for action in ("aim", "quick draw") for size in (1, 2, 3, 4)),
    *SPEEDS,
)


class SpeedPlans(Plans[Crewmate]):
    def rank(self, who: Crewmate) -> tuple[float, ...]:
        return *split_skill(who.reflex), who.roll_off, who.id

    def read(self, game: Game[Crewmate], who: Crewmate, words: str) -> str:
        plan = parse_plan(words)
        if plan.defensive and who.surprised:
            raise Refusal(f"{who.name} is surprised, so can't be defensive. Leave that out.")
        return plan.text

    def items(self, game: Game[Crewmate]) -> Sequence[str]:
        return _ITEMS

    def show(self, game: Game[Crewmate], who: Crewmate) -> str:
        return who.declared.shown
