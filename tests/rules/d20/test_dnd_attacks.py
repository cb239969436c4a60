"""Attacks, saves, resistances and conditions in D&D."""

import pytest

from rules.moves.attack import Attack
from rules.moves.defend import Defend
from tests.rules.common.fights import edit, hurt
from tests.rules.d20.fights import attack, defend, dnd, give
from tests.support.commands import Edit
from tests.support.looks import all_shown_to, notes


@pytest.mark.parametrize(
    ("bonus", "face", "hp"), [("+5", "10", 13), ("+5", "9", 20), ("+30", "1", 20), ("-10", "20", 7)]
)
def test_ac_is_enough_a_1_misses_and_a_20_doubles_only_the_dice(bonus, face, hp):
    table = dnd(Ann=20, Orc=10)
    table.loaded_dice = [4, 6]
    attack(table, "ann", "Orc", bonus, "1d8+3", faces=face)
    assert table["Orc"]["hp"] == hp


def test_a_typed_total_is_never_critical():
    table = dnd(Ann=20, Orc=10)
    table.loaded_dice = [4, 6]
    attack(table, "ann", "Orc", "+0", "1d8", total=20)
    assert table["Orc"]["hp"] == 16


def test_with_no_ac_the_owner_is_asked():
    table = dnd(Ann=20, Orc=10, stats={"Orc": "hp 20"})
    attack(table, "ann", "Orc", faces="12")
    assert (table.pinged, table["Orc"]["hp"]) == ({"gm"}, 20)
    defend(table, "gm")
    assert table["Orc"]["hp"] == 16


@pytest.mark.parametrize(("save", "saved"), [("dc 15 dex half", 16), ("dc 15 dexterity", 20)])
def test_a_saves_damage_is_rolled_once_and_a_success_halves_or_avoids_it(save, saved):
    table = dnd(Ann=20, Imp=15, Orc=10, manual=False, stats=dict.fromkeys(["Imp", "Orc"], "hp 20 dex save 2"))
    table.loaded_dice = [4, 5, 13, 12]
    attack(table, "ann", "Imp, Orc", save, "2d6 fire")
    assert (table["Imp"]["hp"], table["Orc"]["hp"]) == (saved, 11)
    assert ", with" not in table.said


def test_a_player_is_asked_for_her_save_and_a_natural_20_is_nothing_special():
    table = dnd(Orc=20, Ann=10, stats={"Ann": "hp 20 con save -1"})
    attack(table, "gm", "Ann", "dc 20 con", end=True)
    table.refused("ann", Attack(target="Orc", damage="1"), "to answer first")
    defend(table, "ann", faces="20")
    assert table["Ann"]["hp"] == 16


def test_a_missing_save_is_not_guessed():
    table = dnd(Ann=20, Orc=10, manual=False)
    attack(table, "ann", "Orc", "dc 15 wis half", "9")
    refusal = table.refused("gm", Defend(), "has no wis save")
    assert [offer.label for offer in refusal.instead][1:] == ["Success: Orc", "Failure: Orc"]
    defend(table, "gm", with_="success")
    assert table["Orc"]["hp"] == 16


@pytest.mark.parametrize(
    ("stats", "taken"),
    [
        ("resist cold, fire", 3),
        ("immune fire", 0),
        ("vulnerable fire", 14),
        ("resist fire vulnerable fire", 6),
        ("resist cold and acid immune poison", 7),
        ("resist none", 7),
    ],
)
def test_resistances_tell_on_attacks_and_on_damage_in_secret(stats, taken):
    table = dnd(Ann=20, Orc=10, stats={"Orc": f"{stats} hp 40 ac 15"})
    attack(table, "ann", "Orc", damage="7 fire", total=15)
    assert table.said.endswith(f"Orc takes {'damage' if taken else 'no damage'}. Damage: 7.")
    hurt(table, "Orc", 7, "fire")
    assert table["Orc"]["hp"] == 40 - 2 * taken
    assert "resisting" not in all_shown_to(table, "ann")


