"""Users' text stays text: everything from the rules passes through `plain` on its way out."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules.call import Seats
from rules.model.text import SEAT_MARK

CONTENT = 2000

_MARKDOWN = re.compile(r"[\\`*_~|]|^[#>+-]|(?<=^\d)\.|(?<=^\d\d)\.")
# Mentions, timestamps, emoji, masked links, addresses and invites all break at a zero-width space.
_BREAKS = re.compile(r"[<@]|\](?=\()|:(?=//)|discord(?:app)?(?=\.\w)", re.IGNORECASE)


@lru_cache(maxsize=2048)  # a board repeats nearly all of the one before
def plain(text: str) -> str:
    return _BREAKS.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", text))


def bold(text: str) -> str:
    return f"**{plain(text)}**"


def mentions(seats: Seats, numbers: Iterable[int]) -> list[str]:
    return [f"<@{person}>" for number in numbers if (person := seats.people.get(number))]


def sentence(text: str, seats: Seats) -> str:
    """A line of the story, with the people in it as mentions. Those notify nobody unless they are also pinged."""
    return SEAT_MARK.sub(lambda mark: next(iter(mentions(seats, [int(mark[1])])), "Someone"), plain(text))


def when(moment: float) -> str:
    return f"<t:{moment:.0f}:R>"


def fit(markdown: str, limit: int) -> str:
    """Cut it short, without leaving half an escape."""
    return markdown if len(markdown) <= limit else markdown[: limit - 1].rstrip("\\") + "…"
