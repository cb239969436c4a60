"""A fight in play: its state and its system, with a viewer, a story and dice for one command."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct
from typing_extensions import TypeVar

from rules.model.fight import Fight
from rules.model.seats import Person
from rules.model.state import Combatant, Timer
from rules.play.call import Call
from rules.play.records import Records, Stored
from rules.play.roller import Roller
from rules.play.story import Story
from rules.play.viewer import Viewer

if TYPE_CHECKING:
    from rules.play.order import Order
    from rules.play.system import System

N = TypeVar("N")
C_co = TypeVar("C_co", bound=Combatant, covariant=True, default=Combatant)


class Weight(Enum):
    """How much of a step a command makes."""

    MOVE = auto()  # it can be undone
    LASTING = auto()  # an undo passes over it
    ASIDE = auto()  # the same, and it isn't counted among the fight's steps
    DICE = auto()  # it can be undone, but changes nothing, so it isn't counted and needs no board
    SILENT = auto()  # the bot's own bookkeeping, which needs no board


class StepSoFar(Struct):
    """What the engine has to know of the step that is being played."""

    weight: Weight = Weight.MOVE
    started_round: bool = False
    automatic_turns: int = 0  # those that passed by themselves, such as a timer's ticks
    is_cut_short: bool = False  # more such turns are due than fit in one step
    queued_attacks: int = 0  # those that were played
    timed_out: bool = False  # it has been counted towards pausing the clock
    revealed: bool = False  # it showed a secret, so a player may not take it back
    undoes: int | None = None
    effect_links: dict[Hashable, set[int]] | None = None  # for `linked_to`: the bearers of the effects with each link
    shortlists: dict[Hashable, list[Any]] | None = None  # while a group moves: whom each `Shortlist` has picked
    counted_down: set[int] = set()  # combatants whose effects may have run out of turns
    notes: dict[type, Any] = {}  # what parts have worked out in it, and don't store
    called: set[int] = set()  # seats to ping, besides those who are newly awaited

    def noted(self, kind: type[N]) -> N:
        """A part's notes on this step, which start blank."""
        if kind not in self.notes:
            self.notes[kind] = kind()
        notes: N = self.notes[kind]
        return notes


class Game(Generic[C_co]):
    """Lives for one command, on a freshly loaded state. A refusal throws it away, so nothing needs rolling back."""

    def __init__(
        self,
        system: "System",
        fight: Fight[C_co, Any],
        call: Call,
        recall: "Callable[[int], Game | None]" = lambda stamp: None,
        by_id: dict[int, C_co] | None = None,
    ) -> None:
        self.system = system
        self.fight = fight
        self.call = call
        self.recall = recall  # gives the fight as it was at an earlier stamp
        self.now = call.stamp / 1e6
        self.viewer = Viewer(fight, call.seats, None if call.person is None else call.seats.take(call.person), self.now)
        self.story = Story(self.viewer)
        self.dice = Roller(call.dice)
        self.step = StepSoFar()
        self.by_id = by_id or {who.id: who for who in fight.combatants}
        self.after: StepSoFar | None = None  # for a step's own board: that step, in which all is settled
        self.stored: Stored = Records(fight).__getitem__

    @property
    def running(self) -> bool:
        return self.fight.phase not in ("setup", "ended")

    @property
    def order(self) -> "Order[Any]":
        """The order of the present phase."""
        return self.system.orders[self.fight.phase]

    def subject(self, subject_id: int) -> C_co | Timer:
        subject = self.by_id.get(subject_id) or self.find(subject_id)
        assert subject is not None
        return subject

    def find(self, subject_id: int) -> C_co | Timer | None:
        """The same, for one that may have left."""
        return self.by_id.get(subject_id) or next(
            (timer for timer in self.fight.timers if timer.id == subject_id), None
        )

    def subjects(self) -> list[C_co | Timer]:
        return [*self.fight.combatants, *self.fight.timers]

    def owner_for(self, person: Person | None) -> int | None:
        """Whose a combatant is when it is given to someone. A GM's is an NPC."""
        seat = None if person is None else self.call.seats.take(person)
        return None if seat in self.fight.gms else seat

    def new_id(self) -> int:
        self.fight.serial += 1
        return self.fight.serial

    @contextmanager
    def forgiving_the_unseen(self) -> Iterator[None]:
        """For a move that the bot makes. If the viewer hears nothing of it, it doesn't keep her from an undo.

        A refusal for dice that she never saw would tell her what a hidden combatant has done.
        """
        start, rolled, revealed = len(self.story.told), self.dice.rolled, self.step.revealed
        yield
        if not self.viewer.hears(told.line for told in self.story.told[start:]):
            self.dice.rolled, self.step.revealed = rolled, revealed

    def rewind_to(self, earlier: "Game[Any]") -> "Game[C_co]":
        """Go on from an earlier state, with the same story. Returns the fight as it stood until now."""
        present = Game(self.system, self.fight, self.call)
        self.fight, self.by_id, self.viewer = earlier.fight, earlier.by_id, earlier.viewer
        self.stored = earlier.stored
        self.step.effect_links, self.step.notes = None, {}
        return present

    def in_public(self) -> "Game[C_co]":
        """The same fight, as someone with no part in it sees it."""
        return Game(self.system, self.fight, Call(None, self.call.seats, self.call.stamp), by_id=self.by_id)
