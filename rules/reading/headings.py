"""What the headings of a roster's columns mean."""

import re
from collections.abc import Iterable

from rules.reading.sheets import Sheet
from rules.reading.terms import squashed, words

NAME, COUNT, GROUP, HIDDEN, MACROS = "name", "count", "group", "hidden", "macros"
WEAPONS, ACTIONS = "weapons", "actions"

_WHO = ("monster", "creature", "npc", "character", "combatant", "enemy", "party member", "pc", "player")
_HEADINGS = {
    NAME: ["name", "names", *(f"{who} name" for who in _WHO), *_WHO, *words("monsters, npcs, enemies, players, title")],
    COUNT: words("count, qty, quantity, copies, how many, number, amount"),
    GROUP: ["group"],
    HIDDEN: ["hidden"],
    MACROS: ["macros", "macro"],
    WEAPONS: words("weapons, attacks, weapon, attack"),
    ACTIONS: ["actions"],
}
"""Of a purpose's headings, the first that a roster has counts: beside Name, a column headed Monster is only a kind."""
PURPOSES = {squashed(heading): purpose for purpose, headings in _HEADINGS.items() for heading in headings}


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
