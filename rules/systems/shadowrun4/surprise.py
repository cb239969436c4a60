"""Round 0, in which everyone has one turn, by the hits of a surprise test."""

from rules.model.state import Roll
from rules.model.text import counted, listed, whole_number
from rules.parts.attacks.pools import OpposedPools
from rules.parts.attacks.records import Exchange
from rules.parts.optional import SurpriseRound
from rules.parts.runners import Shadowrunner
from rules.play.game import Game
from rules.play.part import Facts
from rules.play.turns import lose_hold
from rules.reading.dice import glitch, roll_pool
from rules.systems.shadowrun4.count import is_surprise_round
from rules.systems.shadowrun4.runner import Runner


class Surprise(SurpriseRound):
    def phase_opens(self, game: Game[Runner]) -> None:
        if is_surprise_round(game) and game.fight.phase == "rolling":
            for who in game.fight.combatants:
                who.score, who.spent = None, False  # a score that the GM set beforehand is no number of hits

    def round_ends(self, game: Game[Runner]) -> None:
        if is_surprise_round(game):
            for who in game.fight.combatants:
                lose_hold(game, who, "as the surprise round ends")

    def facts(self, game: Game[Runner], who: Runner) -> Facts:
        return {"cannot_target": _faster(game, who)}

    def details(self, game: Game[Runner], who: Runner) -> list[str]:
        faster = _faster(game, who)
        return [f"can't target {listed(faster, 'or', most=4)}"] if faster else []


class SurprisePools(OpposedPools):
    def has_no_defense(self, game: Game[Shadowrunner], exchange: Exchange) -> bool:
        """Someone who can't target the attacker can't defend either."""
        attacker, target = game.who.get(exchange.attacker), game.who[exchange.target]
        return is_surprise_round(game) and attacker is not None and (attacker.score or 0) > (target.score or 0)


def formula(who: Runner) -> str:
    return f"{who.surprise_pool} dice"


def roll(game: Game[Runner], who: Runner, faces: str, total: int | None) -> Roll:
    if total is not None:
        return Roll(formula(who), whole_number(total, "The number of hits", 0))
    with game.dice.from_the_table(faces):
        result = roll_pool(who.surprise_pool, game.dice)
    return Roll(formula(who), result.total, result.faces, result.shown)


def tell_roll(game: Game[Runner], who: Runner, rolled: Roll) -> None:
    game.story.tell(who, f"rolls {counted(rolled.total, 'hit')}", f": {rolled.shown}" if rolled.shown else "", "roll")
    if mishap := glitch(rolled.faces):
        game.story.tell_details(who, f"has a {mishap}, for the GM to rule on")


def _faster(game: Game[Runner], who: Runner) -> list[str]:
    if not is_surprise_round(game) or who.score is None:
        return []
    return [other.name for other in game.fight.combatants if (other.score or 0) > who.score and game.viewer.sees(other)]
