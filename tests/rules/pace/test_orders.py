"""Queued attacks, and orders that repeat or are kept through a hit."""

import pytest

from rules import all_systems
from tests.rules.pace.armed import armed, order_of, play_out, stats_of, targets_of
from tests.rules.pace.fights import DECLARING, awaited
from tests.support.commands import (
    AddEffect,
    Attack,
    Away,
    Damage,
    Defend,
    Edit,
    QueueAttack,
    Remove,
    Skip,
    Undo,
    queue_move,
)
from tests.support.table import HOUR, PEOPLE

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


# Secrets


def test_an_order_passes_over_a_target_that_its_giver_no_longer_sees():
    table = armed()
    table.play("bob", QueueAttack(target="Goon 2, Goon 1"))
    table.play("gm", Edit("Goon 2", hidden=True))
    assert "Goon 2" not in repr(table.view("bob").board())
    table.play("gm", Skip())
    assert ("attacks Goon 1" in table.said, "Goon 2" in table.told("gm")) == (True, False)


def test_a_gms_order_for_a_player_does_not_show_her_a_hidden_target():
    table = armed()
    table.play("gm", Edit("Goon 2", hidden=True))
    table.refused("bob", QueueAttack(target="Goon 2"), "Nobody here")
    table.play("gm", QueueAttack("Birch", "Goon 2"))
    assert "Goon 2" not in table.told("bob") + repr(table.view("bob").board())
    table.act("ann")
    assert ("Goon 2" in table.told("gm"), "Goon 2" in table.told("ann") + table.told("bob")) == (True, False)


# Undo


@everywhere
def test_an_undo_gives_back_an_attack_and_only_a_gm_may_take_it_back(system):
    table = armed(system)
    table.play("bob", QueueAttack(target="Goon"))
    table.act("ann")
    table.refused("ann", Undo(), "only a GM")
    table.play("gm", Undo())
    table.act("ann")
    assert "Birch attacks Goon 1" in table.said


def test_an_undo_passes_over_an_order_and_mends_one_that_the_step_spoiled():
    table = armed()
    table.play("gm", Damage("Ash", 1))
    table.play("bob", QueueAttack(target="Goon", repeat=True))
    table.play("gm", Damage("Birch", 1))
    table.play("gm", Undo())
    table.play("gm", Undo())
    assert targets_of(play_out(table) + play_out(table)) == ["Goon 1", "Goon 1"]


def test_an_order_does_not_pass_to_a_newcomer_when_its_targets_joining_is_undone():
    table = armed()
    table.add("Ogre", stats_of(table))
    table.play("bob", QueueAttack(target="Ogre"))
    table.play("gm", Undo())
    table.add("Princess", stats_of(table))
    assert targets_of(play_out(table)) == []


def test_a_stand_ins_order_ends_with_the_absence_and_hers_outlasts_it():
    table = armed()
    table.play("bob", QueueAttack(target="Goon", repeat=True))
    table.play("bob", Away())
    assert targets_of(play_out(table)) == ["Goon 1"]
    table.play("bob", Away("1h", PEOPLE["cat"]))
    table.play("cat", QueueAttack(target="Goon 2", repeat=True))
    table.wait(2 * HOUR)
    assert order_of(table, "Birch") is None
