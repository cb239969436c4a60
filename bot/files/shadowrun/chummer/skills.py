"""Her skills for attack and defense. The fourth edition saves each one's pool, and the fifth only its points."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.bonuses import Bonus
from bot.files.shadowrun.chummer.character import Character
from bot.files.shadowrun.chummer.fields import flag, items, number, text

UNARMED, THROWING = "Unarmed Combat", "Throwing Weapons"
EXOTIC_MELEE, EXOTIC_RANGED = "Exotic Melee Weapon", "Exotic Ranged Weapon"
MOST_SKILLS = 1000  # a list may have every skill, learned or not, and her knowledge too

# The fifth edition's saves know a skill only by an id. These are the ids' first digits, with each skill's group.
_FIFTH = {
    "1537ca5c": ("Archery", ""),
    "788b387b": ("Automatics", "Firearms"),
    "48763fa5": ("Blades", "Close Combat"),
    "cd9f6bf7": ("Clubs", "Close Combat"),
    "a1366ec2": (EXOTIC_MELEE, ""),
    "88ee65ba": (EXOTIC_RANGED, ""),
    "a9fa961d": ("Gymnastics", "Athletics"),
    "64841e6e": ("Heavy Weapons", ""),
    "64088b25": ("Longarms", "Firearms"),
    "adf31a50": ("Pistols", "Firearms"),
    "867a6fa0": (THROWING, ""),
    "4fcd40cb": (UNARMED, "Close Combat"),
}
_USEFUL = {"Dodge", *(name for name, _ in _FIFTH.values())}


class Skill(NamedTuple):
    rating: int = 0  # with what raises it, such as an adept's power
    pool: int = 0  # unwounded
    specialties: frozenset[str] = frozenset()


class _Kind(NamedTuple):
    """The names under which a bonus can apply to a skill."""

    name: str
    group: str
    category: str
    attribute: str


def exotic(skill: str, weapon: str) -> str:
    """An exotic skill is learned for one weapon. This is its full name."""
    return f"{skill} ({weapon})" if skill in (EXOTIC_MELEE, EXOTIC_RANGED) else skill


def read_skills(who: Character) -> Mapping[str, Skill]:
    """By full name. Any but an exotic one can be used unlearned."""
    unlearned = dict.fromkeys(_USEFUL, Skill(pool=who.attribute("AGI") - 1))
    return unlearned | dict(_fifth(who) if who.is_fifth else _fourth(who))


def _fourth(who: Character) -> Iterator[tuple[str, Skill]]:
    wounds = who.bonuses.total("ConditionMonitor")
    for item in items(who.root, "skills/skill", most=MOST_SKILLS):
        name, specialty = text(item, "name"), text(item, "spec")
        if name in _USEFUL and not flag(item, "knowledge"):
            group, category = text(item, "skillgroup"), text(item, "skillcategory")
            kind = _Kind(exotic(name, specialty), group, category, text(item, "attribute"))
            specialties = frozenset([specialty] if specialty and kind.name == name else [])
            rating, pool = _raised(who, kind, number(item, "rating")), number(item, "totalvalue")
            yield kind.name, Skill(rating, pool and pool - wounds, specialties)


def _fifth(who: Character) -> Iterator[tuple[str, Skill]]:
    groups = {text(group, "name"): _points(group) for group in items(who.root, "newskills/groups/group")}
    for item in items(who.root, "newskills/skills/skill"):
        if known := _FIFTH.get(text(item, "suid")[:8]):
            name, group = known
            kind = _Kind(exotic(name, text(item, "specific")), group, text(item, "skillcategory"), "AGI")
            rating = _raised(who, kind, _learned(who, kind, _points(item) + groups.get(group, 0)))
            dice = who.attribute("AGI") + sum(one.value for one in _bonuses(who, kind) if not one.adds_to_rating)
            unskilled = dice - 1 if kind.name == name else 0
            specialties = frozenset(text(spec, "name") for spec in items(item, "specs/spec")) - {""}
            yield kind.name, Skill(rating, dice + rating if rating else unskilled, specialties)


def _points(item: Element) -> int:
    return number(item, "base") + number(item, "karma")


def _learned(who: Character, kind: _Kind, bought: int) -> int:
    """With the points that she got for nothing. A skillsoft or hardwire counts instead if it is better."""
    total, each = who.bonuses.total, who.bonuses.each
    free = total("SkillBase", kind.name) + total("SkillLevel", kind.name)
    if kind.group:
        free += total("SkillGroupBase", kind.group) + total("SkillGroupLevel", kind.group)
    wires = min(total("Skillwire"), total("SkillsoftAccess"))
    softs = [min(one.value, wires) for one in each("Activesoft", kind.name)]
    return max([bought + free, *softs, *(one.value for one in each("Hardwire", kind.name))])


def _raised(who: Character, kind: _Kind, rating: int) -> int:
    return rating and rating + sum(one.value for one in _bonuses(who, kind) if one.adds_to_rating)


def _bonuses(who: Character, kind: _Kind) -> Iterator[Bonus]:
    targets = zip(("Skill", "SkillGroup", "SkillCategory", "SkillAttribute"), kind, strict=True)
    found = (bonus for target, name in targets if name for bonus in who.bonuses.each(target, name))
    return (bonus for bonus in found if kind.name not in bonus.excluded)
