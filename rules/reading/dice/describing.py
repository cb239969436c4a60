"""Rolling what someone typed into /roll, and saying how it came out."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import counted, quoted, whole_number
from rules.reading.dice.notation import read_expression
from rules.reading.dice.pools import Pool, glitch, read_pool, roll_pool
from rules.reading.dice.rolling import roll_expression
from rules.reading.dice.sources import Dice, Result
from rules.reading.dice.throws import Throw

_SEMICOLON_OUTSIDE_LABELS = re.compile(r";(?![^\[]*\])")

GlitchRule = Callable[[list[int]], str]


class Described(NamedTuple):
    text: str
    pool: Result | None = None  # the dice, if the roll was a single pool


def read_rolls(text: str, pools: bool = True) -> list[str]:
    """Several rolls can be set apart by `;`. Without `pools`, a bare number is refused as ambiguous."""
    rolls = [roll.strip() for roll in _SEMICOLON_OUTSIDE_LABELS.split(text) if roll.strip()] or [text]
    if len(rolls) > limits.ROLLS:
        raise Refusal(f"One command can make at most {limits.ROLLS} rolls. Make the others in a second one.")
    whole_number(sum(_count_dice(roll, pools) for roll in rolls), "The number of dice", 1, limits.DICE)
    return rolls


def describe_roll(text: str, dice: Dice, pools: bool = True, glitch_rule: GlitchRule = glitch) -> Described:
    described = [_describe(roll, dice, glitch_rule) for roll in read_rolls(text, pools)]
    return described[0] if len(described) == 1 else Described("; ".join(one.text for one in described))


def _count_dice(text: str, pools: bool) -> int:
    pool = read_pool(text)
    if pool is None:
        return read_expression(text).dice_count
    if pool.bare and not pools:
        raise Refusal(
            f"{quoted(text)} could be one die or a pool. Type {quoted('d' + text)} for the die, "
            f"or {quoted('sr' + text)} for a pool of d6."
        )
    return whole_number(pool.size, "The number of dice", 1, limits.DICE)


def _describe(text: str, dice: Dice, glitch_rule: GlitchRule) -> Described:
    if pool := read_pool(text):
        return _describe_pool(pool, dice, glitch_rule)
    total, _, shown = roll_expression(text, dice)
    term = read_expression(text).term
    if isinstance(term, Throw) and term.hit:
        return Described(f"{text}: {shown} = {counted(total, 'hit')}")
    return Described(f"{text}: {shown} = {total}")


def _describe_pool(pool: Pool, dice: Dice, glitch_rule: GlitchRule) -> Described:
    heading = counted(pool.size, "die", "dice")
    first, *others = pool.parts
    if others:
        changes = " ".join(f"− {-part}" if part < 0 else f"+ {part}" for part in others)
        heading = f"{first} {changes} = {heading}"
    if pool.label:
        heading += f" ({pool.label})"
    result = roll_pool(pool.size, dice, pool.explode)
    told = f"{heading}: {result.shown} = {counted(result.total, 'hit')}"
    mishap = glitch_rule(result.faces)
    return Described(f"{told}, a {mishap}" if mishap else told, result)
