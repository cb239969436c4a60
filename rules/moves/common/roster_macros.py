"""The macros in a roster: those that are typed as such, and those that its columns of attacks describe."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, partial

from rules.model import limits
from rules.model.refusal import Refusal, objection
from rules.play.system import System
from rules.reading.described import Described
from rules.reading.macros import read_macro, with_changes, write_macros
from rules.reading.rosters.headings import MACROS, words_in
from rules.reading.rosters.layout import Field, Layout
from rules.reading.terms import words

_WEAPONS = words("weapons, attacks, weapon, attack")
_DESCRIBING = {*_WEAPONS, *words("action, actions, melee, ranged, strike, strikes, ability")}
_AS_PRINTED = re.compile(r"\([0-9]*d[0-9]")  # Books put damage in brackets, and people who type macros don't.
_SOMETHING_ELSE = {"lair", "mythic", "villain", "base"}  # not its own actions, or only a base attack bonus


class MacrosReader:
    """Gives the macros of a row, marks the columns that they came from, and keeps what it made nothing of."""

    def __init__(self, system: System, layout: Layout, is_lenient: bool) -> None:
        self._system, self._typed, self._is_lenient = system, layout.serving(MACROS), is_lenient
        described = [field for field in layout.fields if _describes_attacks(field) and not field.is_used]
        self._fields = [*layout.attacks, *sorted(described, key=lambda field: len(field.heading.split()))]
        self._as_typed, self._made_of = cache(partial(_as_typed, system)), cache(partial(_made_of, system))
        self._weapons = [one for one in self._fields if one.heading in _WEAPONS and _holds_macros(one, self._as_typed)]
        self._doubts: list[tuple[Field, int, str]] = []
        self._barren: Counter[Field] = Counter()  # how many cells of each column have no roll in them
        self._fruitful = set(layout.attacks)

    def read(self, line: int) -> str:
        found = Described()
        given: list[str] = []
        for field in (field for field in self._fields if line in field.as_written):
            cell = field.as_written[line]
            made = self._made_of(cell)
            rolls = len(made.macros) + len(made.doubts)
            may_be_typed = field in self._weapons and not (rolls and _AS_PRINTED.search(cell))
            as_typed = self._as_typed(cell) if may_be_typed else {}
            is_a_mistake = may_be_typed and not (made.macros or as_typed or self._is_lenient)  # to be refused later
            if is_a_mistake or (as_typed and len(as_typed) >= rolls):
                given.append(cell)
            else:
                for name, body in made.macros.items():
                    found.add(name, body)
                self._doubts += [(field, line, doubt) for doubt in (*made.doubts, *found.doubts)]
                found.doubts.clear()
                self._barren[field] += not (made.macros or made.doubts)
            if made.macros or as_typed:
                field.is_used = True
                self._fruitful.add(field)
            elif made.doubts and not field.why_not:
                field.why_not = "an attack needs a name, a bonus or a save, and damage"
        if self._typed and (cell := self._typed.cells.get(line, "")):
            if self._is_lenient and objection(self._system.change_macros, {}, cell):
                self._doubts.append((self._typed, line, cell))
            else:
                given.append(cell)
        return "; ".join(filter(None, [write_macros(found.macros), *given]))

    def doubts(self) -> list[tuple[int, str]]:
        """With their rows. A column of which nothing was used is reported as a whole, and so is not among them."""
        return [(line, doubt) for field, line, doubt in self._doubts if field.is_used]

    def barren_cells(self) -> int:
        return sum(self._barren[field] for field in self._fruitful)


def _made_of(system: System, cell: str) -> Described:
    """The attacks that it describes. One that the system couldn't roll is in doubt."""
    found = system.wording.attacks(cell)
    for name, body in list(found.macros.items()):
        if objection(system.change_macros, {}, f"{name}: {body}"):
            found.doubts.append(f"{name} {found.macros.pop(name)}")
    return found


def _describes_attacks(field: Field) -> bool:
    """In a game that has a stat called Attacks, that column is the stat's, and gives no macros."""
    named = {*words_in(field.heading)}
    is_a_stat = field.heading in _WEAPONS and field.term is not None and field.term.is_read
    return bool(named & _DESCRIBING) and not (named & _SOMETHING_ELSE or is_a_stat)


def _as_typed(system: System, cell: str) -> Mapping[str, str]:
    """Its macros, if it is a list of them that has an attack. "Bite 1d6" is no macro, as it would roll 1d6 to hit."""
    try:
        macros = with_changes({}, system.read_typed_changes(cell))
    except Refusal:
        return {}
    return macros if any(read_macro(body).damage for body in macros.values()) else {}


def _holds_macros(field: Field, read: Callable[[str], Mapping[str, str]]) -> bool:
    """A column of weapons may only name them. If most of its cells are macros, the others are mistakes."""
    cells = list(field.cells.values())[: limits.COMBATANTS]
    return 2 * sum(bool(read(cell)) for cell in cells) >= len(cells)
