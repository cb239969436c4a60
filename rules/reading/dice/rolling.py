"""Rolling an expression, with advantage or as a critical hit."""

from dataclasses import replace

from rules.reading.dice.expressions import Expression, evaluate
from rules.reading.dice.notation import read_amount, read_expression
from rules.reading.dice.sources import Dice, Result
from rules.reading.dice.throws import Throw


def roll_expression(text: str, dice: Dice, advantage: int = 0, double_dice: bool = False) -> Result:
    """An `advantage` of 1 or −1 keeps the higher or lower of two d20. It does nothing to a roll with no d20."""
    return _roll(read_expression(text), dice, advantage, double_dice)


def roll_amount(text: str, dice: Dice, advantage: int = 0, double_dice: bool = False) -> Result:
    """The same, for an amount that may have no dice in it. Its total can be below zero."""
    return _roll(read_amount(text), dice, advantage, double_dice)


def natural_d20(text: str, faces: list[int], advantage: int = 0) -> int | None:
    """The d20 that counted, given the faces that `roll_expression` gave for this text and advantage."""
    expression = read_amount(text)
    fallen = iter(faces)
    for throw in expression.throws:
        result = _with_advantage(throw, expression, advantage).roll(lambda sides: next(fallen))
        if throw is expression.d20:
            return result.total
    return None


def _roll(expression: Expression, dice: Dice, advantage: int, double_dice: bool) -> Result:
    def roll_throw(throw: Throw) -> Result:
        throw = _with_advantage(throw, expression, advantage)
        if double_dice:
            throw = replace(throw, count=2 * throw.count, keep=2 * throw.keep)
        return throw.roll(dice)

    return evaluate(expression.term, roll_throw)


def _with_advantage(throw: Throw, expression: Expression, advantage: int) -> Throw:
    """Advantages don't add up, and one disadvantage cancels them all. `2d20kh` is an advantage too."""
    if throw is not expression.d20:
        return throw
    sources = {advantage, *expression.advantages}
    if throw.count > 1:
        sources.add(throw.keep)
    higher, lower = max(sources) > 0, min(sources) < 0
    if higher == lower:
        return replace(throw, count=1, keep=0)
    return replace(throw, count=max(2, throw.count), keep=1 if higher else -1)
