"""Buttons and menus, described without Discord."""

import zlib
from typing import Literal, NamedTuple

from rules.state import Subject

How = Literal["play", "menu", "form"]


class Offer(NamedTuple):
    """Pressing it plays `verb` at once, opens a private menu of such moves, or opens a form for one."""

    label: str
    verb: str
    words: str = ""
    how: How = "play"
    name: str = ""
    main: bool = False  # what the fight is waiting for


class Menu(NamedTuple):
    text: str
    buttons: list[Offer]
    lists: dict[str, list[Offer]]  # by what each asks


def handle(subject: Subject) -> str:
    """A name short enough for a button. An id would tell how many hidden combatants were added."""
    return f"#{zlib.crc32(subject.name.encode()):08x}"
