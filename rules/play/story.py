"""The narrator of one step. Each line is told about someone, and that decides who may hear it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rules.model.log import Line, LineKind
from rules.model.state import Subject
from rules.model.text import listed
from rules.play.viewer import Viewer

Naming = Callable[[Iterable[str]], str]


class Told(NamedTuple):
    """A line, with who did what as data, so that a crowd that does the same can be told once."""

    line: Line
    name: str = ""
    deed: str = ""  # as the public hears it
    is_advice: bool = False  # for the caller, and not for the log


_RETRACTED = Told(Line(""))  # It keeps its place, as places in the story are remembered while it is told.


class Story:
    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self.told: list[Told] = []
        self._notes: set[tuple[str, Hashable]] = set()
        self.length_of_notes = 0
        self.rolls_in_notes = 0
        self.links: dict[str, str] = {}  # by note, for one that is a post in the channel

    @property
    def lines(self) -> list[Line]:
        return [told.line for told in self.told if told is not _RETRACTED]

    @property
    def lines_to_keep(self) -> list[Line]:
        return [told.line for told in self.told if not told.is_advice and told is not _RETRACTED]

    def is_first_telling(self, note: str, voice: Hashable) -> bool:
        """Count a note as told. One that several share is told once for each `voice`, such as each of their owners."""
        if (note, voice) in self._notes:
            return False
        self._notes.add((note, voice))
        self.length_of_notes += len(note)
        return True

    def announce(self, sentence: str, kind: LineKind = "") -> None:
        """Tell everyone something that is about no combatant."""
        self.told.append(Told(Line(sentence, kind)))

    def announce_of(self, subjects: Iterable[Subject], sentence: str, naming: Naming = listed) -> None:
        """Tell everyone of those among these whom they can see, if there are any. Their names go in place of `{}`."""
        if names := dict.fromkeys(subject.name for subject in subjects if not subject.hidden):
            self.announce(sentence.format(naming(names)))

    def tell(self, who: Subject, deed: str, details: str = "", kind: LineKind = "") -> None:
        """Tell whoever can see her what she does. `details` end the sentence, and players don't hear an NPC's."""
        self.tell_details(who, f"{deed}{details}", gist=deed, kind=kind)

    def tell_details(self, who: Subject, deed: str, gist: str = "", kind: LineKind = "") -> None:
        """Tell a deed with stats, dice or wounds in it. Of an NPC, players hear only the gist, if there is one."""
        sentence = f"{who.name} {deed}."
        if who.hidden:
            self.told.append(Told(Line("", kind, sentence, self.confidant_of(who)), who.name))
        elif who.owner is not None or gist == deed:
            self.told.append(Told(Line(sentence, kind), who.name, deed))
        else:
            self.told.append(Told(Line(f"{who.name} {gist}." if gist else "", kind, sentence), who.name, gist))

    def tell_in_part(self, sentence: str, gist: str, kind: LineKind = "", place: int | None = None) -> None:
        """Tell the GMs a sentence that is about several combatants, and everyone else its gist, if it has one."""
        line = Line(sentence, kind) if gist == sentence else Line(gist, kind, sentence)
        self.told.insert(len(self.told) if place is None else place, Told(line))

    def remark(self, about: Subject, sentence: str, kind: LineKind = "") -> None:
        """Tell whoever can see her a sentence that doesn't start with her name."""
        if about.hidden:
            self.confide(about, sentence, kind)
        else:
            self.announce(sentence, kind)

    def confide(self, about: Subject, sentence: str, kind: LineKind = "") -> None:
        """Tell only the GMs and her player, or the caller if it is her timer."""
        self.whisper(self._viewer.seat if self._viewer.has_set(about) else self.confidant_of(about), sentence, kind)

    def confidant_of(self, subject: Subject) -> int | None:
        """The seat that hears her secrets, besides the GMs."""
        return self._unless_as_gm(self._viewer.seat if self._viewer.plays(subject) else subject.owner)

    def tell_caller(self, sentence: str) -> None:
        """Tell only the GMs and the caller."""
        self.whisper(self._viewer.seat, sentence)

    def advise(self, sentence: str) -> None:
        """Say something to the caller that is no part of the story, so that nobody reads it later as meant for them."""
        self.told.append(Told(Line("", "", sentence, self._viewer.seat), is_advice=True))

    def whisper(self, seat: int | None, sentence: str, kind: LineKind = "") -> None:
        """Tell only the GMs and one seat."""
        self.told.append(Told(Line("", kind, sentence, self._unless_as_gm(seat))))

    def _unless_as_gm(self, seat: int | None) -> int | None:
        """A GM who later stops being one keeps no right to a line."""
        return None if self._viewer.is_gm and seat == self._viewer.seat else seat

    def insert(self, place: int, lines: list[Line]) -> None:
        self.told[place:place] = map(Told, lines)

    def put_small_print_last(self, start: int) -> None:
        """Of the lines from this place on, put those with dice after those that say what came of them."""
        self.told[start:] = sorted(self.told[start:], key=lambda told: told.line.kind == "roll")

    @contextmanager
    def leaving_out_deed_of(self, who: Subject) -> Iterator[None]:
        """For a move whose own deed has already been told. What then befalls her, as her turn ends, is still told."""
        start = len(self.told)
        yield
        for place in range(start, len(self.told)):
            if self.told[place].name == who.name:
                del self.told[place]
                break

    def retract(self, told: Told) -> None:
        """Unsay a line whose deed this same step has reversed."""
        self.told[:] = [_RETRACTED if other is told else other for other in self.told]

    def repeat(self, line: Line) -> None:
        """Tell a line from the log again, to those who could hear it then."""
        self.told.append(Told(line))
