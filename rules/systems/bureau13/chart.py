"""The chart of combatants against numbers."""

from collections.abc import Iterable

from rules.model.state import Turn
from rules.model.text import number

_WIDTH, _NAME = 30, 8  # a longer line wraps on a phone
_MORE = " …"


def draw_chart(names: dict[int, str], order: Iterable[Turn]) -> list[str]:
    """A row for each of `names`, by id, and a column for each of their nearest numbers. `…` stands for the rest."""
    marks: dict[int, set[float]] = {who: set() for who in names}
    for turn in order:
        if turn.who_id in marks and turn.at is not None:
            marks[turn.who_id].add(turn.at)
    numbers = sorted(set().union(*marks.values()), reverse=True)
    columns = _columns(numbers, _WIDTH - _NAME)
    if len(columns) < len(numbers):
        columns = _columns(numbers, _WIDTH - _NAME - len(_MORE))
    if not columns:
        return []
    heading = "".join(f" {label}" for label in columns.values())
    lines = [" " * _NAME + heading + (_MORE if len(columns) < len(numbers) else "")]
    # By number: how its cell looks without a mark, and with one.
    looks = {at: (f" {'·':^{len(label)}}", f" {'x':^{len(label)}}") for at, label in columns.items()}
    for who, hers in marks.items():
        cells = "".join([look[at in hers] for at, look in looks.items()])
        more = _MORE if hers - columns.keys() else ""
        lines.append(f"{_short(names[who]):<{_NAME}}{cells}{more}".rstrip())
    return lines


def _columns(numbers: list[float], room: int) -> dict[float, str]:
    """The labels of as many of the numbers as fit."""
    columns = {}
    for at in numbers:
        label = number(round(at, 1))
        room -= len(label) + 1
        if room < 0:
            break
        columns[at] = label
    return columns


def _short(name: str) -> str:
    """Cut in the middle, so that numbered copies stay apart."""
    return name if len(name) <= _NAME else f"{name[: _NAME - 4]}…{name[-3:]}"
