"""Chummer 5's print export, whose figures are finished."""

import re
from collections import Counter
from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.arsenal import weapons_in
from bot.files.shadowrun.chummer.character import main_stats, read_attributes
from bot.files.shadowrun.chummer.damage import HALF, first_mode, read_code, write_damage
from bot.files.shadowrun.chummer.devices import matrix_speed
from bot.files.shadowrun.chummer.fields import flag, items, number, text
from bot.files.shadowrun.chummer.formulas import evaluate
from bot.files.shadowrun.chummer.skills import MOST_SKILLS, UNARMED
from bot.files.shadowrun.chummer.weapon_skills import is_melee
from bot.files.shadowrun.chummer.weapons import FISTS
from bot.files.shadowrun.runners import Runner, Weapon
from rules import WOUND_STEP, Refusal

_NO_NAME = "Unnamed Character"


def read_printed(root: Element) -> Runner:
    if not all(text(root, tag) for tag in ("initvalue", "initdice", "physicalcm", "stuncm")):
        raise Refusal("That is not a whole export from Chummer 5. Upload the character's save instead.")
    attributes = read_attributes(items(root, "attributes/attribute"))
    stats, armor, wounds = main_stats(attributes), number(root, "armor"), _wounds(root)
    weapons = sorted(weapons_in(root), key=lambda item: text(item, "name_english") == FISTS)

    def beyond(tag: str, usual: int) -> int:
        return number(root, tag) - usual if text(root, tag) else 0

    reflexes = stats["reaction"] + stats["intuition"] + wounds
    stats |= _defense_skills(root, weapons) | {
        "initiative": number(root, "initvalue") - wounds,
        "dice": number(root, "initdice"),
        "edge left": max(0, stats["edge"] - max(0, number(root, "edgeused"))),
        "armor": armor,
        "soak": max(0, beyond("armordicephysical", stats["body"] + armor)),
        "physical boxes": number(root, "physicalcm"),
        "stun boxes": number(root, "stuncm"),
        "wound step": _wound_step(root),
        "tolerance": min(_offset(root, "physical"), _offset(root, "stun")),
        "data processing": matrix_speed(root, "dataprocessing", attributes),
    }
    name = text(root, "alias", "name")
    macros = [_weapon(item, wounds) for item in weapons]
    return Runner("" if name == _NO_NAME else name, stats, macros, beyond("dodge", reflexes))


def _wounds(root: Element) -> int:
    """The modifier that is in the printed pools. She joins a fight unhurt, so it is taken out again."""
    felt = (number(root, f"{track}cmfilled") - _offset(root, track) for track in ("physical", "stun"))
    return -sum(max(0, boxes) // _wound_step(root) for boxes in felt)


def _wound_step(root: Element) -> int:
    return number(root, "cmthreshold") or WOUND_STEP


def _offset(root: Element, track: str) -> int:
    return number(root, f"{track}cmthresholdoffset", "cmthresholdoffset")


def _defense_skills(root: Element, weapons: list[Element]) -> dict[str, int]:
    skills = items(root, "skills/skill", most=MOST_SKILLS)
    active = (one for one in skills if not flag(one, "knowledge"))
    ratings = Counter({text(one, "name_english", "name"): number(one, "rating") for one in active})
    armed = {text(item, "skill") for item in weapons if is_melee(item)} - {UNARMED}
    parry = max((ratings[name] for name in armed), default=0)
    return {"gymnastics": ratings["Gymnastics"], "unarmed": ratings[UNARMED], "weapon skill": parry}


def _weapon(item: Element, wounds: int) -> Weapon:
    name, code = text(item, "name"), read_code(text(item, "damage_english", "damage"))
    boxes = code and evaluate(code.amount, {})
    if code is None or boxes is None:
        return Weapon(name, 0, "")
    printed = first_mode(text(item, "ap_english", "ap"))
    armor_piercing = HALF if HALF in printed else evaluate(printed, {}) or 0
    accuracy, pool = _total(text(item, "accuracy_english", "accuracy")), _total(text(item, "dicepool"))
    damage = write_damage(boxes, code.track, armor_piercing, accuracy, "melee" if is_melee(item) else "")
    return Weapon(name, pool and pool - wounds, damage)


def _total(figure: str) -> int:
    """Of `5`, or of `5 (7)`, where the second number counts her gear or her specialty."""
    numbers = re.findall("-?[0-9]+", figure)
    return int(numbers[-1]) if numbers else 0
