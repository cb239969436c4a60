"""Names, lists of names and choices, however people spell them."""

import re
from collections.abc import Sequence

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, listed, quoted, whole_number
from rules.reading.name_keys import is_blank, name_key

__all__ = ["choose", "name_key", "read_harm", "read_name", "split_names", "split_part"]

_AND = re.compile(r"(?:^| )(?:and|&) ", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:(?P<stem>.+) )?(?P<number>[0-9]{1,6})")
_RANGE = re.compile(r"(?P<first>(?:.+? )?[0-9]{1,6})(?: to | ?[-–—] ?)(?P<last>.*[0-9])", re.IGNORECASE)
_HARM = re.compile(r"(?P<amount>[-+−]?[0-9][0-9.,]*)? ?(?P<kind>.*)")


def read_name(text: str, what: str = "A name") -> str:
    """A new name, in any script, so long as it can be seen."""
    name = clean(text, what, limits.NAME)
    if is_blank(name):
        raise Refusal(f"{what} can't be empty. Type a word or two.")
    return name


def split_names(text: str) -> list[str]:
    """The names in a list such as `Ash, Goon 1 to Goon 3 and 5`."""
    names: list[str] = []
    for part in text.split(","):
        names += split_part(part, names[-1] if names else "")
        _check_length(len(names))
    return names


def split_part(part: str, previous_name: str = "") -> list[str]:
    """The names between two commas. A bare number is another copy of the numbered name before it."""
    names: list[str] = []
    for piece in _AND.split(" ".join(part.split())):
        if piece:
            names += _expand(piece, names[-1] if names else previous_name)
            _check_length(len(names))
    return names


def _expand(piece: str, previous_name: str) -> list[str]:
    ends = _RANGE.fullmatch(piece)
    if ends is None:
        return [_with_stem(piece, previous_name)]
    first_name = _with_stem(ends["first"], previous_name)
    first = _NUMBERED.fullmatch(first_name)
    last = _NUMBERED.fullmatch(_with_stem(ends["last"], first_name))
    if not (first and last and first["stem"] and name_key(first["stem"]) == name_key(last["stem"])):
        return [piece]
    low, high = sorted((int(first["number"]), int(last["number"])))
    _check_length(high - low + 1)
    return [f"{first['stem']} {number}" for number in range(low, high + 1)]


def _with_stem(name: str, previous_name: str) -> str:
    """`Goon 2`, for a `2` that follows `Goon 1`."""
    previous = _NUMBERED.fullmatch(previous_name)
    if name.isdecimal() and previous and previous["stem"]:
        return f"{previous['stem']} {name}"
    return name


def _check_length(names: int) -> None:
    if names > limits.COMBATANTS:
        raise Refusal(f"A list can have at most {limits.COMBATANTS} names. Shorten it, or name a group.")


def choose(words: str, choices: Sequence[str], what: str) -> str:
    """The choice that `words` is, inflects or starts. With no words, it is the first."""
    key = name_key(words)
    matches = (
        [choice for choice in choices if name_key(choice) == key]
        or [choice for choice in choices if _root(name_key(choice)) == _root(key)]
        or [choice for choice in choices if name_key(choice).startswith(key)]
    )
    if not matches:
        remedy = f"Use {listed(choices, 'or', most=len(choices))}." if choices else "Leave it out."
        raise Refusal(f"{quoted(words)} is not {what} here. {remedy}")
    if key and len(matches) > 1:
        raise Refusal(f"{quoted(words)} could be {listed(matches, 'or', most=len(matches))}. Say which.")
    return matches[0]


def _root(word: str) -> str:
    """What an English word shares with its inflections: `stun` for stunned, and `daz` for daze and dazing."""
    word = re.sub(r"(?<=...)(ing|(?<!e)ed|es|e|(?<!s)s)$", "", word)
    return re.sub(r"(?<=..)([a-z])\1$", r"\1", word)


def read_harm(amount: str, kind: str, kinds: Sequence[str]) -> tuple[int, str | None]:
    """How much harm, and its kind if one was given. Either text can hold both, as in `6P`."""
    numbers: list[int] = []
    named: list[str] = []
    for text in (amount, kind):
        parts = _HARM.fullmatch(clean(text, "Damage or healing", limits.WORDS))
        assert parts is not None  # Both of its parts are optional.
        if parts["amount"]:
            numbers.append(whole_number(parts["amount"], "The amount"))
        if re.match("d[0-9]", parts["kind"] or ""):
            raise Refusal(f"The amount is a whole number, and not dice. Use /roll for {quoted(text)} first.")
        if parts["kind"] and numbers:
            named.append(choose(parts["kind"], kinds, "a kind of harm"))
        elif parts["kind"]:
            break
    if not numbers:
        raise Refusal(f"The amount must be a whole number from 1 to {limits.NUMBER}, not {quoted(amount)}.")
    if len(set(numbers)) > 1:
        raise Refusal(f"The amount says {numbers[0]}, but the kind says {numbers[1]}. Give the number once.")
    if len(set(named)) > 1:
        raise Refusal(f"The amount says {named[0]}, but the kind says {named[1]}. Give the kind once.")
    return numbers[0], named[0] if named else None
