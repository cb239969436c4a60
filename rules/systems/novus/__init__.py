"""Novus 2's Combat Action System: declare from the lowest, then resolve from the highest in two passes."""

from collections.abc import Iterable
from typing import ClassVar

from rules.model.refusal import Checked, Refusal
from rules.model.text import number
from rules.offer import Offer
from rules.state import Turn, Verb
from rules.system import Facts
from rules.systems.novus.actions import parse_action
from rules.systems.novus.guide import GUIDE
from rules.systems.novus.harm import Hero
from rules.systems.novus.passes import CANCELS_TO, Passes
from rules.systems.novus.plans import MAXIMUM_ACTIONS

REROLL = "reroll"
PASSES = ("Snap actions", "main actions")


class Novus(Passes):
    id = "novus"
    title = "Novus"
    guide = GUIDE
    combatant = Hero
    open_facts = ("stun", "defending")
    group_stats = ("initiative",)
    faces_example = "10 3 4"
    options: ClassVar = {
        MAXIMUM_ACTIONS: "One `maximum melee` or `maximum multiple attacks` takes the whole round, `full melee` is one "
        "attack, and `full tiny weapon`, `full unarmed` and `half kick` exist.",
    }

    # Initiative

    def formula(self, who: Hero) -> str:
        return f"2d10!{who.initiative:+}"

    def owes_roll(self, who: Hero) -> bool:
        return self.fight.phase == "rolling" and super().owes_roll(who)

    def keeps_roll(self, who: Hero) -> bool:
        return not who.rerolls

    def act(self, who: Hero, words: str) -> Checked:
        return self._reroll(who) if words.casefold() == REROLL else super().act(who, words)

    def _reroll(self, who: Hero) -> Checked:
        if who.rerolls:
            raise Refusal(f"{who.name} already rolls again when the next round starts.")
        yield
        for mate in self.fight.combatants:
            mate.rerolls |= mate is who or bool(who.group and mate.group == who.group)
        self.tell(who, f"{who.name} will roll again when the next round starts.")

    def open_phase(self) -> None:
        super().open_phase()
        for who in self.fight.combatants if self.fight.phase == "rolling" else ():
            who.rerolls = False

    # Menus

    def choices(self, verb: Verb, who: Hero, typed: str) -> Iterable[str]:
        if verb == "interrupt":
            olds = dict.fromkeys(parse_action(planned.action) for planned in self._open_actions(who))
            return [
                f"{old} to {CANCELS_TO[old.size]} {new}" for old in olds for new in self._known[CANCELS_TO[old.size]]
            ]
        return ["", REROLL] if verb == "act" else super().choices(verb, who, typed)

    def describe(self, verb: Verb, words: str) -> str:
        return "Reroll next round" if words == REROLL else super().describe(verb, words)

    # The board

    def _defending(self, who: Hero) -> bool:
        return any(parse_action(planned.action).defends for planned in who.actions)

    def facts(self, who: Hero) -> Facts:
        return {"stun": who.stun, "bleed": who.bleed, "defending": self._defending(who)}

    def notes(self, who: Hero, turn: Turn | None) -> list[str]:
        resolving = self.fight.phase == "acting"
        notes = [self._show(self._in_pass(who, turn))] if turn and resolving else []
        notes += self.aim(who) if resolving else super().notes(who, turn)
        notes += ["defending"] if self._defending(who) else []
        notes += [f"{stun} {left}{' from next round' * (stun != who.stun)}" for stun, left in who.stuns.items()]
        notes += ["rolls next round"] if who.rerolls or (who.score is None and self.fight.phase != "rolling") else []
        return notes

    def details(self, who: Hero) -> list[str]:
        return [*super().details(who), *([f"bleeds {who.bleed}"] if who.bleed else [])]

    def lineup(self) -> list[Turn]:
        return list(self.order())

    def later(self, turn: Turn) -> list[float]:
        return []

    def section(self, turn: Turn) -> str:
        return super().section(turn) if turn.at is None else PASSES[turn.part].capitalize()

    def place(self, turn: Turn) -> str:
        return super().place(turn) if turn.at is None else f"at {number(turn.at)}, for {PASSES[turn.part]}"

    def buttons(self, lineup: list[Turn]) -> list[Offer]:
        return [Offer("Cancel…", "interrupt", how="menu")]
