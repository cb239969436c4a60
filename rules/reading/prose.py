"""A note: someone's own prose, with its line breaks, and with any dice in it between double brackets."""

import re
from functools import lru_cache

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, clipped, quoted, require_within, visible
from rules.reading.dice import read_rolls

_DICE = re.compile(r"\[\[(?!\[)(.*?)\]\](?!\])")  # a third closing bracket belongs to a label, as in [[3d6 [fire]]]
_BLANK_LINES = re.compile(r"\n{3,}")
_AS_TEXT = "If it is no roll, put it in single brackets."
_EXCERPT = 80


@lru_cache(maxsize=8)  # a group's command reads it once for each member
def read_note(typed: str) -> str:
    note = _BLANK_LINES.sub("\n\n", "\n".join(map(visible, typed.splitlines()))).strip()
    require_within(note, "A note", limits.NOTE)
    return note


def dice_in(note: str) -> list[str]:
    """What stands in each pair of double brackets."""
    return [typed.strip() for typed in _DICE.findall(note)]


def require_few_rolls(count: int) -> None:
    if count > limits.ROLLS:
        raise Refusal(
            f"A note can make at most {limits.ROLLS} rolls, and this one has {count}. Use /roll for the rest."
        )


def require_notation(rolls: list[str], pools: bool = True) -> None:
    """Refuse a note's rolls unless each is dice notation, and together they are within one command's limits."""
    for roll in rolls:
        try:
            read_rolls(clean(roll, "A roll", limits.WORDS), pools)
        except Refusal as refusal:
            raise Refusal(f"The note's {quoted(f'[[{roll}]]')} can't be rolled. {refusal} {_AS_TEXT}") from None
    if rolls:
        read_rolls(";".join(rolls), pools)


def only_dice_of(note: str) -> str:
    return "".join(f"[[{roll}]]" for roll in dice_in(note))


def excerpt(note: str, limit: int = _EXCERPT) -> str:
    """Its start, on one line."""
    return clipped(note.replace("\n\n", " ").replace("\n", " "), limit).rstrip()
