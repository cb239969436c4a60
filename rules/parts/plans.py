"""Plans: what a system with a declaration phase lets a combatant declare."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Self, TypeVar

from rules.model.state import Combatant, Ids, Note, Record, Tally, Words
from rules.play.game import Game

NOTHING = "nothing"
SAME = "same"


class Sealed(Record):
    """A plan that was given early, and stays secret until its place comes."""

    plan: Words
    round: Tally
    against: Ids = []
    note: Note = ""
    seat: int | None = None  # who gave it


class Declarer(Combatant):
    plan: Words | None = None
    against: Ids = []  # her plan's targets
    sealed: Sealed | None = None
    last_plan: Words = ""
    last_against: Ids = []

    @property
    def declared_targets(self) -> list[int]:
        """A plan against the hidden is not announced when it comes up, and so opens no intent."""
        return super().declared_targets if self.intent else self.against

    @property
    def instructed_by(self) -> set[int]:
        seats = super().instructed_by
        if self.sealed and self.sealed.seat is not None:
            seats.add(self.sealed.seat)
        return seats

    def clear_instructions(self, given_by: int | None = None) -> list[str]:
        cleared = super().clear_instructions(given_by)
        if self.sealed and given_by in (None, self.sealed.seat):
            self.sealed = None
            cleared.append("a sealed plan")
        return cleared

    def keep_instructions(self, after: Self, now: Self) -> list[str]:
        lost = super().keep_instructions(after, now)
        if self.sealed and now.sealed and now.sealed.round > self.sealed.round:
            return [*lost, "a sealed plan for a later round"]
        if now.sealed != after.sealed:
            if self.sealed and not after.sealed:
                lost.append("an earlier sealed plan")
            self.sealed = now.sealed
        return lost


D = TypeVar("D", bound=Declarer)


class Plans(ABC, Generic[D]):
    @abstractmethod
    def read(self, game: Game[D], who: D, words: str) -> str:
        """The plan in its standard spelling, if it is legal for her."""

    @abstractmethod
    def rank(self, who: D) -> tuple[float, ...]:
        """The lowest declares first."""

    @abstractmethod
    def items(self, game: Game[D]) -> Sequence[str]:
        """All that a plan in this fight could list. Buttons refer to an item by its place here."""

    @abstractmethod
    def show(self, game: Game[D], who: D) -> str:
        """Her plan, for the story and the board."""

    def heading(self, item: str) -> str:
        """The list that an item is offered in."""
        return "Add to the plan"

    def takes_part(self, who: D) -> bool:
        """Whether she declares in this round."""
        return True

    def adopt(self, who: D, plan: str | None) -> None:
        who.plan = plan
