"""What a d20 game's damage says, and working out how much it comes to."""

import re

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import listed, quoted
from rules.parts.attacks.records import Exchange
from rules.parts.d20.checks import Marks
from rules.play.game import Game
from rules.reading.macros import Damage, read_damage


def marks_of(damage: str) -> Marks:
    return frozenset(re.findall("[a-z]+", read_damage(damage).words))


def check_one_kind(damage: Damage, kinds: tuple[str, ...]) -> None:
    """A second amount or kind is refused, as it would otherwise be left out unnoticed."""
    named = [kind for kind in kinds if re.search(rf"\b{kind}\b", damage.words)]
    if len(named) > 1:
        raise Refusal(f"An attack has one kind of damage, not {listed(named)}. Give one, and /damage for the other.")
    if re.search("[0-9]", damage.words):
        raise Refusal(f"I can't read {quoted(damage.words)}. Give all the dice as one sum, as in: 1d8+2d6+3 slashing")


def deal(game: Game, exchange: Exchange, amount: int) -> None:
    marks, harm = marks_of(exchange.damage), game.system.harm
    exchange.kind = next((kind for kind in harm.damage_types if kind in marks), harm.kinds[0])
    exchange.amount, exchange.stage = min(amount, limits.SCORE), "damage"
