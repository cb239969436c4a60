"""A Shadowrun combatant's stats, and what follows from them."""

from typing import Annotated, Literal

from rules.model import limits
from rules.reading.stats import Flag, Stat
from rules.state import Combatant

Mode = Literal["physical", "cold sim", "hot sim", "astral"]


class Runner(Combatant):
    reaction: Annotated[int | None, Stat("Half of the Initiative attribute.", "rea", "5")] = None
    intuition: Annotated[int | None, Stat("The other half.", "int", "4")] = None
    passes: Annotated[int, Stat("Initiative passes, a d6 each; 1 unless given.", "ip", "2", least=1, most=10)] = 1
    edge: Annotated[int, Stat("The Edge rating; 0 unless given.", example="3")] = 0
    edge_left: Annotated[int | None, Stat("Points of Edge left, if some are already spent.")] = None
    initiative: Annotated[int | None, Stat("Stands in for Reaction + Intuition.", "init")] = None
    response: Annotated[int | None, Stat("The commlink's, for cold sim and hot sim.")] = None
    body: Annotated[int | None, Stat("The physical track holds 8 + half of it, rounded up.", "bod")] = None
    willpower: Annotated[int | None, Stat("The stun track holds 8 + half of it, rounded up.", "wil")] = None
    physical_boxes: Annotated[int | None, Stat("The physical track's size, in place of that.", least=1)] = None
    stun_boxes: Annotated[int | None, Stat("The stun track's size, in place of that.", least=1)] = None
    tolerance: Annotated[int, Stat("Boxes on each track that give no wound modifier.")] = 0
    wound_step: Annotated[int, Stat("Boxes for each −1; 3 unless given.", least=1)] = 3
    surprise: Annotated[int, Stat("Dice added to the surprise test.", least=-limits.NUMBER)] = 0
    ambush: Annotated[bool, Flag("+6 dice on the surprise test.")] = False
    alert: Annotated[bool, Flag("+3 dice on the surprise test.")] = False

    mode: Mode = "physical"
    physical: int = 0
    stun: int = 0
    debt: int = 0
    spent: bool = False
    free: bool = False
    free_used_early: bool = False  # she used a turn's free action, and was displaced before that turn began
    extra_die: bool = False
    extra_turn: Literal["", "bought", "gone"] = ""
    master: int | None = None
    summoned: bool = False  # this round, and has yet to roll against her master
    untasked: bool = False

    @property
    def attribute(self) -> int:
        intuition = self.intuition or 0
        if self.mode == "physical":
            return (self.reaction or 0) + intuition if self.initiative is None else self.initiative
        if self.mode == "astral":
            return 2 * intuition
        return (self.response or 0) + intuition + (self.mode == "hot sim")

    @property
    def dice(self) -> int:
        """Her passes, in her present mode."""
        return self.passes if self.mode == "physical" else 2 if self.mode == "cold sim" else 3

    @property
    def edge_points(self) -> int:
        return self.edge if self.edge_left is None else self.edge_left

    @property
    def wounds(self) -> int:
        if not self.physical and not self.stun:
            return 0
        return -sum(max(0, boxes - self.tolerance) // self.wound_step for boxes in (self.physical, self.stun))

    @property
    def physical_track(self) -> int | None:
        return _track(self.physical_boxes, self.body)

    @property
    def stun_track(self) -> int | None:
        return _track(self.stun_boxes, self.willpower)

    @property
    def surprise_pool(self) -> int:
        pool = self.attribute + self.surprise + 6 * self.ambush + 3 * self.alert + self.wounds
        return min(max(pool, 0), limits.DICE)


def _track(boxes: int | None, attribute: int | None) -> int | None:
    return boxes or (None if attribute is None else 8 + (attribute + 1) // 2)
