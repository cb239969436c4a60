"""Reading the stats in a roster's rows, once it is known what each column is for."""

import re
from collections.abc import Callable

from rules.model.refusal import Refusal, objection
from rules.reading.blocks import Entry
from rules.reading.rosters.layout import OUTRANKED, Cells, Field, Layout
from rules.reading.stats import NO, Stats
from rules.reading.terms import Term

Faults = dict[int, Refusal]
"""By row number."""


def odd_cells(layout: Layout, field: Field) -> Faults:
    """Those that its term can't read."""
    verdicts = {text: objection(layout.sheet.read_entries, _entries(field, text)) for text in {*field.cells.values()}}
    return {line: fault for line, text in field.cells.items() if (fault := verdicts[text])}


def unread_cells(field: Field) -> Cells:
    """What gave no stat: a whole cell, or the first such entry in a list."""
    if field.term is None:
        return {}
    unread = {text: _unread_part(field.term, text) for text in {*field.cells.values()}}
    set_aside = {line: cell for line, cell in field.filled.items() if line not in field.cells}
    return set_aside | {line: unread[text] for line, text in field.cells.items() if unread[text]} | field.left_out


def _unread_part(term: Term, text: str) -> str:
    """One that says no, or 0 for a list, has been understood."""
    parts = [part.strip(" .") for part in re.split("[,;]", text)] if term.is_a_list and term.gives else [text]
    readers = [read for read in (term.gives, term.guesses) if read]
    return next((part for part in parts if part and part not in NO and not any(read(part) for read in readers)), "")


def stat_fields(layout: Layout) -> list[Field]:
    return [field for field in layout.fields if field.term and field.term.is_read]


def stats_reader(layout: Layout) -> Callable[[int], Stats]:
    """Gives the stats in a row, and marks the columns that they came from."""
    fields = stat_fields(layout)

    def read(line: int) -> Stats:
        filled = [field for field in fields if line in field.cells]
        entries = [entry for field in filled for entry in _entries(field, field.cells[line])]
        stats, counted = layout.sheet.read_entries(entries)
        for field in filled:
            field.is_used |= field.heading in counted
            if not (field.is_used or field.why_not) and field.term and field.term.gives:
                field.why_not = OUTRANKED if field.term.gives(field.cells[line]) else ""
        return stats

    return read


def _entries(field: Field, text: str) -> list[Entry]:
    return [Entry(field.heading, field.term, text)] if field.term else []
