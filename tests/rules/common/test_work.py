"""Work that once grew with the square of a fight. It is counted, and never timed."""

from unittest.mock import patch

import pytest

from rules import system_named
from rules.play import effect_links
from tests.support.commands import AddEffect, Damage, Edit, Remove, turn_move
from tests.support.table import Table


def crowd_that_waits_for_ash(bearers):
    table = Table("shadowrun4", manual=False)
    table.join("ann", "Ash", "rea 1 int 1 body 3")
    table.add("Goon", "rea 9 int 9 passes 3", count=bearers)
    table.begin()
    table.play("gm", AddEffect("Goon", "Dazed", until="end of Ash"))
    return table


def looks_at_the_order(bearers, command):
    table = crowd_that_waits_for_ash(bearers)
    order = type(table.game().order)
    with patch.object(order, "upcoming", autospec=True, side_effect=order.upcoming) as upcoming:
        table.play("gm", command)
    return upcoming.call_count


@pytest.mark.parametrize("command", [Damage("Ash", 99), Remove("Ash")], ids=["out", "removed"])
def test_the_order_is_read_once_for_all_effects_that_wait_for_someone_who_leaves_it(command):
    assert looks_at_the_order(20, command) == looks_at_the_order(2, command)


def test_a_crowds_turns_do_not_each_look_through_everyones_effects():
    table = crowd_that_waits_for_ash(40)
    table.play("gm", Edit("Goon", score=99))
    with patch.object(effect_links, "_links_of", wraps=effect_links._links_of) as looked_at:
        table.play("gm", turn_move("act", name="Goon"))
    assert 40 <= looked_at.call_count <= 4 * 40


def test_only_the_macros_that_change_are_checked_again():
    system = system_named("dnd5e")
    macros = system.change_macros({}, "Bite +5 1d8; Claw +5 1d6")
    with patch.object(type(system.attack), "check_macro") as check:
        assert system.change_macros(macros, "CLAW +6 1d6") == {"Bite": "+5 1d8", "CLAW": "+6 1d6"}
    assert [call.args for call in check.call_args_list] == [("+6 1d6",)]
