"""Effects that last for rounds, and conditions as labels."""

import pytest

from tests.rules.common.fights import edit
from tests.rules.d20.fights import attack, both, fight, give
from tests.support.commands import AddEffect, Remove, SetPace
from tests.support.table import Table


@both
def test_rounds_end_at_the_same_place_in_the_order_even_among_ties(system):
    table = fight(system, Ann=20, Imp=10, Orc=10, stats={"Imp": "bonus 1"})
    table.act("ann", "gm")
    give(table, "Ann", "Baned", rounds=2)
    table.act("gm", "ann", "gm", "gm", "ann")
    assert (table.round, table.up, table["Ann"]["effects"]) == (3, ["Imp"], ["Baned"])
    table.act("gm")
    assert (table.up, table["Ann"]["effects"]) == (["Orc"], [])


@both
def test_the_place_outlasts_whoever_had_it(system):
    table = fight(system, Ann=20, Orc=15, Bob=10)
    table.act("ann")
    give(table, "Ann", "Baned", rounds=1)
    table.play("gm", Remove("Orc"))
    table.act("bob")
    assert table["Ann"]["effects"] == ["Baned"]
    table.act("ann")
    assert table["Ann"]["effects"] == []


@both
def test_in_a_block_it_is_the_givers_own_place(system):
    table = fight(system, Ann=20, Bob=15, Orc=10)
    table.play("gm", SetPace(blocks=True))
    table.play("bob", AddEffect("Bob", "Blessed", rounds=1))
    table.play("gm", SetPace(blocks=False))
    table.act("ann", "bob", "gm")
    assert (table.up, table["Bob"]["effects"]) == (["Ann"], ["Blessed"])


@both
def test_rounds_given_before_the_fight_count_from_its_start(system):
    table = Table(system)
    table.join("ann", "Ann")
    give(table, "Ann", "Blessed", rounds=1)
    table.begin(Ann=10)
    assert table["Ann"]["effects"] == ["Blessed"]
    table.act("ann")
    assert table["Ann"]["effects"] == []


@both
def test_conditions_are_suggested(system):
    assert fight(system, Ann=10).suggested("gm", AddEffect(), "label", "pro") == ["Prone", "pro"]


@both
def test_a_hidden_effect_is_no_condition_and_a_modifier_is_not_on_ac(system):
    table = fight(system, Ann=20, Orc=10)
    give(table, "Orc", "Prone", hidden=True)
    give(table, "Orc", "Baned", modifier="-5")
    attack(table, "ann", "Orc", faces="9")
    assert table["Orc"]["hp"] == 20


@both
def test_an_effects_modifier_is_on_saves(system):
    table = fight(system, Ann=20, Orc=10, manual=False)
    edit(table, "Orc", "wis save 2" if system == "dnd5e" else "will 2")
    give(table, "Orc", "Baned", modifier="-1")
    table.loaded_dice = [13]
    attack(table, "ann", "Orc", "dc 15 wis" if system == "dnd5e" else "dc 15 will")
    assert table["Orc"]["hp"] == 16


@both
@pytest.mark.parametrize(("label", "armor_class"), [("Cover +2 AC", 17), ("Hexed AC −1", 14), ("Acid +2", 15)])
def test_a_label_can_change_ac(system, label, armor_class):
    table = fight(system, Ann=20, Orc=10)
    give(table, "Orc", label)
    for total in (armor_class - 1, armor_class):
        attack(table, "ann", "Orc", total=total)
    assert table["Orc"]["hp"] == 16


@both
@pytest.mark.parametrize("hidden_score", [15, 25])
def test_an_effects_end_does_not_tell_on_which_side_of_it_a_hidden_turn_is(system, hidden_score):
    table = fight(system, Ann=30, Orc=20, Shade=hidden_score, Bob=10, hidden=["Shade"])
    while table.up != ["Orc"]:
        table.move("gm", "act", name=table.up[0])
    give(table, "Ann", "Baned", rounds=1)
    give(table, "Ann", "Cursed", rounds=1, hidden=True)
    table.play("gm", Remove("Orc"))
    while (table.round, table.up) != (2, ["Shade"]):
        table.move("gm", "act", name=table.up[0])
    assert table["Ann"]["effects"] == (["Baned", "Cursed"] if hidden_score > 20 else ["Baned"])
    table.act("gm")
    assert (table.up, table["Ann"]["effects"]) == (["Bob"], [])
