"""A Shadowrun combatant's stats, and what follows from them."""

from typing import Annotated, Literal

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.state import Tally
from rules.parts.wounds import Wounded
from rules.reading.stats import Flag, Stat

Mode = Literal["physical", "cold sim", "hot sim", "astral"]

_REACTION = Stat("Half of the Initiative attribute.", "rea", "5", required=True, unless="initiative")
_INTUITION = Stat("The other half.", "int", "4", required=True, unless="initiative")


class Runner(Wounded):
    reaction: Annotated[int | None, _REACTION] = None
    intuition: Annotated[int | None, _INTUITION] = None
    passes: Annotated[int, Stat("Initiative passes, a d6 each; 1 unless given.", "ip", "2", least=1, most=10)] = 1
    edge: Annotated[int, Stat("The Edge rating; 0 unless given.", example="3")] = 0
    edge_left: Annotated[int | None, Stat("Points of Edge left, if some are already spent.")] = None
    initiative: Annotated[int | None, Stat("Stands in for Reaction + Intuition.", "init")] = None
    response: Annotated[int | None, Stat("The commlink's, for cold sim and hot sim.")] = None
    surprise: Annotated[int, Stat("Dice added to the surprise test.", least=-limits.NUMBER)] = 0
    ambush: Annotated[bool, Flag("+6 dice on the surprise test.")] = False
    alert: Annotated[bool, Flag("+3 dice on the surprise test.")] = False

    mode: Mode = "physical"
    debt: Tally = 0
    spent: bool = False
    free: bool = False  # her free action is unused
    free_used_early: bool = False  # she used a turn's free action, and was displaced before that turn began
    extra_die: bool = False
    extra_turn: Literal["", "bought", "gone"] = ""
    master: int | None = None
    summoned: bool = False  # in this round, and she has yet to roll against her master
    untasked: bool = False

    def check_stats(self) -> None:
        if self.edge_points > self.edge:
            raise Refusal(f"Edge left ({self.edge_points}) can't be above the Edge rating ({self.edge}). Give both.")

    @property
    def attribute(self) -> int:
        """Her Initiative attribute, in her present mode."""
        intuition = self.intuition or 0
        if self.mode == "physical":
            return (self.reaction or 0) + intuition if self.initiative is None else self.initiative
        if self.mode == "astral":
            return 2 * intuition
        return (self.response or 0) + intuition + (1 if self.mode == "hot sim" else 0)

    @property
    def dice(self) -> int:
        """Her passes, in her present mode."""
        return {"physical": self.passes, "cold sim": 2, "hot sim": 3, "astral": 3}[self.mode]

    @property
    def edge_points(self) -> int:
        return self.edge if self.edge_left is None else self.edge_left

    @property
    def surprise_pool(self) -> int:
        pool = self.attribute + self.surprise + 6 * self.ambush + 3 * self.alert + self.wounds
        return min(max(pool, 0), limits.DICE)
