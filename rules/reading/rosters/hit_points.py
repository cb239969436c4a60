"""The ways in which rosters give hit points."""

import re

from rules.reading.rosters.cells import DICE, average, number_in
from rules.reading.rosters.layout import Layout

_OUT_OF = re.compile(r"([0-9]{1,4}) ?(?:/|of) ?([0-9]{1,4})")
_IN_HIT_DICE = re.compile(rf"^(?!d){DICE}$|(?:^|(?<=\())[0-9,]+(?= ?(?:hp|hit points)(?:\)|$))")
"""Such as 2d8+2, or the 9 of "2+1 (9 hp)" and of "9 hp"."""
_THOUSANDS = re.compile(r"(?<=^[1-9]),(?=[0-9]{3}\b)")
_FRACTION = re.compile(r"(?<=[0-9])[.,][05]0?$")  # of an average, which the books round down


def settle_hit_points(layout: Layout) -> None:
    stat = layout.sheet.find("hp")
    if stat is None:
        return
    _use_hit_dice(layout)
    if any(re.match(DICE, cell) for word in ("hp", "max hp") for cell in layout.cells(word).values()):
        layout.notes.append("Hit points that are given as dice were taken at their average.")
    left = {line: int(pair[1]) for line, cell in layout.cells("hp").items() if (pair := _OUT_OF.fullmatch(cell))}
    left |= {line: 0 for word in ("hp", "current hp") for line, cell in layout.cells(word).items() if cell == "0"}
    not_listed = ("*", "0") if stat.least else ("*",)
    for word in ("current hp", "hp", "max hp"):
        layout.rewrite(word, lambda cell: "" if cell in not_listed else _maximum(cell))
    _find_wounds(layout, left)


def _use_hit_dice(layout: Layout) -> None:
    """Where nothing else gives hit points. A bare number of dice doesn't say of what size they are."""
    field = layout.find("hit dice")
    if field and not any(layout.cells(word) for word in ("current hp", "hp", "max hp")):
        found = {line: _IN_HIT_DICE.search(cell) for line, cell in field.cells.items()}
        if given := {line: match[0] for line, match in found.items() if match}:
            term = field.term
            layout.read_as(field, "hp", given).filled = field.filled
            field.term = term  # for a game's own rules, which may know the size of the other rows' dice
        else:
            field.why_not = "hit points need the size of the dice, as in 2d8"


def _maximum(cell: str) -> str:
    if pair := _OUT_OF.fullmatch(cell):
        return pair[2]
    if stated := re.fullmatch(rf"{DICE} ?\(([0-9]+)(?: ?hp)?\)", cell):
        return stated[5]
    if mean := average(cell):
        return str(mean)
    return _FRACTION.sub("", _THOUSANDS.sub("", cell))


def _find_wounds(layout: Layout, left: dict[int, int]) -> None:
    """Beside Max HP, a column headed HP holds what is left of them."""
    most = layout.cells("hp") | layout.cells("max hp")
    now = layout.cells("hp") | layout.cells("current hp")
    for line, cell in most.items():
        maximum, current = number_in(cell), left.get(line, number_in(now.get(line, "")))
        if maximum and current is not None and current < maximum:
            layout.wounds[line] = maximum - max(0, current)
    if layout.wounds and (field := layout.find("current hp") or layout.find("hp")):
        layout.use_in_a_fight(field, "wounds are not saved")
