"""What someone has missed, in small print, so that it doesn't read as news."""

from cogs.render.prose import link_to_post
from cogs.render.story import Told
from cogs.render.text import fit, mentions, sentence
from rules import Seats, escape, excerpt

_LEFT_OUT = ("roll", "post", "reminder")  # sums, prose that has a link, and what is no part of the story
_INNER_QUOTES = str.maketrans('“”"', "‘’'")
_OF_A_LINE = 200  # characters


def recap(told: list[Told], is_all: bool, seat: int, seats: Seats, room: int) -> str:
    """The latest of it, in about `room` characters."""
    latest: list[str] = []
    for kind, text in reversed([line for line in told if line[0] not in _LEFT_OUT]):
        part = _part(kind, text, seats)
        room -= len(part) + 1
        if room < 0:
            is_all = False
            break
        latest.insert(0, part)
    if not latest:
        return ""
    whose = "".join(mentions(seats, [seat]))
    rest = "" if is_all else " **More…** has what came before."
    return f"-# Since your last move, {whose}: {'' if is_all else '… '}{' '.join(latest)}{rest}"


def _part(kind: str, text: str, seats: Seats) -> str:
    if kind == "link":
        return link_to_post(text)
    if kind == "note":  # no prose can end the italics or the quotation, and so pass for the bot's words
        return f"*“{escape(excerpt(text)).translate(_INNER_QUOTES)}”*"
    return fit(sentence(f"{text}." if kind == "round" else text, seats), _OF_A_LINE)
