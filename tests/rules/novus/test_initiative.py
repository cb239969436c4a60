"""The Initiative Point, and who rolls when."""

import pytest

from tests.rules.novus.fights import declare, declaring, finish_round, resolving
from tests.support.commands import Add, Edit, RollInitiative, SetTimer, turn_move
from tests.support.table import Table


@pytest.mark.parametrize(("roll", "score"), [("3 5", 12), ("10 3 4", 21), ("10 10 10 1 2", 37), (10, 10)])
def test_it_is_2d10_plus_the_bonus_and_each_10_adds_a_die(roll, score):
    table = Table("novus")
    table.join("ann", "Bran", "initiative 4")
    table.begin()
    table.refused("ann", RollInitiative(faces="10 3"), "too few")
    table.roll(Bran=roll)
    assert table["Bran"]["score"] == score


@pytest.mark.parametrize("seed", range(4))
def test_ties_resolve_by_the_higher_bonus_then_the_roll_off_and_declare_in_reverse(seed):
    table = Table("novus", seed=seed)
    for name, bonus in (("A", 1), ("B", 1), ("Best", 5), ("Worst", -2)):
        table.add(name, f"initiative {bonus}")
    table.begin(A=9, B=9, Best=9, Worst=9)
    declares = table.order.replace("@-", "").split(", ")
    table.move("gm", "declare", "full melee", name="A, B, Best, Worst")
    assert (declares[0], declares[-1]) == ("Worst", "Best")
    assert table.order.replace("@9", "").split(", ") == declares[::-1]


def test_it_is_rolled_once():
    table = resolving()
    finish_round(table)
    assert (table.round, table.phase, table["Bran"]["score"]) == (2, "declaring", 8)


@pytest.mark.parametrize("start", [declaring, resolving])
def test_a_reroll_ends_no_turn_and_waits_for_the_next_round(start):
    table = start()
    order = table.order
    table.move("ann", "act", "reroll")
    assert (table.order, table["Bran"]["score"]) == (order, 8)
    finish_round(table)
    assert (table.phase, table.up) == ("rolling", ["Bran"])
    table.roll(Bran=30)
    assert table.order == "Orc@-, Lyra@-, Bran@-"
    finish_round(table)
    assert (table.phase, table["Bran"]["score"]) == ("declaring", 30)


def test_a_late_joiner_rolls_when_the_next_round_starts():
    table = declaring()
    table.join("cat", "Kit", "initiative 0")
    table.refused("cat", RollInitiative(), "no initiative roll")
    table.refused("cat", turn_move("declare", words="full melee"), "next round")
    finish_round(table)
    assert (table.phase, table.up) == ("rolling", ["Kit"])


def test_a_group_shares_its_roll_with_late_members_and_rerolls_as_one():
    table = Table("novus")
    table.add("Orc", "initiative 2", count=2, group="Band")
    table.refused("gm", Add("Chief", "initiative 3", group="Band"), "same stats")
    table.begin(Band="4 5")
    table.add("Orc", "initiative 2", group="Band")
    finish_round(table)
    table.move("gm", "declare", "full melee", name="Band")
    assert table.order == "Orc 1@11, Orc 2@11, Orc 3@11"
    table.move("gm", "act", "reroll", name="Orc 2")
    finish_round(table)
    assert table.up == ["Orc 1", "Orc 2", "Orc 3"]


def test_a_corrected_score_moves_her_in_each_pass_and_lasts():
    table = resolving("snap move, full melee", "snap move, full melee", "snap move")
    table.play("gm", Edit("Bran", score=25))
    assert table.order == "Lyra@20, Bran@25, Orc@15, Bran@25, Orc@15"
    finish_round(table)
    assert table.order == "Orc@-, Lyra@-, Bran@-"


def test_back_in_she_keeps_her_point_and_the_passes_still_to_come():
    table = resolving("half move", "snap move, full melee", "snap move, full cast")
    table.play("gm", Edit("Orc", out=True))
    table.act("bob")
    table.play("gm", Edit("Orc", out=False))
    assert table.order == "Lyra@20, Orc@15, Bran@8"


def test_a_timer_is_up_after_the_declarations_and_before_any_pass():
    table = resolving()
    table.play("gm", SetTimer("Trap"))
    finish_round(table)
    assert table.up == ["Bran"]
    declare(table, "snap move")
    assert table.order == "Trap@-, Bran@8, Orc@15"
    table.act("gm")
    assert table.up == ["Bran"]
