"""Queued attacks, and orders that repeat or are kept through a hit."""

import pytest

from rules import all_systems
from tests.rules.pace.armed import armed, order_of, play_out, targets_of
from tests.rules.pace.fights import DECLARING, awaited
from tests.support.commands import (
    AddEffect,
    Attack,
    Damage,
    Defend,
    Edit,
    QueueAttack,
    Remove,
    Skip,
    queue_move,
)

everywhere = pytest.mark.parametrize("system", all_systems())


@everywhere
def test_a_queued_attack_is_secret_plays_once_with_its_note_and_ends_the_turn(system):
    table = armed(system)
    outcome = table.play("bob", QueueAttack(target="Goon 2, Goon 1", note="for the crown"))
    assert (outcome.is_public, outcome.board, table.said) == (False, None, "")
    assert "Goon 2 or else Goon 1" in table.told("bob")
    table.act("ann")
    assert ("Birch attacks Goon 2" in table.said, "for the crown" in table.said) == (True, True)
    assert ("Birch" in table.up, order_of(table, "Birch")) == (False, None)


@everywhere
def test_a_standing_order_goes_down_its_list_and_then_calls_her(system):
    table = armed(system)
    table.play("bob", QueueAttack(target="Goon 2, Goon 1", repeat=True))
    assert set(targets_of(play_out(table))) == {"Goon 2"}
    table.play("gm", Edit("Goon 2", out=True))
    assert set(targets_of(play_out(table))) == {"Goon 1"}
    table.play("gm", Remove("Goon 1"))
    if "none of its targets is left" not in table.said:
        play_out(table, until="none of its targets is left")
    assert (table.up, table.pinged) == (["Birch"], {"bob"})


@everywhere
@pytest.mark.parametrize("keep", [False, True])
def test_a_hit_drops_an_order_unless_it_is_kept(system, keep):
    table = armed(system)
    table.play("bob", QueueAttack(target="Goon", repeat=True, keep=keep))
    table.play("gm", Damage("Birch", 1))
    table.act("ann")
    if keep:
        assert "Birch attacks Goon 1" in table.said
    else:
        assert "Birch has a standing order dropped, as they were hurt" in table.said
        assert (table.up, table.pinged, order_of(table, "Birch")) == (["Birch"], {"bob"}, None)


@pytest.mark.parametrize(
    ("user", "effect", "is_dropped"),
    [
        ("ann", AddEffect("Birch", "Bless"), False),
        ("bob", AddEffect("Birch", "Rage"), False),
        ("gm", AddEffect("Birch", "Bless", by="Ash"), False),
        ("gm", AddEffect("Birch", "Hex", hidden=True), False),
        ("gm", AddEffect("Birch", "Bless", modifier="+1d4"), False),
        ("gm", AddEffect("Birch", "Bane", modifier="+1 -1d4"), True),
        ("gm", AddEffect("Birch", "Hex"), True),
        ("gm", AddEffect("Birch", "Hex", by="Goon 2"), True),
        ("gm", AddEffect("Goon 1", "Haste"), False),
        ("gm", AddEffect("Goon 1", "Hex", by="Ash"), True),
        ("ann", AddEffect("Goon 1", "Hex"), True),
    ],
)
def test_only_an_effect_from_the_other_side_drops_an_order(user, effect, is_dropped):
    table = armed()
    table.play("gm", queue_move("act", "Birch, Goon 1"))
    table.play(user, effect)
    table.act("ann")
    assert (effect.name in table.up, "dropped" in table.said) == (is_dropped, is_dropped)


@everywhere
def test_a_gm_gives_one_order_to_a_group_and_is_told_once(system):
    table = armed(system)
    table.play("gm", QueueAttack("Goon", "Birch", repeat=True))
    assert table.told("gm").count("Queued for Goon 1 and Goon 2: attack Birch") == table.told("gm").count("Queued") == 1
    story = play_out(table)
    assert targets_of(story, "Goon 1")
    assert targets_of(story, "Goon 2")


@pytest.mark.parametrize(
    ("command", "saying"),
    [
        (QueueAttack(target="Birch"), "themselves"),
        (QueueAttack(target="Nobody"), "Nobody here is called"),
        (QueueAttack(target="Goon", with_="Axe"), "no macro called"),
        (QueueAttack(target="Goon", modifier="edge"), "no Edge"),
        (QueueAttack("Ash", "Goon"), "not yours"),
        (QueueAttack(), "Give a name"),
    ],
)
def test_an_attack_that_could_never_be_made_is_refused_at_once(command, saying):
    armed().refused("bob", command, saying)


