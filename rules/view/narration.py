"""A step as the channel is told it: only the public lines, and once where several numbered copies did the same."""

from collections.abc import Iterable
from itertools import groupby

from rules.model.log import Line
from rules.model.text import listed
from rules.play.names import stem
from rules.play.story import Told

_WORTH_MERGING, _MOST_NUMBERS = 3, 20


def public_story(story: Iterable[Told]) -> list[Line]:
    public: list[Told] = []
    for kind, alike in groupby((told for told in story if told.line.public), key=lambda told: told.line.kind):
        run = list(alike)
        if kind == "roll":  # the players' come first, as a long run of rolls is cut short
            run.sort(key=lambda told: bool(told.line.private))
        public += run
    lines = []
    for _, alike in groupby(public, key=_likeness):
        run = list(alike)
        lines += [_each_of(run)] if len(run) >= _WORTH_MERGING else [Line(t.line.public, t.line.kind) for t in run]
    return lines


def _likeness(told: Told) -> object:
    """The same for numbered copies that did the same, and for no other two lines."""
    is_a_copy = stem(told.name) != told.name
    return (told.line.kind, stem(told.name), told.deed) if is_a_copy else object()


def _each_of(run: list[Told]) -> Line:
    numbers = listed((told.name.rpartition(" ")[2] for told in run), most=_MOST_NUMBERS)
    return Line(f"Each of {stem(run[0].name)} {numbers} {run[0].deed}.", run[0].line.kind)
