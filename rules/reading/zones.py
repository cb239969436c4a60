"""Time zones as people name them. What is stored is an IANA name, or an offset such as `UTC+5:30`."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from rules.model.refusal import Refusal
from rules.model.text import listed, quoted
from rules.reading.name_keys import name_key

_MOST_SUGGESTIONS = 25
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?([0-5][0-9]))?")
# The database's Etc/GMT+2 is two hours behind UTC, which is the reverse of what people mean by GMT+2.
_REVERSED = re.compile(r"Etc/GMT([+-][0-9]+)")

# People say PST all year round, so an abbreviation stands for a place and follows its summer time.
# One that is listed for several places is ambiguous.
_ABBREVIATIONS = {
    "America/New_York": "et est edt",
    "America/Chicago": "ct cst cdt",
    "America/Denver": "mt mst mdt",
    "America/Los_Angeles": "pt pst pdt",
    "America/Anchorage": "akst akdt",
    "America/Halifax": "ast adt",
    "America/St_Johns": "nst ndt",
    "America/Sao_Paulo": "brt",
    "America/Argentina/Buenos_Aires": "art",
    "Europe/London": "bst",
    "Europe/Dublin": "ist",
    "Europe/Lisbon": "west",
    "Europe/Berlin": "cest mez mesz",
    "Europe/Athens": "eest",
    "Europe/Moscow": "msk",
    "Africa/Lagos": "wat",
    "Africa/Maputo": "cat",
    "Africa/Nairobi": "eat",
    "Africa/Johannesburg": "sast",
    "Asia/Jerusalem": "ist idt",
    "Asia/Riyadh": "ast",
    "Asia/Karachi": "pkt",
    "Asia/Kolkata": "ist",
    "Asia/Jakarta": "wib",
    "Asia/Shanghai": "cst",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Asia/Seoul": "kst",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst acdt",
    "Australia/Darwin": "acst",
    "Australia/Sydney": "aest aedt",
    "Australia/Brisbane": "aest",
    "Pacific/Auckland": "nzst nzdt",
}


def read_zone(text: str) -> str:
    """The zone that the text means, in the form that is stored."""
    meanings = _meanings(_key(text))
    if not meanings:
        raise Refusal(
            f"{quoted(text)} is not a time zone. Type a large city near you, such as Berlin, or an offset, "
            "such as UTC+2."
        )
    if len(meanings) > 1:
        raise Refusal(f"{quoted(text)} could be {listed(meanings, 'or')}. Say which.")
    return meanings[0]


def is_zone(text: str) -> bool:
    """Whether the text names a zone, even ambiguously."""
    return bool(_meanings(_key(text)))


def zone_info(stored: str) -> tzinfo:
    minutes = _offset_minutes(stored.lower())
    return ZoneInfo(stored) if minutes is None else timezone(timedelta(minutes=minutes))


def describe_zone(stored: str) -> str:
    """The zone for people to read. They can type it back to get the same clock."""
    if reversed_name := _REVERSED.fullmatch(stored):
        return _write_offset(-60 * int(reversed_name[1]))
    return stored.replace("_", " ")


def suggest_zones(typed: str) -> list[str]:
    """What the text means as it stands, then the places whose city starts so, then those that contain it."""
    key = _key(typed)
    if not key:
        return ["UTC", *_ABBREVIATIONS][:_MOST_SUGGESTIONS]
    containing = [name for name in _zones() if key in name and not name.startswith("etc/")]
    containing.sort(key=lambda name: not _city(name).startswith(key))
    meant = [describe_zone(zone) if _REVERSED.fullmatch(zone) else zone for zone in _meanings(key)]
    found = _abbreviated(key) + meant + [_zones()[name] for name in containing]
    return list(dict.fromkeys(found))[:_MOST_SUGGESTIONS]


def _meanings(key: str) -> list[str]:
    if key in _zones():
        return [_zones()[key]]
    minutes = _offset_minutes(key)
    if minutes is not None:
        return [_write_offset(minutes)]
    return _abbreviated(key) or _in_city(key)


def _abbreviated(key: str) -> list[str]:
    return [zone for zone, abbreviations in _ABBREVIATIONS.items() if key in abbreviations.split()]


def _in_city(key: str) -> list[str]:
    """One zone for each different clock, as many cities are also listed under an older name."""
    namesakes = [zone for name, zone in _zones().items() if _city(name) == key and not name.startswith("etc/")]
    return list({_seasonal_offsets(zone): zone for zone in namesakes}.values())


def _seasonal_offsets(zone: str) -> tuple[timedelta | None, ...]:
    """The offsets in January and July of a year so late that the zone's newest rules apply."""
    return tuple(ZoneInfo(zone).utcoffset(datetime(2100, month, 1)) for month in (1, 7))


def _offset_minutes(key: str) -> int | None:
    offset = _OFFSET.fullmatch(key)
    if offset is None:
        return None
    minutes = 60 * int(offset[2]) + int(offset[3] or 0)
    if offset[1] == "-":
        minutes = -minutes
    return minutes if -12 * 60 <= minutes <= 14 * 60 else None


def _write_offset(minutes: int) -> str:
    if minutes == 0:
        return "UTC"
    sign = "+" if minutes > 0 else "-"
    hours, minutes = divmod(abs(minutes), 60)
    return f"UTC{sign}{hours}:{minutes:02}" if minutes else f"UTC{sign}{hours}"


@cache
def _zones() -> dict[str, str]:
    """Every IANA name, by its key. This list is read because `available_timezones` opens each zone's file."""
    names = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return {_key(name): name for name in sorted(names) if name != "Factory"}


def _key(text: str) -> str:
    return name_key(text.replace("_", " "))


def _city(key: str) -> str:
    return key.rpartition("/")[2]
