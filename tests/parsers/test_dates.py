"""Dates and time zones as people type them."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import given

from rules.model.refusal import Refusal
from rules.reading.dates import after, read_until
from rules.reading.durations import DAY
from rules.reading.zones import describe_zone, read_zone, suggest_zones, zone_info
from tests.parsers.inputs import QUICK, or_refused, typed

BERLIN = "Europe/Berlin"


def in_berlin(moment):
    return datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(BERLIN)).timestamp()


MONDAY = in_berlin("2027-01-04 13:00")


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        *((text, "2027-01-07 13:00") for text in ("3d", "in 3 days", "2 days, 24h", "2d and 24h")),
        *((text, "2027-01-11 13:00") for text in ("a week", "1w")),
        *((text, "2027-01-05 00:00") for text in ("tomorrow", "Tuesday", "until tues")),
        *((text, "2027-01-11 00:00") for text in ("Monday", "next monday", "the 11th")),
        *((text, "2027-01-04 18:00") for text in ("Monday 18:00", "6pm", "today at 6 PM", "17:00 UTC", "9am PST")),
        *((text, "2027-01-05 12:00") for text in ("noon", "noon tomorrow", "tomorrow 13:00 GMT+2")),
        *((text, "2027-01-12 00:00") for text in ("12 Jan", "January 12th, 2027", "Tue 12 Jan", "2027/01/12")),
        *((text, "2027-01-12 18:00") for text in ("Jan 12 18:00", "2027-01-12T18:00", "2027-01-12T17:00Z")),
        *((text, "2027-01-13 00:00") for text in ("13/1", "1/13", "13.1.2027")),
        ("3/3", "2027-03-03 00:00"),
        ("1 July 9:30", "2027-07-01 09:30"),
        ("2 Jan", "2028-01-02 00:00"),
    ],
)
def test_until_is_the_next_such_moment(text, moment):
    assert read_until(text, MONDAY, BERLIN) == in_berlin(moment)


def test_tomorrow_is_counted_from_the_zones_own_day():
    assert read_until("tomorrow", MONDAY, "UTC+13") == in_berlin("2027-01-05 12:00")


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        *((text, "can't read") for text in ("", "soon", "March", "31 Feb", "25:00", "3h30", "18:00-20:00", "next")),
        *((text, "day or its month") for text in ("3/4", "3.4.2027")),
        *((text, "within a year") for text in ("yesterday", "today", "2026-12-31", "400d", "0s", "1 Mar 2028")),
        ("12", "12d, 12h"),
        ("Friday 12 Jan", "two different days"),
        ("6pm IST", "Asia/Kolkata"),
    ],
)
def test_a_doubtful_date_is_refused_with_its_cause(text, saying):
    with pytest.raises(Refusal, match=saying):
        read_until(text, MONDAY, BERLIN)


@QUICK
@given(typed("jan", "monday", "tomorrow", "12", "18:00", "pm", "2027", "0001-01-01", "utc", "z", "1e9", "nan", "inf"))
def test_any_date_is_within_a_year_or_refused(text):
    with or_refused():
        assert MONDAY < read_until(text, MONDAY, BERLIN) <= MONDAY + 366 * DAY


def test_the_weekend_is_skipped_at_a_fixed_offset():
    assert after(in_berlin("2027-01-08 18:00"), 36 * 3600, False, "UTC+1") == in_berlin("2027-01-12 06:00")


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        *((text, BERLIN) for text in ("berlin", " europe/BERLIN ", "CEST")),
        *((text, "UTC+2") for text in ("UTC+2", "GMT+2", "gmt + 02:00", "+0200")),
        *((text, "UTC-5:30") for text in ("utc-5:30", "UTC−0530")),
        *((text, "UTC") for text in ("utc", "UTC+0")),
        ("new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("istanbul", "Europe/Istanbul"),
        ("PST", "America/Los_Angeles"),
    ],
)
def test_a_zone_is_stored_in_a_form_that_reads_as_itself(text, stored):
    assert read_zone(text) == read_zone(stored) == read_zone(describe_zone(stored)) == stored


def test_every_iana_name_stays_as_it_is():
    names = sorted(available_timezones() - {"localtime", "Factory"})
    assert [read_zone(name) for name in names] == names


@pytest.mark.parametrize(("text", "hours"), [("GMT+2", 2), ("utc-5:30", -5.5), ("Etc/GMT+2", -2), ("CEST", 1)])
def test_a_zone_and_its_description_have_the_same_offset(text, hours):
    for stored in (read_zone(text), read_zone(describe_zone(read_zone(text)))):
        assert zone_info(stored).utcoffset(datetime(2027, 1, 4)) == timedelta(hours=hours)


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        *((text, "not a time zone") for text in ("", "Mars", "UTC+15", "UTC+2:75", "../UTC")),
        ("IST", "Europe/Dublin, Asia/Jerusalem or Asia/Kolkata"),
        ("cst", "America/Chicago or Asia/Shanghai"),
    ],
)
def test_a_doubtful_zone_is_refused(text, saying):
    with pytest.raises(Refusal, match=saying):
        read_zone(text)


@pytest.mark.parametrize(
    ("text", "first"), [("GMT+2", "UTC+2"), ("berl", BERLIN), ("est", "America/New_York"), ("", "UTC")]
)
def test_the_likeliest_zone_is_suggested_first(text, first):
    assert suggest_zones(text)[0] == first


@QUICK
@given(typed("gmt", "Etc/", "Etc/GMT+2", "GMT+", "a", "europe"))
def test_suggestions_can_be_chosen_and_are_never_reversed(text):
    suggested = suggest_zones(text)
    assert len(suggested) <= 25
    assert all(read_zone(zone) == zone and not zone.startswith(("Etc/GMT+", "Etc/GMT-")) for zone in suggested)
