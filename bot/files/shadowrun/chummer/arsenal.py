"""Gathering the weapons in a save, each with what is fitted to it."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, SubElement

from bot.files.shadowrun.chummer.character import Character
from bot.files.shadowrun.chummer.fields import flag, items
from bot.files.shadowrun.chummer.fittings import Fitting, Fittings
from bot.files.shadowrun.chummer.skills import Skill
from bot.files.shadowrun.chummer.weapon_skills import is_melee
from bot.files.shadowrun.chummer.weapons import FISTS, Arm


def weapons_in(root: Element) -> list[Element]:
    """Those that she carries, and then those under their barrels. A vehicle's are left out."""
    return items(root, "weapons/weapon", "weapons/weapon/underbarrel/weapon")


def read_arms(who: Character, skills: Mapping[str, Skill]) -> list[Arm]:
    """Her fists come last. Anyone has them, although the fourth edition's saves may not list them."""
    arms = [Arm(who, skills, item, fittings) for item, fittings in _fitted(who)]
    if not any(arm.name == FISTS for arm in arms):
        arms.append(Arm(who, skills, _fists(who), []))
    return sorted(arms, key=lambda arm: arm.name == FISTS)


def _fitted(who: Character) -> Iterator[tuple[Element, list[Fitting]]]:
    """In the fifth edition, a weapon that is built into another shares its smartgun system."""
    fittings = Fittings(who)
    shared: dict[Element, list[Fitting]] = {}
    for item in weapons_in(who.root):
        own = fittings.on(item)
        shares = who.is_fifth and flag(item, "included") and not is_melee(item)
        yield item, own + (shared.get(item, []) if shares else [])
        smartguns = [one for one in own if one.is_smartgun and one.is_built_in]
        shared |= dict.fromkeys(items(item, "underbarrel/weapon"), smartguns)


def _fists(who: Character) -> Element:
    fields = {"name": FISTS, "category": "Unarmed", "type": "Melee"}
    fields |= {"damage": "(STR)S", "accuracy": "Physical"} if who.is_fifth else {"damage": "(STR/2)S"}
    item = Element("weapon")
    for tag, value in fields.items():
        SubElement(item, tag).text = value
    return item
