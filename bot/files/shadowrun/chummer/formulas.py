"""Working out the formulas in a save, such as `(STR/2+3)` or `3+number({STR} >= 5)`."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping

_OPERATORS: Mapping[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_FUNCTIONS: Mapping[str, Callable[[list[float]], float]] = {"min": min, "max": max, "number": sum}
_FORMULA = re.compile(r"(?:[-+*/(),.<>= ]|[0-9](?![A-Za-z])|[A-Za-z]){1,80}")


def evaluate(formula: str, values: Mapping[str, int]) -> int | None:
    """Rounded away from zero, as Chummer does. None for what is no sum, such as `Special` or `-`."""
    formula = formula.replace("{", "").replace("}", "").replace(" div ", "/").strip()
    if not _FORMULA.fullmatch(formula):
        return None
    try:
        value = _value(ast.parse(formula, mode="eval").body, values)
        return math.ceil(value) if value > 0 else math.floor(value)
    except (SyntaxError, LookupError, ValueError, ArithmeticError):
        return None


def _value(node: ast.expr, values: Mapping[str, int]) -> float:
    match node:
        case ast.Constant(int() | float() as constant):
            return constant
        case ast.Name(name):
            return values[name]
        case ast.UnaryOp(ast.UAdd(), operand):
            return _value(operand, values)
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, values)
        case ast.BinOp(left, sign, right):
            return _OPERATORS[type(sign)](_value(left, values), _value(right, values))
        case ast.Compare(left, [comparison], [right]):
            return _OPERATORS[type(comparison)](_value(left, values), _value(right, values))
        case ast.Call(ast.Name(name), arguments, []):
            return _FUNCTIONS[name]([_value(argument, values) for argument in arguments])
    raise ValueError
