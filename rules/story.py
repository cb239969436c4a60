"""A step as the channel is told it: only the public lines, and once where several numbered copies did the same."""

import re
from collections.abc import Container, Iterable
from itertools import groupby

from rules.model.text import listed
from rules.state import Combatant, Line

_COPY = re.compile(r"(.+?) ([0-9]+) (.+)")
_WORTH_MERGING, _MOST_NUMBERS = 3, 20


def public_story(lines: Iterable[Line], combatants: Iterable[Combatant]) -> list[Line]:
    told = []
    for kind, alike in groupby((line for line in lines if line.public), key=lambda line: line.kind):
        run = list(alike)
        if kind == "roll":  # the players' first, as a long run of rolls is cut short
            run.sort(key=lambda line: bool(line.private))
        told += [Line(line.public, line.kind) for line in run]
    if len(told) < _WORTH_MERGING:
        return told
    names = {who.name for who in combatants if not who.hidden}
    runs = (list(run) for _, run in groupby(told, key=lambda line: _deed(line, names) or object()))
    return [line for run in runs for line in (run if len(run) < _WORTH_MERGING else [_each_of(run)])]


def _deed(line: Line, names: Container[str]) -> tuple[str, ...] | None:
    """The line, less the number of the copy that it is about."""
    copy = _COPY.fullmatch(line.public) if line.kind != "note" else None
    return (line.kind, copy[1], copy[3]) if copy and f"{copy[1]} {copy[2]}" in names else None


def _each_of(run: list[Line]) -> Line:
    copies = [match for line in run if (match := _COPY.fullmatch(line.public))]
    numbers = listed((copy[2] for copy in copies), most=_MOST_NUMBERS)
    return Line(f"Each of {copies[0][1]} {numbers} {copies[0][3]}", run[0].kind)
