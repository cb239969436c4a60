"""Timers in the countdown."""

import pytest

from tests.rules.common.fights import gather, hurt, shadowrun
from tests.support.commands import SetTimer, turn_move


def test_a_timer_is_10_below_her_turn_loses_ties_and_waits_for_the_gm():
    table = shadowrun(Ann=17, Goon=14)
    table.play("ann", SetTimer("Grenade"))
    assert table.order == "Ann@17, Goon@14, Ann@7, Grenade@7, Goon@4"
    table.act("ann", "gm", "ann")
    assert (table.up, table.pinged) == (["Grenade"], {"gm"})
    table.refused("ann", turn_move("act", "Grenade"), "not yours")
    table.act("gm")
    assert table.order == "Goon@4"


def test_a_timer_needs_its_setter_to_be_up_and_only_a_gm_gives_at():
    table = shadowrun(Ann=17, Bob=14)
    table.refused("bob", SetTimer("Grenade"), "only a GM")
    table.refused("ann", SetTimer("Grenade", at=3), "only a GM")


def test_a_timer_takes_no_wounds():
    table = shadowrun(Ann=17)
    table.play("ann", SetTimer("Grenade"))
    hurt(table, "Ann", 6)
    assert table.order == "Ann@15, Grenade@7, Ann@5"


@pytest.mark.parametrize(
    ("user", "cut_in", "at"),
    [("gm", None, 15), ("ann", turn_move("interrupt"), 15), ("ann", turn_move("edge", words="go first"), 8)],
)
def test_a_timer_out_of_turn_is_10_below_the_count_or_her_score_before_going_first(user, cut_in, at):
    table = shadowrun(Ann=28, Bob=25)
    table.move("ann", "hold")
    if cut_in:
        table.play("ann", cut_in)
    table.play(user, SetTimer("Grenade"))
    assert f"Grenade@{at}" in table.order.split(", ")


def test_set_at_17_three_ticks_are_at_7_first_in_the_next_round_and_at_7():
    table = shadowrun(Ann=17)
    table.play("ann", SetTimer("Charge", 3))
    table.act("ann", "ann")
    assert "Charge ticks" in table.said
    table.roll(Ann=9)
    assert ("Charge ticks" in table.said, table.order) == (True, "Ann@9, Charge@7")


def test_the_order_lists_every_tick_and_one_at_0_comes_last():
    table = shadowrun(Ann=1)
    table.play("ann", SetTimer("Fuse", 5))
    table.play("gm", SetTimer("Bomb", at=0))
    assert table.order == "Ann@1, Bomb@0"
    table = shadowrun(Ann=30)
    table.play("ann", SetTimer("Fuse", 5))
    assert table.order == "Ann@30, Ann@20, Fuse@20, Ann@10, Fuse@10, Fuse@0"


def test_a_timer_below_0_ticks_once_first_in_each_round():
    table = shadowrun(Ann=9)
    table.play("ann", SetTimer("Fuse", 2))
    table.act("ann")
    table.roll(Ann=9)
    assert table.order == "Ann@9"
    table.act("ann")
    table.roll(Ann=9)
    assert table.order == "Fuse@-, Ann@9"


@pytest.mark.parametrize(("at", "order"), [(None, "Bomb@-, Ann@9"), (4, "Ann@9, Bomb@4")])
def test_a_timer_set_before_round_1_without_at_counts_as_below_0(at, order):
    early, surprise = gather("shadowrun4", "Ann"), shadowrun(Ann=25, surprise=True)
    for table in (early, surprise):
        table.play("gm", SetTimer("Bomb", at=at))
    early.begin(Ann=9)
    surprise.act("ann")
    surprise.roll(Ann=9)
    assert early.order == surprise.order == order


def test_a_holder_can_jump_in_before_a_timer_goes_off():
    table = shadowrun(Ann=9)
    table.play("gm", SetTimer("Bomb", at=3))
    table.move("ann", "hold")
    table.move("ann", "interrupt")
    assert table.order == "Ann@-, Bomb@3"
    table.act("ann", "gm")
    assert table.round == 2
