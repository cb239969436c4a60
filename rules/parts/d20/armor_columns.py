"""A monster sheet's column of armor classes."""

import re
from statistics import median

from rules.parts.d20.old_school import convert_old_school, is_old_school
from rules.reading.rosters.cells import numbers_in, short
from rules.reading.rosters.layout import Layout

_UNARMORED = 10
_LOWEST_COUNTING_UP = 5  # that of a creature which can't move
_A_PATTERN = 3  # rows
_QUALIFIED = re.compile(r"(?!.*(?:touch|flat|\bff\b|mod|bonus)).*\b(?:ac|armou?r class)\b")
_OTHER_FIGURES = re.compile(r"(?<=[0-9])(?: ?/ ?-?[0-9]|, (?=[0-9])| \[|(?: ?\([^()]*\))? touch\b).*")
_COUNTS_DOWN = "it seems to count down, and the bot's counts up: if so, give 19 or 20 minus each"


def settle_armor_class(layout: Layout) -> None:
    """In the oldest games a lower one is better. Their successors give both, as `7 [12]` or in two columns."""
    _use_a_qualified_heading(layout)
    layout.rewrite("ac", lambda cell: re.sub(r"^-?[0-9]+ ?\[([0-9]+)\].*", r"\1", cell))
    says_so = any("descending" in cell for cell in layout.cells("ac").values())
    layout.rewrite("ac", lambda cell: _OTHER_FIGURES.sub("", cell))  # as in 15/12/13, or "15, 17 with a shield"
    figures = layout.cells("ac")
    layout.rewrite("ac", lambda cell: "" if cell == "0" else cell)  # Counting up, it means that none is listed.
    field, ascending = layout.find("ac"), layout.unread("aac", "ascending ac", "ascending armor class")
    numbers = numbers_in(layout.cells("ac").values())
    are_low = bool(numbers) and median(numbers) < _UNARMORED
    if field and are_low and not ascending and is_old_school(layout):
        convert_old_school(layout, field, figures)
    elif field and (says_so or (are_low and _may_count_down(layout, numbers))):
        layout.pass_over(field, _COUNTS_DOWN)
    elif are_low and (len(numbers) >= _A_PATTERN or min(numbers) < _LOWEST_COUNTING_UP):
        layout.notes.append("The armor classes are low. If lower is better in your game, give 19 or 20 minus each.")
    if not layout.find("ac") and ascending:
        layout.read_as(ascending, "ac")
    if not layout.find("ac") and (kinetic := layout.unread("kac")):  # Starfinder has another, against energy.
        layout.read_as(kinetic, "ac")
        layout.notes.append("The bot has one armor class, so it is KAC, and not EAC.")


def _use_a_qualified_heading(layout: Layout) -> None:
    """Such as Natural AC, if no other column could be the armor class, and its figures are too high for bonuses."""
    if layout.find("ac") or layout.cells("armor"):
        return
    figures = {field: numbers_in(field.cells.values()) for field in layout.fields if _QUALIFIED.match(field.heading)}
    likely = [field for field, numbers in figures.items() if numbers and median(numbers) >= _UNARMORED]
    if len(likely) == 1 and (field := layout.unread(likely[0].heading)):
        layout.read_as(field, "ac")
        layout.notes.append(f"The armor classes are those under {short(field.heading)}.")


def _may_count_down(layout: Layout, numbers: list[int]) -> bool:
    """Whether low ones can't be those of a few oozes. They may also be a home-made game's, which count up from 0."""
    hit_dice = " ".join(layout.cells("hit dice").values())
    has_bare_hit_dice = bool(hit_dice) and not re.search("d[0-9]", hit_dice)
    too_low = sum(number < _LOWEST_COUNTING_UP for number in numbers)
    return is_old_school(layout) or has_bare_hit_dice or min(numbers) < 0 or too_low >= _A_PATTERN