@pytest.mark.parametrize(
    ("command", "saying"),
    [
        (Edit("Ann", "resist fier"), "Resist takes acid"),
        (Edit("Ann", macros="Bolt dc 12 luck 1d6"), "not a save here"),
        (Edit("Ann", macros="Smite +5 1d8 slashing 2d8"), "with a plus"),
        (Edit("Ann", macros="Storm +5 1d8 fire and cold"), "one kind"),
        (Attack(target="Orc", dice="dc 12 dex", damage="4", total=9), "targets save"),
    ],
)
def test_slips_are_refused(command, saying):
    dnd(Ann=20, Orc=10).refused("ann", command, saying)


@pytest.mark.parametrize(
    ("hers", "his", "damage", "faces", "hits"),
    [
        ("Poisoned", "", "4", "18 2", False),
        ("Invisible", "", "4", "2 18", True),
        ("", "Restrained", "4", "2 18", True),
        ("", "Invisible", "4", "18 2", False),
        ("", "Prone", "4", "2 18", True),
        ("", "Prone", "4 ranged", "18 2", False),
        ("", "Dodging", "4", "18 2", False),
        ("Exhaustion 2", "", "4", "13", False),
        ("Exhaustion 2", "", "4", "14", True),
        ("Grappled", "", "4", "10", True),
        ("Blinded", "Stunned", "4", "18", True),
    ],
)
def test_conditions_give_advantage_or_disadvantage(hers, his, damage, faces, hits):
    table = dnd(Ann=20, Orc=10)
    give(table, "Ann", hers or "Charmed")
    give(table, "Orc", his or "Charmed")
    attack(table, "ann", "Orc", damage=damage, faces=faces)
    assert table["Orc"]["hp"] == (16 if hits else 20)


@pytest.mark.parametrize(("damage", "hp"), [("1d6", 13), ("1d6 ranged", 17)])
def test_a_hit_from_nearby_on_the_paralyzed_is_critical(damage, hp):
    table = dnd(Ann=20, Orc=10)
    give(table, "Orc", "Paralyzed")
    table.loaded_dice = [3, 4]
    attack(table, "ann", "Orc", damage=damage, total=15)
    assert table["Orc"]["hp"] == hp


def test_the_stunned_fail_a_dexterity_save_and_the_restrained_have_disadvantage():
    table = dnd(Ann=20, Imp=15, Orc=10, stats={"Orc": "hp 20 dex save 0"})
    give(table, "Imp", "Stunned")
    give(table, "Orc", "Restrained")
    attack(table, "ann", "Imp, Orc", "dc 10 dex")
    defend(table, "gm", faces="19 9")
    assert (table["Imp"]["hp"], table["Orc"]["hp"]) == (16, 16)


def test_players_see_an_npc_as_bloodied_from_half():
    table = dnd(Ann=20, Orc=10)
    hurt(table, "Orc", 9)
    assert notes(table, "Orc") == []
    hurt(table, "Orc", 1)
    assert notes(table, "Orc") == ["bloodied"]
    edit(table, "Orc", "hp 21")
    assert notes(table, "Orc") == []


@pytest.mark.parametrize(("level", "faces", "hp"), [(2, "10", 16), (3, "10 9", 20)])
def test_in_2014_exhaustion_gives_disadvantage_from_level_3(level, faces, hp):
    table = dnd(Ann=20, Orc=10, options="2014")
    give(table, "Ann", "Exhaustion 5")
    give(table, "Ann", f"Exhaustion {level}")
    attack(table, "ann", "Orc", faces=faces)
    assert (table["Orc"]["hp"], table["Ann"]["effects"]) == (hp, [f"Exhaustion {level}"])


@pytest.mark.parametrize(("also", "faces", "hp"), [("Charmed", "2 10", 20), ("Grappled", "2", 16)])
def test_dodging_gives_advantage_on_a_dexterity_save_while_she_can_move(also, faces, hp):
    table = dnd(Orc=20, Ann=10, stats={"Ann": "hp 20 dex save 0"})
    give(table, "Ann", "Dodging")
    give(table, "Ann", also)
    attack(table, "gm", "Ann", "dc 10 dex")
    defend(table, "ann", faces=faces)
    assert table["Ann"]["hp"] == hp
