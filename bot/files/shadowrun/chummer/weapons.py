"""Working out each weapon's pool, damage, armor piercing and accuracy from a save."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.character import Character
from bot.files.shadowrun.chummer.damage import HALF, Code, first_mode, read_code, write_damage
from bot.files.shadowrun.chummer.fields import flag, number, text
from bot.files.shadowrun.chummer.fittings import Fitting
from bot.files.shadowrun.chummer.skills import THROWING, Skill
from bot.files.shadowrun.chummer.weapon_skills import is_melee, skill_for
from bot.files.shadowrun.runners import Weapon

FISTS = "Unarmed Attack"
_SPECIALTY_DICE = _FOURTH_SMARTLINK_DICE = 2
_PROJECTILES = ("Archery", THROWING)


@dataclass(frozen=True)
class Arm:
    """One weapon in her hands."""

    who: Character
    skills: Mapping[str, Skill]
    item: Element
    fittings: list[Fitting]

    @cached_property
    def name(self) -> str:
        return text(self.item, "name")

    @cached_property
    def skill_name(self) -> str:
        return skill_for(self.item, self.skills)

    @property
    def skill(self) -> Skill:
        return self.skills.get(self.skill_name, Skill())

    def weapon(self) -> Weapon:
        code = self._code()
        boxes = code and self._work_out(code.amount)
        if code is None or boxes is None:
            return Weapon(self.name, 0, "")
        boxes += self._extra_damage()
        if self.name == f"{FISTS} (Smashing Blow)":
            boxes *= 2
        is_impact = not self.who.is_fifth and (code.is_impact or self.skill_name in _PROJECTILES)
        mark = "melee" if is_melee(self.item) else "impact" if is_impact else ""
        damage = write_damage(boxes, code.track, self._armor_piercing(), self._accuracy(), mark)
        return Weapon(self.name, self._pool(), damage)

    def _pool(self) -> int:
        skill = self.skill
        is_special = skill.specialties & {text(self.item, tag) for tag in ("name", "category", "spec", "spec2")}
        extras = sum(one.pool for one in self.fittings) + self._smartlink()
        bonuses = self.who.bonuses.total("WeaponCategoryDice", text(self.item, "category"))
        bonuses += self.who.bonuses.total("WeaponSpecificDice", text(self.item, "guid"))
        return skill.pool + (_SPECIALTY_DICE if is_special else 0) + extras + bonuses

    def _smartlink(self) -> int:
        smartguns = [one for one in self.fittings if one.is_smartgun]
        if not self.who.is_fifth:
            is_a_gun = not is_melee(self.item) and self.skill_name not in _PROJECTILES
            return _FOURTH_SMARTLINK_DICE if smartguns and is_a_gun and self.who.has_smartlink else 0
        is_online = flag(self.item, "wirelesson", default=True) and any(one.is_wireless for one in smartguns)
        return self.who.bonuses.total("Smartlink") if is_online else 0

    def _code(self) -> Code | None:
        code = read_code(text(self.item, "damage"))
        for one in self.fittings:
            code = read_code(one.new_damage) or code
            if code and (changed := read_code(f"0{one.new_track}")):
                code = changed._replace(amount=code.amount)
        if code and self.name == FISTS and self.who.bonuses.each("UnarmedDVPhysical"):
            return code._replace(track="P")
        return code

    def _extra_damage(self) -> int:
        if not self.who.is_fifth and any(one.new_damage for one in self.fittings):
            return 0
        total, category = self.who.bonuses.total, text(self.item, "category")
        names = {category, category.removeprefix("Cyberware ")}
        names.add(self.skill_name if self.who.is_fifth else text(self.item, "useskill") or category)
        bonuses = sum(total("WeaponCategoryDV", name) for name in names)
        return bonuses + sum(one.damage for one in self.fittings) + (total("UnarmedDV") if self.name == FISTS else 0)

    def _armor_piercing(self) -> int | str:
        replacements = (one.new_armor_piercing for one in reversed(self.fittings) if one.new_armor_piercing)
        formula = first_mode(next(replacements, text(self.item, "ap")))
        if HALF in formula:
            return HALF
        bonus = self.who.bonuses.total("UnarmedAP") if self.name == FISTS else 0
        return (self._work_out(formula) or 0) + sum(one.armor_piercing for one in self.fittings) + bonus

    def _accuracy(self) -> int:
        own = self._work_out(text(self.item, "accuracy"))
        if not own:
            return 0
        sights = max((one.accuracy for one in self.fittings if one.is_sight), default=0)
        others = sum(one.accuracy for one in self.fittings if not one.is_sight)
        names = {"", self.name, self.skill_name}
        return own + sights + others + sum(self.who.bonuses.total("WeaponSkillAccuracy", name) for name in names)

    def _work_out(self, formula: str) -> int | None:
        who = self.who
        strength = who.attribute("STR") + (who.bonuses.total("ThrowSTR") if self.skill_name == THROWING else 0)
        return who.work_out(formula, STR=strength, Rating=number(self.item, "rating"), Physical=who.physical_limit)
