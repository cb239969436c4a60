"""Chummer's damage codes, such as `(STR/2+3)P` or `12P(f) (-1/m)`, and the words of a macro that they become."""

import re
from typing import NamedTuple

# The track is a lone letter, so the S of STR is none.
_CODE = re.compile(r"(?P<amount>.*?[0-9)}]) ?(?P<track>[PS])(?![A-Za-z])(?P<rest>.*)")
_RANGE = re.compile("[0-9]+-[0-9]+")  # as in 1-8S, where the wielder chooses
_AGAINST_IMPACT = re.compile(r"\([ef]\)|/m\)|Radius")  # electricity, flechettes and blasts
HALF = "half"


class Code(NamedTuple):
    amount: str  # a formula
    track: str
    rest: str

    @property
    def is_impact(self) -> bool:
        """Whether the fourth edition resists it with impact armor, even from a gun."""
        return self.track == "S" or bool(_AGAINST_IMPACT.search(self.rest))


def read_code(text: str) -> Code | None:
    """None for what fills no boxes, such as `Special`. Of two codes, as in `8P/12S`, the first counts."""
    code = _CODE.match(text)
    return Code(*code.groups()) if code and not _RANGE.fullmatch(code["amount"]) else None


def first_mode(armor_piercing: str) -> str:
    """Of `0/-half` or `-1//-2`, which belong to a weapon that can be used in two ways."""
    return re.split(r"//|/(?=[-+])", armor_piercing)[0]


def write_damage(boxes: int, track: str, armor_piercing: int | str, accuracy: int, mark: str) -> str:
    words = [
        f"{max(0, boxes)}{track}",
        f"ap {armor_piercing if armor_piercing == HALF else format(armor_piercing, '+')}" if armor_piercing else "",
        f"acc {accuracy}" if accuracy > 0 else "",  # Chummer gives 0 for a grenade, which has no accuracy of its own
        mark,
    ]
    return " ".join(filter(None, words))
