"""What a d20 game's damage says, and working out how much it comes to."""

import re
from collections import Counter
from collections.abc import Sequence

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import listed, quoted
from rules.parts.attacks.records import Exchange
from rules.play.game import Game
from rules.reading.macros import read_damage_terms

Marks = frozenset[str]
"""The words after an attack's damage, such as `fire` and `ranged`."""

_EXAMPLE = "2d10+6 piercing + 1d6 fire"


def marks_of(damage: str) -> Marks:
    return frozenset(re.findall("[a-z]+", damage.casefold()))


def check_terms(damage: str, kinds: tuple[str, ...]) -> None:
    """Refuse a stray number or a second kind, as it would otherwise be left out unnoticed."""
    for term in read_damage_terms(damage):
        named = [kind for kind in kinds if kind in marks_of(term.words)]
        if len(named) > 1:
            raise Refusal(f"An amount has one kind of damage, not {listed(named)}. Give each its own: {_EXAMPLE}")
        if re.search("[0-9]", term.words):
            raise Refusal(f"I can't read {quoted(term.words)}. Join amounts with a plus, as in: {_EXAMPLE}")


def deal(game: Game, exchange: Exchange, amounts: Sequence[int]) -> None:
    """An amount that names no kind has that of the one before it."""
    harm, by_kind = game.system.harm, Counter[str]()
    kind = harm.kinds[0]
    for term, amount in zip(read_damage_terms(exchange.damage), amounts, strict=False):
        kind = next((named for named in harm.damage_types if named in marks_of(term.words)), kind)
        by_kind[kind] = min(by_kind[kind] + amount, limits.SCORE)
    exchange.kind, exchange.amount, exchange.stage = next(iter(by_kind)), by_kind.total(), "damage"
    exchange.by_kind = dict(by_kind) if len(by_kind) > 1 else {}
