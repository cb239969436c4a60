"""A save, as the stats and weapons of its own edition."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.armor import fifth_armor, fourth_armor
from bot.files.shadowrun.chummer.arsenal import read_arms
from bot.files.shadowrun.chummer.character import Character, main_stats
from bot.files.shadowrun.chummer.devices import matrix_speed
from bot.files.shadowrun.chummer.fields import number, text
from bot.files.shadowrun.chummer.skills import UNARMED, Skill, read_skills
from bot.files.shadowrun.chummer.weapon_skills import is_melee
from bot.files.shadowrun.runners import Runner, cast_of
from rules import WOUND_STEP, Cast, track_size

_MOST_DICE = 5


def read_saved(root: Element) -> Cast:
    who = Character(root)
    skills = read_skills(who)
    arms = read_arms(who, skills)
    armed = [arm.skill.rating for arm in arms if is_melee(arm.item) and arm.skill_name != UNARMED]
    own_stats = _fifth if who.is_fifth else _fourth
    stats = _shared(who) | own_stats(who, skills, max(armed, default=0))
    runner = Runner(text(root, "alias", "name"), stats, [arm.weapon() for arm in arms], who.bonuses.total("Dodge"))
    return cast_of("shadowrun5" if who.is_fifth else "shadowrun4", [runner])


def _shared(who: Character) -> dict[str, int]:
    stats, bonus = main_stats(who.attributes), who.bonuses.total
    return stats | {
        "initiative": stats["reaction"] + stats["intuition"] + bonus("Initiative"),
        "edge left": max(0, stats["edge"] - max(0, number(who.root, "edgeused"))),
        "physical boxes": track_size(stats["body"]) + bonus("PhysicalCM"),
        "stun boxes": track_size(stats["willpower"]) + bonus("StunCM"),
        "wound step": WOUND_STEP + bonus("CMThreshold"),
        "tolerance": max(0, bonus("CMThresholdOffset")),
        "soak": max(0, bonus("DamageResistance")),
        "surprise": bonus("Surprise"),
    }


def _fourth(who: Character, skills: Mapping[str, Skill], parry: int) -> dict[str, int]:
    return fourth_armor(who) | {
        "passes": 1 + _extra_speed(who),
        "dodge": skills["Dodge"].rating,
        "melee": max(skills["Dodge"].rating, skills[UNARMED].rating, parry),
        "response": matrix_speed(who.root, "response", who.attributes),
    }


def _fifth(who: Character, skills: Mapping[str, Skill], parry: int) -> dict[str, int]:
    return {
        "armor": fifth_armor(who),
        "dice": min((number(who.root, "initiativedice") or 1) + _extra_speed(who), _MOST_DICE),
        "gymnastics": skills["Gymnastics"].rating,
        "unarmed": skills[UNARMED].rating,
        "weapon skill": parry,
        "data processing": matrix_speed(who.root, "dataprocessing", who.attributes),
    }


def _extra_speed(who: Character) -> int:
    """Early versions of Chummer 5 still called initiative dice passes."""
    return sum(map(who.bonuses.total, ("InitiativePass", "InitiativePassAdd", "InitiativeDice", "InitiativeDiceAdd")))
