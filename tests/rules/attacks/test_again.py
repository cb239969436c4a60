"""Again, which repeats an attack in one press."""

import pytest

from rules import Screen, command_for
from tests.rules.attacks.fights import classic, duel
from tests.support.commands import Attack, AttackAgain
from tests.support.looks import labels


@pytest.mark.parametrize(("attacks", "up"), [(1, "Orc"), (2, "Ann")])
def test_it_ends_the_turn_if_the_attack_was_a_whole_turn(attacks, up):
    table = classic(Ann="", Orc="hp 99")
    for number in range(1, attacks + 1):
        table.play("ann", Attack(target="Orc", end=number == attacks))
    table.act("gm")
    table.play("ann", AttackAgain())
    assert table.up == [up]


def test_only_the_console_has_it_for_a_hidden_npc():
    def in_the_console():
        return [one.offer for one in table.view().console(Screen()).above if one.offer.label == "Again"]

    table = classic(hidden=["Spy"], Spy="", Ann="hp 99")
    assert in_the_console() == []
    table.play("gm", Attack(target="Ann", end=True))
    table.act("ann")
    assert "Again" not in labels(table)
    table.play("gm", command_for(*in_the_console()))
    assert ("Something" in table.said, "Spy" in table.said, table.up) == (True, False, ["Ann"])


def test_it_is_under_more_too_as_a_crowded_board_leaves_it_out():
    def under_more():
        return [offer for offer in table.view("ann").everything().lists["Ann's moves"] if offer.command == "again"]

    table = classic(Ann="", Orc="hp 99")
    assert under_more() == []
    table.play("ann", Attack(target="Orc"))
    table.play("ann", command_for(*under_more()))
    assert table.said.startswith("Ann attacks Orc")


def test_it_rolls_afresh_the_damage_that_the_table_had_rolled():
    table = duel("dnd5e", "Sword +4 1d6+2 slashing")
    table.play("ann", Attack(target="Orc", with_="Sword", faces="20", damage="14"))
    table.loaded_dice = [15, 3]
    table.play("ann", AttackAgain())
    assert table["Orc"]["hp"] == 99 - 14 - 5


def test_it_keeps_a_fixed_damage_that_is_no_macros():
    table = duel("dnd5e", "")
    table.play("ann", Attack(target="Orc", damage="4"))
    table.play("ann", AttackAgain())
    assert table["Orc"]["hp"] == 99 - 8
