"""Keeping the board's buttons to two rows on a phone. Most of those that give way are still under More."""

from collections.abc import Collection, Iterable
from functools import cache

from rules.model.offers import Offer
from rules.play.picture import Picture
from rules.play.system import System

_MOST_ROWS, _IN_A_ROW = 2, 5
_ROWS_OF_A_MESSAGE = 5
_ROW_WIDTH, _PADDING = 42, 5  # characters


def uncrowded(picture: Picture, offers: list[Offer]) -> list[Offer]:
    an_answer_waits = any(ask.about or ask.actor for ask in picture.asks)
    is_crowded = len(_wrapped(offers)) > _MOST_ROWS
    for key in _spare(picture.system, an_answer_waits, picture.has_fresh_miss) if is_crowded else ():
        if not _is_needed(picture, key):
            offers = [offer for offer in offers if offer.command != key]
        if len(_wrapped(offers)) <= _MOST_ROWS:
            break
    if an_answer_waits:  # the answer's button is the one that stands out
        return [offer._replace(main=False) if offer.command == "act" else offer for offer in offers]
    return offers


@cache
def _spare(system: System, an_answer_waits: bool, after_a_miss: bool) -> tuple[str, ...]:
    """The commands whose buttons give way, in the order in which they do."""
    its_own = dict.fromkeys(move.verb for move in system.moves if move.verb not in ("act", "hold", "interrupt"))
    if after_a_miss and its_own:  # a system's own command may still change the roll, and only for a moment
        return "queue", "hold", "again", *its_own, *(["interrupt"] if an_answer_waits else []), "undo"
    if an_answer_waits:
        return "hold", *its_own, "queue", "interrupt", "again", "undo"
    return *its_own, "again", "undo", "hold"


def _is_needed(picture: Picture, key: str) -> bool:
    if key == "undo":  # it is in no menu, so it gives way only to More time
        return not picture.has_time_to_give
    return key in [command for awaited in picture.awaited for command in awaited.answered_by]


def in_rows(buttons: Collection[Offer], for_a_phone: bool = True) -> list[list[Offer]]:
    """Wrapped for a phone, unless that takes more rows than a message can have."""
    rows = _wrapped(buttons, for_a_phone)
    return rows if len(rows) <= _ROWS_OF_A_MESSAGE else _wrapped(buttons, for_a_phone=False)


def _wrapped(buttons: Iterable[Offer], for_a_phone: bool = True) -> list[list[Offer]]:
    """A phone would wrap a wide row wherever it liked. An ellipsis is as wide as two letters."""
    rows: list[list[Offer]] = []
    room = 0
    for offer in buttons:
        width = len(offer.label.replace("…", "..")) + _PADDING if for_a_phone else 0
        if not rows or width > room or len(rows[-1]) == _IN_A_ROW:
            rows.append([])
            room = _ROW_WIDTH
        room -= width
        rows[-1].append(offer)
    return rows
