"""Stats: how a system declares them, and how people type them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import get_type_hints

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, listed, quoted, whole_number

Value = int | bool | str
Stats = dict[str, Value]
"""Values by the name of the combatant's field."""

YES = {"", "yes", "y", "true", "on", "1", "x", "✓", "✔"}
NO = {"no", "n", "false", "off", "0"}
_VALUE = re.compile(r"[\s:=]*((?:[+−-] ?)?[^\s,;|/]*)")
_NONE = "none"
_GAP = re.compile(r"[\s,;|/]*")


@dataclass(frozen=True)
class Stat:
    """A whole number. Annotate a combatant's field with one, and it can be typed, saved, loaded and edited."""

    help: str
    alias: str = ""
    example: str = ""  # a stat with an example gets its own box on the Join form
    required: bool = False
    least: int = 0
    most: int = limits.NUMBER
    unless: str = ""  # the field of a stat that can be given in place of this required one
    field: str = ""

    @property
    def name(self) -> str:
        return self.field.replace("_", " ")

    def read(self, text: str) -> Value:
        return whole_number(text, self.name.capitalize(), self.least, self.most)

    def write(self, value: Value) -> str:
        return f"{self.name} {value}"

    @property
    def pattern(self) -> re.Pattern[str]:
        """What follows its name in a list of stats. The first group is the value."""
        return _VALUE


class Flag(Stat):
    """Yes or no. Its name alone means yes."""

    def read(self, text: str) -> Value:
        return yes_or_no(text, self.name.capitalize())

    def write(self, value: Value) -> str:
        return self.name if value else f"{self.name} no"


@dataclass(frozen=True)
class WordList(Stat):
    """Any of some words, as in `resist fire cold`, or `none`."""

    words: tuple[str, ...] = ()

    def read(self, text: str) -> Value:
        given = set(re.findall(r"[^\s,;|/]+", text.casefold())) - {"and"}
        if given == {_NONE}:
            return _NONE
        if not given or not given <= set(self.words):
            choices = listed([*self.words, _NONE], "or", most=len(self.words) + 1)
            raise Refusal(f"{self.name.capitalize()} takes {choices}, not {quoted(text)}.")
        return " ".join(sorted(given))

    @property
    def pattern(self) -> re.Pattern[str]:
        """The first word is its own whatever it is, so that a slip gets this stat's refusal."""
        return re.compile(rf"[\s:=]*([^\s,;|/]*(?:[\s,/]+(?:and )?(?:{'|'.join(self.words)})\b)*)")


def yes_or_no(text: str, what: str) -> bool:
    if text.casefold() not in YES | NO:
        raise Refusal(f"{what} must be yes or no, not {quoted(text)}.")
    return text.casefold() in YES


class Sheet:
    """All the stats of one system."""

    def __init__(self, stats: Iterable[Stat]) -> None:
        # The main stats lead. Hit points are inherited, so they would otherwise come before a system's own.
        ordered = sorted(stats, key=lambda stat: (not stat.example, stat.field == "hp"))
        self.stats = {stat.field: stat for stat in ordered}
        self._by_name = {word: stat for stat in self.stats.values() for word in (stat.name, stat.alias) if word}
        longest_first = sorted(self._by_name, key=len, reverse=True)
        self._name = re.compile(f"({'|'.join(longest_first).replace(' ', '[ _-]?')})(?![a-z])")
        self.example = " ".join(stat.write(stat.example) for stat in self.stats.values() if stat.example)

    def find(self, name: str) -> Stat | None:
        wanted = re.sub("[ _-]", "", name.casefold())
        return next((stat for word, stat in self._by_name.items() if word.replace(" ", "") == wanted), None)

    def read(self, text: str) -> Stats:
        """Read `rea 5 int 4`, `Reaction: 5, Intuition: 4` or `REA=5;INT=4`."""
        rest = clean(text, "A list of stats", limits.STATS).casefold()
        given: Stats = {}
        while rest := _GAP.sub("", rest, count=1):
            stat, value, rest = self._split(rest)
            if stat.field in given:
                raise Refusal(f"{stat.name.capitalize()} is given twice. Give it once, as in: {self.example}")
            given[stat.field] = stat.read(value)
        return given

    def carry_over(self, other: "Sheet", given: Stats) -> Stats:
        """Those of another sheet's stats that this one knows by their name or alias, held to its range."""
        carried: Stats = {}
        for field, value in given.items():
            theirs = other.stats[field]
            if stat := self.find(theirs.name) or self.find(theirs.alias):
                carried[stat.field] = min(value, stat.most) if isinstance(value, int) else value
        return carried

    def missing(self, given: Stats) -> list[str]:
        """The names of the required stats that are not given."""
        required = (stat for stat in self.stats.values() if stat.required)
        return [stat.name for stat in required if stat.field not in given and stat.unless not in given]

    def write(self, given: Mapping[str, Value]) -> str:
        return ", ".join(stat.write(given[field]) for field, stat in self.stats.items() if field in given)

    def _split(self, text: str) -> tuple[Stat, str, str]:
        name = self._name.match(text)
        stat = name and self.find(name[1])
        if not name or not stat:
            known = listed((stat.name for stat in self.stats.values()), most=len(self.stats))
            word = re.split(r"[\s:=,;]", text)[0] or text
            raise Refusal(f"{quoted(word)} is not a stat here. The stats are {known}. For example: {self.example}")
        value = stat.pattern.match(text, name.end())
        assert value is not None  # the pattern matches the empty string
        if isinstance(stat, Flag) and self._name.match(text, value.start(1)):
            return stat, "", text[name.end() :]
        return stat, value[1].removesuffix("."), text[value.end() :]


@cache
def sheet_of(combatant: type) -> Sheet:
    hints = get_type_hints(combatant, include_extras=True)
    marks = ((field, mark) for field, hint in hints.items() for mark in getattr(hint, "__metadata__", ()))
    return Sheet(replace(mark, field=field) for field, mark in marks if isinstance(mark, Stat))
