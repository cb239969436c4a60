"""Hit points, going out and coming back, effects, and timers that count rounds."""

import pytest

from tests.rules.common.fights import classic, facts, fight, gather, heal, hurt, shadowrun
from tests.support.commands import AddEffect, Damage, Edit, Remove, RemoveEffect, SetTimer, Skip, turn_move


def test_0_hp_is_out_healing_above_0_is_back_in_and_it_stops_at_the_maximum():
    table = gather("classic", "Ann")
    hurt(table, "Ann", 13)
    heal(table, "Ann", 3)
    assert facts(table, "Ann", "hp", "out") == (0, True)
    heal(table, "Ann", 99)
    assert facts(table, "Ann", "hp", "out") == (10, False)


def test_with_no_hp_damage_puts_nobody_out():
    table = gather("classic", Ann="")
    hurt(table, "Ann", 999)
    assert facts(table, "Ann", "hp", "out") == (None, False)


@pytest.mark.parametrize(
    ("command", "cause"),
    [(Damage("Goon", 1), "not yours"), (Damage("Ann", 0), "1 to 999"), (Damage("Ann", 1, "stun"), "hits")],
)
def test_damage_needs_its_owner_an_amount_and_a_known_kind(command, cause):
    gather("classic", "Ann", "Goon").refused("ann", command, cause)


@pytest.mark.parametrize(("acts", "order"), [([], "Ann@18, Bob@15, Cat@9"), (["ann"], "Cat@9")])
def test_back_in_she_takes_only_a_turn_that_is_still_to_come(acts, order):
    table = classic(Ann=18, Bob=15, Cat=9)
    hurt(table, "Bob", 10)
    table.refused("bob", turn_move("act"), "is out")
    table.act(*acts)
    heal(table, "Bob", 1)
    assert (table.order, table["Bob"]["score"]) == (order, 15)


def test_back_in_she_does_not_repeat_a_turn():
    table = classic(Ann=18, Bob=15)
    table.act("ann")
    hurt(table, "Ann", 10)
    heal(table, "Ann", 1)
    assert table.order == "Bob@15"


def test_whoever_is_out_makes_no_roll_and_comes_back_as_a_late_joiner():
    table = gather("classic", "Ann", "Bob")
    hurt(table, "Bob", 10)
    table.begin(Ann=18)
    assert (table.order, table["Bob"]["score"]) == ("Ann@18", None)
    heal(table, "Bob", 1)
    table.roll(Bob=4)
    assert table.order == "Ann@18, Bob@4"


@pytest.mark.parametrize("early", [True, False])
def test_an_effect_ends_with_its_nth_round_counting_from_round_1(early):
    table = gather("classic", "Ann") if early else classic(Ann=9)
    table.play("ann", AddEffect("Ann", "Blessed", rounds=2))
    if early:
        table.begin(Ann=9)
    table.act("ann")
    assert table["Ann"]["effects"] == ["Blessed"]
    table.act("ann")
    assert table["Ann"]["effects"] == []


def test_the_surprise_round_counts_only_for_an_effect_given_in_it():
    table = gather("shadowrun4", "Ann")
    table.play("ann", AddEffect("Ann", "Early", rounds=1))
    table.begin(True, Ann=2)
    table.play("ann", AddEffect("Ann", "Late", rounds=1))
    table.act("ann")
    assert table["Ann"]["effects"] == ["Early"]


@pytest.mark.parametrize("system", ["classic", "shadowrun4"])
def test_for_effects_a_hold_finishes_no_turn_and_a_jump_in_does(system):
    table = fight(system, Ann=9, Goon=8)
    table.play("ann", AddEffect("Ann", "Blind", turns=1))
    table.move("ann", "hold")
    table.move("ann", "interrupt")
    assert table["Ann"]["effects"] == ["Blind"]
    table.act("ann")
    assert table["Ann"]["effects"] == []


def test_a_skipped_turn_counts_for_effects_but_a_free_or_interrupt_action_does_not():
    table = shadowrun(Ann=29)
    table.play("ann", AddEffect("Ann", "Blind", turns=1))
    table.move("ann", "act", "free")
    table.move("ann", "interrupt")
    assert table["Ann"]["effects"] == ["Blind"]
    table.play("gm", Skip())
    assert table["Ann"]["effects"] == []


def test_an_effect_with_no_end_lasts_until_it_is_removed():
    table = classic(Ann=9)
    table.play("ann", AddEffect("Ann", "Prone", rounds=1))
    table.play("ann", AddEffect("Ann", "Prone"))
    table.act("ann", "ann")
    table.refused("ann", RemoveEffect("Ann", "Blind"), "There is Prone")
    table.play("ann", RemoveEffect("Ann", "prone"))
    assert table["Ann"]["effects"] == []


def test_a_timer_set_in_round_2_with_3_ticks_is_up_first_in_round_5():
    table = classic(Ann=9)
    table.act("ann")
    table.play("ann", SetTimer("Bomb", 3))
    table.act("ann", "ann", "ann")
    assert (table.round, table.order, table.pinged) == (5, "Bomb@-, Ann@9", {"gm"})
    table.act("gm")
    assert table.order == "Ann@9"


def test_a_timer_is_up_after_the_rolls():
    table = gather("classic", "Ann")
    table.play("gm", SetTimer("Bomb"))
    table.begin()
    assert table.up == ["Ann"]
    table.roll(Ann=9)
    assert table.up == ["Bomb"]


def test_a_timers_setter_can_only_remove_it():
    table = classic(Ann=9, Bob=5)
    table.play("ann", SetTimer("Bomb"))
    table.act("ann", "bob")
    for command in (turn_move("act", "Bomb"), Edit("Bomb", rename="Dud")):
        table.refused("ann", command, "not yours")
    table.refused("bob", Remove("Bomb"), "not yours")
    table.play("ann", Remove("Bomb"))
    assert table.up == ["Ann"]
