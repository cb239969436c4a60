"""The story of a fight, as it is stored and exported. There are many lines, so each is a list with no keys."""

from typing import Literal, NamedTuple

from msgspec import Struct

LineKind = Literal["", "round", "roll", "note", "post", "link", "dice", "reminder", "undone"]
"""A `note` is someone's prose, and `dice` is a roll in it. A `post` is prose that only the transcript tells,
such as one that is in the channel already, at its `link`."""

PROSE: tuple[LineKind, ...] = ("note", "post", "link")


class Line(Struct, array_like=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A sentence of the story. `private` replaces `public` for the GMs and for `seat`."""

    public: str
    kind: LineKind = ""
    private: str = ""
    seat: int | None = None

    def told_to(self, seat: int | None, gm: bool) -> str:
        is_confidant = gm or (seat is not None and seat == self.seat)
        return self.private if self.private and is_confidant else self.public


class Entry(Struct, array_like=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """What one step adds to the log."""

    lines: list[Line]
    undoes: int | None = None  # the stamp of the step that this one took back


class Step(NamedTuple):
    stamp: int
    entry: Entry
