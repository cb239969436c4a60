"""A Shadowrun combatant, with the stats that every edition shares."""

from typing import Annotated

from rules.model.refusal import Refusal
from rules.model.state import Combatant, Rolled, Tally
from rules.reading.stats import Stat

WOUND_STEP = 3
_TRACK_WITH_NO_STAT = 10

_REACTION = Stat("Half of the Initiative attribute.", "rea", "5", required=True, unless="initiative")
_INTUITION = Stat("The other half.", "int", "4", required=True, unless="initiative")
_BODY = Stat("Soaks damage. The physical track holds 8 + half of it, rounded up.", "bod", "4")


def track_size(attribute: int | None) -> int:
    """The boxes that Body or Willpower gives."""
    return _TRACK_WITH_NO_STAT if attribute is None else 8 + (attribute + 1) // 2


class Shadowrunner(Combatant):
    reaction: Annotated[int | None, _REACTION] = None
    intuition: Annotated[int | None, _INTUITION] = None
    body: Annotated[int | None, _BODY] = None
    armor: Annotated[int | None, Stat("Ballistic armor, which soaks damage.", "armour", "6")] = None
    edge: Annotated[int, Stat("The Edge rating; 0 unless given.", example="3")] = 0
    edge_left: Annotated[int | None, Stat("Points of Edge left, if some are already spent.")] = None
    initiative: Annotated[int | None, Stat("Stands in for Reaction + Intuition.", "init")] = None
    impact: Annotated[int | None, Stat("Armor against melee and impact; `armor` unless given.")] = None
    dodge: Annotated[int, Stat("The skill, which full defense adds.")] = 0
    melee: Annotated[int | None, Stat("The best skill against melee; `dodge` unless given.")] = None
    soak: Annotated[int, Stat("Extra dice to soak damage with.")] = 0
    willpower: Annotated[int | None, Stat("The stun track holds 8 + half of it, rounded up.", "wil")] = None
    physical_boxes: Annotated[int | None, Stat("The physical track's size, in place of that.", least=1)] = None
    stun_boxes: Annotated[int | None, Stat("The stun track's size, in place of that.", least=1)] = None
    tolerance: Annotated[int, Stat("Boxes on each track that give no wound modifier.")] = 0
    wound_step: Annotated[int, Stat("Boxes for each −1; 3 unless given.", least=1)] = WOUND_STEP

    physical: Tally = 0
    stun: Tally = 0
    defenses: Tally = 0  # since her last turn
    full_defense: bool = False
    last_roll: Rolled | None = None  # her latest /roll, while Edge can still change it

    def check_stats(self) -> None:
        if self.edge_points > self.edge:
            raise Refusal(f"Edge left ({self.edge_points}) can't be above the Edge rating ({self.edge}). Give both.")

    @property
    def edge_points(self) -> int:
        return self.edge if self.edge_left is None else self.edge_left

    @property
    def wounds(self) -> int:
        """The modifier, which is 0 or negative."""
        if not self.physical and not self.stun:
            return 0
        return -sum(max(0, boxes - self.tolerance) // self.wound_step for boxes in (self.physical, self.stun))

    @property
    def physical_track(self) -> int:
        return self.physical_boxes or track_size(self.body)

    @property
    def stun_track(self) -> int:
        return self.stun_boxes or track_size(self.willpower)

    def require_edge(self) -> None:
        if self.edge_points < 1:
            raise Refusal(f"{self.name} has no Edge left. /heal kind:edge gives points back.")

    def spend_edge(self) -> None:
        self.edge_left = self.edge_points - 1
