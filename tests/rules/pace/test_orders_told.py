"""What is told of orders, and to whom; and what an undo does to them."""

import pytest

from rules import all_systems
from tests.rules.pace.armed import armed, order_of, play_out, stats_of, targets_of
from tests.support.commands import (
    AddEffect,
    Away,
    ClearQueue,
    Damage,
    Edit,
    QueueAttack,
    QueueForm,
    Skip,
    Undo,
    queue_move,
)
from tests.support.table import HOUR, PEOPLE

everywhere = pytest.mark.parametrize("system", all_systems())


def test_a_standing_orders_prose_is_told_once_after_its_attack_and_its_dice_fall_each_time():
    table = armed()
    table.play("bob", QueueAttack(target="Goon", note="For the crown! [[d6]]", repeat=True))
    first, second = play_out(table), play_out(table)
    assert first.index("For the crown! [[d6]]") > next(n for n, line in enumerate(first) if "Birch attacks" in line)
    assert [sum(line.startswith("Birch rolls d6") for line in story) for story in (first, second)] == [1, 1]
    assert not any("[[" in line for line in second)


@pytest.mark.parametrize("loss", [Damage("Birch", 1), Edit("Birch", out=True), ClearQueue("Birch"), None])
def test_the_form_offers_an_order_again_whether_it_stands_or_is_lost(loss):
    table, prose = armed(), "A long post. " * 50 + "The end."
    table.play("bob", QueueAttack(target="Goon 2, Goon 1", note=prose, repeat=True))
    if loss:
        table.play("gm", loss)
        table.act("ann")
    if table["Birch"]["out"]:
        table.play("gm", Edit("Birch", out=False))
    filled = {box.key: box.value for box in table.view("bob").form(QueueForm()).boxes if box.value}
    assert filled == {"target": "Goon 2", "then": "Goon 1", "span": "Every turn, until hurt", "note": prose}
    assert not any(box.value == prose for box in table.view("gm").form(QueueForm("Birch")).boxes)


def test_a_replaced_orders_prose_is_kept_for_its_writer():
    table = armed()
    table.play("bob", queue_move("act", note="word " * 100 + "The end."))
    table.play("bob", queue_move("hold"))
    assert ("The end." in table.told("bob"), "in place of the last" in table.told("bob")) == (True, True)
    assert table.told("ann") == ""


def test_an_npc_that_goes_out_loses_its_order_with_no_word_in_public_and_no_ping():
    table = armed()
    table.play("gm", QueueAttack("Goon", "Ash", repeat=True))
    table.play("ann", Damage("Goon 1", 99))
    assert ("dropped" in table.said, "standing order dropped" in table.told("gm"), table.pinged) == (False, True, set())


@pytest.mark.parametrize("system", ["dnd5e", "pathfinder2"])
def test_the_paralyzed_pass_their_turns_and_keep_their_orders(system):
    table = armed(system)
    table.play("bob", QueueAttack(target="Goon", repeat=True, keep=True))
    table.play("gm", AddEffect("Birch", "Paralyzed", rounds=1))
    assert "Birch passes." in play_out(table)
    assert targets_of(play_out(table)) == ["Goon 1"]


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


@pytest.mark.parametrize(("options", "is_told"), [({}, True), ({"by": "Ash"}, False), ({"modifier": "+1"}, False)])
def test_the_gm_hears_that_an_effect_drops_an_order_and_how_to_spare_it(options, is_told):
    table = armed()
    table.play("bob", queue_move("act"))
    table.play("gm", AddEffect("Birch", "Bless", **options))
    assert ("That drops Birch's queued move" in table.told("gm"), "drops" in table.told("ann")) == (is_told, False)


def test_how_to_take_an_order_back_is_told_only_to_whoever_gives_it():
    table = armed()
    answer = table.play("bob", queue_move("hold")).private
    assert "/queue clear" in repr(answer.story)
    assert ("Queued for Birch" in table.told("gm"), "/queue clear" in table.told("gm")) == (True, False)


@pytest.mark.parametrize(("repeat", "pinged"), [(False, {"bob", "gm"}), (True, {"gm"})])
def test_she_is_told_why_her_order_to_attack_waits(repeat, pinged):
    table = armed("shadowrun6")
    table.play("bob", QueueAttack(target="Goon", repeat=repeat))
    table.move("bob", "interrupt", "full defense")
    table.act("ann")
    assert "Birch has no Major action left, so their order waits for their next turn. Birch passes." in table.said
    assert (table.pinged, order_of(table, "Birch") is not None) == (pinged, True)


def test_players_hear_nothing_of_an_npcs_order_that_waits():
    table = armed("dnd5e")
    table.play("gm", QueueAttack("Goon 1", "Ash", keep=True))
    table.play("gm", AddEffect("Goon 1", "Paralyzed"))
    table.act("ann", "bob")
    assert ("order waits" in table.said, "order waits" in table.told("gm")) == (False, True)
