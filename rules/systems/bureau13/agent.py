"""A Bureau 13 combatant."""

from typing import Annotated

from rules.reading.stats import Flag, Stat
from rules.state import Combatant, HitPoints

MOST_ATTACKS = 20


class Agent(Combatant):
    agility: Annotated[int, Stat("Adds to the d10.", "agi", "7", required=True)] = 0
    attacks: Annotated[int, Stat("Attacks a round; 1 unless given.", "", "2", least=1, most=MOST_ATTACKS)] = 1
    hp: HitPoints = None
    martial_arts: Annotated[int, Stat("The skill's level. Each 5 full levels give one more attack.")] = 0
    passive_offense: Annotated[bool, Flag("Can use free blocks while holding.")] = False
    ambush: Annotated[bool, Flag("Has an opening attack in the first round.")] = False
    reload: Annotated[int, Stat("What a reload costs; 1 unless given.", least=1)] = 1
    opens: bool = False
    has_spent: bool = False
    blocked: int = 0
    owed: int = 0  # the rest of a reload, which takes her highest turns next round
    skips_highest: int = 0
    skips_lowest: int = 0  # defenses paid for before her turns had their places

    @property
    def all_attacks(self) -> int:
        return self.attacks + self.martial_arts // 5

    @property
    def has_opener(self) -> bool:
        return self.opens or self.ambush

    @property
    def blocks(self) -> int:
        return max(0, self.all_attacks - self.blocked)
