"""Resistances, immunities and weaknesses that hold only sometimes. The bot can't judge when, so they are left out."""

import re
from collections.abc import Iterator

from rules.parts.d20.sheet_rules import LISTS
from rules.reading.rosters.layout import Layout

_EXCEPT = r"(?:except\w*|excluding|unless|but|other than|apart from|besides|save for|not|bypass\w*|overcome)\b"
_WHEN = r"(?:only|while|when|if|during|in|from|by|against|versus|vs|double\w*|one of|either|or)\b"
_A_QUALIFIER = re.compile(rf"\b(?:{_EXCEPT}|{_WHEN})|[(\[{{*†]")
_GOES_ON = re.compile(rf"\b(?:{_EXCEPT}|one of\b|either\b)|:")  # What follows may be a list of its own.
_ONLY_A_QUALIFIER = re.compile(rf"{_EXCEPT}|{_WHEN}|\([^()]*\)$")
_OF_THE_CLAUSE_BEFORE = re.compile(rf"; ?(?={_EXCEPT}|(?:{_WHEN}[^,:;]*|\([^()]*\))(?:;|$))")
_A_LABEL = re.compile(r"(?:damage )?(?:resist|immun|vulnerab|weak)[a-z]*(?: to)?:")
_PHYSICAL, _MUNDANE = "(?:bludgeoning|piercing|slashing)", "non[- ]?magic(?:al)?"
_OF_MUNDANE_WEAPONS = re.compile(f"{_MUNDANE} {_PHYSICAL}|{_PHYSICAL} {_MUNDANE}")
_IN_BRACKETS = re.compile(r"\([^()]*\)")
_OF_EXCEPTIONS = re.compile(r"\b(?:except|bypass)")


def plain_and_qualified(cell: str) -> tuple[list[str], list[str]]:
    """The entries of a list that nothing seems to qualify, and the rest of it."""
    plain: list[str] = []
    qualified: list[str] = []
    for clause in _split(_OF_THE_CLAUSE_BEFORE.sub(", ", _A_LABEL.sub("", cell)), ";"):
        entries = [*_split(clause, ",")]
        if _is_qualified_as_a_whole(entries):
            qualified.append(clause)
            continue
        for place, entry in enumerate(entries):
            if _GOES_ON.search(_IN_BRACKETS.sub("", entry)):
                qualified.append(", ".join(entries[place:]))
                break
            (qualified if _A_QUALIFIER.search(entry) else plain).append(entry)
    return plain, qualified


def _is_qualified_as_a_whole(entries: list[str]) -> bool:
    """Such as `cold, fire, unless it is wet`, or `acid, cold, and fire (in its lair)`."""
    ends_a_series = any(entry.startswith("and ") and _A_QUALIFIER.search(entry) for entry in entries)
    return ends_a_series or any(_ONLY_A_QUALIFIER.match(one) or _OF_MUNDANE_WEAPONS.search(one) for one in entries)


def _split(text: str, separator: str) -> Iterator[str]:
    """Never inside brackets. One that isn't closed runs to the end."""
    depth = start = 0
    for mark in re.finditer(rf"[()\[\]{{}}{separator}]", text):
        if mark[0] != separator:
            depth = depth + 1 if mark[0] in "([{" else max(0, depth - 1)
        elif depth == 0:
            yield text[start : mark.start()].strip(" .")
            start = mark.end()
    yield text[start:].strip(" .")


def exceptions_in_another_column(layout: Layout) -> None:
    """Under Resistance Exceptions, a cell doesn't say which of the row's resistances it is about."""
    for field in [field for field in layout.fields if not field.term and _OF_EXCEPTIONS.search(field.heading)]:
        named = (LISTS[stem] for stem in re.findall(rf"\b(?:{'|'.join(LISTS)})", field.heading))
        for listing in filter(None, map(layout.find, named)):
            for line in listing.cells.keys() & field.cells.keys():
                listing.left_out[line] = listing.cells.pop(line)
