"""One turn each."""

import pytest

from rules.model.refusal import Refusal
from tests.rules.common.fights import classic, edit, gather
from tests.support.commands import Begin, Join, SetTimer, turn_move
from tests.support.table import Table


@pytest.mark.parametrize(
    ("options", "stats", "faces", "score"),
    [("", "", "20", 20), ("", "bonus -3", "1", -2), ("2d6", "bonus 2", "3 4", 9), ("Reroll, 2d20kh1", "", "3 17", 17)],
)
def test_the_roll_is_the_options_dice_and_the_bonus(options, stats, faces, score):
    table = gather("classic", options=options, Ann=stats)
    table.begin(Ann=faces)
    assert table.order == f"Ann@{score}"


def test_an_unknown_option_is_refused_with_those_that_work():
    with pytest.raises(Refusal, match="reroll, health, and dice"):
        Table("classic", "keep")


def test_highest_first_and_ties_go_to_the_higher_bonus():
    assert classic(Ann=12, Bob=12, Cat=13, stats={"Bob": "bonus 1"}).order == "Cat@13, Bob@12, Ann@12"


@pytest.mark.parametrize(("options", "phase", "order"), [("", "acting", "Ann@15, Bob@9"), ("reroll", "rolling", "")])
def test_the_order_is_kept_unless_the_option_says_reroll(options, phase, order):
    table = classic(Ann=15, Bob=9, options=options)
    table.act("ann", "bob")
    assert (table.round, table.phase, table.order) == (2, phase, order)


def test_hold_until_moves_only_this_turn_ahead_of_others_there():
    table = classic(Ann=18, Bob=15, Cat=9, Goon=5, stats={"Ann": "bonus 3", "Cat": "bonus 5"})
    table.move("ann", "hold", "9")
    table.move("bob", "hold", "9")
    assert (table.order, table["Ann"]["holding"]) == ("Bob@9, Ann@9, Cat@9, Goon@5", False)
    table.act("bob", "ann", "cat", "gm")
    assert table.order == "Ann@18, Bob@15, Cat@9, Goon@5"


@pytest.mark.parametrize(("until", "cause"), [("15", "lower"), ("16", "lower"), ("soon", "whole number")])
def test_hold_until_needs_a_lower_number(until, cause):
    classic(Ann=15, Bob=9).refused("ann", turn_move("hold", words=until), cause)


def test_a_held_turn_jumps_in_and_the_interrupted_turn_goes_on():
    table = classic(Ann=18, Bob=15, Goon=5)
    table.move("ann", "hold")
    table.move("bob", "hold")
    assert table.order == "Goon@5"
    table.move("ann", "interrupt")
    table.refused("ann", turn_move("hold"), "can't be held")
    table.move("bob", "interrupt")
    assert table.order == "Bob@-, Ann@-, Goon@5"
    table.act("bob", "ann")
    table.refused("ann", turn_move("interrupt"), "holds no turn")
    assert table.up == ["Goon"]


def test_held_turns_come_up_last_lowest_first_and_cannot_be_held_again():
    table = classic(Ann=18, Bob=15, Goon=5)
    table.move("ann", "hold")
    table.move("bob", "hold")
    table.act("gm")
    assert table.order == "Bob@15"
    table.refused("bob", turn_move("hold"), "can't be held again")
    table.refused("bob", turn_move("hold", words="3"), "can't be held again")
    table.act("bob")
    assert (table.round, table.order) == (1, "Ann@18")
    table.act("ann")
    assert (table.round, table["Ann"]["holding"]) == (2, False)


def test_the_gms_score_moves_a_held_turn_in_the_last_call():
    table = classic(Ann=18, Bob=15, Goon=5)
    table.move("ann", "hold")
    table.move("bob", "hold")
    edit(table, "Ann", score=7)
    table.act("gm")
    assert table.order == "Ann@7"


def test_a_holder_who_goes_out_is_not_called():
    table = classic(Ann=18, Goon=5)
    table.move("ann", "hold")
    edit(table, "Ann", out=True)
    table.act("gm")
    assert table.round == 2


@pytest.mark.parametrize(
    ("user", "command", "instead"),
    [
        ("ann", turn_move("edge", words="go first"), "/act"),
        ("ann", turn_move("act", words="free"), "note"),
        ("ann", turn_move("interrupt", words="full defense"), "jump in"),
        ("ann", Join("Ember", "", "Ann"), "leave master out"),
        ("gm", SetTimer("Bomb", at=3), "use ticks"),
    ],
)
def test_what_the_system_has_no_use_for_is_refused_with_what_to_use(user, command, instead):
    classic(Ann=9).refused(user, command, instead)


def test_there_is_no_surprise_round():
    gather("classic", "Ann").refused("gm", Begin(surprise=True), "without it")
