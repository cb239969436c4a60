"""Cutting a typed list of stats, or a pasted stat block, into its terms and their values."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.model.refusal import Refusal
from rules.model.text import quoted
from rules.reading.slips import SHORT_WORD, near_miss
from rules.reading.terms import Term, squashed

_GAP = re.compile(r"[\s,;|/]*")
_LINK = re.compile(r"(?: ?\([a-z/ ]+\))?(?:\.(?![0-9]))?[\s:=]*")  # as in "Armor (B/I): 8/6" and "Init. 4"
_A_FIGURE = re.compile(r"(?:[+-] ?)?[0-9]")
_PIECE_OF_PROSE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[\w'’]+|.")
_SHORTEST_HEADER = 3  # two names in a row are more likely a forgotten value


class Entry(NamedTuple):
    word: str
    term: Term
    text: str


class UnknownWord(Exception):
    """Its argument is the word."""


class _Name(NamedTuple):
    word: str
    term: Term
    end: int  # where its value starts


class BlockReader:
    def __init__(self, terms: Mapping[str, Term]) -> None:
        self._terms = {squashed(word): term for word, term in terms.items()}
        self._long_words = [word for word, term in self._terms.items() if term.is_read and len(word) > SHORT_WORD]
        longest_first = (re.escape(word).replace(r"\ ", "[ _-]?") for word in sorted(terms, key=len, reverse=True))
        self._word = re.compile(f"(?:{'|'.join(longest_first)})(?![a-z])")

    def entries(self, text: str) -> Iterator[Entry]:
        found: list[Entry] = []
        at, is_in_prose = 0, False
        while (at := _after(_GAP, text, at)) < len(text):
            if is_in_prose and not self._name(text, at):  # as after Dodge in "Skills: Dodge 2, Pistols 3"
                at = self._end_of_prose(text, at, found)
                continue
            names = list(self._header(text, at))
            if len(names) < _SHORTEST_HEADER:
                names = [self._required_name(text, at)]
            at = names[-1].end
            for name in names:
                start = _after(_GAP, text, at) if len(names) > 1 else at
                at = self._end_of_value(text, start, name.term, found)
                if len(names) > 1 and at == start:
                    raise Refusal(f"{quoted(name.word)} has no value. Give one for each stat, in the same order.")
                found.append(Entry(name.word, name.term, text[start:at].strip(" ,;").removesuffix(".")))
                yield found[-1]
            # A stat that a list had in it may be followed by more of the list, after a comma.
            is_in_prose = names[0].term.value is None or (is_in_prose and text.startswith(",", at))

    def _name(self, text: str, at: int) -> _Name | None:
        word = self._word.match(text, at)
        return word and _Name(word[0], self._terms[squashed(word[0])], _after(_LINK, text, word.end()))

    def _required_name(self, text: str, at: int) -> _Name:
        if name := self._name(text, at):
            return name
        raise UnknownWord(re.split(r"[\s:=,;]", text[at:])[0] or text[at:])

    def _header(self, text: str, at: int) -> Iterator[_Name]:
        """Names with nothing between them, as when a book prints `B A R S` above `4 4 3 3`."""
        while (name := self._name(text, at)) and not name.term.is_wordy:
            yield name
            at = _after(_GAP, text, name.end)

    def _end_of_value(self, text: str, at: int, term: Term, found: list[Entry]) -> int:
        if term.value is None:
            return self._end_of_prose(text, at, found)
        value = re.compile(term.value).match(text, at)
        is_left_out = term.is_wordy and self._name(text, at)  # as in "ambush alert"
        return value.end() if value and not is_left_out else at

    def _end_of_prose(self, text: str, at: int, found: list[Entry]) -> int:
        """A stat that was given before, as in "Reaction 4 ... Powers: Improved Reaction 1", is part of the prose."""
        while piece := _PIECE_OF_PROSE.match(text, at):
            name = self._name(text, at)
            if name is None:
                self._refuse_a_slip(text, piece)
            elif name.term.is_wordy or (
                name.term.is_read and _A_FIGURE.match(text, name.end) and not _repeats(name.term, found)
            ):
                return at
            at = name.end if name else piece.end()  # The whole name, or "Proficiency Bonus +2" would give a bonus.
        return at

    def _refuse_a_slip(self, text: str, piece: re.Match[str]) -> None:
        """A misspelt stat would otherwise be lost in the list before it."""
        has_a_figure = piece[0].isalpha() and _A_FIGURE.match(text, _after(_LINK, text, piece.end()))
        if has_a_figure and near_miss(piece[0], self._long_words):
            raise UnknownWord(piece[0])


def _after(pattern: re.Pattern[str], text: str, at: int) -> int:
    match = pattern.match(text, at)
    return match.end() if match else at


def _repeats(term: Term, found: list[Entry]) -> bool:
    return any(entry.term is term for entry in found)
