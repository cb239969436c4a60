"""Spending Edge on a roll that has already fallen."""

from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant
from rules.model.text import counted
from rules.parts.attacks.part import attacks_of
from rules.parts.attacks.records import Exchange, Rolled, oldest_on_each_target, open_attacks
from rules.parts.shadowrun.edge import SpendEdge
from rules.parts.shadowrun.opposed import OpposedPools
from rules.parts.shadowrun.pools import glitch_in
from rules.parts.shadowrun.runners import Shadowrunner
from rules.play.game import Game
from rules.reading.dice import roll_pool

WHEN_EDGE_WORKS = (
    "You can spend Edge only once on a roll. You can change your `/roll` until your next one or the next turn, your "
    "attack while it is unanswered or has just missed, and your defense while the damage waits."
)


class Changeable(NamedTuple):
    """One of her rolls. An attack on several targets has a copy of its roll in each exchange."""

    what: str
    copies: list[Rolled]
    exchanges: list[Exchange]

    @property
    def rolled(self) -> Rolled:
        return self.copies[0]


class Reroll(SpendEdge):
    phrase = "reroll"
    help = (
        "`/edge use:reroll` rolls again the dice that didn't hit, and `close call` cancels a glitch. " + WHEN_EDGE_WORKS
    )

    def check_use(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        return check_reroll(game, who, roll_to_change(game, who, is_soak=False))


class RerollSoak(SpendEdge):
    phrase = "reroll soak"
    help = "`/edge use:reroll soak` does the same for the soak."

    def check_use(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        return check_reroll(game, who, roll_to_change(game, who, is_soak=True))


class CloseCall(SpendEdge):
    phrase = "close call"

    def check_use(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        roll = next((roll for roll in _rolls_of(game, who) if glitch_in(game, roll.rolled.faces)), None)
        if roll is None:
            raise Refusal(f"{who.name} has no glitch that Edge can still cancel.")

        def cancel() -> None:
            for rolled in roll.copies:
                rolled.is_final = True
            _tell(game, who, roll, f"spends Edge on a close call, and the {roll.what} has no glitch", gist="")

        return cancel


def roll_to_change(game: Game[Shadowrunner], who: Shadowrunner, is_soak: bool) -> Changeable:
    for roll in _rolls_of(game, who):
        if (roll.what == "soak") == is_soak:
            return roll
    raise Refusal(f"{who.name} has no such roll that Edge can still change. Each roll takes Edge once.")


def check_reroll(
    game: Game[Shadowrunner], who: Shadowrunner, roll: Changeable, most: int = limits.DICE, cost: int = 1
) -> Apply:
    """Of the dice that didn't hit, at `most` so many are rolled again."""
    if not roll.rolled.misses:
        raise Refusal(f"{who.name}'s {roll.what} has no dice that are known to have missed.")

    def reroll() -> None:
        result = roll_pool(min(roll.rolled.misses, most), game.dice)
        which = "a die of the" if most == 1 else "the"
        edge = "Edge" if cost == 1 else f"{cost} Edge"
        add_hits(game, who, roll, result.total, f"spends {edge} to reroll {which} {roll.what}", f": {result.shown}")

    return reroll


def add_hits(game: Game, who: Shadowrunner, roll: Changeable, hits: int, deed: str, dice: str = "") -> None:
    for rolled in roll.copies:
        rolled.total, rolled.is_final = rolled.total + hits, True
    gist = "" if roll.what in ("defense", "soak") else deed  # of an NPC's defense, players hear only the outcome
    _tell(game, who, roll, f"{deed}{dice}, for {counted(roll.rolled.total, 'hit')} in all", gist)
    hitting = attacks_of(game).hitting
    assert isinstance(hitting, OpposedPools)
    for exchange in roll.exchanges:
        if roll.what == "attack":
            hitting.limit_hits(game, exchange)
        hitting.weigh(game, exchange)
        exchange.has_news = True


def _rolls_of(game: Game[Shadowrunner], who: Shadowrunner) -> list[Changeable]:
    """Those that Edge can still change, the most pressing first."""
    found = []
    for exchange in oldest_on_each_target(game):
        if exchange.target == who.id and exchange.stage in ("soak", "damage"):
            rolls = (("defense", exchange.defense), ("soak", exchange.soak))
            found += [Changeable(what, [rolled], [exchange]) for what, rolled in rolls if rolled]
    if who.last_roll:
        found.append(Changeable("test", [who.last_roll], []))
    hers = [
        one for one in open_attacks(game).exchanges if one.attacker == who.id and one.stage in ("defense", "missed")
    ]
    latest = [one for one in hers if one.volley == hers[-1].volley]
    if copies := [one.roll for one in latest if one.roll]:
        found.append(Changeable("attack", copies, latest))
    return [roll for roll in found if not roll.rolled.is_final]


def _tell(game: Game, who: Combatant, roll: Changeable, deed: str, gist: str) -> None:
    if roll.rolled.is_secret:
        game.story.confide(who, f"{who.name} {deed}.")
    else:
        game.story.tell_details(who, deed, gist)
