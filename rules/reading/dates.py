"""Dates as people type them, and a clock that can stop for the weekend."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from dateutil import parser

from rules.model import limits
from rules.model.refusal import Refusal
from rules.model.text import clean, quoted
from rules.reading.durations import DAY, seconds_in
from rules.reading.zones import is_zone, read_zone, zone_info

_DAYS_AHEAD = 366
_SATURDAY = 5
_FILLERS = {"until", "till", "for", "in", "on", "at", "the", "this", "next"}
_SYNONYMS = {"a": "1", "an": "1", "noon": "12:00", "tues": "tue", "weds": "wed", "thur": "thu", "thurs": "thu"}
_DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
# The library fills in whatever was left out from a default. Reading with two defaults shows what was really typed.
# Both are in long months of leap years, so that every day of the month fits.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))


class _Vocabulary(parser.parserinfo):
    HMS = []  # Otherwise the mistyped duration "3h30" would be read as half past three.


_VOCABULARY = _Vocabulary()


class _Date(NamedTuple):
    """As much of a date as was typed."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    clock: time = time()

    def fits(self, day: date) -> bool:
        return self.year in (None, day.year) and self.month in (None, day.month) and self.day in (None, day.day)


def read_until(text: str, now: float, zone: str) -> float:
    """The next moment that a duration or a date means. A day with no time means the start of that day."""
    text = clean(text, "A date", limits.NAME)
    words = [_SYNONYMS.get(word, word) for word in text.casefold().replace(",", " ").split() if word not in _FILLERS]
    seconds = seconds_in(" ".join(words))
    until = _read_moment(text, words, now, zone) if seconds is None else now + seconds
    if until is None or not now < until <= now + _DAYS_AHEAD * DAY:
        raise Refusal(f"{quoted(text)} has to be in the future, and within a year. Try 3d, Monday or 12 Jan.")
    return until


def _read_moment(text: str, words: list[str], now: float, zone: str) -> float | None:
    """None if the date doesn't come within a year."""
    if "".join(words).isdigit() and len(text) <= 2:
        raise Refusal(f"{quoted(text)} could be days, hours or a date. Write it as {text}d, {text}h or {text} Jan.")
    with suppress(ValueError, OverflowError):
        exact = datetime.fromisoformat(text)
        return exact.replace(tzinfo=exact.tzinfo or zone_info(zone)).timestamp()
    if len(words) > 1 and is_zone(words[-1]):
        words, zone = words[:-1], read_zone(words[-1])
    place = zone_info(zone)
    today = datetime.fromtimestamp(now, place).date()
    weekdays = {_VOCABULARY.weekday(word) for word in words} - {None}
    rest = " ".join(_as_date(word, today) for word in words if _VOCABULARY.weekday(word) is None)
    typed = _Date() if weekdays and not rest else _read_date(text, rest)

    for ahead in range(_DAYS_AHEAD + 1):
        day = today + timedelta(ahead)
        moment = datetime.combine(day, typed.clock, place).timestamp()
        if moment <= now or not typed.fits(day):
            continue
        if weekdays <= {day.weekday()}:
            return moment
        if typed.day or len(weekdays) > 1:
            raise Refusal(f"{quoted(text)} names two different days. Give just the weekday, or just the date.")
    return None


def _as_date(word: str, today: date) -> str:
    """Spell out a word such as `tomorrow`, which the library doesn't know."""
    if word in _DAYS_FROM_TODAY:
        return (today + timedelta(_DAYS_FROM_TODAY[word])).isoformat()
    return word


def _read_date(text: str, words: str) -> _Date:
    """Only a date that starts with its year is sure to have its month before its day."""
    orders = [False] if re.search("[0-9]{4}[-/.]", words) else [False, True]
    readings = {reading for day_first in orders if (reading := _parse(words, day_first))}
    if len(readings) > 1:
        raise Refusal(f"{quoted(text)} could have its day or its month first. Name the month, as in 12 Jan.")
    if not readings:
        raise Refusal(
            f"I can't read {quoted(text)}. Give a duration such as 3d, or a day such as tomorrow, Monday or "
            "12 Jan 18:00."
        )
    return readings.pop()


def _parse(words: str, day_first: bool) -> _Date | None:
    try:
        one, other = (parser.parse(words, _VOCABULARY, default=day, dayfirst=day_first) for day in _DEFAULTS)
    except (ValueError, ArithmeticError):
        return None
    typed = _Date(
        one.year if one.year == other.year else None,
        one.month if one.month == other.month else None,
        one.day if one.day == other.day else None,
        one.time(),
    )
    lacks_its_day = typed.day is None and (typed.month or typed.year)
    # The library takes the end of "18:00-20:00" for an offset from UTC.
    return None if lacks_its_day or one.tzinfo else typed


def after(start: float, seconds: float, weekends: bool, zone: str) -> float:
    """When so many seconds will have run. Without `weekends`, Saturday and Sunday in the zone don't count."""
    if weekends:
        return start + seconds
    place = zone_info(zone)
    while True:
        today = datetime.fromtimestamp(start, place).date()
        saturday = today + timedelta(_SATURDAY - today.weekday())
        until_weekend = max(0.0, _midnight(saturday, place) - start)
        if seconds <= until_weekend:
            return start + seconds
        seconds -= until_weekend
        start = _midnight(saturday + timedelta(2), place)


def _midnight(day: date, place: tzinfo) -> float:
    return datetime.combine(day, time(), place).timestamp()
