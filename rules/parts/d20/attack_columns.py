"""Attacks that a monster sheet spreads over several columns."""

import re
from collections import Counter

from rules.parts.d20.strikes import A_ROLL
from rules.reading.rosters.cells import DICE
from rules.reading.rosters.headings import words_in
from rules.reading.rosters.layout import Cells, Field, Layout
from rules.reading.tables import as_typed

_ATTACK_WORDS = {"attack", "weapon", "melee", "ranged", "strike", "action", "actions", "attacks", "to"}
_PARTS = {
    "name": [set(), {"name"}],
    "bonus": [
        {"hit"},
        {"tohit"},
        {"th"},
        {"th", "bonus"},
        {"bonus"},
        {"mod"},
        {"modifier"},
        {"hit", "bonus"},
        {"hit", "mod"},
        {"roll"},
    ],
    "damage": [{"damage"}, {"damage", "dice"}, {"damage", "die"}, {"damage", "roll"}],
    "extra": [{"damage", "bonus"}, {"damage", "mod"}, {"damage", "modifier"}],
    "text": [{"desc"}, {"description"}, {"text"}],
    "kind": [{"damage", "type"}],
    "type": [{"type"}],
    "range": [{"range"}],
    "reach": [{"reach"}],
}
"""What is left of the heading of each part of an attack, without the words and the number that all of them share."""
_OF_DISTANCE = ("type", "range", "reach")
_SAYS_MELEE = re.compile(r"\b(?:melee|reach|m[ws]?)\b")  # mw and ms are a melee weapon and a melee spell.
_SAYS_RANGED = re.compile(r"\b(?:ranged?|r[ws]?)\b")
_NEXT_TO_IT = 5  # feet
_BEYOND_REACH = 30  # feet. A column headed Range may also give the reach of a long tail.


def join_attack_columns(layout: Layout) -> None:
    """Columns such as Attack 1, Attack 1 Bonus and Attack 1 Damage make one attack."""
    attacks: dict[str, dict[str, Field]] = {}
    repeats: Counter[str] = Counter()  # The same headings again are those of a second attack.
    for field in layout.fields:
        if part := _part_in(field):
            repeats[field.heading] += 1
            again = f" {repeats[field.heading]}" if repeats[field.heading] > 1 else ""
            attacks.setdefault(f"{' '.join(_which_attack(field))}{again}".strip(), {}).setdefault(part, field)
    unnumbered = attacks.get("", {})
    shared = {"bonus": unnumbered["bonus"]} if "bonus" in unnumbered and "damage" not in unnumbered else {}
    for label, parts in attacks.items():  # A bonus that they share is no sign that a row has this attack.
        lines = {line for part in ("bonus", "damage") if part in parts for line in parts[part].filled}
        _join(layout, f"Attack {label}".strip(), shared | parts, lines)


def _join(layout: Layout, label: str, parts: dict[str, Field], lines: set[int]) -> None:
    """Where a row has a description, that alone is read: beside a save's, the figures give a bonus of 0."""
    cells: Cells = {}
    sources: list[Field] = []
    if "bonus" in parts and "damage" in parts:
        sources = [field for part, field in parts.items() if part != "text" and _is_understood(part, field)]
        cells = {line: _joined(label, parts, line) for line in lines}
    if "name" in parts and "text" in parts:
        sources += [parts["name"], parts["text"]]
        names, texts = parts["name"].cells, parts["text"].cells
        described = {line: f"{names.get(line, label)}. {text}" for line, text in texts.items()}
        cells |= {line: text for line, text in described.items() if line not in cells or A_ROLL.search(text)}
    if sources:
        layout.attacks.append(Field("", cells, is_used=True))
    for field in sources:
        field.is_used = True


def _which_attack(field: Field) -> list[str]:
    return sorted(word for word in words_in(field.heading) if word.isdecimal() or word in ("melee", "ranged"))


def _part_in(field: Field) -> str | None:
    named = {*words_in(field.heading)}
    if field.term or not field.cells or not named & {*_ATTACK_WORDS, "hit", "tohit", "th", "damage", "range", "reach"}:
        return None
    rest = named - {*_which_attack(field)} - _ATTACK_WORDS
    part = next((part for part, forms in _PARTS.items() if rest in forms), None)
    if part == "name" and any(cell.startswith("+") for cell in field.cells.values()):
        return "bonus"  # Without a sign, it may be how many attacks there are.
    return None if part == "damage" and not any(re.search(DICE, cell) for cell in field.cells.values()) else part


def _joined(label: str, parts: dict[str, Field], line: int) -> str:
    """As a brief attack. A bonus of 0 gets no sign, and so makes no macro: sheets also put it for "no roll"."""
    cells = {part: as_typed(field.cells.get(line, "")) for part, field in parts.items()}
    bonus, damage, extra = cells["bonus"], cells["damage"], cells.get("extra", "")
    name = cells.get("name", "")
    if extra not in ("", "0", "+0") and not damage.replace(" ", "").endswith(_signed(extra)):
        damage += _signed(extra)
    roll = f"{_signed(bonus)} ranged" if _is_ranged(label, cells) else _signed(bonus)
    return f"{name if name[:1].isalpha() else label}: {roll} {damage} {cells.get('kind', '')}"


def _is_ranged(label: str, cells: dict[str, str]) -> bool:
    """Words count before distances. One that can be made either way is a melee attack, as in the books' actions."""
    sort, distance, reach = (cells.get(part, "").casefold() for part in _OF_DISTANCE)
    for said in (sort, label, re.sub(r"(?<=[0-9]) ?m\b", "", distance)):  # After a figure, m is for meters.
        if _SAYS_MELEE.search(said) or _SAYS_RANGED.search(said):
            return not _SAYS_MELEE.search(said)
    feet = re.match("[0-9]+", distance)
    if not feet or int(feet[0]) <= _NEXT_TO_IT or re.match("[1-9]", reach):
        return False
    return "reach" in cells or "/" in distance or int(feet[0]) >= _BEYOND_REACH


def _is_understood(part: str, field: Field) -> bool:
    """A column headed Attack Type may hold something else, and then the GM is told that it was passed over."""
    if part not in _OF_DISTANCE:
        return True
    cells = map(str.casefold, field.cells.values())
    return any(cell[:1].isdecimal() or _SAYS_MELEE.search(cell) or _SAYS_RANGED.search(cell) for cell in cells)


def _signed(figure: str) -> str:
    return f"+{figure}" if re.match("[1-9]", figure) else figure
