"""The monsters of 5e-database. Each is put as a row of a monster sheet, which the system knows how to read."""

import re
from typing import Annotated

import msgspec

from rules import Cast, Refusal, cast_of_sheet, clipped, limits, system_named, write_macros

SYSTEM = "dnd5e"
MOST_MONSTERS = limits.SAVED_NPCS
_MOST_ITEMS = 50  # in any list of one monster's
_NOT_ALWAYS_ON = ("spell", "condition")
_AMOUNT = r"[0-9]{1,3} \(([0-9]{1,2}d[0-9]{1,3}(?: [+-] [0-9]{1,3})?)\) ([a-z]{1,20}) damage"
_NOTES = (
    "Resistances that depend on the weapon, such as to nonmagical attacks, are left out, and so are spells. "
    "/character save with npc:True changes a monster.",
)


class _Reference(msgspec.Struct):
    index: str


class _ArmorClass(msgspec.Struct):
    value: int
    type: str = ""


class _Proficiency(msgspec.Struct):
    value: int
    proficiency: _Reference


class _Save(msgspec.Struct):
    dc_type: _Reference
    dc_value: int
    success_type: str = ""


class _Damage(msgspec.Struct):
    damage_dice: str = ""  # empty where there is a choice
    damage_type: _Reference | None = None


class _Action(msgspec.Struct):
    name: str
    desc: str = ""
    attack_bonus: int | None = None
    dc: _Save | None = None
    damage: Annotated[list[_Damage], msgspec.Meta(max_length=_MOST_ITEMS)] = []


_Actions = Annotated[list[_Action], msgspec.Meta(max_length=_MOST_ITEMS)]
_Kinds = Annotated[list[str], msgspec.Meta(max_length=_MOST_ITEMS)]


class _Marks(msgspec.Struct):
    """What tells one of its monsters from other JSON."""

    armor_class: msgspec.Raw
    hit_points: msgspec.Raw
    dexterity: msgspec.Raw


class _Monster(msgspec.Struct):
    name: str
    armor_class: list[_ArmorClass] | int  # a bare number in older copies
    hit_points: int
    dexterity: int
    strength: int | None = None
    constitution: int | None = None
    intelligence: int | None = None
    wisdom: int | None = None
    charisma: int | None = None
    proficiencies: list[_Proficiency] = []
    damage_resistances: _Kinds = []
    damage_immunities: _Kinds = []
    damage_vulnerabilities: _Kinds = []
    actions: _Actions = []
    legendary_actions: _Actions = []
    special_abilities: _Actions = []


def read_bestiary(text: str) -> Cast | None:
    """A list of monsters, or one alone."""
    listing = text if text.lstrip().startswith("[") else f"[{text}]"
    entries = msgspec.json.decode(listing, type=list[msgspec.Raw])
    try:
        msgspec.json.decode(entries[0], type=_Marks)
    except (IndexError, msgspec.ValidationError):
        return None
    if len(entries) > MOST_MONSTERS:
        raise Refusal(f"A bestiary can have at most {MOST_MONSTERS:,} monsters. Nothing was loaded.")
    rows = [_row(_monster(entry, place)) for place, entry in enumerate(entries, 1)]
    table = {0: list(rows[0]), **{place: list(row.values()) for place, row in enumerate(rows, 1)}}
    return cast_of_sheet(table, system_named(SYSTEM), is_strict=True)._replace(notes=_NOTES)


def _monster(entry: msgspec.Raw, place: int) -> _Monster:
    try:
        return msgspec.json.decode(entry, type=_Monster)
    except msgspec.ValidationError as error:
        cause = clipped(str(error).replace("`", "").replace("$.", ""), limits.WORDS)
        raise Refusal(f"Monster {place} is not as 5e-database writes them ({cause}). Nothing was loaded.") from None


def _row(monster: _Monster) -> dict[str, str]:
    scores = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    lists = ("damage_resistances", "damage_immunities", "damage_vulnerabilities")
    saves = [one for one in monster.proficiencies if one.proficiency.index.startswith("saving-throw-")]
    harmful_traits = [trait for trait in monster.special_abilities if trait.damage]
    return {
        "name": monster.name,
        "armor class": str(_armor_class(monster.armor_class) or ""),
        "hit points": str(monster.hit_points),
        **{score: str(getattr(monster, score) or "") for score in scores},
        **{kinds: "; ".join(getattr(monster, kinds)) for kinds in lists},
        "saving throws": ", ".join(f"{save.proficiency.index[-3:]} {save.value:+}" for save in saves),
        "legendary": "yes" if monster.legendary_actions else "",
        "macros": _macros([*monster.actions, *monster.legendary_actions, *harmful_traits]),
    }


def _armor_class(listed: list[_ArmorClass] | int) -> int | None:
    if isinstance(listed, int):
        return listed
    return max((one.value for one in listed if one.type not in _NOT_ALWAYS_ON), default=None)


def _macros(actions: list[_Action]) -> str:
    """A description has more than the figures do, such as a poison's save. Where it gives no macro, they do."""
    macros: dict[str, str] = {}
    for action in actions:
        title = action.name[:1].upper() + action.name[1:]
        described = system_named(SYSTEM).wording.attacks(f"{title}. {action.desc}").macros
        for name, body in (described or {title: _figures(action)}).items():
            if body:
                macros.setdefault(name, body)
    return write_macros(macros)


def _figures(action: _Action) -> str:
    amounts = [one for one in action.damage if one.damage_dice]
    damage = " + ".join(f"{one.damage_dice} {one.damage_type.index}" for one in amounts if one.damage_type)
    if damage and action.attack_bonus is not None:
        return f"{action.attack_bonus:+} {damage}"
    if save := action.dc:
        half = " half" if damage and save.success_type == "half" else ""
        return f"dc {save.dc_value} {save.dc_type.index}{half} {damage}"
    damage = damage or _damage_in(action.desc)
    return f"auto {damage}" if damage and action.attack_bonus is None else ""  # The file says that it has no roll.


def _damage_in(description: str) -> str:
    """The first that it names, as a swallowed creature's is not always among the figures."""
    first = re.search(rf"{_AMOUNT}(?: plus {_AMOUNT})?", description[: limits.NOTE])
    return " + ".join(f"{dice} {kind}" for dice, kind in re.findall(_AMOUNT, first[0])) if first else ""
