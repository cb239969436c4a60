"""Whoever goes first by Edge takes that turn alone, and gets nobody else ahead."""

import pytest

from tests.rules.shadowrun_books.fights import FIFTH, FOURTH, fight
from tests.support.commands import SetPace, queue_move


def in_blocks(system=FIFTH, **totals):
    table = fight(system, hidden=["Sniper"], **totals)
    table.play("gm", SetPace(blocks=True))
    return table


@pytest.mark.parametrize("system", [FOURTH, FIFTH])
def test_an_allys_order_waits_for_her_and_for_the_hidden_turn_that_was_up(system):
    table = in_blocks(system, Sniper=15, Ann=13, Bob=11, Guard=7)
    table.play("ann", queue_move("act"))
    table.move("bob", "edge", "go first")
    assert (table.up, "Ann" in table.said) == (["Bob"], False)
    table.act("bob")
    assert table.up == ["Sniper"]


@pytest.mark.parametrize(("user", "name"), [("ann", "Ann"), ("bob", "Bob")])
def test_she_leaves_the_block_that_she_was_in(user, name):
    table = in_blocks(Ann=9, Bob=8, Guard=7)
    table.move(user, "edge", "go first")
    assert table.up == [name]


def test_a_block_ends_where_she_opens_the_next_pass():
    table = in_blocks(Guard=19, Ann=16, Bob=11)
    table.move("bob", "edge", "go first")
    table.act("bob", "gm")
    assert table.up == ["Ann"]
    table.act("ann")
    assert table.up == ["Bob"]


@pytest.mark.parametrize("number", [8, 3])
def test_a_hidden_turn_still_waits_for_the_rest_of_the_block(number):
    table = in_blocks(Ann=9, Sniper=number, Bob=6, Cat=5, Guard=2)
    table.act("ann")
    table.move("cat", "edge", "go first")
    table.act("cat")
    assert table.up == ["Bob"]
