"""Rounds, rolls, groups, late joiners and the GM's skip."""

import pytest

from tests.rules.common.fights import classic, edit, fight, gather, hurt
from tests.support.commands import Add, Begin, Edit, RollInitiative, Skip, turn_move

both = pytest.mark.parametrize("system", ["classic", "shadowrun4"])


@both
def test_a_round_that_needs_no_move_waits_for_the_gms_skip(system):
    table = fight(system, Ann=9)
    hurt(table, "Ann", 10)
    assert (table.round, table.up) == (2, [])
    hurt(table, "Ann", 1)
    assert table.round == 2
    table.play("gm", Skip())
    assert (table.round, table.up) == (3, [])


def test_beginning_needs_a_gm_and_a_combatant_and_happens_once():
    gather("classic").refused("gm", Begin(), "nobody")
    gather("classic", "Ann").refused("ann", Begin(), "only a GM")
    classic(Ann=9).refused("gm", Begin(), "already begun")


def test_the_bot_rolls_the_moment_a_roll_is_due():
    table = gather("classic", manual=False, Ann="bonus 2")
    table.loaded_dice = [13, 4]
    table.begin()
    table.add("Goon")
    assert table.order == "Ann@15, Goon@4"


def test_a_roll_off_is_drawn_once():
    table = classic(**dict.fromkeys(["Imp", "Orc", "Rat", "Elf", "Bat"], 9), options="reroll")
    first = table.order
    table.act(*["gm"] * 5)
    table.play("gm", RollInitiative("Bat, Elf, Rat, Orc, Imp", total=9))
    assert table.order == first


@pytest.mark.parametrize(
    ("roll", "cause"),
    [
        (RollInitiative(faces="3"), "too few"),
        (RollInitiative(faces="3 4 5"), "too many"),
        (RollInitiative(faces="3 7"), "1 to 6"),
        (RollInitiative(faces="0 3"), "1 to 6"),
        (RollInitiative(faces="3 4", total=7), "not both"),
        (RollInitiative("Bob"), "not yours"),
    ],
)
def test_a_roll_that_cannot_be_is_refused(roll, cause):
    table = gather("classic", "Ann", "Bob", options="2d6")
    table.begin()
    table.refused("ann", roll, cause)


def test_a_total_is_taken_as_given():
    assert classic(Ann=6, options="d6!", stats={"Ann": "bonus 5"}).order == "Ann@6"


def test_a_roll_with_no_name_makes_all_that_the_caller_owes_and_no_others():
    table = gather("classic", "Ann", "Imp", "Orc")
    table.begin()
    table.refused("gm", RollInitiative(total=9), "which one")
    table.play("gm", RollInitiative())
    assert table.up == ["Ann"]
    table.refused("gm", RollInitiative(), "Still to roll: Ann")


def test_skip_rolls_what_is_owed_and_then_passes_turns():
    table = gather("classic", "Ann", "Bob")
    table.begin(Ann=30)
    table.refused("ann", Skip(), "only a GM")
    table.play("gm", Skip())
    assert table.up == ["Ann"]
    table.play("gm", Skip())
    assert table.up == ["Bob"]


@pytest.mark.parametrize(("system", "stats"), [("classic", ""), ("shadowrun4", "rea 2 int 2")])
def test_a_group_shares_one_roll_with_later_members_in_the_order_added(system, stats):
    table = gather(system)
    table.add("Orc", stats, count=2, group="Mob")
    table.add("Imp", stats, group="mob")
    table.begin(Imp=9)
    table.add("Bat", stats, group="MOB")
    assert table.order == "Orc 1@9, Orc 2@9, Imp@9, Bat@9"


def test_a_group_needs_the_same_stats_for_its_roll():
    table = gather("classic")
    table.add("Orc", "bonus 1 hp 5", count=2, group="Mob")
    table.add("Imp", "bonus 1 hp 9", group="Mob")
    table.refused("gm", Add("Bat", "bonus 2", group="Mob"), "same stats")
    table.refused("gm", Edit("Imp", "bonus 2"), "same stats")
    edit(table, "Mob", "bonus 2")
    edit(table, "Imp", "bonus 3", group="none")


def test_each_member_of_a_group_has_her_own_wounds():
    table = gather("shadowrun4")
    table.add("Orc", "rea 2 int 2", count=2, group="Mob")
    hurt(table, "Orc 1", 3)
    table.begin(Mob="5")
    assert table.order == "Orc 2@9, Orc 1@8"


@pytest.mark.parametrize(("total", "order"), [(16, "Bob@15, Cat@9"), (12, "Bob@15, Imp@12, Cat@9")])
def test_a_late_joiner_takes_only_a_turn_after_the_one_that_is_up(total, order):
    table = classic(Ann=18, Bob=15, Cat=9)
    table.act("ann")
    table.add("Imp")
    assert (table.phase, table.up) == ("acting", ["Bob"])
    table.roll(Imp=total)
    assert table.order == order


def test_during_a_jump_in_a_late_joiner_is_measured_against_the_interrupted_turn():
    table = classic(Ann=18, Bob=15)
    table.move("ann", "hold")
    table.move("ann", "interrupt")
    table.add("Imp", count=2)
    table.roll(Imp_1=16, Imp_2=14)
    assert table.order == "Ann@-, Bob@15, Imp 2@14"


def test_a_skip_is_not_suggested_for_a_late_joiners_roll():
    table = classic(Ann=9)
    table.join("bob", "Bob")
    assert "skip" not in str(table.refused("gm", RollInitiative(), "give the name"))


@both
def test_only_whoever_is_up_can_act_hold_or_declare(system):
    table = fight(system, Ann=9, Bob=8)
    for verb in ("act", "hold", "declare"):
        table.refused("bob", turn_move(verb), "waits for Ann")


def test_a_move_pings_whoever_is_newly_up_but_never_its_maker():
    table = classic(Imp=18, Orc=15, Ann=9)
    table.act("gm")
    assert table.pinged == set()
    table.act("gm")
    assert table.pinged == {"ann"}


def test_a_declaration_pings_holders_and_the_targets_owner():
    table = classic(Ann=18, Goon=15, Bob=9, Cat=5)
    table.move("ann", "hold")
    table.move("gm", "declare", target="Bob")
    assert table.pinged == {"ann", "bob"}


def test_a_later_member_shares_a_kept_roll_after_the_groups_bonus_is_edited():
    table = gather("classic")
    table.add("Orc", group="Mob")
    table.begin(Mob=9)
    edit(table, "Mob", "bonus 1")
    table.add("Imp", "bonus 1", group="Mob")
    assert table.order == "Orc@9, Imp@9"
