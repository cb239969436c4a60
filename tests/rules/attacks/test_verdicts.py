"""The four systems that leave hitting to their rulebooks. Ash is up, and then come Birch and Goon."""

import pytest

from tests.rules.attacks.fights import attack, defend
from tests.rules.common.fights import edit, facts, heal, hurt
from tests.rules.pace.fights import awaited, fight
from tests.support.commands import Defend

SYSTEMS = ["bureau13", "exploding-d6", "future-imperfect", "novus"]


def attacked(system):
    table = fight(system)
    edit(table, "Birch", "hp 20")
    attack(table, "ann", "Birch", [3, 4], dice="2d6+1", damage="1d6+2")
    return table


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_targets_owner_is_asked_and_a_hit_rolls_the_damage(system):
    table = attacked(system)
    assert ("Ash attacks Birch: 8" in table.said, table.pinged) == (True, {"bob"})
    table.refused("ann", Defend("Birch", "miss"))
    defend(table, "bob", [4])
    assert table["Birch"]["hp"] == 14


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_miss_rolls_nothing_and_ends_the_wait(system):
    table = attacked(system)
    defend(table, "bob", with_="miss")
    assert (table["Birch"]["hp"], "verdict Birch" in awaited(table)) == (20, False)


@pytest.mark.parametrize("system", SYSTEMS)
def test_only_in_bureau_13_does_an_attack_spend_the_turn(system):
    assert ("Ash" in attacked(system).up) == (system != "bureau13")


def test_one_of_the_systems_own_defenses_costs_what_it_usually_does_and_leaves_the_verdict_to_give():
    by_defend, by_interrupt = attacked("bureau13"), attacked("bureau13")
    defense = next(word for word in by_defend.suggested("bob", Defend(), "with_") if word not in ("hit", "miss"))
    by_defend.play("bob", Defend(with_=defense))
    by_interrupt.move("bob", "interrupt", defense)
    assert by_defend.export() == by_interrupt.export()
    assert "verdict Birch" in awaited(by_defend)


@pytest.mark.parametrize("system", SYSTEMS)
def test_temporary_hit_points_go_first(system):
    table = attacked(system)
    heal(table, "Birch", 3, "temporary")
    hurt(table, "Birch", 4)
    assert facts(table, "Birch", "hp", "temp") == (19, 0)
