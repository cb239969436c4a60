"""Input that could be taken for something else."""

from rules import command_for
from rules.moves.initiative import TypeTheDice
from tests.support import commands as c
from tests.support.table import PEOPLE, Table


def test_a_number_is_never_short_for_a_longer_one():
    table = Table("classic")
    table.add("Goon", count=10)
    table.play("gm", c.Remove("Goon 1"))
    table.refused("gm", c.Remove("Goon 1"), "Nobody here is called")


def test_two_numbers_are_not_read_as_one():
    table = Table("future-imperfect")
    table.join("ann", "Nova", "reflex d8")
    table.begin()
    table.refused("ann", c.turn_move("declare", words="attack, aim 1 2"), "whole number")
    assert command_for(TypeTheDice().offer(""), {"total": "- 4"}).total == -4


def test_an_npcs_group_shows_neither_in_suggestions_nor_in_a_refusal():
    table = Table("classic")
    table.add("Butler", group="Traitors")
    assert table.suggested("ann", c.turn_move("declare"), "target") == ["Butler"]
    assert table.suggested("gm", c.turn_move("declare"), "target") == ["Traitors", "Butler"]
    assert table.play("ann", c.Join("traitors")).is_public
    assert (table.said, "renamed Traitors (group)" in table.told("gm")) == ("traitors joins the fight.", True)
    assert not table.play("gm", c.AddEffect("Traitors (group)", "Prone")).is_public
    assert table["Butler"]["effects"] == ["Prone"]


def test_a_combatant_given_to_a_gm_is_an_npc_however_it_is_given():
    table = Table("classic")
    table.add("Spy", "hp 9", player=PEOPLE["gm"])
    assert "hp" not in table.export("ann")["combatants"][0]


def test_a_player_sees_and_removes_her_own_hidden_effect():
    table = Table("classic")
    table.join("ann", "Ash")
    for _ in range(2):
        table.play("ann", c.AddEffect("Ash", "Disguised", hidden=True))
    seen = [table.export(user)["combatants"][0]["effects"] for user in ("ann", "gm", "bob")]
    assert seen == [["Disguised"], ["Disguised"], []]
    table.play("ann", c.RemoveEffect("Ash", "Disguised"))
    assert table["Ash"]["effects"] == []


def test_a_score_set_before_a_surprise_round_is_not_a_number_of_hits():
    table = Table("shadowrun4")
    table.join("ann", "Wisp", "rea 3 int 3")
    table.play("gm", c.Edit("Wisp", score=20))
    table.begin(surprise=True)
    assert (table.phase, table["Wisp"]["score"]) == ("rolling", None)
