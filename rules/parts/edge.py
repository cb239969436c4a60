"""Edge points, and spending them on a roll that has already fallen."""

from abc import abstractmethod
from typing import Any, NamedTuple

from rules.model import limits
from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.model.state import Combatant, Rolled
from rules.model.text import counted
from rules.parts.attacks.part import attacks_of
from rules.parts.attacks.pools import OpposedPools
from rules.parts.attacks.records import Exchange, oldest_on_each_target, open_attacks
from rules.parts.runners import Shadowrunner
from rules.play.game import Game
from rules.play.move import Move
from rules.play.part import Facts, Part
from rules.play.picture import Picture
from rules.reading.dice import glitch, roll_pool


class EdgePoints(Part[Shadowrunner]):
    restores = ("edge",)

    def check_restoring(self, game: Game[Shadowrunner], who: Shadowrunner, amount: int, kind: str) -> Apply:
        points = min(who.edge, who.edge_points + amount)
        if points == who.edge_points:
            raise Refusal(f"{who.name} has no Edge to get back.")

        def restore() -> None:
            who.edge_left = points
            game.story.tell_details(who, f"gets Edge back, and has {points}")

        return restore

    def turn_finished(self, game: Game[Shadowrunner], who: Shadowrunner) -> None:
        for other in game.fight.combatants:
            other.last_roll = None

    def facts(self, game: Game[Shadowrunner], who: Shadowrunner) -> Facts:
        return {"edge": who.edge_points}

    def details(self, game: Game[Shadowrunner], who: Shadowrunner) -> list[str]:
        return [f"Edge {who.edge_points}"] if who.edge else []


class SpendEdge(Move[Any]):
    """A use that costs a point."""

    verb = "edge"

    @abstractmethod
    def check_use(self, game: Game[Any], who: Any) -> Apply:
        pass

    @property
    def label(self) -> str:
        return f"Edge: {self.words}"

    def check(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        who.require_edge()
        use = self.check_use(game, who)

        def spend() -> None:
            who.spend_edge()
            use()

        return spend


class _Changeable(NamedTuple):
    """One of her rolls. An attack on several targets has a copy of its roll in each exchange."""

    what: str
    copies: list[Rolled]
    exchanges: list[Exchange]


class Reroll(SpendEdge):
    phrase = "reroll"
    help = (
        "`/edge use:reroll` rolls again the dice that didn't hit, and `close call` cancels a glitch. Each roll takes "
        "Edge once. They work on your `/roll` until your next one or the next turn, on your attack while it is "
        "unanswered or has just missed, and on your defense while the damage waits."
    )

    def check_use(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        return _check_reroll(game, who, [roll for roll in _rolls_of(game, who) if roll.what != "soak"])

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        return [Offer("Edge…", cls.verb, how="menu")]


class RerollSoak(SpendEdge):
    phrase = "reroll soak"
    help = "`/edge use:reroll soak` does the same for the soak."

    def check_use(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        return _check_reroll(game, who, [roll for roll in _rolls_of(game, who) if roll.what == "soak"])


class CloseCall(SpendEdge):
    phrase = "close call"

    def check_use(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        roll = next((roll for roll in _rolls_of(game, who) if glitch(roll.copies[0].faces)), None)
        if roll is None:
            raise Refusal(f"{who.name} has no glitch that Edge can still cancel.")

        def cancel() -> None:
            for rolled in roll.copies:
                rolled.is_final = True
            _tell(game, who, roll, f"spends Edge on a close call, and the {roll.what} has no glitch", gist="")

        return cancel


def _rolls_of(game: Game[Shadowrunner], who: Shadowrunner) -> list[_Changeable]:
    """Those that Edge can still change, the most pressing first."""
    found = []
    for exchange in oldest_on_each_target(game):
        if exchange.target == who.id and exchange.stage in ("soak", "damage"):
            rolls = (("defense", exchange.defense), ("soak", exchange.soak))
            found += [_Changeable(what, [rolled], [exchange]) for what, rolled in rolls if rolled]
    if who.last_roll:
        found.append(_Changeable("test", [who.last_roll], []))
    hers = [
        one for one in open_attacks(game).exchanges if one.attacker == who.id and one.stage in ("defense", "missed")
    ]
    latest = [one for one in hers if one.volley == hers[-1].volley]
    if copies := [one.roll for one in latest if one.roll]:
        found.append(_Changeable("attack", copies, latest))
    return [roll for roll in found if not roll.copies[0].is_final]


def _check_reroll(game: Game[Shadowrunner], who: Shadowrunner, rolls: list[_Changeable]) -> Apply:
    if not rolls:
        raise Refusal(f"{who.name} has no such roll that Edge can still change. Each roll takes Edge once.")
    roll = rolls[0]
    if not roll.copies[0].misses:
        raise Refusal(f"{who.name}'s {roll.what} has no dice that are known to have missed.")

    def reroll() -> None:
        result = roll_pool(min(roll.copies[0].misses, limits.DICE), game.dice)
        for rolled in roll.copies:
            rolled.total, rolled.is_final = rolled.total + result.total, True
        deed = f"spends Edge to reroll the {roll.what}"
        _tell(game, who, roll, f"{deed}: {result.shown}, for {counted(roll.copies[0].total, 'hit')} in all", deed)
        hitting = attacks_of(game).hitting
        assert isinstance(hitting, OpposedPools)
        for exchange in roll.exchanges:
            hitting.weigh(game, exchange)
            exchange.has_news = True

    return reroll


def _tell(game: Game, who: Combatant, roll: _Changeable, deed: str, gist: str) -> None:
    if roll.copies[0].is_secret:
        game.story.confide(who, f"{who.name} {deed}.")
    else:
        game.story.tell_details(who, deed, gist)
