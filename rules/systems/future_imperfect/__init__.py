"""Future Imperfect: declare, draw a card, then act in one of four quartiles."""

from collections.abc import Iterable

from rules.model.refusal import Refusal
from rules.model.text import number
from rules.offer import Offer
from rules.state import Turn, Verb
from rules.system import Facts
from rules.systems.future_imperfect.cards import QUARTILES, split_skill
from rules.systems.future_imperfect.crewmate import Crewmate
from rules.systems.future_imperfect.guide import GUIDE
from rules.systems.future_imperfect.plans import MAIN_ACTIONS, SPEEDS, parse_plan
from rules.systems.future_imperfect.quartiles import Quartiles
from rules.turn_order import TIMER


class FutureImperfect(Quartiles):
    id = "future-imperfect"
    title = "Future Imperfect"
    guide = GUIDE
    combatant = Crewmate
    phases = ("declaring", "rolling", "acting")
    open_facts = ("defense",)
    headings = tuple(f"Quartile {quartile}" for quartile in range(1, QUARTILES + 1))

    # Declare

    def declaration_rank(self, who: Crewmate) -> tuple[float, ...]:
        return *split_skill(who.reflex), who.lot, who.id

    def read_plan(self, who: Crewmate, words: str) -> str:
        plan = parse_plan(words)
        if plan.defensive and who.surprised:
            raise Refusal(f"{who.name} is surprised, so can't be defensive. Leave that out.")
        return plan.text

    def plan_items(self, who: Crewmate) -> Iterable[str]:
        mains = [action for action in MAIN_ACTIONS if action not in SPEEDS]
        numbered = [f"{action} {size}" for action in ("aim", "quick draw") for size in (1, 2, 3, 4)]
        return [*mains, "move", "defensive", *numbered, *SPEEDS]

    def show_plan(self, who: Crewmate) -> str:
        plan = who.declared
        return f"{plan.text} ({plan.speed})" if plan.speed and plan.speed != plan.text else plan.text

    def choices(self, verb: Verb, who: Crewmate, typed: str) -> Iterable[str]:
        if verb == "act":
            return ["", *(f"with {name}" for name in who.declared.equipment)]
        return map(str, range(1, QUARTILES + 1)) if verb == "hold" else super().choices(verb, who, typed)

    def describe(self, verb: Verb, words: str) -> str:
        return f"Hold until quartile {words}" if verb == "hold" else super().describe(verb, words)

    # The board

    def facts(self, who: Crewmate) -> Facts:
        speed = who.declared.speed
        return {"speed": speed, "missed": who.missed, "defense": who.defense, "surprised": who.is_surprised}

    def notes(self, who: Crewmate, turn: Turn | None) -> list[str]:
        if who.plan is None and self.fight.phase != "declaring":
            return ["joins in next round"]
        return [*super().notes(who, turn), *([f"defense {who.defense}"] if who.defense else [])]

    def details(self, who: Crewmate) -> list[str]:
        # With no action she has no turn, and so no number beside her name.
        details = [f"drew {who.score}"] if who.targets and not who.quartile and self.fight.phase == "acting" else []
        details += who.card_notes
        details += ["CF, surprised" if who.failed else "surprised"] if who.is_surprised else []
        details += [f"missed {who.missed}"] if who.missed else []
        return [*details, *super().details(who)]

    def section(self, turn: Turn) -> str:
        return super().section(turn) if turn.at is None else self.headings[int(turn.at) - 1]

    def figure(self, turn: Turn) -> str:
        return number(self.who[turn.who].score or 0)

    def place(self, turn: Turn) -> str:
        return super().place(turn) if turn.kind == TIMER else f"in quartile {number(turn.at or 0)}"

    def buttons(self, lineup: list[Turn]) -> list[Offer]:
        return [Offer("Hold", "hold")] if any(turn.at and turn.at < QUARTILES for turn in lineup) else []
