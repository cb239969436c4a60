"""Acting by quartile, and holding for a later one."""

from collections.abc import Iterable

from rules.model.refusal import Checked, NotYet, Refusal, refuse
from rules.model.text import listed, whole_number
from rules.state import Turn
from rules.systems.future_imperfect.cards import QUARTILES
from rules.systems.future_imperfect.crewmate import Crewmate
from rules.systems.future_imperfect.draw import Draw
from rules.systems.future_imperfect.plans import equipment_in


class Quartiles(Draw):
    def turns_for(self, who: Crewmate) -> Iterable[Turn]:
        return [Turn(who.id, who.quartile)] if who.quartile else []

    def precedence(self, who: Crewmate, turn: Turn) -> tuple[float, ...]:
        return -(turn.at or 0), who.impulse, who.score or 0

    def act(self, who: Crewmate, words: str) -> Checked:
        equipment = equipment_in(words)
        if words and not equipment:
            raise Refusal(
                "The action was fixed when it was declared. Use a plain /act, or action:with NAME for equipment."
            )
        self.require_up(who)
        yield
        undeclared = ", undeclared: +3 difficulty" if equipment.casefold() not in who.declared.equipment else ""
        self.tell(who, f"{who.name} acts with {equipment}{undeclared}." if equipment else f"{who.name} acts.")
        self.finish_turn(who)

    def hold(self, who: Crewmate, words: str) -> Checked:
        until = whole_number(words, "A quartile", 1, QUARTILES) if words else None
        untaken, acting = self.turns_of(who), self.fight.phase == "acting"
        if not (untaken if acting else who.quartile):
            raise NotYet(f"{who.name} has no action still to take this round. /queue hold waits for the next.")
        reachable = self._reachable(who)
        until = until or next((quartile for quartile in reachable if quartile > who.quartile), None)
        if until not in reachable:
            others = listed(map(str, reachable), "or")
            raise Refusal(
                f"{who.name} is in quartile {who.quartile}, and can move to {others or 'no other: use /act'}."
            )
        yield
        who.quartile = until
        self.leave_turn(who)
        if acting:
            self.replace(who, untaken, self.turns_for(who))
        self.tell(who, f"{who.name} holds until quartile {until}.")

    def _reachable(self, who: Crewmate) -> list[int]:
        now = self.current()
        earliest = now.at or 0 if now else 0
        return [quartile for quartile in who.quartiles_met if quartile >= earliest and quartile != who.quartile]

    def interrupt(self, who: Crewmate, words: str) -> Checked:
        return refuse(
            "Future Imperfect has no moves out of turn. /hold waits for a later quartile, and defensive is declared."
        )
