"""A turn with an attack in it can't be held, or she would have the whole turn a second time."""

from contextlib import suppress

import pytest

from rules import Refusal, all_systems
from tests.support.commands import Attack, Declare, Skip, turn_move
from tests.support.table import Table

# Novus has no holding, an attack is the whole turn in Bureau 13, and D&D's Ready is an action that the table counts.
SYSTEMS = [system for system in all_systems() if system not in ("novus", "bureau13", "dnd5e")]


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("declares_afterwards", [False, True])
@pytest.mark.parametrize("system", SYSTEMS)
def test_not_even_after_an_attack_with_no_roll(system, declares_afterwards, hidden):
    table, rules = Table(system, manual=False), all_systems()[system]
    table.join("ann", "Ash", rules.sheet.example)
    table.add("Goon", rules.sheet.example, hidden=hidden)
    table.begin()
    while not may_hold(table):
        plans = table.phase == "declaring"
        table.play("gm", Declare("Ash, Goon", rules.guide.plan) if plans else Skip())
    table.play("gm", Attack("Goon", "Ash", damage="1S" if rules.attack.rolls_pools else "1"))
    if declares_afterwards:
        table.play("gm", Declare("Goon", target="Ash"))
    assert table.up == ["Goon"]
    assert not may_hold(table)


def may_hold(table):
    with suppress(Refusal):
        table.fork().play("gm", turn_move("hold", "Goon"))
        return table.up == ["Goon"]
    return False
