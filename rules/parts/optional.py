"""Kinds of part that only some systems have. A command asks for one, and is refused where there is none."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from rules.model.refusal import Apply
from rules.model.state import Combatant, Timer
from rules.play.game import Game
from rules.play.part import Part
from rules.reading.tables import Table


class SurpriseRound(Part[Any]):
    """A system with this part can begin with a round 0."""


class Summoning(Part[Any], ABC):
    """Combatants that join with a master."""

    summoned: ClassVar[str]  # what such a one is called, with its article

    @abstractmethod
    def bind(self, game: Game[Any], who: Any, master: Any) -> None:
        pass

    @abstractmethod
    def follows_the_party(self, game: Game[Any], who: Any) -> bool:
        """Whether this NPC goes on to the next fight with the players' combatants."""


class ScoredTimers(ABC):
    """An order in which a timer has a place in the count. In any other, it counts rounds."""

    @abstractmethod
    def start_timer(self, game: Game[Any], timer: Timer, setter: Combatant | None, at: int | None) -> None:
        """Its score is `at`, or else follows from the turn of its `setter` or from the count."""


class OptionReader(ABC):
    """A part that takes an option of /init start in the GM's own words, besides those that its system lists."""

    option_examples: ClassVar[tuple[str, ...]]

    @abstractmethod
    def read_option(self, words: str) -> str:
        """Refuse the words, or return them as the fight should keep them."""


class TableReader(Part[Any], ABC):
    """A spreadsheet of the system's own that /init load takes, such as a deck."""

    columns: ClassVar[tuple[str, ...]]

    @abstractmethod
    def read_table(self, rows: Table) -> list[str]:
        """Its entries, checked. This is the slow part, so it is done in the worker, without the fight."""

    @abstractmethod
    def check_table(self, game: Game[Any], entries: list[str]) -> Apply:
        pass
