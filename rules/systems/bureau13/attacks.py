"""Spreading her attacks over the round, and spending them on actions and defenses."""

import re
from collections.abc import Iterable
from typing import ClassVar

from rules.kit.turn_list import TurnList
from rules.model.refusal import Checked, Refusal
from rules.model.text import counted, one_of, whole_number
from rules.state import Turn, Verb
from rules.systems.bureau13.agent import Agent

OPENER = "opening attack"
OPENER_BONUS = "+3 to hit with a firearm"
SHOTS = ("attack", "draw and shoot", "cost")
ACTIONS = {
    "attack": "attacks",
    "draw": "draws",
    "draw and shoot": "draws and shoots",
    "switch target": "switches target",
    "pass": "passes",
    "reload": "reloads",
    "clear jam": "clears a jam",
}
DEFENSES = {"block": "blocks", "dodge": "dodges, and may be out of reach", "defend": "defends"}


class Attacks(TurnList[Agent]):
    stages: ClassVar = {OPENER: 1}

    # Turns

    def turns_for(self, who: Agent) -> Iterable[Turn]:
        spread = who.all_attacks
        score = who.score or 0
        # One division of whole numbers gives equal floats for equal fractions, so ties are exact.
        turns = [Turn(who.id, score * (spread - part) / spread, part=part) for part in range(spread)]
        opener = [Turn(who.id, kind=OPENER, part=-1)] if who.has_opener else []
        turns = [*opener, *turns[who.skips_highest :]]
        return turns[: max(0, len(turns) - who.skips_lowest)]

    def precedence(self, who: Agent, turn: Turn) -> tuple[float, ...]:
        return turn.at or 0, who.score or 0, who.agility

    def end_round(self) -> None:
        for who in self.fight.combatants:
            who.ambush &= who.score is None
            who.opens, who.holding = who.holding, False
            who.skips_highest = min(who.owed, who.all_attacks)
            who.owed -= who.skips_highest
            who.has_spent = bool(who.skips_highest)
            who.blocked = who.skips_lowest = 0
        super().end_round()

    def _is_listed(self, who: Agent) -> bool:
        """Whether her turns have their places yet. A late joiner's don't until she rolls."""
        return self.fight.phase == "acting" and who.score is not None

    def _attacks_left(self, who: Agent) -> int:
        return len(self.turns_of(who) if self._is_listed(who) else list(self.turns_for(who)))

    def _spend_lowest(self, who: Agent, count: int) -> None:
        who.has_spent |= count > 0
        if not self._is_listed(who):
            who.skips_lowest += count
            return
        for turn in self.turns_of(who)[::-1][:count]:
            self.drop(turn)

    # Moves

    def act(self, who: Agent, words: str) -> Checked:
        action, cost = _read_action(who, words)
        self.require_up(who)
        left = self._attacks_left(who)
        if cost > left and action not in ("reload", "clear jam"):
            raise Refusal(
                f"That costs {cost}, and {who.name} has {counted(left, 'attack')} left. Choose a cheaper one."
            )
        yield
        if action == "cost":
            self.keep_details_private(who)
        bonus = f" ({OPENER_BONUS})" if action in SHOTS and self.turns_of(who)[0].kind == OPENER else ""
        unpaid = f", {cost - left} of them from next round" if cost > left else ""
        price = f", for {cost} attacks{unpaid}" if cost > 1 else ""
        self.tell_with(who, f"{who.name} {ACTIONS.get(action, 'acts')}{bonus}", price)
        self.finish_turn(who)
        self._spend_lowest(who, min(cost, left) - 1)
        who.has_spent = True
        who.owed += max(0, cost - left)

    def pass_turn(self, who: Agent) -> None:
        who.has_spent |= self.turns_of(who)[0].kind != OPENER
        super().pass_turn(who)

    def hold(self, who: Agent, words: str) -> Checked:
        if words:
            raise Refusal("In Bureau 13 a hold gives up the whole round, so it takes no number. Use a plain /hold.")
        self.require_up(who)
        if who.has_spent:
            raise Refusal(f"{who.name} has already spent an attack this round, so can't hold. /act action:pass passes.")
        yield
        self.clear_turns(who)
        self.leave_turn(who)
        who.holding = True
        self.tell(who, f"{who.name} gives up the round, to open the next.")

    def interrupt(self, who: Agent, words: str) -> Checked:
        defense = one_of(words, list(DEFENSES), "a defense")
        self.require_round()
        uses_block = defense != "defend" and who.blocks > 0
        cost = {"block": 1, "defend": 1, "dodge": 2}[defense] - uses_block
        if who.holding and (cost or not who.passive_offense):
            raise Refusal(f"{who.name} is holding, so can use only free blocks, and only with passive offense.")
        if cost and cost > (left := self._attacks_left(who)):
            free = " A block is still free." if who.blocks else ""
            raise Refusal(f"That costs {counted(cost, 'attack')}, and {who.name} has {left} left.{free}")
        yield
        who.blocked += uses_block
        self._spend_lowest(who, cost)
        self.tell_with(who, f"{who.name} {DEFENSES[defense]}", f", for {counted(cost, 'attack')}" if cost else "")

    def jumps_in(self, verb: Verb, words: str) -> bool:
        return False


def _read_action(who: Agent, words: str) -> tuple[str, int]:
    if cost := re.fullmatch(r"cost ?(\S+)", words.casefold()):
        return "cost", whole_number(cost[1], "A cost")
    action = one_of(words, [*ACTIONS, "cost N"], "an action")
    return action, {"reload": who.reload, "clear jam": 2 * who.reload}.get(action, 1)
