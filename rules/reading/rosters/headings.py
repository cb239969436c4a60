"""What the headings of a roster's columns mean."""

import re
from collections.abc import Iterator
from functools import cache

from rules.reading.sheets import Sheet
from rules.reading.terms import squashed, words

NAME, COUNT, GROUP, HIDDEN, MACROS = "name", "count", "group", "hidden", "macros"

_WHO = ("monster", "creature", "npc", "character", "combatant", "enemy", "party member", "pc", "player")
_LESS_SURELY = words("monsters, npcs, enemies, players, nombre, nome, nom, naam, nazwa, имя, название, title, singular")
_HEADINGS = {
    NAME: ["name", "names", *(f"{who} name" for who in _WHO), *_WHO, *_LESS_SURELY],
    COUNT: words("count, qty, quantity, copies, how many, number, amount"),
    GROUP: ["group"],
    HIDDEN: ["hidden", "is hidden"],
    MACROS: ["macros", "macro"],
}
"""Of a purpose's headings, the first that a roster has counts: beside Name, a column headed Monster is only a kind."""
PURPOSES = {squashed(heading): purpose for purpose, headings in _HEADINGS.items() for heading in headings}

_CONTRACTIONS = {"dam": "damage", "dmg": "damage", "atk": "attack", "pts": "points", "num": "number"}
_PADDING = {
    *_WHO, "ability", "attributes", "average", "avg", "base", "is", "of", "score", "scores", "stat", "stats", "the",
    "total", "val", "value", "0",
}  # fmt: skip
_SHORTEST_ABBREVIATION = 3  # letters
_A_LIMITED_LIST = re.compile(r"(?:resist|immun|vuln|weak).*\(.*\b(?:non|except|only|whi|when|if|vs|from|conditional)")
_OF_FIGHTING = re.compile(
    r"\b(?:armou?r|health|at+[ak]|dam|dmg|hit|action|legend|sav|resist|immun|vuln|weapon|melee|def|init|dc\b)"
)


def words_in(heading: str) -> list[str]:
    """Its words and numbers, with the usual contractions written out."""
    return [_CONTRACTIONS.get(word, word) for word in re.findall(r"[^\W\d]+|\d+", heading)]


def exact_key(sheet: Sheet, heading: str) -> str | None:
    """The `squashed` word that it is. A remark, as in "HP (average)", is no part of it, unless it limits a list."""
    keys = [squashed(heading)]
    if not _A_LIMITED_LIST.search(heading):
        keys.append(squashed(re.sub(r"\(.*\)", "", heading)))
    return next((key for key in keys if key in PURPOSES or key in sheet.terms), None)


def loose_key(sheet: Sheet, heading: str) -> str | None:
    """The term whose words it has in another order, cut short or padded: `save_con`, `dam_resist`, `base_ac_value`."""
    typed = words_in(heading)
    for kept in (typed, [word for word in typed if word not in _PADDING]):
        ordered = sorted(kept)
        alike = _spellings(sheet).get(_beginnings(ordered), ())
        keys = [key for meant, key in alike if meant == ordered]
        keys = keys or [key for meant, key in alike if all(map(_stands_for, ordered, meant))]
        if keys:
            return keys[0]
    return None


def key_of(sheet: Sheet, heading: str) -> str | None:
    """The `squashed` word that the bot reads a column by, if it has a use for the column."""
    key = exact_key(sheet, heading) or loose_key(sheet, heading)
    return key if key and (key in PURPOSES or sheet.terms[key].is_read) else None


def is_of_fighting(sheet: Sheet, heading: str) -> bool:
    """Whether it names one of this system's stats, or has a word that many games use for a fight."""
    return bool(_OF_FIGHTING.search(heading)) or any(map(sheet.find, words_in(heading)))


def may_head_names(heading: str) -> bool:
    """Such as Adversary Name or `name_en`, but not Attack Name."""
    is_known = PURPOSES.get(squashed(heading)) == NAME
    return is_known or ("name" in words_in(heading) and not _OF_FIGHTING.search(heading))


def _stands_for(typed: str, meant: str) -> bool:
    return meant.startswith(typed.removesuffix("s"))


def _beginnings(ordered: list[str]) -> tuple[str, ...]:
    return tuple(word[:_SHORTEST_ABBREVIATION] for word in ordered)


@cache
def _spellings(sheet: Sheet) -> dict[tuple[str, ...], list[tuple[list[str], str]]]:
    """Each term's words in order and its key, by how those words begin."""
    found: dict[tuple[str, ...], list[tuple[list[str], str]]] = {}
    for spelling in _all_spellings(sheet):
        ordered = sorted(words_in(spelling))
        found.setdefault(_beginnings(ordered), []).append((ordered, squashed(spelling)))
    return found


def _all_spellings(sheet: Sheet) -> Iterator[str]:
    return (word for key, term in sheet.terms.items() for word in term.words if squashed(word) == key)
