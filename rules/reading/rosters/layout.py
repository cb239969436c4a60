"""What each of a roster's columns is for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import quoted
from rules.reading.rosters.cells import (
    are_most,
    is_filled,
    is_prose,
    number_in,
    printed,
    says_something,
    short,
    starts_with_a_figure,
)
from rules.reading.rosters.headings import HIDDEN, NAME, PURPOSES, exact_key, loose_key
from rules.reading.sheets import Sheet
from rules.reading.stats import YES
from rules.reading.tables import Column
from rules.reading.terms import Term, squashed

Cells = dict[int, str]
"""By row number."""

OUTRANKED = "another column gives that stat"


@dataclass(eq=False)
class Field:
    """A column, and what has been made of it."""

    heading: str
    cells: Cells
    term: Term | None = None
    purpose: str = ""
    is_a_guess: bool = False  # its heading is only like the term's
    is_used: bool = False
    why_not: str = ""  # why it is passed over, where the GM would wonder

    def __post_init__(self) -> None:
        # Each that is filled is to be accounted for: as read, as left out, or in a column that is passed over.
        self.filled = {line: cell for line, cell in self.cells.items() if is_filled(cell)}
        self.left_out: Cells = {}  # the part that a rule took out of a cell
        self.as_written = {line: cell for line, cell in self.filled.items() if says_something(cell)}


class Layout:
    """A system's `sheet_rules` rewrite this in the light of whole columns, before any row is read."""

    def __init__(self, sheet: Sheet, columns: list[Column]) -> None:
        self.sheet = sheet
        self.fields = [Field(*column) for column in columns]
        self.notes: list[str] = []
        self.attacks: list[Field] = []  # made by a rule, out of several columns
        self.scores: dict[int, int] = {}  # initiative that was rolled already
        self.wounds: dict[int, int] = {}  # hit points that were lost already
        self._of_the_fight: dict[Field, str] = {}
        keys = {field: exact_key(sheet, field.heading) for field in self.fields}
        self._find_purposes(keys)
        for field in self.fields:
            if field.purpose not in (NAME, HIDDEN):
                field.cells = dict(field.as_written)
        for field, exact in sorted(keys.items(), key=lambda pair: pair[1] is None):  # so that a guess gives way
            term = sheet.terms.get(exact or loose_key(sheet, field.heading) or "")
            if term and not field.purpose:
                field.is_a_guess = exact is None
                self._assign(field, term)

    def serving(self, purpose: str) -> Field | None:
        return next((field for field in self.fields if field.purpose == purpose), None)

    def find(self, word: str) -> Field | None:
        """The column of the term that has this word."""
        term = self.sheet.terms.get(squashed(word))
        return next((field for field in self.fields if term and field.term is term), None)

    def unread(self, *headings: str) -> Field | None:
        """The first column that nothing reads yet under one of these headings, which mean a stat only in a roster."""
        spare = (field for field in self.fields if not (field.term or field.purpose or field.is_used) and field.cells)
        return next((field for field in spare if field.heading in headings), None)

    def cells(self, word: str) -> Cells:
        field = self.find(word)
        return field.cells if field else {}

    def rewrite(self, word: str, change: Callable[[str], str]) -> None:
        """A cell that is changed to nothing is left blank."""
        if field := self.find(word):
            field.cells = {line: text for line, cell in field.cells.items() if (text := change(cell))}

    def read_as(self, field: Field, word: str, cells: Mapping[int, str] | None = None) -> Field:
        """Give its cells, or those made from them, to another term."""
        field.term, field.is_used = None, True
        made = Field(field.heading, dict(field.cells if cells is None else cells), is_a_guess=True, is_used=True)
        if cells is None:
            made.filled = field.filled
        self._assign(made, self.sheet.terms[squashed(word)])
        self.fields.append(made)
        return made

    def pass_over(self, field: Field, why: str) -> None:
        field.term, field.why_not = None, why

    def pass_over_for(self, field: Field, cell: str) -> None:
        self.pass_over(field, f"I can't use cells such as {short(cell)}")

    def use_in_a_fight(self, field: Field, why_not_saved: str) -> None:
        field.is_used, self._of_the_fight[field] = True, why_not_saved

    def forget_the_fight(self) -> None:
        """What is saved has no wounds, and rolls its initiative anew."""
        self.scores, self.wounds = {}, {}
        for field, why in self._of_the_fight.items():
            field.is_used, field.why_not = False, why

    def _find_purposes(self, keys: dict[Field, str | None]) -> None:
        """A second column headed Name may be an attack's. One headed Hidden could not safely be passed over."""
        for key, purpose in PURPOSES.items():
            fields = [field for field in self.fields if keys[field] == key]
            if fields and not self.serving(purpose):
                fields[0].purpose = purpose
                if purpose != NAME and any(field.cells != fields[0].cells for field in fields):
                    raise Refusal(f"There are two columns for {quoted(purpose)}. Keep one. Nothing was loaded.")

    def _assign(self, field: Field, term: Term) -> None:
        texts = {cell: printed(cell, term) for cell in {*field.cells.values()}}
        field.cells = {line: texts[cell] for line, cell in field.cells.items()}
        twin = next((other for other in self.fields if other.term is term), None)
        if term.is_read and term.is_a_figure and are_most(field.cells.values(), is_prose):
            self.pass_over_for(field, next(field.filled[line] for line, cell in field.cells.items() if is_prose(cell)))
            field.is_used = False
        elif twin is None or not term.is_read:
            field.term = term
        elif term.is_a_list:
            for line, cell in field.cells.items():
                twin.cells[line] = f"{twin.cells.get(line, '')}; {cell}"[: limits.STATS]
            field.is_used = True
        else:
            self._choose(twin, field, term)

    def _choose(self, first: Field, second: Field, term: Term) -> None:
        """Of two columns for one stat, the one with figures counts. If both have them, they have to agree."""
        fits = {field: are_most(field.cells.values(), starts_with_a_figure) for field in (first, second)}
        kept, other = (second, first) if fits[second] > fits[first] or not first.cells else (first, second)
        is_a_second_set = term.guesses and second.heading == first.heading  # as of modifiers, after the scores
        if fits[first] == fits[second] and not (second.is_a_guess or is_a_second_set) and _disagree(kept, other):
            kept, other = other, kept  # which may have all of those figures, and more
            if _disagree(kept, other):
                twins = f"{quoted(first.heading)} and {quoted(second.heading)}"
                raise Refusal(f"The columns {twins} are for the same stat. Keep one. Nothing was loaded.")
        kept.term = term
        self.pass_over(other, OUTRANKED if kept.heading == other.heading else f"{short(kept.heading)} gives that stat")


def _disagree(kept: Field, other: Field) -> bool:
    """Whether the other has a figure, or a tick, that would be lost."""
    return any(
        _meaning(cell) != _meaning(kept.cells.get(line, ""))
        for line, cell in other.cells.items()
        if number_in(cell) is not None or cell in YES
    )


def _meaning(cell: str) -> int | None:
    return 1 if cell and cell in YES else number_in(cell)
