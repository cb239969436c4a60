"""Which skill a weapon is used with."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.fields import text
from bot.files.shadowrun.chummer.skills import EXOTIC_MELEE, EXOTIC_RANGED, THROWING, UNARMED, exotic

HEAVY = "Heavy Weapons"
_CATEGORIES = {
    "Archery": ("Bows", "Crossbows"),
    "Automatics": ("Assault Rifles", "Battle Rifles", "Carbines", "Machine Pistols", "Submachine Guns"),
    "Blades": ("Blades", "Cyberware Blades"),
    "Clubs": ("Clubs", "Improvised Weapons"),
    EXOTIC_MELEE: ("Exotic Melee Weapons", "Cyberware Exotic Melee Weapons"),
    EXOTIC_RANGED: ("Exotic Ranged Weapons", "Special Weapons", "Flamethrowers", "Laser Weapons"),
    HEAVY: (
        "Assault Cannons", "Grenade Launchers", "Missile Launchers", "Mortar Launchers",
        "Light Machine Guns", "Medium Machine Guns", "Heavy Machine Guns",
    ),
    "Longarms": ("Shotguns", "Sniper Rifles", "Sporting Rifles", "Sports Rifles"),
    THROWING: ("Throwing Weapons", "Cyberware Throwing Weapons"),
}  # fmt: skip
_SKILLS = {category: skill for skill, categories in _CATEGORIES.items() for category in categories}
_ONE_SKILL_FOR_ALL = ("Flamethrowers", "Laser Weapons")
_LAUNCHED = ("Minigrenade", "Missile", "Mortar", "Rocket")


def is_melee(weapon: Element) -> bool:
    return text(weapon, "type") == "Melee"


def skill_for(weapon: Element, known: Iterable[str]) -> str:
    """Its full name. Players often name an exotic skill after a part of the weapon's name: Horns, for Goring Horns."""
    category = text(weapon, "category")
    if category == "Special Weapons":
        category = text(weapon, "range") or category
    skill = text(weapon, "useskill") or _SKILLS.get(category) or _by_its_nature(weapon, category)
    name = category if category in _ONE_SKILL_FOR_ALL else text(weapon, "useskillspec", "name")
    learned_for = [one[len(skill) + 2 : -1] for one in known if one.startswith(f"{skill} (")]
    return exotic(skill, max((part for part in learned_for if part and part in name), key=len, default=name))


def _by_its_nature(weapon: Element, category: str) -> str:
    """Chummer falls back on Pistols, even for the claws and grenades of old saves, which name no skill."""
    if is_melee(weapon):
        return UNARMED
    if category == "Gear":
        return HEAVY if text(weapon, "name").startswith(_LAUNCHED) else THROWING
    return EXOTIC_RANGED if category.startswith("Cyberware ") else "Pistols"
