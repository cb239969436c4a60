"""Attacking with dice that were rolled at the table."""

import pytest

from rules import command_for
from rules.play.picks import write_pick
from tests.rules.attacks.fights import duel
from tests.support.commands import Attack, AttackAgain, Defend
from tests.support.table import Table

SWORD = "Sword +4 1d6+2 slashing"


def boxes(table):
    return {box.key: box for box in table.view("ann").form(Attack()).boxes}


def test_faces_and_damage_go_with_her_only_attack():
    table = duel("dnd5e", SWORD, orc="hp 99 ac 19 resist slashing")
    table.play("ann", Attack(target="Orc", faces="15", damage="8"))
    assert table["Orc"]["hp"] == 95


def test_of_several_attacks_she_has_to_name_one():
    table = duel("dnd5e", f"{SWORD}; Bow +2 1d8")
    table.refused("ann", Attack(target="Orc", faces="15", damage="8"), "Say which attack")


@pytest.mark.parametrize("system", ["classic", "dnd5e", "pathfinder2"])
def test_the_form_takes_the_damage_too(system):
    label = boxes(duel(system, SWORD))["damage"].label
    assert ("before doubling" in label) == (system == "pathfinder2")


@pytest.mark.parametrize(("system", "tick"), [("dnd5e", "yes"), ("pathfinder2", "")])
def test_one_strike_is_not_a_whole_turn_in_pathfinder(system, tick):
    table = Table(system, manual=False)
    table.join("ann", "Ann", macros=SWORD)
    table.begin()
    assert boxes(table)["end"].value == tick


def test_faces_come_with_a_box_for_a_modifier():
    assert boxes(duel("dnd5e", SWORD)).keys() == {"target", "with_", "faces", "modifier", "damage"}


BITE = "Bite +5 2d10+4 piercing + 2d6 fire"


@pytest.mark.parametrize("typed", ["14 + 8", "14+8", "14, 8", "14 piercing + 8 fire"])
def test_each_kind_of_damage_gets_its_own_figure(typed):
    table = duel("dnd5e", BITE, orc="hp 99 ac 10 immune piercing")
    table.play("ann", Attack(target="Orc", faces="15", damage=typed))
    assert table["Orc"]["hp"] == 91
    table.loaded_dice = [15, 1, 1, 2, 3]
    table.play("ann", AttackAgain())
    assert table["Orc"]["hp"] == 86


def test_one_figure_for_two_kinds_is_refused_where_kinds_matter():
    bite = Attack(target="Orc", faces="15", damage="22")
    duel("dnd5e", BITE).refused("ann", bite, "Give each, as in 7 + 7")
    table = duel("classic", BITE)
    table.play("ann", bite)
    assert table["Orc"]["hp"] == 77


def with_two_orcs_picked(**scores):
    table = Table("dnd5e")
    table.join("ann", "Ann", "hp 20 ac 10")
    table.add("Orc", "hp 9", macros="Axe +5 4")
    table.add("Wolf", "hp 9", macros="Jaws +5 7")
    table.begin(**scores)
    game = table.game()
    return table, write_pick(game, game.fight.combatants[1:])


def test_the_form_for_several_attackers_asks_for_no_dice():
    table, pick = with_two_orcs_picked(Orc=20, Wolf=15, Ann=10)
    assert not {"faces", "total", "damage"} & {box.key for box in table.view().form(Attack(pick)).boxes}


def test_if_only_one_of_the_picked_can_attack_the_form_and_the_dice_are_hers():
    table, pick = with_two_orcs_picked(Orc=20, Ann=15, Wolf=10)
    title, shown = table.view().form(Attack(pick))
    assert title == "Only Orc attacks, of Orc and Wolf"
    assert next(box.choices for box in shown if box.key == "with_") == ["Axe"]
    table.play("gm", Attack(pick, "Ann", faces="12"))
    assert table["Ann"]["hp"] == 16
    assert "not their turn: Wolf" in table.told("gm")


def test_a_failed_save_against_no_damage_is_not_told_as_harmless():
    table = duel("dnd5e", "Hold dc 15 wis", orc="hp 9 wis save 0")
    table.play("ann", Attack(target="Orc"))
    table.play("gm", Defend(total=3))
    assert ("fails" in table.said, "no damage" in table.said) == (True, False)


def test_the_damage_that_a_player_typed_is_shown():
    table = duel("dnd5e", SWORD)
    table.play("ann", Attack(target="Orc", faces="15", damage="41"))
    assert "Damage: 41." in table.said


def test_the_form_for_initiative_starts_on_whoever_its_message_names():
    table = Table("dnd5e")
    table.add("Lurker", hidden=True)
    table.add("Guard")
    table.begin()

    def for_whom(offers):
        command = command_for(next(offer for offer in offers if offer.label == "Type the dice"))
        return next(box.value for box in table.view().form(command).boxes if box.key == "name")

    assert for_whom(table.outcome.board.buttons) == "Guard"
    assert for_whom(table.outcome.private.offers) == "Lurker"
