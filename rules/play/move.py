"""A move: one thing that a combatant can do in a system, such as holding or going on full defense."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self

from typing_extensions import TypeVar

from rules.model.offers import Offer, handle
from rules.model.refusal import Apply
from rules.model.state import Combatant, Subject
from rules.play.game import Game

if TYPE_CHECKING:
    from rules.play.picture import Picture

RESOLVE = "Resolve"  # the main button, where it sets off something that was planned

M = TypeVar("M", bound=Combatant, default=Any)


@dataclass(frozen=True)
class Move(ABC, Generic[M]):
    """Its words, its menu entry, its autocompletion, its button and its line in /help all come from here.

    A move with no arguments sets `phrase`. One with arguments has them as fields, and overrides `read`, `choices`
    and `words`.
    """

    verb: ClassVar[str] = "act"  # the command that it is typed under
    phrase: ClassVar[str] = ""  # what is typed, with capitals for an argument; empty for the plain command
    help: ClassVar[str] = ""
    button_label: ClassVar[str] = "End turn"  # of the board's main button, if this is the plain /act
    ends_turn: ClassVar[bool] = False  # only such a move can be queued, or waits for answers
    for_holders: ClassVar[bool] = False  # with no name given, it is the holder's
    made_for_the_absent: ClassVar[bool] = False  # the bot prefers it to passing
    note_label: ClassVar[str] = ""  # of the box in its form, if its note is more than a part of the story

    @abstractmethod
    def check(self, game: Game[M], who: M) -> Apply:
        """Refuse the move, or return what makes it. Raise `NotYet` if it only has to wait for her turn."""

    @classmethod
    def read(cls, game: Game[M], who: M, words: str) -> Self | None:
        """The move, if the words mean this one. Refuse words that are meant for it but are wrong."""
        return cls() if words.casefold() == cls.phrase else None

    @classmethod
    def choices(cls, game: Game[M], who: M) -> Iterable[Self]:
        """The forms of it to try for a menu. Only those that pass the check are offered."""
        return [cls()]

    @classmethod
    def buttons(cls, picture: "Picture") -> list[Offer]:
        """What it adds to the public board while the round is being acted."""
        return []

    def with_note(self, note: str) -> Self:
        """For a move that makes use of the note that was sent with it."""
        return self

    @property
    def words(self) -> str:
        return self.phrase

    @property
    def label(self) -> str:
        if self.words:
            return self.words[0].upper() + self.words[1:]
        return self.button_label if self.verb == "act" else self.verb.capitalize()

    @property
    def is_defense(self) -> bool:
        """Whether it is offered to the target of an attack."""
        return False

    def offer(self, who: Subject | None = None, label: str = "") -> Offer:
        return Offer(label or self.label, self.verb, (handle(who.name) if who else "", self.words))
