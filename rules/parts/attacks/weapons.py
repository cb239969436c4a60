"""What an attack is made with: one of the attacker's macros, dice and damage that were typed, or both."""

import re
from typing import NamedTuple

from rules.model.refusal import Refusal, objection
from rules.model.state import Aim, Combatant, Subject
from rules.model.text import listed, quoted
from rules.parts.attacks.hitting import AnyHitting, Throw
from rules.reading.macros import Macro, read_damage_terms, read_macro
from rules.reading.spelling import name_key

_DICE = re.compile(r"d[0-9]", re.IGNORECASE)
_FIGURES = re.compile(r"[0-9]+(?:[ +,]+[0-9]+)*")


class Weapon(NamedTuple):
    name: str  # the macro's, if one is used
    macro: Macro
    is_damage_rolled: bool = False  # the damage that was typed is what the table's dice came to, this once
    has_other_dice: bool = False  # than its macro's


def attack_macros(subject: Subject) -> list[str]:
    macros = subject.macros if isinstance(subject, Combatant) else {}
    return [name for name, body in macros.items() if read_macro(body).damage]


def find_macro(subject: Subject, typed: str) -> str | None:
    """Her macro of that name, or the only one whose name starts so."""
    key, names = name_key(typed), list(subject.macros) if isinstance(subject, Combatant) else []
    found = [name for name in names if name_key(name) == key] or [
        name for name in names if name_key(name).startswith(key)
    ]
    return found[0] if len(found) == 1 and key else None


def weapon_for(hitting: AnyHitting, subject: Subject, aim: Aim, throw: Throw) -> Weapon:
    """The macro that is named, or her only attack; with the aim's own dice and damage in place of the macro's."""
    attacks = attack_macros(subject)
    name = find_macro(subject, aim.macro) if aim.macro else None
    if aim.macro and name is None:
        known = f"There is {listed(attacks)}." if attacks else "/init edit macros: adds one."
        raise Refusal(f"{subject.name} has no macro called {quoted(aim.macro)}. {known}")
    # Damage alone is like a grenade's, but faces can only be those of a roll.
    if name is None and attacks and (not aim.damage or (throw.faces and not aim.dice)):
        if len(attacks) > 1:
            raise Refusal(f"Say which attack {subject.name} makes, in the box With or as with:{listed(attacks, 'or')}.")
        name = attacks[0]
    macro = read_macro(subject.macros[name]) if name and isinstance(subject, Combatant) else Macro("")
    macro = macro.with_roll(aim.dice) if aim.dice else macro
    is_damage_rolled = bool(aim.damage and macro.damage) and not hitting.rolls_pools and not _DICE.search(aim.damage)
    if is_damage_rolled and _FIGURES.fullmatch(aim.damage):
        macro = macro._replace(damage=_as_rolled(hitting, macro.damage, aim.damage))
    elif aim.damage:
        macro = macro._replace(damage=aim.damage)
    if not macro.damage:
        raise Refusal(
            f"Say what the attack does: give damage, and any dice. Or save it once, with /init edit "
            f"name:{subject.name} macros:{hitting.example}"
        )
    hitting.check_damage(macro.damage)
    hitting.read_save(macro)
    return Weapon(name or "", macro, is_damage_rolled, bool(name and aim.dice))


def _as_rolled(hitting: AnyHitting, damage: str, typed: str) -> str:
    """A macro's damage, with the table's figures for its dice: one for each amount, or any that add up to the whole."""
    figures, terms = re.findall("[0-9]+", typed), read_damage_terms(damage)
    if len(figures) == len(terms):
        return " + ".join(f"{figure} {term.words}".strip() for figure, term in zip(figures, terms, strict=True))
    whole = " ".join([str(sum(map(int, figures))), *(term.words for term in terms if term.words)])
    if len(terms) > 1 and objection(hitting.check_damage, whole):
        example = " + ".join("7" for _ in terms)
        raise Refusal(f"That attack does {len(terms)} lots of damage, of different kinds. Give each, as in {example}.")
    return whole
