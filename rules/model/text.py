"""Cleaning what people type, and small pieces of English. All text in the rules is plain, never markdown."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rules.model import limits
from rules.model.refusal import Refusal

# Control characters, lone surrogates, and marks that hide text or flip its direction.
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
SEAT_MARK = re.compile("\x02([0-9]{1,4})\x03")


def clean(text: str, what: str, limit: int) -> str:
    """One line of visible text, within its limit."""
    text = visible(text)
    require_within(text, what, limit)
    return text


def visible(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def require_within(text: str, what: str, limit: int) -> None:
    if len(text) > limit:
        raise Refusal(f"{what} can have at most {limit} characters, and this one has {len(text)}. Shorten it.")


def clean_name(text: str, what: str = "A name") -> str:
    name = clean(text, what, limits.NAME)
    if not name:
        raise Refusal(f"{what} can't be empty. Type a word or two.")
    return name


def whole_number(text: str | int, what: str, least: int = 1, most: int = limits.NUMBER) -> int:
    digits = re.sub(r"^([+-]) ", r"\1", str(text).strip().replace("−", "-"))
    if not re.fullmatch("[+-]?[0-9]{1,9}", digits) or not least <= int(digits) <= most:
        raise Refusal(f"{what} must be a whole number from {least} to {most}, not {quoted(str(text))}.")
    return int(digits)


def one_of(words: str, choices: Sequence[str], what: str) -> str:
    """The choice that `words` names, in any letter case. The first is the default."""
    choice = words.strip().casefold() or choices[0]
    if choice not in choices:
        raise Refusal(f"{quoted(words)} is not {what} here. Use {listed(choices, 'or', most=len(choices))}.")
    return choice


def seat_mark(seat: int | None) -> str:
    """Stands for a person in the log, which holds no Discord ids. Typed text can't contain one."""
    return "The bot" if seat is None else f"\x02{seat}\x03"


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def quoted(text: str) -> str:
    return f"“{clipped(_INVISIBLE.sub('', text), 60)}”"


def listed(items: Iterable[str], last: str = "and", most: int = 8) -> str:
    words = list(items)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


@lru_cache(maxsize=1024)
def number(value: float) -> str:
    return f"{round(value, 2):g}".replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")
