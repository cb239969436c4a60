"""How monster sheets give the uses of legendary actions."""

import re

from rules.model.text import listed, quoted
from rules.reading.rosters.cells import numbers_in, starts_with_a_figure
from rules.reading.rosters.layout import Field, Layout

USUAL_USES = "3"
_MOST_ROWS = 5
_A_LEGENDARY_ACTION = re.compile(r"legendary actions?\W*[01](?:\W*name)?")
_OF_TRAITS = re.compile(r"\b(?:trait|feat|tag|additional|special|abilities)")
_AMONG_OTHERS = re.compile(r"(?:^|[,;] ?)legendary ?(?:[,;]|$)", re.IGNORECASE)
_A_COUNT = re.compile(r"\b(?:count|num)")
_NOT_ALWAYS = re.compile("lair|mythic|villain")
_IN_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_STATED = re.compile(
    rf"(?:can take (?:up to )?(?=\w+ legendary action(?! at a time| option))|legendary action uses: )"
    rf"([1-9]|{'|'.join(_IN_WORDS)})\b"
)


def legendary_uses(layout: Layout) -> None:
    _ticks(layout)
    _count_of_options(layout)
    _sentences(layout)


def _ticks(layout: Layout) -> None:
    """In a column of nothing but 0 and 1, a 1 means yes, and not one use. So does the name of a legendary action."""
    named = layout.unread(*(field.heading for field in layout.fields if _A_LEGENDARY_ACTION.fullmatch(field.heading)))
    if named and not _columns_of_uses(layout):
        layout.read_as(named, "legendary", dict.fromkeys(named.cells, "yes"))
    if not _columns_of_uses(layout) and (marked := _listed_as_legendary(layout)):
        layout.read_as(Field("legendary", marked), "legendary")
    for word in ("legendary", "legendary actions"):
        if {*layout.cells(word).values()} == {"0", "1"}:
            layout.rewrite(word, lambda cell: "yes" if cell == "1" else "no")


def _listed_as_legendary(layout: Layout) -> dict[int, str]:
    """A list of traits or tags may have the word among them, as in "Amphibious, Legendary, Lair"."""
    lists = (field for field in layout.fields if _OF_TRAITS.search(field.heading))
    return {line: "yes" for field in lists for line, cell in field.as_written.items() if _AMONG_OTHERS.search(cell)}


def _count_of_options(layout: Layout) -> None:
    """A lich has four legendary actions to choose from, but three uses, as nearly all legendary creatures do."""
    field = layout.find("legendary actions")
    if not (field and _A_COUNT.search(field.heading)):
        return
    if {*numbers_in(field.cells.values())} - {0, int(USUAL_USES)}:
        layout.notes.append(
            f"{quoted(field.heading)} may count options and not uses, so I took the usual {USUAL_USES} uses "
            "where nothing else gives them. If it holds the uses, head it Legendary."
        )
    layout.rewrite("legendary actions", lambda cell: "yes" if any(numbers_in([cell])) else cell)


def _sentences(layout: Layout) -> None:
    """The books' "can take 3 legendary actions" counts for more than a tick, and for less than a figure."""
    columns = _columns_of_uses(layout)
    figures = {line for field in columns for line, cell in field.cells.items() if starts_with_a_figure(cell)}
    said = {line: uses for line, uses in sorted(_stated_uses(layout).items()) if line not in figures}
    stated = {line: min(uses) for line, uses in said.items()}
    if torn := [f"row {line} ({' or '.join(sorted(uses))})" for line, uses in said.items() if len(uses) > 1]:
        layout.notes.append(f"I took the lowest number of legendary uses in {listed(torn, most=_MOST_ROWS)}.")
    for field in columns:
        field.cells |= stated
    if stated and not columns:
        layout.read_as(Field("legendary actions", stated), "legendary")


def _stated_uses(layout: Layout) -> dict[int, set[str]]:
    """By row number. A scraped sheet may have the sentence under any heading, even Misc."""
    stated: dict[int, set[str]] = {}
    for field in (field for field in layout.fields if not _NOT_ALWAYS.search(field.heading)):
        for line, cell in field.as_written.items():
            for uses in _STATED.findall(cell.casefold()):
                stated.setdefault(line, set()).add(_IN_WORDS.get(uses, uses))
    return stated


def _columns_of_uses(layout: Layout) -> list[Field]:
    return [*filter(None, map(layout.find, ("legendary", "legendary actions")))]
