"""Telling the GM what of a roster was not read, briefly enough for a phone. Counts are whole, and examples are few."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from rules.model.text import counted, listed
from rules.moves.common.roster_macros import MacrosReader
from rules.reading.rosters.cells import DICE, short
from rules.reading.rosters.headings import is_of_fighting
from rules.reading.rosters.layout import Cells, Field, Layout
from rules.reading.rosters.rows import stat_fields, unread_cells

_MOST_COLUMNS, _MOST_SHARES = 8, 5
_MOST_NAMES = 5
_SAMPLED = 2  # cells of a column


def what_was_not_read(layout: Layout, macros: MacrosReader, places: Mapping[int, str], names: Cells) -> list[str]:
    return [*_cells(layout, places, names), *_attacks(macros, places, names), *_columns(layout)]


def _cells(layout: Layout, places: Mapping[int, str], names: Cells) -> Iterator[str]:
    used = [field for field in stat_fields(layout) if field.is_used]
    used.sort(key=lambda field: bool(field.term and field.term.is_a_list))  # A lost figure matters more.
    lost: dict[tuple[str, int], str] = {}  # by heading, as several stats may come from one column
    is_partly = False
    for field in used:
        for line, text in sorted(unread_cells(field).items()):
            if line in places:
                lost.setdefault((field.heading, line), text)
                is_partly |= bool(field.term and field.term.is_a_list) and text != field.filled.get(line, "").casefold()
    if lost:
        tally = Counter(heading for heading, _ in lost)
        shares = [f"{count} under {short(heading)}" for heading, count in tally.items()]
        if len(shares) > _MOST_SHARES:
            shares[_MOST_SHARES - 1 :] = [f"{sum([*tally.values()][_MOST_SHARES - 1 :])} under other headings"]
        (_, line), text = next(iter(lost.items()))
        amount = f"{'all or part of ' * is_partly}{counted(len(lost), 'cell')}"
        example = f"{places[line]}: {short(text)}.{_the_others((line for _, line in lost), names)}"
        yield f"I left out {amount} that I can't use: {listed(shares)}. {example}"


def _attacks(macros: MacrosReader, places: Mapping[int, str], names: Cells) -> list[str]:
    said = []
    if doubts := macros.doubts():
        line, first = doubts[0]
        example = f"{places[line]}: {short(first)}.{_the_others((line for line, _ in doubts), names)}"
        said.append(f"I passed over all or part of {counted(len(doubts), 'attack')} that I'm not sure of. {example}")
    if barren := macros.barren_cells():
        said.append(f"I found no roll in {counted(barren, 'cell')} of attacks.")
    return [" ".join(said)] if said else []


def _the_others(lines: Iterable[int], names: Cells) -> str:
    """Who else is incomplete, after the first row, which is the example."""
    others = [short(names[line]) for line in list(dict.fromkeys(lines))[1:] if line in names]
    return f" Also incomplete: {listed(others, most=_MOST_NAMES)}." if others else ""


def _columns(layout: Layout) -> Iterator[str]:
    """Those with a reason are first, and then those that seem to be for fights, so that a long list keeps them."""
    unused = [field for field in layout.fields if field.filled and not field.is_used]
    unused.sort(key=lambda one: (not one.why_not, not _has_dice(one), not is_of_fighting(layout.sheet, one.heading)))
    families: dict[str, list[Field]] = {}
    for field in unused:
        families.setdefault(field.why_not or _family(field), []).append(field)
    if names := [_named(fields) for fields in families.values()]:
        yield f"Columns that were passed over: {listed(names, most=_MOST_COLUMNS)}."


def _has_dice(field: Field) -> bool:
    return any(re.search(DICE, cell) for cell in islice(field.filled.values(), _SAMPLED))


def _family(field: Field) -> str:
    return re.sub(r"(?<=[a-z])\W*[0-9].*", "", field.heading)


def _named(fields: list[Field]) -> str:
    """A reason is given once for all that share it. Numbered columns, such as Spell 1 to Spell 9, are named once."""
    first = fields[0]
    if first.why_not:
        headings = dict.fromkeys(short(field.heading) for field in fields)
        return f"{listed(headings, most=_MOST_SHARES)} ({first.why_not})"
    return short(first.heading) if len(fields) == 1 else f"{len(fields)} {short(_family(first))} columns"
