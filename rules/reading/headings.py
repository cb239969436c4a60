"""What the headings of a roster's columns mean."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from rules.reading.sheets import Sheet
from rules.reading.terms import squashed, words

NAME, COUNT, GROUP, HIDDEN, MACROS = "name", "count", "group", "hidden", "macros"
WEAPONS, ACTIONS = "weapons", "actions"

_WHO = ("monster", "creature", "npc", "character", "combatant", "enemy", "party member", "pc", "player")
_HEADINGS = {
    NAME: ["name", "names", *(f"{who} name" for who in _WHO), *_WHO, *words("monsters, npcs, enemies, players, title")],
    COUNT: words("count, qty, quantity, copies, how many"),
    GROUP: ["group"],
    HIDDEN: ["hidden"],
    MACROS: ["macros", "macro"],
    WEAPONS: words("weapons, attacks, weapon, attack"),
    ACTIONS: ["actions"],
}
"""Of a purpose's headings, the first that a roster has counts: beside Name, a column headed Monster is only a kind."""
PURPOSES = {squashed(heading): purpose for purpose, headings in _HEADINGS.items() for heading in headings}

_SHORT_WORD, _LONG_WORD = 3, 8  # letters


def key_of(sheet: Sheet, heading: str) -> str | None:
    """The `squashed` word that the bot reads a column by. A remark, as in "HP (average)", is no part of it."""
    for key in (squashed(heading), squashed(re.sub(r"\(.*\)", "", heading))):
        if key in PURPOSES or (key in sheet.terms and sheet.terms[key].is_read):
            return key
    return None


def purposes_of(sheet: Sheet, keys: Iterable[str]) -> dict[str, str]:
    """The key of the column for each purpose. In a game that has a stat called Attacks, that column is the stat's."""
    given = {key for key in keys if not sheet.find(key)}
    return {purpose: key for key, purpose in reversed(PURPOSES.items()) if key in given}


def near_miss(heading: str, candidates: Iterable[str]) -> str | None:
    """The candidate that it is a slip of the keyboard away from."""
    return next((word for word in candidates if _is_slip(squashed(heading), squashed(word))), None)


def _is_slip(typed: str, meant: str) -> bool:
    """The first letter is seldom wrong, and tells Game from Name and XP from HP."""
    allowed = 1 if len(meant) <= _SHORT_WORD else 2 if len(meant) < _LONG_WORD else 3  # A wrong letter counts twice.
    if typed[:1] != meant[:1] or abs(len(typed) - len(meant)) > max(1, allowed - 1):
        return False
    shared = sum(block.size for block in SequenceMatcher(None, typed, meant).get_matching_blocks())
    return sorted(typed) == sorted(meant) or len(typed) + len(meant) - 2 * shared <= allowed
