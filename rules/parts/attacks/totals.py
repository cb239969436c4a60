"""Rolls whose result is a total, and not a count of hits."""

import re
from collections.abc import Sequence

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import listed, number
from rules.parts.attacks.bonuses import Cause
from rules.parts.attacks.hitting import Throw
from rules.parts.attacks.records import Exchange, Rolled, open_attacks
from rules.play.game import Game
from rules.reading.dice import Result, TooFewDice, natural_d20, roll_amount, roll_expression
from rules.reading.macros import read_damage_terms
from rules.reading.modifiers import Modifier

_BONUS = re.compile(r"[+-][0-9]+")


def as_dice(roll: str) -> str:
    """A bare bonus goes with a d20."""
    return f"d20{roll}" if _BONUS.match(roll) and "d" not in _BONUS.sub("", roll, count=1)[:1] else roll


def expression_for(roll: str, typed: Modifier, causes: list[Cause]) -> str:
    modifiers = [typed, *(modifier for modifier, _ in causes)]
    added = "".join("".join(modifier.dice) + (f"{modifier.flat:+}" if modifier.flat else "") for modifier in modifiers)
    dice, space, words = as_dice(roll).partition(" ")  # words such as `adv` stay at the end
    return f"{dice}{added}{space}{words}"


def roll_total(game: Game, roll: str, throw: Throw, causes: list[Cause]) -> tuple[Rolled, str]:
    """Also returns the sum and the dice in words, unless the total was typed."""
    if throw.total is not None:
        return Rolled(throw.total), ""
    advantage = sum(throw.modifier.advantages.union(*(modifier.advantages for modifier, _ in causes)))
    expression = expression_for(roll, throw.modifier, causes)
    labels = listed(dict.fromkeys(label for _, label in causes if label))
    try:
        with game.dice.from_the_table(throw.faces):
            result = roll_expression(expression, game.dice, advantage)
    except TooFewDice as refusal:
        if not labels:
            raise
        raise Refusal(f"This roll is made with {labels}. {refusal}") from None
    rolled = Rolled(result.total, natural=natural_d20(expression, result.faces, advantage) or 0)
    return rolled, f"{_with_its_sum(result)}, with {labels}" if labels else _with_its_sum(result)


def _with_its_sum(result: Result) -> str:
    is_plain = result.shown.strip("[]") == str(result.total)
    return result.shown if is_plain else f"{result.shown} = {number(result.total)}"


def roll_damage(game: Game, exchange: Exchange, amounts: Sequence[str] = (), double_dice: bool = False) -> list[int]:
    """Each amount of its damage, or each of `amounts` in their place.

    An attack with no roll of its own has the same damage for all its targets.
    """
    if exchange.rolled_damage:
        return exchange.rolled_damage
    amounts = amounts or [term.amount for term in read_damage_terms(exchange.damage)]
    results = [roll_amount(amount, game.dice, double_dice=double_dice) for amount in amounts]
    target = game.by_id[exchange.target]
    is_open = exchange.by_a_player and not exchange.unseen and not target.hidden
    # Players don't hear what an NPC takes, so a figure that one of them typed would otherwise never be shown.
    if any(result.faces or (result.total and is_open and target.owner is None) for result in results):
        sentence = f"Damage: {', and '.join(map(_with_its_sum, results))}."
        game.story.tell_in_part(sentence, gist=sentence if is_open else "", kind="roll")
    damage = [min(max(0, result.total), limits.SCORE) for result in results]
    for other in open_attacks(game).exchanges:
        if other.volley == exchange.volley and other.roll is None:
            other.rolled_damage = damage
    return damage
