"""Reading an expression such as `(2d6ro<3 + 4) * 2 fire`.

sum     = [sign] product {sign product}
product = factor {"*" factor | "/" number}
factor  = (throw | number | "(" sum ")") {label | advantage}
throw   = [number] "d" (number | "%" | "F") {modifier}
"""

import re
from dataclasses import replace
from functools import lru_cache

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, quoted, whole_number
from rules.reading.dice.expressions import Bracketed, Expression, Operation, Term, largest
from rules.reading.dice.throws import Condition, Throw

_EXAMPLES = "Try 2d6+3, 4d6kh3, 3d6! or, for a pool of twelve d6, sr12."
_DEEPEST_BRACKETS = 10
_LARGEST_RESULT = 1_000_000_000

_ADVANTAGE = r"(adv|advantage|dis|disadv|disadvantage)\b"
LABEL = (
    r"(?:\[[^\[\]]*\]"  # Anything can go in square brackets.
    rf"|(?<= )(?!{_ADVANTAGE}|df\b)[^\W\d_]+(?:['’-][^\W\d_]{{2,}})*\b)"  # A bare word needs a space before it.
)


@lru_cache(maxsize=1024)
def read_amount(text: str) -> Expression:
    """An expression that needs no dice in it, such as the damage `7`."""
    expression = _Reader(clean(text, "A roll", limits.TEXT)).read()
    if expression.throws:
        whole_number(expression.dice_count, "The number of dice", 1, limits.DICE)
    if largest(expression.term) > _LARGEST_RESULT:
        raise Refusal(f"{quoted(text)} could come to more than {_LARGEST_RESULT:,}. Use smaller numbers.")
    if expression.advantages and expression.d20 is None:
        raise Refusal(f"{quoted(text)} has no single d20 to roll twice. Try d20+5 adv, or keep dice as in 3d6kh2.")
    return expression


def read_expression(text: str) -> Expression:
    expression = read_amount(text)
    if not expression.throws:
        raise Refusal(f"{quoted(text)} has no dice in it. {_EXAMPLES}")
    return expression


class _Reader:
    """Goes through the text once, with a method for each line of the grammar."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._place = 0
        self._throws: list[Throw] = []
        self._advantages: set[int] = set()
        self._labels: list[str] = []

    def read(self) -> Expression:
        if sign := self._take(r"([+−-])(?= ?d20(?![0-9]))"):
            self._advantages.add(1 if sign[1] == "+" else -1)
        term = self._sum(depth=0)
        if self._place < len(self._text):
            raise self._unreadable()
        return Expression(term, tuple(self._throws), frozenset(self._advantages), tuple(self._labels))

    def _sum(self, depth: int) -> Term:
        starts_with_sign = self._take(r"(?=[+−-])")
        term = 0 if starts_with_sign else self._product(depth)
        while sign := self._take(r"([+−-])"):
            term = Operation(term, sign[1].replace("-", "−"), self._product(depth))
        return term

    def _product(self, depth: int) -> Term:
        term = self._factor(depth)
        while symbol := self._take(r"([*×/÷])"):
            factor = self._factor(depth)
            if symbol[1] in "*×":
                term = Operation(term, "×", factor)
            elif isinstance(factor, int) and factor > 0:
                term = Operation(term, "÷", factor)
            else:
                raise Refusal("A roll can only be divided by a plain number above 0, as in 8d6/2.")
        return term

    def _factor(self, depth: int) -> Term:
        term: Term
        if dice := self._take(r"([0-9]*) ?d ?([0-9]+|%|f(?![a-z]))"):
            term = self._throw(dice[1], dice[2].lower())
            self._throws.append(term)
        elif number := self._take(r"([0-9]+)"):
            term = whole_number(number[1], "A modifier", 0, limits.SCORE)
        elif self._take(r"\("):
            term = self._bracketed(depth + 1)
        else:
            raise self._unreadable()
        self._words()
        return term

    def _bracketed(self, depth: int) -> Bracketed:
        if depth > _DEEPEST_BRACKETS:
            raise Refusal(f"Brackets can go at most {_DEEPEST_BRACKETS} deep. Leave some out.")
        inside = self._sum(depth)
        if not self._take(r"\)"):
            raise self._unreadable()
        return Bracketed(inside)

    def _words(self) -> None:
        while True:
            if advantage := self._take(_ADVANTAGE):
                self._advantages.add(1 if advantage[1].lower().startswith("adv") else -1)
            elif label := self._take(f"({LABEL})"):
                self._labels.append(label[1].strip("[]"))
            else:
                return

    def _throw(self, count: str, sides: str) -> Throw:
        size = whole_number(count or 1, "The number of dice", 1, limits.DICE)
        if sides == "f":
            throw = Throw(size, 3, fate=True)
        else:
            throw = Throw(size, whole_number(sides.replace("%", "100"), "The number of sides", 2, limits.SIDES))
        while modified := self._modified(throw):
            throw = modified
        if throw.least > throw.most:
            raise Refusal("A die's min can't be above its max. Swap them, or leave one out.")
        return throw

    def _modified(self, throw: Throw) -> Throw | None:
        """The throw with the next modifier, if the text has one that the throw still lacks."""
        lowest, highest = (-1, 1) if throw.fate else (1, throw.sides)
        if not throw.explode and (marks := self._take(r"(!!?)")):
            return replace(throw, explode=True, compound=marks[1] == "!!")
        if not throw.keep and (keep := self._take(r"(kh|kl|k|dh|dl)(?: ?([0-9]+)|(?![a-z]))")):
            return replace(throw, keep=_kept(keep[1].lower(), keep[2] or "1", throw.count))
        if not throw.reroll and (reroll := self._take(r"ro ?([<>]=?|=)? ?([0-9]+)")):
            face = whole_number(reroll[2], "The face to reroll", lowest, highest)
            return replace(throw, reroll=Condition(reroll[1] or "=", face))
        if throw.least == Throw.least and (least := self._take(r"min? ?([0-9]+)")):
            return replace(throw, least=whole_number(least[1], "A die's min", lowest, highest))
        if throw.most == Throw.most and (most := self._take(r"max? ?([0-9]+)")):
            return replace(throw, most=whole_number(most[1], "A die's max", lowest, highest))
        if not throw.hit and (hit := self._take(r"([<>]=?|=) ?([0-9]+)")):
            return replace(throw, hit=Condition(hit[1], whole_number(hit[2], "A target number", 0, limits.SCORE)))
        return None

    def _take(self, pattern: str) -> re.Match[str] | None:
        """Move past the pattern, if it comes next."""
        match = re.compile(f" ?{pattern}", re.IGNORECASE).match(self._text, self._place)
        if match:
            self._place = match.end()
        return match

    def _unreadable(self) -> Refusal:
        if self._take(r"(?<=[0-9] )[0-9]"):
            return Refusal(f"{quoted(self._text)} has two numbers with no sign between them. {_EXAMPLES}")
        return Refusal(f"I can't read {quoted(self._text)} as dice. {_EXAMPLES}")


def _kept(letters: str, number: str, count: int) -> int:
    """A throw's `keep`. To drop the lowest dice is to keep the highest of the others."""
    if letters.startswith("k"):
        kept = whole_number(number, "The number of dice to keep", 1, count)
    elif count == 1:
        raise Refusal("That would drop the only die. Roll more of them, as in 4d6dl1.")
    else:
        kept = count - whole_number(number, "The number of dice to drop", 1, count - 1)
    return -kept if letters in ("kl", "dh") else kept
