"""Holding, jumping in, and borrowing a turn."""

import pytest

from tests.rules.common.fights import edit, facts, hurt, shadowrun
from tests.support.commands import Remove, RollDice, SetTimer, turn_move

HOLD, JUMP, DICE, DECLARE = turn_move("hold"), turn_move("interrupt"), RollDice("6"), turn_move("declare")
DEFEND = turn_move("interrupt", words="full defense")


def test_a_hold_costs_10_at_once_and_using_it_is_free():
    table = shadowrun(Ann=20, Goon=16)
    table.play("ann", HOLD)
    assert facts(table, "Ann", "score", "holding") == (10, True)
    table.play("ann", JUMP)
    assert table.order == "Ann@-, Goon@16, Ann@10, Goon@6"
    table.refused("ann", HOLD, "can't be held")
    table.act("ann")
    assert (table.order, table["Ann"]["holding"]) == ("Goon@16, Ann@10, Goon@6", False)


def test_a_hold_outlives_0_and_the_round_until_her_next_turn():
    table = shadowrun(Ann=9, Goon=8)
    table.play("ann", HOLD)
    table.act("gm")
    table.refused("ann", JUMP, "nobody is up")
    table.roll(Goon=9, Ann=8)
    assert table["Ann"]["holding"]
    table.act("gm")
    assert not table["Ann"]["holding"]


def test_a_hold_that_would_be_lost_at_once_is_refused():
    table = shadowrun(Ann=29, Goon=15)
    table.refused("ann", HOLD, "still be the highest")
    table.act("ann")
    table.play("ann", HOLD)


@pytest.mark.parametrize(("ticks", "allowed"), [(1, True), (2, False)])
def test_a_timer_between_her_turns_makes_room_for_a_hold_only_if_it_comes_up(ticks, allowed):
    table = shadowrun(Ann=19)
    table.play("gm", SetTimer("Bomb", ticks, at=12))
    (table.play if allowed else table.refused)("ann", HOLD)


def test_a_hold_has_no_number():
    shadowrun(Ann=9, Goon=8).refused("ann", turn_move("hold", words="3"), "plain /hold")


@pytest.mark.parametrize(
    ("commands", "has_rolled"),
    [([DECLARE], False), ([DICE], False), ([DICE, DECLARE], False), ([DECLARE, DICE], True)],
)
def test_only_a_roll_after_declaring_bars_a_hold_and_a_plain_jump_in(commands, has_rolled):
    for user, move in (("ann", HOLD), ("bob", JUMP)):
        table = shadowrun(Bob=10, Ann=9, Goon=8)
        table.play("bob", HOLD)
        for command in commands:
            table.play("ann", command)
        (table.refused if has_rolled else table.play)(user, move)


def test_someone_elses_roll_does_not_count():
    table = shadowrun(Ann=9, Goon=8)
    table.play("ann", DECLARE)
    table.play("gm", DICE)
    table.play("gm", RollDice("6", name="Goon"))
    table.play("ann", HOLD)


def test_a_late_jump_in_is_offered_both_ways_of_edge():
    table = shadowrun(Ann=9, Goon=8)
    table.play("ann", HOLD)
    table.play("gm", DECLARE)
    table.play("gm", RollDice("6", secret=True))
    offers = table.refused("ann", JUMP, "already rolled").instead
    assert [(offer.command, offer.values[1]) for offer in offers] == [("edge", "jump in"), ("edge", "test")]


def nested():
    table = shadowrun(Ann=10, Bob=9, Goon=8, Cat=7)
    for user, move in (("ann", HOLD), ("bob", HOLD), ("ann", JUMP), ("bob", JUMP)):
        table.play(user, move)
    return table


def test_jump_ins_nest():
    table = nested()
    assert table.order == "Bob@-, Ann@-, Goon@8, Cat@7"
    table.act("bob", "ann")
    assert table.order == "Goon@8, Cat@7"


@pytest.mark.parametrize(
    ("name", "order"),
    [("Bob", "Ann@-, Goon@8, Cat@7"), ("Ann", "Bob@-, Goon@8, Cat@7"), ("Goon", "Bob@-, Ann@-, Cat@7")],
)
def test_going_out_or_leaving_takes_only_her_own_turn_from_the_nest(name, order):
    knocked_out, removed = nested(), nested()
    hurt(knocked_out, name, 10)
    removed.play("gm", Remove(name))
    assert knocked_out.order == removed.order == order


def test_the_interrupted_turn_remembers_that_its_dice_were_rolled():
    table = shadowrun(Ann=10, Bob=9, Goon=8)
    for user, command in (("ann", HOLD), ("bob", HOLD), ("gm", DECLARE), ("gm", DICE)):
        table.play(user, command)
    table.move("ann", "edge", "jump in")
    table.act("ann")
    table.refused("bob", JUMP, "already rolled")


def test_going_out_ends_a_hold():
    table = shadowrun(Ann=9, Goon=8)
    table.play("ann", HOLD)
    edit(table, "Ann", out=True)
    assert not table["Ann"]["holding"]


@pytest.mark.parametrize("move", [DEFEND, JUMP, turn_move("interrupt", words="other")])
def test_an_interrupt_action_takes_10_from_a_turn_to_come(move):
    table = shadowrun(Goon=16, Ann=13)
    table.play("ann", move)
    assert (table.order, table["Ann"]["debt"]) == ("Goon@16, Goon@6, Ann@3", 0)


def test_debts_add_up_and_none_outlives_the_next_roll():
    table = shadowrun(Ann=9, Goon=8)
    table.act("ann")
    table.play("ann", DEFEND)
    table.play("ann", DEFEND)
    assert facts(table, "Ann", "score", "debt") == (-1, 20)
    table.act("gm")
    table.roll(Ann=12, Goon=8)
    assert (facts(table, "Ann", "score", "debt"), table.order) == ((-8, 0), "Goon@8")


def test_an_interrupt_action_borrows_her_own_turn_if_it_has_not_begun():
    table = shadowrun(Ann=9, Goon=8)
    table.play("ann", DEFEND)
    assert (table.order, table["Ann"]["debt"]) == ("Goon@8", 0)


@pytest.mark.parametrize(("total", "order", "debt"), [(9, "Ann@9, Goon@8", 10), (19, "Ann@9, Goon@8", 0)])
def test_a_turn_that_has_begun_is_never_the_one_borrowed(total, order, debt):
    table = shadowrun(Ann=total, Goon=8)
    table.play("ann", DECLARE)
    table.play("ann", DEFEND)
    assert (table.order, table["Ann"]["debt"]) == (order, debt)


def test_an_interrupt_action_leaves_a_hold_in_place():
    table = shadowrun(Ann=19, Goon=15)
    table.play("ann", HOLD)
    table.play("ann", DEFEND)
    assert (facts(table, "Ann", "score", "holding"), table.up) == ((-1, True), ["Goon"])


def test_among_several_names_a_jump_in_does_not_revive_a_turn_just_borrowed():
    table = shadowrun(Orc_1=10, Orc_2=9, Ann=8)
    table.play("gm", HOLD)
    table.play("gm", turn_move("interrupt", "Orc"))
    assert table.order == "Orc 1@-, Ann@8"


def test_several_holders_on_full_defense_all_keep_their_holds():
    table = shadowrun(Orc_1=19, Orc_2=18, Ann=10)
    table.play("gm", turn_move("hold", "Orc"))
    table.play("gm", turn_move("interrupt", "Orc", "full defense"))
    assert [facts(table, orc, "score", "holding") for orc in ("Orc 1", "Orc 2")] == [(-1, True), (-2, True)]
