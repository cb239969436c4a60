"""What changes a weapon's figures: its accessories and modifications, and the ammunition that is loaded."""

from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from bot.files.shadowrun.chummer.character import Character
from bot.files.shadowrun.chummer.fields import flag, items, number, text


class Fitting(NamedTuple):
    name: str
    pool: int
    damage: int
    armor_piercing: int
    accuracy: int
    new_damage: str  # a whole code, in place of the weapon's
    new_track: str  # such as "S(e)"
    new_armor_piercing: str
    is_wireless: bool
    is_built_in: bool

    @property
    def is_smartgun(self) -> bool:
        return self.name.startswith("Smartgun")

    @property
    def is_sight(self) -> bool:
        """Only the best of these adds to the accuracy."""
        return self.is_smartgun or "Sight" in self.name


class Fittings:
    def __init__(self, who: Character) -> None:
        self._who = who
        self._rounds: dict[str, list[Fitting]] = {}

    def on(self, weapon: Element) -> list[Fitting]:
        parts = items(weapon, "accessories/accessory", "weaponmods/weaponmod", most=50)
        fitted = [self._read(part, part) for part in parts if flag(part, "equipped", "installed", default=True)]
        loaded = _loaded(weapon)
        if loaded not in self._rounds:
            gear = self._ammunition.get(loaded)
            self._rounds[loaded] = [] if gear is None else [self._read(gear, gear.findall("weaponbonus")[0])]
        # The code of a weapon that fires flechettes already counts them.
        has_flechettes = "(f)" in text(weapon, "damage")
        return [one for one in fitted + self._rounds[loaded] if not (has_flechettes and "(f)" in one.new_track)]

    @cached_property
    def _ammunition(self) -> dict[str, Element]:
        gear = (item for gears in self._who.root.findall("gears") for item in gears.iter("gear"))
        return {
            text(item, "guid"): item for item in gear if item.find("weaponbonus") is not None and text(item, "guid")
        }

    def _read(self, item: Element, figures: Element) -> Fitting:
        rated = self._who.rated
        return Fitting(
            name=text(item, "name"),
            pool=rated(figures, "dicepool", "pool"),
            damage=rated(figures, "damage", "dvbonus"),
            armor_piercing=rated(figures, "ap", "apbonus"),
            accuracy=rated(figures, "accuracy"),
            new_damage=text(figures, "damagereplace"),
            new_track=text(figures, "damagetype"),
            new_armor_piercing=text(figures, "apreplace"),
            is_wireless=flag(item, "wirelesson"),
            is_built_in=flag(item, "included"),
        )


def _loaded(weapon: Element) -> str:
    """The id of the gear in the clip that is in use. Older saves have a field for each clip."""
    clips = [text(clip, "id") for clip in items(weapon, "clips/clip")]
    clips = clips or [text(weapon, f"ammoloaded{suffix}") for suffix in ("", "2", "3", "4")]
    return dict(enumerate(clips, 1)).get(number(weapon, "activeammoslot") or 1, "")
