"""Lengths of time, such as `90s` or `1d 12h`."""

import re

import pytimeparse2

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, quoted

DAY = 24 * 60 * 60
SHORTEST, LONGEST = 2, 30 * DAY
_UNITS = {"d": DAY, "h": 3600, "m": 60, "s": 1}
# The library also reads "24" and "1:30", but can only guess at their units.
_WITH_UNITS = re.compile(r"([0-9]{1,8}(\.[0-9]{1,3})? ?[a-z]+,? ?)+")


def seconds_in(text: str) -> int | None:
    """The length of a duration, or None if the text is not one."""
    text = clean(text, "A duration", limits.NAME).casefold().replace(" and ", " ")
    seconds = pytimeparse2.parse(text) if _WITH_UNITS.fullmatch(text) else None
    return round(seconds) if isinstance(seconds, int | float) else None


def read_duration(text: str, what: str) -> int | None:
    """Seconds, or None for `off`."""
    if text.strip().casefold() in ("off", "none", "never"):
        return None
    seconds = seconds_in(text)
    if seconds is None:
        raise Refusal(
            f"I can't read the {what} {quoted(text)}. Give it with units, such as 90s, 24h or 1d 12h, or off."
        )
    if not SHORTEST <= seconds <= LONGEST:
        raise Refusal(f"The {what} must be from 2 seconds to 30 days, or off.")
    return seconds


def write_duration(seconds: int) -> str:
    parts = []
    for unit, size in _UNITS.items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count}{unit}")
    return " ".join(parts)
