"""The words that a game's stat blocks and monster sheets use, and what each gives. A system lists its own."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from rules.reading.described import Described

Texts = Mapping[str, str]
"""Values as someone would type them, by the name of the combatant's field."""

BRACKETS = r"(?: ?\([^()]*\))*"
WORD = rf"(?:[+-] ?)?[^\s,;|/(]*{BRACKETS}"
"""A stat's value, whatever it is, so that a slip gets that stat's own refusal."""
FIGURE = rf"(?:(?:[+-] ?)?d?[0-9](?:[\w.%+-]|[/,](?=[+0-9]))*{BRACKETS}|[—-](?!\S))?"
"""Such as 4, +2, 5.8, 1/4, 2d6+2, 3(5), or a dash for none."""

_REMARK = re.compile(r"(?<=[0-9])(?:\*+| ?\(.*|[,; ] ?[^\W\d].*)$")
_INNERMOST_BRACKETS = re.compile(r"\([^()]*(?:\)|$)")
_DEEPEST_BRACKETS = 3
_ARITHMETIC = r"(?:or|plus|minus|times|per|each|x|level)\b|[+×]"
_PLAIN_WORDS = re.compile(
    rf"(?:[\s*.'’/&-]*+(?!{_ARITHMETIC})[^\W\d]++){{0,6}}[\s*.]*(?:[,;](?! ?(?:{_ARITHMETIC})).*)?"
)
_A_FORMULA = re.compile(r"\( ?(?:plus\b|\+ ?pb)|\b(?:per|each) (?:\w+ )?level")


class Rank(IntEnum):
    """Where two terms give one stat, the higher counts."""

    GUESSED = 0  # as a save is from an ability score
    PLAIN = 1
    EXACT = 2  # as "max hp" is beside "hp"


@dataclass(frozen=True)
class Term:
    words: Sequence[str]
    gives: Callable[[str], Texts] | None = None  # None for a term that is passed over
    value: str | None = FIGURE  # the pattern of what follows it; None for prose, which runs on to the next term
    rank: Rank = Rank.PLAIN
    guesses: Callable[[str], Texts] | None = None  # what follows from it, unless another term gives that
    is_wordy: bool = False  # its value is words or nothing, where most have a figure
    has_many_figures: bool = False  # as a list of saves has
    may_be_prose: bool = False  # a monster sheet may give a paragraph for its figure

    @property
    def is_a_list(self) -> bool:
        return self.value is None or self.has_many_figures

    @property
    def is_a_figure(self) -> bool:
        return not (self.is_a_list or self.is_wordy or self.may_be_prose)

    @property
    def is_read(self) -> bool:
        return bool(self.gives or self.guesses)


def without_remark(text: str) -> str:
    """The number in `7 (2d6)`, `13 natural armor` or `45; regeneration 5`. Any other text is left whole.

    A remark is brackets and a few words, up to a comma. In `12 plus its level` and `20 (air) or 30` there is none.
    """
    remark = _REMARK.search(text)
    if not remark or _A_FORMULA.search(text):
        return text
    outside = remark[0]
    for _ in range(_DEEPEST_BRACKETS):
        outside = _INNERMOST_BRACKETS.sub("", outside)
    return text[: remark.start()] if _PLAIN_WORDS.fullmatch(outside) else text


@dataclass(frozen=True)
class Wording:
    """How one game prints a creature. Its terms outrank the stats' own names, and a later term an earlier one."""

    terms: Sequence[Term] = ()
    figure: Callable[[str], str] = without_remark  # which number counts, in a value that has several
    guessed_together: Collection[str] = ()  # fields that are guessed only if most of them can be
    attacks: Callable[[str], Described] = lambda _: Described()  # reads the prose of its actions


def words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


def same_as(field: str, others: str, rank: Rank = Rank.PLAIN) -> Term:
    """Other words for a stat, with commas between them."""
    return Term(words(others), lambda text: {field: text}, WORD, rank)


def unused(names: str, value: str = FIGURE) -> Term:
    """Stats of the game that the bot has no use for."""
    return Term(words(names), value=value)


def prose(names: str) -> Term:
    """Labels that are followed by a list or a sentence, which the bot has no use for."""
    return Term(words(names), value=None, is_wordy=True)


def squashed(word: str) -> str:
    """What `Hit Points`, `hit_points` and `hitPoints` share."""
    return re.sub(r"[\W_]", "", word.casefold())


def plain(text: str) -> str:
    """In lower case, with one kind of minus. An en dash that stands alone means none."""
    return re.sub("−|–(?=[0-9])", "-", " ".join(text.casefold().split())).replace("–", "—")
