"""Only so many turns pass by themselves in one step, and the rest in the next."""

import pytest

from tests.rules.pace.fights import awaited
from tests.support.commands import (
    RollInitiative,
    SetTimer,
    Skip,
)
from tests.support.table import HOUR, Table


def test_spirits_that_hold_by_themselves_are_bounded_in_one_step():
    table = Table("shadowrun4")
    table.join("ann", "Mage", "rea 1 int 1")
    table.begin(Mage=1)
    table.add("Spirit", "rea 999 int 999", count=40, group="Host", master="Mage")
    table.play("gm", RollInitiative("Host"))
    table.act("ann")
    assert len(table.outcome.entry.lines) < 500


def test_ticks_that_pass_by_themselves_are_bounded_in_one_step():
    table = Table("shadowrun4")
    table.join("ann", "Mage", "rea 1 int 1")
    for number in range(50):
        table.play("gm", SetTimer(f"Bomb{number}x", 999, 999))
    table.begin(Mage=1)
    assert len(table.outcome.entry.lines) < 500


@pytest.mark.parametrize("skips", [0, 1])
def test_the_following_steps_play_every_tick_and_a_skip_loses_none(skips):
    table = Table("shadowrun4")
    table.join("ann", "Mage", "rea 1 int 1")
    for label in ("Red", "Green", "Blue"):
        table.play("gm", SetTimer(label, 999, 999))
    table.begin(Mage=1)
    assert awaited(table) == ["bot"]
    for _ in range(skips):
        table.play("gm", Skip())
    table.wait(HOUR)
    ticks = sum(line.public.endswith(" ticks.") for entry in table.entries for line in entry.lines)
    assert (table.round, table.up, ticks) == (1, ["Mage"], 300)
