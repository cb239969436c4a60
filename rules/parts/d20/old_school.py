"""Monster sheets for the oldest games, whose armor class counts down and whose hit dice have no size."""

import re

from rules.reading.rosters.cells import average, number_in
from rules.reading.rosters.layout import Cells, Field, Layout

_BASE = 20  # With a bonus of 20 minus THAC0, every roll then hits or misses as it did.
_WORST = 10
_ONLY_THEIRS = re.compile(r"[0-9]{1,2}(?: ?\+ ?[0-9]{1,2}\**|\*+)")  # 4+1, or a star for each special power
# Apart from 1-1, a dash gives a range, of which the GM chooses.
_HIT_DICE = re.compile(r"(?:1/(?P<share>[2-8])|(?P<count>[1-9][0-9]?)(?P<bonus>\+[0-9]{1,2}|(?<=^1)-1)?)\**")


def is_old_school(layout: Layout) -> bool:
    has_thac0 = any(re.search("thac[0o]", field.heading) for field in layout.fields)
    return has_thac0 or any(map(_ONLY_THEIRS.fullmatch, layout.cells("hit dice").values()))


def convert_old_school(layout: Layout, armor: Field, figures: Cells) -> None:
    """Editions differ, so the GM is told what was assumed."""
    numbers = {line: number_in(cell) for line, cell in figures.items()}
    armor.cells = {line: str(_BASE - ac) for line, ac in numbers.items() if ac is not None and ac <= _WORST}
    layout.notes.append(
        f"The sheet's armor classes count down, so each is now {_BASE} minus its own. "
        f"To match, an attack's bonus is {_BASE} minus THAC0."
    )
    if dice := layout.find("hit dice"):
        _fill_in_hit_points(layout, dice)


def _fill_in_hit_points(layout: Layout, dice: Field) -> None:
    """A sheet may give its heroes hit points, and its monsters only hit dice."""
    given = [field for word in ("hp", "max hp", "current hp") if (field := layout.find(word)) and field.cells]
    have_some = {line for field in given for line in (field.cells if field.is_a_guess else field.filled)}
    lacking = {line: cell for line, cell in dice.cells.items() if line not in have_some}
    points = {line: str(mean) for line, cell in lacking.items() if (mean := _hit_points(cell))}
    if not given:
        layout.read_as(dice, "hp", points).filled = dice.filled
    elif points:
        given[0].cells |= points
        dice.is_used = True
    else:
        return
    which = "Blank hit points" if given else "Hit points"
    layout.notes.append(f"{which} are the average of the hit dice, taken as d8s. For others, write them as 2d6.")


def _hit_points(cell: str) -> int | None:
    if not (dice := _HIT_DICE.fullmatch(cell.replace(" ", ""))):
        return average(cell)
    return average(f"{dice['count']}d8{dice['bonus'] or ''}" if dice["count"] else f"1d{8 // int(dice['share'])}")
