"""Small pieces of Discord's Markdown. Everything from the rules passes through `escape` on its way out."""

from collections.abc import Iterable

from rules import SEAT_MARK, Seats, escape

CONTENT = 2000
EMBEDS = 6000  # characters, in all the embeds of a message


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def mentions(seats: Seats, numbers: Iterable[int]) -> list[str]:
    return [f"<@{person}>" for number in numbers if (person := seats.people.get(number))]


def sentence(text: str, seats: Seats) -> str:
    """A line of the story, with the people in it as mentions. Those notify nobody unless they are also pinged."""
    return SEAT_MARK.sub(lambda mark: next(iter(mentions(seats, [int(mark[1])])), "Someone"), escape(text))


def when(moment: float) -> str:
    return f"<t:{moment:.0f}:R>"


def fit(markdown: str, limit: int) -> str:
    """Cut it short, without leaving half an escape."""
    return markdown if len(markdown) <= limit else markdown[: limit - 1].rstrip("\\") + "…"
