"""/roll takes a save by its name."""

import pytest

from rules.moves.dice import RollDice
from tests.rules.d20.fights import attack, dnd, give, pathfinder
from tests.support.commands import Edit, turn_move
from tests.support.looks import every_offer

SAVES = {"Ann": "hp 20 wis save 3 dex save 1", "Ogre": "hp 20 wis save -2"}


def roll(table, user, dice, *faces, **options):
    table.loaded_dice = list(faces)
    table.play(user, RollDice(dice, **options))
    return table.told(user)


@pytest.mark.parametrize("typed", ["wis save", "Wisdom Save", "WIS saving throw"])
def test_a_save_is_rolled_with_her_bonus(typed):
    assert roll(dnd(stats=SAVES, Ann=20, Ogre=10), "ann", typed, 11) == "Ann rolls Wis save: [11] + 3 = 14."


@pytest.mark.parametrize("typed", ["fort", "fortitude", "Fortitude save"])
def test_in_pathfinder_its_name_is_enough_and_a_condition_counts(typed):
    table = pathfinder(stats={"Ann": "hp 20 fortitude 7"}, Ann=20, Ogre=10)
    give(table, "Ann", "Drained 2")
    assert roll(table, "ann", typed, 10) == "Ann rolls Fortitude save: [10] + 7 − 2 = 15, with Drained."


def test_it_takes_a_modifier_and_what_goes_on_saves_but_not_what_hampers_checks():
    table = dnd(stats=SAVES, Ann=20, Ogre=10)
    give(table, "Ann", "Poisoned")
    give(table, "Ann", "Blessed", modifier="+1d4")
    assert "= 19, with Blessed" in roll(table, "ann", "wis save+2", 11, 3)


def test_an_npcs_save_is_secret():
    table = dnd(stats=SAVES, Ann=20, Ogre=10)
    assert roll(table, "gm", "wis save", 11, name="Ogre") == "Ogre rolls Wis save: [11] − 2 = 9."
    assert not table.said


def test_her_own_macro_of_that_name_comes_first():
    table = dnd(stats=SAVES, Ann=20, Ogre=10)
    table.play("ann", Edit("Ann", macros="Wis save +9"))
    assert "= 20" in roll(table, "ann", "wis save", 11)


def test_a_note_can_roll_one():
    table = dnd(stats=SAVES, Ann=20, Ogre=10)
    table.loaded_dice = [11]
    table.play("ann", turn_move("act", note="She shakes it off [[wis save]]"))
    assert "Wis save: [11] + 3 = 14" in table.said


def test_the_bot_never_guesses_a_bonus():
    table = dnd(stats=SAVES, Ann=20, Ogre=10)
    table.refused("ann", RollDice("con save"), "Ann has no con save")
    table.refused("ann", RollDice("wisdom"), "wisdom")  # that would be a check


def test_a_save_that_fails_outright_is_not_rolled():
    table = dnd(stats=SAVES, Ann=20, Ogre=10)
    give(table, "Ann", "Paralyzed")
    table.refused("ann", RollDice("dex save"), "without a roll")


def test_a_save_that_the_fight_waits_for_is_not_rolled_twice():
    table = dnd(stats=SAVES, Ogre=20, Ann=10)
    attack(table, "gm", "Ann", dice="dc 15 dex", damage="8")
    table.refused("ann", RollDice("dex save"), "Press its button")


def test_her_saves_are_suggested_and_are_offered_while_one_could_end_an_effect():
    table = dnd(stats=SAVES, Ann=20, Ogre=10)

    def offered():
        return {offer.label for offer in every_offer(table.view("ann")) if offer.label.endswith("save")}

    assert table.suggested("ann", RollDice(), "dice") == ["Dex save", "Wis save"]
    assert not offered()
    give(table, "Ann", "Charmed", until="save")
    assert offered() == {"Roll Dex save", "Roll Wis save"}


def test_among_several_npcs_the_one_who_is_up_is_not_taken_for_granted():
    table = dnd(stats=SAVES | {"Imp": "wis save 5"}, Imp=20, Ogre=10)
    table.refused("gm", RollDice("wis save"), "Whose Wis save")


def test_a_condition_with_a_modifier_is_named_once():
    table = dnd(stats=SAVES, Ann=20, Ogre=10)
    give(table, "Ann", "Restrained", modifier="-1")
    assert roll(table, "ann", "dex save", 9, 12).endswith("= 9, with Restrained.")
