"""A player with more than one combatant, and lists of attackers."""

import pytest

from tests.rules.pace.fights import declaring
from tests.support.commands import Attack, Damage, Edit, SetPace, turn_move
from tests.support.table import PEOPLE, Table


def party(system="classic", blocks=True, **totals):
    """Ash and Cat are ann's, and Birch is bob's. Ghost is hidden."""
    table = Table(system, manual=False)
    table.join("ann", "Ash", "hp 9", macros="Zap +1 1")
    table.join("ann", "Cat", "hp 9", macros="Bite +1 1")
    table.join("bob", "Birch", "hp 9")
    table.add("Orc", "hp 99 ac 1")
    table.add("Ghost", hidden=True)
    table.play("gm", SetPace(blocks=blocks))
    for name, score in ({"Ash": 20, "Cat": 19, "Birch": 18, "Orc": 5, "Ghost": 1} | totals).items():
        table.play("gm", Edit(name, score=score))
    return table


def begun(**options):
    table = party(**options)
    table.begin()
    return table


def test_a_list_with_someone_who_is_dying_is_refused_whole():
    table = party("pathfinder2")
    table.play("gm", Damage("Cat", 9))
    table.begin()
    table.refused("ann", Attack("Ash, Cat", "Orc"), "Nothing was done for anyone. Cat ")


@pytest.mark.parametrize("command", [Attack("Ash, Cat", "Orc"), turn_move("act", "Ash, Cat")])
def test_a_list_with_someone_who_is_not_up_is_refused_whole_and_names_all_who_are(command):
    begun(Cat=3).refused("ann", command, "Cat is not up: the fight waits for Ash")


def test_a_refusal_names_those_whose_moves_it_took_back():
    table = begun()
    table.move("ann", "act", name="Cat")
    table.refused("ann", turn_move("act", "Ash, Cat"), "Cat is not up: the fight waits for Ash and Birch.")


@pytest.mark.parametrize("command", [Attack("Ash, Cat", "Orc"), turn_move("act", "Ash, Cat")])
def test_a_list_is_no_free_way_to_find_a_hidden_turn(command):
    table = begun(blocks=False, Ash=22, Ghost=21)
    table.play("ann", command)
    assert (table.up, "Left out: Cat" in table.told("ann")) == (["Ghost"], True)


@pytest.mark.parametrize("command", [Attack("players", "Orc", end=True), turn_move("act", "players")])
def test_players_means_her_own_when_she_moves_them(command):
    table = begun()
    table.play("ann", command)
    assert table.up == ["Birch"]


def test_naming_anothers_combatant_is_still_refused():
    begun().refused("ann", turn_move("act", "players, Birch"), "Birch is not yours")


def test_those_who_are_up_together_keep_their_turns_unless_told_to_end_them():
    table = begun()
    table.play("ann", Attack("Ash, Cat", "Orc"))
    assert (table.up, table.said.count("Orc") >= 2) == (["Ash", "Cat", "Birch"], True)


@pytest.mark.parametrize("birch", [18, 25])
def test_the_form_lets_her_choose_among_her_own_in_a_block(birch):
    boxes = {box.key: box for box in begun(Birch=birch).view("ann").form(Attack()).boxes}
    assert (list(boxes["name"].choices), boxes["name"].value) == (["Ash", "Cat"], "Ash")
    assert (list(boxes["with_"].choices), boxes["with_"].value) == (["Zap", "Bite"], "Zap")


def test_a_forms_title_names_only_those_whose_turns_follow_each_other():
    table = begun(blocks=False, Birch=19, Cat=18)
    assert table.view("ann").form(Attack("Ash, Cat")).title == "Ash attacks"


def test_an_attack_that_names_nobody_is_by_the_first_of_hers_who_can_make_one():
    table = declaring("novus", blocks=True)
    table.play("gm", Edit("Birch", player=PEOPLE["ann"]))
    for name, plan in {"Goon": "full melee", "Birch": "full melee", "Ash": "full move"}.items():
        table.move("gm", "declare", plan, name=name)
    table.refused("ann", Attack("Ash", "Goon", total=9, damage="1"), "Press Resolve")
    table.play("ann", Attack(target="Goon", total=9, damage="1"))
    assert table.said.startswith("Birch attacks Goon")
