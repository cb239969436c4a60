"""/init add by name alone: a namesake in the fight, or else a saved NPC."""

import pytest

from rules.moves.common.templates import SavedNpc
from rules.systems import all_systems
from tests.support.commands import Add, Damage, Edit, LoadTable
from tests.support.table import Table

GHOUL = SavedNpc("Ghoul", "bonus 2, hp 22", "Claws: +4 2d4")


def sheet(table, name):
    game = table.game()
    who = next(who for who in game.fight.combatants if who.name == name)
    return game.system.sheet.write(game.system.stats_of(who)), who.macros


@pytest.mark.parametrize("system", all_systems())
def test_a_reinforcement_is_like_its_namesake_but_unhurt(system):
    table = Table(system)
    table.add("Goon", all_systems()[system].sheet.example, macros=all_systems()[system].attack.example)
    unhurt = table["Goon"]
    table.play("gm", Damage("Goon", 2))
    assert table.add("goon").is_public
    table.add("Goon", count=2)
    for name in ("Goon 2", "Goon 3", "Goon 4"):
        assert sheet(table, name) == sheet(table, "Goon")
        assert table[name] == unhurt | {"name": name}


def test_a_saved_npc_brings_its_macros_and_shows_nothing():
    table = Table("classic")
    outcome = table.add("ghoul", count=2, saved=GHOUL)
    assert sheet(table, "Ghoul 2") == ("bonus 2, hp 22", {"Claws": "+4 2d4"})
    assert table.said == "Ghoul 1 and Ghoul 2 join the fight."
    assert "22" not in repr(outcome.board)


def test_what_is_given_overrides_and_the_gm_alone_is_told():
    table = Table("classic")
    outcome = table.add("Ghoul", "hp 30", macros="Bite +2 1d6", saved=GHOUL)
    assert sheet(table, "Ghoul") == ("bonus 2, hp 30", {"Claws": "+4 2d4", "Bite": "+2 1d6"})
    assert "your saved Ghoul" in table.told("gm")
    assert (table.said, outcome.is_public) == ("Ghoul joins the fight.", False)
    table.refused("gm", Add("Ghoul", "bonus 2 hp 30"), "already in this fight")
    table.add("Ghoul", "hp 1")
    assert sheet(table, "Ghoul 2")[0] == "bonus 2, hp 1"


def test_an_npc_in_the_fight_outranks_a_saved_one_which_outranks_a_player():
    table = Table("classic")
    table.join("ann", "Ghoul", "bonus 9 hp 9")
    table.add("Ghoul", saved=GHOUL)
    assert table["Ghoul 2"]["hp"] == 22
    table.play("gm", Edit("Ghoul 2", "hp 5"))
    table.add("Ghoul", saved=GHOUL)
    assert table["Ghoul 3"]["hp"] == 5
    table.join("bob", "Wolf", "bonus 1 hp 11")
    table.add("Wolf 7", "hp 3")
    assert sheet(table, "Wolf 7")[0] == "hp 3"


def test_spent_edge_and_an_ambush_that_is_over_are_not_copied():
    table = Table("shadowrun4")
    table.add("Goon", "rea 3 int 3 edge 2 edge left 1 ambush")
    table.add("Goon")
    assert sheet(table, "Goon 2")[0] == "reaction 3, intuition 3, edge 2, ambush"
    table.begin()
    table.add("Goon")
    assert sheet(table, "Goon 3")[0] == "reaction 3, intuition 3, edge 2"


@pytest.mark.parametrize("system", all_systems())
def test_a_fixed_score_is_copied_and_never_rolled(system):
    table = Table(system)
    table.add("Lair", all_systems()[system].sheet.example, score=20)
    table.add("Lair")
    table.begin()
    for _ in range(8):
        if table.phase == "declaring":
            table.move("gm", "declare", "nothing" if system == "novus" else "normal")
    assert [table[name]["score"] for name in ("Lair", "Lair 2")] == [20, 20]


def test_a_rosters_row_takes_its_namesakes_fixed_score():
    table = Table("classic")
    table.add("Lair", "hp 5", score=20)
    table.play("gm", LoadTable({1: ["Name"], 2: ["Lair"]}))
    assert [who.fixed_score for who in table.game().fight.combatants] == [20, 20]


def test_a_long_name_makes_room_for_its_number():
    table, name = Table("classic"), "Constable of the Northern River Division"
    table.add(name, "hp 9", count=2)
    table.add(name, "hp 9", count=2)
    assert [who.name for who in table.game().fight.combatants] == [f"{name[:36]} {n}" for n in (1, 2, 3, 4)]
