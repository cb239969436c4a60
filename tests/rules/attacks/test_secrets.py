"""What players never learn from an attack."""

import pytest

from rules import Screen
from tests.rules.attacks.fights import attack, classic, defend, pool, rolling, shadowrun
from tests.support.commands import Add, Attack, AttackAgain, Defend, Edit, RollDice, SetPace, Skip, turn_move
from tests.support.looks import all_shown_to, board
from tests.support.table import HOUR


def armed(**options):
    table = shadowrun(Goon="edge 2", Ann="", Bob="", **options)
    table.play("gm", Edit("Goon", macros="Ares none; Zapper 17 9P ap -4; Lurk 19"))
    return table


def test_an_npcs_macros_pools_and_dice_show_nowhere():
    table = armed()
    rolling(table, "gm", RollDice("lurk"), pool(19, 2))
    attack(table, "gm", "Ann", pool(17, 3))
    assert table.said == "Goon attacks Ann: 3 hits."
    defend(table, "ann", pool(4, 3))
    table.act("gm")
    attack(table, "ann", "Goon", pool(4, 1), pool(8, 2), total=3)
    shown = all_shown_to(table, "ann")
    for secret in ("Zapper", "Lurk", "17 dice", "19 dice", "ap -4", "8 dice", "3 hits to 1"):
        assert secret not in shown
        assert secret in all_shown_to(table, "gm")


@pytest.mark.parametrize(
    "command",
    [Attack("Goon", "Ann"), Attack("Goon", "Ann", "nothing"), AttackAgain("Goon"), RollDice("zap", "Goon")],
)
def test_a_refusal_or_a_suggestion_does_not_name_them(command):
    table = armed()
    assert "Zapper" not in str(table.refused("ann", command))
    assert table.suggested("ann", Attack("Goon"), "with_") == []


@pytest.mark.parametrize(
    "command",
    [
        Attack(target="Ann", with_="Zapper", total=3),
        Attack(target="Ann", dice="12", total=3),
        Attack(target="Ann", damage="4P"),
        Attack(target="Ann", total=3, modifier="edge"),
        Attack(target="Ann", dice="2", faces="5 5"),
        RollDice("lurk"),
        Edit("Goon", macros="Uzi 9 4P"),
        Add("Thug", "rea 1 int 1", macros="Uzi 9 4P"),
    ],
)
def test_a_command_with_an_npcs_numbers_is_not_answered_in_public(command):
    assert not armed().play("gm", command).is_public


def test_a_players_attack_is_answered_in_public_and_an_npcs_typed_defense_is_not():
    table = shadowrun(manual=True, Ann="", Goon="")
    assert attack(table, "ann", "Goon", total=3).is_public
    assert not defend(table, "gm", total=1).is_public


def test_a_hidden_attacker_is_something_and_stays_hidden():
    table = shadowrun(hidden=["Sniper"], macros="Longshot 17 9P ap -4", Sniper="", Ann="")
    attack(table, "gm", "Ann", pool(17, 3))
    assert (table.said, table.pinged) == ("Something attacks Ann: 3 hits.", {"ann"})
    defend(table, "ann", pool(4, 0), pool(5, 5))
    assert "Sniper" not in all_shown_to(table, "ann")


@pytest.mark.parametrize("fight", [classic, shadowrun])
@pytest.mark.parametrize("manual", [True, False])
def test_an_attack_on_a_hidden_target_is_not_told(fight, manual):
    table = fight(manual=manual, hidden=["Ghost"], Goon="", Ann="", Ghost="")
    assert not table.play("gm", Attack(target="Ghost", total=15, note="a secret note")).is_public
    assert table.said == ""
    assert "Ghost" not in str(table.refused("ann", Defend()))
    table.play("gm", Skip())
    shown = all_shown_to(table, "ann")
    assert ("Ghost" in shown, "secret note" in shown) == (False, False)


def test_a_hidden_players_attack_does_not_show_who_sent_it():
    table = classic(Ann="", Orc="")
    table.play("gm", Edit("Ann", hidden=True))
    assert not attack(table, "ann", "Orc", [2]).is_public


def test_npcs_means_only_those_that_she_can_see():
    table = classic(hidden=["Ghost"], Ann="", Orc="", Ghost="")
    attack(table, "ann", "npcs", damage="3")
    assert (table["Orc"]["hp"], table["Ghost"]["hp"]) == (17, 20)


def titles(table):
    """What players are told is awaited, and what the GM is."""
    prompts = board(table).prompts[0], table.view().console(Screen()).board.prompts[0]
    return [" ".join([*prompt.names, prompt.text]) for prompt in prompts]


def test_players_are_not_told_which_npc_could_cut_in_by_edge():
    table = shadowrun(Boss="edge 2", Ann="", Goon="")
    table.play("gm", SetPace(remind="1h"))
    table.move("gm", "hold")
    attack(table, "ann", "Goon", pool(4, 0), pool(8, 0), total=3, end=True)
    assert (titles(table), table.pinged) == (["Waiting for the GM.", "Boss may cut in by Edge against Ann."], {"gm"})
    table.wait(HOUR + 5)
    assert table.said == "A reminder for the GM."
    table.move("gm", "interrupt", "pass")
    assert table.said.startswith("Ann's attack on Goon lands.")


def test_players_are_not_told_that_an_npc_has_edge_left_for_its_defense():
    table = shadowrun(manual=True, Ann="", Goon="edge 2")
    attack(table, "ann", "Goon", total=3)
    defend(table, "gm", pool(4, 0))
    defend(table, "gm", pool(8, 0))
    assert titles(table)[0] == "Waiting for the GM."
    assert titles(table)[1].startswith("Goon may spend Edge")


def test_that_an_npc_rerolls_its_soak_and_the_edge_menu_is_for_the_one_whose_damage_waits():
    table = shadowrun(manual=True, Ann="", Goon="edge 2", Thug="edge 2")
    table.play("ann", Attack(target="Thug", total=9))
    table.play("gm", Defend(total=0))
    table.play("gm", Defend())
    assert table.view().menu(turn_move("edge")).text == "Choose a move for Thug."
    table.move("gm", "edge", "reroll soak", name="Thug")
    assert "Thug spends Edge to reroll the soak" in table.told("gm")
    assert "Edge" not in table.said
