"""A button belongs to the turn or roll that it was offered for."""

import pytest

from tests.rules.common.fights import classic, fight, gather, hurt, shadowrun
from tests.support.commands import AddEffect, Edit, RollInitiative, Skip, Undo, turn_move

ACT, JUMP = turn_move("act"), turn_move("interrupt", words="jump in")
both = pytest.mark.parametrize("system", ["classic", "shadowrun4"])


@both
def test_a_button_works_whatever_else_happens_in_its_turn(system):
    table = fight(system, Bob=9, Ann=8, Goon=2)
    table.move("bob", "hold")
    board = table.saved
    table.play("gm", AddEffect("Ann", "Prone"))
    table.move("bob", "interrupt")
    table.refused("ann", ACT, offered=board)
    table.act("bob")
    table.play("ann", ACT, board)


@pytest.mark.parametrize(("user", "command"), [("ann", ACT), ("gm", Skip()), ("gm", Undo())])
def test_a_button_is_over_with_its_turn_even_where_she_is_up_again(user, command):
    for table in (shadowrun(Ann=25), classic(Ann=25)):
        board = table.saved
        table.act("ann")
        table.refused(user, command, "is over", board)


def test_a_button_does_not_move_whoever_displaced_its_turn():
    table = shadowrun(Imp=9, Orc=8)
    board = table.saved
    hurt(table, "Imp", 6)
    table.refused("gm", ACT, "is over", board)


def test_everyone_presses_the_same_roll_button_but_not_next_round():
    table = gather("classic", "Ann", "Bob", options="reroll")
    table.begin()
    board = table.saved
    for user in ("ann", "bob"):
        table.play(user, RollInitiative(), board)
    table.move("gm", "act", name="Ann, Bob")
    table.refused("ann", RollInitiative(), "is over", board)


@both
def test_two_holders_can_press_the_same_interrupt_button(system):
    table = fight(system, Ann=9, Bob=8, Goon=7)
    table.move("gm", "hold", name="Ann, Bob")
    board = table.saved
    for user in ("ann", "bob"):
        table.play(user, JUMP, board)
    assert table.order == "Bob@-, Ann@-, Goon@7"


@both
def test_an_interrupt_button_does_not_jump_into_a_later_turn(system):
    table = fight(system, Ann=9, Imp=8, Orc=7)
    table.move("ann", "hold")
    board = table.saved
    table.act("gm")
    table.refused("ann", JUMP, "is over", board)


@both
def test_the_live_boards_buttons_do_not_betray_one_hidden_turn_following_another(system):
    table = fight(system, Ann=9, Shade=8, Lurker=7, hidden=["Shade", "Lurker"])
    table.move("ann", "hold")
    board = table.saved
    table.play("gm", ACT, board)
    assert table.outcome.board is None
    table.refused("gm", ACT, "is over", board)
    table.play("ann", JUMP, board)


def test_the_board_says_when_no_npc_is_left_in_sight_whatever_is_hidden():
    table = gather("classic", "Ann", "Goon", "Shade", hidden=["Shade"])
    table.begin(Ann=20, Goon=10, Shade=5)
    assert table.outcome.board.footer == ["Classic"]
    table.play("gm", Edit("Goon", out=True))
    assert table.outcome.board.footer[-1].startswith("No NPC is left in sight")
