"""Macros: a name, a roll, and then any damage and words, as in `Ares 12 5P ap -1` or `Longsword +5 1d8+3 slashing`."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Refusal, objection
from rules.model.text import clean, quoted
from rules.reading.dice import read_amount
from rules.reading.spelling import name_key, read_name

NO_ROLL = "auto"  # typed in place of the roll, for an attack that simply hits
REMOVAL = "none"  # typed in place of the body
NO_DAMAGE = "0"  # what a save does if it names no damage, as with a spell that only holds its target
_EXAMPLES = "A macro is a name, a roll and any damage, as in: Ares 12 5P ap -1; Longsword +5 1d8+3; Perception 9"
_TOO_MANY = f"A combatant can have at most {limits.MACROS} macros. NAME none removes one."
_BODY = "A macro's roll and damage"
_STARTS_A_ROLL = re.compile(rf"[+(-]?[0-9]|[+-]?d[0-9%f]+(?![a-jm-z])|sr[0-9]|dc[0-9]*$|{NO_ROLL}$|none$")
_SAVE = re.compile(
    r"dc ?(?P<dc>[0-9]{1,3})(?P<basic> basic)?(?: (?!(?:half|basic|save)\b)(?P<name>[a-z]{1,20})\b)?(?: save)?"
    r"(?P<half> half| basic)?"
)
_WITH_A_TRACK = re.compile(r"([0-9]{1,3}) ?([ps])(?:\([a-z]\))?(?![^\s,])")
_BEFORE_MORE_DAMAGE = re.compile(r"(?<=.) ?(?:\+|,? plus |,? and |, ) ?(?=\(?[0-9]|d[0-9])")

Changes = Sequence[tuple[str, str, str]]
"""A typed list of macros, once it is read: for each, the key of its name, its name and its body."""


class Damage(NamedTuple):
    amount: str  # a number, or dice
    track: str  # "p", "s", or empty
    words: str


class Macro(NamedTuple):
    roll: str  # empty for none
    damage: str = ""  # with its words; empty for a macro that is no attack
    dc: int | None = None  # of a save, which takes the place of a roll
    save_name: str = ""
    half_on_a_miss: bool = False

    @property
    def save(self) -> str:
        """Such as "DC 15 dex", or nothing."""
        return "" if self.dc is None else f"DC {self.dc} {self.save_name}".strip()

    def with_roll(self, roll: str) -> "Macro":
        """With another roll or save in place of its own."""
        save = _SAVE.fullmatch(roll)
        return _with_a_save(save, self.damage) if save else Macro(roll, self.damage)


def _with_a_save(save: re.Match[str], damage: str) -> Macro:
    return Macro("", damage or NO_DAMAGE, int(save["dc"]), save["name"] or "", bool(save["half"] or save["basic"]))


def change_macros(macros: Mapping[str, str], text: str) -> dict[str, str]:
    """Macros by name, after a list such as `Ares 12 5P; Katana none`, which replaces some and removes others."""
    return with_changes(macros, read_changes(text))


def read_changes(text: str) -> Changes:
    changes = []
    for typed in filter(str.strip, re.split(r"[;\n]", text[: limits.MACRO_LIST + 1])):
        name, body = _split(clean(typed, "A macro", limits.NAME + limits.MACRO))
        if body != REMOVAL and (refusal := objection(read_macro, clean(body, _BODY, limits.MACRO))):
            raise Refusal(f"In the macro {name}: {refusal}")
        changes.append((name_key(name), name, body))
    if len(text) > limits.MACRO_LIST:
        raise Refusal(_TOO_MANY)
    return changes


def with_changes(macros: Mapping[str, str], changes: Changes) -> dict[str, str]:
    changed, spellings = dict(macros), {name_key(name): name for name in macros} if changes else {}
    for key, name, body in changes:
        old = spellings.pop(key, None)
        if body == REMOVAL and old is None:
            raise Refusal(f"There is no macro called {quoted(name)} to remove.")
        if old is not None:
            del changed[old]
        if body != REMOVAL:
            changed[name], spellings[key] = body, name
    if len(changed) > limits.MACROS:
        raise Refusal(_TOO_MANY)
    return changed


def write_macros(macros: Mapping[str, str]) -> str:
    return "; ".join(f"{name}: {body}" for name, body in macros.items())


def _split(text: str) -> tuple[str, str]:
    """The name ends where the roll starts, which is after any colon. It may go on past that, as Grenade: Smoke does."""
    before, colon, rest = text.rpartition(":")
    words = rest.split()
    starts = (at for at, word in enumerate(words) if (at or colon) and _STARTS_A_ROLL.match(_plain(word)))
    start = next(starts, 0 if colon else len(words))
    name = f"{before}{colon} {' '.join(words[:start])}".strip() if start else before
    body = " ".join(words[start:])
    if not name.strip() or not body.strip():
        raise Refusal(f"I can't read the macro {quoted(text)}. {_EXAMPLES}")
    return read_name(name, "A macro's name"), re.sub(r"\b([0-9]+)([ps])\b", lambda m: m[0].upper(), _plain(body))


def _plain(text: str) -> str:
    """In lower case, with a sum such as `1d8 + 3` as one word."""
    return re.sub(r" ([+*/-]) (?=[0-9d])", r"\1", text.strip().casefold().replace("−", "-").replace("–", "-"))


@lru_cache(maxsize=1024)
def read_macro(body: str) -> Macro:
    body = _plain(body)
    if save := _SAVE.match(body):
        macro = _with_a_save(save, body[save.end() :].strip(" ,"))
    elif _WITH_A_TRACK.match(body):
        macro = Macro("", body)
    else:
        roll, _, damage = body.partition(" ")
        macro = Macro("" if roll == NO_ROLL else roll.rstrip(","), damage.strip(" ,"))
    if re.match(r"(vs|against)\b", macro.damage):
        raise Refusal("Give only the roll, or damage after it. The table compares a roll that has no damage.")
    is_an_attack = bool(macro.damage or not macro.roll)
    if is_an_attack and (refusal := objection(read_damage_terms, macro.damage)):
        raise Refusal(f"{refusal} If a name has a number in it, put a colon after it: Remington 990: 11 7P")
    return macro


@lru_cache(maxsize=1024)
def read_damage(text: str) -> Damage:
    text = _plain(clean(text, "The damage", limits.MACRO))
    if boxes := _WITH_A_TRACK.match(text):
        return Damage(boxes[1], boxes[2], text[boxes.end() :].strip(" ,"))
    amount, _, words = text.partition(" ")
    amount = amount.rstrip(",")
    if not re.match(r"\(?([0-9]|d[0-9])", amount) or objection(read_amount, amount) or read_amount(amount).labels:
        raise Refusal(f"I can't read the damage {quoted(text)}. Try 7, 1d8+3, or in Shadowrun 5P ap -1.")
    return Damage(amount, "", words.strip(" ,"))


@lru_cache(maxsize=1024)
def read_damage_terms(text: str) -> tuple[Damage, ...]:
    """Each amount with its own words, as in `2d10+6 piercing + 1d6 fire`."""
    first = read_damage(text)
    if first.track:
        return (first,)
    words, *others = _BEFORE_MORE_DAMAGE.split(first.words)
    return first._replace(words=words), *map(read_damage, others)
