"""Action cards: typed at the table, read from the table's deck, or from the bot's stand-in deck."""

import csv
import re
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import listed, quoted, whole_number
from rules.reading.tables import Table, as_typed, read_rows, refuse_all
from rules.systems.future_imperfect.plans import SPEEDS

DIES = ("d4", "d6", "d8", "d10", "d12")
COLUMNS = ("impulse", *DIES, *SPEEDS)
QUARTILES, TRAININGS = 4, 5
MOST_CARDS = 200
CF = "CF"
_SIZES = {"impulse": 1, **dict.fromkeys(DIES, TRAININGS), **dict.fromkeys(SPEEDS, QUARTILES)}

Card = str
"""A card's cells in the order of `COLUMNS`, joined by `|`: small, as a deck is stored with every step."""


class Reading(NamedTuple):
    """What a card says for one skill and speed."""

    initiative: int
    targets: list[int]
    impulse: int


@cache
def split_skill(skill: str) -> tuple[int, int]:
    """The sides and the training in `3d8`."""
    training, _, sides = skill.partition("d")
    return int(sides), int(training or 1)


def read_card(card: Card, skill: str, speed: str) -> Reading | None:
    """None for a CF."""
    cells = dict(zip(COLUMNS, card.split("|"), strict=True))
    sides, training = split_skill(skill)
    result = cells[f"d{sides}"].split()[training - 1]
    return None if result == CF else Reading(int(result), [*map(int, cells[speed].split())], int(cells["impulse"]))


def read_typed(faces: str) -> list[int]:
    """Initiative, the four targets and the impulse; or nothing, for a CF."""
    values = _values(faces)
    if values == [CF]:
        return []
    if len(values) != 1 + QUARTILES + 1:
        raise Refusal(
            f"A card is Initiative, four targets and the impulse, as in 7, 9 7 5 3, 31, or CF. Not {quoted(faces)}."
        )
    numbers = [whole_number(value, "A number on a card", 0) for value in values]
    if all(earlier < later for earlier, later in pairwise(numbers[1:-1])):
        raise Refusal("Those targets are in reverse. Type the first quartile's first, as in 7, 9 7 5 3, 31.")
    return numbers


def read_deck(table: Table) -> list[Card]:
    known = f"A deck's columns are {listed(COLUMNS, most=len(COLUMNS))}."
    rows = read_rows(table, COLUMNS, known)
    if len(rows) > MOST_CARDS:
        raise Refusal(f"A deck can have at most {MOST_CARDS} cards, and this one has {len(rows)}. Nothing was loaded.")
    deck, faults = [], []
    for line, row in rows.items():
        cells = []
        for column in COLUMNS:
            try:
                cells.append(_cell(as_typed(row.get(column, "")), column))
            except Refusal as fault:
                faults.append(f"Row {line}, column {column}: {fault}")
        deck.append("|".join(cells))
    refuse_all(faults)
    return deck


def _cell(text: str, column: str) -> str:
    values, size = _values(text), _SIZES[column]
    if len(values) != size:
        raise Refusal(f"It needs {size} {'values, with spaces between' if size > 1 else 'value'}, not {len(values)}.")
    return " ".join(_checked(value, may_fail=column in DIES) for value in values)


def _values(text: str) -> list[str]:
    return re.findall(r"[^\s,;/|]+", text.upper())


def _checked(value: str, may_fail: bool) -> str:
    what = "A result that is not CF" if may_fail else "Each value"
    return value if may_fail and value == CF else str(whole_number(value, what, 0, limits.NUMBER))


@cache
def stand_in_deck() -> list[Card]:
    text = files(__package__).joinpath("stand_in_deck.csv").read_text(encoding="utf-8")
    return read_deck(dict(enumerate(csv.reader(text.splitlines()), 1)))
