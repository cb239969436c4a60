"""Arithmetic over throws and numbers."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import assert_never

from rules.reading.dice.sources import Result
from rules.reading.dice.throws import Throw

_OPERATORS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.floordiv}


@dataclass(frozen=True)
class Operation:
    left: "Term"
    symbol: str
    right: "Term"


@dataclass(frozen=True)
class Bracketed:
    inside: "Term"


Term = int | Throw | Operation | Bracketed


@dataclass(frozen=True)
class Expression:
    term: Term
    throws: tuple[Throw, ...]
    advantages: frozenset[int]  # It holds 1 if the text asks for advantage, and −1 for disadvantage.
    labels: tuple[str, ...]  # These are words such as `fire`, which change nothing.

    @property
    def dice_count(self) -> int:
        return sum(throw.count for throw in self.throws)

    @property
    def d20(self) -> Throw | None:
        """The throw that advantage applies to: the first that comes down to a single d20."""
        return next((throw for throw in self.throws if throw.sides == 20 and 1 in (throw.count, abs(throw.keep))), None)


def evaluate(term: Term, roll: Callable[[Throw], Result]) -> Result:
    """Work a term out, rolling its throws from left to right."""
    match term:
        case int():
            return Result(term, [], str(term))
        case Throw():
            return roll(term)
        case Bracketed():
            inside = evaluate(term.inside, roll)
            return inside._replace(shown=f"({inside.shown})")
        case Operation():
            left, right = evaluate(term.left, roll), evaluate(term.right, roll)
            total = _OPERATORS[term.symbol](left.total, right.total)
            return Result(total, left.faces + right.faces, _show(term, left.shown, right.shown))
        case _:
            assert_never(term)


def _show(operation: Operation, left: str, right: str) -> str:
    """A zero is left out of a sum, so that a bonus of +0 doesn't show."""
    if operation.symbol in "+−" and operation.right == 0:
        return left
    if operation.symbol in "+−" and left == "0":
        return right if operation.symbol == "+" else f"− {right}"
    return f"{left} {operation.symbol} {right}"


def largest(term: Term) -> int:
    """A size that the term can't pass, above or below zero."""
    match term:
        case int():
            return term
        case Throw():
            return term.largest
        case Bracketed():
            return largest(term.inside)
        case Operation(symbol="×"):
            return largest(term.left) * largest(term.right)
        case Operation(symbol="÷"):
            return largest(term.left)
        case Operation():
            return largest(term.left) + largest(term.right)
        case _:
            assert_never(term)
