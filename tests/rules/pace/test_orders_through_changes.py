"""What becomes of orders and sealed plans when the GMs change, someone leaves, or a step is undone."""

import pytest

from tests.rules.pace.armed import armed, order_of
from tests.rules.pace.fights import declaring, fight, fight_in
from tests.support.commands import Away, Back, Edit, QueueAttack, Remove, SetGm, Undo, queue_move
from tests.support.table import PEOPLE


def hand_over_to_dev(table):
    table.play("gm", SetGm(user=PEOPLE["dev"]))
    table.play("dev", SetGm(user=PEOPLE["gm"], remove=True))


def test_the_npcs_keep_their_orders_under_a_new_gm_even_through_an_undo():
    table = armed()
    table.play("gm", Edit("Goon 2", hidden=True))
    table.play("gm", QueueAttack("Goon 1", "Goon 2", repeat=True))
    hand_over_to_dev(table)
    table.act("ann")
    table.play("dev", Undo())
    table.act("ann", "bob")
    assert "Goon 1 attacks Goon 2" in table.told("dev")
    assert order_of(table, "Goon 1").repeats


def test_a_gms_order_for_a_player_goes_when_the_gm_does():
    table = armed()
    table.play("gm", QueueAttack("Birch", "Goon 1", repeat=True))
    hand_over_to_dev(table)
    assert "Birch has a standing order dropped, as whoever gave it no longer moves them." in table.said
    assert order_of(table, "Birch") is None


def test_a_sealed_plan_is_not_turned_on_whoever_joins_after_its_target_is_undone():
    table = declaring("future-imperfect")
    table.add("Wolf", "reflex d12")
    table.move("ann", "declare", "attack", target="Wolf")
    table.play("gm", Undo())
    table.add("Hostage", "reflex d12")
    table.move("gm", "declare", "nothing", name="Goon")
    table.move("bob", "declare", "nothing")
    assert "Ash declares" in table.said
    assert "Hostage" not in table.said


def test_players_are_not_told_that_an_npc_who_leaves_had_an_order():
    table = armed()
    table.play("gm", QueueAttack("Goon", "Ash", repeat=True))
    table.play("gm", Remove("Goon"))
    assert table.said == "Goon 1 and Goon 2 leave the fight."
    assert "Goon 2 has a standing order dropped" in table.told("gm")


@pytest.mark.parametrize(
    ("user", "command"), [("bob", Back()), ("gm", Remove("Birch")), ("gm", Edit("Birch", player=PEOPLE["dev"]))]
)
def test_the_prose_of_a_lost_order_stays_in_its_writers_transcript(user, command):
    table = armed()
    table.play("bob", Away(standin=PEOPLE["cat"]))
    table.play("cat", queue_move("act", note="A long speech."))
    table.play(user, command)
    assert "A long speech." in table.told("cat")
    assert "A long speech." not in table.told("ann")


def test_dice_that_a_hidden_order_rolls_in_secret_do_not_cost_a_player_her_undo():
    table = fight(names="Ash Ghost Birch")
    table.play("gm", queue_move("act", "Ghost", note="It sneaks. [[d20]]"))
    table.act("ann")
    table.play("ann", Undo())
    assert table.up == ["Ash"]


def test_dice_that_a_hidden_plan_rolls_in_secret_do_not_cost_a_player_her_undo():
    table = declaring("future-imperfect", names="Ash Ghost Birch")
    table.move("gm", "declare", "attack", name="Ghost", note="It sneaks. [[d20]]")
    table.move("bob", "declare", "attack")
    table.play("bob", Undo())
    assert table.up == ["Birch"]


def test_a_hidden_order_that_strikes_in_the_open_is_the_gms_to_undo():
    table = fight(names="Ash Ghost Birch")
    table.play("gm", QueueAttack("Ghost", "Birch", dice="+1", damage="1"))
    table.act("ann")
    table.refused("ann", Undo(), "Dice were rolled")


def test_an_order_outlasts_an_undo_of_moves_that_were_left_over_when_it_was_given():
    table = fight(names="Ash Birch Goon Cedar")
    table.play("bob", queue_move("act"))
    table.play("ann", Away())
    table.play("gm", Undo())  # The bot's moves for Ash and Birch are put off.
    table.play("cat", queue_move("act", note="Cedar waits."))
    table.wait(1)
    assert table.up == ["Goon"]
    table.play("gm", Undo())
    assert order_of(table, "Cedar").note == "Cedar waits."


def test_a_repeated_hold_tells_its_prose_once():
    table = fight("shadowrun4")
    table.play("bob", queue_move("hold", note="Birch watches. [[d6]]", repeat=True))
    table.act("ann")
    assert "Birch watches." in table.said
    assert order_of(table, "Birch").note == "[[d6]]"


def test_a_repeated_hold_keeps_a_note_that_is_its_trigger():
    table = fight_in("dnd5e")
    table.play("bob", queue_move("hold", note="when the door opens", repeat=True))
    table.act("ann")
    assert order_of(table, "Birch").note == "when the door opens"
