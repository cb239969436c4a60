"""The uses of Edge."""

import pytest

from tests.rules.common.fights import edit, facts, gather, heal, hurt, shadowrun
from tests.support.commands import Attack, RollDice, RollInitiative, SetTimer, turn_move


def spend(table, use, user="ann", **options):
    table.move(user, "edge", use, **options)


def holding(**others):
    table = shadowrun(Ann=10, Goon=8, **others)
    table.move("ann", "hold")
    return table


@pytest.mark.parametrize("use", ["jump in", "go first", "extra turn", "extra die", "other"])
def test_each_use_costs_a_point_and_is_refused_at_0(use):
    rich, poor = holding(), holding(stats={"Ann": "rea 5 int 4 edge 3 edge left 0"})
    spend(rich, use)
    assert rich["Ann"]["edge"] == 2
    poor.refused("ann", turn_move("edge", words=use), "no Edge left")


@pytest.mark.parametrize(("faces", "up"), [("5 6 1", "Ann"), ("6 4 4", "Goon")])
def test_a_test_rolls_the_rating_needs_2_hits_and_is_free(faces, up):
    table = holding(stats={"Ann": "rea 5 int 4 edge 3 edge left 1"})
    spend(table, "test", faces=faces)
    assert (table.up, facts(table, "Ann", "edge", "holding")) == ([up], (1, up == "Goon"))


def test_each_holder_has_one_test_per_interrupted_turn_and_may_still_pay():
    table = holding(Bob=9, Cat=7)
    table.move("bob", "hold")
    spend(table, "test", faces="1 1 1")
    table.refused("ann", turn_move("edge", words="test"), "already tested")
    spend(table, "test", "bob", faces="1 1 1")
    table.act("gm")
    spend(table, "test", faces="1 1 1")
    spend(table, "jump in")
    assert table.order == "Ann@-, Cat@7"


@pytest.mark.parametrize("use", ["jump in", "test"])
def test_edge_jumps_in_only_with_a_hold(use):
    shadowrun(Goon=9, Ann=8).refused("ann", turn_move("edge", words=use), "holds no turn")


def test_an_extra_die_makes_every_6_explode_for_one_roll():
    table = gather("shadowrun4", Ann="rea 1 int 1 edge 3")
    spend(table, "extra die")
    table.refused("ann", turn_move("edge", words="extra die"), "already")
    table.begin()
    table.refused("ann", RollInitiative(faces="6 1"), "too few")
    table.roll(Ann="6 1 6 1")
    assert table["Ann"]["score"] == 16
    table.act("ann", "ann")
    table.roll(Ann="6")
    assert table["Ann"]["score"] == 8


def test_an_extra_turn_is_at_1_whatever_her_score_and_comes_once_a_round():
    table = shadowrun(Goon=8, Ann=2)
    hurt(table, "Ann", 9)
    spend(table, "extra turn")
    table.refused("ann", turn_move("edge", words="extra turn"), "already")
    table.act("gm")
    assert table.order == "Ann@1"
    table.act("ann")
    table.roll(Goon=8, Ann=5)
    spend(table, "extra turn")
    assert table.order == "Goon@8, Ann@2, Ann@1"


@pytest.mark.parametrize("verb", ["act", "hold"])
def test_using_or_holding_an_extra_turn_costs_no_further_10(verb):
    table = shadowrun(Ann=9, Goon=1, stats={"Goon": "rea 1 int 1"})
    spend(table, "extra turn")
    table.act("ann")
    table.move("ann", verb)
    assert (table.order, facts(table, "Ann", "score", "holding")) == ("Goon@1", (-1, verb == "hold"))


def test_only_a_worse_modifier_takes_the_extra_turn_away_and_nothing_returns_it():
    table = shadowrun(Ann=9, Goon=8)
    table.act("ann")
    spend(table, "extra turn")
    hurt(table, "Ann", 2)
    assert table.order == "Goon@8, Ann@1"
    hurt(table, "Ann", 1)
    heal(table, "Ann", 3)
    assert (table.order, table["Ann"]["edge"]) == ("Goon@8", 2)


def test_only_going_out_takes_away_an_extra_turn_that_has_begun():
    table = shadowrun(Ann=9, Goon=1, stats={"Goon": "rea 1 int 1"})
    spend(table, "extra turn")
    table.act("ann")
    table.move("ann", "declare")
    hurt(table, "Ann", 3)
    assert table.order == "Ann@1, Goon@1"
    hurt(table, "Ann", 7)
    heal(table, "Ann", 7)
    assert table.order == "Goon@1"


def test_an_extra_turn_needs_some_character_with_a_turn_left():
    table = shadowrun(Ann=9)
    table.play("gm", SetTimer("Bomb", at=3))
    table.act("ann")
    table.refused("ann", turn_move("edge", words="extra turn"), "No combatant has a turn left")


@pytest.mark.parametrize(("total", "order"), [(5, "Goon@8, Ann@1"), (0, "Goon@8")])
def test_an_interrupt_action_uses_up_the_extra_turn_if_that_is_all_she_has(total, order):
    table = shadowrun(Goon=8, Ann=total)
    spend(table, "extra turn")
    table.move("ann", "interrupt")
    assert (table.order, table["Ann"]["debt"]) == (order, 0)


def test_go_first_cuts_into_a_rolled_turn_and_is_paid_once():
    table = shadowrun(Goon=16, Ann=12)
    table.move("gm", "declare")
    table.play("gm", RollDice("6"))
    spend(table, "go first")
    assert table.order == "Ann@-, Goon@16, Goon@6, Ann@2"
    table.refused("ann", turn_move("hold"), "can't be held")
    table.act("ann")
    assert table.order == "Goon@16, Goon@6, Ann@2"


def test_go_first_is_her_next_turn_with_a_free_action_and_an_end_to_her_hold():
    table = holding()
    table.move("ann", "act", "free")
    spend(table, "go first")
    assert facts(table, "Ann", "free", "holding", "debt") == (True, False, 10)


def test_go_first_needs_anothers_turn():
    table = shadowrun(Ann=9, Goon=8)
    table.refused("ann", turn_move("edge", words="go first"), "someone else's turn")
    gather("shadowrun4", "Ann").refused("ann", turn_move("edge", words="go first"), "not begun")


def test_go_first_nests_with_jump_ins_even_over_her_own_turn():
    table = holding(Bob=9)
    table.move("ann", "interrupt")
    spend(table, "go first", "bob")
    assert (table.order, table["Bob"]["debt"]) == ("Bob@-, Ann@-, Bob@9, Goon@8", 10)
    table.act("bob", "ann")
    assert table.order == "Bob@9, Goon@8"


def test_edge_left_is_corrected_by_an_edit_and_stays_within_the_rating():
    table = shadowrun(Ann=9)
    spend(table, "other")
    edit(table, "Ann", "edge left 3")
    assert table["Ann"]["edge"] == 3


def test_no_extra_turn_is_sold_while_only_an_answer_keeps_the_round_open():
    table = shadowrun(Ann=9, Goon=8)
    table.act("ann")
    table.play("gm", Attack(target="Ann", damage="5P", total=2, end=True))
    table.refused("ann", turn_move("edge", words="extra turn"), "No combatant has a turn left")
