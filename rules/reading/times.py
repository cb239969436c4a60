"""Durations, time zones, and a clock that can stop for the weekend."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import pytimeparse2

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, quoted
from rules.state import Pace

DAY = 24 * 60 * 60
SHORTEST, LONGEST = 2, 30 * DAY
_UNITS = {"d": DAY, "h": 3600, "m": 60, "s": 1}
# The library also reads "24" and "1:30", but can only guess at their units.
_WITH_UNITS = re.compile(r"([0-9]{1,8}(\.[0-9]{1,3})? ?[a-z]+,? ?)+")


def seconds_in(text: str) -> int | None:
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
        parts += [f"{count}{unit}"] if count else []
    return " ".join(parts)


@cache
def zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


def read_zone(text: str) -> str:
    if zone := zones().get(text.strip().casefold().replace(" ", "_")):
        return zone
    raise Refusal(f"{quoted(text)} is not a time zone. Type a city and pick from the list, such as Europe/Berlin.")


def after(pace: Pace, start: float, seconds: float) -> float:
    """When so many seconds will have run on the fight's clock."""
    if pace.weekends:
        return start + seconds
    zone = ZoneInfo(pace.timezone)
    while True:
        today = datetime.fromtimestamp(start, zone).date()
        saturday = today + timedelta(5 - today.weekday())
        weekday_left = max(0.0, _midnight(saturday, zone) - start)
        if seconds <= weekday_left:
            return start + seconds
        start, seconds = _midnight(saturday + timedelta(2), zone), seconds - weekday_left


def _midnight(day: date, zone: ZoneInfo) -> float:
    return datetime.combine(day, time(), zone).timestamp()
