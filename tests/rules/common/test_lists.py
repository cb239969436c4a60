"""A list applies to all or to none, and a group's move says whom it left out."""

import re

import pytest

from tests.rules.common.fights import classic, gather, hurt
from tests.support.commands import (
    AddEffect,
    Attack,
    ClearQueue,
    Damage,
    Edit,
    Heal,
    Remove,
    RemoveEffect,
    RollInitiative,
    queue_move,
    turn_move,
)
from tests.support.table import Table


def goons(**totals):
    table = gather("classic", "Ann")
    table.add("Goon", "hp 10", count=3)
    table.begin(**totals)
    return table


@pytest.mark.parametrize(
    "command",
    [
        AddEffect("Ann, Bob", "Bless"), RemoveEffect("Ann, Bob", "Bless"), Damage("Ann, Bob", 1), Heal("Ann, Bob", 1),
        Edit("Ann, Bob", "hp 5"), Remove("Ann, Bob"), turn_move("act", "Ann, Bob"), queue_move("act", "Ann, Bob"),
        ClearQueue("Ann, Bob"), RollInitiative("Ann, Bob"),
    ],
    ids=lambda command: command.key,
)  # fmt: skip
def test_a_list_with_anothers_combatant_is_refused_by_that_name(command):
    classic(Orc=10, Ann=9, Bob=8).refused("ann", command, "Bob is not yours")


@pytest.mark.parametrize(
    "command",
    [
        Heal("Ann, Bob", 1),
        RemoveEffect("Ann, Bob", "Bless"),
        turn_move("act", "Ann, Bob"),
        turn_move("hold", "Ann, Bob"),
    ],
    ids=lambda command: command.key,
)
def test_a_list_with_one_who_cannot_is_refused_by_that_name(command):
    table = classic(Ann=9, Orc=8, Bob=7)
    hurt(table, "Ann", 1)
    table.play("gm", AddEffect("Ann", "Bless"))
    table.refused("gm", command, "Bob")


def test_a_list_of_rolls_with_one_that_is_not_owed_is_refused():
    table = gather("classic", "Ann", "Bob")
    table.begin(Bob=5)
    table.refused("gm", RollInitiative("Ann, Bob"), "Bob owes no")


def test_a_groups_act_says_whom_it_left_out():
    table = goons(Goon_1=9, Goon_2=8, Ann=7, Goon_3=6)
    table.move("gm", "act", name="Goon")
    assert (table.up, "Left out: Goon 3" in table.told("gm")) == (["Ann"], True)


def test_a_groups_act_plays_a_members_queued_move_in_its_turn():
    table = goons(Goon_1=9, Goon_2=8, Goon_3=7, Ann=6)
    table.play("gm", queue_move("hold", "Goon 2", note="ducks"))
    table.move("gm", "act", name="Goon")
    assert table.said == "Goon 1 acts. Goon 2 holds. ducks Goon 3 acts."


def test_a_member_whose_queued_move_is_dropped_is_not_left_behind_in_silence():
    table = goons(Goon_1=9, Goon_2=8, Goon_3=7, Ann=6)
    table.play("gm", queue_move("act", "Goon 2"))
    hurt(table, "Goon 2", 1)
    table.move("gm", "act", name="Goon")
    assert (table.up, "Goon 2 has a queued move dropped" in table.said) == (["Goon 2"], True)
    assert "Left out: Goon 3" in table.told("gm")


@pytest.mark.parametrize("names", ["Goon 1, 2", "Goon 1 and 2", "goon 1, Goon 2", "Goon 1 to Goon 2"])
def test_a_list_is_read_as_the_bot_writes_it(names):
    table = goons(Goon=9, Ann=6)
    hurt(table, names, 4)
    assert [table[f"Goon {number}"]["hp"] for number in (1, 2, 3)] == [6, 6, 10]


@pytest.mark.parametrize("command", [turn_move("hold", "Goon"), Attack("Goon", "Ann", dice="+5", damage="1")])
def test_a_groups_hold_or_attack_plays_a_members_queued_move_too(command):
    table = goons(Goon_1=9, Goon_2=8, Goon_3=7, Ann=6)
    table.play("gm", queue_move("act", "Goon 2", note="flees"))
    table.play("gm", command)
    assert re.findall(r"Goon (\d) (acts\. flees|holds|attacks)", table.said) == [
        ("1", f"{command.key}s"),
        ("2", "acts. flees"),
        ("3", f"{command.key}s"),
    ]
    assert not any(who.queued for who in table.game().fight.combatants)


def test_a_list_can_hold_names_that_have_commas():
    table = Table("classic")
    table.add("Werewolf, Wolf Form", "hp 9", count=3)
    table.add("Orc", "hp 9")
    table.play("gm", Damage("Werewolf, Wolf Form 1, Orc, werewolf,wolf form 3", 1))
    assert [who.damage for who in table.game().fight.combatants] == [1, 0, 1, 1]
