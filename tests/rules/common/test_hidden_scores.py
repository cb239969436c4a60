"""Nothing that a player does shows her a hidden NPC's score, or that it is there."""

import pytest

from tests.rules.common.test_hidden_turns import sniper_is_up
from tests.rules.pace.fights import HOLDING, fight
from tests.support.commands import (
    SetPace,
    SetTimer,
    Undo,
)
from tests.support.table import Table


def test_a_timer_set_in_a_jump_in_does_not_give_away_the_hidden_turns_score():
    shown = []
    for score in (22, 19):
        table = sniper_is_up(score)
        table.move("ann", "interrupt")
        table.play("ann", SetTimer("Grenade"))
        shown.append(table.said)
    assert shown[0] == shown[1]


@pytest.mark.parametrize("system", HOLDING)
def test_a_block_that_is_turned_on_during_a_turn_is_not_split_either(system):
    table = fight(system, "Ash Ghost Birch Goon")
    table.play("gm", SetPace(blocks=True))
    table.act("ann")
    assert table.up == ["Birch"]


def test_a_hidden_npcs_dice_do_not_show_in_the_refusal_of_an_undo():
    table = Table("novus", manual=False)
    table.join("ann", "Ash", "initiative 1")
    table.begin()
    table.move("ann", "declare", "full melee")
    table.add("Ghost", "initiative 99", hidden=True)  # it rolls when the next round starts, and declares last
    table.act("ann")
    table.play("ann", Undo())  # accepted where there is no Ghost


def test_a_late_joiner_learns_nothing_of_the_hidden_turns_score():
    orders = []
    for score in (15, 11):
        table = Table("classic")
        table.add("Ghost", hidden=True)
        table.add("Goon")
        table.begin(Ghost=score, Goon=5)
        table.join("ann", "Ash")
        table.roll(Ash=12)
        orders.append(table.export("ann")["order"])
    assert orders[0] == orders[1]
