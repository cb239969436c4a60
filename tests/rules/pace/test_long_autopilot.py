"""The bot makes a bounded number of moves in one step, and goes on in the next."""

import pytest

from rules import limits
from tests.rules.pace.fights import SYSTEMS, awaited
from tests.support.commands import Away, Begin, Damage, End, SetPace, Tick, Undo
from tests.support.table import DAY, PEOPLE, Table

CROWD = limits.COMBATANTS - 1


def absent_crowd(system, stats=None, count=CROWD, **pace):
    """Every combatant is Ann's, and she is away when the fight begins."""
    table = Table(system, manual=False)
    table.add("Clone", stats or table.game().system.sheet.example, count=count, player=PEOPLE["ann"])
    table.play("gm", SetPace(deadline="24h", **pace))
    table.play("ann", Away())
    table.play("gm", Begin())
    return table


def moves_in_the_step(table):
    return sum(line.kind == "" for line in table.outcome.entry.lines)


@pytest.mark.parametrize("blocks", [False, True])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_command_that_takes_many_steps_starts_one_round(system, blocks):
    table = absent_crowd(system, count=60, blocks=blocks)
    assert awaited(table) == ["bot"]
    table.wait(DAY)
    assert (table.round, awaited(table), table.outcome.due) == (1, ["skip"], None)


@pytest.mark.parametrize(("system", "stats"), [("classic", "bonus 1"), ("shadowrun4", "rea 999 int 999")])
def test_each_step_makes_few_moves_at_the_limits_and_the_gm_can_still_end_the_fight(system, stats):
    table = absent_crowd(system, stats, blocks=True)
    for _ in range(3):
        assert 0 < moves_in_the_step(table) <= 30
        table.play(None, Tick())
    table.play("gm", End())
    assert (table.phase, table.outcome.due) == ("ended", None)


def test_a_command_between_the_steps_starts_no_further_round():
    table = absent_crowd("classic", count=100)
    table.play("gm", Damage("Clone 1", 1))
    table.wait(DAY)
    assert (table.round, awaited(table)) == (1, ["skip"])


def test_undos_take_the_steps_back_one_by_one_to_before_the_command():
    table = absent_crowd("classic", count=60)
    table.play(None, Tick())
    table.play("gm", Undo())
    table.play("gm", Undo())
    assert table.phase == "setup"
