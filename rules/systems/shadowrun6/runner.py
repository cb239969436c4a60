"""A sixth-edition combatant."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from rules.model.refusal import Refusal
from rules.model.state import Tally
from rules.parts.shadowrun.later import DataProcessing, InitiativeDice
from rules.parts.shadowrun.runners import Mode, Shadowrunner, Speed
from rules.reading.stats import Stat

MOST_EDGE = 7
_MOST_MINORS = 5


class Runner(Shadowrunner):
    speeds: ClassVar[Mapping[Mode, Speed]] = {
        "cold sim": Speed(("data_processing", "intuition"), 2),
        "hot sim": Speed(("data_processing", "intuition"), 3),
        "astral": Speed(("logic", "intuition"), 2),
    }
    cost_of_edge_dice: ClassVar[int] = 4

    defense_rating: Annotated[
        int | None, Stat("It is compared with an attack's Attack Rating (`ar`), to see who gains Edge.", "dr", "8")
    ] = None
    dice: InitiativeDice = 1
    data_processing: DataProcessing = None
    logic: Annotated[int | None, Stat("For astral initiative.", "log")] = None
    athletics: Annotated[int, Stat("The skill that a dodge adds.", "gymnastics")] = 0
    close_combat: Annotated[int, Stat("The skill that a block adds.")] = 0

    surprised: bool = False  # for round 1
    majors_used: Tally = 0  # in this round, like the next two
    minors_used: Tally = 0
    edge_gained: Tally = 0

    @property
    def physical_dice(self) -> int:
        return self.dice

    @property
    def majors(self) -> int:
        return 0 if self.surprised else max(0, 1 - self.majors_used)

    @property
    def minors(self) -> int:
        return 0 if self.surprised else max(0, min(1 + self.initiative_dice, _MOST_MINORS) - self.minors_used)

    def check_stats(self) -> None:
        if self.edge_points > max(self.edge, MOST_EDGE):
            raise Refusal(f"Edge left ({self.edge_points}) can't be above both {MOST_EDGE} and the Edge rating.")

    def require_edge(self, cost: int = 1) -> None:
        if self.surprised:
            raise Refusal(f"{self.name} is surprised, and can't spend Edge until round 2.")
        super().require_edge(cost)
