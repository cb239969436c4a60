"""Which presses may play: on the newest board, on a private menu, and on a board that the database never had."""

import pytest

from bot.clock import SECOND
from bot.service.referee import Press, UnknownBoard
from bot.store import boards
from bot.store.board_records import Posted
from rules.model.refusal import Refusal
from tests.support.commands import Add, AddEffect, Begin, Join, Start, Undo, turn_move
from tests.support.service import ANN, BOB, GM, HERE

ACT = turn_move("act")


async def press(service, person, command, stamp, *, on_board=True, after=2 * SECOND):
    """Press a button that carries `stamp`, some time after the last step."""
    service.now += after
    pressed = Press(stamp, type(command).__name__, stamp if on_board else None, arrived=service.now)
    return await service.play(person, command, press=pressed)


async def hidden_turns(service):
    """Three hidden NPCs act before Ash. Returns the stamp of the board that says only that the GM is up."""
    await service.play(GM, Start("classic"))
    await service.play(ANN, Join("Ash"))
    await service.play(GM, Add("Lurker", "bonus 9", count=3, hidden=True))
    return (await service.play(GM, Begin())).stamp


async def test_the_newest_boards_act_and_undo_work_again_after_secret_steps(service):
    board = await hidden_turns(service)
    for command in (ACT, ACT, Undo(), Undo(), ACT, ACT):
        assert (await press(service, GM, command, board)).outcome.board is None
    assert (await press(service, GM, ACT, board)).outcome.board
    with pytest.raises(Refusal, match="newest board"):
        await press(service, GM, ACT, board)


async def test_a_double_click_counts_once_and_says_to_press_again(service):
    board = await hidden_turns(service)
    await press(service, GM, ACT, board)
    before = service.dump()
    with pytest.raises(Refusal, match=r"double click.*again"):
        await press(service, GM, ACT, board, after=SECOND // 2)
    assert service.dump() == before
    await press(service, GM, ACT, board, after=0)


async def test_a_click_that_waited_behind_its_first_is_still_a_double_click(service):
    board = await hidden_turns(service)
    second = Press(board, type(ACT).__name__, board, arrived=service.now + 2 * SECOND)
    await press(service, GM, ACT, board)
    service.now += 10 * SECOND
    with pytest.raises(Refusal, match="double click"):
        await service.play(GM, ACT, press=second)


async def test_a_private_menus_button_makes_one_move(service):
    await hidden_turns(service)
    menu = (await service.referee.view(HERE, GM)).as_of
    await press(service, GM, ACT, menu, on_board=False)
    with pytest.raises(Refusal, match="Already done"):
        await press(service, GM, ACT, menu, on_board=False)


async def test_a_board_whose_successor_could_not_be_posted_is_not_the_newest(service):
    await service.new_fight()
    board = (await service.stored()).owed_stamp
    unposted = await service.referee.play(HERE, ANN, ACT, patience=60)
    await service.write(boards.give_up, HERE, unposted.stamp)
    assert not (await service.stored()).owes_board
    with pytest.raises(Refusal, match="over"):
        await press(service, GM, ACT, board)


@pytest.mark.parametrize(
    "since_the_restore", [[], [AddEffect("Ash", "Cursed", hidden=True)], [AddEffect("Ash", "Prone")]]
)
async def test_a_board_from_after_the_backup_never_plays(service, since_the_restore):
    await service.new_fight()
    lost_board = service.now + SECOND // 2
    for command in since_the_restore:
        await service.play(GM, command)
    before = service.dump()
    with pytest.raises(UnknownBoard):
        await press(service, ANN, ACT, lost_board)
    assert service.dump() == before


async def test_recovery_does_not_take_such_a_board_for_the_one_that_is_owed(service):
    await service.new_fight()
    await service.referee.play(HERE, ANN, ACT, patience=60)
    stored = await service.stored()
    lost_board = stored.head + SECOND
    found = await service.read(boards.identify, HERE, stored, [(lost_board, lost_board)])
    assert lost_board in (await service.record(HERE, found, [])).stale
    assert (await service.stored()).owes_board
    with pytest.raises(UnknownBoard):
        await press(service, BOB, ACT, lost_board)


@pytest.mark.parametrize("is_recorded", [False, True])
async def test_a_board_that_was_posted_again_plays(service, is_recorded):
    await service.new_fight()
    service.now += SECOND
    view = await service.referee.expect_repost(HERE)
    if is_recorded:
        await service.record(HERE, [Posted(view.stored.head, view.as_of)], [view.as_of])
    assert (await press(service, ANN, ACT, view.as_of)).outcome.board


@pytest.mark.parametrize("on_board", [True, False])
async def test_a_press_that_was_undone_is_not_said_to_have_counted(service, on_board):
    await service.new_fight()
    board = (await service.stored()).owed_stamp
    await press(service, ANN, ACT, board, on_board=on_board)
    await service.play(GM, AddEffect("Ash", "Prone"))
    for answer in ("Already done", "was undone"):  # the first undo is only of the effect
        await service.play(GM, Undo())
        before = service.dump()
        with pytest.raises(Refusal, match=answer):
            await press(service, ANN, ACT, board, on_board=on_board)
        assert service.dump() == before
