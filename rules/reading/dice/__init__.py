"""Dice notation. Text is read and held to its limits first, so that no dice fall for a roll that is refused."""

from rules.reading.dice.describing import describe_roll, read_rolls
from rules.reading.dice.expressions import Expression
from rules.reading.dice.notation import read_amount, read_expression
from rules.reading.dice.pools import Pool, glitch, read_pool, roll_pool
from rules.reading.dice.rolling import natural_d20, roll_amount, roll_expression
from rules.reading.dice.sources import Dice, Result, TableDice, TooFewDice

__all__ = [
    "Dice",
    "Expression",
    "Pool",
    "Result",
    "TableDice",
    "TooFewDice",
    "describe_roll",
    "glitch",
    "natural_d20",
    "read_amount",
    "read_expression",
    "read_pool",
    "read_rolls",
    "roll_amount",
    "roll_expression",
    "roll_pool",
]
