from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from rules.reading.dates import after
from rules.reading.durations import read_duration
from tests.rules.pace.fights import due_in, fight
from tests.support.commands import SetPace
from tests.support.table import DAY, HOUR


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("2s", 2),
        ("90s", 90),
        ("1d 12h", 36 * HOUR),
        ("1d12h", 36 * HOUR),
        (" 24 Hours ", DAY),
        ("1 day and 30 minutes", DAY + 1800),
        ("1.5h", 5400),
        ("1 week", 7 * DAY),
        ("30d", 30 * DAY),
        ("OFF", None),
    ],
)
def test_durations_read_as_people_type_them(text, seconds):
    assert read_duration(text, "deadline") == seconds


@pytest.mark.parametrize(
    ("pace", "saying"),
    [
        (SetPace(deadline="1s"), "from 2 seconds to 30 days"),
        (SetPace(window="30d 1s"), "from 2 seconds to 30 days"),
        (SetPace(deadline="24"), "with units"),
        (SetPace(deadline="-4h"), "with units"),
        (SetPace(remind="soon"), "with units"),
        (SetPace(deadline="99999999 years"), "deadline"),
        (SetPace(deadline="12h", remind="12h"), "before the deadline"),
        (SetPace(timezone="Mars/Olympus"), "not a time zone"),
    ],
)
def test_a_pace_that_makes_no_sense_is_refused(pace, saying):
    fight().refused("gm", pace, saying)


def test_only_a_gm_sets_the_pace():
    fight().refused("ann", SetPace(deadline="24h"), "only a GM")


@pytest.mark.parametrize(
    ("zone", "start", "hours", "end"),
    [
        ("UTC", "2027-01-08 18:00", 36, "2027-01-12 06:00"),
        ("Europe/Berlin", "2027-03-26 18:00", 36, "2027-03-30 06:00"),  # a weekend of 47 hours
        ("Europe/Berlin", "2027-10-29 18:00", 36, "2027-11-02 06:00"),  # and one of 49
        ("America/New_York", "2027-03-12 18:00", 36, "2027-03-16 06:00"),
        ("America/Santiago", "2026-09-04 18:00", 36, "2026-09-08 06:00"),  # that Sunday has no midnight
        ("Asia/Jerusalem", "2027-03-25 12:00", 24, "2027-03-26 13:00"),  # the clocks change on a Friday
        ("Pacific/Auckland", "2027-01-09 00:30", 1, "2027-01-11 01:00"),  # still Friday in UTC
        ("UTC", "2027-01-10 23:59", 24, "2027-01-12 00:00"),
        ("UTC", "2027-01-04 12:00", 30 * 24, "2027-02-15 12:00"),
    ],
)
def test_the_clock_stops_for_the_local_weekend(zone, start, hours, end):
    start, end = (datetime.fromisoformat(time).replace(tzinfo=ZoneInfo(zone)).timestamp() for time in (start, end))
    assert after(start, hours * HOUR, False, zone) == end


FRIDAY_EVENING = datetime(2027, 1, 8, 18, tzinfo=ZoneInfo("Europe/Berlin"))


def test_weekends_count_unless_turned_off():
    assert due_in(fight(at=FRIDAY_EVENING, deadline="36h")) == 36 * HOUR


def test_reminders_and_deadlines_skip_the_weekend():
    table = fight(at=FRIDAY_EVENING, deadline="36h", remind="12h", weekends=False, timezone="europe/berlin")
    steps = len(table.history)
    table.wait(60 * HOUR - 1)
    assert len(table.history) == steps
    table.wait(2)
    assert table.pinged == {"ann"}
    table.wait(DAY - 2)
    assert table.up == ["Ash"]
    table.wait(2)
    assert table.up == ["Birch"]


def test_a_window_skips_the_weekend():
    table = fight(at=FRIDAY_EVENING, window="8h", weekends=False, timezone="Europe/Berlin")
    table.move("ann", "declare", target="Birch")
    assert due_in(table) == 56 * HOUR
