"""The sums in which one d20 game's attacks and saves differ from another's."""

from abc import ABC, abstractmethod
from enum import IntEnum
from typing import ClassVar, Generic

from rules.parts.attacks.bonuses import Cause, effect_modifiers
from rules.parts.attacks.records import Exchange, Rolled, Save
from rules.parts.d20.blows import Marks, check_terms
from rules.parts.d20.conditions import armor_from_effects
from rules.parts.d20.creature import D
from rules.play.game import Game


class Degree(IntEnum):
    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")

    @property
    def succeeds(self) -> bool:
        return self >= Degree.SUCCESS


class Checks(ABC, Generic[D]):
    help: ClassVar[tuple[str, ...]]  # for the system's page
    example: ClassVar[str]  # a macro
    kinds: ClassVar[tuple[str, ...]]  # of damage
    saves: ClassVar[tuple[str, ...]]  # the fields of the stats. A macro names one by its first three letters
    save_degrees: ClassVar[tuple[Degree, ...]]  # those that a save can have
    usual_raise: ClassVar[int]  # of AC, by a reaction
    attacks_a_turn: ClassVar[int] = 1  # that anyone can make
    doubles_all_damage: ClassVar[bool] = False  # of a critical hit, and not only its dice
    helpless: ClassVar[tuple[str, ...]]  # the conditions in which nobody can attack

    def check_damage(self, damage: str) -> None:
        check_terms(damage, self.kinds)

    def roll_modifiers(self, game: Game[D], who: D) -> list[Cause]:
        """What goes on every macro of hers."""
        return effect_modifiers(who)

    def skill_modifiers(self, game: Game[D], who: D) -> list[Cause]:
        """What goes on a macro besides, when it is rolled by itself."""
        return []

    def change_of_dc(self, who: D) -> int:
        """For the saves that she asks of others."""
        return 0

    @abstractmethod
    def attack_modifiers(self, game: Game[D], who: D, target: D, marks: Marks) -> list[Cause]:
        """What goes on this attack besides."""

    def count_attack(self, game: Game[D], who: D) -> None:
        """She has made an attack roll."""

    def armor_class(self, who: D) -> int | None:
        return None if who.ac is None else who.ac + armor_from_effects(who)

    @abstractmethod
    def attack_degree(self, rolled: Rolled, armor_class: int | None) -> Degree | None:
        """None if that can't be told without an armor class."""

    @abstractmethod
    def roll_critical_damage(self, game: Game[D], exchange: Exchange) -> list[int]:
        """Each amount of it."""

    def makes_hits_critical(self, target: D, marks: Marks) -> bool:
        return False

    @abstractmethod
    def save_modifiers(self, game: Game[D], who: D, save: Save) -> list[Cause]:
        """Everything that goes on the save but her stat."""

    def fails_outright(self, who: D, save: Save) -> bool:
        return False

    @abstractmethod
    def save_degree(self, rolled: Rolled, save: Save) -> Degree:
        pass

    @abstractmethod
    def damage_after_save(self, damage: int, degree: Degree, is_for_half: bool) -> int:
        pass
