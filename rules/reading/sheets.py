"""A system's stats as a whole: reading them as people type or paste them, and writing them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, get_type_hints

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, listed, quoted
from rules.reading.blocks import BlockReader, Entry, UnknownWord
from rules.reading.stats import Stat, Stats, Value
from rules.reading.terms import Rank, Term, Wording, plain, squashed

_MARKDOWN = re.compile(r"- (?=\*\*)|[*>#]|_{3,}|:?-{3,}:?")
_SHORTEST_BLOCK = 5  # stats
_NO_VALUE = ("—", "-")


class _Source(NamedTuple):
    """Where a stat's value comes from."""

    word: str
    text: str
    rank: Rank


class GivenTwice(Refusal):
    def __init__(self, stat: str, words: tuple[str, str], example: str) -> None:
        super().__init__(f"{stat.capitalize()} is given twice. Give it once, as in: {example}")
        self.stat, self.words = stat, words


class Sheet:
    """All the stats of one system."""

    def __init__(self, stats: Iterable[Stat], wording: Wording) -> None:
        ordered = sorted(stats, key=lambda stat: not stat.example)  # the main stats lead
        self.stats = {stat.field: stat for stat in ordered}
        self.wording = wording
        self._by_name = {squashed(word): stat for stat in ordered for word in (stat.name, stat.alias) if word}
        self.example = " ".join(stat.write(stat.example) for stat in self.stats.values() if stat.example)

    def find(self, name: str) -> Stat | None:
        """The stat that has this as its own name or alias."""
        return self._by_name.get(squashed(name))

    @cached_property
    def terms(self) -> dict[str, Term]:
        """Every word that it can place, by its `squashed` form."""
        return {squashed(word): term for word, term in self._spellings().items()}

    def read(self, text: str) -> Stats:
        """Read `rea 5 int 4`, `REA=5;INT=4`, or a stat block as the game prints it."""
        text = plain(_MARKDOWN.sub(" ", clean(text, "A list of stats", limits.STATS)))
        entries: list[Entry] = []
        try:
            entries.extend(self._reader.entries(text) if text else ())
        except UnknownWord as word:
            self.read_entries(entries)  # In "rea int 4" the fault is not the 4.
            known = listed((stat.name for stat in self.stats.values()), most=len(self.stats))
            hint = f"For example: {self.example}"
            if len(entries) >= _SHORTEST_BLOCK:
                hint = "Cut a pasted block off before its traits and actions, and give attacks as macros."
            raise Refusal(f"{quoted(str(word))} is not a stat here. The stats are {known}. {hint}") from None
        return self.read_entries(entries)[0]

    def read_entries(self, entries: Iterable[Entry]) -> tuple[Stats, set[str]]:
        """The stats that they give, and the words of those that counted."""
        best: dict[str, _Source] = {}
        for field, source in self._sources([entry for entry in entries if entry.text not in _NO_VALUE]):
            rival = best.get(field)
            if rival and rival.rank == source.rank != Rank.GUESSED:
                raise GivenTwice(self.stats[field].name, (rival.word, source.word), self.example)
            if not rival or source.rank >= rival.rank:
                best[field] = source
        given = {field: self.stats[field].read_printed(source.text, self.wording) for field, source in best.items()}
        return given, {source.word for source in best.values()}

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

    def _sources(self, entries: list[Entry]) -> list[tuple[str, _Source]]:
        given: list[tuple[str, _Source]] = []
        guessed: list[tuple[str, _Source]] = []
        for word, term, text in entries:
            for found, read, rank in ((given, term.gives, term.rank), (guessed, term.guesses, Rank.GUESSED)):
                found += [(field, _Source(word, value, rank)) for field, value in read(text).items()] if read else []
        together = set(self.wording.guessed_together)
        if 2 * len(together & {field for field, _ in guessed}) <= len(together):
            guessed = [(field, source) for field, source in guessed if field not in together]
        return given + guessed

    def _spellings(self) -> dict[str, Term]:
        own = [stat.term([word for word in (stat.name, stat.alias) if word]) for stat in self.stats.values()]
        return {word: term for term in (*own, *self.wording.terms) for word in term.words}

    @cached_property
    def _reader(self) -> BlockReader:
        return BlockReader(self._spellings())


def sheet_of(combatant: type, wording: Wording) -> Sheet:
    hints = get_type_hints(combatant, include_extras=True)
    marks = ((field, mark) for field, hint in hints.items() for mark in getattr(hint, "__metadata__", ()))
    return Sheet((replace(mark, field=field) for field, mark in marks if isinstance(mark, Stat)), wording)
