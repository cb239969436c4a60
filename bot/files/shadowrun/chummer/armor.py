"""Adding up what she wears."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.character import Character
from bot.files.shadowrun.chummer.fields import flag, items, number, text

_CUSTOM_FIT = "Custom Fit (Stack)"


class _Piece(NamedTuple):
    name: str
    value: int  # with its modifications
    adds: bool  # as a helmet does, whose rating has a sign
    is_clothing: bool
    fitted_to: str  # the piece that it was tailored to be worn over
    fitted_value: int  # what it adds to that one


def fourth_armor(who: Character) -> dict[str, int]:
    return {
        "armor": _fourth(_worn(who, "b", "bdamage")) + who.bonuses.total("BallisticArmor"),
        "impact": _fourth(_worn(who, "i", "idamage")) + who.bonuses.total("ImpactArmor"),
    }


def _fourth(worn: list[_Piece]) -> int:
    """Pieces of clothing that add up make one suit, which counts only if it is her best."""
    outfit = sum(piece.value for piece in worn if piece.adds and piece.is_clothing)
    best = max([0, outfit, *(piece.value for piece in worn if not piece.adds)])
    return best + sum(piece.value for piece in worn if piece.adds and not piece.is_clothing)


def fifth_armor(who: Character) -> int:
    """The best suit, with what adds to it up to her Strength. Damage to armor is an optional rule, and left out."""
    worn, strength = _worn(who, "armor"), who.attribute("STR")
    extras = sum(piece.value for piece in worn if piece.adds)
    totals = [min(extras, strength)]
    for suit in (piece for piece in worn if not piece.adds):
        fitted = sum(piece.fitted_value for piece in worn if piece.fitted_to == suit.name and piece is not suit)
        totals.append(suit.value + min(extras + fitted, strength))
    return max(totals) + who.bonuses.total("Armor")


def _worn(who: Character, field: str, *damage: str) -> list[_Piece]:
    return [_piece(who, item, field, damage) for item in items(who.root, "armors/armor") if flag(item, "equipped")]


def _piece(who: Character, item: Element, field: str, damage: tuple[str, ...]) -> _Piece:
    mods = [mod for mod in items(item, "armormods/armormod") if flag(mod, "equipped")]
    from_mods = sum(who.rated(mod, field) for mod in mods)
    adds = text(item, field).startswith(("+", "-"))
    can_be_fitted = not adds and text(item, "armoroverride").startswith("+")
    fitted_to = next((text(mod, "extra") for mod in mods if text(mod, "name") == _CUSTOM_FIT), "")
    return _Piece(
        name=text(item, "name"),
        value=max(0, who.rated(item, field) + from_mods - number(item, *damage)),
        adds=adds,
        is_clothing=text(item, "category") == "Clothing",
        fitted_to=fitted_to,
        fitted_value=who.rated(item, "armoroverride") + from_mods if can_be_fitted else 0,
    )
