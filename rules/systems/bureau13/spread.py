"""Spreading her attacks over the round, and paying with them."""

from collections.abc import Iterable

from rules.model.state import Turn
from rules.model.text import counted
from rules.parts.attacks.verdicts import Remark
from rules.parts.turn_list import BEFORE_THE_COUNT, TurnList, drop_last_turns, last_places_of, next_turn_of
from rules.play.announcing import announced_move
from rules.play.game import Game
from rules.play.page import Page
from rules.play.part import Facts
from rules.systems.bureau13.agent import Agent
from rules.systems.bureau13.chart import draw_chart

OPENER = "opening attack"
OPENER_BONUS = "+3 to hit with a firearm"


class Spread(TurnList[Agent]):
    for_one_fight = ("ambush",)

    def turns_for(self, who: Agent) -> Iterable[Turn]:
        return _whole_round(who)

    def pass_turn(self, game: Game[Agent], who: Agent) -> None:
        if next_turn_of(game, who).kind != OPENER:
            who.has_spent = True
        super().pass_turn(game, who)

    def plan_allows_attack(self, game: Game[Agent], who: Agent) -> bool:
        declared = announced_move(game, who) if who.intent else None
        return declared is None or is_a_shot(declared.words)

    def round_ends(self, game: Game[Agent]) -> None:
        for who in game.fight.combatants:
            took_part = who.score is not None
            who.ambush = who.ambush and not took_part
            who.blocks_left_over = who.blocks if took_part else None
            who.opens, who.holding = who.holding, False
            who.skips_highest = min(who.owed, who.all_attacks)
            who.owed -= who.skips_highest
            who.has_spent = who.skips_highest > 0
            who.blocked = who.skips_lowest = 0

    def facts(self, game: Game[Agent], who: Agent) -> Facts:
        return {"blocks": who.blocks}

    def notes(self, game: Game[Agent], who: Agent, turn: Turn | None) -> list[str]:
        if turn and turn.kind == OPENER:
            return [f"{OPENER}, {OPENER_BONUS}"]
        return ["opens next round"] if who.holding else []

    def details(self, game: Game[Agent], who: Agent) -> list[str]:
        owed = [f"{counted(who.owed, 'attack')} owed"] if who.owed else []
        paid = [f"{counted(who.skips_highest, 'attack')} paid for last round"] if who.skips_highest else []
        return [counted(who.blocks, "block"), *paid, *owed]

    def place(self, game: Game[Agent], turn: Turn) -> str:
        return "with an opening attack" if turn.kind == OPENER else super().place(game, turn)

    def add_to_page(self, game: Game[Agent], page: Page) -> None:
        if game.fight.phase == "acting":
            names = {turn.who_id: game.by_id[turn.who_id].name for turn in page.turns if turn.who_id in game.by_id}
            page.chart = draw_chart(names, self.upcoming(game))


def is_a_shot(action: str) -> bool:
    """One that is known only by its cost may be."""
    return action in ("attack", "draw and shoot") or action.startswith("cost")


def opening_bonus(game: Game[Agent], attacker: Agent, target: Agent) -> list[Remark]:
    return [Remark(OPENER_BONUS, f"an {OPENER}")] if next_turn_of(game, attacker).kind == OPENER else []


def attacks_towards(game: Game[Agent], who: Agent, cost: int) -> int:
    """How much of a cost she can pay with the attacks that she has left."""
    return len(last_places_of(game, who, cost) if _is_listed(game, who) else _whole_round(who)[:cost])


def spend_lowest(game: Game[Agent], who: Agent, count: int) -> None:
    if count <= 0:
        return
    who.has_spent = True
    if _is_listed(game, who):
        drop_last_turns(game, who, count)
    else:
        who.skips_lowest += count


def _is_listed(game: Game[Agent], who: Agent) -> bool:
    """Whether her turns have their places yet. A late joiner's don't until she rolls."""
    return game.fight.phase == "acting" and who.score is not None


def _whole_round(who: Agent) -> list[Turn]:
    spread, score = who.all_attacks, who.score or 0
    # One division of whole numbers gives equal floats for equal fractions, so ties are exact.
    turns = [Turn(who.id, score * (spread - part) / spread, part=part) for part in range(who.skips_highest, spread)]
    if who.has_opener:
        turns.insert(0, Turn(who.id, kind=OPENER, part=-1, stage=BEFORE_THE_COUNT))
    return turns[: max(0, len(turns) - who.skips_lowest)]
