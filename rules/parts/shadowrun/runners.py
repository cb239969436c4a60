"""A Shadowrun combatant, with the stats that every edition shares."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, NamedTuple, TypeVar

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.state import Combatant, Tally
from rules.parts.attacks.records import Rolled
from rules.reading.stats import Flag, Stat

FAMILY = "Shadowrun"
WOUND_STEP = 3
_TRACK_WITH_NO_STAT = 10
_AMBUSH_DICE, _ALERT_DICE = 6, 3

_REACTION = Stat(
    "With Intuition, it makes up the Initiative attribute.", "rea", "5", required=True, unless="initiative"
)
_INTUITION = Stat("It is added to Reaction for initiative.", "int", "4", required=True, unless="initiative")
_BODY = Stat("Soaks damage. The physical track holds 8 + half of it, rounded up.", "bod", "4")
_GRUNT = Flag("One track for all damage: 8 + half the higher of Body and Willpower, rounded up.")

Mode = Literal["physical", "cold sim", "hot sim", "astral"]


class Speed(NamedTuple):
    """What a mode puts in place of her own Initiative attribute and dice."""

    stats: tuple[str, ...]  # the fields that are added up
    dice: int
    bonus: int = 0


def track_size(attribute: int | None) -> int:
    """The boxes that Body or Willpower gives."""
    return _TRACK_WITH_NO_STAT if attribute is None else 8 + (attribute + 1) // 2


class Shadowrunner(Combatant):
    speeds: ClassVar[Mapping[Mode, Speed]]  # for every mode but the physical one
    cost_of_edge_dice: ClassVar[int] = 1  # for adding her Edge to a pool

    reaction: Annotated[int | None, _REACTION] = None
    intuition: Annotated[int | None, _INTUITION] = None
    body: Annotated[int | None, _BODY] = None
    edge: Annotated[int, Stat("The Edge rating; 0 unless given.", example="3")] = 0
    edge_left: Annotated[int | None, Stat("Points of Edge left, if some are already spent.")] = None
    initiative: Annotated[int | None, Stat("Stands in for Reaction + Intuition.", "init")] = None
    soak: Annotated[int, Stat("Extra dice to soak damage with.")] = 0
    willpower: Annotated[int | None, Stat("The stun track holds 8 + half of it, rounded up.", "wil")] = None
    grunt: Annotated[bool, _GRUNT] = False
    physical_boxes: Annotated[int | None, Stat("The physical track's size, if it isn't the usual one.", least=1)] = None
    stun_boxes: Annotated[int | None, Stat("The stun track's size, if it isn't the usual one.", least=1)] = None
    tolerance: Annotated[int, Stat("Boxes on each track that give no wound modifier.")] = 0
    wound_step: Annotated[int, Stat("How many boxes give each −1 of wound modifier; 3 unless given.", least=1)] = (
        WOUND_STEP
    )
    surprise: Annotated[int, Stat("Dice added to the surprise test.", least=-limits.NUMBER)] = 0
    ambush: Annotated[bool, Flag("+6 dice on the surprise test.")] = False
    alert: Annotated[bool, Flag("+3 dice on the surprise test.")] = False

    physical: Tally = 0
    stun: Tally = 0
    mode: Mode = "physical"
    defenses: Tally = 0  # since her last turn
    full_defense: bool = False
    defense_outlasts_turn: bool = False  # she went on full defense in a turn that has yet to begin
    last_roll: Rolled | None = None  # her latest /roll, while Edge can still change it
    free: bool = False  # her free action is unused
    free_used_early: bool = False  # she used a turn's free action, and was displaced before that turn began
    master: int | None = None
    summoned: bool = False  # in this round, and she has yet to roll against her master
    untasked: bool = False

    def check_stats(self) -> None:
        if self.edge_points > self.edge:
            raise Refusal(f"Edge left ({self.edge_points}) can't be above the Edge rating ({self.edge}). Give both.")

    @property
    def keeps_full_defense(self) -> bool:
        """Whether it goes on once her own turn begins."""
        return True

    def begin_own_turn(self) -> None:
        """End what lasts until her next turn."""
        self.defenses = 0

    # Speed

    @property
    def physical_dice(self) -> int:
        """Her own initiative dice, or passes. Each edition has its own stat for them."""
        raise NotImplementedError

    @property
    def initiative_dice(self) -> int:
        """The same, in her present mode."""
        return self.physical_dice if self.mode == "physical" else self.speeds[self.mode].dice

    @property
    def attribute(self) -> int:
        """Her Initiative attribute, in her present mode."""
        if self.mode == "physical":
            return (self.reaction or 0) + (self.intuition or 0) if self.initiative is None else self.initiative
        speed = self.speeds[self.mode]
        return speed.bonus + sum(getattr(self, stat) or 0 for stat in speed.stats)

    @property
    def surprise_pool(self) -> int:
        readiness = (_AMBUSH_DICE if self.ambush else 0) + (_ALERT_DICE if self.alert else 0)
        return min(max(self.attribute + self.surprise + readiness + self.wounds, 0), limits.DICE)

    # Harm

    @property
    def wounds(self) -> int:
        """The modifier, which is 0 or negative."""
        if not self.physical and not self.stun:
            return 0
        return -sum(max(0, filled - self.tolerance) // self.wound_step for filled, _ in self.tracks)

    @property
    def tracks(self) -> list[tuple[int, int]]:
        """The filled boxes and the size of each."""
        if self.grunt:
            higher = max((stat for stat in (self.body, self.willpower) if stat is not None), default=None)
            return [(self.physical + self.stun, self.physical_boxes or track_size(higher))]
        return [(self.physical, self.physical_boxes or track_size(self.body)), (self.stun, self.stun_track)]

    @property
    def stun_track(self) -> int:
        return self.stun_boxes or track_size(self.willpower)

    # Edge

    @property
    def edge_points(self) -> int:
        return self.edge if self.edge_left is None else self.edge_left

    def require_edge(self, cost: int = 1) -> None:
        if self.edge_points < 1:
            raise Refusal(f"{self.name} has no Edge left. /heal kind:edge gives points back.")
        if self.edge_points < cost:
            raise Refusal(f"That costs {cost} Edge, and {self.name} has {self.edge_points}.")

    def spend_edge(self, cost: int = 1) -> None:
        self.edge_left = self.edge_points - cost


S = TypeVar("S", bound=Shadowrunner)
