"""A Shadowrun combatant's stats, and what follows from them."""

from typing import Annotated, Literal

from rules.model import limits
from rules.model.state import Tally
from rules.parts.runners import Shadowrunner
from rules.reading.stats import Flag, Stat

Mode = Literal["physical", "cold sim", "hot sim", "astral"]


class Runner(Shadowrunner):
    passes: Annotated[int, Stat("Initiative passes, a d6 each; 1 unless given.", "ip", "2", least=1, most=10)] = 1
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
    def surprise_pool(self) -> int:
        pool = self.attribute + self.surprise + 6 * self.ambush + 3 * self.alert + self.wounds
        return min(max(pool, 0), limits.DICE)
