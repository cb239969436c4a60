"""The JSON that Genesis exports for the sixth edition."""

import re
from typing import Annotated, TypeVar

import msgspec

from bot.files.shadowrun.runners import Runner, Weapon, cast_of
from rules import Cast, Refusal, limits

T = TypeVar("T")
_List = Annotated[list[T], msgspec.Meta(max_length=200)]
_Number = Annotated[int, msgspec.Meta(ge=-limits.NUMBER, le=limits.NUMBER)]
_Words = Annotated[str, msgspec.Meta(max_length=limits.NOTE)]

_ATTRIBUTES = ("reaction", "intuition", "body", "willpower", "edge", "logic")
_TRACKS = {"P": "P", "S": "S", "K": "P", "B": "S"}  # Genesis also speaks German: körperlich and Betäubung
_DAMAGE = re.compile(r"\s*([0-9]{1,3}) ?([PSKB])")
_DAMAGED = "That Genesis export is damaged or incomplete ({}). Export it again as JSON."


class _Marks(msgspec.Struct):
    """What tells such a file from other JSON."""

    attributes: msgspec.Raw
    initiatives: msgspec.Raw


class _Attribute(msgspec.Struct, rename="camel"):
    id: _Words
    modified_value: _Number


class _Initiative(msgspec.Struct):
    id: _Words
    value: _Number
    dice: _Words  # such as "+2D6"


class _Skill(msgspec.Struct):
    id: _Words
    rating: _Number


class _Weapon(msgspec.Struct, rename="camel"):
    name: _Words
    pool: _Number
    damage: _Words | None = None
    attack_rating: _Words | None = None  # close, near, medium, far and extreme, such as "10/10/8/-/-"


class _Armor(msgspec.Struct, rename="camel"):
    rating: _Number
    is_ignored: bool = False  # it doesn't add to the best that she wears


class _Device(msgspec.Struct, rename="camel"):
    name: _Words
    data_processing: _Number = 0


class _Export(msgspec.Struct, rename="camel"):
    attributes: _List[_Attribute]
    initiatives: _List[_Initiative]
    name: str | None = None
    street_name: str | None = None
    skills: _List[_Skill] | None = None
    long_range_weapons: _List[_Weapon] | None = None
    close_combat_weapons: _List[_Weapon] | None = None
    armors: _List[_Armor] | None = None
    matrix_items: _List[_Device] | None = None


def read_genesis(text: str) -> Cast | None:
    try:
        msgspec.json.decode(text, type=_Marks)
    except msgspec.ValidationError:
        return None
    try:
        export = msgspec.json.decode(text, type=_Export)
    except msgspec.MsgspecError as error:
        raise Refusal(_DAMAGED.format(error)) from None
    weapons = [
        *(_weapon(one, is_melee=False) for one in export.long_range_weapons or ()),
        *(_weapon(one, is_melee=True) for one in export.close_combat_weapons or ()),
    ]
    name = (export.street_name or "").strip() or (export.name or "").strip()
    return cast_of("shadowrun6", [Runner(name, _stats(export), weapons)])


def _stats(export: _Export) -> dict[str, int]:
    attributes = {one.id.lower(): one.modified_value for one in export.attributes}
    if missing := [name for name in _ATTRIBUTES if name not in attributes]:
        raise Refusal(_DAMAGED.format(f"it has no {missing[0].capitalize()}"))
    initiative = next((one for one in export.initiatives if one.id == "INITIATIVE_PHYSICAL"), None)
    dice = initiative and re.search("([0-9]{1,3}) ?[DdWw]6", initiative.dice)
    if not initiative or not dice:
        raise Refusal(_DAMAGED.format("it has no initiative"))
    skills = {one.id: one.rating for one in export.skills or ()}
    return {
        **{name: attributes[name] for name in _ATTRIBUTES},
        "initiative": initiative.value,
        "dice": int(dice[1]),
        "defense rating": attributes["body"] + sum(one.rating for one in export.armors or () if not one.is_ignored),
        "athletics": skills.get("athletics", 0),
        "close combat": skills.get("close_combat", 0),
        "data processing": max((one.data_processing for one in export.matrix_items or ()), default=0),
    }


def _weapon(weapon: _Weapon, is_melee: bool) -> Weapon:
    damage = _DAMAGE.match(weapon.damage or "")
    if not damage:
        return Weapon(weapon.name, 0, "")
    bands = [band.strip(" *") for band in (weapon.attack_rating or "").split("/")]
    # A macro has room for one rating, and most shots are fired at near range.
    usual = bands[:1] if is_melee else bands[1:2]
    rating = next((band for band in usual + bands if re.fullmatch("[0-9]{1,3}", band)), None)
    words = [damage[1] + _TRACKS[damage[2]], f"ar {rating}" if rating else "", "melee" if is_melee else ""]
    return Weapon(weapon.name, weapon.pool, " ".join(filter(None, words)))
