"""Someone's own prose: as a quotation that is never cut, or as a link to where they posted it."""

import re

from cogs.render.text import CONTENT
from rules import escape_prose

_ROOM = CONTENT - 10
_LINK = re.compile(r"[0-9]+/[0-9]+/[0-9]+")  # a server, a channel and a message


def quotation(note: str) -> list[str]:
    """Its lines, each behind its own bar, so that none can pass for the bot's. Each fits in a message."""
    # Discord drops the bar of a line that has nothing in it.
    return [f"> {piece}" for line in note.split("\n") for piece in _pieces(line) or ["\u200b"]]


def _pieces(line: str) -> list[str]:
    """A line that is too long for a message is broken between words. Each piece is escaped as a line of its own."""
    pieces = []
    while line:
        end = min(len(line), _ROOM)
        while (excess := len(escape_prose(line[:end])) - _ROOM) > 0:
            end -= (excess + 1) // 2  # a character and its escape go together
        if end < len(line) and (space := line.rfind(" ", 0, end)) > 0:
            end = space
        pieces.append(escape_prose(line[:end]))
        line = line[end:].lstrip()
    return pieces


def link_to_post(link: str) -> str:
    """A log that was loaded from a file may hold any text here."""
    return f"https://discord.com/channels/{link}" if _LINK.fullmatch(link) else "…"
