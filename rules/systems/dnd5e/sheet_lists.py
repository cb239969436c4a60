"""How monster sheets give resistances, immunities and vulnerabilities."""

import re
from difflib import get_close_matches
from functools import lru_cache

from rules.parts.d20.qualifiers import plain_and_qualified
from rules.parts.d20.sheet_rules import columns_of_one_kind, explain_bare_kinds
from rules.reading.rosters.layout import Cells, Field, Layout
from rules.reading.stats import NO, YES
from rules.reading.tables import as_typed
from rules.systems.dnd5e.adventurer import DAMAGE_KINDS

# The bot doesn't know whether a weapon is magical or silvered.
_OF_WEAPONS = r"(?:(?:bludgeoning|piercing|slashing)[\s,/]*(?:and )?)+"
OF_SOME_WEAPONS = re.compile(
    rf"{_OF_WEAPONS}(?:damage )?\(?(?:from|that|while|non)[^;]*|non[- ]?magical:? {_OF_WEAPONS}"
)
_A_SORT_OF_WEAPON = re.compile("non[- ]?(?:magic|silver|adamant)")
_WEAPONS_WITH_A_REMARK = re.compile(
    rf"(?>{_OF_WEAPONS})(?:damage\b ?)?+(?:[(*]|(?:by|against|vs|except|unless|but|if|when|with)\b)[^;]*"
)
"""Whatever follows these kinds is meant for them all, even where the list has no "and"."""
_CONDITIONS = {
    "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated",
    "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
}  # fmt: skip
_LISTS = {"resist": "resistances", "immune": "immunities", "vulnerable": "vulnerabilities"}
_ENDINGS = {"resistances": "res", "immunities": "imm", "vulnerabilities": "weak|vul"}
_LABEL = r" ?(?:resist|immun|vulnerab)[a-z]*"
_LABELLED = re.compile(rf"(?<![^,;])(?P<label>{_LABEL})(?: to\b)?:?(?P<entries>(?:(?!,{_LABEL})[^;])*)")
"""Such as `vulnerable to fire, cold`. It ends at a semicolon or at the next label."""
_ALIKE = 0.85


def lists_of_kinds(layout: Layout) -> None:
    """They may have a column for each kind, or share one, as in `fireres, poisonimmu`."""
    for own_name, word in _LISTS.items():
        if field := layout.find(own_name):  # In a sheet it may list conditions too.
            layout.read_as(field, word)
    explain_bare_kinds(layout, DAMAGE_KINDS)
    for field, kind, listing in columns_of_one_kind(layout, DAMAGE_KINDS):
        ticks = {line: as_typed(cell).casefold() for line, cell in field.cells.items()}
        if {*ticks.values()} <= YES | NO:
            layout.read_as(field, listing, {line: kind for line, tick in ticks.items() if tick in YES})
        else:
            layout.pass_over(field, "its cells should say yes or no")
    for field in [field for field in layout.fields if re.match(r"wri\b", field.heading)]:
        _share_out(layout, field)
    for word in _ENDINGS:
        if field := layout.find(word):
            _move_to_other_lists(layout, field, word)
    lists = {word: field for word in _ENDINGS if (field := layout.find(word))}
    cells = {cell for field in lists.values() for cell in field.cells.values()}
    if any(OF_SOME_WEAPONS.search(cell) or _A_SORT_OF_WEAPON.search(cell) for cell in cells):
        layout.notes.append("Resistances and immunities that depend on the weapon were left out.")
    for word, field in lists.items():
        parted = {cell: _certain_and_not(cell, word) for cell in {*field.cells.values()}}
        field.left_out |= {line: parted[cell][1] for line, cell in field.cells.items() if parted[cell][1]}
        field.cells = {line: parted[cell][0] for line, cell in field.cells.items()}


def _share_out(layout: Layout, field: Field) -> None:
    """Under a heading such as `WRI: fireimmu`, a tick stands for that entry."""
    entries = {line: cell.casefold() for line, cell in field.cells.items()}
    if entry := field.heading.removeprefix("wri").lstrip(": "):
        entries = {line: entry for line, tick in entries.items() if as_typed(tick) in YES}
    parted = {line: plain_and_qualified(cell) for line, cell in entries.items()}
    qualified = {line: others[0] for line, (_, others) in parted.items() if others}
    unshared = dict(entries)
    for word, ending in _ENDINGS.items():
        pattern = re.compile(rf"\b([a-z]{{1,20}}?) ?(?:{ending})")
        cells = {line: "; ".join(pattern.findall(", ".join(plain))) for line, (plain, _) in parted.items()}
        layout.read_as(field, word, {line: cell for line, cell in cells.items() if cell})
        unshared = {line: cell for line, cell in unshared.items() if not cells.get(line)}
    if listing := layout.find("resistances"):
        listing.left_out |= unshared | qualified


def _move_to_other_lists(layout: Layout, field: Field, own: str) -> None:
    """A sheet with no column for vulnerabilities may put them among the resistances, with a label."""
    moved: dict[str, Cells] = {}
    for line, cell in field.cells.items():
        for part in _LABELLED.finditer(cell):
            listing = next(word for word in _ENDINGS if word.startswith(part["label"].strip()[:3]))
            if listing == own:
                continue
            field.cells[line] = field.cells[line].replace(part[0], ";", 1)
            kinds, doubt = _certain_and_not(part["entries"], listing)
            if kinds and not doubt:
                cells = moved.setdefault(listing, {})
                cells[line] = f"{cells.get(line, '')} {kinds}"
            else:
                field.left_out[line] = part[0].strip()
    for listing, cells in moved.items():
        layout.read_as(Field(field.heading, cells), listing)


def _certain_and_not(cell: str, listing: str) -> tuple[str, str]:
    """The kinds that it lists with nothing to qualify them, and the first entry that is anything else.

    Immunity to a condition is the GM's to run, so it is no loss.
    """
    kinds: list[str] = []
    label = rf"\b(?:{listing[:5]}\w*|damage|and|to)\b"  # The cell may repeat its heading.
    others: list[str] = []
    for uncertain in (OF_SOME_WEAPONS, _WEAPONS_WITH_A_REMARK):
        others += uncertain.findall(cell)
        cell = uncertain.sub(";", cell)
    plain, qualified = plain_and_qualified(cell)
    others += qualified
    no_loss = {*DAMAGE_KINDS, *(_CONDITIONS if listing == "immunities" else ())}
    for entry in (part for one in plain for part in one.split("/")):
        named = {kind_meant(word) or word for word in re.findall(r"\w+", re.sub(label, "", entry))} - NO
        is_plain = named <= {*DAMAGE_KINDS, *_CONDITIONS}
        kinds += sorted(named & {*DAMAGE_KINDS}) if is_plain else []
        others += [entry] if named - no_loss else []
    return " ".join(kinds), others[0].strip() if others else ""


@lru_cache(maxsize=1024)
def kind_meant(word: str) -> str | None:
    """The kind of damage that it is a slip for."""
    meant = [] if word in (*DAMAGE_KINDS, "poisoned") else get_close_matches(word, DAMAGE_KINDS, 1, _ALIKE)
    return meant[0] if meant else None
