"""What an undo leaves of lateness, absences, instructions and the bot's own moves."""

from tests.rules.pace.fights import awaited, declaring, fight, seated
from tests.rules.pace.test_long_autopilot import absent_crowd
from tests.rules.pace.test_stand_ins import CAT_STANDS_IN
from tests.rules.pace.test_standing_instructions import undo
from tests.support.commands import Away, Back, Edit, Tick, Undo, queue_move
from tests.support.table import DAY, HOUR, PEOPLE


def test_an_undo_of_the_rounds_end_leaves_her_late():
    table = seated("shadowrun4", "Ash Goon", deadline="24h")
    table.begin(Ash=15, Goon=9)
    table.wait(DAY + 1)
    table.act("gm")
    table.play("gm", Undo())
    table.act("gm")
    assert table.round == 2


def test_an_undo_between_the_steps_starts_no_further_round():
    table = absent_crowd("classic", count=100)
    table.play(None, Tick())
    table.play("gm", Undo())
    table.wait(2 * DAY)
    assert table.round == 1


def test_an_undo_does_not_give_back_her_queued_move_once_the_player_is_back():
    table = fight()
    table.play("bob", CAT_STANDS_IN)
    table.play("cat", queue_move("act"))
    table.act("ann")
    table.play("bob", Back())
    table.play("gm", Undo())
    table.act("ann")
    assert table.up == ["Birch"]


def test_undoing_a_handover_drops_the_move_that_the_other_player_queued():
    table = fight()
    table.play("gm", Edit("Birch", player=PEOPLE["cat"]))
    table.play("cat", queue_move("act"))
    undo(table)
    table.act("ann")
    assert table.up == ["Birch"]


def test_an_undo_that_brings_back_an_absent_players_turn_does_not_wait_for_her():
    table = fight()
    table.act("ann")
    table.play("ann", Away())
    undo(table)
    table.wait(HOUR)
    assert awaited(table) != ["turn Ash"]


def test_a_sealed_plan_that_a_chain_of_undos_displaces_is_not_lost_in_silence():
    table = declaring("novus", "Ash Birch")
    table.move("ann", "declare", "full melee")
    table.move("bob", "declare", "nothing")
    table.act("ann")
    table.move("ann", "declare", "full move")
    undo(table, 2)
    assert "sealed plan" in table.told("ann")


def test_a_queued_move_waits_out_a_turn_that_a_chain_of_undos_gives_back():
    table = fight()
    table.act("ann", "bob")
    table.play("bob", queue_move("act", note="next round"))
    undo(table, 2)
    table.act("ann")
    assert table.up == ["Birch"]


def test_a_plan_for_the_next_round_is_not_overwritten_in_silence():
    table = declaring("novus", "Ash")
    table.move("ann", "declare", "full melee")
    table.add("Goon", "initiative 1")
    table.act("ann")
    table.roll(Goon=1)
    table.move("ann", "declare", "full move")
    undo(table, 4)
    table.move("ann", "declare", "full cast")
    assert "a sealed plan for a later round dropped" in table.said
