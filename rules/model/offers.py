"""Buttons, menus and forms, described without Discord."""

import zlib
from collections.abc import Sequence
from typing import Literal, NamedTuple

How = Literal["play", "menu", "form"]

MOST_BOXES = 5  # in a form
MOST_CHOICES = 25  # in a list, or among suggestions
_ROOM = 79  # characters, of the 100 in a button's id


class Offer(NamedTuple):
    """A button or an entry in a list. It plays a command at once, opens its private menu, or opens its form."""

    label: str
    command: str  # the command's key
    values: tuple[str, ...] = ()  # the options that are already chosen, in the order that the command declares them
    how: How = "play"
    main: bool = False  # it is what the fight is waiting for

    @property
    def fits(self) -> bool:
        """Whether a button has room for its values."""
        return len("|".join([self.command, *self.values])) <= _ROOM


class Menu(NamedTuple):
    text: str
    buttons: list[Offer]
    lists: dict[str, list[Offer]]  # by what each list asks


class Box(NamedTuple):
    """One field of a form."""

    key: str
    label: str
    kind: Literal["line", "paragraph", "checkbox", "pick one", "pick several", "person"] = "line"
    example: str = ""
    required: bool = False
    value: str = ""  # what it starts with; "yes" ticks a checkbox
    limit: int = 200
    choices: Sequence[str] = ()


class Form(NamedTuple):
    title: str
    boxes: list[Box]


def handle(name: str) -> str:
    """Stands for a name in a button, which has little room. An id would tell how many hidden combatants there are."""
    return f"#{zlib.crc32(name.encode()):08x}"
