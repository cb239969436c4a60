"""Working out what a roster's columns are for, in one system."""

import re
from collections.abc import Collection
from functools import cache, lru_cache, partial
from itertools import pairwise, takewhile

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import listed, quoted
from rules.parts.optional import TableReader
from rules.play.system import System
from rules.reading.rosters.cells import are_most
from rules.reading.rosters.headings import (
    COUNT,
    GROUP,
    HIDDEN,
    MACROS,
    NAME,
    PURPOSES,
    key_of,
    may_head_names,
)
from rules.reading.rosters.hit_points import settle_hit_points
from rules.reading.rosters.layout import Field, Layout
from rules.reading.rosters.rows import stat_fields
from rules.reading.slips import near_miss
from rules.reading.stats import NO, YES
from rules.reading.tables import Table, as_typed, find_header, read_columns, upright
from rules.reading.terms import squashed
from rules.systems import all_systems

COLUMNS = (NAME, COUNT, GROUP, HIDDEN, MACROS)
_MAY_MEAN_HIDDEN = re.compile("hid[de]|secret|visib|conceal|unseen|reveal")
_LIKE_A_NAME = re.compile(r"[^\[{]*?[^\W\d]")
_HEADINGS_OF_KEYS = ("id", "key", "slug", "index", "code")
_A_KEY = re.compile(r"\S*[_/]\S*|[a-z0-9]+(?:-[a-z0-9]+)+")  # such as bog_newt, or a link


@lru_cache(maxsize=4096)  # A file is searched for its header several times.
def known_column(heading: str) -> str | None:
    """The heading, if some system reads such a column."""
    for system in all_systems().values():
        reader = system.part(TableReader)
        if key_of(system.sheet, heading) or (reader and heading in reader.columns):
            return heading
    return None


def likeness_to_a_roster(table: Table) -> tuple[int, bool]:
    """For choosing among sheets. Known headings count double beside one for names, which a sheet of averages lacks."""
    known, _ = find_header(table, lambda heading: None if may_head_names(heading) else known_column(heading))
    has_names = find_header(table, lambda heading: NAME if may_head_names(heading) else None)[0] > 0
    return (2 * known if has_names else known), has_names


def possible_columns(system: System) -> str:
    columns = [*COLUMNS, *(stat.name for stat in system.sheet.stats.values())]
    return f"A roster's columns can be {listed(columns, most=len(columns))}."


def lay_out(system: System, table: Table, wanted: Collection[str]) -> Layout:
    """Only a column that is `wanted`, or a stat's, is refused for being misspelt."""
    column_for = partial(key_of, system.sheet)
    layout = Layout(system.sheet, read_columns(upright(table, column_for), column_for, possible_columns(system)))
    if (count := layout.serving(COUNT)) and _numbers_the_rows(count):
        count.purpose = ""
    settle_hit_points(layout)
    for rule in system.sheet_rules:
        rule(layout)
    _refuse_slips(layout, wanted)
    if not layout.serving(NAME):
        _guess_names(layout)
    return layout


def _guess_names(layout: Layout) -> None:
    """Names are short, and differ from row to row. They come before the stats, or have Name in their heading."""
    stats = [*stat_fields(layout), *(field for field in layout.fields if field.why_not)]  # also those passed over
    before = [*takewhile(lambda field: field not in stats, layout.fields if stats else [])]
    spare = (field for field in layout.fields if not (field.purpose or field.term or field.is_used))
    worded = [one for one in spare if (one in before or may_head_names(one.heading)) and _holds_a_few_words(one)]
    variety = {field: len({*field.cells.values()}) for field in worded}
    varied = [field for field in worded if 2 * variety[field] > max(variety.values())]
    if not varied:
        raise Refusal("A roster needs a column headed name, with a name in each row. Nothing was loaded.")
    names = max(varied, key=lambda one: (not _holds_keys(one), one in before, may_head_names(one.heading)))
    names.purpose = NAME
    layout.notes.append(f"No column is headed name, so the names are those under {quoted(names.heading)}.")


def _holds_a_few_words(field: Field) -> bool:
    return are_most(field.cells.values(), lambda cell: len(cell) <= limits.NAME and _LIKE_A_NAME.match(cell))


def _holds_keys(field: Field) -> bool:
    """A third is enough, as the key of a name that is one word looks like that name."""
    keys = sum(bool(_A_KEY.fullmatch(cell[: limits.NAME])) for cell in field.cells.values())
    return field.heading in _HEADINGS_OF_KEYS or 3 * keys > len(field.cells)


def _numbers_the_rows(field: Field) -> bool:
    """A column headed Number is a count, unless it holds codes or rises from row to row."""
    if field.heading != "number":
        return False
    cells = [as_typed(cell).strip("xX× ") for cell in field.cells.values()]
    if not all(cell.isdecimal() for cell in cells):
        return True
    numbers = [int(cell) for cell in cells]
    has_no_gap = all(below == line + 1 for line, below in pairwise(field.cells))
    rises = all(number < below for number, below in pairwise(numbers))
    return rises and len(numbers) > (1 if has_no_gap else 3)


def _is_unknown(field: Field) -> bool:
    return bool(field.cells) and not (field.purpose or field.term or field.is_used or field.why_not)


def _refuse_slips(layout: Layout, wanted: Collection[str]) -> None:
    """Passing over a misspelt column would lose a stat unnoticed, or show the players someone who should be hidden."""
    taken = {id(field.term) for field in layout.fields}
    unserved = [purpose for purpose in wanted if purpose != NAME and not layout.serving(purpose)]
    lacking = {key: None for key, purpose in PURPOSES.items() if purpose in unserved}
    for term in layout.sheet.terms.values():
        lacking |= dict.fromkeys(term.words if term.is_read and id(term) not in taken else ())
    for field in filter(_is_unknown, layout.fields):
        key = squashed(field.heading)
        meant = None if key in _words_of_any_game() else near_miss(field.heading, lacking)
        if _MAY_MEAN_HIDDEN.search(key) and all(cell.casefold() in YES | NO for cell in field.cells.values()):
            meant = HIDDEN if HIDDEN in lacking else None
        if meant:
            raise Refusal(
                f"I don't know the column {quoted(field.heading)}. If it is {quoted(meant)}, call it that. "
                "If not, rename or delete it. Nothing was loaded."
            )


@cache
def _words_of_any_game() -> set[str]:
    return {*PURPOSES, *(word for system in all_systems().values() for word in system.sheet.terms)}
