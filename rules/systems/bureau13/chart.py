"""The chart of combatants against numbers."""

from collections.abc import Iterable, Iterator

from rules.model.state import Turn
from rules.model.text import number

_WIDTH, _NAME = 30, 8  # a longer line wraps on a phone
_ROOM = 800  # characters, which is what a board can spare


def draw_chart(names: dict[int, str], order: Iterable[Turn]) -> list[str]:
    """The turns of `names`, by id, in bands as wide as a phone. In a crowd, `…` stands for the last of them."""
    acting: dict[float, set[int]] = {}
    for turn in order:
        if turn.who_id in names and turn.at is not None:
            acting.setdefault(turn.at, set()).add(turn.who_id)
    lines: list[str] = []
    for columns in _bands(sorted(acting, reverse=True)):
        band = _draw_band(names, {label: acting[at] for at, label in columns.items()})
        if lines and len("\n".join([*lines, *band])) > _ROOM:
            return [*lines, "…"]
        lines += ["", *band] if lines else band
    return lines


def _bands(numbers: list[float]) -> Iterator[dict[float, str]]:
    """The labels of the numbers, as many at a time as fit in a line."""
    columns: dict[float, str] = {}
    for at in numbers:
        label = number(at)
        if _NAME + len(" ".join(["", *columns.values(), label])) > _WIDTH:
            yield columns
            columns = {}
        columns[at] = label
    if columns:
        yield columns


def _draw_band(names: dict[int, str], acting: dict[str, set[int]]) -> list[str]:
    """A column for each label, and a row for each combatant who acts at any of them."""
    lines = [" ".join([" " * _NAME, *acting])]
    in_the_band = set().union(*acting.values())
    for who, name in names.items():
        if who in in_the_band:
            cells = [("x" if who in ids else "·").center(len(label)) for label, ids in acting.items()]
            lines.append(" ".join([_short(name).ljust(_NAME), *cells]).rstrip())
    return lines


def _short(name: str) -> str:
    """Cut in the middle, so that numbered copies stay apart."""
    return name if len(name) <= _NAME else f"{name[: _NAME - 4]}…{name[-3:]}"
