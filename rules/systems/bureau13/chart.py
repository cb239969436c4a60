"""The chart of combatants against numbers."""

from collections.abc import Iterable

from rules.model.text import number
from rules.state import Turn

_WIDTH, _NAME = 30, 8  # a longer line wraps on a phone


def draw_chart(names: dict[int, str], order: Iterable[Turn]) -> list[str]:
    """A row for each of `names`, by id, and a column for each of their nearest numbers."""
    marks: dict[int, set[float]] = {who: set() for who in names}
    columns: dict[float, str] = {}
    for turn in order:
        if turn.who in marks and turn.at is not None:
            label = number(round(turn.at, 1))
            if turn.at not in columns and len(" ".join([*columns.values(), label])) >= _WIDTH - _NAME:
                break
            columns[turn.at] = label
            marks[turn.who].add(turn.at)
    lines = [" " * _NAME + "".join(f" {label}" for label in columns.values())]
    for who, numbers in marks.items():
        cells = "".join(f" {'x' if at in numbers else '·':^{len(label)}}" for at, label in columns.items())
        lines.append(f"{_short(names[who]):<{_NAME}}{cells}".rstrip())
    return lines if columns else []


def _short(name: str) -> str:
    """Cut in the middle, so that numbered copies stay apart."""
    return name if len(name) <= _NAME else f"{name[: _NAME - 4]}…{name[-3:]}"