@pytest.mark.parametrize("system", ["classic", "shadowrun6", "dnd5e"])
def test_an_order_given_in_her_turn_plays_at_once_but_makes_no_second_attack(system):
    table = armed(system)
    table.play("ann", QueueAttack(target="Goon"))
    assert targets_of(table.told("gm").split(". "), "Ash") == ["Goon 1"]
    table.play("bob", Attack(target="Goon 1"))
    table.play("bob", QueueAttack(target="Goon 2"))
    assert ("Birch attacks" in table.said, "Birch" in table.up, bool(order_of(table, "Birch"))) == (False, False, True)


def test_an_order_keeps_to_its_weapon_when_she_gains_another_and_lapses_without_it():
    table = armed()
    table.play("bob", QueueAttack(target="Goon", repeat=True))
    table.play("bob", Edit("Birch", macros="Axe +1 1"))
    assert targets_of(play_out(table)) == ["Goon 1"]
    table.play("bob", Edit("Birch", macros="Dart none"))
    table.act("ann")
    assert (table.up, "can't be made now" in table.said) == (["Birch"], True)


@pytest.mark.parametrize("system", ["dnd5e", "pathfinder2"])
def test_an_order_passes_over_the_dying(system):
    table = armed(system)
    table.play("gm", QueueAttack("Goon 1", "Birch, Ash"))
    table.play("gm", Damage("Birch", 24))
    assert targets_of(play_out(table), "Goon 1")[0].startswith("Ash")


# Plans


@pytest.mark.parametrize("system", DECLARING)
def test_a_standing_order_repeats_her_plan_until_it_is_spoiled(system):
    table = armed(system)
    table.play("bob", queue_move("act", repeat=True))
    play_out(table, leave="Birch")
    table.play("gm", Damage("Birch", 1))
    play_out(table, until="standing order dropped", leave="Birch")
    assert (table.up, table.pinged) == (["Birch"], {"bob"})


@pytest.mark.parametrize("system", DECLARING)
def test_a_plan_is_repeated_in_its_place_and_a_sealed_one_comes_first(system):
    other = {"novus": "full move", "future-imperfect": "reload"}[system]
    table = armed(system)
    table.play("bob", queue_move("act", repeat=True))
    play_out(table, until="Round 2")
    while table.phase == "rolling":
        table.play("gm", Skip())
    assert "Birch declares" not in table.said
    table.move("bob", "declare", other)
    story = play_out(table, leave="Birch") + play_out(table, leave="Birch")
    assert sum(line.startswith(f"Birch declares {other}") for line in story) >= 2


def test_in_novus_the_attack_comes_in_the_pass_that_has_it():
    table = armed("novus", plan="snap glance, half melee")
    table.play("bob", QueueAttack(target="Goon"))
    story = play_out(table, leave="Birch")
    hers = [line.split()[1] for line in story if line.startswith(("Birch resolves", "Birch attacks"))]
    assert hers == ["resolves", "attacks"]


# Holders and defenders


def test_an_order_waits_for_a_holder_on_the_other_side_and_outlasts_her_jump_in():
    table = armed()
    table.play("gm", QueueAttack("Goon 1", "Birch", repeat=True))
    table.move("ann", "hold")
    table.act("bob")
    assert (awaited(table), "about to attack Birch" in table.said) == (["reaction Ash"], True)
    table.move("ann", "interrupt")
    table.act("ann")
    assert (table.said.count("Goon 1 attacks Birch"), table.up) == (1, ["Goon 2"])
    assert order_of(table, "Goon 1").repeats


def test_her_order_waits_until_she_has_defended():
    table = armed("exploding-d6")
    table.play("bob", queue_move("act"))
    table.play("ann", Attack(target="Birch", end=True))
    assert awaited(table) == ["verdict Birch"]
    table.play("bob", Defend(with_="miss"))
    assert table.up == ["Goon 1"]


@pytest.mark.parametrize("system", ["classic", "shadowrun4", "dnd5e"])
def test_a_repeated_hold_leaves_the_held_turn_to_her(system):
    table = armed(system)
    table.play("ann", queue_move("hold", repeat=True))
    table.move("ann", "interrupt")
    assert table.up == ["Ash"]
    table.act("ann")
    assert any(
        line.startswith(("Ash holds", "Ash readies")) for line in play_out(table) + play_out(table, until="Ash ")
    )
