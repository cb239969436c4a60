"""Editing, removing, the GMs, the end, and the limits."""

import pytest

from tests.rules.common.fights import classic, edit, gather, names
from tests.support.commands import Add, Edit, End, Join, Remove, RollDice, SetGm, turn_move
from tests.support.table import PEOPLE


def midway():
    table = classic(Ann=18, Bob=15, Cat=9, Goon=5)
    table.act("ann")
    return table


@pytest.mark.parametrize(
    ("name", "score", "order"),
    [
        ("Goon", 12, "Bob@15, Goon@12, Cat@9"),
        ("Goon", 30, "Bob@15, Goon@30, Cat@9"),
        ("Ann", 7, "Bob@15, Cat@9, Goon@5"),
        ("Bob", 7, "Cat@9, Bob@7, Goon@5"),
        ("Bob", 30, "Bob@30, Cat@9, Goon@5"),
    ],
)
def test_score_moves_only_an_untaken_turn_and_above_the_count_she_goes_next(name, score, order):
    table = midway()
    edit(table, name, score=score)
    assert (table.order, table[name]["score"]) == (order, score)


@pytest.mark.parametrize(
    ("name", "order"), [("Ann", "Bob@15, Cat@9, Goon@5"), ("Bob", "Cat@9, Goon@5"), ("Bob, Cat", "Goon@5")]
)
def test_removing_one_never_skips_or_repeats_another(name, order):
    table = midway()
    table.play("gm", Remove(name))
    assert table.order == order


def test_removing_the_last_who_has_a_turn_starts_the_next_round():
    table = midway()
    table.play("gm", Remove("Bob, Cat, Goon"))
    assert (table.round, table.order) == (2, "Ann@18")


def test_an_owner_edits_stats_and_the_name_and_it_is_logged():
    table = midway()
    table.play("bob", Edit("Bob", "hp 20", "Robert"))
    assert (table.up, table["Robert"]["hp"]) == (["Robert"], 20)
    assert "hp 20" in table.said


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        *((Edit("Ann", **change), "only a GM") for change in ({"score": 30}, {"out": False}, {"hidden": True})),
        (Edit("Ann", player=PEOPLE["bob"]), "only a GM"),
        (Edit("Bob", "hp 1"), "not yours"),
        (Edit("Ann"), "say what to change"),
        (Remove("Goon"), "not yours"),
        (Add("Imp"), "/init join"),
        (End(), "Manage Server"),
        (SetGm(PEOPLE["ann"]), "Manage Server"),
    ],
)
def test_a_player_is_refused_what_is_not_hers(command, cause):
    midway().refused("ann", command, cause)


def test_a_new_player_of_whoever_is_up_is_pinged_and_moves_her():
    table = midway()
    edit(table, "Bob", player=PEOPLE["dev"])
    assert table.pinged == {"dev"}
    table.refused("bob", turn_move("act", "Bob"), "not yours")
    table.act("dev")


def test_gms_are_added_and_removed_in_public_but_one_stays():
    table = classic(Goon=9)
    table.refused("gm", SetGm(PEOPLE["gm"], remove=True), "needs a GM")
    table.play("dev", SetGm(PEOPLE["dev"], manager=True))
    assert "now a GM" in table.said
    table.play("dev", SetGm(PEOPLE["gm"], remove=True))
    table.refused("gm", turn_move("act", "Goon"), "not yours")
    table.act("dev")


def test_an_ended_fight_takes_no_moves_and_can_still_be_exported():
    table = midway()
    table.play("onlooker", End(manager=True))
    table.refused("bob", turn_move("act"), "has ended")
    assert (table.phase, table.up, table.order, len(names(table))) == ("ended", [], "", 4)


@pytest.mark.parametrize("stats", ["rea 5 int 4", "Reaction: 5, Intuition: 4", "REA=5;INT=4", "rea 5 ambush no int 4"])
def test_stats_read_as_people_type(stats):
    table = gather("shadowrun4", Ann=stats)
    table.begin(Ann="1")
    assert table["Ann"]["score"] == 10


def test_an_unknown_stat_is_refused_by_name_with_an_example():
    assert "For example" in str(gather("classic").refused("ann", Join("Ann", "luck 3"), "luck"))


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        (lambda size: Add("Orc", count=size), 199),
        (lambda size: Join("x" * size), 40),
        (lambda size: turn_move("act", note="x" * size), 2000),
        (lambda size: Add("Orc", f"hp {size}"), 9999),
        (lambda size: RollDice(f"{size}d6"), 200),
        (lambda size: RollDice(f"sr{size}"), 200),
    ],
)
def test_each_limit_is_reached_and_not_passed(command, limit):
    table = classic(Goon=9)
    table.refused("gm", command(limit + 1), str(200 if limit == 199 else limit))
    table.play("gm", command(limit))
