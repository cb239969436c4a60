"""What counts against a direct spell, and what becomes of Edge that is spent."""

import pytest

from rules import command_for
from rules.moves.defend import Defend
from tests.rules.common.fights import edit, hurt
from tests.rules.shadowrun_books.fights import EDITIONS, FIFTH, FOURTH, SIXTH, answer, attack, dice_asked, fight
from tests.support.commands import AddEffect, Declare, End
from tests.support.looks import board
from tests.support.table import Table

every_edition = pytest.mark.parametrize("system", ["shadowrun4", *EDITIONS])


@every_edition
def test_effects_count_against_a_direct_spell_and_wounds_do_not(system):
    table = fight(system, Orc=10, Ann=9)
    hurt(table, "Ann", 3)
    table.play("gm", AddEffect("Ann", "Counterspelling", modifier="+3"))
    attack(table, "gm", "Ann", "3S vs willpower", total=2)
    assert dice_asked(table, "ann") == ("11 dice" if system == SIXTH else "7 dice")


@every_edition
@pytest.mark.parametrize("roll", ["attack", "defense", "soak"])
def test_edge_is_told_once_with_a_typed_total(system, roll):
    table = fight(system, Ann=10, Bob=9)
    edit(table, "Ann, Bob", "edge 4")
    attack(table, "ann", "Bob", "5P", total=5, modifier="edge" if roll == "attack" else "")
    if roll == "soak":
        answer(table, "bob", 1)
    if roll != "attack":
        table.play("bob", Defend(total=2, modifier="edge"))
    assert f"hits, for {'4 points' if system == SIXTH else '1 point'} of Edge" in table.said
    assert table.said.count("soaks") == (roll == "soak")


@pytest.mark.parametrize(("system", "use"), [("shadowrun4", "extra die"), (FOURTH, "extra die"), (FIFTH, "blitz")])
@pytest.mark.parametrize("rest", [False, True])
def test_dice_that_edge_has_bought_wait_for_the_next_fight_unless_she_rests(system, use, rest):
    table = fight(system, Ann=10, Orc=9)
    table.move("ann", "edge", use)
    table.play("gm", End())
    table.next_fight(rest=rest)
    who = table.game().fight.combatants[0]
    assert (who.blitzes if system == FIFTH else who.extra_die, who.edge_points) == ((False, 3) if rest else (True, 2))


def test_the_board_offers_an_interrupt_action_only_to_a_target_who_can_pay():
    for borrowed in (1, 2):
        table = fight(FOURTH, Orc=10, Ann=9)
        for _ in range(borrowed):
            table.move("ann", "interrupt", "other")
        table.play("gm", Declare(target="Ann"))
        assert ("Interrupt…" in [offer.label for offer in table.view(None).board().buttons]) == (borrowed == 1)


@pytest.mark.parametrize("system", ["shadowrun4", FOURTH])
def test_a_turn_that_was_cut_into_has_begun_and_so_pays_for_no_interrupt_action(system):
    table = fight(system, Ann=9, Bob=8, Orc=7)
    table.move("gm", "edge", "go first", name="Orc")
    table.move("ann", "interrupt", "full defense")
    assert (bool(table["Ann"]["debt"]), table.order) == (True, "Orc@-, Ann@9, Bob@8")


def test_edge_on_initiative_leaves_a_turn_where_it_was_held():
    table = fight(SIXTH, Ann=16, Orc=11, Bob=5)
    table.move("ann", "hold", "4")
    table.move("ann", "edge", "initiative")
    assert (table.order, table["Ann"]["score"]) == ("Orc@11, Bob@5, Ann@4", 19)


def test_a_second_full_defense_is_not_offered():
    def offered():
        return "Full defense" in [offer.label for offer in table.view("ann").everything().lists["Ann's moves"]]

    table = fight("shadowrun4", Orc=30, Ann=25)
    assert offered()
    table.move("ann", "interrupt", "full defense")
    assert not offered()


@pytest.mark.parametrize("system", [FIFTH, SIXTH])
def test_she_is_told_that_full_defense_adds_nothing_without_willpower(system):
    table = Table(system)
    table.join("ann", "Ann", "rea 4 int 4")
    table.begin(Ann=15)
    table.move("ann", "interrupt", "full defense")
    assert "Ann has no willpower" in table.told("ann")


def test_the_board_does_not_say_that_of_her_other_defenses():
    table = Table(FIFTH)
    table.join("ann", "Ann", "rea 4 int 4 gymnastics 3")
    table.add("Orc", "rea 4 int 4")
    table.begin(Orc=20, Ann=15)
    attack(table, "gm", "Ann", "5P", total=2)
    assert board(table).prompts[0].hint == "press Defend, or Defenses for full defense and others"


def test_the_form_for_initiative_says_which_dice_to_roll():
    table = Table(FIFTH)
    table.join("ann", "Ann", "rea 4 int 4 dice 3")
    table.begin()
    offer = next(offer for offer in board(table).buttons if offer.label == "Type the dice")
    assert "The faces, for 8+3d6" in [box.label for box in table.view("ann").form(command_for(offer)).boxes]
