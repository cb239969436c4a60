"""Effects that are tied to a turn, that modify rolls, or that someone sustains; and a player's reach on her turn."""

import pytest

from tests.rules.attacks.fights import attack, classic, defend, pool, rolling, shadowrun
from tests.rules.common.fights import hurt
from tests.rules.pace import fights
from tests.support.commands import AddEffect, Damage, Edit, Heal, Remove, RemoveEffect, RollDice, Skip


def lasts_through(table, name):
    """The turns that begin while she still has an effect."""
    turns = []
    while table[name]["effects"] and len(turns) < 9:
        turns += table.up
        table.play("gm", Skip())
    return " ".join(turns)


@pytest.mark.parametrize(
    ("until", "turns"),
    [
        ("start of Bob", "Ann Orc"),
        ("end of Bob", "Ann Orc Bob"),
        ("start of Ann", "Ann Orc Bob Cat"),
        ("end of Ann", "Ann Orc Bob Cat Ann"),
        ("the end of Orc's next turn", "Ann Orc"),
    ],
)
def test_an_effect_ends_with_someones_next_turn(until, turns):
    table = classic(Ann="", Orc="", Bob="", Cat="")
    table.play("gm", AddEffect("Cat", "Dazed", until=until))
    assert lasts_through(table, "Cat") == turns


@pytest.mark.parametrize("system", fights.SYSTEMS)
@pytest.mark.parametrize("command", [Remove("Birch"), Damage("Birch", 99)])
def test_if_she_goes_it_ends_when_her_turn_would_have_come(system, command):
    table = fights.fight(system)
    if system != "shadowrun4":
        table.play("gm", Edit("Birch", "hp 5"))
    table.play("gm", AddEffect("Goon", "Dazed", until="end of Birch"))
    table.play("gm", command)
    # In Future Imperfect all three share a quartile, and a place is past only when everyone at it has gone.
    assert lasts_through(table, "Goon") == ("Ash Goon" if system == "future-imperfect" else "Ash")


def test_until_save_reminds_her_at_the_end_of_each_of_her_turns():
    table = classic(Ann="", Orc="")
    table.play("gm", AddEffect("Ann", "Held", until="save"))
    reminded = []
    for user in ("ann", "gm", "ann"):
        table.act(user)
        reminded.append("save against Held" in table.said)
    assert reminded == [True, False, True]


def test_a_modifier_goes_on_attacks_defenses_and_macros_but_not_on_the_soak():
    table = shadowrun(Ann="", Bob="")
    table.play("gm", AddEffect("players", "Smoke", modifier="-2"))
    rolling(table, "ann", RollDice("perception"), pool(2, 0))
    attack(table, "ann", "Bob", pool(4, 1))
    assert "6 − 2 Smoke = 4 dice" in table.said
    defend(table, "bob", pool(2, 0), pool(8, 6))


def test_a_modifier_can_be_dice_or_advantage_and_a_hidden_one_is_not_named():
    table = classic(Ann="", Orc="")
    table.play("gm", AddEffect("Ann", "Bless", modifier="+1d4"))
    table.play("gm", AddEffect("Ann", "Curse", modifier="dis", hidden=True))
    attack(table, "ann", "Orc", [19, 4, 4], [1])
    assert (table["Orc"]["hp"], "Bless" in table.said, "Curse" in table.told("ann")) == (16, True, False)


@pytest.mark.parametrize("command", [Damage("Ann", 20), Remove("Ann"), RemoveEffect("Ann", "bless")])
def test_a_sustained_effect_ends_for_every_bearer(command):
    table = classic(Ann="", Bob="", Cat="")
    table.play("ann", AddEffect("Bob, Cat", "Bless", by="Ann"))
    table.play("gm", command)
    assert (table["Bob"]["effects"], table["Cat"]["effects"]) == ([], [])


def test_in_shadowrun_each_sustained_effect_costs_two_dice_however_many_bear_it():
    table = shadowrun(Ann="", Bob="", Goon="")
    table.play("ann", AddEffect("players", "Armor", by="Ann"))
    table.play("ann", AddEffect("Goon", "Chaos", by="Ann"))
    attack(table, "ann", "Goon", pool(2, 0))
    assert "6 − 4 sustaining = 2 dice" in table.said


@pytest.mark.parametrize("command", [Damage("Orc", 3), Heal("Orc", 1), AddEffect("Orc", "Prone")])
def test_a_player_reaches_others_only_on_her_turn_and_under_her_combatants_name(command):
    table = classic(Ann="", Orc="", Bob="")
    hurt(table, "Orc", 5)
    before = table["Orc"]
    table.refused("bob", command, "not your turn")
    table.play("ann", command)
    assert (table.said.startswith("Ann "), "hp" in table.told("ann")) == (True, False)
    assert table["Orc"] != before
