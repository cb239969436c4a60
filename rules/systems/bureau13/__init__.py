"""Bureau 13: a combatant's attacks are spread evenly from her Initiative down to zero."""

from collections.abc import Iterable
from typing import ClassVar

from rules.model.refusal import Refusal
from rules.model.text import counted
from rules.offer import Offer
from rules.state import Turn, Verb
from rules.system import Facts
from rules.systems.bureau13.agent import MOST_ATTACKS, Agent
from rules.systems.bureau13.attacks import ACTIONS, DEFENSES, OPENER, OPENER_BONUS, Attacks
from rules.systems.bureau13.chart import draw_chart
from rules.systems.bureau13.guide import GUIDE

_DEAREST_OFFERED = 7


class Bureau13(Attacks):
    id = "bureau13"
    title = "Bureau 13"
    guide = GUIDE
    combatant = Agent
    group_stats = ("agility",)
    faces_example = "5"
    options: ClassVar = {"keep": "The first roll serves the whole fight. Otherwise each round is rolled anew."}

    @classmethod
    def check_stats(cls, who: Agent) -> None:
        if who.all_attacks > MOST_ATTACKS:
            raise Refusal(f"That makes {who.all_attacks} attacks, with Martial Arts. The limit is {MOST_ATTACKS}.")

    def formula(self, who: Agent) -> str:
        return f"{who.agility}+d10"

    def choices(self, verb: Verb, who: Agent, typed: str) -> Iterable[str]:
        if verb == "act":
            dearest = min(who.all_attacks + who.has_opener, _DEAREST_OFFERED)
            return [*ACTIONS, *(f"cost {cost}" for cost in range(2, dearest + 1))]
        return DEFENSES if verb == "interrupt" else [""]

    # The board

    def facts(self, who: Agent) -> Facts:
        return {"blocks": who.blocks}

    def notes(self, who: Agent, turn: Turn | None) -> list[str]:
        if turn and turn.kind == OPENER:
            return [f"{OPENER}, {OPENER_BONUS}"]
        return ["opens next round"] if who.holding else []

    def details(self, who: Agent) -> list[str]:
        owed = [f"{counted(who.owed, 'attack')} owed"] if who.owed else []
        return [*super().details(who), counted(who.blocks, "block"), *owed]

    def place(self, turn: Turn) -> str:
        return "with an opening attack" if turn.kind == OPENER else super().place(turn)

    def chart(self, turns: list[Turn]) -> list[str]:
        return draw_chart({turn.who: self.who[turn.who].name for turn in turns if turn.who in self.who}, self.order())

    def buttons(self, lineup: list[Turn]) -> list[Offer]:
        actor = self.actor(lineup)
        offers = [Offer("Other…", "act", how="menu")] if actor else []
        offers += [Offer("Hold", "hold")] if actor and not actor.has_spent else []
        return [*offers, *(Offer(defense.capitalize(), "interrupt", defense) for defense in DEFENSES)]
