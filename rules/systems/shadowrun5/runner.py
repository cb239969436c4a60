"""A fifth-edition combatant."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from rules.parts.shadowrun.later import DataProcessing, InitiativeDice
from rules.parts.shadowrun.runners import Mode, Shadowrunner, Speed
from rules.reading.stats import Stat


class Runner(Shadowrunner):
    speeds: ClassVar[Mapping[Mode, Speed]] = {
        "cold sim": Speed(("data_processing", "intuition"), 3),
        "hot sim": Speed(("data_processing", "intuition"), 4),
        "astral": Speed(("intuition", "intuition"), 2),
    }

    armor: Annotated[int | None, Stat("Soaks damage.", "armour", "9")] = None
    dice: InitiativeDice = 1
    data_processing: DataProcessing = None
    gymnastics: Annotated[int, Stat("The skill that a dodge adds.")] = 0
    unarmed: Annotated[int, Stat("The skill that a block adds.")] = 0
    weapon_skill: Annotated[int, Stat("The skill that a parry adds.")] = 0

    surprised: bool = False  # until her first turn
    blitzes: bool = False  # on her next roll
    goes_first: bool = False  # in this round

    @property
    def physical_dice(self) -> int:
        return self.dice

    def begin_own_turn(self) -> None:
        self.defenses, self.surprised = 0, False
