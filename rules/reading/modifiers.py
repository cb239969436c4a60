"""A modifier to a roll, as in `-2`, `+1d4`, `adv`, `dis`, `edge`, or several of those."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, quoted, whole_number
from rules.reading.dice import read_expression

LONGEST = 60
_PIECE = re.compile(
    r"[\s,;]*(?:(?P<sign>[+-]?) ?(?:(?P<dice>[0-9]{0,3}d[0-9]{1,4})|(?P<flat>[0-9]{1,9}))(?![0-9a-z])"
    r"|\+? ?(?P<word>advantage|disadvantage|adv|dis|edge)(?![a-z]))[\s,;]*"
)


class Modifier(NamedTuple):
    flat: int = 0
    dice: tuple[str, ...] = ()  # each with its sign
    advantages: frozenset[int] = frozenset()  # 1 for advantage, and −1 for disadvantage
    edge: bool = False

    @property
    def spends(self) -> str:
        """What it costs whoever rolls, if anything."""
        return "Edge" if self.edge else ""

    @property
    def only_helps(self) -> bool:
        hinders = self.flat < 0 or -1 in self.advantages or any(die.startswith("-") for die in self.dice)
        return self != Modifier() and not hinders


@lru_cache(maxsize=256)
def read_modifier(text: str) -> Modifier:
    text = clean(text, "A modifier", LONGEST).casefold().replace("−", "-").replace("–", "-")
    pieces = list(_PIECE.finditer(text))
    if "".join(piece[0] for piece in pieces) != text:
        # Only a number is a modifier in every system and for every roll.
        raise Refusal(
            f"I can't read the modifier {quoted(text)}. Try a number, such as -2 or +5. "
            "Some rolls also take +1d4, adv, dis or edge."
        )
    flat = sum(int(piece["sign"] + piece["flat"]) for piece in pieces if piece["flat"])
    dice = tuple(f"{piece['sign'] or '+'}{piece['dice']}" for piece in pieces if piece["dice"])
    if dice:
        read_expression("0" + "".join(dice))
    words = {piece["word"][:3] for piece in pieces if piece["word"]}
    advantages = frozenset(size for word, size in (("adv", 1), ("dis", -1)) if word in words)
    return Modifier(whole_number(flat, "A modifier", -limits.NUMBER), dice, advantages, "edg" in words)
