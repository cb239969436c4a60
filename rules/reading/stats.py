"""Stats: how a system declares them, and how each is read."""

import re
from dataclasses import dataclass, replace

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import listed, quoted, whole_number
from rules.reading.terms import WORD, Term, Wording

Value = int | bool | str
Stats = dict[str, Value]
"""Values by the name of the combatant's field."""

YES = {"", "yes", "y", "true", "on", "1", "x", "✓", "✔"}
NO = {"no", "n", "false", "off", "0"}
_NONE = "none"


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
    title: str = ""  # of its box, if that is not its name
    field: str = ""

    @property
    def name(self) -> str:
        return self.field.replace("_", " ")

    def read(self, text: str) -> Value:
        return whole_number(text, self.title or self.name.capitalize(), self.least, self.most)

    def read_printed(self, text: str, wording: Wording) -> Value:
        """From a stat block, which may give several numbers, or a remark."""
        return self.read(wording.figure(text))

    def write(self, value: Value) -> str:
        return f"{self.name} {value}"

    def term(self, words: list[str]) -> Term:
        """How it is found in a list of stats."""
        return Term(words, lambda text: {self.field: text}, WORD)


class Flag(Stat):
    """Yes or no. Its name alone means yes."""

    def read(self, text: str) -> Value:
        return yes_or_no(text, self.name.capitalize())

    def write(self, value: Value) -> str:
        return self.name if value else f"{self.name} no"

    def term(self, words: list[str]) -> Term:
        return replace(super().term(words), is_wordy=True)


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

    def term(self, words: list[str]) -> Term:
        """The first word is its own whatever it is, so that a slip gets this stat's refusal."""
        value = rf"[^\s,;|/]*(?:[\s,/]+(?:and )?(?:{'|'.join(self.words)})\b)*"
        return replace(super().term(words), value=value, is_wordy=True)


def yes_or_no(text: str, what: str) -> bool:
    if text.casefold() not in YES | NO:
        raise Refusal(f"{what} must be yes or no, not {quoted(text)}.")
    return text.casefold() in YES
