"""Initiative, surprise and legendary actions in D&D."""

import pytest

from rules.moves.attack import Attack
from tests.rules.common.fights import facts
from tests.rules.d20.fights import attack, dnd, give
from tests.support.commands import turn_move
from tests.support.table import Table


@pytest.mark.parametrize(
    ("options", "stats", "faces", "score"),
    [
        ("", "dex 15", "10", 12),
        ("", "dex 9", "10", 9),
        ("", "dex 15 bonus 7", "10", 17),
        ("", "advantage", "4 16", 16),
        ("", "surprised", "4 16", 4),
        ("", "surprised advantage", "7", 7),
        ("2014", "surprised", "7", 7),
    ],
)
def test_the_roll(options, stats, faces, score):
    assert dnd(Orc=30, Ann=faces, stats={"Ann": stats}, options=options)["Ann"]["score"] == score


def test_the_order_is_kept_and_ties_go_to_the_higher_bonus():
    table = dnd(Ann=12, Orc=12, stats={"Ann": "dex 12"})
    table.act("ann", "gm")
    assert (table.round, table.order) == (2, "Ann@12, Orc@12")


def test_in_2014_surprise_costs_the_first_turn_and_any_reaction_before_it():
    table = dnd(Imp=20, Ann=15, Orc=10, stats={"Ann": "surprised"}, options="2014")
    table.refused("ann", turn_move("interrupt"), "surprised")
    table.act("gm")
    assert table.up == ["Orc"]
    table.move("ann", "interrupt")
    table.act("gm", "gm")
    assert (table.round, table.up) == (2, ["Ann"])


def test_legendary_uses_each_allow_an_attack_and_return_with_her_turn():
    table = dnd(Ann=20, Dragon=10, stats={"Dragon": "legendary 2"})
    legendary = turn_move("interrupt", "Dragon", "legendary")
    table.play("gm", legendary)
    assert table.said == "Dragon takes a legendary action."
    attack(table, "gm", "Ann", name="Dragon", total=15)
    table.play("gm", legendary)
    table.refused("gm", legendary, "no legendary use left")
    assert (table.up, table["Ann"]["hp"], facts(table, "Dragon", "legendary", "reaction")) == (["Ann"], 16, (0, True))
    table.act("ann")
    table.refused("gm", legendary, "another's turn")
    table.act("gm")
    table.play("gm", Attack("Dragon", "Ann", damage="1"))
    assert facts(table, "Dragon", "legendary", "reaction") == (2, False)


@pytest.mark.parametrize(
    ("options", "label", "faces", "score"),
    [
        ("", "Invisible", "4 16", 16),
        ("", "Stunned", "4 16", 4),
        ("", "Exhaustion 2", "9", 5),
        ("2014", "Invisible", "9", 9),
    ],
)
def test_conditions_on_the_roll(options, label, faces, score):
    table = Table("dnd5e", options)
    table.join("ann", "Ann")
    give(table, "Ann", label)
    table.begin(Ann=faces)
    assert table["Ann"]["score"] == score
