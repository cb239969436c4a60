"""What has to hold of orders, in random fights in which most combatants have them."""

import os

import pytest

from rules import Refusal, all_systems
from rules.moves.queue import Queue
from rules.moves.queue_form import QueueForm
from tests.support.commands import Begin, SetPace
from tests.support.looks import all_that_shows
from tests.support.random_play import RandomPlay
from tests.support.table import DAY

SEEDS = range(int(os.environ.get("RANDOM_FIGHTS", "2")))
STEPS = 120

pytestmark = [pytest.mark.parametrize("system", all_systems()), pytest.mark.parametrize("seed", SEEDS)]


def steps(play):
    """Stops after each accepted command, with its sender, the command and the state before it."""
    play.table.play("gm", Begin())
    for step in range(STEPS):
        user, command, *_ = play.orders.next_command() if step % 2 else play.next_command(may_wait=False)
        before = play.table.saved
        try:
            play.table.play(user, command)
        except Refusal:
            continue
        yield user, command, before


def test_a_command_starts_one_round_at_most(system, seed):
    play = RandomPlay(system, seed)
    table, last_round = play.table, 1
    for _, command, _ in steps(play):
        table.wait(0.01)  # for whatever didn't fit in the step
        assert table.round <= last_round + 1, command
        last_round = table.round


def test_an_order_that_has_yet_to_play_shows_nothing_to_others(system, seed):
    play = RandomPlay(system, seed)
    table, checked = play.table, 0
    for _, command, before in steps(play):
        is_an_order = isinstance(command, Queue | QueueForm)
        is_only_given = is_an_order and table.game().fight.last.stamp != table.outcome.stamp
        if is_only_given and not table.said and checked < 8:
            checked += 1
            assert table.outcome.board is None
            assert all_that_shows(table.view("onlooker")) == all_that_shows(table.view("onlooker", before)), command
    assert checked


@pytest.mark.parametrize("pace", [SetPace("24h", "4h", "3h"), SetPace("off", "off", "3h")])
def test_a_fight_that_is_left_to_its_orders_comes_to_rest(system, seed, pace):
    play = RandomPlay(system, seed, manual=False)
    table = play.table
    for _ in steps(play):
        pass
    table.play("gm", pace)
    left_in = table.round
    table.wait(60 * DAY)
    assert (table.outcome.due, table.round <= left_in + 4) == (None, True)
