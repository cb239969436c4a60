"""A fight that only orders are playing."""

import pytest

from cogs.render.story import board_messages
from rules import all_systems
from tests.rules.pace.armed import armed, order_of, stats_of, stop_typing_dice
from tests.rules.pace.fights import PLANS, awaited, due_in
from tests.support.commands import (
    Away,
    ClearQueue,
    Defend,
    QueueAttack,
    Skip,
    Undo,
    queue_move,
)
from tests.support.table import DAY

everywhere = pytest.mark.parametrize("system", all_systems())


def on_orders(system="classic", **pace):
    table = armed(system, **pace)
    stop_typing_dice(table)
    table.play("gm", queue_move("act", "players, npcs", repeat=True))
    return table


@everywhere
def test_it_goes_on_a_round_at_a_time_at_the_gms_press(system):
    table = on_orders(system)
    assert (table.round, awaited(table), table.outcome.due) == (2, ["round"], None)
    assert [offer.label for offer in table.outcome.board.buttons if offer.main] == ["Next round"]
    shown = table.saved
    table.refused("ann", Skip(), "Only a GM")
    table.play("gm", Skip(), offered=shown)
    assert (table.round, awaited(table)) == (3, ["round"])
    table.refused("gm", Skip(), "moment that is over", offered=shown)
    table.play("ann", ClearQueue())
    assert table.round == 3
    table.play("gm", Skip())
    assert (table.round, table.up) == (4, ["Ash"])


@everywhere
def test_it_goes_on_at_each_deadline_and_pauses_after_three(system):
    table = on_orders(system, deadline="24h")
    assert due_in(table) == DAY
    table.wait(DAY + 1)
    assert (table.round, table.pinged) == (3, {"gm"})
    table.wait(30 * DAY)
    assert (table.round, table.outcome.due, "the clock pauses" in table.said) == (5, None, True)
    table.play("gm", Skip())
    assert (table.round, due_in(table)) == (6, DAY)


def test_a_player_may_start_the_round_if_the_gm_is_away_or_she_has_no_order():
    table = on_orders()
    table.play("ann", ClearQueue())
    table.refused("bob", Skip(), "Only a GM")
    table.play("ann", Skip())
    table.refused("ann", Skip(), "Only a GM")
    table.play("ann", queue_move("act", repeat=True))
    table.play("gm", Away())
    assert table.outcome.board.prompts[0].addressee == "Any player"
    [message] = board_messages(table.outcome.board, [], [], table.seats)
    assert "the GM" not in message.content
    table.refused("onlooker", Skip(), "Only a GM")
    table.play("bob", Skip())
    assert (table.round, table.pinged) == (5, set())


@pytest.mark.parametrize(("system", "plan"), [("novus", "half dodge, half move"), ("future-imperfect", "reload")])
def test_she_can_seal_another_plan_for_the_next_round_and_one_with_no_attack_makes_none(system, plan):
    table = on_orders(system)
    table.play("gm", Defend("npcs", "99", always=True))
    table.play("bob", QueueAttack(target="Goon", repeat=True))
    assert "Next round's plan…" in [offer.label for offer in table.view("bob").everything().lists["Birch's moves"]]
    assert table.move("bob", "declare", plan).board is None
    for _ in range(2):
        table.play("gm", Skip())
        assert (f"Birch declares {plan.split(',')[0]}" in table.said, "Birch attacks" in table.said) == (True, False)
    table.move("bob", "declare", PLANS[system])
    table.play("gm", Skip())
    assert "Birch attacks Goon 1" in table.said


def test_a_round_that_the_deadline_started_can_be_undone():
    table = on_orders(deadline="24h")
    table.play("gm", ClearQueue("players, npcs"))
    table.wait(DAY + 1)
    table.play("gm", Undo())
    assert (table.round, awaited(table), due_in(table)) == (2, ["round"], DAY)


def test_windows_that_run_out_do_not_carry_an_abandoned_fight_on_for_ever():
    table = armed("dnd5e", window="1h")
    table.play("gm", queue_move("act", "Birch, Goon", repeat=True))
    table.play("ann", queue_move("hold", repeat=True))
    table.wait(30 * DAY)
    assert (table.round, table.outcome.due, table.game().fight.paused) == (4, None, True)


def test_a_crowds_orders_take_several_steps_and_wait_while_too_many_attacks_are_open():
    table = armed("exploding-d6")
    table.add("Rat", stats_of(table), count=150, group="Rats", macros="Bite d20 1")
    table.roll(Rats=1)
    table.play("gm", QueueAttack("npcs", "Ash", repeat=True))
    table.act("ann", "bob")
    assert 0 < table.said.count(" attacks Ash") < 25
    table.wait(1)
    assert ("100 attacks to answer" in repr(table.view().board()), order_of(table, "Rat 99").repeats) == (True, True)
    table.play("ann", Defend(with_="miss"))
    assert "Rat 99 attacks Ash" in table.said
