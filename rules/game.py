"""A fight in play: its state, who is calling, and the story of the step so far."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Generic, Literal, Self

from rules.call import Call
from rules.commands import Person
from rules.model.refusal import Refusal
from rules.reading.dice import Dice, TableDice
from rules.state import C, Combatant, Fight, Line, LineKind, Subject, Timer

Weight = Literal["move", "lasting", "aside", "chatter"]
"""A move can be undone, and a lasting step can't. An aside is not counted as a step, and chatter gets no new board."""


class Game(Generic[C]):
    """Lives for one command, on a freshly loaded state. A refusal throws it away, so nothing needs rolling back."""

    def __init__(self, fight: Fight[C], call: Call) -> None:
        self.fight = fight
        self.call = call
        self.seat = None if call.person is None else call.seats.take(call.person)
        self.now = call.stamp / 1e6
        self.who: dict[int, C] = {who.id: who for who in fight.combatants}
        self.dice: Dice = self._bot_dice
        self.lines: list[Line] = []
        self.rolled = False  # the bot's dice, which an undo would let a player roll again
        self.discreet = False  # the command's own options carry a secret
        self.started_round = False
        self.dequeued: list[int] = []  # whose queued moves it played or dropped
        self.called: set[int] = set()  # seats to ping, besides those who are newly awaited
        self.weight: Weight = "move"

    # Who is who

    def subject(self, subject_id: int) -> C | Timer:
        return self.who.get(subject_id) or next(timer for timer in self.fight.timers if timer.id == subject_id)

    def subjects(self) -> list[C | Timer]:
        return [*self.fight.combatants, *self.fight.timers]

    def owner_for(self, person: Person | None) -> int | None:
        """Whose a combatant is when it is given to someone. A GM's is an NPC."""
        seat = None if person is None else self.call.seats.take(person)
        return None if seat in self.fight.gms else seat

    def new_id(self) -> int:
        self.fight.serial += 1
        return self.fight.serial

    @property
    def running(self) -> bool:
        return self.fight.phase not in ("setup", "ended")

    # What the caller may do and see

    def in_public(self) -> Self:
        """The same fight, as someone with no part in it sees it."""
        return type(self)(self.fight, replace(self.call, person=None))

    def hears(self, lines: Iterable[Line]) -> list[tuple[LineKind, str]]:
        """Each line's kind and text, as far as the caller may know them."""
        return [(line.kind, text) for line in lines if (text := line.told_to(self.seat, self.is_gm))]

    @property
    def is_gm(self) -> bool:
        return self.seat in self.fight.gms

    def require_gm(self, to: str) -> None:
        if not self.is_gm:
            raise Refusal(f"Only a GM can {to}. Ask one. If they are gone, Manage Server can name another: /init gm")

    def plays(self, subject: Subject) -> bool:
        """Whether the caller can move it without naming it."""
        if subject.owner is None:
            return self.is_gm
        absence = self.fight.away.get(subject.owner)
        return self.seat is not None and self.seat in (subject.owner, absence and absence.standin)

    def owns(self, subject: Subject) -> bool:
        return self.is_gm or self.plays(subject)

    def sees(self, subject: Subject) -> bool:
        if not subject.hidden or self.owns(subject):
            return True
        return isinstance(subject, Timer) and self.seat is not None and subject.setter == self.seat

    def sees_details(self, who: Combatant) -> bool:
        return who.owner is not None or self.is_gm

    def name_of(self, subject: Subject) -> str:
        return subject.name if self.sees(subject) else "the GM"

    def players(self, subject: Subject) -> list[int]:
        """The seats that are called when it has to move."""
        if subject.owner is None or subject.hidden:
            return self.fight.gms
        absence = self.fight.away.get(subject.owner)
        return [absence.standin if absence and absence.standin is not None else subject.owner]

    # The story

    def tell(self, about: Subject | None, text: str, kind: LineKind = "") -> None:
        """Tell everyone who can see what this is about."""
        if about and about.hidden:
            self.confide(about, text, kind)
        else:
            self.lines.append(Line(text, kind))

    def tell_details(self, who: Subject, text: str, gist: str = "", kind: LineKind = "") -> None:
        """Tell something with stats, dice or facts in it. Of an NPC, players hear only the gist."""
        if who.owner is None and not who.hidden:
            self.lines.append(Line(gist, kind, text))
        else:
            self.tell(who, text, kind)

    def tell_with(self, who: Subject, gist: str, details: str, kind: LineKind = "") -> None:
        """The same, for a sentence that ends in its details."""
        if details:
            self.tell_details(who, f"{gist}{details}.", f"{gist}.", kind)
        else:
            self.tell(who, f"{gist}.", kind)

    def confide(self, about: Subject | None, text: str, kind: LineKind = "") -> None:
        """Tell only the GMs, and the player of what this is about."""
        seat = None if about is None else self.seat if self.plays(about) else about.owner
        self.lines.append(Line("", kind, text, None if self.is_gm and seat == self.seat else seat))

    def tell_caller(self, text: str) -> None:
        """Tell only the caller and the GMs."""
        self.lines.append(Line("", "", text, None if self.is_gm else self.seat))

    def keep_details_private(self, who: Subject) -> None:
        """The command's options hold stats, dice or facts."""
        self.discreet |= who.owner is None or who.hidden

    # Dice

    def _bot_dice(self, sides: int) -> int:
        self.rolled = True
        return self.call.dice(sides)

    @contextmanager
    def table_dice(self, faces: str) -> Iterator[None]:
        """Roll the faces that were typed, if any were, and all of them."""
        if not faces:
            yield
            return
        self.dice = typed = TableDice(faces)
        yield
        typed.finish()
        self.dice = self._bot_dice
