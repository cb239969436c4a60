"""Points of Edge, and the moves that spend them."""

from abc import abstractmethod
from typing import Any

from rules.model.offers import Offer
from rules.model.refusal import Apply, Refusal
from rules.parts.shadowrun.runners import Shadowrunner
from rules.play.game import Game
from rules.play.move import Move
from rules.play.part import Facts, Part
from rules.play.picture import Picture
from rules.play.shortlists import Shortlist


@Shortlist
def _with_a_roll_to_change(among: list[Shadowrunner]) -> list[Shadowrunner]:
    return [who for who in among if who.last_roll]


class EdgePoints(Part[Shadowrunner]):
    restores = ("edge",)
    until_rest = ("edge_left",)

    def check_restoring(self, game: Game[Shadowrunner], who: Shadowrunner, amount: int, kind: str) -> Apply:
        points = min(who.edge, who.edge_points + amount)
        if points <= who.edge_points:
            raise Refusal(f"{who.name} has no Edge to get back.")

        def restore() -> None:
            who.edge_left = points
            game.story.tell_details(who, f"gets Edge back, and has {points}")

        return restore

    def turn_finished(self, game: Game[Shadowrunner], who: Shadowrunner) -> None:
        for other in _with_a_roll_to_change(game):
            # A reroll that was lost to a hidden turn would give that turn away.
            if other.hidden or not who.hidden:
                other.last_roll = None

    def facts(self, game: Game[Shadowrunner], who: Shadowrunner) -> Facts:
        return {"edge": who.edge_points}

    def details(self, game: Game[Shadowrunner], who: Shadowrunner) -> list[str]:
        return [f"Edge {who.edge_points}"] if who.edge or who.edge_points else []


class SpendEdge(Move[Any]):
    """A use that costs points."""

    verb = "edge"

    @abstractmethod
    def check_use(self, game: Game[Any], who: Any) -> Apply:
        pass

    @property
    def cost(self) -> int:
        return 1

    @property
    def label(self) -> str:
        return f"Edge: {self.words}"

    def check(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        who.require_edge(self.cost)
        use = self.check_use(game, who)

        def spend() -> None:
            who.spend_edge(self.cost)
            use()

        return spend


class OtherUse(SpendEdge):
    phrase = "other"
    help = "`/edge use:other` marks off a point that you spend on anything else."

    def check_use(self, game: Game[Shadowrunner], who: Shadowrunner) -> Apply:
        return lambda: game.story.tell_details(who, "spends a point of Edge")

    @classmethod
    def buttons(cls, picture: Picture) -> list[Offer]:
        """One button serves for every use, and this is the use that every edition has."""
        return [Offer("Edge…", cls.verb, how="menu")]
