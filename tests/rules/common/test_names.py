"""Whom a name means, and whom no name means."""

import pytest

from rules.model.offers import handle
from tests.rules.common.fights import classic, edit, gather, hurt, names, shadowrun
from tests.support.commands import Add, Damage, Edit, Join, SetTimer, turn_move


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("  dAN ", ["Dan"]),
        ("dani", ["Daniel"]),
        ("orc", ["Orc 1", "Orc 2"]),
        ("#1 mob", ["Imp", "Rat"]),
        ("Orc, orc 1, Dan,", ["Dan", "Orc 1", "Orc 2"]),
    ],
)
def test_a_name_a_stem_a_group_or_a_list_means_each_once(name, meant):
    table = gather("classic", "Daniel", "Dan", "Orc_1", "Orc_2")
    for member in ("Imp", "Rat"):
        table.add(member, "hp 10", group="#1 Mob")
    hurt(table, name, 1)
    assert {who: table[who]["hp"] for who in names(table) if table[who]["hp"] < 10} == dict.fromkeys(meant, 9)


@pytest.mark.parametrize(("name", "cause"), [("Da", "could be"), ("Dan, Zed", "Zed"), (" ", "give a name")])
def test_an_unclear_or_unknown_name_is_refused(name, cause):
    gather("classic", "Daniel", "Dan").refused("gm", Damage(name, 1), cause)


def test_a_button_for_someone_who_was_renamed_says_so():
    table = classic(Imp=9)
    name = handle("Imp")
    edit(table, "Imp", rename="Orc")
    table.refused("gm", turn_move("act", name), "renamed")


@pytest.mark.parametrize("command", [Add(" goon", "hp 1"), Join("GOON"), Edit("Imp", rename="goon"), SetTimer("Goon")])
def test_a_duplicate_is_refused(command):
    gather("classic", "Goon", "Imp").refused("gm", command, "already")


def test_later_copies_number_on():
    table = gather("classic")
    for count in (2, 2, 1):
        table.add("Goon", count=count)
    assert names(table) == [f"Goon {number}" for number in range(1, 6)]


def test_a_hidden_name_never_refuses_a_visible_one():
    table = gather("classic", "Shade", hidden=["Shade"])
    table.join("ann", "shade")
    assert (names(table, "ann"), table.told("ann")) == (["shade"], "shade joins the fight.")
    assert "renamed" in table.told("gm")
    assert len({name.casefold() for name in names(table)}) == 2


def test_a_hidden_name_never_numbers_a_visible_one():
    table = gather("classic")
    table.add("Goon", count=2, hidden=True)
    table.add("Goon", count=3)
    assert names(table, "ann") == ["Goon 1", "Goon 2", "Goon 3"]


def test_a_hidden_name_never_refuses_one_that_is_being_revealed():
    table = gather("classic", "Shade", "Lurker", hidden=["Shade", "Lurker"])
    table.refused("gm", Edit("Lurker", rename="Shade"), "already")
    edit(table, "Lurker", rename="Shade", hidden=False)
    assert (names(table, "ann"), table.said) == (["Shade"], "Shade is revealed.")


def test_several_each_move_once_in_turn_order_as_one_step():
    table = classic(Orc_1=12, Orc_2=15, Ann=9, Orc_3=5)
    step = table.export()["step"]
    table.move("gm", "act", name="Orc")
    assert (table.said, table.order) == ("Orc 2 acts. Orc 1 acts.", "Ann@9, Orc 3@5")
    assert table.export()["step"] == step + 1
    table.refused("gm", turn_move("act", "Orc"), "not up")


def test_several_never_move_twice_nor_into_the_next_round():
    table = shadowrun(Orc_1=19, Orc_2=18)
    table.move("gm", "act", name="Orc")
    assert table.order == "Orc 1@9, Orc 2@8"
    table = classic(Orc_1=19, Orc_2=18)
    table.act("gm")
    table.move("gm", "act", name="Orc")
    assert (table.round, table.up) == (2, ["Orc 1"])


def test_a_gm_must_name_a_players_combatant_to_move_it():
    table = classic(Ann=9, Goon=5)
    table.refused("gm", turn_move("act"), "name:Ann")
    table.move("gm", "act", name="Ann")
    table.refused("ann", turn_move("act", "Goon"), "not yours")
    table.refused("onlooker", turn_move("act"), "/init join")


def test_a_gm_hears_why_the_npc_cannot_when_naming_the_player_would_not_help():
    shadowrun(Ann=9, Goon=5).refused("gm", turn_move("act", words="dance"), "not a choice for /act")


def test_no_name_means_her_own_that_is_up_else_the_only_one_that_can_else_it_asks():
    table = shadowrun(Imp=9, Ann=8, Orc=7, Rat=6, stats={"Rat": "rea 1 int 1"})
    table.move("gm", "edge", "other")
    table.act("gm")
    table.move("gm", "act", "free")
    assert (table["Imp"]["edge"], table["Imp"]["free"]) == (2, False)
    table.refused("gm", turn_move("edge", words="other"), "Which one: Orc or Imp?")


@pytest.mark.parametrize(("verb", "words"), [("interrupt", ""), ("edge", "jump in")])
def test_for_a_jump_in_the_only_holder_comes_before_the_one_who_is_up(verb, words):
    table = shadowrun(Imp=9, Orc=8)
    table.move("gm", "hold")
    table.move("gm", verb, words)
    assert table.order == "Imp@-, Orc@8"


def test_two_holders_are_asked_about_even_when_another_of_hers_is_up():
    table = classic(Imp=9, Orc=8, Rat=7)
    table.move("gm", "hold", name="Imp, Orc")
    table.refused("gm", turn_move("interrupt"), "Which one: Imp or Orc?")


def test_a_pass_is_the_holders_once_the_target_has_passed():
    table = classic(Imp=9, Ann=8, Orc=7)
    table.move("gm", "hold")
    table.move("ann", "declare", target="Orc")
    for name in ("Orc", "Imp"):
        table.move("gm", "interrupt", "pass")
        assert name in table.said
