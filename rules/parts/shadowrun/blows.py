"""Reading an attack's damage, such as `8P ap -1 acc 5`.

Every edition reads the words of all of them, so that a saved character's macros can go with her to any fight.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.model.refusal import Refusal
from rules.model.text import quoted, whole_number
from rules.parts.attacks.records import Exchange
from rules.reading.macros import Damage, read_damage

_WORD = re.compile(
    r"[\s,]*(?:ap ?[:=]? ?(?P<ap>-?half|[+-]?[0-9]{1,3})|vs\.? (?P<vs>wil|bod)[a-z]*"
    r"|acc(?:uracy)? ?[:=]? ?(?P<acc>[0-9]{1,3})|ar ?[:=]? ?(?P<ar>[0-9]{1,3})"
    r"|(?P<mark>melee|impact|ranged|physical|stun))[\s,]*"
)


class Blow(NamedTuple):
    """What an attack's damage says."""

    boxes: int
    kind: str
    armor_piercing: int
    halves_armor: bool
    is_melee: bool
    is_impact: bool
    resisted_by: str  # the stat that is the whole defense against a direct spell
    accuracy: int | None
    attack_rating: int | None

    def against(self, armor: int | None) -> int | None:
        """What is left of this armor."""
        if armor is None:
            return None
        return (armor + 1) // 2 if self.halves_armor else max(0, armor + self.armor_piercing)


@lru_cache(maxsize=256)
def read_blow(damage: Damage) -> Blow:
    words = list(_WORD.finditer(damage.words))
    if not damage.amount.isdecimal():
        raise Refusal(f"Damage here is boxes and a track, such as 5P or 6S, and not {quoted(damage.amount)}.")
    if unknown := _WORD.sub(" ", damage.words).strip():
        raise Refusal(
            f"I don't know {quoted(unknown)}. Damage takes ap -1, ap half, melee, impact, vs willpower or vs body. "
            "The fifth edition adds acc 5, and the sixth ar 10."
        )
    marks = {word["mark"] for word in words}
    given = {name: value for word in reversed(words) for name, value in word.groupdict().items() if value}
    ap = given.get("ap", "0")
    return Blow(
        boxes=whole_number(damage.amount, "The damage", 0),
        kind="stun" if damage.track == "s" or "stun" in marks else "physical",
        armor_piercing=0 if "half" in ap else int(ap),
        halves_armor="half" in ap,
        is_melee="melee" in marks,
        is_impact=bool(marks & {"melee", "impact"}),
        resisted_by={"wil": "willpower", "bod": "body"}[given["vs"]] if "vs" in given else "",
        accuracy=whole_number(given["acc"], "The accuracy") if "acc" in given else None,
        attack_rating=int(given["ar"]) if "ar" in given else None,
    )


def blow_of(exchange: Exchange) -> Blow:
    return read_blow(read_damage(exchange.damage))
